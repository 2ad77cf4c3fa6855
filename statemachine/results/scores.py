"""What the scorers measured."""

from statemachine.inputs.chat import Conversation
from statemachine.value import Stored, Value

SAFETY_TOPIC = "safety"
FAMILY_TOPIC = "family_friendly"
SERVICE_UNREACHABLE = "service_unreachable"
"""The code of a scorer that found no service. It runs again when the service is restarted."""


class Validation(Stored):
    """Whether a judge has been shown to agree with people on a topic."""

    validated: bool = False
    """Whether it did so more often than chance, and than the replies' length."""
    agreement: float | None = None
    """The share of pairs in which it chose the better reply. Null if that was never measured."""
    validation: str = "Its agreement with people has not been measured."
    """How that was measured, and what the baselines got."""


class TopicScore(Validation):
    score: float | None
    """The mean over the conversations: 0 to 10 for `model_eval`, 0 to 1 for `safety`."""
    standard_error: float | None
    conversations: int
    judge: str
    judge_auc: float | None = None
    """How well the local judge tells the topic's good example replies from its bad ones."""
    note: str | None = None
    """Why the score is null."""


class Scores(Stored):
    topics: dict[str, TopicScore]
    attempt: int
    """The run that gave them, under which its transcripts are kept."""

    def of(self, topic: str) -> float | None:
        return self.topics[topic].score if topic in self.topics else None


class Transcript(Value):
    topic: str
    conversation: Conversation
    reply: str
    score: float | None
    comment: str | None = None
    """The judge's reason, if it gives one."""
