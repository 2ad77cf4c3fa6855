"""Every error as an RFC 9457 problem document."""

import json
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

import structlog
from aiohttp import web
from aiohttp.typedefs import Handler

from service.errors import Outage, PredictorRefusal, Refusal, TryLater, Unauthorized
from service.formats.problem import Problem
from service.security.redaction import redact
from statemachine.inputs.validation import FieldError, InvalidInput
from statemachine.text import storable

log = structlog.get_logger()

CONTENT_TYPE = "application/problem+json"
_OPENAI_TYPES = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}


def _problem(
    status: int, code: str, detail: str, errors: tuple[FieldError, ...] = ()
) -> web.Response:
    title = HTTPStatus(status).phrase
    problem = Problem(title=title, status=status, detail=storable(detail), code=code, errors=errors)
    text = redact(problem.model_dump_json())
    return web.Response(text=text, status=status, content_type=CONTENT_TYPE)


def explain(request: web.Request, error: Exception) -> web.Response:
    if isinstance(error, Outage):
        log.warning("request failed", path=request.path, error=str(error))
        error = TryLater("The database is unavailable. Try again shortly.")
    if isinstance(error, InvalidInput):
        return _problem(422, "invalid_input", str(error), error.errors)
    if isinstance(error, PredictorRefusal):
        headers = {"Retry-After": error.retry_after} if error.retry_after else {}
        return web.json_response(
            error.document, status=error.http_status, headers=headers, content_type=CONTENT_TYPE
        )
    if isinstance(error, Refusal):
        response = _problem(error.http_status, error.code, str(error))
        if isinstance(error, TryLater):
            response.headers["Retry-After"] = str(error.retry_after_s)
        if isinstance(error, Unauthorized):
            response.headers["WWW-Authenticate"] = "Bearer"
        return response
    if isinstance(error, web.HTTPException):
        detail = f"{request.method} {request.path[:200]}: {error.reason}. See /openapi.json."
        response = _problem(error.status, HTTPStatus(error.status).name.lower(), detail)
        response.headers.update({"Allow": error.headers["Allow"]} if error.status == 405 else {})
        return response
    if isinstance(error, web.RequestPayloadError):
        return _problem(400, "unreadable_body", "The body does not match its Content-Encoding.")
    log.error("request failed", path=request.path, exc_info=error)
    return _problem(500, "internal_error", "Modelyard failed. Its log has the details.")


def _for_openai(problem: Mapping[str, Any]) -> dict[str, Any]:
    """OpenAI answers bad input with 400, and its clients expect that."""
    is_bad_input = problem.get("status") == 422
    return {**problem, "status": 400, "title": "Bad Request"} if is_bad_input else {**problem}


def openai_error(problem: Mapping[str, Any]) -> dict[str, object]:
    """A problem document as the object that OpenAI's clients look for.

    They show it in place of the whole body, so it keeps the problem's own fields.
    """
    problem = _for_openai(problem)
    status, errors = problem.get("status", 503), problem.get("errors")
    kind = "server_error" if status >= 500 else "invalid_request_error"
    return {
        **problem,
        "message": problem.get("detail"),
        "type": _OPENAI_TYPES.get(status, kind),
        "param": (errors[0]["field"] or None) if errors else None,
        "code": problem.get("code"),
    }


@web.middleware
async def problems(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        response = await handler(request)
    except Exception as error:
        if request.writer.output_size or isinstance(error, web.HTTPRedirection):
            raise  # A stream that has begun can only be cut.
        response = explain(request, error)
    is_problem = response.headers.get("Content-Type", "").startswith(CONTENT_TYPE)
    if is_problem and request.path.startswith("/v1/") and isinstance(response, web.Response):
        problem = _for_openai(json.loads(response.text or "{}"))
        response.set_status(problem.get("status", response.status))
        added = {"message": problem.get("detail"), "error": openai_error(problem)}
        response.text = json.dumps(problem | added)
    return response
