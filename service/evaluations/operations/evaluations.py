"""Start, read, cancel and resume evaluations."""

from dataclasses import dataclass

from service.errors import Conflict, NotFound, QuotaExceeded
from service.evaluations.evaluation import CaseResult, Evaluation, EvaluationArgs
from service.evaluations.evaluation_requests import EvaluationQuery, EvaluationRequest, ResultsQuery
from service.evaluations.planner import Planner, require_own_key
from service.evaluations.store.datasets import DatasetStore
from service.evaluations.store.evaluations import EvaluationStore
from service.formats.lists import time_cursor
from service.formats.page import Page
from service.gateway.meter import Meter
from service.gateway.payer import Payer
from service.gateway.predictors import require_deployed
from service.jobs.store import JobStore
from service.manager.origins import Origin
from service.security.access import Key, Role
from service.security.role_checks import requires
from service.submissions.rulings import may_try
from service.submissions.store.submissions import SubmissionStore
from statemachine.resources import key_of
from statemachine.submission import Submission

MAX_UNFINISHED = 10
"""For each developer."""


@dataclass(frozen=True)
class EvaluationOperations:
    _store: EvaluationStore
    _jobs: JobStore[EvaluationArgs]
    _datasets: DatasetStore
    _submissions: SubmissionStore
    _planner: Planner
    _meter: Meter

    @requires(Role.DEVELOPER)
    async def start(self, caller: Key, request: EvaluationRequest, origin: Origin) -> Evaluation:
        digest = key_of(origin.key.scope, origin.key.request_id, request.model_dump_json())
        if repeated := await self._store.find(name := f"evaluation-{digest[:12]}"):
            return repeated
        dataset = await self._datasets.get(request.dataset, request.revision)
        models = [await self._submissions.named(caller, each) for each in request.models]
        baseline = await self._baseline(caller, request.no_worse_than)
        if baseline and all(each.submission_id == baseline.submission_id for each in models):
            raise Conflict(f"{baseline.submission_id} is the baseline itself. Name another model.")
        args = await self._planner.plan(request, dataset, models, baseline, caller.own_name)
        for model in models:
            if not may_try(caller, model.state, model.verdicts):
                require_deployed(model)
        await self._require_room(caller)
        await self._meter.admit(caller)
        args = args.model_copy(update={"payer": Payer.of(caller)})
        reason = f"{', '.join(args.models)} on {dataset.name}"
        await self._jobs.enqueue(name, args, caller.name, reason, origin.actor)
        return await self._store.get(name)

    @requires(Role.VIEWER)
    async def read(self, caller: Key, name: str) -> Evaluation:
        return await self._store.get(name)

    @requires(Role.VIEWER)
    async def page(self, caller: Key, query: EvaluationQuery) -> Page[Evaluation]:
        model = query.submission_id and await self._submissions.resolve(caller, query.submission_id)
        found = await self._store.newest(query.dataset, model, query.cursor, query.limit + 1)
        cursor = time_cursor(found[query.limit - 1].created_at) if found[query.limit :] else None
        return Page(items=found[: query.limit], next=cursor)

    @requires(Role.VIEWER)
    async def results(self, caller: Key, name: str, query: ResultsQuery) -> Page[CaseResult]:
        found = await self._store.get(name)
        if not (dataset := await self._datasets.find_by_id(found.revision_id)):
            raise NotFound(f"The dataset {found.dataset} was deleted, with the replies to it.")
        dataset.require_reader(caller)
        ids, shown = [each.submission_id for each in found.models], {}
        for given in query.models or ids:
            if (model := await self._submissions.resolve(caller, given)) not in ids:
                raise NotFound(f"{model} is not in {name}, which has {', '.join(ids)}.")
            shown[ids.index(model)] = model
        items = await self._store.results(
            name, found.revision_id, shown, query.show, query.cursor, query.limit + 1
        )
        cursor = str(items[query.limit - 1].case.number) if items[query.limit :] else None
        return Page(items=items[: query.limit], next=cursor)

    @requires(Role.DEVELOPER)
    async def cancel(self, caller: Key, name: str) -> Evaluation:
        caller.require_owner((found := await self._store.get(name)).developer)
        if found.status in ("done", "failed"):
            raise Conflict(f"{name} is {found.status}, so there is nothing to cancel.")
        await self._jobs.cancel(name, caller.actor)
        return await self._store.get(name)

    @requires(Role.DEVELOPER)
    async def resume(self, caller: Key, name: str) -> Evaluation:
        """One that failed or was cancelled goes on from the replies that it has."""
        caller.require_owner((found := await self._store.get(name)).developer)
        if found.status == "done":
            raise Conflict(f"{name} is done, so there is nothing to resume.")
        if found.status in ("failed", "cancelled"):
            await self._require_room(caller)
            await self._jobs.resume(name, caller.actor)
        return await self._store.get(name)

    async def _baseline(self, caller: Key, name: str | None) -> Submission | None:
        if not name:
            return None
        if not (model := await self._planner.main_route(name, caller.own_name)):
            require_own_key(model := await self._submissions.named(caller, name), caller.own_name)
        return model

    async def _require_room(self, caller: Key) -> None:
        developer = caller.own_name
        if developer and await self._store.count_unfinished(developer) >= MAX_UNFINISHED:
            raise QuotaExceeded(
                f"A developer may have {MAX_UNFINISHED} evaluations under way. Wait for one, or "
                "cancel it."
            )
