"""What this feature's routes and pages call."""

from dataclasses import dataclass
from typing import Self

from service.arena.operations.leaderboard import LeaderboardOperations
from service.arena.uses import leaderboard_operations
from service.fleet.operations.fleet import FleetOperations
from service.fleet.probes import Probes
from service.gateway.operations.endpoints import EndpointOperations
from service.gateway.operations.usage import UsageOperations
from service.webhooks.operations.webhooks import WebhookOperations
from service.webhooks.uses import webhook_operations
from service.wiring import Wiring


@dataclass(frozen=True)
class Uses:
    fleet: FleetOperations
    probes: Probes
    endpoints: EndpointOperations
    leaderboard: LeaderboardOperations
    usage: UsageOperations
    webhooks: WebhookOperations

    @classmethod
    def of(cls, wiring: Wiring) -> Self:
        return cls(
            fleet=wiring.fleet,
            probes=wiring.probes,
            endpoints=wiring.endpoints,
            leaderboard=leaderboard_operations(wiring),
            usage=wiring.usage,
            webhooks=webhook_operations(wiring),
        )
