"""Drain a worker."""

from dataclasses import dataclass

from service.operations.role_checks import requires
from service.security.access import Key, Role
from service.store.fleet import FleetStore


@dataclass(frozen=True)
class WorkerOperations:
    _store: FleetStore

    @requires(Role.OPERATOR)
    async def set_draining(self, caller: Key, worker: str, *, draining: bool) -> None:
        await self._store.set_draining(worker, draining, caller.actor)
