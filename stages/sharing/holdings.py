"""Takes resources for one task's submission, and lets go of them."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Protocol

from stages.errors import StageError
from stages.runtimes.protocol import superseded
from statemachine.failure import Dependency
from statemachine.resources import Phase, Resource, ResourceKind, spare_name
from statemachine.submission import Submission

Remove = Callable[[Resource], Awaitable[int]]
"""Deletes a resource up to its generation, checks that it is gone, and counts what there was."""


@dataclass(frozen=True)
class Found:
    resources: Sequence[Resource]
    at_work: Collection[int]
    """Those of their makers that have not ended."""


class Ledger(Protocol):
    """The record of resources, as one attempt at a task may read and write it."""

    async def find(self, kind: ResourceKind, key: str | None, names: Sequence[str]) -> Found:
        """Those that the submission holds, that have this key, or that have one of these names."""

    async def store(self, resource: Resource, change: str | None) -> bool:
        """Logs the change, if it has a name. False if another version or a twin came first.

        Raises StageError if the task is no longer this attempt's.
        """

    async def wait_for(self, task_id: int) -> None:
        """Has this task, once it is parked, woken when that one ends."""


@dataclass(frozen=True)
class Need:
    kind: ResourceKind
    key: str | None
    least_generation: int
    size: tuple[int, ...] = ()


@dataclass(frozen=True)
class Holdings:
    """Every method can be repeated, and starts afresh when another task's change came first."""

    ledger: Ledger
    submission: Submission
    task_id: int
    task: int
    attempt: int

    async def take(self, need: Need, remove: Remove) -> Resource:
        """A resource that the submission now holds: a ready one, or one for this task to make.

        Raises StageError to wait, while another task is making it.
        """
        me, own = self.submission.submission_id, self.own_name(need.kind)
        spare = spare_name(own, self.task, self.attempt) + need.kind.suffix
        while True:
            found = await self.ledger.find(need.kind, need.key, (own, spare))
            key, held = need.key, self._held(found)
            if held and key and held.is_renewable(need.size):
                await self._renew(held, key, need, found)
                continue
            if held and (held.phase is Phase.DELETING or held.key != key):
                await self.let_go(need.kind, remove)
                continue
            suitable = (r for r in found.resources if r.suits(key, need.size))
            resource = held or min(suitable, key=_preference, default=None)
            if resource is None:
                taken, change = self._found(need, found, spare), "making"
            elif resource.phase is Phase.READY:
                if held:
                    return held
                taken, change = resource.joined_by(me), "joined"
            elif resource.maker == self.task_id and need.kind is ResourceKind.SERVICE:
                return resource  # It adopts the service that an earlier attempt started.
            elif resource.maker != self.task_id and resource.maker in found.at_work:
                await self.ledger.wait_for(resource.maker)
                raise _behind(resource)
            elif held or resource.manifest:
                taken = resource.to_be_made_by(me, self.task_id, need.least_generation)
                change = "making"
            else:
                # Its maker gave up, and it never worked. It is left for that one to delete.
                await self.ledger.store(resource.changed(key=None), None)
                continue
            if await self.ledger.store(taken, change):
                return taken

    async def remake(self, resource: Resource, least_generation: int) -> None:
        """Says that a held resource is lost. The next `take` tells whose task it is to make it."""
        me = self.submission.submission_id
        await self.ledger.store(
            resource.to_be_made_by(me, self.task_id, least_generation), "making"
        )

    async def made(self, kind: ResourceKind, **content: object) -> None:
        while (held := await self.held(kind)) and held.phase is Phase.MAKING:
            if held.maker != self.task_id:
                raise superseded(held.name)
            if await self.ledger.store(held.changed(phase=Phase.READY, **content), "made"):
                return

    async def amend(
        self, kind: ResourceKind, changes: Callable[[Resource], dict[str, object]]
    ) -> None:
        """Changes what is noted about a held resource."""
        while held := await self.held(kind):
            if await self.ledger.store(held.changed(**changes(held)), None):
                return

    async def let_go(self, kind: ResourceKind, remove: Remove) -> int:
        """The last holder deletes the resource. Returns what `remove` counted."""
        deleted = 0
        while held := await self.held(kind):
            if held.phase is not Phase.DELETING:
                left = held.left_by(self.submission.submission_id)
                last = left.phase is Phase.DELETING
                if not await self.ledger.store(left, "deleting" if last else "left"):
                    continue
                if not last:
                    break
                held = left
            deleted += await remove(held)
            if await self.ledger.store(held.deleted(), "deleted"):
                break
        return deleted

    async def held(self, kind: ResourceKind) -> Resource | None:
        return self._held(await self.ledger.find(kind, None, ()))

    def own_name(self, kind: ResourceKind) -> str:
        return self.submission.resource_name + kind.suffix

    async def name_is_in_use(self, kind: ResourceKind) -> bool:
        """If not, whatever has the submission's name is its alone."""
        found = await self.ledger.find(kind, None, (own := self.own_name(kind),))
        return any(r.name == own and r.is_live for r in found.resources)

    async def _renew(self, held: Resource, key: str, need: Need, found: Found) -> None:
        """A twin that a newcomer has founded since the upgrade gives up the key to it."""
        others = (r for r in found.resources if r.name != held.name)
        if twin := next((r for r in others if (r.key, r.size) == (key, held.size)), None):
            await self.ledger.store(twin.changed(key=None), None)
        me = self.submission.submission_id
        renewed = held.renewed_by(me, self.task_id, need.least_generation, key)
        await self.ledger.store(renewed, "making")

    def _held(self, found: Found) -> Resource | None:
        me = self.submission.submission_id
        return next((r for r in found.resources if me in r.holders), None)

    def _found(self, need: Need, found: Found, spare: str) -> Resource:
        me, own = self.submission.submission_id, self.own_name(need.kind)
        named = {r.name: r for r in found.resources}
        name = spare if own in named and named[own].is_live else own
        former = named.get(name)
        deleted_through = former.generation if former else 0
        return Resource(
            kind=need.kind,
            name=name,
            founder=me,
            version=former.version + 1 if former else 1,
            key=need.key,
            size=need.size,
            holders=(me,),
            maker=self.task_id,
            generation=max(deleted_through + 1, need.least_generation),
            deleted_through=deleted_through,
        )


def _behind(resource: Resource) -> StageError:
    service = resource.kind is ResourceKind.SERVICE
    work = "starting the service" if service else "storing the weights"
    return StageError.waiting(
        Dependency.SIBLING,
        "waiting_for_sibling",
        f"Another submission is {work} {resource.name}, which this one will share.",
    )


def _preference(resource: Resource) -> tuple[bool, int, str]:
    """One that is ready, and then the most held, so that the others can come to an end."""
    return resource.phase is Phase.MAKING, -len(resource.holders), resource.name
