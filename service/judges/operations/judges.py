"""List, train, test and delete judges."""

import asyncio
import base64
import tempfile
from dataclasses import dataclass
from pathlib import Path

from service.arena.operations.conversations import TrainingQuery
from service.errors import Conflict, Forbidden, NotFound, QuotaExceeded, TryLater
from service.gateway.archive import Archive
from service.gateway.store.endpoints import EndpointStore
from service.jobs.store import JobStore
from service.judges.replies import JudgeRecord
from service.judges.store.judges import JudgeStore
from service.judges.trainer import TrainingArgs
from service.manager.origins import Origin
from service.security.access import Key, Role
from service.security.role_checks import requires
from service.settings import Settings
from service.submissions.store.judge_models import JudgeModels
from service.submissions.store.submissions import SubmissionStore
from stages.errors import StageError
from stages.preference.rewards import PACKAGED
from stages.preference.training import measure_in_child
from statemachine.inputs.validation import Label, UserInput, validate
from statemachine.resources import key_of
from statemachine.results.judges import Agreement, LearnedJudge
from statemachine.submission import Submission

MAX_PER_DEVELOPER = 50


class _Named(UserInput):
    name: Label


async def usable_judge(store: JudgeStore, caller: Key, name: str) -> LearnedJudge:
    """Refuses one that is unknown, another developer's, or not usable."""
    _require_owner(caller, found := await store.get(name), found.owner or caller.own_name)
    try:
        return await store.learned(name, caller.own_name)
    except StageError as error:
        raise Conflict(str(error)) from None


async def judging_model(
    store: JudgeStore, models: JudgeModels, caller: Key, name: str | None
) -> Submission | None:
    """The model that would judge users' preference, if a model would. Refuses a bad name."""
    chosen = models.settings.preference_judge
    name = name or chosen
    learned = await store.find(name) if name else None
    try:
        if name and learned and name != chosen:
            await usable_judge(store, caller, name)
            return None
        return await models.find(name, caller.own_name)
    except StageError as error:
        if name == chosen and (learned or error.failure.waiting_on):
            return None
        is_unknown = error.failure.code == "unknown_judge"
        raise (NotFound if is_unknown else Conflict)(str(error), name or "") from None


@dataclass(frozen=True)
class JudgeOperations:
    _store: JudgeStore
    _jobs: JobStore[TrainingArgs]
    _submissions: SubmissionStore
    _endpoints: EndpointStore
    _archive: Archive
    _settings: Settings

    @requires(Role.VIEWER)
    async def all(self, caller: Key) -> list[JudgeRecord]:
        return await self._store.all()

    @requires(Role.VIEWER)
    async def read(self, caller: Key, name: str) -> JudgeRecord:
        return await self._store.get(name)

    @requires(Role.DEVELOPER)
    async def train(
        self, caller: Key, name: str, votes: TrainingQuery | bytes, origin: Origin
    ) -> JudgeRecord:
        """On stored votes, or on a file of them. A judge keeps its owner, whoever retrains it."""
        name = validate(_Named, {"name": name}).name
        present = await self._own(caller, name)
        owner = present.owner if present else caller.own_name
        args = TrainingArgs(name=name, developer=owner)
        job_id = args.job_id(key_of(origin.key.scope, origin.key.request_id))
        if present and (last := present.training) and last.id != job_id and not last.has_ended:
            raise Conflict(f"The judge {name} is being trained. Wait for that to end.")
        if owner and not present and await self._store.count_owned(owner) >= MAX_PER_DEVELOPER:
            raise QuotaExceeded(f"A developer may have {MAX_PER_DEVELOPER} judges. Delete one.")
        if isinstance(votes, bytes):
            args = args.model_copy(update={"votes": base64.b64encode(votes).decode()})
        else:
            if votes.endpoint and not await self._endpoints.history(votes.endpoint):
                raise NotFound.endpoint(votes.endpoint)
            model = votes.submission_id
            model = model and await self._submissions.resolve(caller, model)
            args = args.model_copy(update=vars(votes) | {"submission_id": model})
            await self._archive.write()
        if not await self._store.reserve(name, owner, job_id):
            raise Conflict(f"Someone else has just taken the name {name}. Choose another.")
        reason = "on a file of votes" if isinstance(votes, bytes) else "on stored votes"
        await self._jobs.enqueue(job_id, args, caller.name, reason, origin.actor)
        return await self._store.get(name)

    @requires(Role.DEVELOPER)
    async def test(self, caller: Key, name: str, votes: bytes) -> Agreement:
        judge = await usable_judge(self._store, caller, name)
        environment = self._settings.child_environment()
        with tempfile.TemporaryDirectory(prefix="modelyard-votes-") as folder:
            try:
                await asyncio.to_thread((file := Path(folder, "votes")).write_bytes, votes)
                return await measure_in_child(judge.weights, file, environment)
            except (OSError, StageError) as error:
                raise TryLater(f"The votes can't be read now: {error}") from error

    @requires(Role.DEVELOPER)
    async def delete(self, caller: Key, name: str) -> JudgeRecord:
        """Models that rank their replies with it keep their copy of its weights."""
        found = await self._own(caller, name) or await self._store.get(name)
        if name == self._settings.preference_judge:
            raise Conflict(f"MODELYARD_PREFERENCE_JUDGE names {name}. Change that first.")
        if found.training:
            await self._jobs.cancel(found.training.id, caller.actor)
        await self._store.delete(found, caller.actor)
        return found

    async def _own(self, caller: Key, name: str) -> JudgeRecord | None:
        if name == PACKAGED:
            raise Conflict(f"The judge {name} comes with Modelyard. Give yours another name.")
        if found := await self._store.find(name):
            _require_owner(caller, found, found.owner)
        return found


def _require_owner(caller: Key, judge: JudgeRecord, owner: str | None) -> None:
    if caller.own_name not in (None, owner):
        raise Forbidden(
            f"The judge {judge.name} belongs to {owner or 'the operators'}, and this key to "
            f"{caller.team}. Train your own under another name."
        )
