"""Chat with a deployed model."""

from service.monitoring.probes import Probes
from service.operations.chat import ChatOperations
from service.web.api.health import Health
from service.web.api.routes import Routes
from service.web.call import Call
from statemachine.inputs.chat import ChatReply, ChatRequest

routes = Routes()


@routes.add("POST", "/api/v1/submissions/{id}/chat", body=ChatRequest, reply=ChatReply)
async def chat(call: Call, *, chat: ChatOperations) -> ChatReply:
    """Get the model's next message in a conversation."""
    return await chat.reply(call.key, call.path("id"), await call.body(ChatRequest))


@routes.add("GET", "/readyz/chat", role=None, reply=Health)
async def chat_readyz(call: Call, *, probes: Probes) -> Health:
    """200 while chat can be served, which it can for a time without PostgreSQL."""
    await probes.require_chat()
    return Health()
