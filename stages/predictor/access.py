"""The key that a predictor asks of its callers.

Each service has its own, derived from the installation's secret, so none is stored. A predictor is
given only a digest of it, which is no secret and may stand in a pod's description.
"""

import hashlib
import hmac
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import lru_cache, partial

from stages.chat.client import Address
from stages.chat.hosted import HostedServer
from stages.errors import Hopeless
from statemachine.health import HealthState
from statemachine.submission import Submission

DIGEST_VARIABLE = "MODELYARD_PREDICTOR_KEY_DIGEST"
SALT_HEADER = "Modelyard-Cache-Salt"
"""Requests share cached prompts only with those that give the same value."""


@lru_cache(4096)
def _authorization(secret: bytes, service_name: str) -> str:
    key = hmac.digest(secret, f"predictor {service_name}".encode(), "sha256")
    return f"Bearer {key.hex()}"


def digest_of(authorization: str) -> str:
    return hashlib.sha256(authorization.encode(errors="replace")).hexdigest()


@dataclass(frozen=True)
class PredictorKeys:
    secret: bytes = field(repr=False)
    hosted_server: Callable[[str], Awaitable[HostedServer]] | None = None
    """Reads a hosted model's stored key, by the model's id. Raises StageError."""
    wake: Callable[..., Awaitable[bool | None]] | None = None
    """As an address's, by the service's name."""

    def digest(self, service_name: str) -> str:
        return digest_of(_authorization(self.secret, service_name))

    def address(self, part: Submission) -> Address:
        """Of a model that has a service, or of one member of a blend."""
        assert part.service
        name = part.service_name
        return Address(
            part.service.url.rstrip("/"),
            _authorization(self.secret, name),
            partial(self.wake, name) if self.wake else None,
            is_asleep=bool(part.health and part.health.state is HealthState.ASLEEP),
        )

    async def addresses(self, submission: Submission) -> list[Address | HostedServer]:
        """A blend has one for each member, but for a hosted one that was torn down."""
        found, gone = list[Address | HostedServer](), list[Hopeless]()
        for part in submission.parts():
            try:
                found.append(await self._any_address(part))
            except Hopeless as error:
                gone.append(error)
        if not found:
            raise gone[0]
        return found

    async def _any_address(self, part: Submission) -> Address | HostedServer:
        if not part.spec.hosted:
            return self.address(part)
        assert self.hosted_server
        return await self.hosted_server(part.key_holder)
