"""Decides whether an evaluation may run, for a request and for a gate alike."""

from collections.abc import Sequence

from service.errors import Conflict, Forbidden, OthersHosted
from service.evaluations.datasets import Dataset
from service.evaluations.evaluation import EvaluationArgs
from service.gateway.predictors import require_deployed
from service.gateway.store.endpoints import EndpointStore
from service.store.database import Database
from service.submissions.store.judge_models import JudgeModels
from service.submissions.store.submissions import SubmissionStore
from stages.errors import StageError
from stages.scoring.judge import self_judging
from stages.settings.scoring import ScoringSettings
from statemachine.gates.dataset import EvaluationRules
from statemachine.submission import Submission


def require_may_send(dataset: Dataset, model: Submission | None) -> None:
    """None stands for the judge's outside server. It is asked again as the work goes on."""
    if why := dataset.why_not_to(model) if model else dataset.why_not_to_judge_server():
        raise Forbidden(why)


def no_judge(dataset: str) -> Conflict:
    return Conflict(
        f"The dataset {dataset} has rubrics, and there is no judge to read them. Name a model or "
        "an endpoint as `judge`."
    )


def require_own_key(model: Submission, developer: str | None) -> None:
    if not model.is_open_to(developer):
        raise OthersHosted(model.submission_id, model.spec.developer_uid)


class Planner:
    """Its methods raise Refusal. `developer` is who asks, or None for the operators."""

    def __init__(self, database: Database, settings: ScoringSettings) -> None:
        self._submissions, self._endpoints = SubmissionStore(database), EndpointStore(database)
        self._judges, self._settings = JudgeModels(database, settings), settings

    async def main_route(self, endpoint: str, developer: str | None) -> Submission | None:
        """A team may use whatever has been put behind its own endpoint."""
        if not (found := await self._endpoints.find(endpoint)):
            return None
        model = await self._submissions.get(found.main_route)
        if found.owner != developer:
            require_own_key(model, developer)
        return model

    async def plan(
        self,
        rules: EvaluationRules,
        dataset: Dataset,
        candidates: Sequence[Submission],
        baseline: Submission | None,
        developer: str | None,
    ) -> EvaluationArgs:
        dataset.require_open_to(developer)
        if not dataset.case_count:
            raise Conflict(
                f"The dataset {dataset.name} has no cases left, since their conversations were "
                "deleted. Draw a new sample."
            )
        models = {each.submission_id: each for each in (*candidates, baseline) if each}
        for model in candidates:
            require_own_key(model, developer)
        for model in models.values():
            require_may_send(dataset, model)
        if baseline:
            require_deployed(baseline)
        if dataset.checks.get("rubric"):
            await self._require_judge(dataset, rules.judge, developer, list(models.values()))
        return EvaluationArgs(
            dataset=dataset.name,
            revision=dataset.revision,
            revision_id=dataset.revision_id,
            models=tuple(models),
            max_tokens=rules.max_tokens,
            at_least=rules.at_least,
            no_worse_than=baseline and baseline.submission_id,
            judge=rules.judge,
            developer=developer,
        )

    async def _require_judge(
        self, dataset: Dataset, name: str | None, developer: str | None, models: list[Submission]
    ) -> None:
        try:
            judge = await self._judges.find(name, developer)
        except StageError as error:
            raise Conflict(str(error), name or "") from None
        if not (judge or self._settings.judge_url):
            raise no_judge(dataset.name)
        require_may_send(dataset, judge)
        for model in models:
            if judge and (why := self_judging(judge, model)):
                raise Conflict(f"{why} Name another `judge`.")
