"""Checks on deployed services, and tells the DeploymentManager when what it sees has changed."""

import asyncio
import time
from datetime import timedelta

import structlog

from service.manager.deployment_manager import DeploymentManager
from service.store.health import HealthStore
from service.store.submissions import RunningService, SubmissionStore
from stages.errors import StageError
from stages.runtimes.protocol import Observation, Runtime, answers
from statemachine.causes import ServiceDown, ServiceObserved
from statemachine.health import HealthState

log = structlog.get_logger()

_RUNTIME_TIMEOUT_S = 4
_ANSWER_TIMEOUT_S = 2
_GRACE_S = 5
"""How long an observation counts after the next check is due. By default, it lasts under 10 s."""
_SILENT = "The predictor does not answer its health checks."


class ServiceMonitor:
    def __init__(
        self,
        manager: DeploymentManager,
        submissions: SubmissionStore,
        health: HealthStore,
        runtime: Runtime,
        interval_s: float,
        patience_s: float,
    ) -> None:
        self._manager, self._submissions, self._health = manager, submissions, health
        self._runtime, self._patience_s = runtime, patience_s
        self._lasts = timedelta(seconds=min(interval_s + _GRACE_S, 1e9))
        self._failing_since: dict[tuple[str, int], float] = {}

    async def run_once(self) -> None:
        services = await self._submissions.running_services()
        generations = {service.resource_name: service.generation for service in services}
        for ended in self._failing_since.keys() - generations.items():
            del self._failing_since[ended]
        seen = await self._ask_runtime(generations)
        checks = (self._check(s, seen.get(s.resource_name)) for s in services)
        results = await asyncio.gather(*checks, return_exceptions=True)
        concluded = [s for s, result in zip(services, results, strict=True) if result is True]
        if concluded:
            await self._health.observed(
                [service.submission_id for service in concluded], self._lasts
            )
        for error in (result for result in results if isinstance(result, BaseException)):
            raise error

    async def _ask_runtime(self, generations: dict[str, int]) -> dict[str, Observation]:
        """Services go on serving while the Kubernetes API is away, and can still be asked."""
        try:
            async with asyncio.timeout(_RUNTIME_TIMEOUT_S):
                return await self._runtime.observe(generations)
        except (StageError, TimeoutError):
            return {}

    async def _check(self, service: RunningService, seen: Observation | None) -> bool:
        """False if this worker can't tell how the service is."""
        key, trouble = (service.resource_name, service.generation), seen.trouble if seen else None
        if seen and seen.gone:
            await self._redeploy(service, trouble or _SILENT, crashed=not seen.on_purpose)
            return True
        restarts = seen.restarts if seen else service.runtime_restarts
        timeout_s = min(self._patience_s, _ANSWER_TIMEOUT_S)
        if not trouble and await answers(f"{service.url}/healthz", timeout_s=timeout_s):
            self._failing_since.pop(key, None)
            await self._report(service, HealthState.READY, None, restarts)
            return True
        if not (trouble or self._runtime.shares_our_machine):
            self._failing_since.pop(key, None)
            return False  # It may be this worker that is cut off. The runtime saw nothing wrong.
        first, now = key not in self._failing_since, time.monotonic()
        if now - self._failing_since.setdefault(key, now) >= self._patience_s:
            silence = f"The predictor has not answered health checks for {self._patience_s:g} s."
            await self._redeploy(service, trouble or silence, crashed=True)
        elif trouble or not first:
            await self._report(service, HealthState.DOWN, trouble or _SILENT, restarts)
        else:
            return False  # One silence only starts the clock: this process may have been frozen.
        return True

    async def _report(
        self, service: RunningService, state: HealthState, reason: str | None, restarts: int
    ) -> None:
        stored = service.health_state, service.health_reason, service.runtime_restarts
        if (state, reason, restarts) != stored:
            cause = ServiceObserved(service.generation, state, reason, restarts)
            await self._manager.notice(service.submission_id, cause)

    async def _redeploy(self, service: RunningService, reason: str, *, crashed: bool) -> None:
        tell = log.warning if crashed else log.info
        tell("redeploying", submission_id=service.submission_id, why=reason)
        cause = ServiceDown(service.generation, reason, crashed)
        await self._manager.notice(service.submission_id, cause)
