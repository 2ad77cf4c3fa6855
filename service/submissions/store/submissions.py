"""Reads submissions."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import asyncpg

from service.errors import NotFound
from service.security.access import Key
from service.store.database import Store
from service.store.paging import Scan, Sizes, Slice, turn_page
from service.store.queries import Queries
from service.submissions.names import developer_meant, is_id
from statemachine.failure import Fault
from statemachine.inputs.replicas import Replicas
from statemachine.inputs.search import name_meant, search_words
from statemachine.lifecycle import DEPLOY, SERVING_STATES, STATE_OF, Status
from statemachine.release import RELEASE
from statemachine.results.quantize import Artifact
from statemachine.submission import Submission

_sql = Queries(__file__)

_PAGES_TRIED = 20
"""A search reads this many pages in order, which is enough for common text, before the index."""


@dataclass(frozen=True)
class SubmissionFilter:
    statuses: Sequence[Status] = ()
    developer_uid: str | None = None
    text: str | None = None
    """To find in the id, the repo or the name."""
    fault: Fault | None = None
    """Only those that are `failed`, by this fault."""
    among: Collection[str] | None = None
    """Only these, none of which is torn down."""
    tags: Sequence[str] = ()
    """Only those that have all of these."""
    sweep_id: str | None = None
    parent_id: str | None = None
    name: str | None = None
    words: Sequence[str] = ()
    """All of these are to be found. `browse` makes them from the text."""

    def labels(self) -> list[str]:
        """As `submission_labels` has them, with the likely rarest first."""
        named = [("sweep", self.sweep_id), ("parent", self.parent_id), ("name", self.name)]
        named += [("tag", tag) for tag in self.tags]
        return [f"{kind} {name}" for kind, name in named if name]

    def lanes(self) -> dict[str, Sequence[str]]:
        if self.developer_uid is not None:
            return {"developer_uid": [self.developer_uid], "status": self.statuses or list(Status)}
        return {"status": self.statuses} if self.statuses else {}


@dataclass(frozen=True)
class RunningService:
    submission_id: str
    name: str
    url: str | None
    """None for a hosted model, whose `name` is its id."""
    generation: int
    health_state: str | None
    health_reason: str | None
    runtime_restarts: int
    blend_generation: int | None = None
    """If it serves one member of a blend, the generation of that blend's services together."""
    member_id: str | None = None
    down_members: Sequence[str] = ()
    """As the blend's health has them."""
    replicas: Replicas | None = None

    @property
    def own_generation(self) -> int:
        """As the submission's record has it."""
        return self.blend_generation or self.generation


class SubmissionStore(Store):
    async def get(self, submission_id: str) -> Submission:
        found = _parse(await _sql.by_id(self._database, id=submission_id))
        if not found:
            raise NotFound.submission(submission_id)
        return found[0]

    async def get_all(self, ids: Collection[str]) -> dict[str, Submission]:
        """Of these, the ones that exist."""
        found = _parse(await _sql.by_ids(self._database, ids=list(ids))) if ids else []
        return {submission.submission_id: submission for submission in found}

    async def developer_meant(self, typed: str) -> str:
        known = [name for [name] in await _sql.developers(self._database, own=typed)]
        return name_meant(typed, known)

    async def resolve(self, caller: Key, text: str, owner: str | None = None) -> str:
        """The id that a model's name stands for. Any other text is returned as it is.

        If `owner` has a model of that name, it is meant before the caller's.
        """
        if is_id(text):
            return text
        newest = {row[0]: str(row[1]) for row in await _sql.newest(self._database, name=text)}
        developer = owner if owner in newest else developer_meant(caller, text, newest)
        return newest[developer] if developer else text

    async def named(self, caller: Key, text: str) -> Submission:
        """By its id or by its name."""
        return await self.get(await self.resolve(caller, text))

    async def sealed_secret(self, submission_id: str) -> bytes | None:
        sealed: bytes | None = await _sql.sealed_secret.value(self._database, id=submission_id)
        return sealed

    async def browse(
        self,
        where: SubmissionFilter,
        *,
        before: int | None = None,
        after: int | None = None,
        limit: int,
    ) -> Slice[Submission]:
        if where.text:
            where = replace(where, words=await self._words_for(where.text))
        sizes = Sizes(self._database, "submissions", "number", "record")
        return await turn_page(partial(self._find, where), self._load, before, after, limit, sizes)

    async def _words_for(self, text: str) -> list[str]:
        whole = [text]
        if (words := search_words(text)) == whole:
            return whole
        return whole if (await self.browse(SubmissionFilter(words=whole), limit=1)).items else words

    async def by_resource_name(self, names: Collection[str]) -> dict[str, Submission]:
        found = _parse(await _sql.by_resource_names(self._database, names=list(names)))
        return {submission.resource_name: submission for submission in found}

    async def past_retention(self) -> list[str]:
        return [row["id"] for row in await _sql.past_retention(self._database)]

    async def running_services(self) -> list[RunningService]:
        rows = await _sql.running_services(self._database, states=SERVING_STATES, release=RELEASE)
        return [
            replace(RunningService(*row[:-1]), replicas=row[-1] and Replicas(**row[-1]))
            for row in rows
        ]

    async def outdated(self) -> dict[str, bool]:
        """Those that wait for a manifest of this release, and whether an endpoint names each."""
        states = [STATE_OF[DEPLOY], *SERVING_STATES]
        rows = await _sql.outdated(self._database, states=states, release=RELEASE)
        return {row["id"]: row["is_routed"] for row in rows}

    async def manifests_ahead_of(self, submission_id: str) -> list[dict[str, Any]]:
        """The local services that get their memory before this submission's does."""
        rows = await _sql.manifests_ahead(self._database, id=submission_id, states=SERVING_STATES)
        return [manifest for [manifest] in rows]

    async def live_artifacts(self, commit: str) -> list[Artifact]:
        holders = _parse(await _sql.holding_commit(self._database, commit=commit))
        stored = [found for s in holders if s.artifacts for found in s.artifacts.stored]
        return [found for found in stored if found.commit == commit]

    async def _find(
        self, where: SubmissionFilter, after: int, through: int, limit: int, *, newest: bool
    ) -> list[int]:
        if where.labels():
            scan = Scan("submission_labels", "number", after, through, newest=newest)
            rows = await scan.fetch(self._database, scan.lanes({}, limit, *_tests(scan, where)))
            return [number for [number] in rows]
        if where.fault or where.among is not None:
            rows = await _sql.narrowed(
                self._database,
                statuses=list(where.statuses or Status),
                ids=None if where.among is None else list(where.among),
                fault=where.fault,
                developer_uid=where.developer_uid,
                words=where.words,
                after=after,
                through=through,
                sign=-1 if newest else 1,
                limit=limit,
            )
            return [number for [number] in rows]
        scan = Scan("submissions", "number", after, through, newest=newest)
        if not where.words:
            rows = await scan.fetch(self._database, scan.lanes(where.lanes(), limit))
            return [number for [number] in rows]
        tried = limit * _PAGES_TRIED
        [[count, found]] = await scan.fetch(
            self._database,
            f"""SELECT count(*), array_agg(number ORDER BY number {scan.direction}) FILTER (
                    WHERE (SELECT {_has_words(scan, where)} FROM submission_names
                        WHERE number = tried.number))
                FROM ({scan.lanes(where.lanes(), tried)}) tried""",
        )
        if count < tried or len(found or ()) >= limit:
            return list(found or ())[:limit]
        rows = await _sql.search(
            self._database,
            words=where.words,
            after=after,
            through=through,
            sign=-1 if newest else 1,
            statuses=list(where.statuses or Status),
            developer_uid=where.developer_uid,
            limit=limit,
        )
        return [number for [number] in rows]

    async def _load(self, numbers: Sequence[int]) -> list[Submission]:
        return _parse(await _sql.by_numbers(self._database, numbers=numbers))


def _tests(scan: Scan, where: SubmissionFilter) -> list[str]:
    """The conditions of a scan that follows the first label, and looks the rest up row by row."""
    first, *others = (f"label = lower({scan.bind(label)})" for label in where.labels())
    lookups = [("submission_labels", test) for test in others]
    if where.statuses:
        lookups.append(("submissions", f"status = ANY ({scan.bind(list(where.statuses))})"))
    if where.developer_uid is not None:
        lookups.append(("submissions", f"developer_uid = {scan.bind(where.developer_uid)}"))
    if where.among is not None:
        lookups.append(("submissions", f"id = ANY ({scan.bind(list(where.among))})"))
    if where.fault:
        by_fault = f"record #>> '{{error,fault}}' = {scan.bind(where.fault)}"
        lookups.append(("submissions", f"status = 'failed' AND {by_fault}"))
    if where.words:
        lookups.append(("submission_names", _has_words(scan, where)))
    same = "own.number = submission_labels.number"
    return [first, *(f"(SELECT true FROM {t} own WHERE {same} AND {test})" for t, test in lookups)]


def _has_words(scan: Scan, where: SubmissionFilter) -> str:
    words = f"unnest({scan.bind(where.words)}::text[]) word"
    return f"0 < ALL (SELECT strpos(names, lower(word)) FROM {words})"


def _parse(rows: Sequence[asyncpg.Record]) -> list[Submission]:
    return [Submission.model_validate_json(record) for [record] in rows]
