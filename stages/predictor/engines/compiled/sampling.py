"""The kernel that draws a token, in the same steps as the torch sampler but with no sorting.

Each filter is a threshold on the tokens' weights, so tokens of equal weight stay or go together.
"""

import math
from collections.abc import Callable

import numpy as np

from stages.predictor.engines.compiled.compiler import Task
from stages.predictor.engines.compiled.cpu import Cpu
from stages.predictor.engines.compiled.language import (
    F32,
    I32,
    I64,
    Bytes,
    Floats,
    Longs,
    Record,
    Value,
    Variable,
    as_long_as,
    constant,
    loop,
    select,
    when,
)
from stages.predictor.engines.compiled.maths import capped, exp, fold, larger, smaller, total
from stages.predictor.engines.compiled.products import BLOCK

DRAW = np.dtype(
    [(name, np.int64) for name in ("row", "history", "generated")]
    + [(name, np.float32) for name in ("uniform", "coldness", "min_p", "top_k", "top_p")]
    + [(name, np.float32) for name in ("presence_penalty", "frequency_penalty")]
)
"""`history` is the address of the generated tokens. `coldness` is 1 / temperature, or 0: greedy."""
DRAWN = np.dtype([("token", np.int64), ("below_best", np.float32), ("sum", np.float32)])
"""The token's log-probability is `below_best - log(sum)`."""


def sample(
    task: Task,
    draws: Bytes,
    results: Bytes,
    all_logits: Floats,
    scratch: Floats,
    vocabulary: Value,
    width: Value,
    *,
    cpu: Cpu,
    cap: float | None,
) -> None:
    lanes = cpu.lanes
    draw, drawn = Record(draws, DRAW, task.first), Record(results, DRAWN, task.first)
    logits, scores = all_logits + draw["row"] * width, scratch + task.thread * width

    def over_all(
        term: Callable[[Value], Value], combine: Callable[..., Value], start: float
    ) -> Value:
        """A few running results, so that no vector waits for the one before it."""
        running = [Variable(constant(start, F32, lanes)) for _ in range(4)]
        for first in loop(0, width, len(running) * lanes):
            for index, each in enumerate(running):
                each.value = combine(term(first + index * lanes), each.value)
        first, second, third, fourth = (each.value for each in running)
        return fold(combine(combine(first, second), combine(third, fourth)), combine)

    def summed(term: Callable[[Value], Value]) -> Value:
        return over_all(lambda at: term(scores.vector(at, lanes)), Value.__add__, 0.0)

    def highest() -> Value:
        return over_all(lambda at: scores.vector(at, lanes), larger, -math.inf)

    for at in loop(0, width, lanes):
        scores[at] = capped(logits.vector(at, lanes), cap)
    for at in loop(vocabulary, width):
        scores[at] = constant(-math.inf)
    best = highest()
    drawn["sum"] = summed(lambda score: exp(score - best))

    history, penalised_best = Longs.at(draw["history"]), Variable(best)
    with when(draw["presence_penalty"].differs(0.0) | draw["frequency_penalty"].differs(0.0)):
        for index in loop(0, draw["generated"]):
            scores[history[index]] = capped(logits[history[index]], cap) - draw["presence_penalty"]
        for index in loop(0, draw["generated"]):
            scores[history[index]] -= draw["frequency_penalty"]
        penalised_best.value = highest()

    # From here on they are weights, and the likeliest token's is 1.
    coldness = draw["coldness"]
    for at in loop(0, width, lanes):
        behind = scores.vector(at, lanes) - penalised_best.value
        only_the_best = select(behind >= 0.0, constant(1.0), 0.0)
        scores[at] = select(coldness > 0.0, exp(behind * coldness), only_the_best)

    least = Variable(draw["min_p"])

    def kept(weight: Value, threshold: Value) -> Value:
        return select(weight >= threshold, weight, 0.0)

    with when(draw["top_k"] > 0.0):
        one = constant(1.0)
        _raise(least, lambda t: summed(lambda w: select(w >= t, one, 0.0)), draw["top_k"])
    with when(draw["top_p"] < 1.0):
        wanted = summed(lambda w: kept(w, least.value)) * draw["top_p"]
        _raise(least, lambda t: summed(lambda w: kept(w, t)), wanted)

    threshold = least.value
    target = summed(lambda w: kept(w, threshold)) * select(coldness > 0.0, draw["uniform"], 0.0)

    def block_weight(first: Value) -> Value:
        vectors = [kept(scores.vector(first + i, lanes), threshold) for i in range(0, BLOCK, lanes)]
        return total(sum(vectors[1:], start=vectors[0]))

    first, rest = _find(constant(0, I64), width, BLOCK, block_weight, target)
    token, _ = _find(first, first + BLOCK, 1, lambda at: kept(scores[at], threshold), rest)
    drawn["token"] = token = smaller(token, vocabulary - 1)
    drawn["below_best"] = capped(logits[token], cap) - best


def _raise(threshold: Variable, measure: Callable[[Value], Value], wanted: Value) -> None:
    """To the highest whose measure is still as wanted. Positive floats sort as their bits do."""
    low, high = Variable(threshold.value.view(I32)), Variable(constant(1.0).view(I32) + 1)
    with as_long_as(lambda: high.value - low.value > 1):
        middle = (low.value + high.value) >> 1
        found = measure(middle.view(F32))
        low.value = select(found >= wanted, middle, low.value)
        high.value = select(found > wanted, high.value, middle)
    threshold.value = low.value.view(F32)


def _find(
    start: Value, stop: Value, step: int, weight_at: Callable[[Value], Value], target: Value
) -> tuple[Value, Value]:
    """The last place of some weight that starts by the target, and how far the target is in it."""
    place, rest, before = Variable(start), Variable(target), Variable(constant(0.0))
    at = Variable(start)
    with as_long_as(lambda: (at.value < stop) & (before.value <= target)):
        weight = weight_at(at.value)
        with when(weight > 0.0):
            place.value, rest.value = at.value, target - before.value
        before.value += weight
        at.value += step
    return place.value, rest.value
