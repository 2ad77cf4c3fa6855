"""Runs the quantizer as a child process."""

from stages.context import TaskContext
from stages.quantize.job import Outcome, QuantizeJob
from stages.settings.storage import StorageSettings


class ProcessRunner:
    """A child process ends with its worker, so there is never one to find or to stop."""

    def __init__(self, settings: StorageSettings) -> None:
        self._settings = settings

    async def under_way(self, name: str, task: int) -> None:
        return None

    async def run(self, name: str, job: QuantizeJob, context: TaskContext) -> Outcome:
        environment = self._settings.child_environment(StorageSettings)
        return await job.run(context.log, context.progress, environment)

    async def stop(self, name: str, up_to: int) -> None:
        return None
