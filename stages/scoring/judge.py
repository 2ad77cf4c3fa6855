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


class Judge(Protocol):
    async def mark(
        self, cases: Sequence[Case], progress: Callable[[Progress], None]
    ) -> Sequence[TopicMarks]:
        """The marks for each case. Raises StageError."""
