"""The list of gates, and the submissions that a change to it concerns."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from service.store import outbox
from service.store.database import Database
from service.store.queries import Queries
from statemachine.events import GatesChanged
from statemachine.gates.gate import Gate
from statemachine.gates.kinds import stored_gates
from statemachine.submission import Submission

_sql = Queries("gates.sql")


@dataclass(frozen=True)
class StoredGates:
    revision: int
    gates: tuple[Gate, ...]
    sealed_secrets: Mapping[str, str]


def _stored(revision: int, items: list[dict[str, Any]], secrets: dict[str, str]) -> StoredGates:
    return StoredGates(revision, stored_gates(items), secrets)


class GateStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self) -> StoredGates:
        [row] = await _sql.read(self._database)
        return _stored(*row)

    async def replace(
        self,
        gates: Sequence[Gate],
        secrets_after: Callable[[StoredGates], dict[str, str]],
        actor: str,
        reason: str,
    ) -> StoredGates:
        async with self._database.transaction() as connection:
            [row] = await _sql.lock(connection)
            secrets = secrets_after(_stored(*row))
            items = [gate.model_dump(mode="json") for gate in gates]
            revision = await _sql.replace.value(connection, items=items, secrets=secrets)
            names = tuple(gate.name for gate in gates)
            changed = GatesChanged(revision=revision, gates=names, actor=actor, reason=reason)
            await outbox.append(connection, [changed])
        return _stored(revision, items, secrets)

    async def outdated(self) -> list[str]:
        return [name for [name] in await _sql.outdated(self._database)]

    async def former_members(self) -> list[tuple[str, Submission]]:
        """Each deployed blend's id, with each of its members that is no longer deployed."""
        rows = await _sql.blend_members(self._database)
        return [(blend, Submission.model_validate_json(member)) for blend, member in rows]
