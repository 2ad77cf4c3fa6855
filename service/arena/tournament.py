"""What a tournament is asked to do, who meets whom, and what a judge's votes add up to."""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from statistics import fmean

import numpy as np

from service.arena.fit import fit
from service.arena.ratings import RatingTable
from service.arena.replies import Outcome, PairScore, PeopleAgreement, Placing, Tournament
from service.arena.store.results import Results
from service.arena.store.tournaments import JudgeVote
from service.gateway.payer import Payer
from service.jobs.args import JobArgs, JobStatus
from statemachine.events import TournamentChanged
from statemachine.results.scores import Validation
from statemachine.standing import JudgeStanding

_OPPONENTS = 4
"""Of each model on each conversation, so that the work grows with the models, not their pairs."""


class TournamentArgs(JobArgs):
    kind = "tournament"
    private = ("conversations",)

    models: tuple[str, ...]
    conversations: tuple[str, ...] | None
    """Each is a request as JSON text, since jsonb would reorder the keys of tools and schemas."""
    judge: str | None = None
    developer: str | None = None
    """Who named that judge, unless an operator did."""
    payer: Payer = Payer()

    @staticmethod
    def event(job_id: str, status: JobStatus, reason: str, actor: str) -> TournamentChanged:
        return TournamentChanged(tournament_id=job_id, status=status, reason=reason, actor=actor)


def pairings(models: Sequence[str], conversations: int) -> Iterator[tuple[int, str, str]]:
    """Each model meets its neighbours in a ring, which is shuffled for each conversation."""
    for number in range(conversations):
        ring = random.Random(number).sample(models, len(models))
        for (place, a), (other, b) in combinations(enumerate(ring), 2):
            if min(other - place, len(ring) - other + place) <= _OPPONENTS // 2:
                yield number, min(a, b), max(a, b)


def placings(votes: Sequence[JudgeVote]) -> tuple[Placing, ...]:
    names = sorted({name for vote in votes for name in (vote.model_a, vote.model_b)})
    numbers = {name: number for number, name in enumerate(names)}
    results = Results.of(
        [numbers[vote.model_a] for vote in votes],
        [numbers[vote.model_b] for vote in votes],
        [vote.points for vote in votes],
        conversation=[vote.conversation or 0 for vote in votes],
    )
    ratings = fit(results).ratings.values()
    is_split = len({own.anchor for own in ratings}) > 1
    return tuple(
        Placing(
            submission_id=names[own.model],
            rating=round(own.rating, 2),
            interval=own.rounded_interval,
            battles=own.battles,
            wins=own.wins,
            ties=own.ties,
            group=names[own.anchor] if is_split else None,
        )
        for own in sorted(ratings, key=lambda own: (own.anchor, -own.rating))
    )


def describe_outcome(outcome: Outcome, battles: int) -> str:
    first, second = outcome.standings[:2]
    leader = first.submission_id if first.rating > second.rating and not first.group else "no model"
    undecided = f", with {outcome.unjudged:,} more undecided" if outcome.unjudged else ""
    return f"{leader} leads after {battles:,} battles{undecided}"


def pair_scores(votes: Sequence[JudgeVote]) -> tuple[PairScore, ...]:
    points = defaultdict[tuple[str, str], list[float]](list)
    for vote in votes:
        points[vote.model_a, vote.model_b].append(vote.points)
    return tuple(
        PairScore(model_a=a, model_b=b, share=round(fmean(won), 4))
        for (a, b), won in points.items()
    )


def judge_standings(
    results: Results,
    names: Mapping[int, str],
    undecided: Mapping[str, int],
    judge: str,
    validation: Validation,
) -> dict[str, JudgeStanding]:
    return {
        names[own.model]: JudgeStanding(
            rating=round(own.rating, 2),
            interval=own.rounded_interval,
            battles=own.battles,
            undecided=undecided.get(names[own.model], 0),
            group=names[own.anchor],
            judge=judge,
            **vars(validation),
        )
        for own in fit(results).ratings.values()
    }


def with_agreement(tournaments: Sequence[Tournament], people: RatingTable) -> list[Tournament]:
    results = people.results
    won = results.points == 1
    winners, losers = np.where(won, results.a, results.b), np.where(won, results.b, results.a)
    keys, counts = np.unique((winners << 32 | losers)[results.points != 0.5], return_counts=True)
    beaten = dict(zip(keys.tolist(), counts.tolist(), strict=True))
    return [
        each.model_copy(
            update={"agreement_with_people": _agreement(each.outcome.pairs, people, beaten)}
        )
        if each.outcome
        else each
        for each in tournaments
    ]


def _agreement(
    pairs: Sequence[PairScore], people: RatingTable, beaten: Mapping[int, int]
) -> PeopleAgreement | None:
    sides = []
    for pair in pairs:
        a, b = people.ratings.get(pair.model_a), people.ratings.get(pair.model_b)
        if a and b and pair.share != 0.5:
            liked, other = (a.model, b.model) if pair.share > 0.5 else (b.model, a.model)
            sides.append((beaten.get(liked << 32 | other, 0), beaten.get(other << 32 | liked, 0)))
    if not (votes := sum(map(sum, sides))):
        return None
    return PeopleAgreement(
        pairs=sum(same != other for same, other in sides),
        agreed=sum(same > other for same, other in sides),
        votes=votes,
        rate=round(sum(same for same, _ in sides) / votes, 4),
    )
