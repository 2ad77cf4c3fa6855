"""Puts the routes behind the gate, and serves them."""

import contextlib
import errno
from collections.abc import AsyncIterator
from functools import partial

import aiohttp
from aiohttp import web

from service.components import Components
from service.errors import SetupError
from service.web.api import (
    battles,
    chat,
    events,
    health,
    keys,
    leaderboard,
    openai,
    scores,
    sessions,
    submissions,
)
from service.web.api.gate import ANYONE, Gate
from service.web.api.log_tail import LogTail
from service.web.api.openapi import openapi_document
from service.web.api.operation import Call, Operation, Routes, json_response
from service.web.api.problems import problems
from service.web.dashboard.site import Site
from statemachine.inputs.limits import MAX_MESSAGE_BYTES

_CHAT_TIMEOUT = aiohttp.ClientTimeout(total=None, sock_connect=5, sock_read=600)

_documents = Routes()


@_documents.add("GET", "/openapi.json", role=None, reply="application/json")
async def get_openapi(call: Call) -> web.Response:
    """This document."""
    return web.json_response(openapi_document(OPERATIONS))


# Chat comes before the actions, whose {action} would match it too.
OPERATIONS = (
    *chat.routes,
    *openai.routes,
    *submissions.routes,
    *events.routes,
    *scores.routes,
    *battles.routes,
    *leaderboard.routes,
    *keys.routes,
    *sessions.routes,
    *health.routes,
    *_documents,
)


@contextlib.asynccontextmanager
async def serve_http(
    parts: Components, port: int, tail: LogTail, *, with_api: bool
) -> AsyncIterator[None]:
    gate = Gate(parts.keys, parts.settings)
    # No limit on connections: each predictor bounds its own queue, and says so.
    connector = aiohttp.TCPConnector(limit=0)
    predictors = aiohttp.ClientSession(connector=connector, timeout=_CHAT_TIMEOUT)

    async def handle(operation: Operation, request: web.Request) -> web.StreamResponse:
        authorization = request.headers.get("Authorization", "")
        key = await gate.admit(authorization, operation.role) if operation.role else ANYONE
        result = await operation.handler(Call(request, key, parts, tail, predictors))
        if isinstance(result, web.StreamResponse):
            return result
        return json_response(result, operation.status)

    middlewares = [parts.metrics.count_requests, problems]
    app = web.Application(middlewares=middlewares, client_max_size=MAX_MESSAGE_BYTES + 1)
    for operation in OPERATIONS if with_api else health.routes:
        app.router.add_route(operation.method, operation.path, partial(handle, operation))
    if with_api:
        Site(parts, gate, tail, predictors).install(app)
    # A handler is cancelled when its client leaves, which is what stops an abandoned chat.
    runner = web.AppRunner(app, handler_cancellation=True, access_log=None, shutdown_timeout=3)
    async with predictors:
        await runner.setup()
        try:
            await _listen(runner, parts.settings.host, port)
            yield
        finally:
            await tail.close()
            await runner.cleanup()


async def _listen(runner: web.AppRunner, host: str, port: int) -> None:
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        why = "the port is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise SetupError(
            f"Can't listen on {host}:{port}: {why}. Choose another with --port or MODELYARD_PORT."
        ) from None
