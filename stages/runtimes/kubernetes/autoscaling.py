"""How many pods a service needs for the requests that run and wait in its predictors.

KServe's own autoscaler goes by CPU use, which says nothing about a GPU, and takes another metric
only through KEDA and a metrics pipeline. So a worker raises that autoscaler's minimum instead.
"""

import asyncio
import math
import time
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

import aiohttp
from yarl import URL

from stages.runtimes.kubernetes.api import Json
from stages.runtimes.kubernetes.diagnosis import is_ready

_TIMEOUT = aiohttp.ClientTimeout(total=2)


async def pods_needed(pods: Sequence[Json]) -> int:
    """Enough that no user's request would wait."""
    serving = [pod for pod in pods if is_ready(pod) and pod["status"].get("podIP")]
    return math.ceil(round(sum(await asyncio.gather(*map(_load, serving))), 6))


def url_of(pod: Json) -> URL:
    port = pod["spec"]["containers"][0]["ports"][0]["containerPort"]
    return URL.build(scheme="http", host=pod["status"]["podIP"], port=port)


async def _load(pod: Json) -> float:
    """A pod that does not answer counts as just full, so it neither adds a pod nor removes one."""
    url = url_of(pod) / "readyz"
    try:
        async with aiohttp.request("GET", url, timeout=_TIMEOUT) as reply:
            return float((await reply.json())["load"])
    except (aiohttp.ClientError, TimeoutError, KeyError, TypeError, ValueError):
        return 1


@dataclass
class _History:
    latest: int
    needed_at: dict[int, float] = field(default_factory=dict)
    """When each number of pods was last needed."""


class Stabilizer:
    """A service grows once two checks in a row ask for it, and shrinks only after a quiet spell."""

    def __init__(self, scale_down_s: float) -> None:
        self._scale_down_s = scale_down_s
        self._histories: dict[Hashable, _History] = {}

    def settle(self, service: Hashable, current: int, needed: int) -> int:
        now = time.monotonic()
        # A worker that takes a service over does not know how long ago its pods were needed.
        history = self._histories.setdefault(service, _History(0, {current: now}))
        confirmed = min(needed, max(history.latest, current))
        history.latest, history.needed_at[confirmed] = needed, now
        return max(n for n, at in history.needed_at.items() if now - at <= self._scale_down_s)

    def keep_only(self, services: set[Hashable]) -> None:
        self._histories = {key: self._histories[key] for key in self._histories.keys() & services}
