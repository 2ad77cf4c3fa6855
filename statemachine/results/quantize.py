"""Where the quantizer put a submission's weights."""

from statemachine.inputs.spec import Profile
from statemachine.results.members import PerMember
from statemachine.value import Stored

_PASSED_THROUGH = "The weights are stored as published"
"""How 0.1.0 noted it."""


class Artifact(Stored):
    bucket: str
    prefix: str
    """`<resource name>/<attempt>/`."""
    repo: str
    commit: str
    subfolder: str | None = None
    profile: Profile
    """The profile that was asked for; `none` for a reward model."""
    quantized_layers: int | None = None
    """How many linear layers were rounded to it. Null if 0.1.0 stored the model."""
    skipped_layers: int | None = None
    """Where some were, how many others were not. The output layer never is, and does not count."""
    size_bytes: int
    notes: tuple[str, ...] = ()
    """What was passed through unquantized, and why."""
    copied_from: str | None = None
    """The prefix of the sibling whose files were copied, if nothing had to be quantized."""

    @property
    def applied_profile(self) -> Profile:
        """`none` if the weights are stored as they were published, whatever was asked for."""
        if self.quantized_layers is not None:
            return self.profile if self.quantized_layers else Profile.NONE
        passed = any(note.startswith(_PASSED_THROUGH) for note in self.notes)
        return Profile.NONE if passed else self.profile


class QuantizeResult(PerMember):
    model: Artifact
    reward: Artifact | None = None
