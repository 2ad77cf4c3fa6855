"""`make chaos`. Prints its report as JSON and as a table, and exits 1 if a promise was broken."""

import argparse
import contextlib
import json
import logging
import pickle
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import uvloop

from tests.chaos.disks import enter_mount_namespace
from tests.chaos.loop.faults import LOOP_FAULTS
from tests.chaos.more_faults import DISK_FAULTS, FULL_DECK
from tests.chaos.real_stages import REAL_FOLDER
from tests.chaos.run import run_chaos
from tests.chaos.totals import add_up, report
from tests.ports import share_of_ports
from tests.tiny_models import write_model

DECK = (*LOOP_FAULTS, *FULL_DECK)

parser = argparse.ArgumentParser(prog="python -m tests.chaos", description=__doc__)
parser.add_argument("--seed", type=int, default=1, help="of the first part")
parser.add_argument("--parts", type=int, default=1, help="runs, each with the next seed")
parser.add_argument("--jobs", type=int, default=1, help="parts at a time")
parser.add_argument("--real-parts", type=int, default=1, help="parts with real predictors")
parser.add_argument("--submissions", type=int, default=1000, help="over Kafka, in each part")
parser.add_argument("--chats", type=int, default=10_000, help="at least, in each part")
parser.add_argument("--faults", type=int, default=100, help="in each part")
parser.add_argument("--only", nargs="+", choices=sorted(set(DECK)), metavar="FAULT")
parser.add_argument("--reports", type=Path, default=Path("build/chaos"), help="one for each part")
parser.add_argument("--no-fencing", dest="fencing", action="store_false")
options = parser.parse_args()

logging.getLogger("aiokafka").setLevel(logging.CRITICAL)
# Being told to stop is treated as Ctrl-C is, so that the servers are stopped too. A shell starts
# a background job with Ctrl-C ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))


def report_of(seed):
    return options.reports / f"seed-{seed}.json"


def run_part(seed):
    kinds, left_out = options.only or DECK, []
    if no_disks := enter_mount_namespace():
        left_out = [f"{kind}: {no_disks}" for kind in DISK_FAULTS if kind in kinds]
        print(f"The full disks are left out. {no_disks}", file=sys.stderr)
        if not (kinds := [kind for kind in kinds if kind not in DISK_FAULTS]):
            sys.exit("No fault is left to deal.")
    folder = Path(tempfile.mkdtemp(prefix="modelyard-chaos-"))
    print(f"Running seed {seed} in {folder}, which is kept if the run fails.", file=sys.stderr)
    run = run_chaos(
        folder,
        seed=seed,
        submissions=options.submissions,
        chats=options.chats,
        faults=options.faults,
        kinds=kinds,
        real_model=write_model(folder / "models" / REAL_FOLDER) if options.real_parts > 0 else None,
        fencing=options.fencing,
        replicated=True,
        small_disks=not no_disks,
    )
    found = uvloop.run(run)
    # The database was on a disk in memory, which is gone.
    (folder / "report.pickle").write_bytes(pickle.dumps(found))
    summary = {"seeds": [seed], "left_out": left_out} | found.summary()
    if summary["faults"] < options.faults:
        summary["violations"].append("unfinished: the run timed out before every fault was dealt")
    summary["violations"] = [f"seed {seed}: {each}" for each in summary["violations"]]
    report_of(seed).write_text(json.dumps(summary, indent=2))
    print(f"Seed {seed} ended with {len(summary['violations'])} violations.", file=sys.stderr)
    if not summary["violations"]:
        shutil.rmtree(folder)


def run_parts(seeds):
    """Each is a process with servers of its own. While one waits out a fault, another works."""
    parts = []
    with contextlib.ExitStack() as stack:
        for number, seed in enumerate(seeds):
            while sum(part.poll() is None for part in parts) >= options.jobs:
                time.sleep(0.5)
            own = [f"--seed={seed}", "--parts=1", f"--real-parts={options.real_parts - number}"]
            command = [sys.executable, "-m", "tests.chaos", *sys.argv[1:], *own]
            environment = share_of_ports(number, len(seeds))
            part = subprocess.Popen(
                command, env=environment, stdout=subprocess.DEVNULL, start_new_session=True
            )
            parts.append(stack.enter_context(part))
            stack.callback(part.terminate)
        for part in parts:
            part.wait()


seeds = range(options.seed, options.seed + options.parts)
options.reports.mkdir(parents=True, exist_ok=True)
for each in seeds:
    report_of(each).unlink(missing_ok=True)
if options.parts == 1:
    run_part(options.seed)
else:
    run_parts(seeds)
if broken := [seed for seed in seeds if not report_of(seed).exists()]:
    sys.exit(f"The parts with the seeds {broken} broke off. The rest are in {options.reports}.")
sys.exit(report(add_up([json.loads(report_of(seed).read_text()) for seed in seeds])))
