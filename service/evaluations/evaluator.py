"""Runs evaluations: asks the models, checks their replies, and has the judge read the rubrics."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from functools import partial

from service.errors import Conflict, Refusal
from service.evaluations.asking import Asker, Outcome, Question
from service.evaluations.cases import NumberedCase
from service.evaluations.checker import Checker
from service.evaluations.checks import FailedCheck, unsound
from service.evaluations.datasets import Dataset
from service.evaluations.evaluation import FAILED, CaseReply, EvaluationArgs
from service.evaluations.findings import findings_of
from service.evaluations.planner import no_judge, require_may_send
from service.evaluations.store.datasets import DatasetStore
from service.evaluations.store.evaluations import EvaluationStore
from service.evaluations.wording import describe_passes
from service.jobs.runner import Job
from service.jobs.store import Done, JobStore
from service.store.database import Database
from service.submissions.store.submissions import SubmissionStore
from stages.errors import Hopeless, StageError
from stages.predictor.client import ModelAtFault
from stages.scoring.answers import KeptMarks, Mark
from stages.scoring.judge import RubricItem, answer_of
from stages.scoring.judges import Judges
from statemachine.lifecycle import GATING
from statemachine.results.gates import Verdict
from statemachine.submission import Submission

_PAGE = 32
"""Cases. A dataset's sharing, and a user's deletion, take effect from the next page."""
_MAX_REASONING_TOKENS = 2048
_MOST_UNJUDGED = 0.2


class Evaluator:
    def __init__(self, database: Database, asker: Asker, checker: Checker, judges: Judges) -> None:
        self.store, self.jobs = EvaluationStore(database), JobStore(database, EvaluationArgs)
        self.datasets, self.submissions = DatasetStore(database), SubmissionStore(database)
        self.asker, self.checker, self.judges = asker, checker, judges

    async def run(self, job: Job[EvaluationArgs]) -> Done:
        try:
            return await _Attempt(self, job).run()
        except Refusal as refusal:
            raise Hopeless.platform(refusal.code, str(refusal)) from None


class _Attempt:
    def __init__(self, evaluator: Evaluator, job: Job[EvaluationArgs]) -> None:
        self._use, self._job, self._args = evaluator, job, job.args
        self._writing = asyncio.Lock()
        """An evaluation takes one connection at a time for its writes."""

    async def run(self) -> Done:
        job, models, dataset = self._job, self._args.models, await self._dataset()
        answered = (await self._totals())["answered"]
        job.report(answered, max(answered, dataset.case_count * len(models)), advanced=False)
        if absent := await self._use.asker.ask_all(job, self._args.payer, models, self._unanswered):
            why = " ".join(f"{name} did not finish: {reason}" for name, reason in absent.items())
            raise Conflict(why)
        judge = await self._judge() if dataset.checks.get("rubric") else None
        found = await findings_of(self._use.store, job.id, self._args, await self._dataset(), judge)
        told = "; ".join(f"{each.submission_id} {describe_passes(each)}" for each in found.models)
        return Done(f"{told}.", found)

    async def _totals(self) -> Counter[str]:
        return sum(await self._use.store.counts(self._job.id, len(self._args.models)), Counter())

    async def _dataset(self) -> Dataset:
        """As it is now. Raises Refusal if the work is no longer wanted."""
        if self._args.gate and not await self._gate_waits(self._args.gate):
            reason = "Its gate no longer waits for it."
            await self._use.jobs.cancel(self._job.id, "modelyard", reason)
            raise Conflict(reason)
        if not (dataset := await self._use.datasets.find_by_id(self._args.revision_id)):
            raise Conflict(f"The dataset {self._args.dataset} was deleted.")
        return dataset

    async def _gate_waits(self, gate: str) -> bool:
        """The verdict names this evaluation only a moment after it is enqueued."""
        model = await self._use.submissions.get(self._args.models[0])
        if model.state is not GATING or not (verdict := model.verdicts.get(gate)):
            return False
        is_its = verdict.evaluation in (None, self._job.id)
        return verdict.verdict is Verdict.HELD or (is_its and verdict.verdict is Verdict.CHECKING)

    async def _unanswered(self, model: Submission, after: int) -> Sequence[Question]:
        args, place = self._args, self._args.models.index(model.submission_id)
        cases = await self._use.store.unanswered(
            self._job.id, place, args.revision_id, after, _PAGE
        )
        require_may_send(await self._dataset(), model)
        limits = {"max_tokens": args.max_tokens, "max_reasoning_tokens": _MAX_REASONING_TOKENS}
        return [
            Question(
                case.number,
                # With a seed, asking again is no way to pass by luck.
                case.request().model_copy(update=limits | {"seed": case.number}),
                partial(self._keep, model.submission_id, case),
            )
            for case in cases
        ]

    async def _keep(self, model: str, case: NumberedCase, outcome: Outcome) -> None:
        reply = await self._checked(model, case, outcome)
        counts = _decided(reply) | {
            "answered": 1,
            "for_judge": reply.passed is None,
            "at_limit": reply.finish_reason == "length",
            "truncated": reply.truncated_tokens > 0,
            "prompt_tokens": reply.prompt_tokens,
            "completion_tokens": reply.completion_tokens,
        }
        args, job = self._args, self._job
        async with self._writing:
            await self._use.store.add_reply(
                job.id, args.revision_id, case.number, args.models.index(model), reply, counts
            )

    async def _checked(self, model: str, case: NumberedCase, outcome: Outcome) -> CaseReply:
        if isinstance(outcome, ModelAtFault):
            none = FailedCheck(check="reply", reason=f"It gave no reply. {outcome.detail}")
            return CaseReply(submission_id=model, passed=False, latency_s=None, failed=(none,))
        reply, expect = outcome.reply, case.expect
        message, usage = reply.message(), reply.usage
        failed = await self._use.checker.check(expect, message) if expect else []
        has_rubric = bool(expect and expect.rubric)
        # A judge says arbitrary things about an empty reply.
        if not expect or (has_rubric and reply.candidates[0].is_empty):
            failed += unsound(case.request(), reply)
        return CaseReply(
            submission_id=model,
            passed=None if has_rubric and not failed else not failed,
            latency_s=outcome.latency_s,
            message=message.model_copy(update={"reasoning_content": None}),
            finish_reason=reply.candidates[0].finish_reason,
            prompt_tokens=usage.prompt_tokens,
            completion_tokens=usage.completion_tokens,
            truncated_tokens=usage.truncated_tokens,
            failed=tuple(failed),
        )

    async def _judge(self) -> str:
        """Has the judge mark each reply that passed its other checks. Gives the judge's name."""
        job, args, totals, after = self._job, self._args, await self._totals(), 0
        job.report(totals["marked"], totals["for_judge"], advanced=False)
        judge = await self._use.judges.for_rubrics(args.judge, args.developer)
        if not judge:
            raise no_judge(args.dataset)
        for name in args.models:
            if why := judge.why_not_for(await self._use.submissions.get(name)):
                raise Conflict(why)
        while page := await self._use.store.results(
            job.id, args.revision_id, dict(enumerate(args.models)), "unjudged", after, _PAGE
        ):
            require_may_send(await self._dataset(), judge.model)
            waiting = [(r.case, reply) for r in page for reply in r.replies if reply.passed is None]
            kept = KeptMarks({}, partial(self._keep_mark, waiting))
            try:
                await judge.check([_for_judge(*each) for each in waiting], lambda _: None, kept)
            except StageError as error:  # Its client has already retried.
                raise error if error.failure.waiting_on else Hopeless(error.failure) from None
            after = page[-1].case.number
        totals = await self._totals()
        if totals["unjudged"] > _MOST_UNJUDGED * totals["marked"]:
            raise Conflict(
                f"The judge {judge.name} gave no mark to {totals['unjudged']:,} of "
                f"{totals['marked']:,} replies. Name a judge that can answer in JSON."
            )
        return judge.name

    async def _keep_mark(
        self, waiting: Sequence[tuple[NumberedCase, CaseReply]], index: int, mark: Mark
    ) -> None:
        (case, reply), failed = waiting[index], _by_mark(mark)
        marked = reply.model_copy(update={"passed": not failed, "failed": failed})
        counts = _decided(marked) | {"marked": 1, "unjudged": mark.is_unclear}
        place = self._args.models.index(reply.submission_id)
        async with self._writing:
            await self._use.store.add_mark(self._job.id, case.number, place, marked, counts)
        await self._job.advance()


def _for_judge(case: NumberedCase, reply: CaseReply) -> RubricItem:
    assert case.expect
    assert case.expect.rubric
    assert reply.message
    return RubricItem(
        rubric=case.expect.rubric,
        messages=[message.for_template() for message in case.messages],
        tools=case.tools or None,
        reply=answer_of(reply.message),
    )


def _by_mark(mark: Mark) -> tuple[FailedCheck, ...]:
    if mark.value:
        return ()
    found = "gave no mark" if mark.value is None else "finds the rubric not met"
    return (FailedCheck(check="rubric", reason=f"The judge {found}. {mark.comment or ''}".strip()),)


def _decided(reply: CaseReply) -> dict[str, int]:
    failed = {f"{FAILED}{each.check}": 1 for each in reply.failed}
    return failed | {"cases": reply.passed is not None, "passed": reply.passed is True}
