"""The tuned engine against `generate`, on generated weights: `python -m benchmarks.serve.engine`.

It downloads nothing, and on a GPU it needs only torch, safetensors and transformers, so that it
runs on a bare machine: add `--shape mistral-7b` there.
"""

import argparse
import json
import tempfile
from pathlib import Path

from stages.predictor.engines.process import tune_process

FIELDS = (
    "vocab_size",
    "hidden_size",
    "intermediate_size",
    "num_hidden_layers",
    "num_attention_heads",
    "num_key_value_heads",
)
SHAPES = {
    "tiny": ("llama", (512, 64, 128, 2, 4, 2)),
    "smollm2-135m": ("llama", (49152, 576, 1536, 30, 9, 3)),
    "mistral-7b": ("mistral", (32000, 4096, 14336, 32, 32, 8)),
}


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shape", choices=SHAPES, default="smollm2-135m")
    parser.add_argument("--prompt-tokens", type=int, default=512)
    parser.add_argument("--output-tokens", type=int, default=64)
    parser.add_argument("--best-of", type=int, default=8)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args(arguments)

    import torch
    from transformers import AutoConfig, AutoModelForCausalLM

    from benchmarks.serve.contenders import race, rounded, with_engine, with_generate
    from stages.predictor.engines.checkpoint import Checkpoint
    from stages.predictor.engines.hardware import pick_device
    from stages.predictor.engines.tuned.engine import TunedEngine

    device, (model_type, sizes) = pick_device(), SHAPES[options.shape]
    config = AutoConfig.for_model(model_type, **dict(zip(FIELDS, sizes, strict=True)))
    torch.manual_seed(0)
    with device:
        model = AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16).eval()
    with tempfile.TemporaryDirectory() as folder:
        model.save_pretrained(folder)
        checkpoint = Checkpoint(Path(folder))
        if device.type == "cpu":
            from stages.predictor.engines.compiled.engine import CompiledEngine

            engine = CompiledEngine(checkpoint)
        else:
            engine = TunedEngine(checkpoint, device)

    work = (options.best_of, options.output_tokens)
    contenders = {"serve_s": with_engine(engine, *work), "generate_s": with_generate(model, *work)}
    size = (options.rounds + 1, options.prompt_tokens)
    warm_up, *prompts = torch.randint(config.vocab_size, size).tolist()
    race(contenders, [warm_up])
    times = race(contenders, prompts)
    figures = vars(options) | {"engine": engine.description, "fallbacks": engine.notes} | times
    figures["serve_vs_generate"] = times["generate_s"] / times["serve_s"]
    print(json.dumps(rounded(figures), indent=2))


if __name__ == "__main__":
    tune_process()
    main()
