"""What preflight learned about a submission's repos."""

from statemachine.value import Value


class CheckedModel(Value):
    repo: str
    commit: str
    """The Hub commit; for a folder, a digest of its listing."""
    architecture: str
    num_parameters: int
    size_bytes: int
    """The size of the weights as published."""


class PreflightResult(Value):
    model: CheckedModel
    reward: CheckedModel | None = None
    warnings: tuple[str, ...] = ()
