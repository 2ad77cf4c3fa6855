"""Every benchmark, in the order of a full run: those that give ratios first."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Benchmark:
    name: str
    """Its module under `benchmarks`, which prints one JSON object."""
    about: str
    ratios: tuple[str, ...] = ()
    """What it prints under "ratios". For each, higher is better for Modelyard."""
    limit_minutes: float = 20
    """After this it is taken to hang. Several times what it needs on two cores."""
    clean_up_s: float = 30
    """How long it has to stop its servers, once it is interrupted."""
    root: Path = Path(__file__).parents[1]
    """The folder that holds `benchmarks`."""


BENCHMARKS = (
    Benchmark(
        "control_plane",
        "six empty stages, beside Temporal and DBOS",
        (
            "latency_vs_temporal",
            "throughput_vs_temporal",
            "throughput_vs_dbos",
            "default_throughput_vs_dbos",
        ),
        limit_minutes=30,
    ),
    Benchmark(
        "quantize.speed",
        "the quantizer, beside llmcompressor",
        ("quantize_vs_llmcompressor",),
        limit_minutes=45,
    ),
    Benchmark(
        "serve.speed",
        "a best-of-8 reply and 8 clients at once, beside generate, vLLM and llama.cpp",
        (
            "serve_vs_generate",
            "serve_vs_vllm",
            "serve_8_clients_vs_1",
            "serve_8_clients_vs_vllm",
            "serve_vs_llamacpp",
            "serve_8_clients_vs_llamacpp",
        ),
        limit_minutes=45,
    ),
    Benchmark(
        "serve.openvino",
        "a 1.7B model's prompt, reply and 8 clients at once, beside OpenVINO GenAI",
        ("prompt_vs_openvino", "decode_vs_openvino", "clients_vs_openvino"),
        limit_minutes=60,
    ),
    Benchmark(
        "serve.wake",
        "a sleeping model's first token, beside transformers; memory at rest",
        ("wake_vs_transformers",),
    ),
    Benchmark("serve.schemas", "tokens a second with a JSON schema", ("schema_vs_plain",)),
    Benchmark(
        "control_plane.variants",
        "a variant's time and memory, beside the first submission's",
        ("variant_vs_first",),
    ),
    Benchmark(
        "gateway",
        "what an endpoint adds to a request, beside LiteLLM's proxy",
        ("gateway_latency_vs_litellm", "gateway_throughput_vs_litellm"),
    ),
    Benchmark(
        "gateway.hosted",
        "what a hosted route adds, whole and streamed, beside LiteLLM's proxy",
        (
            "hosted_whole_latency_vs_litellm",
            "hosted_whole_throughput_vs_litellm",
            "hosted_streamed_latency_vs_litellm",
            "hosted_streamed_throughput_vs_litellm",
        ),
    ),
    Benchmark(
        "quantize.fidelity",
        "how far each profile moves a model's predictions, beside llama.cpp's Q4_K_M",
        ("w4a16_kl_vs_q4_k_m", "w4a16_size_vs_q4_k_m"),
        limit_minutes=45,
    ),
    Benchmark("interfaces", "each feature through /v1, the API, Kafka, the CLI and the dashboard"),
    Benchmark("control_plane.growth", "the cost of a submission, at 10x the backlog or history"),
    Benchmark("control_plane.real_run", "a real deployment's time outside its stages; idle CPU"),
    Benchmark("dashboard", "each page's server time, at 10x the history"),
    Benchmark("control_plane.soak", "memory over ten minutes of load", limit_minutes=30),
    Benchmark("arena.refit", "the leaderboard of 1,000 models and 1,000,000 battles"),
    Benchmark("bad_input", "the CPU time and memory of the worst bodies within the limits"),
    Benchmark("recovery", "how long a killed worker's task waits"),
    Benchmark("serve.startup", "a predictor's start and memory"),
    Benchmark("serve.divergence", "how far the served w8a8 is from the original, up to 1.7B"),
    Benchmark("serve.large", "a 7B from submission to first chat; needs 25 GB of disk"),
    Benchmark("serve.engine", "the engine beside generate, on generated weights"),
    Benchmark("quantize.preflight", "the time of a check, from a tiny model to 70B"),
    Benchmark("quantize.memory", "the quantizer's memory; needs 25 GB of disk", limit_minutes=60),
    Benchmark(
        "arena", "simulated coverage of intervals, retirements and promotions", limit_minutes=45
    ),
)
