"""The preflight stage: pins the repos' commits, and refuses what could never be served."""

from pydantic import SecretStr

from stages.chat.hosted import HostedServer
from stages.context import TaskContext
from stages.models.hub.access import Access
from stages.pipeline.preflight.hardware import fit_to_hardware
from stages.pipeline.preflight.hosted import check_hosted
from stages.pipeline.preflight.job import PreflightJob
from stages.processes.kept_children import KeptChildren
from stages.scoring.judges import FindLearned
from stages.settings import StageSettings
from statemachine.inputs.repos import judge_in
from statemachine.results.preflight import PreflightResult, ServerTraits
from statemachine.submission import Submission


async def run(
    submission: Submission,
    context: TaskContext,
    *,
    settings: StageSettings,
    children: KeptChildren,
    hf_token: SecretStr | None,
    hosted_key: SecretStr | None,
    learned_judge: FindLearned,
) -> PreflightResult:
    if submission.spec.hosted:
        server = HostedServer.of(submission.spec, hosted_key, ServerTraits())
        return await check_hosted(server, settings.request_timeout_s, context.log)
    name = judge_in(submission.spec.reward_repo)
    judge = await learned_judge(name, submission.spec.developer_uid or "") if name else None
    job = PreflightJob(spec=submission.spec, access=Access.of(settings, hf_token))
    result = await job.run(children, settings.child_environment(), context.log)
    if judge:
        result = result.model_copy(update={"judge": judge})
        context.log(f"The judge {judge.name} ranks its replies. {judge.held_out.in_words()}")
    return fit_to_hardware(submission, result, settings, context.log)
