"""The two ways in which stored outcomes reach the DeploymentManager: Kafka, and the sweep."""

import contextlib
import json
from collections.abc import Awaitable, Callable, Iterable, Sequence

import structlog

from service.bus.subscription import Message
from service.errors import NotFound, Outage
from service.loop import finish_all
from service.manager.deployment_manager import DeploymentManager
from service.store.submissions import SubmissionStore
from service.store.tasks import TaskStore
from statemachine.causes import RetentionDue

log = structlog.get_logger()

_AT_ONCE = 4


async def advance_announced(manager: DeploymentManager, messages: Sequence[Message]) -> None:
    subjects = set()
    for message in messages:
        with contextlib.suppress(ValueError, TypeError, KeyError, RecursionError):
            subjects.add(str(json.loads(message.value or b"")["subject"]))
    await _for_each(subjects, manager.advance)


class Sweep:
    """Catches up on whatever Kafka did not deliver, and fires the retention timers."""

    def __init__(
        self, manager: DeploymentManager, submissions: SubmissionStore, tasks: TaskStore
    ) -> None:
        self._manager, self._submissions, self._tasks = manager, submissions, tasks

    async def run_once(self) -> None:
        await self._tasks.end_abandoned()
        await _for_each(await self._tasks.with_unapplied_outcomes(), self._manager.advance)
        await _for_each(await self._submissions.past_retention(), self._expire)

    async def _expire(self, submission_id: str) -> None:
        await self._manager.notice(submission_id, RetentionDue())


async def _for_each(submission_ids: Iterable[str], job: Callable[[str], Awaitable[None]]) -> None:
    """One submission's trouble holds up no other. An outage is raised once all have been tried."""
    waiting = iter(submission_ids)

    async def work() -> None:
        for submission_id in waiting:
            try:
                await job(submission_id)
            except Outage:
                raise
            except NotFound:
                log.warning("outcome for an unknown submission", submission_id=submission_id)
            except Exception:
                log.exception("could not advance", submission_id=submission_id)

    await finish_all(work() for _ in range(_AT_ONCE))
