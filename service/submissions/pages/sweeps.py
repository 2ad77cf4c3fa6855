"""The form that starts a sweep, and the page of one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from aiohttp import web

from service.errors import Refusal
from service.formats.assignments import read_grid, read_patch
from service.security.role_checks import role_for
from service.submissions.operations.sweeps import SweepOperations
from service.submissions.uses import Uses
from service.web.dashboard.visit import Form, Pages, Visit, redirect
from statemachine.inputs.limits import MAX_CHANGES, MAX_SWEEP
from statemachine.inputs.requests import SweepRequest
from statemachine.inputs.validation import FieldError, InvalidInput, UserInput, validate

pages = Pages[Uses]()

_FIELDS = ("base", "grid", "set", "reason")


class Base(UserInput):
    base: str = ""


def sweep_in(form: Form) -> SweepRequest:
    def lines(name: str) -> list[str]:
        return [line for line in form[name].split("\n", 2 * MAX_CHANGES) if line.strip()]

    if not lines("grid"):
        raise InvalidInput.of("grid", "missing", "Give at least one field and its values.")
    given: dict[str, Any] = {"base": form["base"], "reason": form["reason"].strip() or None}
    given |= {"grid": read_grid(lines("grid")), "set": read_patch(lines("set"))}
    return validate(SweepRequest, given)


def _placed(error: FieldError, fields: Mapping[str, str]) -> FieldError:
    """A mistake in a variant goes under the box that names its field."""
    root = error.field.partition(".")[0]
    if not root or root in _FIELDS:
        return error
    box = "set" if root in fields["set"] and error.field not in fields["grid"] else "grid"
    return error.model_copy(update={"field": f"{box}.{error.field}"})


def _form(
    visit: Visit, fields: Mapping[str, str], errors: Sequence[object] = (), status: int = 200
) -> web.Response:
    return visit.render("sweep_form.html", status, fields=fields, errors=errors, most=MAX_SWEEP)


@pages.add("GET", "/sweeps/new", role=role_for(SweepOperations.start))
async def form_page(visit: Visit, use: Uses) -> web.Response:
    return _form(visit, dict.fromkeys(_FIELDS, "") | {"base": visit.query(Base).base})


@pages.add("POST", "/sweeps/new", role=role_for(SweepOperations.start))
async def start(visit: Visit, use: Uses) -> web.Response:
    fields = {name: visit.form[name] for name in _FIELDS}
    try:
        receipt = await use.sweeps.start(visit.key, sweep_in(visit.form), visit.form_origin(fields))
    except InvalidInput as invalid:
        return _form(visit, fields, [_placed(error, fields) for error in invalid.errors], 422)
    except Refusal as refusal:
        return _form(visit, fields, [refusal], refusal.http_status)
    return redirect(f"/sweeps/{receipt.sweep.id}")


@pages.add("GET", "/sweeps/{id}")
async def sweep_page(visit: Visit, use: Uses) -> web.Response:
    position = await use.events.head(visit.key)
    sweep = await use.sweeps.read(visit.key, visit.path("id"))
    return visit.render(
        "sweep.html",
        position=position,
        sweep=sweep,
        fields=list(sweep.settings[sweep.items[0].submission_id]),
        counts=Counter(record.status for record in sweep.items),
    )
