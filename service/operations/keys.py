"""Create, list and revoke API keys."""

from dataclasses import dataclass

from service.operations.role_checks import requires
from service.security.access import Key, KeyRequest, NewKey, Role
from service.store.keys import KeyStore


@dataclass(frozen=True)
class KeyOperations:
    _store: KeyStore

    @requires(Role.OPERATOR)
    async def create(self, caller: Key, request: KeyRequest) -> NewKey:
        return await self._store.create(request, caller.name)

    @requires(Role.OPERATOR)
    async def all(self, caller: Key) -> list[Key]:
        return await self._store.all()

    @requires(Role.OPERATOR)
    async def revoke(self, caller: Key, key_id: str) -> Key:
        return await self._store.revoke(key_id, caller.name)
