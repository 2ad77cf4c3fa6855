"""Submit, read and act."""

import uuid
from typing import Annotated

from aiohttp import web
from pydantic import BeforeValidator, Field

from service.arena.ratings import Table
from service.errors import NotFound
from service.formats.tracing import new_traceparent, read_traceparent
from service.manager.deployment_manager import Answer, Origin
from service.security.access import Role
from service.store.requests import RequestKey
from service.store.submissions import SubmissionFilter
from service.web.api.operation import Call, Page, Routes, json_response
from statemachine.inputs.requests import ActionReason
from statemachine.inputs.spec import SubmissionRequest
from statemachine.inputs.validation import InvalidInput, UserInput, suggestion
from statemachine.lifecycle import Action, Status
from statemachine.record import Record, parse_submission

routes = Routes()

IDEMPOTENCY_KEY = "Idempotency-Key"
TRACEPARENT = "traceparent"
CommaSeparated = BeforeValidator(lambda text: [part.strip() for part in text.split(",")])


class SubmissionQuery(UserInput):
    status: Annotated[tuple[Status, ...], CommaSeparated] = ()
    developer_uid: str | None = None
    q: str | None = None
    """Text to find in the id, the repo or the name."""
    cursor: int | None = Field(None, ge=0, lt=2**63)
    """The `next` of the page before."""
    limit: int = Field(100, ge=1, le=1000)


def origin_of(call: Call, request_id: str | None = None) -> Origin:
    request_id = call.header(IDEMPOTENCY_KEY) or request_id or str(uuid.uuid4())
    if len(request_id) > 200:
        raise InvalidInput.of(IDEMPOTENCY_KEY, "too_long", "It is limited to 200 characters.")
    trace = read_traceparent(call.request.headers.get(TRACEPARENT)) or new_traceparent()
    return Origin(call.key.name, RequestKey(f"http:{call.key.name}", request_id), trace)


def _respond(table: Table, answer: Answer, status: int) -> web.Response:
    location = f"/api/v1/submissions/{answer.submission.submission_id}"
    response = json_response(table.record(answer.submission), status, Location=location)
    if answer.repeated:
        response.headers["Idempotent-Replayed"] = "true"
    return response


@routes.add(
    "POST",
    "/api/v1/submissions",
    role=Role.DEVELOPER,
    status=201,
    body=SubmissionRequest,
    reply=Record,
    headers=(IDEMPOTENCY_KEY, TRACEPARENT),
)
async def create_submission(call: Call) -> web.Response:
    """Submit a model. A record read from this API may be sent as it is."""
    request = parse_submission(await call.json())
    developer_uid = request.developer_uid or call.key.name
    call.key.require_owner(developer_uid)
    table = await call.parts.ratings.recent()
    owned = request.model_copy(update={"developer_uid": developer_uid})
    answer = await call.parts.manager.submit(owned, origin_of(call, request.request_id))
    return _respond(table, answer, 201)


@routes.add("GET", "/api/v1/submissions", query=SubmissionQuery, reply=Page[Record])
async def list_submissions(call: Call) -> Page[Record]:
    """List submissions, newest first."""
    query = call.query(SubmissionQuery)
    where = SubmissionFilter(query.status, query.developer_uid, query.q)
    found = await call.parts.submissions.browse(where, before=query.cursor, limit=query.limit)
    table = await call.parts.ratings.recent()
    cursor = str(found.older) if found.older else None
    return Page[Record](items=list(map(table.record, found.items)), next=cursor)


@routes.add("GET", "/api/v1/submissions/{id}", reply=Record)
async def get_submission(call: Call) -> Record:
    """Read one submission."""
    submission = await call.parts.submissions.get(call.path("id"))
    return (await call.parts.ratings.recent()).record(submission)


@routes.add(
    "POST",
    "/api/v1/submissions/{id}/{action}",
    role=Role.DEVELOPER,
    status=202,
    body=ActionReason,
    reply=Record,
    headers=(IDEMPOTENCY_KEY, TRACEPARENT),
)
async def act_on_submission(call: Call) -> web.Response:
    """Deactivate, redeploy, retry, teardown, evaluate, or resubmit (which gives the new record)."""
    submission_id, name = call.path("id"), call.path("action")
    if name not in list(Action):
        raise NotFound(f"There is no action {name[:50]!r}. {suggestion(name, list(Action))}")
    reason = (await call.body(ActionReason)).reason
    call.key.require_owner((await call.parts.submissions.get(submission_id)).spec.developer_uid)
    table = await call.parts.ratings.recent()
    answer = await call.parts.manager.act(submission_id, Action(name), reason, origin_of(call))
    return _respond(table, answer, 202)
