"""Where the quantizer put a submission's weights."""

from statemachine.inputs.spec import Profile
from statemachine.results.members import PerMember
from statemachine.value import Stored


class Artifact(Stored):
    bucket: str
    prefix: str
    """`<resource name>/<attempt>/`."""
    repo: str
    commit: str
    profile: Profile
    """The profile that was asked for; `none` for a reward model."""
    size_bytes: int
    notes: tuple[str, ...] = ()
    """What was passed through unquantized, and why."""
    copied_from: str | None = None
    """The prefix of the sibling whose files were copied, if nothing had to be quantized."""


class QuantizeResult(PerMember):
    model: Artifact
    reward: Artifact | None = None
