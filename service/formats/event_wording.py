"""Events in words."""

import math
from collections.abc import Callable

from service.formats.envelope import CloudEvent
from service.formats.wording import (
    counted,
    describe_error,
    describe_model,
    describe_progress,
    describe_replicas,
    describe_routes,
)
from statemachine import events

Duration = Callable[[float], str] | None
"""Puts seconds in words, in place of the plain number."""

_RESOURCES = {
    "model": "the weights",
    "reward": "the reward weights",
    "draft": "the draft weights",
    "service": "the service",
}
_RESOURCE_CHANGES = {
    "making": "is preparing {it}",
    "made": "prepared {it}",
    "joined": "joined {others} of {it}",
    "left": "let go of {it}, leaving {holders}",
    "deleting": "is deleting {it}, which no other submission holds",
    "deleted": "deleted {it}",
}


def describe_event(envelope: CloudEvent, duration: Duration = None) -> str:
    match e := envelope.payload:
        case events.StageEvent():
            attempt = f" (run {e.attempt})" if e.attempt > 1 else ""
            return f"{e.stage}{attempt}: {stage_news(e, duration)}"
        case events.SubmissionAccepted(record=record):
            parent = f", made from {record.parent_id}" if record.parent_id else ""
            sweep = f" in {record.sweep_id}" if record.sweep_id else ""
            return f"{describe_model(record)}, from {e.actor}{parent}{sweep}"
        case events.SubmissionRejected() | events.ActionRejected() | events.DeadLetter():
            return f"request {e.request_id} was refused: {'; '.join(map(str, e.errors))}"
        case events.ActionAccepted():
            return f"{e.action}, by {e.actor}: {e.reason}"
        case events.StatusChanged() | events.StateChanged():
            return f"{e.from_ or 'new'} -> {e.to}, by {e.actor}: {e.reason}"
        case events.HealthChanged():
            change = f"health {e.from_ or 'none'} -> {e.to or 'none'}"
            return f"{change}: {e.reason}" if e.reason else change
        case events.ServiceLost():
            return f"the service is down: {e.reason}"
        case events.ResourceChanged():
            return _RESOURCE_CHANGES.get(e.change, "{change}: {it}").format(
                change=e.change,
                it=f"{_RESOURCES.get(e.kind, e.kind)} {e.name}",
                others=counted(e.holders - 1, "other holder"),
                holders=counted(e.holders, "holder"),
            )
        case events.OrphanDeleted():
            return f"deleted the leftover {e.resource}"
        case events.ReplicasChanged():
            return f"replicas: {describe_replicas(e.replicas) or 'default'}, by {e.actor}"
        case events.GateDecided():
            return f"{e.gate}: {e.verdict}, by {e.actor}: {e.reason}"
        case events.GateHolding():
            return f"{e.gate}: {e.verdict}. {e.reason}"
        case events.GatesChanged():
            whose = f" for {e.owner}" if e.owner else ""
            return f"{', '.join(e.gates) or 'no gates'}{whose}, by {e.actor}: {e.reason}"
        case events.EndpointChanged():
            routes = describe_routes(e.config) if e.config else "no routes"
            routes += f", owned by {e.owner}" if e.owner else ""
            return f"{e.name}, revision {e.revision}: {routes}, by {e.actor}: {e.reason}"
        case events.FileApplied():
            return f"{e.file}: {e.action} {e.kind} {e.name}, by {e.actor}: {e.detail}"
        case events.PromotionChanged():
            return f"{e.endpoint}: {e.state} against {e.against}, with {e.share:.0%}: {e.reason}"
        case events.BattlesRecorded():
            return f"results from {e.actor}: {e.recorded} new, {e.duplicates} repeated"
        case events.FeedbackRecorded():
            return f"a thumb {e.rating} for {e.model}, from {e.actor}"
        case events.ConversationsDeleted():
            return f"{e.conversations} conversations and {e.comments} comments, by {e.actor}"
        case events.ConversationsDropped():
            return f"{e.conversations} conversations were not stored during an outage"
        case events.TournamentChanged():
            return f"{e.tournament_id} is {e.status}: {e.reason}"
        case events.JudgeChanged(status="deleted"):
            return f"the judge {e.name} was deleted by {e.actor}"
        case events.JudgeChanged():
            return f"the training of {e.name} is {e.status}: {e.reason}"
        case events.JudgeTestChanged():
            return f"{e.test_id} is {e.status}: {e.reason}"
        case events.EvaluationChanged():
            return f"{e.evaluation_id} is {e.status}: {e.reason}"
        case events.RetirementProposed():
            return f"would be retired, but for the dry run: {e.reason}"
        case events.PinChanged():
            return f"{'pinned' if e.pinned else 'unpinned'}, by {e.actor}"
        case events.SecretReplaced():
            return f"{e.field} replaced, by {e.actor}"
        case events.HostedRefused():
            return e.reason
        case events.DatasetChanged(change="shared"):
            whom = ", ".join([*e.shared_with, *["the judge's server"] * e.shared_with_judge])
            return f"{e.name} is shared with {whom or 'nobody'}, by {e.actor}"
        case events.DatasetChanged():
            cases = counted(e.case_count, "case")
            return f"{e.name} was {e.change} by {e.actor} (revision {e.revision}, {cases})"
        case events.WebhookChanged():
            fields = f" ({', '.join(e.fields)})" if e.fields else ""
            return f"{e.name} was {e.change} by {e.actor}{fields}"
        case events.WebhookTested():
            return f"{e.name} was tested by {e.actor}"
        case events.WebhookFailing():
            return f"{e.name} is not delivering: {e.reason}"
        case events.WebhookSkipped():
            return f"{e.name} went on without event {e.position}: {e.reason}"
        case events.WebhookRecovered():
            return f"{e.name} delivers again"
        case events.KeyCreated():
            return f"{e.role} key {e.key_id} made for {e.name}, by {e.actor}"
        case events.KeyRevoked():
            return f"{e.role} key {e.key_id} of {e.name} revoked, by {e.actor}"
        case events.KeyChanged():
            return f"{e.key_id} of {e.name} is {'' if e.trusted else 'not '}trusted, by {e.actor}"
        case events.VotesVoided():
            return f"{e.votes} votes and {e.feedback} thumbs of {e.name} ({e.key_id}), by {e.actor}"
        case events.DrainChanged():
            news = "is draining" if e.draining else "takes tasks again"
            return f"{e.worker} {news}, by {e.actor}"
        case events.DependencyChanged():
            return f"{e.dependency} is {e.state}: {e.reason}"
        case events.DatabaseRestored():
            return f"restored to position {e.restored_to}; goes on after {e.resumed_after}"
        case events.LogReplayed():
            return f"published again from past position {e.after}, by {e.actor}"
    return " ".join(f"{k}={value}" for k, value in envelope.data.items() if k != "submission_id")


def stage_news(event: events.StageEvent, duration: Duration = None) -> str:
    match event:
        case events.StageRequested():
            return "waiting for a worker"
        case events.StageLog():
            return event.message
        case events.StageProgress():
            return describe_progress(event)
        case events.StageRetrying(error=error) if error.waiting_on:
            return f"waiting on {error.waiting_on}. {error.message}"
        case events.StageRetrying():
            delay = duration(event.delay_s) if duration else f"{math.ceil(event.delay_s)} s"
            return f"will try again in {delay}. {describe_error(event.error)}"
        case events.StageFailed():
            return f"failed. {describe_error(event.error)}"
        case events.StageSucceeded(duration_s=seconds):
            return f"succeeded in {duration(seconds) if duration else f'{seconds:.2f} s'}"
    return event.type.rpartition(".")[2]
