"""Checks on deployed services, and tells the DeploymentManager when what it sees has changed."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import timedelta

import structlog

from service.fleet.store.health import HealthStore
from service.loop import finish_all
from service.manager.deployment_manager import DeploymentManager
from service.sleep.sleeper import Sleeper
from service.sleep.store import Sleeping
from service.submissions.store.submissions import RunningService, SubmissionStore
from service.worker.check_share import GRACE_S, CheckShare
from service.worker.hosted_checks import HostedChecks
from stages.errors import StageError
from stages.predictor.variants import service_address
from stages.runtimes.protocol import Observation, Runtime, answers
from statemachine.causes import ServiceDown, ServiceObserved
from statemachine.health import HealthState
from statemachine.inputs.replicas import Replicas

log = structlog.get_logger()

_RUNTIME_TIMEOUT_S = 4
_ANSWER_TIMEOUT_S = 2
_TURNS = 20
_SILENT = "The predictor does not answer its health checks."
_UNCOUNTED = -1
"""For a count of restarts, while the runtime can't be asked."""
_REPLACED = Observation("The shared service was started again.", gone=True, on_purpose=True)

_Finding = ServiceDown | ServiceObserved


async def answers_in_time(url: str, timeout_s: float) -> bool:
    """The time is counted in turns of the event loop, so a starved worker blames no service."""
    asking = asyncio.create_task(answers(url, timeout_s=_TURNS * timeout_s))
    try:
        for _ in range(_TURNS):
            if (await asyncio.wait([asking], timeout=timeout_s / _TURNS))[0]:
                return asking.result()
        return False
    finally:
        asking.cancel()


class ServiceMonitor:
    def __init__(
        self,
        manager: DeploymentManager,
        submissions: SubmissionStore,
        health: HealthStore,
        share: CheckShare,
        runtime: Runtime,
        hosted: HostedChecks,
        sleeper: Sleeper,
        interval_s: float,
        patience_s: float,
    ) -> None:
        self._manager, self._submissions, self._health = manager, submissions, health
        self._share, self._runtime, self._patience_s = share, runtime, patience_s
        self._hosted, self._sleeper = hosted, sleeper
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
        hosted = {name for (name, _), group in holders.items() if group[0].url is None}
        self._hosted.watch(hosted)
        sleeping = await self._sleeper.sleeping() if latest else {}
        seen = await self._ask_runtime({name: latest[name] for name in latest.keys() - hosted})
        checks = (
            self._check(
                group[0],
                seen.get(name) if generation == latest[name] else _REPLACED,
                sleeping.get(name),
            )
            for (name, generation), group in holders.items()
        )
        findings = dict(zip(holders, await asyncio.gather(*checks), strict=True))
        by_submission = defaultdict[str, list[RunningService]](list)
        for service in services:
            by_submission[service.submission_id].append(service)
        concluded = {
            name: (own[0], finding)
            for name, own in by_submission.items()
            if (finding := _worst({s.member_id: findings.get((s.name, s.generation)) for s in own}))
        }
        told = await asyncio.gather(
            *(self._tell(*each) for each in concluded.values()), return_exceptions=True
        )
        if ids := [name for name, error in zip(concluded, told, strict=True) if not error]:
            await self._health.observed(ids, self._lasts)
        for error in filter(None, told):
            raise error
        await finish_all(self._scale(holders[key], seen.get(key[0])) for key in latest.items())

    async def _ask_runtime(self, generations: dict[str, int]) -> dict[str, Observation]:
        """Services go on serving while the Kubernetes API is away, and can still be asked."""
        try:
            async with asyncio.timeout(_RUNTIME_TIMEOUT_S):
                return await self._runtime.observe(generations)
        except (StageError, TimeoutError):
            return {}

    async def _check(
        self, service: RunningService, seen: Observation | None, asleep: Sleeping | None
    ) -> _Finding | None:
        """None if this worker can't tell how it is."""
        if service.url is None:
            return await self._hosted.finding(service.name)
        key, trouble = (service.name, service.generation), seen.trouble if seen else None
        if seen and seen.gone:
            return ServiceDown(service.generation, trouble or _SILENT, crashed=not seen.on_purpose)
        restarts = seen.restarts if seen else _UNCOUNTED
        asleep = asleep if asleep and asleep.generation == service.generation else None
        if seen and seen.asleep != bool(asleep):
            await self._sleeper.reconcile(*key, asleep)
        url, timeout_s = service_address(service.url), min(self._patience_s, _ANSWER_TIMEOUT_S)
        if asleep or (seen and seen.asleep):  # It stays so until its wake has ended.
            is_loading = seen and not seen.asleep and self._runtime.shares_our_machine
            if not is_loading or await answers_in_time(f"{url}/healthz", timeout_s):
                self._failing_since.pop(key, None)
            elif self._is_out_of_patience(key):
                return ServiceDown(service.generation, _SILENT, crashed=True)
            state = HealthState.ASLEEP
            return asleep and ServiceObserved(service.generation, state, asleep.reason, restarts)
        if not trouble and await answers_in_time(f"{url}/healthz", timeout_s):
            self._failing_since.pop(key, None)
            return ServiceObserved(service.generation, HealthState.READY, None, restarts)
        if not (trouble or self._runtime.shares_our_machine):
            self._failing_since.pop(key, None)
            return None  # It may be this worker that is cut off. The runtime saw nothing wrong.
        is_news = key not in self._failing_since
        if self._is_out_of_patience(key):
            silence = f"The predictor has not answered health checks for {self._patience_s:g} s."
            return ServiceDown(service.generation, trouble or silence, crashed=True)
        if trouble or not is_news:
            return ServiceObserved(
                service.generation, HealthState.DOWN, trouble or _SILENT, restarts
            )
        return None  # One silence only starts the clock: this process may have been frozen.

    def _is_out_of_patience(self, key: tuple[str, int]) -> bool:
        now = time.monotonic()
        return now - self._failing_since.setdefault(key, now) >= self._patience_s

    async def _tell(self, holder: RunningService, finding: _Finding) -> None:
        finding = replace(finding, generation=holder.own_generation)
        if isinstance(finding, ServiceDown):
            say = log.warning if finding.crashed else log.info
            say("redeploying", submission_id=holder.submission_id, why=finding.reason)
        else:
            if finding.runtime_restarts == _UNCOUNTED:
                finding = replace(finding, runtime_restarts=holder.runtime_restarts)
            stored = holder.health_state, holder.health_reason, holder.runtime_restarts
            same_members = finding.down_members == tuple(holder.down_members)
            if same_members and (finding.state, finding.reason, finding.runtime_restarts) == stored:
                return
        await self._manager.notice(holder.submission_id, finding)

    async def _scale(self, holders: Sequence[RunningService], seen: Observation | None) -> None:
        """A shared service gets the most that any of its holders is to have."""
        asked, wanted = [holder.replicas for holder in holders if holder.replicas], None
        if asked:
            wanted = Replicas(min=max(r.min for r in asked), max=max(r.max for r in asked))
        follows_its_queue = wanted and wanted.min < wanted.max
        if (
            seen
            and not (seen.gone or seen.asleep)
            and (follows_its_queue or wanted != seen.replicas)
        ):
            await self._runtime.scale(holders[0].name, holders[0].generation, wanted)


def _worst(by_member: Mapping[str | None, _Finding | None]) -> _Finding | None:
    """A submission's health from that of its services, of which a blend has several."""
    findings = list(by_member.values())
    members = tuple(sorted(name for name, found in by_member.items() if name and _is_down(found)))
    if lost := next((found for found in findings if isinstance(found, ServiceDown)), None):
        return replace(lost, down_members=members)
    seen = [found for found in findings if isinstance(found, ServiceObserved)]
    down = list(filter(_is_down, seen))
    if not down and len(seen) < len(findings):
        return None
    counts = [found.runtime_restarts for found in seen]
    known = len(seen) == len(findings) and _UNCOUNTED not in counts
    restarts = sum(counts) if known else _UNCOUNTED
    awake = [found for found in seen if found.state is not HealthState.ASLEEP]
    return replace((down or awake or seen)[0], runtime_restarts=restarts, down_members=members)


def _is_down(finding: _Finding | None) -> bool:
    if isinstance(finding, ServiceObserved):
        return finding.state is HealthState.DOWN
    return finding is not None
