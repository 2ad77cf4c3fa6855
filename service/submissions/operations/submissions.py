"""Submit, read, compare, act and pin."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from service.arena.ratings import Ratings, RatingTable
from service.errors import Conflict, Forbidden, NotFound, Refusal
from service.formats.lists import CommaSeparated
from service.manager.deployment_manager import Answer, DeploymentManager, Derivation
from service.manager.origins import Origin
from service.security.access import Key, Role
from service.security.role_checks import requires
from service.store.paging import Slice
from service.submissions.operations.records import Records
from service.submissions.operations.request_checks import (
    check_gates_kept,
    check_hosted,
    check_options,
    checked_blend,
)
from service.submissions.operations.seen import as_seen, replicas_as_seen
from service.submissions.rulings import require_own_gate
from service.submissions.store.gates import GateStore
from service.submissions.store.submissions import SubmissionFilter, SubmissionStore
from service.worker.store.resources import Keepers
from statemachine.causes import PinRequested, ReplicasRequested
from statemachine.differences import Difference, differences
from statemachine.failure import Dependency, Fault
from statemachine.health import HealthState
from statemachine.inheritance import with_params_of
from statemachine.inputs.patches import without_token
from statemachine.inputs.replicas import Replicas
from statemachine.inputs.requests import (
    GATE_ACTIONS,
    Action,
    ActionOptions,
    Resubmission,
)
from statemachine.inputs.spec import Spec, SubmissionRequest
from statemachine.inputs.tags import Tags
from statemachine.inputs.validation import InvalidInput, Label, Name, UserInput
from statemachine.lifecycle import Status
from statemachine.record import Record
from statemachine.submission import Submission
from statemachine.variants import Variant, variant_of


class SubmissionSelection(UserInput):
    status: Annotated[tuple[Status, ...], CommaSeparated] = ()
    developer_uid: str | None = None
    q: str | None = None
    """Text to find in the id, the repo or the name."""


class SubmissionSearch(SubmissionSelection):
    health: Annotated[tuple[HealthState, ...], CommaSeparated] = ()
    waiting: Annotated[tuple[Dependency, ...], CommaSeparated] = ()
    fault: Fault | None = None
    """Give the `failed` submissions whose error has this fault."""
    tag: Tags = ()
    """Give those that have all of these tags, in any case."""
    sweep_id: Name | None = None
    parent_id: Name | None = None
    """Give those that were resubmitted or swept from this submission."""
    name: Label | None = None
    """Give the versions of the models with this name."""


@dataclass(frozen=True)
class Receipt:
    record: Record
    repeated: bool
    """Whether the request had been applied before."""


@dataclass(frozen=True)
class SubmissionOperations:
    _store: SubmissionStore
    _gates: GateStore
    _manager: DeploymentManager
    _ratings: Ratings
    _records: Records
    _on_pin: Callable[[], None]
    can_scale: bool
    hosted_urls: str = ""

    @requires(Role.DEVELOPER)
    async def submit(self, caller: Key, request: SubmissionRequest, origin: Origin) -> Receipt:
        [answer] = await self.submit_all(caller, [(request, origin)])
        if isinstance(answer, Refusal):
            raise answer
        # A new submission has no battles, so no refit of the ratings is worth waiting for.
        return await self._receipt(answer, self._ratings.last)

    @requires(Role.DEVELOPER)
    async def submit_all(
        self, caller: Key, asked: Sequence[tuple[SubmissionRequest, Origin]]
    ) -> list[Answer | Refusal]:
        """In one transaction."""
        return await self._manager.submit_all([(await self.check(caller, r), o) for r, o in asked])

    @requires(Role.DEVELOPER)
    async def check(self, caller: Key, request: SubmissionRequest) -> SubmissionRequest:
        """Gives the request as it would be submitted. With no developer, it is the caller's own."""
        if not request.developer_uid:
            request = request.model_copy(update={"developer_uid": caller.name})
        caller.require_owner(request.developer_uid)
        check_hosted(caller, request, self.hosted_urls)
        await self._check_next_version(caller, request)
        if request.params_from:
            source = await self._store.resolve(caller, request.params_from, request.developer_uid)
            try:
                request = with_params_of(await self._store.get(source), request)
            except NotFound as error:
                raise InvalidInput.of("params_from", "not_found", str(error)) from None
        return await checked_blend(self._store, caller, request)

    @requires(Role.DEVELOPER)
    async def check_action(
        self, caller: Key, submission_id: str, action: Action, asked: ActionOptions
    ) -> None:
        """Raises if the caller may not ask for it."""
        if (developer := caller.own_name) is None:
            return
        submission = await self._store.get(submission_id)
        caller.require_owner(submission.spec.developer_uid)
        if action in GATE_ACTIONS:
            require_own_gate(developer, submission, asked.gate)
        if asked.force and (theirs := await self._records.operators_endpoints(submission_id)):
            raise Forbidden(f"Only an operator may take it away from: {', '.join(theirs)}.")

    @requires(Role.DEVELOPER)
    async def act(
        self,
        caller: Key,
        submission_id: str,
        action: Action,
        asked: ActionOptions,
        origin: Origin,
        seen: str | None = None,
    ) -> Receipt:
        """`seen` is an `action_token`. For `resubmit`, the record is the new submission's."""
        check_options(action, asked)
        if action is Action.RESUBMIT:
            return await self.resubmit(
                caller, submission_id, Resubmission(reason=asked.reason), origin
            )
        submission_id = await self._store.resolve(caller, submission_id)
        await self.check_action(caller, submission_id, action, asked)
        table = await self._ratings.recent()
        unchanged = as_seen(seen, action, asked) if seen else None
        answer = await self._manager.act(
            submission_id, action, asked, origin, unchanged, caller.own_name
        )
        return await self._receipt(answer, table)

    @requires(Role.DEVELOPER)
    async def resubmit(
        self, caller: Key, submission_id: str, asked: Resubmission, origin: Origin
    ) -> Receipt:
        """The caller must be able to act for the owners of both the parent and the result."""
        parent = await self._store.named(caller, submission_id)
        caller.require_owner(parent.spec.developer_uid)
        variant = variant_of(parent, asked.set or {}, caller.name)
        variant = await self.check_variant(caller, parent, variant)
        request = f"{Action.RESUBMIT} {submission_id}"
        if changes := without_token(asked.set or {}):
            request += f" {json.dumps(changes, sort_keys=True)}"
        derivation = Derivation(parent.submission_id, [variant], asked.reason, request)
        answer = await self._manager.derive(derivation, origin)
        return await self._receipt(answer, self._ratings.last)

    @requires(Role.DEVELOPER)
    async def check_variant(self, caller: Key, parent: Submission, variant: Variant) -> Variant:
        """Gives the variant as it would be submitted."""
        caller.require_owner(variant.spec.developer_uid)
        check_hosted(caller, variant.spec, self.hosted_urls)
        await check_gates_kept(self._gates, caller, parent.spec, variant.spec)
        await self._check_next_version(caller, variant.spec)
        return replace(variant, spec=await checked_blend(self._store, caller, variant.spec))

    @requires(Role.VIEWER)
    async def diff(self, caller: Key, submission_id: str, against: str | None) -> list[Difference]:
        """From the other submission, which by default is the parent, to this one."""
        submission = await self._store.named(caller, submission_id)
        if not (other := against or submission.parent_id):
            message = f"{submission_id} has no parent. Name the submission to compare it with."
            raise InvalidInput.of("against", "missing", message)
        return differences(await self._store.named(caller, other), submission)

    @requires(Role.OPERATOR)
    async def set_pin(self, caller: Key, submission_id: str, *, pinned: bool) -> Record:
        submission_id = await self._store.resolve(caller, submission_id)
        await self._manager.notice(submission_id, PinRequested(pinned, caller.actor))
        self._on_pin()
        return await self.record(caller, submission_id)

    @requires(Role.OPERATOR)
    async def set_replicas(
        self, caller: Key, submission_id: str, replicas: Replicas | None, seen: str | None = None
    ) -> Record:
        """`seen` is a `replicas_token`."""
        if replicas and not self.can_scale:
            raise Conflict("On one machine a model has one process. Replicas need Kubernetes.")
        submission_id = await self._store.resolve(caller, submission_id)
        cause = ReplicasRequested(replicas, caller.actor)
        unchanged = replicas_as_seen(seen, replicas) if seen else None
        await self._manager.notice(submission_id, cause, unchanged)
        return await self.record(caller, submission_id)

    @requires(Role.VIEWER)
    async def keepers(self, caller: Key, leaving: Sequence[str]) -> Keepers:
        """For whom weights and services would stay, if all of these were torn down."""
        return await self._records.keepers(leaving)

    @requires(Role.VIEWER)
    async def stored(self, caller: Key, submission_id: str) -> Submission:
        return await self._store.named(caller, submission_id)

    @requires(Role.VIEWER)
    async def record(self, caller: Key, submission_id: str) -> Record:
        return await self.record_of(caller, await self._store.named(caller, submission_id))

    @requires(Role.VIEWER)
    async def record_of(self, caller: Key, submission: Submission) -> Record:
        [record] = await self._records.of([submission], await self._ratings.recent())
        return record

    @requires(Role.VIEWER)
    async def browse(
        self,
        caller: Key,
        search: SubmissionSearch,
        *,
        before: int | None,
        after: int | None = None,
        limit: int,
    ) -> Slice[Record]:
        developer = search.developer_uid
        where = SubmissionFilter(
            statuses=search.status,
            developer_uid=developer and await self._store.developer_meant(developer),
            text=search.q,
            fault=search.fault,
            among=await self._records.ids_with(search.health, search.waiting),
            tags=search.tag,
            sweep_id=search.sweep_id,
            parent_id=search.parent_id and await self._store.resolve(caller, search.parent_id),
            name=search.name,
        )
        found = await self._store.browse(where, before=before, after=after, limit=limit)
        records = await self._records.of(found.items, await self._ratings.recent())
        return Slice(records, found.older, found.newer)

    async def _check_next_version(self, caller: Key, spec: Spec) -> None:
        if spec.name and caller.own_name:
            versions = SubmissionFilter(developer_uid=spec.developer_uid, name=spec.name)
            for last in (await self._store.browse(versions, limit=1)).items:
                await check_gates_kept(self._gates, caller, last.spec, spec)

    async def _receipt(self, answer: Answer, table: RatingTable) -> Receipt:
        [record] = await self._records.of([answer.submission], table)
        return Receipt(record, answer.repeated)
