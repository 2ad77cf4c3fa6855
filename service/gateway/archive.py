"""Writes the conversations that callers want kept, behind the replies."""

import asyncio
import sys
from collections import deque
from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import cycle
from typing import NamedTuple

import structlog

from service.arena.store.conversations import ConversationStore, KeptConversation
from service.batching import by_size
from service.errors import TryLater
from service.gateway.inference_ids import Asked, InferenceIds
from service.gateway.replies import Endpoint
from service.gateway.user_chat import UserChat
from service.loop import Loop, try_at_shutdown
from service.security.access import Key
from service.security.shares import Shares
from service.store.json_text import model_json
from stages.chat.conversation import Message
from stages.chat.reply import ChatReply
from statemachine.inputs.limits import MAX_BACKLOG_BYTES, PAGE_BYTES

log = structlog.get_logger()


def is_kept(chat: UserChat, endpoint: Endpoint | None) -> bool:
    """A request's own word overrides its endpoint's."""
    return bool(endpoint and endpoint.store_conversations) if chat.store is None else chat.store


def _as_seen(chat: UserChat, replies: Sequence[ChatReply]) -> Sequence[Message]:
    """Where two models saw it differently, the form that the stricter template accepts too."""

    def strictness(messages: Sequence[Message]) -> tuple[bool, bool, int]:
        roles = [message.role for message in messages]
        turns = roles[1:] if roles[:1] == ["system"] else roles
        alternates = all(role == due for role, due in zip(turns, cycle(("user", "assistant"))))
        return alternates, "system" not in roles, len(roles)

    return max((reply.seen or chat.request.with_scene() for reply in replies), key=strictness)


class _Waiting(NamedTuple):
    share_id: str
    row: bytes

    @property
    def size(self) -> int:
        return sys.getsizeof(self) + sys.getsizeof(self.row)


class Archive:
    """While PostgreSQL is away, conversations wait in a backlog that the keys share."""

    def __init__(self, store: ConversationStore, ids: InferenceIds) -> None:
        self._store, self._ids = store, ids
        self._waiting, self._shares, self._dropped = deque[_Waiting](), Shares(MAX_BACKLOG_BYTES), 0
        self._writing = asyncio.Lock()
        self.loop = Loop("conversations", self.write, lambda: None)

    def admit(self, caller: Key, chat: UserChat) -> Asked:
        """Called as a request arrives. One that asks to be stored is either stored or refused."""
        if chat.store and not self._shares.has_room(caller.share_id, 0):
            raise TryLater(
                "This conversation can't be stored now, since too many are waiting for the "
                "database. Try again shortly, or send it with `store: false`."
            )
        return Asked(caller.id, datetime.now(UTC))

    def keep(
        self,
        name: str,
        caller: Key,
        chat: UserChat,
        replies: Sequence[ChatReply],
        asked: Asked,
        endpoint: str,
    ) -> None:
        """`name` is the id of the inference or of the battle."""
        # An endpoint's wish for training data must not stop its users' chat.
        if chat.store is None and not self._shares.has_room(caller.share_id, 0):
            self._dropped += 1
            return
        calls = [
            [call.for_template() for call in each.candidates[0].tool_calls] for each in replies
        ]
        kept = KeptConversation(
            id=name,
            time=asked.time,
            key_name=caller.team,
            user_hash=self._ids.user_hash(chat.user_id) or None,
            endpoint=endpoint,
            prompt=[message.for_template() for message in _as_seen(chat, replies)],
            replies=tuple(reply.model_output.strip() for reply in replies),
            tools=chat.request.tools or None,
            calls=calls if any(calls) else None,
        )
        self._waiting.append(waiting := _Waiting(caller.share_id, model_json(kept).encode()))
        self._shares.add(caller.share_id, waiting.size)
        self.loop.wake()

    async def write(self) -> None:
        """Returns once the database has all that was kept before the call."""
        async with self._writing:
            left = len(self._waiting)
            while left > 0:
                batch = next(by_size(self._waiting, lambda each: each.size, PAGE_BYTES))
                await self._store.write([each.row for each in batch])
                for each in batch:
                    self._waiting.popleft()
                    self._shares.add(each.share_id, -each.size)
                left -= len(batch)
            if dropped := self._dropped:
                await self._store.note_dropped(dropped)
                self._dropped -= dropped

    async def close(self) -> None:
        await try_at_shutdown(self.write())
        if lost := len(self._waiting) + self._dropped:
            log.warning("conversations were lost: the database is unavailable", count=lost)
