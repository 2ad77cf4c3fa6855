"""Finds the events that match a filter, through the narrowest index that applies."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from service.store.database import Database
from service.store.paging import Scan
from service.store.queries import Queries
from statemachine.events import EVENT_TYPES, TYPE_PREFIX, StateChanged, StatusChanged
from statemachine.step import MANAGER

_sql = Queries(__file__)

_SHORT_TYPES = [name.removeprefix(TYPE_PREFIX) for name in EVENT_TYPES]
TYPES_BY_NAME = {
    name: [TYPE_PREFIX + short for short in _SHORT_TYPES if name in (short, short.split(".")[0])]
    for name in (*_SHORT_TYPES, *(short.split(".")[0] for short in _SHORT_TYPES))
}
"""The types that users mean by a name. `stage` stands for all of `stage.*`."""

_ACTOR, _REQUEST, _CODE = "data ->> 'actor'", "data ->> 'request_id'", "data #>> '{error,code}'"
_WITH_ACTOR = [name for name, event in EVENT_TYPES.items() if "actor" in event.model_fields]
_WITH_ERROR = [name for name, event in EVENT_TYPES.items() if "error" in event.model_fields]
_WITH_ERRORS = [name for name, event in EVENT_TYPES.items() if "errors" in event.model_fields]
_ONE_ERROR = "jsonb_build_array(jsonb_build_object('code', {}::text))"
_HAS_CODE = f"({_CODE} = {{}} OR data -> 'errors' @> {_ONE_ERROR})"
_TRANSITIONS = (StateChanged.type, StatusChanged.type)
# The predicate of events_by_actor, which a query has to repeat to use that index.
_ACTOR_IS_INDEXED = f"NOT (type IN {_TRANSITIONS} AND {_ACTOR} = '{MANAGER}')"


@dataclass(frozen=True)
class EventFilter:
    submission_id: str | None = None
    request_id: str | None = None
    types: Sequence[str] = ()
    actor: str | None = None
    since: datetime | None = None
    until: datetime | None = None
    """The first moment that is left out."""
    code: str | None = None
    """Of the event's `error`, or of one of its `errors`."""
    hidden_types: Sequence[str] = ()


async def find_positions(
    database: Database, where: EventFilter, after: int, through: int, limit: int, *, newest: bool
) -> list[int]:
    if where.since or where.until:
        [[low, high, late, head]] = await _sql.positions_of_times(
            database, since=where.since, until=where.until
        )
        after, through = max(after, low or 0), min(through, head if late or high is None else high)
    if after >= through:
        return []
    scan = Scan("events", "position", after, through, newest=newest)
    return [position for [position] in await scan.fetch(database, _query(scan, where, limit))]


def _query(scan: Scan, where: EventFilter, limit: int) -> str:
    tests = {
        "submission_id = {}": where.submission_id,
        f"{_REQUEST} = {{}}": where.request_id,
        "type = ANY ({})": where.types or None,
        "type <> ALL ({})": where.hidden_types or None,
        f"{_ACTOR} = {{}}": where.actor,
        _HAS_CODE: where.code,
        "time >= {}": where.since,
        "time < {}": where.until,
    }
    given = [
        test.replace("{}", scan.bind(value)) for test, value in tests.items() if value is not None
    ]
    # As one opaque test, they leave the choice of index to the lanes.
    matches = f"({' AND '.join(given) or 'true'}) IS TRUE"
    if where.submission_id is not None:
        return scan.lanes({"submission_id": [where.submission_id]}, limit, matches)
    if where.request_id is not None:
        return scan.lanes({_REQUEST: [where.request_id]}, limit, matches)
    if where.code is not None and where.actor in (None, MANAGER):
        # Of the events with an error only a change of status has an actor.
        coded = where.types or ([StatusChanged.type] if where.actor else _WITH_ERROR)
        listed = [name for name in where.types or _WITH_ERRORS if name in _WITH_ERRORS]
        by_code = scan.lanes({_CODE: [where.code], "type": coded}, limit, matches)
        return _both(scan, by_code, scan.lanes({"type": listed}, limit, matches), limit)
    if where.actor is None:
        return scan.lanes({"type": where.types} if where.types else {}, limit, matches)
    types = where.types or _WITH_ACTOR
    indexed = scan.lanes({_ACTOR: [where.actor], "type": types}, limit, matches, _ACTOR_IS_INDEXED)
    if where.actor != MANAGER:
        return indexed
    routine = scan.lanes({"type": [name for name in types if name in _TRANSITIONS]}, limit, matches)
    return _both(scan, indexed, routine, limit)


def _both(scan: Scan, one: str, other: str, limit: int) -> str:
    return f"({one}) UNION ALL ({other}) ORDER BY 1 {scan.direction} LIMIT {scan.bind(limit)}"
