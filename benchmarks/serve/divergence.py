"""How far the served `w8a8` model's predictions are from the original's, in float32.

That includes what the engine rounds as it runs: activations, keys, values and the output layer.
"""

import argparse
import contextlib
import json

import numpy as np
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from benchmarks.checkpoints import SMOL_1_7B, SMOL_135M, published
from benchmarks.runs import MODELYARD, measure
from benchmarks.serve.contenders import prose, rounded
from benchmarks.servers import scratch
from stages.models.prompting.builder import PromptBuilder
from stages.pipeline.stress_check.conversations import conversation
from stages.predictor.engines.backend import MAX_CANDIDATES, Chunk
from stages.predictor.engines.checkpoint import Checkpoint
from stages.predictor.engines.compiled.engine import CompiledEngine
from statemachine.inputs.generation import GenerationParams

CHAT_TOKENS, PROSE_TOKENS = 512, 768


def texts_for(original):
    with contextlib.closing(PromptBuilder.load(original, None, CHAT_TOKENS)) as builder:
        chat = builder.build(conversation(0, 1000, GenerationParams())).token_ids
    return {"chat": chat, "prose": prose(AutoTokenizer.from_pretrained(original))[:PROSE_TOKENS]}


@torch.inference_mode()
def original_logits(original, texts):
    model = AutoModelForCausalLM.from_pretrained(original, dtype=torch.float32)
    return {kind: model(torch.tensor([ids])).logits[0] for kind, ids in texts.items()}


def served_logits(backend, ids):
    pages, rows = [], []
    for start in range(0, len(ids), MAX_CANDIDATES):
        tokens = ids[start : start + MAX_CANDIDATES]
        backend.cache.reserve(pages, start, start + len(tokens))
        backend.cache.clear(pages, start, start + len(tokens))
        logits = backend.forward([Chunk(tokens, start, pages, len(tokens))])
        rows += [row.blocks.flatten()[: backend.shape.vocabulary] for row in logits]
    backend.cache.release(pages)
    return torch.from_numpy(np.stack(rows))


def compare(expected, found):
    """The mean KL divergence in nats, and how often the top token is the same.

    What follows a text's very first token is far more sensitive than the rest, and no chat asks it.
    """
    expected, found = expected.log_softmax(-1), found.log_softmax(-1)
    each = (expected.exp() * (expected - found)).sum(-1)
    return {
        "tokens": len(found),
        "kl": float(each.mean()),
        "kl_without_first": float(each[1:].mean()),
        "same_top_token": float((expected.argmax(-1) == found.argmax(-1)).float().mean()),
    }


def divergence(repo):
    original = published(repo)
    texts = texts_for(original)
    expected = original_logits(original, texts)
    with scratch() as folder:
        measure([*MODELYARD, "quantize", repo, folder / "w8a8"])
        engine = CompiledEngine(Checkpoint(folder / "w8a8"))
        found = {kind: served_logits(engine.backend, ids) for kind, ids in texts.items()}
    figures = {kind: rounded(compare(expected[kind], found[kind])) for kind in texts}
    return figures | {"engine": engine.description}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", nargs="+", default=[SMOL_135M, SMOL_1_7B])
    print(json.dumps({repo: divergence(repo) for repo in parser.parse_args().model}, indent=2))


if __name__ == "__main__":
    main()
