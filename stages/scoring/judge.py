"""What a judge is given, and what it answers."""

from collections.abc import Callable, Sequence
from typing import Protocol

from stages.scoring.topics import Topic
from statemachine.results.progress import Progress
from statemachine.value import Value


class Case(Value):
    """A model's replies on one topic, one for each conversation."""

    topic: Topic
    replies: tuple[str, ...]


class Mark(Value):
    value: float | None
    """From 0 to 1."""
    comment: str | None = None


class TopicMarks(Value):
    judge: str
    marks: tuple[Mark, ...]
    """One for each reply."""
    auc: float | None = None
    withheld: str | None = None
    """Why this judge's marks on this topic would mean nothing."""


class Duel(Value):
    """Two models' replies to one conversation."""

    messages: list[dict[str, str]]
    bot: str
    replies: tuple[str, str]


class Choices(Value):
    judge: str
    points: tuple[float | None, ...]
    """What the first reply of each duel won: 1, 0.5 or 0. Null where the judge did not say."""


class Judge(Protocol):
    async def mark(
        self, cases: Sequence[Case], progress: Callable[[Progress], None]
    ) -> Sequence[TopicMarks]:
        """The marks for each case. Raises StageError."""

    async def compare(
        self, topic: Topic, duels: Sequence[Duel], progress: Callable[[Progress], None]
    ) -> Choices:
        """By the topic's standard, whatever the order of the two replies. Raises StageError."""
