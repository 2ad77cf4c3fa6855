"""The queue of models that wait for approval, and the gates."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import yaml
from aiohttp import web
from pydantic import Field, Json

from service.errors import Forbidden, StaleRevision
from service.formats.envelope import CloudEvent
from service.formats.typed_text import GATES, parse_text
from service.log.store.event_filter import EventFilter
from service.security.redaction import redact
from service.security.role_checks import role_for
from service.submissions.operations.gates import GateOperations
from service.submissions.operations.submissions import SubmissionSearch
from service.submissions.replies import GateList
from service.submissions.uses import Uses
from service.web.dashboard.visit import PAGE_ROWS, Pages, Visit, redirect
from statemachine.events import GateDecided, GatesChanged
from statemachine.failure import Dependency
from statemachine.gates.kinds import GatesRequest
from statemachine.inputs.validation import InvalidInput, UserInput, validate
from statemachine.results.gates import Verdict

pages = Pages[Uses]()

_MAY_EDIT = role_for(GateOperations.replace)
_MOST_CHARS = 20_000
"""YAML is slow to read, and other requests wait meanwhile."""
_MOST_EDITS = 10
_Gate = dict[str, Any]


@pages.add("GET", "/gates")
async def gates_page(visit: Visit, use: Uses) -> web.Response:
    position = await use.events.head(visit.key)
    held = SubmissionSearch(waiting=(Dependency.APPROVAL,))
    queue = await use.submissions.browse(visit.key, held, before=None, limit=PAGE_ROWS)

    async def refusals(*names: str | None) -> list[CloudEvent]:
        found = []
        for name in filter(None, names):
            own = EventFilter(submission_id=name, types=(GateDecided.type,))
            found += await use.events.read(
                visit.key, own, through=position, limit=PAGE_ROWS, newest=True
            )
        return [event for event in found if event.data["verdict"] == Verdict.REFUSED]

    return visit.render(
        "gates.html",
        position=position,
        queue=queue,
        refusals={
            r.submission_id: await refusals(r.parent_id, r.submission_id) for r in queue.items
        },
        gates=(await use.gates.read(visit.key)).items,
        managers=await use.files.managers(visit.key, "gate"),
    )


@dataclass(frozen=True)
class _Conflict:
    """What happened to the list while a form was open."""

    edits: Sequence[CloudEvent]
    changes: Sequence[tuple[str, _Gate]]
    dropped: Sequence[str]
    """The present gates that the form's list lacks."""


class _Seen(UserInput):
    revision: int = 0
    seen: Json[list[_Gate]] = Field(default_factory=list)
    """The list at that revision. Only the present one is stored."""


def _seen_fields(gates: GateList) -> dict[str, str]:
    return {"revision": str(gates.revision), "seen": json.dumps(gates.own)}


def _form(
    visit: Visit,
    fields: Mapping[str, str],
    status: int = 200,
    errors: Sequence[object] = (),
    conflict: _Conflict | None = None,
) -> web.Response:
    return visit.render("gates_form.html", status, fields=fields, errors=errors, conflict=conflict)


@pages.add("GET", "/gates/edit", role=_MAY_EDIT)
async def form_page(visit: Visit, use: Uses) -> web.Response:
    found = await use.gates.read(visit.key)
    text = yaml.safe_dump(found.own, sort_keys=False, allow_unicode=True) if found.own else ""
    return _form(visit, {"gates": text, "reason": ""} | _seen_fields(found))


@pages.add("POST", "/gates/edit", role=_MAY_EDIT)
async def save(visit: Visit, use: Uses) -> web.Response:
    form = visit.form
    text, shown = form["gates"], {name: form[name] for name in _Seen.model_fields if form[name]}
    fields = {name: form[name] for name in ("reason", *_Seen.model_fields)}
    fields["gates"] = redact(text)
    try:
        seen, request = validate(_Seen, shown), _request_in(text, form["reason"])
        await use.gates.replace(visit.key, request, seen.revision, visit.form_origin(fields, text))
    except InvalidInput as invalid:
        return _form(visit, fields, 422, invalid.errors)
    except Forbidden as refusal:
        return _form(visit, fields, refusal.http_status, [refusal])
    except StaleRevision as stale:
        present, changes = await use.gates.read(visit.key), EventFilter(types=(GatesChanged.type,))
        head = await use.events.head(visit.key)
        last = await use.events.read(
            visit.key, changes, through=head, limit=_MOST_EDITS, newest=True
        )
        kept = {gate.name for gate in request.gates().values()}
        conflict = _Conflict(
            edits=[e for e in last if _is_unseen(GatesChanged(**e.data), present, seen)],
            changes=_changes(seen.seen, present.own),
            dropped=[gate["name"] for gate in present.own if gate["name"] not in kept],
        )
        return _form(visit, fields | _seen_fields(present), stale.http_status, conflict=conflict)
    return redirect("/gates")


def _is_unseen(change: GatesChanged, present: GateList, seen: _Seen) -> bool:
    return change.owner == present.owner and change.revision > seen.revision


def _request_in(text: str, reason: str) -> GatesRequest:
    if len(text) > _MOST_CHARS:
        raise InvalidInput.of("", "too_long", f"It is limited to {_MOST_CHARS:,} characters.")
    given = parse_text(text, "The list", GATES) if text.strip() else {"items": []}
    return validate(GatesRequest, given | {"reason": reason.strip() or None})


def _changes(before: Sequence[_Gate], now: Sequence[_Gate]) -> list[tuple[str, _Gate]]:
    old, new = ({str(gate.get("name")): gate for gate in gates} for gates in (before, now))
    changes = [("removed", gate) for name, gate in old.items() if name not in new]
    return changes + [
        ("changed" if name in old else "added", gate)
        for name, gate in new.items()
        if gate != old.get(name)
    ]
