"""What this feature's routes and pages call."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Self

from service.arena.operations.battles import BattleOperations
from service.arena.operations.conversations import ConversationOperations
from service.arena.operations.evidence import EvidenceOperations
from service.arena.operations.leaderboard import LeaderboardOperations
from service.arena.operations.tournaments import TournamentOperations
from service.arena.store.conversations import ConversationStore
from service.arena.store.ratings import RatingStore
from service.arena.store.tournaments import TournamentStore
from service.arena.tournament import TournamentArgs
from service.gateway.operations.endpoints import EndpointOperations
from service.jobs.store import JobStore
from service.judges.store.judges import JudgeStore
from service.log.operations.events import EventOperations
from service.submissions.operations.kinship import KinshipOperations
from service.submissions.operations.submissions import SubmissionOperations
from service.submissions.store.judge_models import JudgeModels
from service.submissions.store.submissions import SubmissionStore
from service.wiring import Wiring


def leaderboard_operations(wiring: Wiring) -> LeaderboardOperations:
    store = RatingStore(wiring.database)
    return LeaderboardOperations(store, wiring.ratings, wiring.retirement, wiring.records)


@dataclass(frozen=True)
class Uses:
    battles: BattleOperations
    conversations: ConversationOperations
    leaderboard: LeaderboardOperations
    tournaments: TournamentOperations
    endpoints: EndpointOperations
    events: EventOperations
    evidence: EvidenceOperations
    kinship: KinshipOperations
    submissions: SubmissionOperations

    @classmethod
    def of(cls, wiring: Wiring) -> Self:
        return cls(
            battles=BattleOperations(
                wiring.battle_store,
                wiring.ratings,
                wiring.routing,
                wiring.gateway,
                wiring.chat,
                wiring.archive,
                wiring.settings.votes_per_day,
            ),
            conversations=ConversationOperations(
                ConversationStore(wiring.database),
                SubmissionStore(wiring.database),
                wiring.archive,
                wiring.ids,
                timedelta(seconds=wiring.settings.conversation_retention_s),
            ),
            leaderboard=leaderboard_operations(wiring),
            tournaments=TournamentOperations(
                TournamentStore(wiring.database),
                JobStore(wiring.database, TournamentArgs),
                wiring.routing,
                wiring.ratings,
                JudgeStore(wiring.database),
                JudgeModels(wiring.database, wiring.settings),
                wiring.meter,
            ),
            endpoints=wiring.endpoints,
            events=wiring.events,
            evidence=wiring.evidence,
            kinship=KinshipOperations(SubmissionStore(wiring.database)),
            submissions=wiring.submissions,
        )
