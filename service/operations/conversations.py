"""Export stored conversations as training data, and forget a user's."""

import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from service.errors import Outage
from service.gateway.archive import Archive
from service.operations.event_selection import Moment
from service.operations.role_checks import requires
from service.security.access import Key, Role
from service.security.inference_ids import InferenceIds
from service.store.conversations import (
    ConversationFilter,
    ConversationStore,
    JudgedConversation,
    Judgement,
)
from statemachine.events import ConversationsDeleted
from statemachine.inputs.chat import fitted_user_id
from statemachine.inputs.validation import InvalidInput, Label, Name, UserInput
from statemachine.value import Value

Messages = list[dict[str, str]]


class TrainingQuery(UserInput):
    submission_id: Name | None = None
    """Only what this model took part in."""
    endpoint: Label | None = None
    since: Moment | None = None
    """A time without a zone is in UTC."""


class WhichUser(UserInput):
    user_id: str
    """As the application gave it with the conversations."""


class Preference(Value):
    prompt: Messages
    chosen: Messages
    rejected: Messages


class LabelledReply(Value):
    prompt: Messages
    completion: Messages
    label: bool


@dataclass(frozen=True)
class ConversationOperations:
    _store: ConversationStore
    _archive: Archive
    _ids: InferenceIds
    _retention: timedelta

    @requires(Role.DEVELOPER)
    async def examples(
        self, caller: Key, by: Judgement, query: TrainingQuery
    ) -> AsyncIterator[list[Preference | LabelledReply]]:
        """A page at a time. A developer gets only what their own models took part in."""
        with contextlib.suppress(Outage):  # A read-only server can still be read.
            await self._archive.write()
        oldest = datetime.now(UTC) - self._retention
        where = ConversationFilter(
            max(query.since or oldest, oldest),
            query.endpoint,
            query.submission_id,
            caller.own_name,
        )
        async for page in self._store.judged(by, where):
            yield list(map(_example, page))

    @requires(Role.VIEWER)
    async def forget(self, caller: Key, user: WhichUser) -> ConversationsDeleted:
        """Applications may share a `user_id`, so only an operator deletes what others stored."""
        if not (user_id := fitted_user_id(user.user_id)):
            raise InvalidInput.of("user_id", "missing", "Say whose conversations to delete.")
        await self._archive.write()
        user_hash = self._ids.user_hash(user_id)
        return await self._store.forget(user_hash, caller.own_name, caller.actor)


def _example(judged: JudgedConversation) -> Preference | LabelledReply:
    prompt = judged.prompt
    # A trainer takes a prompt that ends otherwise for a reply to be continued, or refuses it.
    if not prompt or prompt[-1]["role"] != "user":
        prompt = [*prompt, {"role": "user", "content": ""}]
    replies = [[{"role": "assistant", "content": reply}] for reply in judged.replies]
    if len(replies) == 1:
        return LabelledReply(prompt=prompt, completion=replies[0], label=judged.first_is_good)
    chosen, rejected = replies if judged.first_is_good else reversed(replies)
    return Preference(prompt=prompt, chosen=chosen, rejected=rejected)
