"""Removes what a stalled worker made after its submission had been cleaned up.

The attempt number fences PostgreSQL only, so such a worker can still upload or deploy.
Whatever the database does not know is reported and left: it may be another database's.
"""

import structlog

from service.log.store.events import EventLog
from service.submissions.store.submissions import SubmissionStore
from service.worker.store.resources import ResourceStore
from stages.processes.threads import in_thread
from stages.runtimes.protocol import Runtime
from stages.sharing.weights import WEIGHT_KINDS, bucket_of, delete_generations, folders_of
from stages.storage.s3 import Storage
from statemachine import ids
from statemachine.events import OrphanDeleted
from statemachine.lifecycle import State
from statemachine.resources import Resource, ResourceKind
from statemachine.submission import Submission

log = structlog.get_logger()


class OrphanCollector:
    def __init__(
        self,
        submissions: SubmissionStore,
        resources: ResourceStore,
        events: EventLog,
        storage: Storage,
        runtime: Runtime,
    ) -> None:
        self._submissions, self._resources, self._events = submissions, resources, events
        self._storage, self._runtime = storage, runtime

    async def run_once(self) -> None:
        await self._collect_services()
        for kind in WEIGHT_KINDS:
            await self._collect_bucket(kind)

    async def _collect_services(self) -> None:
        names = await self._runtime.names()
        for name, owner, former in await self._unheld(ResourceKind.SERVICE, names, "service {}"):
            # Only up to the generations seen here: a deploy since then has a higher one.
            up_to = former.generation if former else 0
            if owner.resource_name == name and not owner.service_may_exist:
                up_to = max(up_to, owner.task_count)
            if up_to and await self._runtime.delete(name, up_to):
                await self._deleted(owner, f"service {name}")

    async def _collect_bucket(self, kind: ResourceKind) -> None:
        storage = self._storage
        bucket = bucket_of(storage, kind)
        names = await in_thread(folders_of, storage, kind)
        for name, owner, former in await self._unheld(kind, names, f"s3://{bucket}/{{}}/"):
            if owner.state is State.TORNDOWN:
                await in_thread(storage.delete_prefix, bucket, f"{name}/")
            elif not former or not await in_thread(
                delete_generations, storage, former, former.generation
            ):
                continue
            await self._deleted(owner, f"s3://{bucket}/{name}/")

    async def _unheld(
        self, kind: ResourceKind, names: set[str], label: str
    ) -> list[tuple[str, Submission, Resource | None]]:
        """Each name that nobody holds, with the submission that made it and what it once was."""
        # In this order: a resource that is taken in between is then seen to be held.
        owners = await self._submissions.by_resource_name(names)
        resources = await self._resources.by_name(kind, names)
        if unknown := sorted(names - owners.keys() - resources.keys()):
            examples = [label.format(name) for name in unknown[:10]]
            log.warning("no submission owns these; left alone", count=len(unknown), first=examples)
        for name, resource in resources.items():
            if resource.is_live:
                owners.pop(name, None)
            elif name not in owners:
                owners[name] = await self._submissions.get(ids.owner_of(resource.founder))
        return [(name, owner, resources.get(name)) for name, owner in owners.items()]

    async def _deleted(self, owner: Submission, resource: str) -> None:
        log.info("orphan deleted", submission_id=owner.submission_id, resource=resource)
        await self._events.add(OrphanDeleted(submission_id=owner.submission_id, resource=resource))
