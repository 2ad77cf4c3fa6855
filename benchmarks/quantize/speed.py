"""`modelyard quantize` against llmcompressor's data-free path: w8a8, as whole processes."""

import argparse
import json
import shutil
from dataclasses import asdict
from pathlib import Path

from benchmarks.checkpoints import SMOL_360M, generated, gigabytes, published
from benchmarks.peers import peer_python
from benchmarks.runs import MODELYARD, measure, say, typical
from benchmarks.servers import scratch

PEER = "llmcompressor==0.15.0"
PEER_PROGRAM = """
import sys
from llmcompressor import model_free_ptq
model_free_ptq(*sys.argv[1:], scheme="W8A8", ignore=["lm_head", "model.embed_tokens"], device="cpu")
"""


def compare(model: Path, python: Path, repeats: int) -> dict[str, object]:
    out = model.with_name("out")
    commands = {
        "modelyard": [*MODELYARD, "quantize", model, out],
        "llmcompressor": [python, "-c", PEER_PROGRAM, model, out],
    }
    runs, written = {name: [] for name in commands}, {}
    for _ in range(repeats):  # In turns, so that a slow spell of the machine hits both.
        for name, command in commands.items():
            runs[name].append(measure(command))
            say(f"{model.name}, {name}: {runs[name][-1].seconds} s")
            written[name] = gigabytes(out)
            shutil.rmtree(out)
    ours, theirs = (typical(runs[name]) for name in commands)
    return {
        "weights_gb": gigabytes(model),
        **{name: asdict(typical(runs[name])) | {"output_gb": written[name]} for name in commands},
        "speedup": round(theirs.seconds / ours.seconds, 2),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--layers", type=int, default=8, help="of the Mistral shape; 32 is 14 GB")
    parser.add_argument("--repeats", type=int, default=2)
    options = parser.parse_args()
    python = peer_python("llmcompressor", PEER)
    with scratch() as folder:
        models = {
            "smollm2_360m": shutil.copytree(published(SMOL_360M), folder / "smol"),
            "mistral_shape": generated(folder / "mistral", num_hidden_layers=options.layers),
        }
        results = {name: compare(model, python, options.repeats) for name, model in models.items()}
    ratios = {"quantize_vs_llmcompressor": min(result["speedup"] for result in results.values())}
    print(json.dumps({"peer": PEER, **results, "ratios": ratios}, indent=2))


if __name__ == "__main__":
    main()
