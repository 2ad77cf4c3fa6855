"""One role as a process of its own, with six stages that return at once."""

import asyncio
import sys
from dataclasses import replace

from service.cli.signals import until_signalled
from service.monitoring.logs import configure_logging
from service.roles.backends import open_backends
from service.roles.process import RoleName, run_roles
from service.settings import Settings
from service.worker.stage_loader import LoadedStage, load_stages
from stages.context import TaskContext
from statemachine.lifecycle import Stage
from statemachine.policy import Policy
from statemachine.results.preflight import CheckedModel, PreflightResult
from statemachine.results.quantize import Artifact, QuantizeResult
from statemachine.results.scores import Scores
from statemachine.results.service import DeployResult, TemplateResult
from statemachine.results.stress import StressReport
from statemachine.submission import Submission
from statemachine.value import Value

_SOURCE = {"repo": "acme/chat", "commit": "c" * 40, "size_bytes": 4000}
RESULTS = {
    Stage.PREFLIGHT: PreflightResult(
        model=CheckedModel(**_SOURCE, architecture="Tiny", num_parameters=1000)
    ),
    Stage.QUANTIZE: QuantizeResult(
        model=Artifact(**_SOURCE, bucket="models", prefix="acme-chat/1/", profile="w8a8")
    ),
    Stage.TEMPLATE: TemplateResult(manifest={}),
    Stage.DEPLOY: DeployResult(url="http://service.invalid", generation=4),
    Stage.STRESS_CHECK: StressReport(
        requests=1, error_rate=0, percentiles={}, mean_s=1, throughput_rps=1
    ),
    Stage.MODEL_EVAL: Scores(topics={}, attempt=1),
}


class SixStages(Settings):
    @property
    def policy(self) -> Policy:
        return replace(super().policy, turned_off=(Stage.SAFETY,))


def empty(entry: LoadedStage, result: Value) -> LoadedStage:
    async def run(submission: Submission, context: TaskContext) -> Value:
        return result

    return replace(entry, run=run)


async def serve(role: RoleName) -> None:
    settings = SixStages()
    configure_logging(settings)
    loaded = load_stages(settings, RESULTS)
    stages = {stage: empty(loaded[stage], result) for stage, result in RESULTS.items()}
    async with open_backends(settings) as backends, run_roles(settings, backends, [role], stages):
        await asyncio.Future()


if __name__ == "__main__":
    asyncio.run(until_signalled(serve(sys.argv[1])))
