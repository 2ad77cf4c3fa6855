"""Everything that is stored about one submission."""

from datetime import datetime

from pydantic import Field

from statemachine.failure import Failure
from statemachine.inputs.spec import Spec
from statemachine.lifecycle import Stage, State, Status, status_of
from statemachine.results.preflight import PreflightResult
from statemachine.results.quantize import QuantizeResult
from statemachine.results.scores import Scoring
from statemachine.results.service import DeployResult, TemplateResult
from statemachine.results.stress import StressReport
from statemachine.value import Value


class Submission(Value):
    submission_id: str
    resource_name: str
    request_id: str
    spec: Spec
    state: State = State.VALIDATING
    timestamp: datetime
    error: Failure | None = None

    preflight: PreflightResult | None = None
    artifacts: QuantizeResult | None = None
    template: TemplateResult | None = None
    service: DeployResult | None = None
    stress_report: StressReport | None = None
    scoring: dict[Stage, Scoring] = Field(default_factory=dict)
    """A scorer that is pending and has no task gets one as soon as the service is up."""

    tasks: dict[Stage, int] = Field(default_factory=dict)
    """The number of each task whose outcome is awaited. Any other outcome is a repeat."""
    task_count: int = 0
    cancelled_through: int = 0
    """Tasks up to this number were cancelled, clean-up excepted, and their results are dropped."""
    service_may_exist: bool = False
    """True from the request to deploy until the service's absence is checked."""
    deployed_at: datetime | None = None
    """When it last became deployed. Only later battles can retire it."""
    pinned: bool = False
    """Whether an operator has exempted it from retirement by battles."""
    crashes: tuple[datetime, ...] = ()
    """When the deployed service died recently."""
    teardown_at: datetime | None = None
    """When retention ends, for a failed or inactive submission."""

    @property
    def status(self) -> Status:
        return status_of(self.state)
