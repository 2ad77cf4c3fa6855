"""What one process has built, from which each feature makes the operations that it uses."""

from dataclasses import dataclass

from service.access.operations.logins import Logins
from service.arena.operations.evidence import EvidenceOperations
from service.arena.ratings import Ratings
from service.arena.retirement import Retirement
from service.arena.store.battles import BattleStore
from service.bus.cluster import Cluster
from service.fleet.operations.fleet import FleetOperations
from service.fleet.probes import Probes
from service.gateway.archive import Archive
from service.gateway.gateway import Gateway
from service.gateway.inference_ids import InferenceIds
from service.gateway.meter import Meter
from service.gateway.operations.chat import ChatOperations
from service.gateway.operations.endpoints import EndpointOperations
from service.gateway.operations.usage import UsageOperations
from service.gateway.routing_cache import RoutingCache
from service.log.operations.events import EventOperations
from service.manager.deployment_manager import DeploymentManager
from service.monitoring.metrics import Metrics
from service.security.token_cipher import TokenCipher
from service.settings import Settings
from service.store.database import Database
from service.submissions.operations.records import Records
from service.submissions.operations.submissions import SubmissionOperations


@dataclass(frozen=True)
class Wiring:
    """Only what several features, or a feature and a role's loops, have to share."""

    settings: Settings
    database: Database
    cluster: Cluster | None
    metrics: Metrics
    manager: DeploymentManager
    cipher: TokenCipher
    ids: InferenceIds
    routing: RoutingCache
    gateway: Gateway
    meter: Meter
    archive: Archive
    battle_store: BattleStore
    ratings: Ratings
    retirement: Retirement
    records: Records

    submissions: SubmissionOperations
    chat: ChatOperations
    endpoints: EndpointOperations
    usage: UsageOperations
    evidence: EvidenceOperations
    events: EventOperations
    fleet: FleetOperations
    logins: Logins
    probes: Probes
