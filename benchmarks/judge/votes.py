"""People's votes on pairs of replies, as docs/reference/judges.md describes them."""

import gzip
import json
from collections import Counter
from dataclasses import dataclass


@dataclass(frozen=True)
class Preference:
    prompt: str
    chosen: str
    rejected: str


def read_pairs(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as lines:
        return [json.loads(line) for line in lines if line.strip()]


def clear_preferences(pairs):
    """Where three or more people voted, and at least two thirds of them chose the same reply."""
    found = []
    for pair in pairs:
        counts, voters = Counter(vote["winner"] for vote in pair["votes"]), len(pair["votes"])
        for side, other in ("ab", "ba"):
            if voters >= 3 and 3 * counts[side] >= 2 * voters:
                replies = pair[f"reply_{side}"], pair[f"reply_{other}"]
                found.append(Preference(pair["prompt"], *replies))
    return found
