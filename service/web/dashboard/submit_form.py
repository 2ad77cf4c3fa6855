"""The submit form, blank or filled in from an earlier submission."""

from collections.abc import Mapping, Sequence

from aiohttp import web
from pydantic import Field

from service.errors import Refusal
from service.operations.role_checks import role_for
from service.operations.submissions import SubmissionOperations
from service.web.dashboard.spec_form import TEMPLATES, fields_of, submission_in
from service.web.dashboard.visit import Pages, Visit, redirect
from statemachine.failure import Failure
from statemachine.inputs.formatter import PRESETS
from statemachine.inputs.spec import Profile, Spec
from statemachine.inputs.validation import FieldError, InvalidInput, UserInput
from statemachine.record import parse_submission

pages = Pages()

_TOKEN = "hf_token"


class Source(UserInput):
    from_: str | None = Field(None, alias="from")


def _form(
    visit: Visit,
    fields: Mapping[str, str],
    errors: Sequence[FieldError] = (),
    status: int = 200,
    to_fix: Failure | None = None,
) -> web.Response:
    beside: dict[str, list[str]] = {}
    for error in errors:
        # The nearest field that the form has: `stopping_words.3` belongs to `stopping_words`.
        owners = [name for name in (*fields, _TOKEN) if f"{error.field}.".startswith(f"{name}.")]
        owner = max(owners, key=len, default="")
        beside.setdefault(owner, []).append(error.message if owner else str(error))
    return visit.render(
        "submit.html",
        status,
        fields=fields,
        errors=beside,
        source=visit.request.query.get("from"),
        to_fix=to_fix,
        token_dropped=bool(visit.form[_TOKEN]),
        profiles=list(Profile),
        presets=list(PRESETS),
        templates=TEMPLATES,
    )


@pages.add("GET", "/submissions/new", role=role_for(SubmissionOperations.submit))
async def form_page(visit: Visit, *, submissions: SubmissionOperations) -> web.Response:
    if not (source := visit.query(Source).from_):
        return _form(visit, fields_of(Spec(model_repo="")))
    earlier = await submissions.stored(visit.key, source)
    return _form(visit, fields_of(earlier.spec), to_fix=earlier.error)


@pages.add("POST", "/submissions/new", role=role_for(SubmissionOperations.submit))
async def submit(visit: Visit, *, submissions: SubmissionOperations) -> web.Response:
    fields = {name: visit.form[name] for name in fields_of(Spec(model_repo=""))}
    data = submission_in(fields)
    try:
        request = parse_submission(data | {_TOKEN: visit.form[_TOKEN]})
        receipt = await submissions.submit(visit.key, request, visit.form_origin(data))
    except InvalidInput as invalid:
        return _form(visit, fields, invalid.errors, 422)
    except Refusal as refusal:
        whole = FieldError(field="", code=refusal.code, message=str(refusal))
        return _form(visit, fields, [whole], refusal.http_status)
    return redirect(f"/submissions/{receipt.record.submission_id}")
