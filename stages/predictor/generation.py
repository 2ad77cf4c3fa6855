"""Has an engine write a request's candidates. That takes one job, unless reasoning needs more.

An engine can only go on from a prompt. So where a candidate's reasoning was closed for it, or a
model reasons that was not expected to, what it has so far becomes the end of another job's prompt.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from stages.predictor.engines.protocol import Engine, Job
from stages.predictor.reply import Reply

_MOST_ROUNDS = 5
"""Reasoning that was not expected, the rest of it, and the answer, with markers in between."""
_SEED_STEP = 1_000_003


@dataclass(frozen=True)
class Room:
    """What the service's memory was sized for, in tokens."""

    longest: int
    """A prompt with one candidate."""
    each: int
    """A candidate that is written beside others."""


def generate(engine: Engine, job: Job, replies: Sequence[Reply], room: Room) -> int:
    """Returns the prompt tokens that were cached."""
    cached: list[int] = []
    for _ in range(_MOST_ROUNDS):
        # One after the other, since the memory was sized for one job of each request.
        for group in _groups(replies, room):
            prompt, seed = [*job.prompt, *group[0].sequence], job.sampling.seed
            most = min(group[0].most_to_come, room.longest - len(prompt))
            if (most := min(most, room.each) if group[1:] else most) < 1:
                continue
            seed = None if seed is None else seed + len(cached) * _SEED_STEP
            next_job = replace(
                job,
                prompt=prompt,
                sampling=replace(job.sampling, max_tokens=most, seed=seed),
                continuations=group,
                # A server would look for them in the reasoning too.
                stop_words=job.stop_words if group[0].is_plain else (),
            )
            cached.append(engine.generate(next_job))
    for reply in replies:
        if not reply.is_finished:
            reply.finish("length")
    return min(cached[0], len(job.prompt)) if cached else 0


def _groups(replies: Sequence[Reply], room: Room) -> list[list[Reply]]:
    """Unfinished candidates that are the same so far share a job, if it has room for them."""
    alike = defaultdict[object, list[Reply]](list)
    for reply in replies:
        if not reply.is_finished:
            goes_alone = reply.tokens and reply.most_to_come > room.each
            alike[reply if goes_alone else tuple(reply.sequence)].append(reply)
    return list(alike.values())
