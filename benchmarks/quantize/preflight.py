"""How long `modelyard check` takes as a whole process, for small and large models."""

import json

from benchmarks.checkpoints import SMOL_135M, generated, gigabytes
from benchmarks.runs import MODELYARD, measure, typical
from benchmarks.servers import scratch
from tests.tiny_models import write_model

SHAPE_70B = {
    "hidden_size": 8192,
    "intermediate_size": 28672,
    "num_hidden_layers": 80,
    "num_attention_heads": 64,
}


def main() -> None:
    with scratch() as folder:
        large = generated(folder / "70b", hollow=True, **SHAPE_70B)
        repos = {
            "smollm2_135m_on_the_hub": SMOL_135M,
            "tiny_folder": write_model(folder / "tiny"),
            "70b_shape_folder": large,
            "architecture_without_a_blueprint": write_model(folder / "phi", "phi"),
        }
        seconds = {
            name: typical([measure([*MODELYARD, "check", repo]) for _ in range(3)]).seconds
            for name, repo in repos.items()
        }
        ratio = round(seconds["70b_shape_folder"] / seconds["tiny_folder"], 2)
        results = {"seconds": seconds, "70b_gb": gigabytes(large), "check_70b_vs_tiny": ratio}
    print(json.dumps(results, indent=2))


if __name__ == "__main__":
    main()
