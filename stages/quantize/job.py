"""What the quantizer process is asked, and how it is started."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from stages.models.config import Role
from stages.models.hub.access import Access
from stages.processes.child_job import run_child
from stages.storage.artifacts import Manifest
from stages.storage.s3 import Location
from statemachine.inputs.spec import Profile
from statemachine.results.preflight import CheckedModel, Source
from statemachine.results.progress import Progress
from statemachine.value import Value

RECIPE = 5
"""Raise it when the same commit and profile would give other bytes."""


class Order(Value):
    """One model to store."""

    repo: str
    revision: str = "main"
    subfolder: str | None = None
    commit: str | None = None
    """The commit that preflight checked. Without one, the quantizer makes those checks itself."""
    fingerprint: str | None = None
    base: Source | None = None
    """For an adapter, the base that preflight checked."""
    base_repo: str | None = None
    base_revision: str | None = None
    """These two choose the base where no preflight has."""
    role: Role = Role.MODEL
    profile: Profile = Profile.W8A8
    destination: Location | Path
    siblings: tuple[Location, ...] = ()
    """Where the same weights may already be stored."""

    @classmethod
    def of(
        cls,
        model: CheckedModel,
        role: Role,
        profile: Profile,
        destination: Location,
        siblings: Sequence[Location],
    ) -> "Order":
        """For a model that preflight has checked."""
        return cls(
            repo=model.repo,
            commit=model.commit,
            fingerprint=model.fingerprint,
            subfolder=model.subfolder,
            base=model.base,
            role=role,
            profile=profile,
            destination=destination,
            siblings=tuple(siblings),
        )


class Stored(Value):
    manifest: Manifest
    copied_from: str | None = None


class Outcome(Value):
    stored: tuple[Stored, ...]
    """One for each order."""


class QuantizeJob(Value):
    orders: tuple[Order, ...]
    access: Access = Access()

    async def run(
        self,
        log: Callable[[str], None],
        progress: Callable[[Progress], None],
        environment: Mapping[str, str] | None = None,
    ) -> Outcome:
        return await run_child(
            "stages.quantize", self, Outcome, log=log, progress=progress, environment=environment
        )
