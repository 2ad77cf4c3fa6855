"""Removes what a stalled worker made after its submission had been cleaned up.

The attempt number fences PostgreSQL only, so such a worker can still upload or deploy.
Whatever the database does not know is reported and left: it may be another database's.
"""

import structlog

from service.store.events import EventLog
from service.store.submissions import SubmissionStore
from stages.processes.threads import in_thread
from stages.runtimes.protocol import Runtime
from stages.storage.s3 import Storage
from statemachine.events import OrphanDeleted
from statemachine.lifecycle import State
from statemachine.submission import Submission

log = structlog.get_logger()


class OrphanSweep:
    def __init__(
        self,
        submissions: SubmissionStore,
        events: EventLog,
        storage: Storage,
        runtime: Runtime,
    ) -> None:
        self._submissions, self._events = submissions, events
        self._storage, self._runtime = storage, runtime

    async def run_once(self) -> None:
        services = await self._runtime.names()
        owners = await self._owners(services, "service {}")
        for name, owner in owners.items():
            # Only up to the tasks seen here: a redeploy since then has a higher number.
            if not owner.service_may_exist and await self._runtime.delete(name, owner.task_count):
                await self._deleted(owner, f"service {name}")
        for bucket in self._storage.buckets:
            folders = await in_thread(self._storage.folders, bucket)
            for name, owner in (await self._owners(folders, f"s3://{bucket}/{{}}/")).items():
                if owner.state is State.TORNDOWN:
                    await in_thread(self._storage.delete_prefix, bucket, f"{name}/")
                    await self._deleted(owner, f"s3://{bucket}/{name}/")

    async def _owners(self, names: set[str], label: str) -> dict[str, Submission]:
        owners = await self._submissions.by_resource_name(names)
        if unknown := sorted(names - owners.keys()):
            examples = [label.format(name) for name in unknown[:10]]
            log.warning("no submission owns these; left alone", count=len(unknown), first=examples)
        return owners

    async def _deleted(self, owner: Submission, resource: str) -> None:
        log.info("orphan deleted", submission_id=owner.submission_id, resource=resource)
        await self._events.add(OrphanDeleted(submission_id=owner.submission_id, resource=resource))
