"""`make chaos`. Prints its report as JSON, and exits 1 if any promise was broken."""

import argparse
import asyncio
import json
import logging
import shutil
import sys
import tempfile
from pathlib import Path

from tests.chaos.run import run_chaos

parser = argparse.ArgumentParser(prog="python -m tests.chaos", description=__doc__)
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--submissions", type=int, default=1000)
parser.add_argument("--faults", type=int, default=104)
parser.add_argument("--no-fencing", dest="fencing", action="store_false")
options = parser.parse_args()

logging.getLogger("aiokafka").setLevel(logging.CRITICAL)
folder = Path(tempfile.mkdtemp(prefix="modelyard-chaos-"))
print(f"Running in {folder}, which is kept if the run fails.", file=sys.stderr)
summary = asyncio.run(run_chaos(folder, **vars(options))).summary()
print(json.dumps(summary, indent=2))
if summary["violations"]:
    sys.exit(1)
if summary["faults"] < options.faults:
    sys.exit("The run timed out before every fault was dealt.")
shutil.rmtree(folder)
