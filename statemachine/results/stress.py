"""What the stress check measured."""

from statemachine.value import Value


class StressReport(Value):
    requests: int
    error_rate: float
    percentiles: dict[str, float]
    """Seconds per request, by percentile: "5", "10", ... "99"."""
    mean_s: float
    throughput_rps: float
