"""`make chaos`. Prints its report as JSON, and exits 1 if any promise was broken."""

import argparse
import asyncio
import json
import logging
import pickle
import shutil
import signal
import sys
import tempfile
from pathlib import Path

from tests.chaos.disks import enter_mount_namespace
from tests.chaos.more_faults import DISK_FAULTS, FULL_DECK
from tests.chaos.run import run_chaos
from tests.chaos.totals import add_up

parser = argparse.ArgumentParser(prog="python -m tests.chaos", description=__doc__)
parser.add_argument("--seed", type=int, default=1, help="of the first part")
parser.add_argument("--parts", type=int, default=1, help="runs, each with the next seed")
parser.add_argument("--submissions", type=int, default=1000, help="in each part")
parser.add_argument("--faults", type=int, default=105, help="in each part")
parser.add_argument("--only", nargs="+", choices=sorted(set(FULL_DECK)), metavar="FAULT")
parser.add_argument("--reports", type=Path, default=Path("build/chaos"), help="one for each part")
parser.add_argument("--no-fencing", dest="fencing", action="store_false")
options = parser.parse_args()

logging.getLogger("aiokafka").setLevel(logging.CRITICAL)
# Being told to stop is treated as Ctrl-C is, so that the servers are stopped too. A shell starts
# a background job with Ctrl-C ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
kinds, left_out = options.only or FULL_DECK, []
if no_disks := enter_mount_namespace():
    left_out = [f"{kind}: {no_disks}" for kind in DISK_FAULTS if kind in kinds]
    print(f"The full disks are left out. {no_disks}", file=sys.stderr)
    if not (kinds := [kind for kind in kinds if kind not in DISK_FAULTS]):
        sys.exit("No fault is left to deal.")


def run_part(seed):
    folder = Path(tempfile.mkdtemp(prefix="modelyard-chaos-"))
    print(f"Running seed {seed} in {folder}, which is kept if the run fails.", file=sys.stderr)
    run = run_chaos(
        folder,
        seed=seed,
        submissions=options.submissions,
        faults=options.faults,
        kinds=kinds,
        fencing=options.fencing,
        replicated=True,
        small_disks=not no_disks,
    )
    report = asyncio.run(run)
    summary = {"seeds": [seed], "left_out": left_out} | report.summary()
    if summary["faults"] < options.faults:
        summary["violations"].append("unfinished: the run timed out before every fault was dealt")
    summary["violations"] = [f"seed {seed}: {each}" for each in summary["violations"]]
    options.reports.mkdir(parents=True, exist_ok=True)
    (options.reports / f"seed-{seed}.json").write_text(json.dumps(summary, indent=2))
    if summary["violations"]:
        # The database was on a disk in memory, which is gone.
        (folder / "report.pickle").write_bytes(pickle.dumps(report))
    else:
        shutil.rmtree(folder)
    return summary


total = add_up([run_part(options.seed + part) for part in range(options.parts)])
print(json.dumps(total, indent=2))
sys.exit(bool(total["violations"]))
