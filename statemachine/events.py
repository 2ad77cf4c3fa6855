"""What the log records. Each class is the `data` of one type of CloudEvent."""

from collections.abc import Mapping
from typing import Any, ClassVar

from pydantic import Field

from statemachine.failure import Failure
from statemachine.health import HealthState
from statemachine.inputs.endpoints import EndpointConfig
from statemachine.inputs.replicas import Replicas
from statemachine.inputs.requests import Action
from statemachine.inputs.validation import FieldError
from statemachine.lifecycle import Stage, State, Status, Trigger
from statemachine.record import Record
from statemachine.resources import ResourceKind
from statemachine.results.gates import Verdict
from statemachine.results.progress import Progress
from statemachine.value import Value

TYPE_PREFIX = "modelyard."


class Event(Value):
    type: ClassVar[str]
    submission_id: str | None


class GlobalEvent(Event):
    """It belongs to no one submission."""

    submission_id: None = None


class SubmissionAccepted(Event):
    """A submission was stored, and its first stage will follow."""

    type = "modelyard.submission.accepted"
    submission_id: str
    request_id: str
    actor: str
    record: Record


class SubmissionRejected(GlobalEvent):
    """A submission that came over Kafka was turned down."""

    type = "modelyard.submission.rejected"
    request_id: str
    errors: tuple[FieldError, ...]


class ActionAccepted(Event):
    """Someone's action took effect."""

    type = "modelyard.action.accepted"
    submission_id: str
    request_id: str
    action: Action
    actor: str
    reason: str


class ActionRejected(GlobalEvent):
    """An action that came over Kafka was turned down."""

    type = "modelyard.action.rejected"
    request_id: str
    errors: tuple[FieldError, ...]


class StatusChanged(Event):
    """The status that users see changed. `from` is null at first."""

    type = "modelyard.status.changed"
    submission_id: str
    from_: Status | None = Field(alias="from")
    to: Status
    actor: str
    reason: str
    request_id: str
    """That of the action that caused the change, or else of the submission."""
    error: Failure | None


class StateChanged(Event):
    """The state machine made a transition."""

    type = "modelyard.state.changed"
    submission_id: str
    from_: State | None = Field(alias="from")
    to: State
    trigger: Trigger
    actor: str
    reason: str


class ServiceLost(Event):
    """A deployed model's service was found dead or missing."""

    type = "modelyard.service.lost"
    submission_id: str
    reason: str


class HealthChanged(Event):
    """A service's health, its reason or its count of restarts changed. Null means no service."""

    type = "modelyard.health.changed"
    submission_id: str
    from_: HealthState | None = Field(alias="from")
    to: HealthState | None
    reason: str | None
    restarts: int


class DependencyChanged(GlobalEvent):
    """Something that a stage depends on stopped answering or came back, or Kafka lost its data."""

    type = "modelyard.dependency.changed"
    dependency: str
    state: str
    """`up` or `down`."""
    reason: str


class StageEvent(Event):
    submission_id: str
    stage: Stage
    task: int
    """Numbers a submission's tasks. One task may take several attempts."""
    attempt: int
    """Numbers the runs of this stage for this submission."""


class StageRequested(StageEvent):
    """A task is waiting for a worker. `attempt` is the one that it will start with."""

    type = "modelyard.stage.requested"


class StageStarted(StageEvent):
    """A worker claimed the task."""

    type = "modelyard.stage.started"
    worker: str


class StageProgress(StageEvent, Progress):
    """How far the attempt has come."""

    type = "modelyard.stage.progress"


class StageLog(StageEvent):
    """A line of the attempt's log."""

    type = "modelyard.stage.log"
    message: str


class StageRetrying(StageEvent):
    """The attempt ended. Another follows after `delay_s`, or when `error.waiting_on` is back."""

    type = "modelyard.stage.retrying"
    duration_s: float
    delay_s: float
    error: Failure


class StageOutcome(StageEvent):
    duration_s: float


class StageSucceeded(StageOutcome):
    """The task is done."""

    type = "modelyard.stage.succeeded"
    result: dict[str, Any]


class StageFailed(StageOutcome):
    """The task gave up."""

    type = "modelyard.stage.failed"
    error: Failure


class StageCancelled(StageOutcome):
    """The task was stopped, because its result is no longer wanted."""

    type = "modelyard.stage.cancelled"


class DeadLetter(GlobalEvent):
    """A Kafka message was refused."""

    type = "modelyard.message.refused"
    topic: str
    partition: int
    offset: int
    request_id: str
    errors: tuple[FieldError, ...]
    size_bytes: int
    excerpt: str | None
    """The start of the message, with secrets removed."""


class BattlesRecorded(GlobalEvent):
    """Battle results were stored."""

    type = "modelyard.battles.recorded"
    request_id: str
    actor: str
    recorded: int
    duplicates: int
    conflicts: tuple[str, ...] = ()
    """Up to 100 ids among the duplicates that were stored before with another result."""


class FeedbackRecorded(GlobalEvent):
    """Someone gave a reply a thumb up or down."""

    type = "modelyard.feedback.recorded"
    model: str
    """The submission that gave the reply. Its own history would drown in these events."""
    endpoint: str | None
    rating: str
    actor: str


class ConversationsDeleted(GlobalEvent):
    """A user's stored text was deleted."""

    type = "modelyard.conversations.deleted"
    conversations: int
    comments: int
    actor: str
    sealed: str | None = Field(None, exclude_if=lambda text: text is None)
    """Whose it was, encrypted, so that Modelyard can delete it again after a restore."""


class ConversationsDropped(GlobalEvent):
    """Conversations that endpoints would have stored were lost while the database was away."""

    type = "modelyard.conversations.dropped"
    conversations: int


class PromotionChanged(Event):
    """A challenger's automatic promotion took a step, ended, or was rolled back."""

    type = "modelyard.promotion.changed"
    submission_id: str
    endpoint: str
    against: str
    state: str
    """`stepping`, `promoted`, `rolled_back` or `stopped`."""
    share: float
    """The part of the main route's traffic that it has."""
    reason: str


class TournamentChanged(GlobalEvent):
    """A tournament was asked for, began, has to wait, or ended."""

    type = "modelyard.tournament.changed"
    tournament_id: str
    status: str
    actor: str
    reason: str


class JudgeChanged(GlobalEvent):
    """A judge's training was asked for, began or ended, or the judge was `deleted`."""

    type = "modelyard.judge.changed"
    name: str
    status: str
    actor: str
    reason: str


class EvaluationChanged(GlobalEvent):
    """An evaluation was asked for, began, has to wait, or ended. No event has a case's text."""

    type = "modelyard.evaluation.changed"
    evaluation_id: str
    status: str
    actor: str
    reason: str


class JudgeTestChanged(GlobalEvent):
    """The test of a model as a judge was asked for, began, has to wait, or ended."""

    type = "modelyard.judge_test.changed"
    test_id: str
    status: str
    actor: str
    reason: str


class PinChanged(Event):
    """An operator exempted a model from retirement by battles, or ended the exemption."""

    type = "modelyard.pin.changed"
    submission_id: str
    pinned: bool
    actor: str


class ReplicasChanged(Event):
    """An operator set a model's least and most pods, or gave it the default again."""

    type = "modelyard.replicas.changed"
    submission_id: str
    replicas: Replicas | None
    actor: str


class SecretReplaced(Event):
    """A submission was given a new `hosted_key` or `hf_token`."""

    type = "modelyard.secret.replaced"
    submission_id: str
    field: str
    actor: str


class HostedRefused(Event):
    """A hosted model's server refused a chat for its key, its quota or its model's name."""

    type = "modelyard.hosted.refused"
    submission_id: str
    code: str
    reason: str


class GateEvent(Event):
    submission_id: str
    gate: str
    verdict: Verdict
    actor: str
    reason: str


class GateDecided(GateEvent):
    """A gate passed or refused a model."""

    type = "modelyard.gate.decided"


class GateHolding(GateEvent):
    """A gate holds a model: it is `checking`, or it is `held` for an operator."""

    type = "modelyard.gate.holding"


class GatesChanged(GlobalEvent):
    """A list of gates was replaced: a developer's, or the operators' if `owner` is null."""

    type = "modelyard.gates.changed"
    revision: int
    gates: tuple[str, ...]
    owner: str | None = None
    actor: str
    reason: str


class EndpointChanged(GlobalEvent):
    """An endpoint has a new revision. `config` is null if it was deleted."""

    type = "modelyard.endpoint.changed"
    name: str
    revision: int
    config: EndpointConfig | None
    owner: str | None = None
    actor: str
    reason: str


class FileApplied(Event):
    """`modelyard apply` changed a model, an endpoint, a gate or a webhook, as a file said."""

    type = "modelyard.file.applied"
    file: str
    kind: str
    name: str
    action: str
    """`create`, `update` or `delete`."""
    detail: str
    notes: tuple[str, ...]
    actor: str


class RetirementProposed(Event):
    """Auto deactivation is on a dry run, and would have retired this model."""

    type = "modelyard.retirement.proposed"
    submission_id: str
    reason: str


class DatasetChanged(GlobalEvent):
    """A dataset was `set`, `sampled`, `shared` or `deleted`. No event has a case's text."""

    type = "modelyard.dataset.changed"
    name: str
    change: str
    revision: int
    owner: str | None
    case_count: int
    endpoint: str | None
    """The one from which it was sampled."""
    shared_with: tuple[str, ...]
    shared_with_judge: bool
    actor: str


class WebhookEvent(GlobalEvent):
    name: str


class WebhookChanged(WebhookEvent):
    """A webhook was `created`, `changed`, `resumed` or `deleted`."""

    type = "modelyard.webhook.changed"
    owner: str | None
    change: str
    fields: tuple[str, ...]
    """The names of those that were set."""
    actor: str


class WebhookTested(WebhookEvent):
    """Someone had a test message sent to a webhook."""

    type = "modelyard.webhook.tested"
    actor: str


class WebhookFailing(WebhookEvent):
    """Three attempts in a row failed to deliver to a webhook. Its events wait."""

    type = "modelyard.webhook.failing"
    reason: str


class WebhookSkipped(WebhookEvent):
    """A receiver kept refusing one event while it took a later one, so delivery went on."""

    type = "modelyard.webhook.skipped"
    position: int
    """Of the event that it did not get."""
    reason: str


class WebhookRecovered(WebhookEvent):
    """A webhook that was failing delivers again."""

    type = "modelyard.webhook.recovered"


class KeyEvent(GlobalEvent):
    key_id: str
    name: str
    role: str
    actor: str


class KeyCreated(KeyEvent):
    """An API key was made."""

    type = "modelyard.key.created"


class KeyRevoked(KeyEvent):
    """An API key stopped working."""

    type = "modelyard.key.revoked"


class KeyChanged(KeyEvent):
    """An operator vouched for a key's votes, or stopped doing so."""

    type = "modelyard.key.changed"
    trusted: bool


class VotesVoided(KeyEvent):
    """An operator took a key's votes and feedback out of every rating."""

    type = "modelyard.votes.voided"
    votes: int
    feedback: int


class ResourceChanged(Event):
    """A submission took or let go of stored weights or a service, or finished making them."""

    type = "modelyard.resource.changed"
    submission_id: str
    kind: ResourceKind
    name: str
    change: str
    """`making`, `made`, `joined`, `left`, `deleting` or `deleted`."""
    holders: int
    """How many submissions hold it now."""


class OrphanDeleted(Event):
    """The orphan collector removed something that a stalled worker made too late."""

    type = "modelyard.orphan.deleted"
    submission_id: str
    resource: str


class LogReplayed(GlobalEvent):
    """Someone had the log published to Kafka again."""

    type = "modelyard.log.replayed"
    after: int
    actor: str


class DrainChanged(GlobalEvent):
    """An operator told a worker to take no more tasks, or to take them again."""

    type = "modelyard.drain.changed"
    worker: str
    draining: bool
    actor: str


class DatabaseRestored(GlobalEvent):
    """The database was found to be older than Kafka's log, and caught up as far as it could."""

    type = "modelyard.database.restored"
    restored_to: int
    """The last position that the database had."""
    resumed_after: int
    """The positions between these two are never used again."""
    revoked_keys: tuple[str, ...] = ()
    """The keys whose later revocations were applied again."""
    lost: tuple[str, ...] = ()
    """A sentence for each thing that could not be recovered."""


EVENT_TYPES: Mapping[str, type[Event]] = {
    event.type: event
    for event in globals().values()
    if isinstance(event, type) and issubclass(event, Event) and "type" in vars(event)
}
