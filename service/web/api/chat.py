"""Chat with a deployed model."""

import contextlib
from collections.abc import AsyncIterator

import aiohttp
from aiohttp import web

from service.errors import Conflict, TryLater
from service.web.api.operation import Call, Routes
from statemachine.inputs.chat import ChatReply, ChatRequest
from statemachine.lifecycle import Status

routes = Routes()


@contextlib.asynccontextmanager
async def ask_predictor(
    call: Call, submission_id: str, path: str, body: str
) -> AsyncIterator[aiohttp.ClientResponse]:
    """Posts JSON to a submission's predictor. Leaving the block early stops its work."""
    submission = await call.parts.submissions.get(submission_id)
    if submission.status is not Status.DEPLOYED:
        raise Conflict(f"{submission_id} is {submission.status}. Only a deployed model can chat.")
    restarting = TryLater(f"The service of {submission_id} is restarting. Try again shortly.", 5)
    if submission.service is None:
        raise restarting
    url, headers = submission.service.url + path, {"Content-Type": "application/json"}
    try:
        async with call.predictors.post(url, data=body, headers=headers) as response:
            yield response
    except (aiohttp.ClientError, TimeoutError):
        raise restarting from None


async def passed_on(reply: aiohttp.ClientResponse) -> web.Response:
    """A predictor's answer, as it is."""
    headers = {n: reply.headers[n] for n in ("Content-Type", "Retry-After") if n in reply.headers}
    return web.Response(body=await reply.read(), status=reply.status, headers=headers)


@routes.add("POST", "/api/v1/submissions/{id}/chat", body=ChatRequest, reply=ChatReply)
async def chat(call: Call) -> web.Response:
    """Get the model's next message in a conversation."""
    body = (await call.body(ChatRequest)).model_dump_json()
    async with ask_predictor(call, call.path("id"), "/chat", body) as reply:
        return await passed_on(reply)
