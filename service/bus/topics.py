"""The topics, and which events go to each."""

from enum import StrEnum

from statemachine import events


class Topic(StrEnum):
    """The part of a topic's name after the prefix."""

    SUBMISSIONS = "submissions"
    ACTIONS = "actions"
    BATTLES = "battles"
    FEEDBACK = "feedback"
    STATUS = "status"
    EVENTS = "events"
    DEAD_LETTERS = "dead-letters"
    STAGES = "stages"
    OUTCOMES = "outcomes"


INBOUND = (Topic.SUBMISSIONS, Topic.ACTIONS, Topic.BATTLES, Topic.FEEDBACK)
INBOX_GROUP, MANAGER_GROUP = "inbox", "manager"
"""The managers' consumer groups: of the inbound topics, and of the outcomes."""

_ALSO_TO = {
    events.StatusChanged.type: Topic.STATUS,
    events.DeadLetter.type: Topic.DEAD_LETTERS,
    events.StageRequested.type: Topic.STAGES,
    events.StageRetrying.type: Topic.STAGES,
    events.StageSucceeded.type: Topic.OUTCOMES,
    events.StageFailed.type: Topic.OUTCOMES,
    events.StageCancelled.type: Topic.OUTCOMES,
}


def topics_for(event_type: str) -> list[Topic]:
    return [_ALSO_TO[event_type], Topic.EVENTS] if event_type in _ALSO_TO else [Topic.EVENTS]
