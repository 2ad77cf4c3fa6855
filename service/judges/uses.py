"""What this feature's routes and pages call."""

from dataclasses import dataclass
from typing import Self

from service.gateway.store.endpoints import EndpointStore
from service.jobs.store import JobStore
from service.judges.operations.judge_tests import JudgeTestOperations
from service.judges.operations.judges import JudgeOperations
from service.judges.store.judges import JudgeStore
from service.judges.tester import JudgeTestArgs
from service.judges.trainer import TrainingArgs
from service.log.operations.events import EventOperations
from service.submissions.store.judge_models import JudgeModels
from service.submissions.store.submissions import SubmissionStore
from service.wiring import Wiring


@dataclass(frozen=True)
class Uses:
    judges: JudgeOperations
    judge_tests: JudgeTestOperations
    events: EventOperations

    @classmethod
    def of(cls, wiring: Wiring) -> Self:
        database = wiring.database
        judges = JudgeOperations(
            JudgeStore(database),
            JobStore(database, TrainingArgs),
            SubmissionStore(database),
            EndpointStore(database),
            wiring.archive,
            wiring.settings,
        )
        models = JudgeModels(database, wiring.settings)
        tests = JudgeTestOperations(JudgeStore(database), JobStore(database, JudgeTestArgs), models)
        return cls(judges=judges, judge_tests=tests, events=wiring.events)
