"""The dashboard's sessions and login links. Each lasts only as long as the key behind it."""

import hmac
import secrets
from datetime import timedelta

from service.components import Components
from service.security.access import Key
from service.store.keys import digest
from service.store.sessions import Grant, Kind, SessionStore
from service.web.api.gate import OPERATOR
from service.web.api.operation import Call, Routes
from statemachine.value import Value

routes = Routes()

LIFE: dict[Kind, timedelta] = {"session": timedelta(days=7), "link": timedelta(minutes=15)}


def new_token() -> str:
    return secrets.token_urlsafe(32)


class Sessions:
    def __init__(self, parts: Components) -> None:
        self._store, self._keys = SessionStore(parts.database), parts.keys
        self._operator_key = parts.settings.operator_key

    async def issue(self, key: Key, kind: Kind) -> str:
        token = new_token()
        seal = self._seal(token) if key.id == OPERATOR.id else None
        await self._store.add(token, kind, Grant(key.id, seal), LIFE[kind])
        return token

    async def holder(self, token: str, kind: Kind = "session") -> Key | None:
        return await self._key(token, await self._store.find(token, kind))

    async def spend(self, token: str, kind: Kind) -> Key | None:
        """Ends the token, and says whose it was."""
        return await self._key(token, await self._store.take(token, kind))

    async def _key(self, token: str, grant: Grant | None) -> Key | None:
        if grant is None:
            return None
        if grant.seal is None:
            return await self._keys.active(grant.key_id)
        return OPERATOR if hmac.compare_digest(grant.seal, self._seal(token)) else None

    def _seal(self, token: str) -> bytes:
        # Keyed by the token, which is not stored, so the table helps nobody to guess the key.
        secret = self._operator_key.get_secret_value() if self._operator_key else ""
        return hmac.digest(token.encode(errors="replace"), digest(secret), "sha256")


class LoginLink(Value):
    path: str
    """Open it on this server's address."""
    expires_in_s: int


@routes.add("POST", "/api/v1/login-links", status=201, reply=LoginLink)
async def create_login_link(call: Call) -> LoginLink:
    """Make a link that logs a browser in to the dashboard as this key, once."""
    token = await Sessions(call.parts).issue(call.key, "link")
    return LoginLink(path=f"/login?token={token}", expires_in_s=int(LIFE["link"].total_seconds()))
