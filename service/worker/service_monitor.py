"""Checks on deployed services, and tells the DeploymentManager when what it sees has changed."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta

import structlog

from service.manager.deployment_manager import DeploymentManager
from service.store.health import HealthStore
from service.store.submissions import RunningService, SubmissionStore
from service.worker.check_share import GRACE_S, CheckShare
from stages.errors import StageError
from stages.predictor.variants import service_address
from stages.runtimes.protocol import Observation, Runtime, answers
from statemachine.causes import ServiceDown, ServiceObserved
from statemachine.health import HealthState

log = structlog.get_logger()

_RUNTIME_TIMEOUT_S = 4
_ANSWER_TIMEOUT_S = 2
_SILENT = "The predictor does not answer its health checks."
_REPLACED = Observation("The shared service was started again.", gone=True, on_purpose=True)


class ServiceMonitor:
    def __init__(
        self,
        manager: DeploymentManager,
        submissions: SubmissionStore,
        health: HealthStore,
        share: CheckShare,
        runtime: Runtime,
        interval_s: float,
        patience_s: float,
    ) -> None:
        self._manager, self._submissions, self._health = manager, submissions, health
        self._share, self._runtime, self._patience_s = share, runtime, patience_s
        self._lasts = timedelta(seconds=min(interval_s + GRACE_S, 1e9))
        self._failing_since: dict[tuple[str, int], float] = {}

    async def run_once(self) -> None:
        holders = defaultdict[tuple[str, int], list[RunningService]](list)
        services = await self._submissions.running_services()
        ours = await self._share.names_among(services)
        for service in (service for service in services if service.name in ours):
            holders[service.name, service.generation].append(service)
        for ended in self._failing_since.keys() - holders.keys():
            del self._failing_since[ended]
        latest = dict(sorted(holders))
        seen = await self._ask_runtime(latest)
        checks = (
            self._check(group, seen.get(name) if generation == latest[name] else _REPLACED)
            for (name, generation), group in holders.items()
        )
        results = await asyncio.gather(*checks, return_exceptions=True)
        groups = zip(holders.values(), results, strict=True)
        if ids := [s.submission_id for group, told in groups if told is True for s in group]:
            await self._health.observed(ids, self._lasts)
        for error in (result for result in results if isinstance(result, BaseException)):
            raise error

    async def _ask_runtime(self, generations: dict[str, int]) -> dict[str, Observation]:
        """Services go on serving while the Kubernetes API is away, and can still be asked."""
        try:
            async with asyncio.timeout(_RUNTIME_TIMEOUT_S):
                return await self._runtime.observe(generations)
        except (StageError, TimeoutError):
            return {}

    async def _check(self, holders: Sequence[RunningService], seen: Observation | None) -> bool:
        """Checks one service for all who hold it. False if this worker can't tell how it is."""
        first = holders[0]
        key, trouble = (first.name, first.generation), seen.trouble if seen else None
        if seen and seen.gone:
            await self._redeploy(holders, trouble or _SILENT, crashed=not seen.on_purpose)
            return True
        url, timeout_s = service_address(first.url), min(self._patience_s, _ANSWER_TIMEOUT_S)
        if not trouble and await answers(f"{url}/healthz", timeout_s=timeout_s):
            self._failing_since.pop(key, None)
            await self._report(holders, HealthState.READY, None, seen)
            return True
        if not (trouble or self._runtime.shares_our_machine):
            self._failing_since.pop(key, None)
            return False  # It may be this worker that is cut off. The runtime saw nothing wrong.
        is_news, now = key not in self._failing_since, time.monotonic()
        if now - self._failing_since.setdefault(key, now) >= self._patience_s:
            silence = f"The predictor has not answered health checks for {self._patience_s:g} s."
            await self._redeploy(holders, trouble or silence, crashed=True)
        elif trouble or not is_news:
            await self._report(holders, HealthState.DOWN, trouble or _SILENT, seen)
        else:
            return False  # One silence only starts the clock: this process may have been frozen.
        return True

    async def _report(
        self,
        holders: Sequence[RunningService],
        state: HealthState,
        reason: str | None,
        seen: Observation | None,
    ) -> None:
        for holder in holders:
            restarts = seen.restarts if seen else holder.runtime_restarts
            stored = holder.health_state, holder.health_reason, holder.runtime_restarts
            if (state, reason, restarts) != stored:
                cause = ServiceObserved(holder.generation, state, reason, restarts)
                await self._manager.notice(holder.submission_id, cause)

    async def _redeploy(
        self, holders: Sequence[RunningService], reason: str, *, crashed: bool
    ) -> None:
        tell = log.warning if crashed else log.info
        for holder in holders:
            tell("redeploying", submission_id=holder.submission_id, why=reason)
            cause = ServiceDown(holder.generation, reason, crashed)
            await self._manager.notice(holder.submission_id, cause)
