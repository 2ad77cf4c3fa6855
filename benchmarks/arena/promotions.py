"""How often a challenger is promoted, and after how many votes, when every vote is looked at."""

import numpy as np

from benchmarks.arena.voters import play
from service.arena.contest import contest, evidence_needed
from service.arena.sequential import evidence_of_a_lead

CHALLENGERS, HORIZON = 2000, 10_000


def wins_needed(risk):
    """For each number of losses."""
    needed, wins = [], 0
    for losses in range(HORIZON + 1):
        while evidence_of_a_lead(wins, losses) < evidence_needed(risk):
            wins += 1
        needed.append(wins)
    return np.array(needed)


def votes_until_promotion(lead, ties, needed, settings, numbers):
    """The table finds the first vote that could decide, and the product's own rule confirms it."""
    sides = np.zeros(HORIZON, int), np.ones(HORIZON, int)
    results = play(np.array([1000 + lead, 1000.0]), *sides, ties, numbers)
    wins, losses = ((results.points == points).cumsum() for points in (1, 0))
    for last in np.flatnonzero(wins >= needed[losses]):
        if contest(results.where(np.arange(HORIZON) <= last), 0, settings).evidence >= 1:
            return int(last) + 1
    return None


def promotions(seed, settings):
    numbers, needed, rows = np.random.default_rng(seed), wins_needed(settings.promotion_risk), []
    for lead, ties in ((0, 0), (0, 0.3), (50, 0), (50, 0.3), (100, 0), (100, 0.3)):
        ends = [
            votes_until_promotion(lead, ties, needed, settings, numbers) for _ in range(CHALLENGERS)
        ]
        votes = sorted(filter(None, ends))
        row = {"lead": lead, "ties": ties, "challengers": CHALLENGERS, "promoted": len(votes)}
        if lead:
            row |= {
                "median_votes": votes[CHALLENGERS // 2],
                "p90_votes": votes[CHALLENGERS * 9 // 10],
            }
        rows.append(row)
    return rows
