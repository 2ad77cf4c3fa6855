"""Start a sweep, and read one. A sweep is no more than the submissions that carry its id."""

import json
import secrets
from dataclasses import dataclass

from service.arena.ratings import Ratings, RatingTable
from service.errors import NotFound
from service.manager.deployment_manager import DeploymentManager, Derivation
from service.manager.origins import Origin
from service.security.access import Key, Role
from service.security.role_checks import requires
from service.submissions.operations.kinship import full_checks_for
from service.submissions.operations.records import Records
from service.submissions.operations.submissions import SubmissionOperations
from service.submissions.replies import Sweep
from service.submissions.store.submissions import SubmissionFilter, SubmissionStore
from statemachine.differences import varied_settings
from statemachine.inputs.limits import MAX_SWEEP
from statemachine.inputs.patches import without_token
from statemachine.inputs.requests import SweepRequest
from statemachine.variants import variants_of


@dataclass(frozen=True)
class SweepReceipt:
    sweep: Sweep
    repeated: bool


@dataclass(frozen=True)
class SweepOperations:
    _store: SubmissionStore
    _manager: DeploymentManager
    _ratings: Ratings
    _records: Records
    _submissions: SubmissionOperations

    @requires(Role.DEVELOPER)
    async def start(self, caller: Key, asked: SweepRequest, origin: Origin) -> SweepReceipt:
        parent, patch = await self._store.named(caller, asked.base), asked.set or {}
        caller.require_owner(parent.spec.developer_uid)
        variants = [
            await self._submissions.check_variant(caller, parent, variant)
            for variant in variants_of(parent, patch, asked.grid, caller.name)
        ]
        request = json.dumps([asked.base, without_token(patch), asked.grid], sort_keys=True)
        sweep_id = f"sweep-{secrets.token_hex(6)}"
        derivation = Derivation(
            parent.submission_id, variants, asked.reason, f"sweep {request}", sweep_id
        )
        answer = await self._manager.derive(derivation, origin)
        assert answer.submission.sweep_id
        sweep = await self._read(answer.submission.sweep_id, self._ratings.last)
        return SweepReceipt(sweep, answer.repeated)

    @requires(Role.VIEWER)
    async def read(self, caller: Key, sweep_id: str) -> Sweep:
        return await self._read(sweep_id, await self._ratings.recent())

    async def _read(self, sweep_id: str, table: RatingTable) -> Sweep:
        found = await self._store.browse(SubmissionFilter(sweep_id=sweep_id), limit=MAX_SWEEP)
        if not (members := found.items[::-1]):
            raise NotFound(
                f"There is no sweep {sweep_id[:200]!r}. A variant's record names its own."
            )
        assert members[0].sweep_id
        assert members[0].parent_id
        settings = varied_settings([member.spec for member in members])
        return Sweep(
            id=members[0].sweep_id,
            base=members[0].parent_id,
            items=await self._records.of(members, table),
            settings={m.submission_id: own for m, own in zip(members, settings, strict=True)},
            full_checks=await full_checks_for(self._store, members),
        )
