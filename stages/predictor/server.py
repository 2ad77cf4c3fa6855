"""The predictor's HTTP routes. The event loop only waits, so health checks always answer."""

import asyncio
import json
import re
import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor
from http import HTTPStatus
from typing import Any, TypeVar

import structlog
from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import BaseModel

from stages.errors import StageError
from stages.predictor.completion import CompletionLine, CompletionRequest, Overrides
from stages.predictor.engines.protocol import EngineUnavailable, NotFinite
from stages.predictor.occupancy import OTHERS_HEADER, Occupancy
from stages.predictor.predictor import Predictor
from stages.predictor.variants import VARIANT_PATH, UnreadableVariant, Variant
from stages.predictor.waiting import CALLER_HEADER, QueueFull, RequestQueue
from statemachine.failure import Fault
from statemachine.inputs.chat import ChatReply, ChatRequest
from statemachine.inputs.garbage import collector_paused
from statemachine.inputs.limits import MAX_MESSAGE_BYTES
from statemachine.inputs.validation import InvalidInput, validate

log = structlog.get_logger()
M = TypeVar("M", bound=BaseModel)

# The API has held the request to the limit. Escaping it again as JSON can triple its size.
_MAX_BODY_BYTES = 4 * MAX_MESSAGE_BYTES
_TEXT_OR_SPACE = re.compile(r'"(?:[^"\\]++|\\.)*+"?|\s++', re.DOTALL)


class NotReady(Exception):
    pass


class Server:
    def __init__(self) -> None:
        self._ready: tuple[Predictor, RequestQueue] | None = None
        self.app = web.Application(client_max_size=_MAX_BODY_BYTES, middlewares=[_problems])
        self._occupancy = Occupancy()
        for prefix in ("", VARIANT_PATH + "{variant}"):
            self.app.add_routes(
                [
                    web.get(f"{prefix}/healthz", self._health),
                    web.get(f"{prefix}/readyz", self._readiness),
                    web.post(f"{prefix}/chat", self._chat),
                    web.post(f"{prefix}/complete", self._complete),
                ]
            )

    def runner(self) -> web.AppRunner:
        return web.AppRunner(self.app, handler_cancellation=True, access_log=None)

    def serve(self, predictor: Predictor, executor: Executor, places: int) -> None:
        self._ready = predictor, RequestQueue(executor, predictor.engine.concurrency, places)

    async def _health(self, request: web.Request) -> web.Response:
        others_s = self._occupancy.others_s(request.match_info.get("variant", ""))
        return web.json_response({"status": "ok"}, headers={OTHERS_HEADER: f"{others_s:.3f}"})

    async def _readiness(self, request: web.Request) -> web.Response:
        if not self._ready:
            raise NotReady
        predictor, line = self._ready
        engine = predictor.engine.description
        return web.json_response({"status": "ready", "engine": engine, "requests": line.admitted})

    async def _chat(self, request: web.Request) -> web.Response:
        reply = await self._answer(request, await _read(request, ChatRequest))
        return web.json_response(text=reply.model_dump_json())

    async def _complete(self, request: web.Request) -> web.StreamResponse:
        completion = await _read(request, CompletionRequest)
        loop = asyncio.get_running_loop()
        pieces: asyncio.Queue[CompletionLine | None] = asyncio.Queue()

        def hear(piece: CompletionLine) -> None:
            loop.call_soon_threadsafe(pieces.put_nowait, piece)

        response = web.StreamResponse(headers={"Content-Type": "application/x-ndjson"})

        async def send(line: CompletionLine) -> None:
            await response.prepare(request)
            await response.write(line.model_dump_json(exclude_unset=True).encode() + b"\n")

        listener = hear if completion.stream else None
        answer = asyncio.create_task(
            self._answer(request, completion.chat, completion.overrides, listener)
        )
        answer.add_done_callback(lambda _: pieces.put_nowait(None))
        try:
            while (piece := await pieces.get()) is not None:
                await send(piece)
            if (error := answer.exception()) and response.prepared:
                await send(CompletionLine(problem=_problem(error)))
            else:
                await send(CompletionLine(reply=answer.result()))
        except ConnectionError:
            pass  # The client left.
        finally:
            answer.cancel()
            await asyncio.gather(answer, return_exceptions=True)
        return response

    async def _answer(
        self,
        request: web.Request,
        chat: ChatRequest,
        overrides: Overrides | None = None,
        listener: Callable[[CompletionLine], None] | None = None,
    ) -> ChatReply:
        if not self._ready:
            raise NotReady
        predictor, line = self._ready
        caller, token = request.headers.get(CALLER_HEADER), request.match_info.get("variant", "")
        if token:
            predictor = predictor.for_variant(Variant.read(token))

        def work(abandoned: threading.Event) -> ChatReply:
            with self._occupancy.working_for(None if caller else token):
                return predictor.chat(chat, overrides, abandoned, listener)

        started = time.monotonic()
        try:
            reply = await line.run(work, caller)
        except asyncio.CancelledError:
            log.info("chat abandoned", duration_s=round(time.monotonic() - started, 3))
            raise
        duration_s = round(time.monotonic() - started, 3)
        log.info("chat answered", duration_s=duration_s, **reply.usage.model_dump())
        return reply


async def _read(request: web.Request, model: type[M]) -> M:
    return read_body(await request.read(), model)


@collector_paused
def read_body(body: bytes, model: type[M]) -> M:
    """Only escapes in text may take a body past the API's limit. More values cost far more."""
    try:
        if len(body) > MAX_MESSAGE_BYTES:
            outside_text = _TEXT_OR_SPACE.sub("", body.decode("latin-1"))
            if len(outside_text) > MAX_MESSAGE_BYTES:
                raise web.HTTPRequestEntityTooLarge(MAX_MESSAGE_BYTES, len(outside_text))
        data = json.loads(body)
    except (ValueError, RecursionError):
        raise web.HTTPBadRequest(text="The body is not JSON.") from None
    return validate(model, data)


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
        case UnreadableVariant():
            return document(404, "not_found", "The address is damaged. Copy `service_url` whole.")
        case QueueFull():
            detail = "The model's queue is full. Try again shortly."
            return document(429, "queue_full", detail, retry_after_s=error.retry_after_s)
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
