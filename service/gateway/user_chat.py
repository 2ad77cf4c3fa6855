"""A request with what its caller says of the user, which no predictor is told."""

import hashlib
from dataclasses import dataclass, field

from pydantic import Field

from stages.chat.reply import ChatReply
from stages.chat.request import ChatRequest
from stages.chat.role_play import RolePlayInput
from statemachine.inputs.validation import FieldError, Name
from statemachine.value import Value


@dataclass(slots=True)
class UserChat:
    request: ChatRequest
    user_id: str | None = None
    prompt_cache_key: str | None = None
    store: bool | None = None
    same_model_as: "Attribution | None" = None
    """An earlier reply, whose model alone may answer."""
    body: bytes = field(default=b"", repr=False)
    """As the caller sent it, if that was in OpenAI's form. A hosted model is sent its fields."""
    only_hosted: tuple[FieldError, ...] = ()
    """Why a predictor can't answer it, if it has fields that only a hosted server may honour."""

    @property
    def route_key(self) -> str | None:
        return self.user_id or self.prompt_cache_key


class RolePlayChat(RolePlayInput):
    user_id: Name | None = None
    """The application's own name for its user, by which an endpoint keeps the user's route."""
    prompt_cache_key: Name | None = None
    """Without a `user_id`, requests that have the same one keep their route."""
    store: bool | None = None
    """Whether to keep the conversation, for exports. By default, as the endpoint says, or not."""

    def chat(self) -> UserChat:
        return UserChat(self.request(), self.user_id, self.prompt_cache_key, self.store)


def fitted_user_id(user: object) -> str | None:
    """OpenAI sets no limit on its length. One that fits is used as it is, as on the chat route."""
    text = str(user).strip() if isinstance(user, str | int) else ""
    return hashlib.sha256(text.encode()).hexdigest() if len(text) > 200 else text or None


class Attribution(Value):
    submission_id: str
    """The model that answered."""
    inference_id: str
    """Names this one reply."""
    member_id: str | None = None
    """If that model is a blend, the member that was drawn."""
    is_hosted: bool = Field(False, exclude=True)


class AttributedReply(Attribution, ChatReply):
    pass
