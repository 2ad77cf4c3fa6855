"""What this feature's routes and pages call."""

from dataclasses import dataclass
from typing import Self

from service.apply.operations.files import FileOperations
from service.apply.store.files import FileStore
from service.arena.store.tournaments import TournamentStore
from service.evaluations.store.datasets import DatasetStore
from service.evaluations.store.evaluations import EvaluationStore
from service.fleet.operations.fleet import FleetOperations
from service.gateway.operations.chat import ChatOperations
from service.log.operations.events import EventOperations
from service.submissions.operations.bulk_actions import BulkOperations
from service.submissions.operations.comparisons import ComparisonOperations
from service.submissions.operations.gates import GateOperations
from service.submissions.operations.hosted_keys import HostedKeyOperations
from service.submissions.operations.kinship import KinshipOperations
from service.submissions.operations.submissions import SubmissionOperations
from service.submissions.operations.sweeps import SweepOperations
from service.submissions.operations.transcripts import TranscriptOperations
from service.submissions.store.gates import GateStore
from service.submissions.store.scores import TranscriptStore
from service.submissions.store.submissions import SubmissionStore
from service.wiring import Wiring


@dataclass(frozen=True)
class Uses:
    bulk: BulkOperations
    comparisons: ComparisonOperations
    gates: GateOperations
    hosted_keys: HostedKeyOperations
    kinship: KinshipOperations
    sweeps: SweepOperations
    transcripts: TranscriptOperations
    chat: ChatOperations
    events: EventOperations
    files: FileOperations
    fleet: FleetOperations
    submissions: SubmissionOperations

    @classmethod
    def of(cls, wiring: Wiring) -> Self:
        return cls(
            bulk=BulkOperations(wiring.submissions),
            comparisons=ComparisonOperations(
                wiring.submissions,
                wiring.ratings,
                TournamentStore(wiring.database),
                EvaluationStore(wiring.database),
            ),
            gates=GateOperations(
                GateStore(wiring.database),
                DatasetStore(wiring.database),
                wiring.manager,
                wiring.cipher,
                wiring.settings,
            ),
            hosted_keys=HostedKeyOperations(SubmissionStore(wiring.database), wiring.manager),
            kinship=KinshipOperations(SubmissionStore(wiring.database)),
            sweeps=SweepOperations(
                SubmissionStore(wiring.database),
                wiring.manager,
                wiring.ratings,
                wiring.records,
                wiring.submissions,
            ),
            transcripts=TranscriptOperations(
                TranscriptStore(wiring.database), SubmissionStore(wiring.database)
            ),
            chat=wiring.chat,
            events=wiring.events,
            files=FileOperations(FileStore(wiring.database)),
            fleet=wiring.fleet,
            submissions=wiring.submissions,
        )
