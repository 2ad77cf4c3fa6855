"""Adds up the reports of several chaos runs: `python -m tests.chaos.totals REPORT...`."""

import json
import sys
from pathlib import Path

from tests.chaos.table import table


def add_up(reports):
    """Numbers are summed, lists are joined, and tables are added key by key."""
    seeds = [seed for report in reports for seed in report["seeds"]]
    if len(seeds) != len(set(seeds)):
        raise ValueError(f"A seed is in more than one report: {sorted(seeds)}. Give each once.")
    total = _sum(reports)
    total["left_out"] = sorted(set(total["left_out"]))
    return total


def report(total):
    """Prints it, and returns the exit status."""
    print(json.dumps(total, indent=2), table(total), sep="\n\n")
    return int(bool(total["violations"]))


def _sum(values):
    if isinstance(values[0], dict):
        keys = dict.fromkeys(key for value in values for key in value)
        return {key: _sum([value[key] for value in values if key in value]) for key in keys}
    return sum(values[1:], start=values[0])


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    sys.exit(report(add_up([json.loads(Path(name).read_text()) for name in sys.argv[1:]])))
