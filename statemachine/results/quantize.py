"""Where the quantizer put a submission's weights."""

from pydantic import Field

from statemachine.inputs.generation import is_unset
from statemachine.inputs.spec import Profile
from statemachine.results.members import PerMember
from statemachine.value import Stored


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
    """How many linear layers were rounded to it. Null if they were not counted."""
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
        return Profile.NONE if self.quantized_layers == 0 else self.profile


class QuantizeResult(PerMember):
    model: Artifact
    reward: Artifact | None = None
    draft: Artifact | None = Field(None, exclude_if=is_unset)

    @property
    def stored(self) -> list[Artifact]:
        return [artifact for artifact in (self.model, self.reward, self.draft) if artifact]
