"""The queue of models that wait for approval, and the gates."""

from collections.abc import Sequence

import yaml
from aiohttp import web

from service.formats.typed_text import GATES, parse_text
from service.operations.events import EventOperations
from service.operations.gates import GateOperations
from service.operations.role_checks import role_for
from service.operations.submissions import SubmissionOperations, SubmissionSearch
from service.security.redaction import redact
from service.web.dashboard.visit import PAGE_ROWS, Pages, Visit, redirect
from statemachine.failure import Dependency
from statemachine.gates.kinds import GatesRequest
from statemachine.inputs.validation import InvalidInput, validate

pages = Pages()

_MAY_EDIT = role_for(GateOperations.replace)
_MOST_CHARS = 20_000
"""YAML is slow to read, and other requests wait meanwhile."""


@pages.add("GET", "/gates")
async def gates_page(
    visit: Visit,
    *,
    gates: GateOperations,
    submissions: SubmissionOperations,
    events: EventOperations,
) -> web.Response:
    position, held = await events.head(visit.key), SubmissionSearch(waiting=(Dependency.APPROVAL,))
    return visit.render(
        "gates.html",
        position=position,
        queue=await submissions.browse(visit.key, held, before=None, limit=PAGE_ROWS),
        gates=(await gates.read(visit.key)).items,
    )


def _form(visit: Visit, text: str, errors: Sequence[object] = ()) -> web.Response:
    reason = visit.form["reason"]
    return visit.render(
        "gates_form.html", 422 if errors else 200, text=text, reason=reason, errors=errors
    )


@pages.add("GET", "/gates/edit", role=_MAY_EDIT)
async def form_page(visit: Visit, *, gates: GateOperations) -> web.Response:
    items = (await gates.read(visit.key)).items
    return _form(visit, yaml.safe_dump(items, sort_keys=False, allow_unicode=True) if items else "")


@pages.add("POST", "/gates/edit", role=_MAY_EDIT)
async def save(visit: Visit, *, gates: GateOperations) -> web.Response:
    text, reason = visit.form["gates"], visit.form["reason"].strip() or None
    try:
        if len(text) > _MOST_CHARS:
            raise InvalidInput.of("", "too_long", f"It is limited to {_MOST_CHARS:,} characters.")
        given = parse_text(text, "The list", GATES) if text.strip() else {"items": []}
        await gates.replace(visit.key, validate(GatesRequest, given | {"reason": reason}))
    except InvalidInput as invalid:
        return _form(visit, redact(text), invalid.errors)
    return redirect("/gates")
