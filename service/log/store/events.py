"""Reads the event log."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from functools import partial

from service.errors import NotFound
from service.formats.envelope import CloudEvent
from service.log.store.event_filter import EventFilter, find_positions
from service.store.database import Database
from service.store.outbox import append, cloud_event
from service.store.paging import Sizes, Slice, turn_page
from service.store.queries import Queries
from statemachine.events import Event, LogReplayed, StateChanged
from statemachine.inputs.search import name_meant
from statemachine.lifecycle import State

_sql = Queries(__file__)


@dataclass(frozen=True)
class History:
    submission_id: str
    stored_state: State
    changes: list[StateChanged]


class EventLog:
    def __init__(self, database: Database) -> None:
        self._database, self._sizes = database, Sizes(database, "events", "position", "data")

    async def add(self, event: Event) -> None:
        async with self._database.connection(writes_events=True) as connection:
            await append(connection, [event])

    async def head(self) -> int:
        """The last position, counting everything committed before the call."""
        return int(await _sql.head.value(self._database))

    async def read(
        self, after: int, through: int, where: EventFilter, limit: int, *, newest: bool = False
    ) -> list[CloudEvent]:
        """The first `limit` matches in a range, or with `newest` the last; in order either way."""
        find = partial(find_positions, self._database, where)
        while True:
            found = await find(after, through, limit, newest=newest)
            # Callers take a short page for the end, so pruning must not shorten one meanwhile.
            if len(events := await self._load(found)) == len(found):
                return events[::-1]

    async def page(
        self, after: int, through: int, where: EventFilter, limit: int, most_bytes: int
    ) -> tuple[list[CloudEvent], int | None]:
        """The first matches in a range, and the `after` of the next page if there is one."""
        found = await find_positions(self._database, where, after, through, limit + 1, newest=False)
        taken = await self._sizes.fitting(found[:limit], most_bytes)
        return (await self._load(taken))[::-1], taken[-1] if len(found) > len(taken) else None

    async def browse(
        self, where: EventFilter, *, before: int | None = None, after: int | None = None, limit: int
    ) -> Slice[CloudEvent]:
        await self.head()
        find = partial(find_positions, self._database, where)
        return await turn_page(find, self._load, before, after, limit, self._sizes)

    async def actor_meant(self, typed: str) -> str:
        await self.head()
        return name_meant(typed, [name for [name] in await _sql.actors(self._database, own=typed)])

    async def at(self, position: int) -> CloudEvent:
        if 0 < position <= await self.head() and (found := await self._load([position])):
            return found[0]
        raise NotFound(
            f"There is no event at position {position}. "
            "It is past the end of the log, or was a log or progress event and has been pruned."
        )

    async def unpublished(self) -> tuple[int, float]:
        """How many events Kafka lacks, and the age of the oldest in seconds."""
        await self.head()
        [[count, age_s]] = await _sql.unpublished(self._database)
        return count, float(age_s or 0)

    async def replay(self, after: int, actor: str) -> int:
        """Has the relay go back and publish again. Returns how many events that covers."""
        head = await self.head()
        async with self._database.transaction() as connection:
            await _sql.rewind_relay(connection, after=after)
            await append(connection, [LogReplayed(after=after, actor=actor)])
        return max(head - after, 0)

    async def histories(self) -> AsyncIterator[History]:
        """Each submission's stored state beside its logged transitions, from one snapshot."""
        last = ""
        while rows := await _sql.histories(self._database, after=last, type=StateChanged.type):
            for row in rows:
                changes = [StateChanged.model_validate(data) for data in row["changes"] or []]
                yield History(row["id"], State(row["state"]), changes)
            last = rows[-1]["id"]

    async def _load(self, positions: Sequence[int]) -> list[CloudEvent]:
        if not positions:
            return []
        rows = await _sql.at_positions(self._database, positions=positions)
        return [cloud_event(row) for row in rows]
