"""Notices deployed services that have died or hung, and tells the DeploymentManager."""

import asyncio
import time

import structlog

from service.manager.deployment_manager import DeploymentManager
from service.store.submissions import RunningService, SubmissionStore
from stages.runtimes.protocol import Observation, Runtime, answers
from statemachine.causes import ServiceDown

log = structlog.get_logger()


class ServiceMonitor:
    def __init__(
        self,
        manager: DeploymentManager,
        submissions: SubmissionStore,
        runtime: Runtime,
        patience_s: float,
    ) -> None:
        self._manager, self._submissions, self._runtime = manager, submissions, runtime
        self._patience_s = patience_s
        self._silent_since: dict[RunningService, float] = {}

    async def run_once(self) -> None:
        services = await self._submissions.running_services()
        self._silent_since = {s: self._silent_since[s] for s in services if s in self._silent_since}
        gone = await self._runtime.observe({s.resource_name: s.generation for s in services})
        silences = await asyncio.gather(*map(self._check, services))
        for service, silence in zip(services, silences, strict=True):
            if (
                trouble := gone[service.resource_name]
                if gone[service.resource_name].gone
                else silence
            ):
                tell = log.warning if not trouble.on_purpose else log.info
                tell("redeploying", submission_id=service.submission_id, why=trouble.trouble)
                cause = ServiceDown(
                    service.generation, trouble.trouble or "", not trouble.on_purpose
                )
                await self._manager.notice(service.submission_id, cause)

    async def _check(self, service: RunningService) -> Observation | None:
        if await answers(f"{service.url}/healthz", timeout_s=min(self._patience_s, 5)):
            self._silent_since.pop(service, None)
            return None
        # The first miss only starts the clock: it may be this process that was frozen.
        now = time.monotonic()
        if now - self._silent_since.setdefault(service, now) < self._patience_s:
            return None
        reason = f"The predictor has not answered health checks for {self._patience_s:g} s."
        return Observation(reason, gone=True)
