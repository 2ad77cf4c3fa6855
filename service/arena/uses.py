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
from service.submissions.operations.submissions import SubmissionOperations
from service.submissions.store.judge_models import JudgeModels
from service.submissions.store.submissions import SubmissionStore
from service.wiring import Wiring


@dataclass(frozen=True)
class Uses:
    battles: BattleOperations
    conversations: ConversationOperations
    leaderboard: LeaderboardOperations
    tournaments: TournamentOperations
    endpoints: EndpointOperations
    events: EventOperations
    evidence: EvidenceOperations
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
            leaderboard=LeaderboardOperations(
                RatingStore(wiring.database), wiring.ratings, wiring.retirement, wiring.records
            ),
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
            submissions=wiring.submissions,
        )
