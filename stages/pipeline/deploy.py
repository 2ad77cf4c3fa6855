"""Deploy: join a service that fits, or start one, and wait until it is ready."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Protocol

from stages.context import TaskContext
from stages.predictor.access import PredictorKeys
from stages.predictor.variants import size_of
from stages.runtimes.protocol import Manifest, Runtime, answers
from stages.sharing.holdings import Holdings, Need
from stages.sharing.services import manifest_for, remove_service, way_to
from statemachine.lifecycle import SERVING_STATES
from statemachine.resources import Phase, Resource, ResourceKind
from statemachine.results.service import DeployResult
from statemachine.submission import Submission

_LOOK_EVERY_S = 1


class Patience(Protocol):
    @property
    def service_patience_s(self) -> float: ...


Deploy = Callable[[Sequence[Manifest]], Awaitable[DeployResult]]
WithRoom = Callable[[str, Manifest, Deploy], Awaitable[DeployResult]]


async def run(
    submission: Submission,
    context: TaskContext,
    *,
    settings: Patience,
    runtime: Runtime,
    holdings: Holdings,
    predictor_keys: PredictorKeys,
    with_room: WithRoom,
) -> DeployResult:
    assert submission.template
    size = size_of(submission.served_params)
    need = Need(ResourceKind.SERVICE, submission.template.service_key, context.task, size)
    was_serving, give_up_at = submission.state in SERVING_STATES, dict[int, float]()
    while True:
        service = await holdings.take(need, partial(remove_service, runtime))
        if service.phase is Phase.MAKING:
            break
        is_stale = service.key is None and service.maker != holdings.task_id
        is_lost = is_stale or (was_serving and service.generation == submission.lost_generation)
        serves = False if is_lost else await _serves(service, runtime, was_serving, predictor_keys)
        if serves:
            context.log(f"Joined the service {service.name}, which is ready.")
            return way_to(service, submission)
        now = time.monotonic()
        deadline = give_up_at.setdefault(service.generation, now + settings.service_patience_s)
        if serves is False or now >= deadline:
            await holdings.remake(service, context.task)
        else:
            await asyncio.sleep(_LOOK_EVERY_S)

    manifest = manifest_for(service, submission, runtime)
    digest = predictor_keys.digest(service.name)
    deploy = partial(runtime.deploy, manifest, service.generation, context.log, key_digest=digest)
    started = await with_room(service.name, manifest, deploy)
    await holdings.made(ResourceKind.SERVICE, manifest=manifest, url=started.url)
    return way_to(service.changed(manifest=manifest, url=started.url), submission)


async def _serves(
    service: Resource, runtime: Runtime, may_sleep: bool, keys: PredictorKeys
) -> bool | None:
    """None if it does not now, but may yet."""
    seen = (await runtime.observe({service.name: service.generation}))[service.name]
    if seen.gone:
        return False
    if not may_sleep and keys.wake and await keys.wake(service.name):
        return True  # A newcomer's stress check needs it awake.
    if seen.asleep:
        return may_sleep or None
    silent = runtime.shares_our_machine and not await answers(f"{service.url}/readyz", timeout_s=2)
    return None if seen.trouble or silent else True
