"""The predictor's engine against `generate` and vLLM: `python -m benchmarks.serve.speed`.

Each ratio is the rival's time over Modelyard's, so above 1 Modelyard is faster.
"""

from stages.predictor.engines.process import tune_process

tune_process()

# ruff: noqa: E402
import argparse
import contextlib
import json
import statistics
from http.client import HTTPConnection
from pydoc_data.topics import topics

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from benchmarks.checkpoints import SMOL_135M, published
from benchmarks.runs import MODELYARD, measure, say
from benchmarks.serve.contenders import TOP_K, race, rounded, seconds, with_engine, with_generate
from benchmarks.serve.vllm_server import install, vllm_server
from benchmarks.servers import scratch
from stages.models.prompting.builder import PromptBuilder
from stages.pipeline.stress_check.conversations import conversation
from stages.predictor.engines.checkpoint import Checkpoint
from stages.predictor.engines.tuned.buffer import SHARED, KeyValueBuffer
from stages.predictor.engines.tuned.engine import TunedEngine

TURN_TOKENS = 96
"""What a follow-up adds to the prompt: the reply, and a new message."""
WARM_UPS = 3


def with_vllm(url, best_of, output_tokens):
    """Its cheapest request: no stream, and none of the log-probabilities that ranking needs."""

    def run(prompt):
        body = {"model": "rival", "prompt": prompt, "n": best_of, "max_tokens": output_tokens}
        body |= {"temperature": 1.0, "top_k": TOP_K, "ignore_eos": True}
        with contextlib.closing(HTTPConnection(url.removeprefix("http://"))) as connection:
            headers = {"Content-Type": "application/json"}
            connection.request("POST", "/v1/completions", json.dumps(body), headers)
            usage = json.load(connection.getresponse())["usage"]
        assert usage["completion_tokens"] == best_of * output_tokens

    return run


@torch.inference_mode()
def divergence(engine, original, texts):
    """Mean KL divergence of the engine's next-token distribution from the original's, in nats."""
    network, each = engine.network, []
    for ids in map(torch.tensor, texts):
        expected = original(ids[None]).logits[0].log_softmax(-1)
        buffer = KeyValueBuffer(network.shape, 0, network.dtype, network.device)
        slots = buffer.reserve(len(ids), 1)
        logits = network.forward(
            buffer, ids, slots, torch.full_like(slots, SHARED), slots, len(ids)
        )
        each.append((expected.exp() * (expected - logits.float().log_softmax(-1))).sum(-1))
    return float(torch.cat(each).mean())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=SMOL_135M)
    parser.add_argument("--prompt-tokens", type=int, default=512)
    parser.add_argument("--output-tokens", type=int, default=64)
    parser.add_argument("--best-of", type=int, default=8)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument(
        "--vllm", choices=["bf16", "w8a8", "off"], default="bf16", help="its weights"
    )
    options = parser.parse_args()
    work, length = (options.best_of, options.output_tokens), options.prompt_tokens

    with contextlib.ExitStack() as stack:
        original = published(options.model)
        stored = stack.enter_context(scratch()) / "w8a8"
        measure([*MODELYARD, "quantize", options.model, stored])
        engine = TunedEngine(Checkpoint(stored), torch.device("cpu"))
        # Python's own manual: English prose that every machine has.
        prose = AutoTokenizer.from_pretrained(original)("\n".join(topics.values())).input_ids
        starts = range(0, (options.rounds + WARM_UPS) * 3000, 3000)
        passages = [prose[start : start + length + TURN_TOKENS] for start in starts]
        prompts = [passage[:length] for passage in passages]

        with contextlib.closing(PromptBuilder.load(stored, None, 512)) as builder:
            texts = [builder.build(conversation(n, 1000)).token_ids for n in range(2)]
        texts += [prose[start : start + 512] for start in starts[:3]]
        exact = AutoModelForCausalLM.from_pretrained(original, dtype=torch.float32)
        kl = divergence(engine, exact, texts)
        del exact

        model = AutoModelForCausalLM.from_pretrained(original, dtype=torch.bfloat16)
        contenders = {"serve_s": with_engine(engine, *work)}
        if options.vllm != "off":
            folder = original if options.vllm == "bf16" else stored
            say("Starting vLLM. The first time on a machine, it compiles for several minutes.")
            url = stack.enter_context(vllm_server(install(), folder, "rival"))
            contenders["vllm_s"] = with_vllm(url, *work)
        race(contenders, prompts[:WARM_UPS])
        with_generate(model, options.best_of, 4)(prompts[0][:64])
        contenders["generate_s"] = with_generate(model, *work)
        times = race(contenders, prompts[WARM_UPS:])

        follow_ups = []
        for passage in passages[:3]:
            with_engine(engine, 1, 1)(passage[:length])
            follow_ups.append(seconds(contenders["serve_s"], passage))

    figures = vars(options) | {"engine": engine.description, "kl": kl} | times
    figures["follow_up_s"] = statistics.median(follow_ups)
    rivals = [rival for rival in ("generate", "vllm") if f"{rival}_s" in times]
    ratios = {f"serve_vs_{rival}": times[f"{rival}_s"] / times["serve_s"] for rival in rivals}
    print(json.dumps(rounded(figures) | {"ratios": rounded(ratios)}, indent=2))


if __name__ == "__main__":
    main()
