"""Who is calling, and whether they are calling too often."""

import hmac
import math
import time
from collections.abc import Callable

from service.errors import RateLimited, Unauthorized
from service.security.access import Key, Role
from service.settings import ApiSettings
from service.store.keys import KeyStore, digest

OPERATOR = Key(id="key-operator", name="operator", role=Role.OPERATOR)
ANYONE = Key(id="", name="anyone", role=Role.VIEWER)


class RateLimit:
    """A bucket per key that holds a minute's requests and refills evenly."""

    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._per_minute, self._clock = per_minute, clock
        self._buckets: dict[str, tuple[float, float]] = {}

    def take(self, key_id: str) -> None:
        now, per_second = self._clock(), self._per_minute / 60
        left, then = self._buckets.get(key_id, (self._per_minute, now))
        left = min(self._per_minute, left + (now - then) * per_second)
        if left < 1:
            raise RateLimited(
                f"A key is limited to {self._per_minute} requests a minute "
                "(MODELYARD_REQUESTS_PER_MINUTE). Wait for Retry-After.",
                retry_after_s=math.ceil((1 - left) / per_second),
            )
        self._buckets[key_id] = (left - 1, now)


class Gate:
    def __init__(self, keys: KeyStore, settings: ApiSettings) -> None:
        self._keys, self._operator_key = keys, settings.operator_key
        self._rate = RateLimit(settings.requests_per_minute)

    async def admit(self, authorization: str, role: Role) -> Key:
        scheme, _, secret = authorization.strip().partition(" ")
        if scheme.lower() != "bearer" or not secret:
            raise Unauthorized("Send an API key in the header `Authorization: Bearer <key>`.")
        return self.let_in(await self.identify(secret.strip()), role)

    def let_in(self, key: Key, role: Role) -> Key:
        self._rate.take(key.id)
        key.require(role)
        return key

    async def identify(self, secret: str) -> Key:
        operator = self._operator_key
        if operator and hmac.compare_digest(digest(secret), digest(operator.get_secret_value())):
            return OPERATOR
        if key := await self._keys.find(secret):
            return key
        raise Unauthorized("This API key is unknown or revoked. Ask an operator for one.")
