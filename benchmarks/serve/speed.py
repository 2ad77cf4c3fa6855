"""A predictor, called through HTTP, against `generate`, vLLM and llama.cpp.

Each ratio is the rival's time over Modelyard's, so above 1 Modelyard is faster.
"""

import argparse
import contextlib
import itertools
import json
import statistics
from functools import partial

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from benchmarks.checkpoints import SMOL_135M, published
from benchmarks.runs import MODELYARD, measure, say
from benchmarks.serve.contenders import (
    TOP_K,
    prose,
    race,
    rounded,
    seconds,
    with_clients,
    with_generate,
)
from benchmarks.serve.llamacpp import llamacpp, with_llamacpp
from benchmarks.serve.over_http import modelyard_server, with_modelyard, with_rival
from benchmarks.serve.vllm_server import install, preloads, vllm_server
from benchmarks.servers import scratch
from stages.predictor.engines.compiled.cpu import Cpu

TURN_TOKENS = 96
"""What a follow-up adds to the prompt: the reply, and a new message."""
WARM_UPS, CLIENTS = 3, 8
SAMPLING = {"temperature": 1.0, "top_k": TOP_K, "top_p": 1.0}


def fastest_for_generate(original, best_of, prompt):
    """In bfloat16 or float32. Without instructions for it, bfloat16 is several times slower."""

    def trial(model):
        return min(seconds(with_generate(model, best_of, 4), prompt) for _ in range(2))

    kinds = (torch.bfloat16, torch.float32)
    return min((AutoModelForCausalLM.from_pretrained(original, dtype=k) for k in kinds), key=trial)


def floor_s(weight_bytes, steps):
    """The time to read that many bytes once a step, at the speed of summing a large array."""
    numbers = torch.ones(2**26)
    return (
        steps * weight_bytes / numbers.nbytes * min(seconds(torch.sum, numbers) for _ in range(9))
    )


def crowds(rivals, native, prompts, rounds):
    """Seconds for one client, and for 8 at once. Each rival has a way to reply, by `best_of`."""
    contenders = {
        f"{name}_{clients}_clients_best_of_{best_of}_s": with_clients(
            reply(best_of), clients, prompts
        )
        for best_of in (1, 4)
        for name, reply in rivals.items()
        for clients in (1, CLIENTS)
    }
    race(contenders, range(1))
    for best_of, clients in itertools.product((1, 4), (1, CLIENTS)):
        name = f"llamacpp_{clients}_clients_best_of_{best_of}_s"
        contenders[name] = native(best_of=best_of, clients=clients)
    return race(contenders, range(rounds))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=SMOL_135M)
    parser.add_argument("--prompt-tokens", type=int, default=512)
    parser.add_argument("--output-tokens", type=int, default=64)
    parser.add_argument("--best-of", type=int, default=8)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument(
        "--vllm",
        choices=["bf16", "float32", "w8a8", "off"],
        default="w8a8" if Cpu.host().integer_input_bits == 8 else "float32",
        help="its weights; by default w8a8 on a CPU with VNNI, and else float32",
    )
    options = parser.parse_args()
    length, tokens = options.prompt_tokens, options.output_tokens

    with contextlib.ExitStack() as stack:
        original = published(options.model)
        stored = stack.enter_context(scratch()) / "w8a8"
        measure([*MODELYARD, "quantize", options.model, stored])
        text = prose(AutoTokenizer.from_pretrained(original))
        prompts = (text[start : start + length] for start in itertools.count(0, 101))

        model = fastest_for_generate(original, options.best_of, next(prompts)[:64])
        ours = stack.enter_context(modelyard_server(options.model))
        serve = partial(with_modelyard, ours, **SAMPLING)
        rivals = {"serve": lambda best_of: serve(tokens, best_of=best_of)}
        first_token = {"serve_first_token_s": serve(1)}
        if options.vllm != "off":
            folder = stored if options.vllm == "w8a8" else original
            dtype = ("--dtype", "float32" if options.vllm == "float32" else "auto")
            say("Starting vLLM. The first time on a machine, it compiles for several minutes.")
            server = vllm_server(install(), folder, "rival", *dtype, preload=preloads())
            url = stack.enter_context(server)
            rivals["vllm"] = lambda best_of: with_rival(url, tokens, best_of=best_of, **SAMPLING)
            first_token["vllm_first_token_s"] = with_rival(url, 1, **SAMPLING)
        contenders = {f"{name}_s": reply(options.best_of) for name, reply in rivals.items()}
        race(contenders, itertools.islice(prompts, WARM_UPS))
        ask = stack.enter_context(llamacpp(original, model))
        native = partial(with_llamacpp, ask, tokens=tokens, clients=1, prompts=prompts)
        contenders["llamacpp_s"] = native(best_of=options.best_of)
        first_token["llamacpp_first_token_s"] = native(best_of=1, tokens=1)
        contenders["generate_s"] = with_generate(model, options.best_of, tokens)
        times = race(contenders, itertools.islice(prompts, options.rounds))
        times |= race(first_token, itertools.islice(prompts, options.rounds))
        times |= crowds(rivals, native, prompts, options.rounds)
        times["floor_s"] = floor_s(model.num_parameters(), tokens)

        follow_ups, follow_up = [], serve(tokens, best_of=options.best_of, cached=True)
        for prompt in itertools.islice(prompts, 3):
            serve(1, cached=True)(prompt)
            follow_ups.append(seconds(follow_up, prompt + text[:TURN_TOKENS]))

    figures = vars(options) | times
    figures["generate_dtype"] = str(model.dtype)
    figures["follow_up_s"] = statistics.median(follow_ups)
    crowd_s = times["serve_8_clients_best_of_1_s"]
    ratios = {
        "serve_vs_generate": times["generate_s"] / times["serve_s"],
        "serve_8_clients_vs_1": CLIENTS * times["serve_1_clients_best_of_1_s"] / crowd_s,
        "serve_vs_llamacpp": times["llamacpp_s"] / times["serve_s"],
        "serve_8_clients_vs_llamacpp": times["llamacpp_8_clients_best_of_1_s"] / crowd_s,
    }
    if "vllm" in rivals:
        ratios["serve_vs_vllm"] = times["vllm_s"] / times["serve_s"]
        ratios["serve_8_clients_vs_vllm"] = times["vllm_8_clients_best_of_1_s"] / crowd_s
    print(json.dumps(rounded(figures) | {"ratios": rounded(ratios)}, indent=2))


if __name__ == "__main__":
    main()
