"""Chat with a deployed model."""

from service.operations.chat import ChatOperations
from service.web.api.routes import Routes
from service.web.call import Call
from statemachine.inputs.chat import ChatReply, ChatRequest

routes = Routes()


@routes.add("POST", "/api/v1/submissions/{id}/chat", body=ChatRequest, reply=ChatReply)
async def chat(call: Call, *, chat: ChatOperations) -> ChatReply:
    """Get the model's next message in a conversation."""
    return await chat.reply(call.key, call.path("id"), await call.body(ChatRequest))
