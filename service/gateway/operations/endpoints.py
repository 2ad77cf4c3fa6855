"""Set, read, roll back and delete endpoints."""

import contextlib
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from dataclasses import dataclass, replace

from service.arena.promotion import Promoter
from service.arena.store import promotions
from service.arena.store.feedback import FeedbackStore
from service.errors import (
    Conflict,
    Forbidden,
    NotFound,
    OthersHosted,
    Outage,
    QuotaExceeded,
    StaleRevision,
)
from service.formats.page import Page
from service.gateway.gateway import Gateway
from service.gateway.replies import Endpoint, Promotion
from service.gateway.routing_cache import RoutingCache
from service.gateway.store.endpoints import NEWEST, Edit, EndpointStore
from service.manager.origins import Origin
from service.security.access import Key, Role
from service.security.actors import PROMOTER
from service.security.redaction import redact
from service.security.role_checks import requires
from service.submissions.store.submissions import SubmissionStore
from statemachine.inputs.endpoints import EndpointConfig, EndpointRequest, Rollback
from statemachine.inputs.validation import (
    FieldError,
    InvalidInput,
    checked_name,
    validate,
)
from statemachine.lifecycle import Status
from statemachine.standing import FeedbackTotals

MAX_OWN_ENDPOINTS = 100


@dataclass(frozen=True)
class EndpointOperations:
    """Each change may name the revision that it expects to replace. 0 expects no endpoint."""

    _store: EndpointStore
    _submissions: SubmissionStore
    _routing: RoutingCache
    _gateway: Gateway
    _feedback: FeedbackStore
    _promoter: Promoter
    _on_change: Callable[[], None]

    @requires(Role.VIEWER)
    async def all(self, caller: Key) -> list[Endpoint]:
        return await self._as_of_now(await self._store.live())

    @requires(Role.VIEWER)
    async def deleted(self, caller: Key, limit: int) -> list[Endpoint]:
        """The newest deletions that a rollback has not undone."""
        return await self._store.deleted(limit)

    @requires(Role.VIEWER)
    async def read(self, caller: Key, name: str) -> Endpoint:
        found = await self._store.history(name)
        if not found or found[0].deleted:
            raise NotFound.endpoint(name)
        return (await self._as_of_now(found))[0]

    @requires(Role.VIEWER)
    async def history(
        self, caller: Key, name: str, through: int | None, limit: int
    ) -> Page[Endpoint]:
        """Newest first, and of a deleted endpoint too."""
        if not (found := await self._store.history(name, through or NEWEST, limit + 1)):
            raise NotFound.endpoint(name)
        cursor = str(found[limit].revision) if found[limit:] else None
        return Page[Endpoint](items=found[:limit], next=cursor)

    @requires(Role.VIEWER)
    def challengers(self, caller: Key, endpoint: Endpoint) -> dict[str, float]:
        return self._gateway.challengers(endpoint)

    @requires(Role.VIEWER)
    async def promotions(self, caller: Key, name: str) -> list[Promotion]:
        if not (found := await self._store.history(name)):
            raise NotFound.endpoint(name)
        return await self._promoter.standing(found[0])

    @requires(Role.VIEWER)
    async def feedback(self, caller: Key, name: str, ids: list[str]) -> dict[str, FeedbackTotals]:
        """The thumbs that these models got through this endpoint."""
        return await self._feedback.of_submissions(ids, name)

    @requires(Role.DEVELOPER)
    async def check(
        self, caller: Key, name: str, request: EndpointRequest, planned: int = 0
    ) -> str | None:
        """Raises what `put` would about the name and the owner, or gives the owner-to-be.

        `planned` counts the endpoints that the caller will add before this one.
        """
        async with self._store.editing(checked_name(name)) as edit:
            return await _owner_after(edit, caller, request, planned)

    @requires(Role.DEVELOPER)
    async def put(
        self, caller: Key, name: str, request: EndpointRequest, expected: int | None
    ) -> Endpoint:
        """The same configuration again makes no revision."""
        name = checked_name(name)
        config = await self._with_ids(caller, request, await self.check(caller, name, request))
        async with self._editing(name) as edit:
            owner = await _owner_after(edit, caller, request)
            _require_revision(edit, expected)
            present, reason = edit.present, request.reason
            if present and request.revision and reason == present.reason:
                reason = None
            reason = reason or ("edited" if present and not present.deleted else "created")
            written = await _write(replace(edit, owner=owner), config, caller, reason)
        return (await self._with_warnings([written]))[0]

    @requires(Role.DEVELOPER)
    async def roll_back(
        self, caller: Key, name: str, asked: Rollback, expected: int | None, origin: Origin
    ) -> Endpoint:
        """It writes an earlier configuration as a new revision, even after a deletion."""
        async with self._editing(name) as edit:
            if not edit.present:
                raise NotFound.endpoint(name)
            await _require_may_write(edit, caller)
            if await edit.is_repeat(origin.key, f"rollback {name} {asked.revision}"):
                written = edit.present
            else:
                _require_revision(edit, expected)
                written = await _write_earlier(edit, edit.present, asked, caller)
        return (await self._with_warnings([written]))[0]

    @requires(Role.DEVELOPER)
    async def delete(self, caller: Key, name: str, expected: int | None) -> Endpoint:
        async with self._editing(name) as edit:
            _require_revision(edit, expected)
            if not edit.present or edit.present.deleted:
                raise NotFound.endpoint(name)
            await _require_may_write(edit, caller)
            return await edit.write(None, caller.actor, "deleted")

    async def _with_ids(
        self, caller: Key, request: EndpointRequest, owner: str | None
    ) -> EndpointConfig:
        """A name is stored as the version that it stands for now, so no route moves by itself."""
        config, challengers = request.config(), request.challengers
        named = {*config.members, *(challengers.exclude if challengers else ())}
        ids = {name: await self._submissions.resolve(caller, name, owner) for name in named}
        if all(name == found for name, found in ids.items()):
            return config
        fields = config.model_dump(mode="json")
        for route in fields["routes"]:
            route["submission_id"] = ids[route["submission_id"]]
        fields["fallbacks"] = [ids[name] for name in config.fallbacks]
        if challengers:
            fields["challengers"]["exclude"] = [ids[name] for name in challengers.exclude]
        return validate(EndpointRequest, fields).config()  # A name and an id may be one model.

    async def _as_of_now(self, endpoints: list[Endpoint]) -> list[Endpoint]:
        thumbs = await self._feedback.of_endpoints([endpoint.name for endpoint in endpoints])
        return [
            each.model_copy(update={"feedback": thumbs.get(each.name)})
            for each in await self._with_warnings(endpoints)
        ]

    async def _with_warnings(self, endpoints: list[Endpoint]) -> list[Endpoint]:
        members = {name for each in endpoints if each.fallbacks for name in each.members}
        services = await self._store.services(members) if members else {}
        return [
            each.model_copy(update={"warnings": tuple(_futile_fallbacks(each, services))})
            for each in endpoints
        ]

    @contextlib.asynccontextmanager
    async def _editing(self, name: str) -> AsyncIterator[Edit]:
        if len(name) > 63:
            raise NotFound.endpoint(name)
        async with self._store.editing(name) as edit:
            yield edit
        self._on_change()
        with contextlib.suppress(Outage):  # The change is made, and the next look will find it.
            await self._routing.refresh()


def _futile_fallbacks(endpoint: Endpoint, services: Mapping[str, set[str]]) -> Iterator[str]:
    routes = [route.submission_id for route in endpoint.routes if route.weight]
    for name in endpoint.fallbacks:
        if routes == [name]:  # Beside other routes, it is asked first when one of those fails.
            yield (
                f"The fallback {name} is also the only route that gets traffic, and no model is "
                "asked twice. Use another model."
            )
        own = services.get(name)
        for route in routes:
            if own and route != name and own <= services.get(route, set()):
                yield (
                    f"The fallback {name} shares the predictor of the route {route}, so both go "
                    "down together. Use another model, or resubmit it as `dedicated`."
                )


async def _require_may_write(edit: Edit, caller: Key, planned: int = 0) -> None:
    """A deleted endpoint's name stays its owner's, since their applications may still call it."""
    if (developer := caller.own_name) is None:
        return
    name, present = edit.name, edit.present
    if present and present.owner != developer:
        raise Forbidden(
            f"The endpoint {name} {'belonged' if present.deleted else 'belongs'} to "
            f"{present.owner or 'the operators'}. Choose another name, or ask an operator for it."
        )
    if present and not present.deleted:
        return
    count, is_claimed = await edit.claims(developer)
    if is_claimed and not present:
        raise Forbidden(
            f"Another team's model or key already uses the name {name}. Choose another name."
        )
    if count + planned >= MAX_OWN_ENDPOINTS:
        raise QuotaExceeded(f"A developer may have {MAX_OWN_ENDPOINTS} endpoints. Delete one.")


async def _owner_after(
    edit: Edit, caller: Key, request: EndpointRequest, planned: int = 0
) -> str | None:
    await _require_may_write(edit, caller, planned)
    if developer := caller.own_name:
        caller.require_owner(request.owner or developer)
        return developer
    if request.names_owner or not edit.present or edit.present.deleted:
        return request.owner
    return edit.present.owner


async def _write_earlier(edit: Edit, present: Endpoint, asked: Rollback, caller: Key) -> Endpoint:
    name = edit.name
    number = asked.revision or await _revision_before(edit, present)
    if not number:
        raise Conflict(f"{name} has only one revision, so there is nothing to go back to.")
    if not (earlier := await edit.revision(number)):
        raise NotFound(f"{name} has revisions 1 to {present.revision}. Name one.")
    if earlier.deleted:
        raise Conflict(f"Revision {number} of {name} is its deletion. Name another.")
    if earlier.owner not in (None, edit.owner):
        raise Conflict(
            f"At revision {number}, {name} belonged to {earlier.owner}, whose models "
            "would get its traffic again. Name another revision, or set its routes."
        )
    reason = ": ".join(filter(None, (f"rolled back to revision {number}", asked.reason)))
    return await _write(edit, earlier.config(), caller, reason)


async def _revision_before(edit: Edit, present: Endpoint) -> int:
    """The steps of an automatic promotion count as one change."""
    number = present.revision - 1
    if present.actor == PROMOTER and (promotion := await promotions.latest(edit)):
        while (step := await edit.revision(number)) and step.actor == PROMOTER:
            if promotion.submission_id not in step.members:
                break
            number -= 1
    return number


def _require_revision(edit: Edit, expected: int | None) -> None:
    present = edit.present.revision if edit.present else 0
    absent = not edit.present or edit.present.deleted
    if expected not in (None, present) and not (expected == 0 and absent):
        raise StaleRevision(
            f"{edit.name} is at revision {present}, not {expected}. Read it again, and repeat "
            "the change if it is still wanted."
        )


async def _write(edit: Edit, config: EndpointConfig, caller: Key, reason: str) -> Endpoint:
    """A model that it has already may stay, whatever has become of it, if another can answer."""
    if edit.present and (edit.present.config(), edit.present.owner) == (config, edit.owner):
        return edit.present
    statuses = await edit.hold(config.members)
    places = {f"routes.{n}.submission_id": r.submission_id for n, r in enumerate(config.routes)}
    places |= {f"fallbacks.{n}": name for n, name in enumerate(config.fallbacks)}
    if unknown := {field: name for field, name in places.items() if name not in statuses}:
        raise InvalidInput(
            [
                FieldError(field=field, code="not_found", message=str(NotFound.submission(name)))
                for field, name in unknown.items()
            ]
        )
    kept = edit.present.members if edit.present else ()
    for model in await edit.models({*config.members} - {*kept}):
        if not model.is_open_to(caller.own_name):
            raise OthersHosted(model.submission_id, model.spec.developer_uid)
    for name in config.members:
        if statuses[name] is not Status.DEPLOYED and name not in kept:
            raise Conflict(f"{name} is {statuses[name]}. An endpoint takes only deployed models.")
    require_one_deployed(statuses)
    return await edit.write(config, caller.actor, redact(reason))


def require_one_deployed(statuses: Mapping[str, Status]) -> None:
    if Status.DEPLOYED not in statuses.values():
        gone = ", ".join(f"{name} is {status}" for name, status in statuses.items())
        raise Conflict(f"No model would be left to answer: {gone}. Name one that is deployed.")
