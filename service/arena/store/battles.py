"""Battles between two submissions, and their results."""

import contextlib
import hashlib
import secrets
import uuid
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta

from service.arena.replies import CastVote
from service.arena.requests import BattleResult, Winner
from service.errors import Conflict, NotFound, VotesSpent
from service.security.access import Key
from service.store import outbox, requests
from service.store.database import Connection, Database
from service.store.queries import Queries
from statemachine.events import BattlesRecorded

_sql = Queries(__file__)

OPEN_FOR = timedelta(hours=24)


def cluster_of(name: str | None) -> int | None:
    """A number that is the same for one voter or conversation. A vote stores it keyed."""
    if name is None:
        return None
    digest = hashlib.blake2b(name.encode(errors="replace"), digest_size=4).digest()
    return int.from_bytes(digest) % (2**31 - 1) + 1


@dataclass(frozen=True)
class Pairing:
    model_a: str
    model_b: str
    blind: bool = True
    endpoint: str | None = None
    voter: str | None = None
    conversation: str | None = None


class AlreadyVoted(Conflict):
    def __init__(self, battle_id: str, own: CastVote | None) -> None:
        super().__init__(f"{battle_id} has its one vote. POST /api/v1/battles starts another.")
        self.own = own
        """That vote, if the caller cast it."""


async def _insert(
    connection: Connection, results: Sequence[BattleResult]
) -> tuple[set[str], tuple[str, ...]]:
    """Returns the ids that were new, and some of those that are stored with another result."""
    a, b = [r.model_a for r in results], [r.model_b for r in results]
    if unknown := await _sql.first_unknown.value(connection, submission_ids=list({*a, *b})):
        raise NotFound.submission(unknown)
    await _sql.lock_results(connection)
    ids, winners = [r.id for r in results], [r.winner for r in results]
    new = await _sql.insert_results.value(
        connection,
        ids=ids,
        models_a=a,
        models_b=b,
        winners=winners,
        voters=[cluster_of(r.user_id) for r in results],
        conversations=[cluster_of(r.conversation_id) for r in results],
    )
    if len(new) == len(results):
        return set(new), ()
    others = await _sql.conflicts(connection, ids=ids, models_a=a, models_b=b, winners=winners)
    return set(new), tuple(row["id"] for row in others)


def _is_news(recorded: BattlesRecorded, is_repeat: bool) -> bool:
    """A request that is sent again is announced again only if it stored something."""
    return bool(recorded.recorded) or not is_repeat


class BattleStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.on_results: list[Callable[[], None]] = []
        """Called after this process may have stored results."""

    async def record(
        self, results: Sequence[BattleResult], key: requests.RequestKey, actor: str
    ) -> BattlesRecorded:
        """Stores all of the results that are new, or none if one names no submission.

        Their own ids say which are new, so a request id that is used again drops nothing.
        """
        async with self._storing() as connection:
            repeat = await requests.register(connection, key, "")
            new, conflicts = await _insert(connection, results)
            recorded = BattlesRecorded(
                request_id=key.request_id,
                actor=actor,
                recorded=len(new),
                duplicates=len(results) - len(new),
                conflicts=conflicts,
            )
            await outbox.append(connection, [recorded] if _is_news(recorded, bool(repeat)) else [])
        return recorded

    async def record_each(
        self, results: Sequence[BattleResult], senders: Sequence[tuple[requests.RequestKey, str]]
    ) -> None:
        """As `record` of each in turn. If one is in conflict, it raises and stores none."""
        async with self._storing() as connection:
            heard = set(await requests.register_all(connection, {key: "" for key, _ in senders}))
            new, conflicts = await _insert(connection, results)
            if conflicts:
                raise Conflict(f"The id {conflicts[0]!r} has another result.")
            answers = []
            for result, (key, actor) in zip(results, senders, strict=True):
                stored = int(result.id in new)
                recorded = BattlesRecorded(
                    request_id=key.request_id, actor=actor, recorded=stored, duplicates=1 - stored
                )
                if _is_news(recorded, key in heard):
                    answers.append(recorded)
                new.discard(result.id)
                heard.add(key)
            await outbox.append(connection, answers)

    async def serving(self) -> list[str]:
        """The deployed submissions whose services are up."""
        return [row["id"] for row in await _sql.serving(self._database)]

    async def open(self, pairing: Pairing) -> str:
        battle_id = f"battle-{secrets.token_hex(16)}"
        await _sql.open(
            self._database,
            id=battle_id,
            open_for=OPEN_FOR,
            model_a=pairing.model_a,
            model_b=pairing.model_b,
            blind=pairing.blind,
            endpoint=pairing.endpoint,
            voter=cluster_of(pairing.voter),
            conversation=cluster_of(pairing.conversation),
        )
        return battle_id

    async def vote(self, battle_id: str, winner: Winner, voter: Key, per_day: int) -> CastVote:
        """The same vote again gets the same answer, since the first answer may have been lost."""
        if voter.own_name:
            for endpoint, owner in await _sql.endpoint_of(self._database, id=battle_id):
                voter.require_use(endpoint or "", owner)
        async with self._storing() as connection:
            await _sql.lock_results(connection)
            for row in await _sql.find_vote(connection, id=battle_id):
                own = CastVote(id=battle_id, **row) if row["key_id"] == voter.id else None
                if own and own.winner == winner:
                    return own
                raise AlreadyVoted(battle_id, own)
            if not voter.is_vouched_for:
                for [wait_s] in await _sql.wait_for_a_vote(
                    connection, key_id=voter.id, most=per_day
                ):
                    raise VotesSpent(
                        f"This key has cast its {per_day:,} votes of the last 24 hours "
                        "(MODELYARD_VOTES_PER_DAY). Wait, or have an operator trust it.",
                        retry_after_s=wait_s,
                    )
            rows = await _sql.vote(
                connection,
                id=battle_id,
                winner=winner,
                key_id=voter.id,
                developer=None if voter.owner and voter.trusted else voter.own_name,
                open_for=OPEN_FOR,
            )
            if not rows:
                raise NotFound(
                    f"There is no open battle {battle_id[:200]!r}. One takes a vote for "
                    f"{OPEN_FOR // timedelta(hours=1)} hours; POST /api/v1/battles starts another."
                )
            recorded = BattlesRecorded(
                request_id=str(uuid.uuid4()), actor=voter.actor, recorded=1, duplicates=0
            )
            await outbox.append(connection, [recorded])
        return CastVote(id=battle_id, winner=winner, **rows[0])

    @contextlib.asynccontextmanager
    async def _storing(self) -> AsyncIterator[Connection]:
        try:
            async with self._database.transaction() as connection:
                yield connection
        finally:  # Even a cancelled call may have committed.
            for listener in self.on_results:
                listener()
