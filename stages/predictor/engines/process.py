"""Settings of the whole process that the engines' speed depends on."""

import os


def tune_process() -> None:
    """Call it before torch is imported, since OpenMP reads its variables once."""
    # An idle OpenMP thread spins for milliseconds. Where two predictors share their cores, each
    # then spins on the core that the other one's thread is waiting for.
    os.environ.setdefault("GOMP_SPINCOUNT", "10000")
    os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
