"""Chat with deployed models."""

import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass

from service.errors import NotFound
from service.gateway.directory import Directory
from service.gateway.predictors import Predictors
from service.operations.role_checks import requires
from service.security.access import Key, Role
from stages.predictor.completion import CompletionLine, CompletionRequest
from statemachine.inputs.chat import ChatReply, ChatRequest
from statemachine.inputs.validation import InvalidInput
from statemachine.lifecycle import Status
from statemachine.submission import Submission


@dataclass(frozen=True)
class ChatOperations:
    _directory: Directory
    _predictors: Predictors

    @requires(Role.VIEWER)
    async def reply(self, caller: Key, submission_id: str, request: ChatRequest) -> ChatReply:
        submission = await self._directory.submission(submission_id)
        return await self._predictors.chat(caller.id, submission, request)

    @requires(Role.VIEWER)
    async def complete(
        self, caller: Key, submission_id: str, request: CompletionRequest, choices: int
    ) -> ChatReply:
        """Like `reply`, with the request's own sampling. The caller will use `choices` replies."""
        submission = await self._able_to_give(submission_id, request, choices)
        return await self._predictors.complete(caller.id, submission, request)

    @requires(Role.VIEWER)
    @contextlib.asynccontextmanager
    async def stream(
        self, caller: Key, submission_id: str, request: CompletionRequest, choices: int
    ) -> AsyncIterator[AsyncIterator[CompletionLine]]:
        submission = await self._able_to_give(submission_id, request, choices)
        async with self._predictors.stream(caller.id, submission, request) as lines:
            yield lines

    @requires(Role.VIEWER)
    async def models(self, caller: Key) -> list[Submission]:
        """Those that can chat."""
        return await self._directory.deployed()

    @requires(Role.VIEWER)
    async def model(self, caller: Key, submission_id: str) -> Submission:
        submission = await self._directory.submission(submission_id)
        if submission.status is not Status.DEPLOYED:
            raise NotFound(f"{submission.submission_id} is {submission.status}, not deployed.")
        return submission

    async def _able_to_give(
        self, submission_id: str, request: CompletionRequest, choices: int
    ) -> Submission:
        submission = await self._directory.submission(submission_id)
        limit = submission.spec.generation_params.best_of
        if choices > (limit := min(limit, request.overrides.best_of or limit)):
            message = f"n can't be more than best_of, which is {limit}."
            raise InvalidInput.of("n", "too_many", message)
        return submission
