"""The default judge: an entailment classifier, in a child process."""

from collections.abc import Callable, Sequence
from pathlib import Path

from stages.errors import Hopeless
from stages.processes.child_job import run_child
from stages.scoring.judge import Case, Choices, Duel, TopicMarks
from stages.scoring.topics import Sign, Topic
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
    signs: tuple[Sign, ...]
    """By which to decide the duels."""
    duels: tuple[Duel, ...]


class JudgeResult(Value):
    marked_topics: tuple[TopicMarks, ...]
    choices: Choices


class LocalJudge:
    def __init__(self, settings: StageSettings) -> None:
        self._settings = settings

    async def mark(
        self, cases: Sequence[Case], progress: Callable[[Progress], None]
    ) -> Sequence[TopicMarks]:
        return (await self._run(cases, (), (), progress)).marked_topics

    async def compare(
        self, topic: Topic, duels: Sequence[Duel], progress: Callable[[Progress], None]
    ) -> Choices:
        """It reads each reply by itself, so their order can't matter."""
        if not topic.signs:
            message = (
                "The local judge needs signs. Add some to the topic, or use an endpoint judge."
            )
            raise Hopeless.platform("topic_invalid", message)
        return (await self._run((), topic.signs, duels, progress)).choices

    async def _run(
        self,
        cases: Sequence[Case],
        signs: Sequence[Sign],
        duels: Sequence[Duel],
        progress: Callable[[Progress], None],
    ) -> JudgeResult:
        settings = self._settings
        job = JudgeJob(
            model=settings.judge_model or DEFAULT_JUDGE,
            endpoint=settings.hub_endpoint,
            threads=settings.judge_threads,
            cache=settings.home / "judge",
            cases=tuple(cases),
            signs=tuple(signs),
            duels=tuple(duels),
        )
        # The GPU's memory belongs to the predictors.
        environment = settings.child_environment() | {"CUDA_VISIBLE_DEVICES": ""}
        # Xet downloads go through a client of their own, whose waits can't be bounded from here.
        environment["HF_HUB_DISABLE_XET"] = "1"
        return await run_child(
            "stages.scoring", job, JudgeResult, environment=environment, progress=progress
        )
