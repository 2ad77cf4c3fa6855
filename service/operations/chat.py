"""Chat with endpoints and with deployed models."""

import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime

from service.errors import NotFound
from service.gateway.directory import Directory
from service.gateway.gateway import Gateway, Inference, Target
from service.gateway.predictors import Predictors, Seat
from service.operations.role_checks import requires
from service.security.access import Key, Role
from stages.predictor.completion import CompletionLine, CompletionRequest
from statemachine.inputs.chat import AttributedReply, Attribution, ChatReply, UserChat
from statemachine.inputs.validation import InvalidInput
from statemachine.lifecycle import Status
from statemachine.submission import Submission

__all__ = ["ChatModel", "ChatOperations", "Completion", "Target"]


@dataclass(frozen=True)
class ChatModel:
    """Something that can be named as the model: an endpoint, or a deployed submission."""

    name: str
    since: datetime
    owner: str | None = None

    @classmethod
    def of(cls, submission: Submission) -> "ChatModel":
        return cls(submission.submission_id, submission.timestamp, submission.spec.developer_uid)


@dataclass(frozen=True)
class Completion:
    """A chat with its own sampling, of which the caller will use `choices` replies."""

    chat: UserChat
    request: CompletionRequest
    choices: int

    def for_seat(self, seat: Seat) -> CompletionRequest:
        limit = seat.part.spec.generation_params.best_of
        if self.choices > (limit := min(limit, self.request.overrides.best_of or limit)):
            message = f"n can't be more than best_of, which is {limit}."
            raise InvalidInput.of("n", "too_many", message)
        return self.request


@dataclass(frozen=True)
class ChatOperations:
    _directory: Directory
    _gateway: Gateway
    _predictors: Predictors

    @requires(Role.VIEWER)
    async def reply(self, caller: Key, target: Target, chat: UserChat) -> AttributedReply:
        return await self._whole(
            caller, target, chat, lambda seat: self._predictors.chat(caller.id, seat, chat)
        )

    @requires(Role.VIEWER)
    async def complete(self, caller: Key, target: Target, asked: Completion) -> AttributedReply:
        def ask(seat: Seat) -> Awaitable[ChatReply]:
            return self._predictors.complete(caller.id, seat, asked.for_seat(seat))

        return await self._whole(caller, target, asked.chat, ask)

    @requires(Role.VIEWER)
    @contextlib.asynccontextmanager
    async def stream(
        self, caller: Key, target: Target, asked: Completion
    ) -> AsyncIterator[tuple[Attribution, AsyncIterator[CompletionLine]]]:
        async with (
            self._gateway.inference(caller, target, asked.chat) as inference,
            contextlib.AsyncExitStack() as stack,
        ):

            def ask(seat: Seat) -> Awaitable[AsyncIterator[CompletionLine]]:
                opening = self._predictors.stream(caller.id, seat, asked.for_seat(seat))
                return stack.enter_async_context(opening)

            lines = await self._gateway.first_answer(inference, ask)
            yield inference.attribution, _counted(inference, lines)

    @requires(Role.VIEWER)
    async def models(self, caller: Key) -> list[ChatModel]:
        """Those that this key can chat with."""
        found = list(map(ChatModel.of, await self._directory.deployed()))
        endpoints = [
            ChatModel(e.name, e.time) for e in (await self._directory.endpoints()).values()
        ]
        return [model for model in (*endpoints, *found) if caller.may_chat_with(model.name)]

    @requires(Role.VIEWER)
    async def model(self, caller: Key, target: Target) -> ChatModel:
        caller.require_chat_with(target.name)
        if target.is_endpoint:
            return ChatModel(target.name, (await self._directory.endpoint(target.name)).time)
        submission = await self._directory.submission(target.name)
        if submission.status is not Status.DEPLOYED:
            raise NotFound(f"{submission.submission_id} is {submission.status}, not deployed.")
        return ChatModel.of(submission)

    async def _whole(
        self,
        caller: Key,
        target: Target,
        chat: UserChat,
        ask: Callable[[Seat], Awaitable[ChatReply]],
    ) -> AttributedReply:
        async with self._gateway.inference(caller, target, chat) as inference:
            reply = await self._gateway.first_answer(inference, ask)
            inference.reply = reply
            return AttributedReply(**vars(reply), **vars(inference.attribution))


async def _counted(
    inference: Inference, lines: AsyncIterator[CompletionLine]
) -> AsyncIterator[CompletionLine]:
    async for line in lines:
        inference.pieces += bool(line.piece or line.reasoning)
        inference.reply = line.reply
        inference.failed = bool(line.problem)
        yield line
    inference.failed = not inference.reply
