"""Acting on one submission or several, with a page that confirms what can't be undone."""

from typing import Annotated

from aiohttp import web
from pydantic import Field

from service.errors import Refusal
from service.security.access import Role
from service.web.api.leaderboard import pin_submission, unpin_submission
from service.web.api.submissions import IDEMPOTENCY_KEY, CommaSeparated, act_on_submission
from service.web.dashboard.visit import PAGE_ROWS, Pages, Visit, own_path, redirect
from statemachine.inputs.validation import UserInput, validate
from statemachine.lifecycle import Action

pages = Pages()


class Selection(UserInput):
    action: Action
    id: Annotated[tuple[str, ...], CommaSeparated] = Field((), max_length=2 * PAGE_ROWS)
    next: str = ""
    """The list to go back to, with its filters."""


@pages.add("GET", "/submissions/act", role=Role.DEVELOPER)
async def confirm_page(visit: Visit) -> web.Response:
    selection, table = visit.query(Selection), await visit.parts.ratings.recent()
    submissions = [await visit.parts.submissions.get(name) for name in dict.fromkeys(selection.id)]
    records = list(map(table.record, submissions))
    back = selection.next and own_path(selection.next)
    return visit.render("confirm.html", action=selection.action, records=records, back=back)


@pages.add("POST", "/submissions/act", role=Role.DEVELOPER)
async def act(visit: Visit) -> web.Response:
    form = visit.form
    selection = validate(Selection, {"action": form["action"], "id": ",".join(form.all("id"))})
    names = list(dict.fromkeys(filter(None, selection.id)))
    if len(names) == 1 and not form["next"]:
        return redirect(await _act(visit, names[0], selection.action))
    refused: dict[str, Refusal] = {}
    for name in names:
        try:
            await _act(visit, name, selection.action)
        except Refusal as refusal:
            refused[name] = refusal
    if not refused:
        return redirect(own_path(form["next"] or "/submissions"))
    status = next(iter(refused.values())).http_status
    return visit.render("acted.html", status, action=selection.action, names=names, refused=refused)


async def _act(visit: Visit, submission_id: str, action: Action) -> str:
    """Gives the page of the submission, which for `resubmit` is the new one."""
    values = {"id": submission_id, "action": action.value}
    if nonce := visit.form["nonce"]:  # so that a double click acts once
        values[IDEMPOTENCY_KEY] = f"{nonce}:{action}:{submission_id}"
    reason = {"reason": visit.form["reason"].strip() or None}
    reply = await act_on_submission(visit.as_call(reason, values))
    return reply.headers["Location"].removeprefix("/api/v1")


@pages.add("POST", "/submissions/{id}/pin", role=Role.OPERATOR)
async def set_pin(visit: Visit) -> web.Response:
    record = await (pin_submission if visit.form["pinned"] == "true" else unpin_submission)(visit)
    return redirect(f"/submissions/{record.submission_id}")
