"""Evaluations, their replies and their running totals."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, Literal

import asyncpg

from service.errors import NotFound
from service.evaluations.cases import NumberedCase
from service.evaluations.evaluation import (
    CaseReply,
    CaseResult,
    CheckedReply,
    Comparison,
    Evaluation,
    ModelResult,
)
from service.evaluations.store.datasets import DatasetStore
from service.store.database import Store
from service.store.json_text import model_json
from service.store.queries import Queries

_sql = Queries(__file__)

_LATEST = datetime.max.replace(tzinfo=UTC)

Selection = Literal["all", "failed", "differing", "lost", "unjudged"]


def _by_place(models: int, rows: Iterable[Sequence[Any]]) -> list[Counter[str]]:
    counts = [Counter[str]() for _ in range(models)]
    for place, name, count in rows:
        counts[place][name] = count
    return counts


def _evaluation(row: asyncpg.Record) -> Evaluation:
    models = row["args"]["models"]
    so_far = {"models": list(map(ModelResult.of, models, _by_place(len(models), row["counts"])))}
    return Evaluation.model_validate(dict(row) | row["args"] | (row["result"] or so_far))


def _nonzero(counts: Mapping[str, int]) -> str:
    return json.dumps({name: int(count) for name, count in counts.items() if count})


class EvaluationStore(Store):
    async def find(self, name: str) -> Evaluation | None:
        rows = await _sql.find(self._database, id=name)
        return _evaluation(rows[0]) if rows else None

    async def get(self, name: str) -> Evaluation:
        if not (found := await self.find(name)):
            raise NotFound.listed("evaluation", name, "modelyard evaluations list")
        return found

    async def newest(
        self, dataset: str | None, model: str | None, before: datetime | None, limit: int
    ) -> list[Evaluation]:
        rows = await _sql.newest(
            self._database, dataset=dataset, model=model, before=before or _LATEST, limit=limit
        )
        return list(map(_evaluation, rows))

    async def comparisons(self, a: str, b: str) -> list[tuple[Evaluation, Comparison]]:
        """For each dataset, the newest of these two models."""
        return [
            (found, comparison)
            for found in map(_evaluation, await _sql.with_both(self._database, models=[a, b]))
            for comparison in found.comparisons
            if {comparison.model_a, comparison.model_b} == {a, b}
        ]

    async def count_unfinished(self, developer: str) -> int:
        return int(await _sql.count_unfinished.value(self._database, developer=developer))

    async def counts(self, name: str, models: int) -> list[Counter[str]]:
        return _by_place(models, map(tuple, await _sql.counts(self._database, id=name)))

    async def unanswered(
        self, name: str, place: int, revision_id: int, after: int, limit: int
    ) -> list[NumberedCase]:
        while rows := await _sql.unanswered(
            self._database, id=name, place=place, revision_id=revision_id, after=after, limit=limit
        ):
            if cases := await self._cases(revision_id, rows):  # Or they were deleted just now.
                return cases
        return []

    async def add_reply(
        self,
        name: str,
        revision_id: int,
        number: int,
        place: int,
        reply: CaseReply,
        counts: Mapping[str, int],
    ) -> None:
        await _sql.add_reply(
            self._database,
            id=name,
            revision_id=revision_id,
            number=number,
            place=place,
            passed=reply.passed,
            latency_s=reply.latency_s,
            body=_body(reply),
            counts=_nonzero(counts),
        )

    async def add_mark(
        self, name: str, number: int, place: int, reply: CaseReply, counts: Mapping[str, int]
    ) -> None:
        await _sql.add_mark(
            self._database,
            id=name,
            number=number,
            place=place,
            passed=reply.passed,
            body=_body(reply),
            counts=_nonzero(counts),
        )

    async def results(
        self,
        name: str,
        revision_id: int,
        models: Mapping[int, str],
        show: Selection,
        after: int,
        limit: int,
    ) -> list[CaseResult]:
        """With the replies of these models, which are given by their places."""
        places, cases = list(models), list[NumberedCase]()
        while not cases:
            numbers = await _sql.numbers(
                self._database, id=name, places=places, show=show, after=after, limit=limit
            )
            if not numbers:
                return []
            cases = await self._cases(revision_id, numbers)
        results = {case.number: CaseResult(case=case) for case in cases}
        rows = await _sql.replies(self._database, id=name, numbers=list(results), places=places)
        for number, place, passed, latency_s, body in rows:
            reply = CaseReply(
                submission_id=models[place],
                passed=passed,
                latency_s=latency_s and round(latency_s, 3),
                **json.loads(body),
            )
            results[number].replies.append(reply)
        return list(results.values())

    async def latencies(self, name: str) -> dict[int, list[float]]:
        """By place, the median and the 95th percentile."""
        return {row[0]: row[1] for row in await _sql.latencies(self._database, id=name)}

    async def patterns(self, name: str) -> dict[int, int]:
        """How many cases each set of models passed. A set has a bit for each model's place."""
        return {row[0]: row[1] for row in await _sql.patterns(self._database, id=name)}

    async def _cases(self, revision_id: int, rows: Sequence[asyncpg.Record]) -> list[NumberedCase]:
        numbers = [row["number"] for row in rows]
        return await DatasetStore(self._database).cases_numbered(revision_id, numbers)


def _body(reply: CaseReply) -> str:
    return model_json(CheckedReply(**vars(reply)))
