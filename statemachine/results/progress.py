"""How far a running stage has come."""

from statemachine.value import Value


class Progress(Value):
    step: str
    """What the stage is doing, in a few words."""
    done: int
    total: int
    unit: str
    """What `done` and `total` count, such as "bytes" or "requests"."""
    tensors_done: int | None = None
    tensors_total: int | None = None
