"""Runs the benchmarks, and writes build/bench.json after each: `make bench`."""

import argparse
import json
import signal
import sys

from benchmarks.catalogue import BENCHMARKS
from benchmarks.peers import BUILD
from benchmarks.suite import run_suite
from statemachine.inputs.validation import suggestion

RESULTS = BUILD / "bench.json"


def main() -> None:
    groups = {benchmark.name: [benchmark] for benchmark in BENCHMARKS}
    groups["ratios"] = [benchmark for benchmark in BENCHMARKS if benchmark.ratios]
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        description=__doc__,
        epilog="\n".join(f"  {b.name:24}{b.about}" for b in BENCHMARKS),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "--only",
        default="",
        help="names with commas, or `ratios` for those that give one; other entries are kept",
    )
    names = [name.strip() for name in parser.parse_args().only.split(",") if name.strip()]
    for name in names:
        if name not in groups:
            parser.error(f"There is no benchmark {name!r}. {suggestion(name, list(groups))}")
    chosen = [b for b in BENCHMARKS if not names or any(b in groups[name] for name in names)]

    # A benchmark has a session of its own, so it ends only if this process lives to end it.
    under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    for ending in (signal.SIGINT, signal.SIGTERM, *(() if under_nohup else (signal.SIGHUP,))):
        signal.signal(ending, signal.default_int_handler)
    try:
        failed = run_suite(BENCHMARKS, chosen, RESULTS)
    except KeyboardInterrupt:
        sys.exit(f"\nStopped. Any that had finished are in {RESULTS}.")
    print(f"\n{RESULTS}:")
    for name, ratio in json.loads(RESULTS.read_text())["ratios"].items():
        print(f"  {name:32}{'not measured' if ratio is None else f'{ratio:.2f}'}")
    if failed:
        sys.exit(f"Some failed. To try them again: make bench ONLY={','.join(failed)}")


if __name__ == "__main__":
    main()
