"""Where the quantizer runs: in a child process here, or as a Kubernetes Job."""

from typing import TYPE_CHECKING, Protocol

from stages.quantize.job import Order, Outcome, QuantizeJob
from stages.settings.storage import StorageSettings

if TYPE_CHECKING:
    from stages.context import StageContext


class JobRunner(Protocol):
    async def under_way(self, name: str, task: int) -> tuple[Order, ...] | None:
        """The orders of a job that an earlier attempt at this task left running."""

    async def run(self, name: str, job: QuantizeJob, context: "StageContext") -> Outcome:
        """Starts the job, or follows the one that is under way."""

    async def stop(self, name: str, up_to: int) -> None:
        """Returns once no job of a task up to this one is writing."""


class ProcessRunner:
    """A child process ends with its worker, so there is never one to find or to stop."""

    async def under_way(self, name: str, task: int) -> None:
        return None

    async def run(self, name: str, job: QuantizeJob, context: "StageContext") -> Outcome:
        environment = context.settings.child_environment(StorageSettings)
        return await job.run(context.log, context.progress, environment)

    async def stop(self, name: str, up_to: int) -> None:
        return None
