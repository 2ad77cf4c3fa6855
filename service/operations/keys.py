"""Create, list and revoke API keys."""

from dataclasses import dataclass

from service.gateway.directory import Directory
from service.operations.role_checks import requires
from service.security.access import Key, KeyRequest, NewKey, Role
from service.store.keys import KeyStore


@dataclass(frozen=True)
class KeyOperations:
    _store: KeyStore
    _directory: Directory

    @requires(Role.OPERATOR)
    async def create(self, caller: Key, request: KeyRequest) -> NewKey:
        return await self._store.create(request, caller.actor)

    @requires(Role.OPERATOR)
    async def all(self, caller: Key) -> list[Key]:
        return await self._store.all()

    @requires(Role.OPERATOR)
    async def revoke(self, caller: Key, key_id: str) -> Key:
        key = await self._store.revoke(key_id, caller.actor)
        self._directory.note_revocation(key_id)
        return key
