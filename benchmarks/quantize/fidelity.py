"""How far each profile moves a model's next-token distribution, beside llama.cpp's Q4_K_M."""

import argparse
import asyncio
import json
import shutil
import subprocess
from dataclasses import asdict
from pathlib import Path
from pydoc_data.topics import topics
from unittest import mock

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from benchmarks.checkpoints import published
from benchmarks.peers import peer_python
from benchmarks.runs import MODELYARD, measure, say
from benchmarks.servers import binaries, scratch
from stages.models.hub.access import Access
from stages.predictor.engines.backend import MAX_CANDIDATES, Chunk
from stages.predictor.engines.checkpoint import Checkpoint
from stages.predictor.engines.compiled.engine import CompiledEngine
from stages.processes.child_job import Reporter
from stages.quantize import tables
from stages.quantize.job import Order, QuantizeJob
from stages.quantize.quantizer import run_job
from stages.settings.storage import StorageSettings
from stages.storage.s3 import Storage
from statemachine.inputs.spec import Profile

MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
"""The smaller ones have rows that Q4_K_M can't divide, and get wider types from it."""
LLAMACPP, GGUF = "9222", "gguf==0.19.0"

QUESTIONS = (
    "Tell me a story about a lighthouse keeper.",
    "Why is the sky blue?",
    "I had a bad day at work. Can you cheer me up?",
    "Write a Python function that merges two sorted lists.",
    "You are a grumpy innkeeper. I walk in, soaked by the rain, and ask for a room.",
    "What should I cook tonight with rice, eggs and spinach?",
    "A train covers 180 km in 2 hours. How far does it get in 5?",
    "Plan a weekend in Lisbon for me.",
)
REPLY_TOKENS = 128
PAGES, PAGE_TOKENS = ("objects", "naming"), 256
"""Of Python's language reference. No text here is in the quantizer's calibration text."""


def load(folder: Path) -> torch.nn.Module:
    return AutoModelForCausalLM.from_pretrained(folder, dtype=torch.bfloat16)


def conversations(model: torch.nn.Module, folder: Path) -> list[torch.Tensor]:
    """Each question with a reply that the original model samples."""
    tokenizer = AutoTokenizer.from_pretrained(folder, padding_side="left")
    batch = tokenizer.apply_chat_template(
        [[{"role": "user", "content": question}] for question in QUESTIONS],
        add_generation_prompt=True,
        padding=True,
        return_tensors="pt",
    )
    torch.manual_seed(0)
    lengths = {"min_new_tokens": REPLY_TOKENS, "max_new_tokens": REPLY_TOKENS}
    rows = model.generate(**batch, do_sample=True, top_k=40, **lengths)
    padding = (batch["attention_mask"] == 0).sum(1)
    return [row[None, skipped:] for row, skipped in zip(rows, padding, strict=True)]


def log_probabilities(model: torch.nn.Module, texts: list[torch.Tensor]) -> torch.Tensor:
    return torch.cat([model(text).logits[0].float().log_softmax(-1) for text in texts])


def texts_for(model: torch.nn.Module, folder: Path) -> list[torch.Tensor]:
    tokenizer = AutoTokenizer.from_pretrained(folder)
    pages = [torch.tensor([tokenizer.encode(topics[page])[:PAGE_TOKENS]]) for page in PAGES]
    return conversations(model, folder) + pages


def on_kernels(folder: Path, texts: list[torch.Tensor]) -> torch.Tensor:
    backend, logits = CompiledEngine(Checkpoint(folder)).backend, []
    for tokens in (text[0].tolist() for text in texts):
        pages: list[int] = []
        for start in range(0, len(tokens), MAX_CANDIDATES):
            some = tokens[start : start + MAX_CANDIDATES]
            backend.cache.reserve(pages, start, start + len(some))
            backend.cache.clear(pages, start, start + len(some))
            rows = backend.forward([Chunk(some, start, pages, len(some))])
            logits += [
                torch.tensor(row.blocks.flatten()[: backend.shape.vocabulary]) for row in rows
            ]
        backend.cache.release(pages)
    return torch.stack(logits).log_softmax(-1)


def compared(found: torch.Tensor, expected: torch.Tensor) -> dict[str, float]:
    divergence, prose = (expected.exp() * (expected - found)).sum(-1), len(PAGES) * PAGE_TOKENS
    return {
        "kl": round(float(divergence.mean()), 4),
        "kl_of_chat": round(float(divergence[:-prose].mean()), 4),
        "kl_of_prose": round(float(divergence[-prose:].mean()), 4),
        "median_kl": round(float(divergence.median()), 4),
        "same_top_token": round(float((found.argmax(-1) == expected.argmax(-1)).float().mean()), 3),
    }


def write_q4_k_m(source: Path, folder: Path) -> int:
    """As floats, so that transformers computes both sides. Returns its size in the GGUF."""
    prefix = asyncio.run(binaries().conda("llama.cpp", {"llama.cpp": LLAMACPP}))
    script, program = Path(__file__).with_name("gguf_peer.py"), prefix / "bin/llama-quantize"
    subprocess.run([peer_python("gguf", GGUF), "-P", script, program, source, folder], check=True)
    return int((folder / "bytes").read_text())


def write_with_tables(source: Path, folder: Path) -> int:
    """With the embedding and the head rounded too, as a larger vocabulary's would be."""
    order = Order(repo=str(source), profile=Profile.W4A16, destination=folder)
    job = QuantizeJob(orders=(order,), access=Access(roots=None))
    with mock.patch.object(tables, "MOST_BITS", 0):
        run_job(job, Storage(StorageSettings()), Reporter(lambda _: None))
    return size_of(folder)


def size_of(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.glob("*.safetensors"))


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=MODEL, help="a Llama in one file of bfloat16")
    model = parser.parse_args().model
    with scratch() as folder:
        source = shutil.copytree(published(model), folder / "original")
        original = load(source)
        texts = texts_for(original, source)
        expected = log_probabilities(original, texts)
        del original
        results = {"q4_k_m": {"bytes": write_q4_k_m(source, folder / "q4_k_m")}}
        for profile in ("w8a8", "w4a16"):
            run = measure([*MODELYARD, "quantize", source, folder / profile, "--profile", profile])
            size = size_of(folder / profile)
            served = compared(on_kernels(folder / profile, texts), expected)
            results[profile] = {"bytes": size, "quantizing": asdict(run), "on_kernels": served}
        results["w4a16_with_tables"] = {
            "bytes": write_with_tables(source, folder / "w4a16_with_tables")
        }
        for name, result in results.items():
            result |= compared(log_probabilities(load(folder / name), texts), expected)
            say(f"{name}: {result}")
    ours, theirs = results["w4a16"], results["q4_k_m"]
    ratios = {
        "w4a16_kl_vs_q4_k_m": round(theirs["kl"] / max(ours["kl"], ours["on_kernels"]["kl"]), 2),
        "w4a16_size_vs_q4_k_m": round(theirs["bytes"] / ours["bytes"], 3),
    }
    report = {"model": model, "tokens": len(expected), **results, "ratios": ratios}
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
