"""One action on many submissions. Each is accepted or refused by itself."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from pydantic import Field, model_validator

from service.errors import Conflict, InUse, Refusal
from service.formats.lists import Position
from service.formats.page import Page
from service.manager.origins import Origin
from service.security.access import Key, Role
from service.security.role_checks import requires
from service.submissions.operations.request_checks import check_options
from service.submissions.operations.submissions import SubmissionOperations, SubmissionSearch
from service.submissions.replies import BulkOutcome
from statemachine.inputs.requests import STOPPING_ACTIONS, Action, ActionOptions
from statemachine.inputs.validation import Name, mistake
from statemachine.lifecycle import LIVE, Status

MOST = 1000
_GONE = (Status.TEARING_DOWN, Status.TORNDOWN)
_NOTHING_TO_DO = {
    Action.TEARDOWN: _GONE,
    Action.DEACTIVATE: (Status.INACTIVE, Status.FAILED, *_GONE),
    Action.RETRY: LIVE + _GONE,
    Action.REDEPLOY: LIVE + _GONE,
    Action.EVALUATE: _GONE,
}


class BulkAction(ActionOptions):
    action: Action
    ids: tuple[Name, ...] | None = Field(None, max_length=MOST)
    filter: SubmissionSearch | None = None
    """The filters of the list of submissions. One call takes the newest 1,000 matches."""
    cursor: Position | None = None
    """With a filter, the `next` of the call before."""
    dry_run: bool = False
    """Say what would happen, and change nothing."""

    @model_validator(mode="after")
    def _one_selection(self) -> Self:
        if (self.ids is None) == (self.filter is None):
            raise mistake("one_selection", "Give either ids or filter, but not both.")
        if self.filter and not any(vars(self.filter).values()):
            raise mistake("empty_filter", "An empty filter would match everything. Name a status.")
        return self


@dataclass(frozen=True)
class BulkOperations:
    _submissions: SubmissionOperations

    @requires(Role.DEVELOPER)
    async def act(
        self, caller: Key, bulk: BulkAction, origin: Origin, seen: Mapping[str, str] | None = None
    ) -> Page[BulkOutcome]:
        """`seen` has an `action_token` for each id."""
        check_options(bulk.action, bulk)
        names, cursor = list(dict.fromkeys(bulk.ids or ())), None
        needless: dict[str, str] = {}
        if bulk.filter:
            found = await self._submissions.browse(
                caller, bulk.filter, before=bulk.cursor, limit=MOST
            )
            names, cursor = [record.submission_id for record in found.items], found.older
            done = _NOTHING_TO_DO.get(bulk.action, ())
            needless = {r.submission_id: r.status for r in found.items if r.status in done}
        outcomes = []
        for name in names:
            if name in needless:
                message = f"It is {needless[name]}."
                outcomes.append(BulkOutcome(submission_id=name, outcome="skipped", message=message))
                continue
            try:
                token = seen.get(name) if seen else None
                outcomes.append(await self._act_on(caller, name, bulk, origin, token))
            except Refusal as refusal:
                outcomes.append(
                    BulkOutcome(
                        submission_id=name,
                        outcome="refused",
                        status=refusal.http_status,
                        code=refusal.code,
                        message=str(refusal),
                    )
                )
        return Page[BulkOutcome](items=outcomes, next=str(cursor) if cursor else None)

    async def _act_on(
        self, caller: Key, name: str, bulk: BulkAction, origin: Origin, seen: str | None
    ) -> BulkOutcome:
        if bulk.dry_run:
            record = await self._submissions.record(caller, name)
            await self._submissions.check_action(caller, record.submission_id, bulk.action, bulk)
            if bulk.action not in record.allowed_actions:
                raise Conflict(f"{name} is {record.status}, which does not allow {bulk.action}.")
            if record.endpoints and bulk.action in STOPPING_ACTIONS and not bulk.force:
                raise InUse(name, record.endpoints)
            return BulkOutcome(submission_id=name, outcome="would_be_accepted")
        key = replace(origin.key, request_id=f"{origin.key.request_id}:{name}")
        own = replace(origin, key=key)
        made = (await self._submissions.act(caller, name, bulk.action, bulk, own, seen)).record
        new = made.submission_id if bulk.action is Action.RESUBMIT else None
        return BulkOutcome(submission_id=name, outcome="accepted", new_submission_id=new)
