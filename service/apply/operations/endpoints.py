"""The file's endpoints. Their routes move to a model's new version once it is deployed."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from service.apply.operations.kind import Change, Fields, Kind, Run, changed_fields
from service.apply.store.files import Entry
from service.arena.store.promotions import PromotionStore
from service.errors import Conflict, NotFound, OthersHosted
from service.formats.wording import describe_routes
from service.gateway.operations.endpoints import require_one_deployed
from service.gateway.replies import Endpoint
from service.gateway.store.endpoints import EndpointStore
from service.security.actors import PROMOTER
from service.submissions.store.submissions import SubmissionStore
from service.wiring import Wiring
from statemachine.inputs.endpoints import EndpointConfig, EndpointRequest, Route
from statemachine.inputs.tags import has_tag
from statemachine.inputs.validation import InvalidInput, suggestion
from statemachine.lifecycle import LIVE, Status

_HISTORY = 1000
"""The revisions that are searched for a promotion or a deletion."""


class Endpoints(Kind):
    """Until a model of the file has been submitted, its name stands in a plan for its id."""

    section, noun, serves_traffic = "endpoints", "endpoint", True

    def __init__(self, wiring: Wiring, run: Run) -> None:
        super().__init__(wiring, run)
        self._store = EndpointStore(wiring.database)
        self._submissions = SubmissionStore(wiring.database)
        self._added = 0

    async def plan(self, name: str, fields: Any) -> Change:
        request = EndpointRequest.read(fields)
        owner = await self.wiring.endpoints.check(self.caller, name, request, self._added)
        history = await self._store.history(name, limit=_HISTORY)
        present = history[0] if history and not history[0].deleted else None
        self._added += not present
        written = request.config()
        change = Change(self.address(name), memo=_written(written))
        entry = self.run.entries.get(change.address)
        last = entry.memo if entry else {}

        config = await self._resolved(written, present, owner)
        if present:
            is_as_before = last.get("routes") == change.memo["routes"]
            config = await self._with_promotion(change, config, history, keep=is_as_before)
        config, awaited = await self._with_exclusions(config, present, owner, last)
        self.run.members[name] = config.members
        if present and (config, owner) == (present.config(), present.owner):
            return change

        if not any(self.run.name_of(each) in self.run.models for each in config.members):
            require_one_deployed(
                {each: (await self._submissions.get(each)).status for each in config.members}
            )
        change.action, change.detail = "create", describe_routes(config)
        if present:
            old = _written(present.config()) | {"owner": present.owner}
            paths = changed_fields(old, _written(config) | {"owner": owner})
            if "routes" in paths:
                paths["routes"] = f"{describe_routes(present)} -> {change.detail}"
            change.action = "update"
            change.detail = "; ".join(paths.values())
        complete = request.model_copy(
            update=dict(config) | {"reason": request.reason or self.run.reason, "revision": None}
        )
        revision = present.revision if present else 0
        change.perform = lambda: self.wiring.endpoints.put(self.caller, name, complete, revision)
        added = [each for each in config.members if not present or each not in present.members]
        needed = [own for own in map(self.run.name_of, added) if own in self.run.models]
        self.run.hold_back(change, needed + awaited)
        return change

    async def _resolved(
        self, written: EndpointConfig, present: Endpoint | None, owner: str | None
    ) -> EndpointConfig:
        async def member(text: str, field: str) -> str:
            name = await self._id_of(text, owner)
            if self.run.name_of(name) in self.run.models or (present and name in present.members):
                return name
            try:
                model = await self._submissions.get(name)
            except NotFound:
                hint = f" {suggestion(text, list(self.run.models))}" if self.run.models else ""
                message = f"There is no model {text}, in the file or outside it.{hint}"
                raise InvalidInput.of(field, "not_found", message) from None
            if not model.is_open_to(self.caller.own_name):
                raise OthersHosted(name, model.spec.developer_uid)
            if (status := model.status) is not Status.DEPLOYED:
                raise Conflict(f"{name} is {status}. An endpoint takes only deployed models.")
            return name

        routes = [
            Route(submission_id=await member(r.submission_id, f"routes.{n}"), weight=r.weight)
            for n, r in enumerate(written.routes)
        ]
        fallbacks = [await member(f, f"fallbacks.{n}") for n, f in enumerate(written.fallbacks)]
        for field, names in ("routes", [r.submission_id for r in routes]), ("fallbacks", fallbacks):
            if len(set(names)) < len(names):
                message = "It has a model by its name and by its id. Keep one."
                raise InvalidInput.of(field, "given_twice", message)
        return written.model_copy(update={"routes": tuple(routes), "fallbacks": tuple(fallbacks)})

    async def _id_of(self, text: str, owner: str | None) -> str:
        if model := self.run.models.get(text):
            return model.submission_id or text
        return await self._submissions.resolve(self.caller, text, owner)

    async def _with_promotion(
        self, change: Change, config: EndpointConfig, history: Sequence[Endpoint], *, keep: bool
    ) -> EndpointConfig:
        """An automatic promotion stands for as long as the file's routes stay as they were."""
        present = history[0]
        promotions = await PromotionStore(self.wiring.database).of_endpoint(present.name)
        standing = [each for each in promotions if each.state != "rolled_back"]
        routed = {route.submission_id for route in present.routes}
        if not standing or config.routes == present.routes:
            return config
        winner, entry = standing[0], self.run.entries.get(change.address)
        kept_before = entry and entry.memo.get("promoted_routes") == _weights(present.routes)
        if not (kept_before or (winner.submission_id in routed and _is_promoted(history))):
            return config
        which = f"the automatic promotion of {winner.submission_id} over {winner.against}"
        if not keep:
            change.notes.append(f"This undoes {which}.")
            return config
        routes = self._on_present_versions(present.routes)
        change.memo = {**change.memo, "promoted_routes": _weights(routes)}
        challengers = config.challengers
        stops = routes != present.routes or not (challengers and challengers.promote == "auto")
        verb = "stops, at its present share," if stops and winner.state == "stepping" else "keeps"
        change.notes.append(
            f"This {verb} {which}, since the file's routes have not changed. Write the routes "
            f"into the file, or undo it with `modelyard endpoints rollback {present.name}`."
        )
        return config.model_copy(update={"routes": routes})

    def _on_present_versions(self, routes: Sequence[Route]) -> tuple[Route, ...]:
        successors = {
            earlier.submission_id: model.submission_id or name
            for name, model in self.run.models.items()
            for earlier in model.earlier
        }
        weights: dict[str, float] = {}
        for route in routes:
            name = successors.get(route.submission_id, route.submission_id)
            weights[name] = weights.get(name, 0) + route.weight
        return tuple(Route(submission_id=name, weight=weight) for name, weight in weights.items())

    async def _with_exclusions(
        self,
        config: EndpointConfig,
        present: Endpoint | None,
        owner: str | None,
        last: Mapping[str, Any],
    ) -> tuple[EndpointConfig, list[str]]:
        """Keeps those that a rollback added, and adds the versions that the file has replaced.

        Such a version still has its tag. Also gives the models that this has to wait for.
        """
        if not (challengers := config.challengers):
            return config, []
        before = present.challengers.exclude if present and present.challengers else ()
        dropped = set(last.get("challengers", {}).get("exclude", ())) - set(challengers.exclude)
        dropped = {await self._id_of(text, owner) for text in dropped}
        exclude = [name for name in before if name not in dropped]
        exclude += (declared := [await self._id_of(text, owner) for text in challengers.exclude])
        awaited = [name for name in exclude if name in self.run.models]
        for name, model in self.run.models.items():
            for old in model.earlier if model.status != "failed" else ():
                may_challenge = old.status in LIVE
                is_new = old.submission_id not in (*exclude, *config.members)
                if may_challenge and is_new and has_tag(old.spec.tags, challengers.tag):
                    exclude.append(old.submission_id)
                    awaited.append(name)
        if awaited:  # It changes anyway, so those that are torn down leave, and it stays short.
            exclude = [
                name for name in exclude if name in declared or not await self._is_gone(name)
            ]
        challengers = challengers.model_copy(update={"exclude": tuple(dict.fromkeys(exclude))})
        return config.model_copy(update={"challengers": challengers}), awaited

    async def _is_gone(self, submission_id: str) -> bool:
        try:
            return (await self._submissions.get(submission_id)).status is Status.TORNDOWN
        except NotFound:
            return False

    async def removals(self, entry: Entry) -> list[Change]:
        name = entry.address.name
        history = await self._store.history(name, limit=_HISTORY)
        if not (history and entry.made_at and self.made(entry)):
            return []
        # One that was deleted and set again since is no longer the one that the file made.
        was_deleted = any(each.deleted and each.time > entry.made_at for each in history)
        if (
            was_deleted
            or history[0].deleted
            or self.caller.own_name not in (None, history[0].owner)
        ):
            return []
        self.run.members[name] = []
        delete = partial(self.wiring.endpoints.delete, self.caller, name, history[0].revision)
        return [Change(entry.address, "delete", "its callers will get 404", delete)]

    async def dump(self) -> dict[str, Fields]:
        section = {}
        for endpoint in await self._store.live():
            if self.caller.own_name in (None, endpoint.owner):
                section[endpoint.name] = fields = _written(endpoint.config(), self.run.name_of)
                if endpoint.owner != self.caller.own_name:
                    fields["owner"] = endpoint.owner
        return section


def _is_promoted(history: Sequence[Endpoint]) -> bool:
    """Whether the last change of its routes was automatic."""
    changes = (new for new, old in pairwise(history) if new.routes != old.routes)
    return next((revision.actor == PROMOTER for revision in changes), False)


def _weights(routes: Sequence[Route]) -> list[list[object]]:
    return [[route.submission_id, route.weight] for route in routes]


def _written(config: EndpointConfig, name_of: Callable[[str], str] = str) -> Fields:
    """As a file has it."""
    fields = config.model_dump(mode="json", exclude_defaults=True)
    fields["routes"] = [
        name_of(route.submission_id)
        + ("" if route.weight == 1 else f"={route.weight!r}".removesuffix(".0"))
        for route in config.routes
    ]
    if config.fallbacks:
        fields["fallbacks"] = list(map(name_of, config.fallbacks))
    return fields
