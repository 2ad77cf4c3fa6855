"""The predictor's HTTP routes. The event loop only waits, so health checks always answer."""

import asyncio
import hmac
import secrets
import threading
import time
from collections.abc import AsyncIterator, Awaitable
from concurrent.futures import Executor
from http import HTTPStatus
from typing import Any

import structlog
from aiohttp import web
from aiohttp.typedefs import Handler

from stages.chat.client import ASLEEP
from stages.chat.completions import (
    PATH,
    choice_chunks,
    detailed_chunks,
    heading_of,
    send_chunks,
    whole,
)
from stages.chat.reply import ChatReply, Collector, End, Event
from stages.chat.request import UpstreamRequest
from stages.errors import StageError
from stages.models.prompting.builder import PromptTooLong
from stages.predictor.access import SALT_HEADER, digest_of
from stages.predictor.drain import DRAIN_PATH, IDLE_HEADER, Closed, Drain
from stages.predictor.engines.protocol import EngineUnavailable, NotFinite
from stages.predictor.occupancy import OTHERS_HEADER, Occupancy
from stages.predictor.outbox import Outbox
from stages.predictor.predictor import Caller, Predictor
from stages.predictor.variants import VARIANT_PATH, UnreadableVariant, Variant
from stages.predictor.waiting import CALLER_HEADER, QueueFull, RequestQueue
from statemachine.failure import Fault
from statemachine.inputs.limits import MAX_MESSAGE_BYTES
from statemachine.inputs.validation import InvalidInput, validate

log = structlog.get_logger()

# The API has held the request to the limit. Escaping it again as JSON can triple its size.
_MAX_BODY_BYTES = 4 * MAX_MESSAGE_BYTES


class NotReady(Exception):
    pass


class Server:
    def __init__(self, key_digest: str | None = None) -> None:
        """Without the digest of a key, it answers anyone."""
        self._key_digest = key_digest
        self._ready: tuple[Predictor, RequestQueue] | None = None
        self.app = web.Application(client_max_size=_MAX_BODY_BYTES, middlewares=[_problems])
        self._occupancy, self._drain = Occupancy(), Drain()
        self._has_loaded = asyncio.Event()
        self.app.on_response_prepare.append(self._shed_connection)
        self.app.router.add_get(DRAIN_PATH, self._drained)
        for prefix in ("", VARIANT_PATH + "{variant}"):
            self.app.add_routes(
                [
                    web.get(f"{prefix}/healthz", self._health),
                    web.get(f"{prefix}/readyz", self._readiness),
                    web.post(prefix + PATH, self._complete),
                ]
            )

    def runner(self) -> web.AppRunner:
        return web.AppRunner(self.app, handler_cancellation=True, access_log=None)

    def serve(self, predictor: Predictor, executor: Executor, places: int) -> None:
        self._ready = predictor, RequestQueue(executor, predictor.engine.concurrency, places)
        self._drain.open()
        self._has_loaded.set()

    @property
    def idle_s(self) -> float:
        return self._drain.idle_s

    async def finish(self) -> None:
        """Takes no more chats, and returns when it has answered those that it has."""
        await self._drain.close()

    async def _health(self, request: web.Request) -> web.Response:
        others_s = self._occupancy.others_s(request.match_info.get("variant", ""))
        return web.json_response({"status": "ok"}, headers={OTHERS_HEADER: f"{others_s:.3f}"})

    async def _readiness(self, request: web.Request) -> web.Response:
        if "wait" in request.query:
            await self._has_loaded.wait()
        if not self._ready:
            raise NotReady
        predictor, line = self._ready
        engine = predictor.engine.description
        queue = {"requests": line.admitted, "load": line.load}
        idle = {IDLE_HEADER: f"{self._drain.idle_s:.3f}"}
        return web.json_response({"status": "ready", "engine": engine} | queue, headers=idle)

    async def _drained(self, request: web.Request) -> web.Response:
        if self._ready:
            await self._drain.until_quiet()
        return web.json_response({"status": "drained"})

    async def _shed_connection(self, request: web.Request, response: web.StreamResponse) -> None:
        """A Service balances connections, so one that is kept would never reach another pod."""
        if self._drain.waiters or (self._ready and self._ready[1].load >= 1):
            response.force_close()
            response.headers["Connection"] = "close"

    async def _complete(self, request: web.Request) -> web.StreamResponse:
        given = digest_of(request.headers.get("Authorization", ""))
        if self._key_digest and not hmac.compare_digest(given, self._key_digest):
            raise web.HTTPUnauthorized(text="Only Modelyard may call a predictor. Use its API.")
        with self._drain.chat():
            return await self._reply(request)

    async def _reply(self, request: web.Request) -> web.StreamResponse:
        try:
            body = await request.json()
        except (ValueError, RecursionError):
            raise web.HTTPBadRequest(text="The body is not JSON.") from None
        asked, outbox = validate(UpstreamRequest, body), Outbox()
        answer = asyncio.create_task(self._answer(request, asked, outbox))
        answer.add_done_callback(lambda _: outbox.close())
        heading, count = heading_of(f"chatcmpl-{secrets.token_hex(8)}", asked.model), asked.n or 1
        try:
            if not asked.stream:
                return web.json_response(heading | whole(await answer, count))
            events = _events(outbox, answer, at_once=asked.at_once and asked.details)
            if asked.details:
                return await send_chunks(request, heading, detailed_chunks(events), _problem)
            chunks = choice_chunks(events, count, asked.stream_options)
            return await send_chunks(request, heading, chunks, _problem)
        finally:
            answer.cancel()
            await asyncio.gather(answer, return_exceptions=True)

    async def _answer(
        self, request: web.Request, asked: UpstreamRequest, outbox: Outbox
    ) -> ChatReply:
        if not self._ready:
            raise NotReady
        predictor, line = self._ready
        caller, token = request.headers.get(CALLER_HEADER), request.match_info.get("variant", "")
        if token:
            predictor = predictor.for_variant(Variant.read(token))
        listener = outbox.put if asked.stream and not asked.at_once else None

        def work(abandoned: threading.Event) -> ChatReply:
            waiting = Caller(
                request.headers.get(SALT_HEADER, ""), abandoned, listener, outbox.begin
            )
            with self._occupancy.working_for(None if caller else token):
                return predictor.chat(asked, waiting)

        started = time.monotonic()
        try:
            reply = await line.run(work, caller)
        except asyncio.CancelledError:
            log.info("chat abandoned", duration_s=round(time.monotonic() - started, 3))
            raise
        duration_s = round(time.monotonic() - started, 3)
        log.info("chat answered", duration_s=duration_s, **reply.usage.model_dump())
        return reply


async def _events(
    outbox: Outbox, answer: Awaitable[ChatReply], *, at_once: bool
) -> AsyncIterator[Event]:
    sent = Collector()
    while event := await outbox.next():
        sent.add(event)
        yield event
    reply = await answer
    for event in [End(reply.usage, whole=reply)] if at_once else sent.rest_of(reply):
        yield event


@web.middleware
async def _problems(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Exception as error:
        problem = _problem(error)
        wait = problem.get("retry_after_s")
        return web.json_response(
            problem,
            status=problem["status"],
            headers={"Retry-After": str(wait)} if wait else None,
            content_type="application/problem+json",
        )


def _problem(error: BaseException) -> dict[str, Any]:
    """An RFC 9457 document. Its `fault` tells the stress check whom to blame."""

    def document(status: int, code: str, detail: str, **more: object) -> dict[str, Any]:
        title = HTTPStatus(status).phrase
        return dict(
            type="about:blank", title=title, status=status, code=code, detail=detail, **more
        )

    match error:
        case InvalidInput():
            errors = [each.model_dump() for each in error.errors]
            return document(422, "invalid_input", str(error), errors=errors)
        case web.HTTPException():
            code = HTTPStatus(error.status).name.lower()
            return document(error.status, code, error.text or error.reason)
        case PromptTooLong():
            code = "context_length_exceeded"
            errors = [{"field": "messages", "code": code, "message": str(error)}]
            return document(400, code, str(error), errors=errors)
        case UnreadableVariant():
            return document(404, "not_found", "The address is damaged. Copy `service_url` whole.")
        case QueueFull():
            detail = "The model's queue is full. Try again shortly."
            return document(429, "queue_full", detail, retry_after_s=error.retry_after_s)
        case Closed():
            return document(503, ASLEEP, "The model is going to sleep.", retry_after_s=1)
        case NotReady():
            return document(503, "not_ready", "The model is still loading.", retry_after_s=1)
        case StageError(failure=failure):
            status = 422 if failure.fault is Fault.SUBMISSION else 503
            return document(status, failure.code, failure.message, fault=failure.fault)
        case NotFinite():
            detail = f"{error} computed NaN or infinity. Check its weights."
            return document(500, "not_finite", detail, fault=Fault.SUBMISSION)
        case EngineUnavailable():
            log.warning("engine unavailable", reason=str(error))
            return document(502, "engine_unavailable", str(error), fault=Fault.PLATFORM)
    log.error("chat failed", exc_info=error)
    detail = f"The predictor failed with {type(error).__name__}. Its log has the traceback."
    return document(500, "predictor_error", detail, fault=Fault.PLATFORM)
