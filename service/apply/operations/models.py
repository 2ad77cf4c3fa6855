"""The file's models. Each is a series of submissions, of which the file declares one."""

import asyncio
import contextlib
from collections import Counter
from collections.abc import Sequence
from functools import partial
from graphlib import CycleError, TopologicalSorter
from typing import Any

from service.apply.operations.kind import Change, Fields, Kind, Model, Run, changed_fields
from service.apply.store.files import Address, Entry
from service.errors import Conflict
from service.formats.wording import describe_error, describe_model
from service.gateway.store.endpoints import EndpointStore
from service.manager.places import Places
from service.security.access import OPERATOR
from service.submissions.operations.hosted_keys import require_accepted_key
from service.submissions.store.submissions import SubmissionFilter, SubmissionStore
from service.wiring import Wiring
from statemachine.failure import Fault
from statemachine.inputs.formatter import preset_name
from statemachine.inputs.patches import FORMATTERS
from statemachine.inputs.requests import Action, ActionOptions
from statemachine.inputs.spec import Spec, SubmissionRequest
from statemachine.inputs.validation import InvalidInput
from statemachine.lifecycle import LIVE, Status
from statemachine.record import parse_submission
from statemachine.submission import Submission

_KEY_CHECK_S = 4
"""Under the time for which the lock outlasts a silent holder."""
_PRESENT = [status for status in Status if status is not Status.TORNDOWN]


class Models(Kind):
    section, noun, serves_traffic = "models", "model", True

    def __init__(self, wiring: Wiring, run: Run) -> None:
        super().__init__(wiring, run)
        self._store = SubmissionStore(wiring.database)
        # Any operator's key applies a file to the same models.
        self._developer = run.caller.own_name or OPERATOR.name
        self._blends: set[str] = set()
        self._places = Places(wiring.database, wiring.settings.max_live_per_developer)

    def read(self, section: object) -> dict[str, Any]:
        models = super().read(section)
        self.run.models |= {name: Model() for name in models}
        self._blends = {n for n, m in models.items() if isinstance(m, dict) and m.get("blend")}
        sources = {name: self._sources(name, fields) for name, fields in models.items()}
        try:
            return {name: models[name] for name in TopologicalSorter(sources).static_order()}
        except CycleError as error:
            message = f"They are made from each other: {', '.join(error.args[1][1:10])}."
            raise InvalidInput.of("", "cycle", message) from None

    def _sources(self, name: str, fields: object) -> list[str]:
        """The other models of the file that it is made from."""
        try:
            request = parse_submission(fields)
        except InvalidInput:
            return []  # Its plan reports that.
        named = (*request.blend, request.params_from)
        return [each for each in named if each and each != name and each in self.run.models]

    async def plan(self, name: str, fields: Any) -> Change:
        request, sources = await self._request(name, fields), self._sources(name, fields)
        assert request.developer_uid
        versions = await self._versions(request.developer_uid, name)
        kept = [version for version in versions if not version.leaving]
        change, model = Change(self.address(name, request.developer_uid)), self.run.models[name]
        is_known = not request.params_from or all(
            self.run.models[source].status == "done" for source in sources
        )
        if not is_known:
            request = request.model_copy(update={"params_from": None})
        elif request.params_from:
            request = await self.wiring.submissions.check(self.caller, request)
        if current := _matching(kept, request.spec()) if is_known else None:
            await self._follow(change, current, request)
        else:
            await self._submit(change, kept[0] if kept else None, request)
            self.run.hold_back(change, sources)
        model.submission_id = change.submission_id
        model.status = "waiting" if change.status == "planned" else change.status
        model.earlier = [v for v in versions if v is not current and self.run.is_from_a_file(v)]
        return change

    async def _request(self, name: str, fields: Any) -> SubmissionRequest:
        """With ids for the models that it names, except those that have yet to be submitted."""
        request = parse_submission(fields)
        for field, is_misplaced in {
            "request_id": request.request_id,
            "name": request.name not in (None, name),
            "params_from": request.params_from and request.blend,
        }.items():
            if is_misplaced:
                raise InvalidInput.of(field, "not_allowed", "It has no use here. Remove it.")
        if nested := self._blends.intersection(request.blend):
            message = f"{min(nested)} is itself a blend. Name its members instead."
            raise InvalidInput.of("blend", "nested_blend", message)
        developer = request.developer_uid or self._developer
        self.caller.require_owner(developer)
        self.wiring.cipher.seal(request.secret, request.secret_field)  # It may be unable to.

        async def id_of(text: str) -> str:
            if text != name and (model := self.run.models.get(text)):
                return model.submission_id or text
            return await self._store.resolve(self.caller, text, developer)

        return request.model_copy(
            update={
                "name": name,
                "developer_uid": developer,
                "blend": tuple([await id_of(member) for member in request.blend]),
                "params_from": request.params_from and await id_of(request.params_from),
            }
        )

    async def _versions(self, developer: str, name: str) -> list[Submission]:
        """Newest first. A submission also goes by its resource name, as which a dump lists it."""
        versions = await self._all(SubmissionFilter(_PRESENT, developer, name=name))
        found = (await self._store.by_resource_name([name])).get(name)
        if found and found.spec.developer_uid == developer and found.spec.name != name:
            versions.append(found)
        return [version for version in versions if version.status in _PRESENT]

    async def _submit(
        self, change: Change, before: Submission | None, request: SubmissionRequest
    ) -> None:
        await self._check(request)
        await self._take_place(request)
        change.action, change.status = "update" if before else "create", "waiting"
        change.detail = describe_model(request)
        if before:
            paths = changed_fields(_written(before.spec), _written(request.spec()))
            change.detail = "; ".join(
                (f"the version after {before.submission_id}", *paths.values())
            )
            if not request.secret and await self._store.sealed_secret(before.submission_id):
                change.notes.append(f"It has no {before.spec.secret_field}: none is inherited.")

        async def submit() -> None:
            receipt = await self.wiring.submissions.submit(
                self.caller, request, self.run.new_origin()
            )
            _point_at(change, receipt.record.submission_id)
            change.detail = f"submitted as {change.submission_id}: {change.detail}"

        change.perform = submit

    async def _follow(
        self, change: Change, current: Submission, request: SubmissionRequest
    ) -> None:
        """Brings the version that the file declares to `deployed`."""
        name, error, secret = current.submission_id, current.error, request.secret
        _point_at(change, name)
        if secret and self.wiring.cipher.holds(await self._store.sealed_secret(name), secret):
            secret = None
        change.detail, action = f"{name} is {current.status}", None
        if current.status is Status.PENDING:
            change.status = "waiting"
            change.notes += [current.held.reason] if current.held else []
        elif current.status is Status.INACTIVE:
            change.status, action = "failed", Action.REDEPLOY
        elif current.status is Status.FAILED:
            assert error
            change.status = "failed"
            change.detail = f"{name} failed in {error.stage}: {describe_error(error)}"
            action = Action.RETRY if secret or error.fault is Fault.PLATFORM else None
        if self.run.resumed or not (secret or action):
            return
        if secret:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_KEY_CHECK_S):
                    await require_accepted_key(current, secret)
        plans = [f"replace the {request.secret_field} of {name}"] if secret else []
        if action:
            await self._take_place(request)
            change.status = "waiting"
            plans.append(f"{action} {name}, which is {current.status}")

        async def update() -> None:
            if secret:
                await self.wiring.manager.replace_secret(name, secret, self.caller.actor)
            if action:
                await self._act(name, action)

        change.action, change.detail, change.perform = "update", "; ".join(plans), update

    async def _check(self, request: SubmissionRequest) -> None:
        """A blend's members from the file are checked as its entries."""
        own = {m.submission_id or name for name, m in self.run.models.items()}
        others = tuple(member for member in request.blend if member not in own)
        await self.wiring.submissions.check(
            self.caller, request.model_copy(update={"blend": others})
        )
        for member in others:
            if (status := (await self._store.get(member)).status) is not Status.DEPLOYED:
                raise Conflict(f"{member} is {status}. Only deployed models can be blended.")

    async def _take_place(self, spec: Spec) -> None:
        developer = spec.developer_uid or self._developer
        await self._places.take([spec.model_copy(update={"developer_uid": developer})])

    async def _act(self, submission_id: str, action: Action) -> None:
        asked, origin = ActionOptions(reason=self.run.reason), self.run.new_origin()
        await self.wiring.submissions.act(self.caller, submission_id, action, asked, origin)

    async def leftovers(self, address: Address) -> list[Change]:
        earlier = self.run.models[address.name].earlier
        return await self._teardowns(address, list(filter(self.run.submitted, earlier)))

    async def removals(self, entry: Entry) -> list[Change]:
        versions = await self._versions(entry.address.scope, entry.address.name)
        return await self._teardowns(entry.address, list(filter(self.run.submitted, versions)))

    async def _teardowns(self, of: Address, versions: Sequence[Submission]) -> list[Change]:
        names, changes = [version.submission_id for version in versions], []
        using = await EndpointStore(self.wiring.database).using(names)
        for name, version in zip(names, versions, strict=True):
            change = Change(of._replace(name=name), submission_id=name)
            users = [each for each in using.get(name, ()) if each not in self.run.members]
            users += [each for each, members in self.run.members.items() if name in members]
            if users and not version.leaving:
                change.detail = f"kept, because it serves {', '.join(users)}"
            else:
                change.action, change.status = "delete", "waiting"
                change.detail = f"tear down this version of {of.name}"
                if not version.leaving:
                    change.perform = partial(self._act, name, Action.TEARDOWN)
            changes.append(change)
        return changes

    async def dump(self) -> dict[str, Fields]:
        """Of each name, the newest version that has not failed, if that is pending or deployed."""
        unfailed = SubmissionFilter((*LIVE, Status.INACTIVE), self.caller.own_name)
        newest: dict[object, Submission] = {}
        for each in await self._all(unfailed):
            newest.setdefault((each.spec.developer_uid, each.spec.name or each.submission_id), each)
        live = [each for each in reversed(newest.values()) if each.status in LIVE]
        shared, section = Counter(each.spec.name for each in live), {}
        for each in live:
            name = each.spec.name
            name = name if name and shared[name] == 1 else each.resource_name
            self.run.models[name] = Model(each.submission_id)
            section[name] = fields = _written(each.spec)
            if each.spec.blend:
                fields["blend"] = list(map(self.run.name_of, each.spec.blend))
            if each.spec.developer_uid == self._developer:
                del fields["developer_uid"]
        return section

    async def _all(self, where: SubmissionFilter) -> list[Submission]:
        page = await self._store.browse(where, limit=200)
        found = list(page.items)
        while page.older is not None:
            page = await self._store.browse(where, before=page.older, limit=200)
            found += page.items
        return found


def _matching(versions: Sequence[Submission], spec: Spec) -> Submission | None:
    """The newest version, or the one before those that failed: a revert needs no new version."""
    for version in versions:
        if _written(version.spec) == _written(spec):
            return version
        if version.status is not Status.FAILED:
            break
    return None


def _written(spec: Spec) -> Fields:
    """As a file has it."""
    fields = spec.model_dump(mode="json", exclude_defaults=True, exclude={"name"})
    for name in FORMATTERS:
        if formatter := getattr(spec, name):
            fields[name] = preset_name(dict(formatter)) or fields[name]
    return {name: value for name, value in fields.items() if value != ""}


def _point_at(change: Change, submission_id: str) -> None:
    change.submission_id, change.memo = submission_id, {"submission_id": submission_id}
