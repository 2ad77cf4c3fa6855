"""Report the results of an application's own battles, and give and read feedback."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from pydantic import Field

from service.arena.replies import Comment, FeedbackReceipt
from service.arena.requests import BattleResult, Feedback
from service.arena.store.battles import BattleStore
from service.arena.store.feedback import FeedbackStore
from service.formats.lists import time_cursor
from service.formats.page import Page
from service.gateway.inference_ids import Answered, InferenceIds
from service.log.operations.event_selection import Moment
from service.manager.origins import Origin
from service.security.access import Key, Role
from service.security.role_checks import requires
from service.submissions.names import is_id
from service.submissions.store.submissions import SubmissionStore
from statemachine.events import BattlesRecorded
from statemachine.inputs.validation import Label, Name, UserInput


class CommentQuery(UserInput):
    submission_id: Name | None = None
    endpoint: Label | None = None
    cursor: Moment | None = None
    """The `next` of the page before."""
    limit: int = Field(100, ge=1, le=1000)


@dataclass(frozen=True)
class EvidenceOperations:
    _battles: BattleStore
    _feedback: FeedbackStore
    _ids: InferenceIds
    _submissions: SubmissionStore

    @requires(Role.VIEWER, applications=True)
    def subject_of(self, caller: Key, said: Feedback) -> Answered:
        return self._ids.read(said.inference_id)

    @requires(Role.OPERATOR)
    async def record_results(
        self, caller: Key, results: Sequence[BattleResult], origin: Origin
    ) -> BattlesRecorded:
        results = await self._with_ids(caller, results)
        return await self._battles.record(results, origin.key, origin.actor)

    @requires(Role.OPERATOR)
    async def record_each_result(
        self, caller: Key, reports: Sequence[tuple[BattleResult, Origin]]
    ) -> None:
        """In one transaction. If any is refused, it raises and stores none."""
        results = await self._with_ids(caller, [result for result, _ in reports])
        await self._battles.record_each(results, [(o.key, o.actor) for _, o in reports])

    @requires(Role.VIEWER, applications=True)
    async def give_feedback(self, caller: Key, said: Feedback, origin: Origin) -> FeedbackReceipt:
        answered = self.subject_of(caller, said)
        caller.require_chat_with(answered.endpoint or answered.submission_id)
        return await self._feedback.put(said, answered, caller, origin.key, origin.actor)

    @requires(Role.DEVELOPER)
    async def comments(self, caller: Key, query: CommentQuery) -> Page[Comment]:
        """Newest first. A developer gets those whose conversations they could export."""
        before = query.cursor or datetime.max.replace(tzinfo=UTC)
        model = query.submission_id and await self._submissions.resolve(caller, query.submission_id)
        found, more = await self._feedback.comments(
            model, query.endpoint, caller.own_name, before, query.limit
        )
        return Page(items=found, next=time_cursor(found[-1].time) if more else None)

    async def _with_ids(
        self, caller: Key, results: Sequence[BattleResult]
    ) -> Sequence[BattleResult]:
        named = {m for result in results for m in (result.model_a, result.model_b) if not is_id(m)}
        ids = {name: (await self._submissions.named(caller, name)).submission_id for name in named}
        return [result.with_ids(ids) for result in results] if ids else results
