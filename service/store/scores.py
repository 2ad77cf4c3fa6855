"""The transcripts behind the scores. They are kept apart from the record, which is read often."""

from collections.abc import Sequence

from service.store.database import Database
from service.store.tasks import Task
from statemachine.results.scores import Transcript
from statemachine.submission import Submission


class TranscriptStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def keep(self, task: Task, transcripts: Sequence[Transcript]) -> None:
        """Drops earlier runs, except the one whose scores stand until this one's are accepted."""
        scoring = task.submission.scoring.get(task.stage)
        await self._database.fetch(
            """WITH dropped AS (
                   DELETE FROM transcripts
                   WHERE submission_id = $1 AND stage = $2 AND attempt < $3 AND attempt <> $4
               )
               INSERT INTO transcripts VALUES ($1, $2, $3, $5) ON CONFLICT DO NOTHING""",
            *(task.submission.submission_id, task.stage, task.attempt),
            scoring.scores.attempt if scoring and scoring.scores else 0,
            [transcript.model_dump(mode="json") for transcript in transcripts],
        )

    async def page(
        self, submission: Submission, topic: str | None, skip: int, limit: int
    ) -> list[Transcript]:
        """Of the runs that gave the submission's present scores."""
        runs = {
            stage: own.scores.attempt for stage, own in submission.scoring.items() if own.scores
        }
        rows = await self._database.fetch(
            """SELECT item FROM transcripts
               JOIN unnest($2::text[], $3::integer[]) runs (stage, attempt) USING (stage, attempt),
               jsonb_array_elements(items) WITH ORDINALITY AS kept (item, n)
               WHERE submission_id = $1 AND ($4::text IS NULL OR item ->> 'topic' = $4)
               ORDER BY stage, n OFFSET $5 LIMIT $6""",
            *(submission.submission_id, list(runs), list(runs.values()), topic, skip, limit),
        )
        return [Transcript.model_validate(row["item"]) for row in rows]
