"""Read who used how much."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Literal

from pydantic import Field

from service.access.store.keys import KeyStore
from service.errors import Outage
from service.formats.page import Page
from service.gateway.meter import Meter
from service.gateway.replies import UsageTotals
from service.gateway.store.usage import Grouping, Step, UsageStore
from service.log.operations.event_selection import Moment
from service.security.access import OPERATOR, Key, Role
from service.security.role_checks import requires
from statemachine.inputs.validation import Label, UserInput

Order = Literal[
    "requests", "errors", "prompt_tokens", "completion_tokens", "total_tokens", "service_seconds"
]

_EARLIEST = datetime(2000, 1, 1, tzinfo=UTC)


class UsageQuery(UserInput):
    by: Grouping = "submission"
    since: Moment | None = None
    """By default, 24 hours ago. A time without a zone is in UTC."""
    endpoint: Label | None = None
    """Count only what came through this endpoint."""
    sort: Order = "requests"
    """The count by which the largest come first."""
    cursor: int = Field(0, ge=0)
    """The `next` of the page before."""
    limit: int = Field(100, ge=1, le=1000)


@dataclass(frozen=True)
class UsageOperations:
    _store: UsageStore
    _meter: Meter
    _keys: KeyStore

    @requires(Role.VIEWER)
    async def page(self, caller: Key, query: UsageQuery) -> Page[UsageTotals]:
        found = [item for item in await self.all(caller, query) if item.id]
        end = query.cursor + query.limit
        items = found[query.cursor : end]
        return Page[UsageTotals](items=items, next=str(end) if found[end:] else None)

    @requires(Role.VIEWER)
    async def all(self, caller: Key, query: UsageQuery) -> list[UsageTotals]:
        """What counts under no submission, endpoint or key has an empty id.

        By key, a developer sees their own and their applications'.
        """
        await self._catch_up()
        since = max(query.since or datetime.now(UTC) - timedelta(days=1), _EARLIEST)
        names = await self._key_names(caller) if query.by == "key" else None
        own = list(names) if names and caller.role is not Role.OPERATOR else None
        found = await self._store.totals(query.by, since, query.endpoint, own)
        found.sort(key=lambda item: -(getattr(item, query.sort) or 0))
        if names:
            return [item.model_copy(update={"name": names.get(item.id)}) for item in found]
        return found

    @requires(Role.VIEWER)
    async def over_time(
        self, caller: Key, endpoints: Sequence[str], starts: Sequence[datetime], limit: int
    ) -> dict[str, list[Step]]:
        """For the busiest of these endpoints, in steps that begin at evenly spaced times."""
        await self._catch_up()
        return await self._store.over_time(endpoints, starts, limit) if endpoints else {}

    async def _catch_up(self) -> None:
        with contextlib.suppress(Outage):  # A read-only server can still be read.
            await self._meter.write()

    async def _key_names(self, caller: Key) -> dict[str, str]:
        managed = [] if caller.role is Role.VIEWER else await self._keys.all(caller.own_name)
        operator = [OPERATOR] if caller.role is Role.OPERATOR else []
        return {key.id: key.full_name for key in (caller, *operator, *managed)}
