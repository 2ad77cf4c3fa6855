"""What the preflight process is asked, and how it is started."""

from collections.abc import Callable, Mapping

from stages.models.hub.access import Access
from stages.processes.kept_children import KeptChildren
from statemachine.inputs.spec import Spec
from statemachine.results.preflight import PreflightResult
from statemachine.value import Value


class PreflightJob(Value):
    spec: Spec
    access: Access

    async def run(
        self,
        children: KeptChildren,
        environment: Mapping[str, str],
        log: Callable[[str], None] | None = None,
    ) -> PreflightResult:
        """In a child process: parsing a large tokenizer holds the GIL, and can't be cancelled.

        The process stays for the model's variants, and sees no other developer's token.
        """
        return await children.run(
            "stages.pipeline.preflight",
            self,
            PreflightResult,
            key=(self.spec.developer_uid, self.spec.model_repo),
            environment=environment,
            log=log,
        )
