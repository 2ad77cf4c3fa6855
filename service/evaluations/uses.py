"""What this feature's routes and pages call."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Self

from service.apply.operations.files import FileOperations
from service.apply.store.files import FileStore
from service.evaluations.evaluation import EvaluationArgs
from service.evaluations.operations.datasets import DatasetOperations
from service.evaluations.operations.evaluations import EvaluationOperations
from service.evaluations.planner import Planner
from service.evaluations.store.datasets import DatasetStore
from service.evaluations.store.drafts import DraftStore
from service.evaluations.store.evaluations import EvaluationStore
from service.gateway.operations.endpoints import EndpointOperations
from service.gateway.store.endpoints import EndpointStore
from service.jobs.store import JobStore
from service.log.operations.events import EventOperations
from service.submissions.store.submissions import SubmissionStore
from service.wiring import Wiring


def dataset_operations(wiring: Wiring) -> DatasetOperations:
    database = wiring.database
    drafts = DraftStore(database, timedelta(seconds=wiring.settings.conversation_retention_s))
    return DatasetOperations(
        DatasetStore(database), drafts, EndpointStore(database), wiring.archive
    )


@dataclass(frozen=True)
class Uses:
    datasets: DatasetOperations
    evaluations: EvaluationOperations
    endpoints: EndpointOperations
    events: EventOperations
    files: FileOperations

    @classmethod
    def of(cls, wiring: Wiring) -> Self:
        return cls(
            datasets=dataset_operations(wiring),
            evaluations=EvaluationOperations(
                EvaluationStore(wiring.database),
                JobStore(wiring.database, EvaluationArgs),
                DatasetStore(wiring.database),
                SubmissionStore(wiring.database),
                Planner(wiring.database, wiring.settings),
                wiring.meter,
            ),
            endpoints=wiring.endpoints,
            events=wiring.events,
            files=FileOperations(FileStore(wiring.database)),
        )
