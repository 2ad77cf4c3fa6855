"""Asks hosted servers for their list of models, which costs no tokens.

A server is asked once for all the models that use it with one key, since a sweep's worth of
connections at once would swamp a small one. Each server has a loop of its own, since it may take
longer to answer than a health check lasts, and must not keep the others waiting.
"""

import asyncio
from collections.abc import Collection
from functools import partial

from service.loop import Loop, persist
from service.submissions.store.hosted import HostedStore
from stages.chat.hosted import HostedServer
from stages.chat.hosted_client import failed_check
from stages.chat.hosted_errors import OUTAGES, HostedError, Trouble
from stages.errors import StageError
from stages.processes.tasks import cancelling
from statemachine.causes import ServiceObserved
from statemachine.health import HealthState

_INTERVALS = 3
"""Someone else's server is asked less often than a predictor."""

_Target = tuple[str, str, bool]


def _target(server: HostedServer) -> _Target:
    """All that a check's result depends on."""
    return server.hosted.url_of("models"), server.key, server.traits.lists_models


class _Check:
    def __init__(self, server: HostedServer, interval_s: float) -> None:
        self.has_result = False
        self.error: HostedError | None = None
        self.task = asyncio.create_task(self._run(server, interval_s))

    async def _run(self, server: HostedServer, interval_s: float) -> None:
        has_missed = False
        while True:
            error = await persist("hosted check", partial(failed_check, server))
            wait_s = _INTERVALS * interval_s
            if error is None or error.trouble is Trouble.RATE_LIMIT:
                self.has_result, self.error, has_missed = True, None, False
            elif error.trouble in OUTAGES and not has_missed:
                has_missed, wait_s = True, interval_s  # One lost request must not cut replies off.
            else:
                self.has_result, self.error = True, error
            await asyncio.sleep(max(wait_s, (error and error.retry_after_s) or 0))


class HostedChecks:
    def __init__(self, store: HostedStore, interval_s: float) -> None:
        self._store, self._interval_s = store, interval_s
        self._wanted: set[str] = set()
        self._servers: dict[str, HostedServer | StageError] = {}
        self._checks: dict[_Target, _Check] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._loop = Loop("hosted checks", self._read_servers, lambda: interval_s)

    async def run(self) -> None:
        async with cancelling(self._tasks):
            await self._loop.run()

    def watch(self, submission_ids: Collection[str]) -> None:
        """These, and no others."""
        if not self._wanted.issuperset(submission_ids):
            self._loop.wake()
        self._wanted = set(submission_ids)

    async def finding(self, submission_id: str) -> ServiceObserved | None:
        """None until there is one. A key that has since been replaced takes no model down."""
        server = self._servers.get(submission_id)
        if isinstance(server, StageError):
            return ServiceObserved(0, HealthState.DOWN, str(server))
        if not server or not (check := self._checks[_target(server)]).has_result:
            return None
        if not (error := check.error):
            return ServiceObserved(0, HealthState.READY)
        if (await self._store.servers([submission_id])).get(submission_id) != server:
            self._loop.wake()
            return None
        return ServiceObserved(0, HealthState.DOWN, error.sentence(submission_id, quotes=False))

    async def _read_servers(self) -> None:
        earlier, self._servers = self._servers, await self._store.servers(self._wanted)
        checks: dict[_Target, _Check] = {}
        for name, server in self._servers.items():
            if isinstance(server, HostedServer):
                check = checks.get(target := _target(server)) or self._checks.get(target)
                # A model that has just been deployed is not taken down by a check from before.
                if not check or (check.error and earlier.get(name) != server):
                    check = self._start(server)
                checks[target] = check
        self._checks = checks
        for task in self._tasks - {check.task for check in checks.values()}:
            task.cancel()

    def _start(self, server: HostedServer) -> _Check:
        check = _Check(server, self._interval_s)
        self._tasks.add(check.task)
        check.task.add_done_callback(self._tasks.discard)
        return check
