"""What the stages ask of a place where services and jobs run."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

import aiohttp
from pydantic import JsonValue

from stages.context import TaskContext
from stages.errors import StageError
from stages.predictor.config import PredictorConfig
from stages.predictor.drain import IDLE_HEADER
from stages.quantize.job import Order, Outcome, QuantizeJob
from statemachine.inputs.replicas import Replicas
from statemachine.results.service import DeployResult
from statemachine.submission import Submission

Manifest = dict[str, JsonValue]
NO_ROOM = ("waiting_for_memory", "unschedulable")
"""The codes of the errors that stopping another service may mend."""


@dataclass(frozen=True)
class Observation:
    """What the runtime itself knows of a service."""

    trouble: str | None = None
    """In one readable sentence, why it can't be serving."""
    gone: bool = False
    """Whether it has to be deployed again. If not, the runtime may yet bring it back."""
    on_purpose: bool = False
    """Whether it was stopped, which does not count towards giving up on it."""
    restarts: int = 0
    """How often the runtime has restarted this generation by itself."""
    replicas: Replicas | None = None
    """Set while `scale` has moved it from the default."""
    asleep: bool = False


class Runtime(Protocol):
    """A service has one name, and a generation: the number of the task that deployed it.

    A worker that wakes after its lease has lapsed must not harm what a later task deployed,
    so every call leaves later generations alone.
    """

    shares_our_machine: bool
    """If so, no network lies in between, and a service that does not answer us is at fault."""

    def template(self, submission: Submission, predictor: PredictorConfig) -> Manifest: ...

    async def deploy(
        self,
        manifest: Manifest,
        generation: int,
        log: Callable[[str], None],
        ahead: Sequence[Manifest] = (),
        *,
        key_digest: str,
    ) -> DeployResult:
        """Replaces an earlier generation, adopts this one or starts it, and waits until ready.

        It leaves room for the services `ahead` of it, whether or not they are running yet.
        The service answers only those who have the key of this digest.
        """

    def has_room(
        self, manifest: Manifest, ahead: Sequence[Manifest], without: Collection[str] = ()
    ) -> bool:
        """Whether `deploy` would get past waiting for memory, were the named services stopped."""

    async def in_the_way(
        self, name: str, manifest: Manifest, ahead: Sequence[Manifest], spare: Sequence[str]
    ) -> list[str] | None:
        """Which to stop for a service that found no room, preferring the first of the `spare`.

        Empty while room is being freed already, and None if stopping them would not help.
        """

    async def idle_s(self, generations: Mapping[str, int]) -> dict[str, float]:
        """For how long each has had no request. One that is not ready is left out."""

    async def sleep(self, name: str, generation: int) -> None:
        """Returns once it has finished its requests and stopped. It keeps its address."""

    async def wake(
        self,
        name: str,
        manifest: Manifest,
        generation: int,
        ahead: Sequence[Manifest],
        *,
        key_digest: str,
    ) -> None:
        """As `deploy`, for a service that sleeps or is waking. It never makes one that is gone."""

    async def delete(self, name: str, up_to: int) -> int:
        """Returns how many services there were, once they are gone."""

    async def observe(self, generations: Mapping[str, int]) -> dict[str, Observation]:
        """One for each named service."""

    async def scale(self, name: str, generation: int, replicas: Replicas | None) -> None:
        """Sets the least and the most pods of a running service. None gives it the default.

        Between the two, it follows the service's queue for as long as it is called at each check.
        """

    async def names(self) -> set[str]: ...


class JobRunner(Protocol):
    """Where the quantizer runs: in a child process here, or as a Kubernetes Job."""

    async def under_way(self, name: str, task: int) -> tuple[Order, ...] | None:
        """The orders of a job that an earlier attempt at this task left running."""

    async def run(self, name: str, job: QuantizeJob, context: TaskContext) -> Outcome:
        """Starts the job, or follows the one that is under way."""

    async def stop(self, name: str, up_to: int) -> None:
        """Returns once no job of a task up to this one is writing."""


def superseded(name: str) -> StageError:
    return StageError.platform("superseded", f"A later task has taken over {name}.")


async def answers(url: str, timeout_s: float) -> bool:
    try:
        timeout = aiohttp.ClientTimeout(total=timeout_s)
        async with aiohttp.request("GET", url, timeout=timeout) as response:
            return response.ok
    except (aiohttp.ClientError, TimeoutError):
        return False


async def idle_s_at(url: str) -> float | None:
    """None unless a predictor is ready there."""
    try:
        timeout = aiohttp.ClientTimeout(total=2)
        async with aiohttp.request("GET", f"{url}/readyz", timeout=timeout) as response:
            return float(response.headers[IDLE_HEADER])
    except (aiohttp.ClientError, TimeoutError, KeyError, ValueError):
        return None
