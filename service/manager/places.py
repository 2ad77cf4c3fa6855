"""A developer's quota of live submissions.

Each takes a place, except that the variants of a sweep that cost the same share one.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Self

from service.errors import QuotaExceeded
from service.store.queries import Executor, Queries
from statemachine.inputs.spec import Spec
from statemachine.lifecycle import LIVE

_sql = Queries(__file__)

_FREE = {"formatter", "reward_formatter", "chat_template_kwargs", "name", "model_name", "tags"}
"""The fields that a shared predictor takes with each request, or never sees."""
_SIZES = {
    "best_of",
    "context_tokens",
    "max_input_tokens",
    "max_output_tokens",
    "max_reasoning_tokens",
}


class Places:
    def __init__(self, executor: Executor, most: int) -> None:
        self._executor, self._most = executor, most
        self._live = Counter[str]()
        self._swept: dict[str, list[tuple[str, str]]] = {}

    async def lock(self, developers: Collection[str | None]) -> Self:
        """Until the transaction ends, so that two requests can't both take the last place."""
        if names := [name for name in developers if name]:
            await _sql.lock_developers(self._executor, developers=names)
            await self._count(names)
        return self

    async def take(self, specs: Sequence[Spec], sweep_id: str | None = None) -> None:
        """Raises QuotaExceeded."""
        for developer in dict.fromkeys(spec.developer_uid for spec in specs):
            assert developer
            await self._take(
                developer, [s for s in specs if s.developer_uid == developer], sweep_id
            )

    async def _take(self, developer: str, specs: Sequence[Spec], sweep_id: str | None) -> None:
        if developer not in self._live:
            await self._count([developer])
        if self._live[developer] + len(specs) > self._most:
            held = await self._shared_places(developer)
            wanted = _shared([(sweep_id, spec) for spec in specs])
            used = self._live[developer] - len(held) + len(set(held))
            needed = len(specs) - len(wanted) + len(set(wanted) - set(held))
            if needed > (room := max(self._most - used, 0)):
                raise self._refusal(developer, needed, room)
            held += wanted
        self._live[developer] += len(specs)

    async def _count(self, developers: list[str]) -> None:
        for row in await _sql.count_live(self._executor, developers=developers, statuses=LIVE):
            self._live[row["name"]] = row["count"]

    async def _shared_places(self, developer: str) -> list[tuple[str, str]]:
        if developer not in self._swept:
            rows = await _sql.swept(self._executor, developer=developer, statuses=LIVE)
            found = [(row["sweep_id"], Spec.model_validate_json(row["spec"])) for row in rows]
            self._swept[developer] = _shared(found)
        return self._swept[developer]

    def _refusal(self, developer: str, needed: int, room: int) -> QuotaExceeded:
        limit = f"{self._most} pending or deployed submissions (MODELYARD_MAX_LIVE_PER_DEVELOPER)"
        return QuotaExceeded(
            f"It would take {developer} past the limit of {limit}. Deactivate or tear down one."
            if needed == 1
            else f"The sweep needs {needed} places, and {developer} has {room} left under the "
            f"limit of {limit}. Variants share a place unless they differ in weights or in size. "
            "Try fewer values, or deactivate or tear down some."
        )


def _shared(submissions: Sequence[tuple[str | None, Spec]]) -> list[tuple[str, str]]:
    """The place of each one that can share it."""
    return [
        (sweep_id, _cost(spec)) for sweep_id, spec in submissions if sweep_id and not spec.dedicated
    ]


def _cost(spec: Spec) -> str:
    fields = spec.model_dump_json(exclude={*_FREE, "generation_params", "sleep_after_s"})
    return fields + spec.generation_params.model_dump_json(include=_SIZES)
