"""What the preflight process is asked, and how it is started."""

from collections.abc import Callable, Mapping

from stages.models.hub.access import Access
from stages.processes.child_job import run_child
from statemachine.inputs.spec import Spec
from statemachine.results.preflight import PreflightResult
from statemachine.value import Value


class PreflightJob(Value):
    spec: Spec
    access: Access

    async def run(
        self, log: Callable[[str], None] | None = None, environment: Mapping[str, str] | None = None
    ) -> PreflightResult:
        """In a child process: parsing a large tokenizer holds the GIL, and can't be cancelled."""
        return await run_child(
            "stages.pipeline.preflight", self, PreflightResult, log=log, environment=environment
        )
