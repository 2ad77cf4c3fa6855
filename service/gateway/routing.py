"""The order in which an endpoint asks its models."""

import hashlib
import math
import secrets
from collections.abc import Callable, Mapping

from service.gateway.replies import Endpoint

_NEWCOMER_BATTLES = 20
"""A challenger with this many battles gets half the traffic of one with none."""


def challenger_weight(battles: int) -> float:
    return 1 / (1 + battles / _NEWCOMER_BATTLES)


def in_order(
    endpoint: Endpoint, route_key: str | None, challengers: Callable[[], Mapping[str, float]]
) -> list[str]:
    """A challenger if it is their turn, the user's route, the fallbacks, and the other routes."""
    user = route_key if route_key and endpoint.sticky == "user" else secrets.token_hex(8)
    lot = f"{endpoint.name}\n{user}\n"
    first, *others = _ranked(lot, {route.submission_id: route.weight for route in endpoint.routes})
    challenger = []
    if endpoint.challengers and _uniform(lot) < endpoint.challengers.share:
        challenger = _ranked(lot, challengers())[:1]
    return list(dict.fromkeys((*challenger, first, *endpoint.fallbacks, *others)))


def _ranked(lot: str, weights: Mapping[str, float]) -> list[str]:
    """Rendezvous hashing: users move only from a name whose weight fell against another's."""
    times = {name: -math.log(_uniform(lot + name)) / w for name, w in weights.items() if w}
    return sorted(times, key=times.__getitem__)


def _uniform(text: str) -> float:
    """Above 0 and below 1, and the same in every process."""
    digest = hashlib.blake2b(text.encode(errors="replace"), digest_size=6).digest()
    return (int.from_bytes(digest) + 0.5) / 2**48
