"""The default judge: an entailment classifier, in a child process."""

from collections.abc import Callable, Sequence
from pathlib import Path

from stages.processes.child_job import run_child
from stages.scoring.judge import Case, TopicMarks
from stages.settings import StageSettings
from stages.settings.scoring import DEFAULT_JUDGE
from statemachine.results.progress import Progress
from statemachine.value import Value


class JudgeJob(Value):
    model: str
    endpoint: str | None
    threads: int
    cache: Path | None = None
    """A folder in which to keep its scores of the topics' examples."""
    cases: tuple[Case, ...]


class JudgeResult(Value):
    marked_topics: tuple[TopicMarks, ...]


class LocalJudge:
    def __init__(self, settings: StageSettings) -> None:
        self._settings = settings

    async def mark(
        self, cases: Sequence[Case], progress: Callable[[Progress], None]
    ) -> Sequence[TopicMarks]:
        settings = self._settings
        job = JudgeJob(
            model=settings.judge_model or DEFAULT_JUDGE,
            endpoint=settings.hub_endpoint,
            threads=settings.judge_threads,
            cache=settings.home / "judge",
            cases=tuple(cases),
        )
        # The GPU's memory belongs to the predictors.
        environment = settings.child_environment() | {"CUDA_VISIBLE_DEVICES": ""}
        # Xet downloads go through a client of their own, whose waits can't be bounded from here.
        environment["HF_HUB_DISABLE_XET"] = "1"
        result = await run_child(
            "stages.scoring", job, JudgeResult, environment=environment, progress=progress
        )
        return result.marked_topics
