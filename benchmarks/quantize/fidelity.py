"""How far each profile moves SmolLM2-135M's next-token distribution, in stock transformers."""

import json
import shutil
from pathlib import Path

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from benchmarks.checkpoints import SMOL_135M, published
from benchmarks.runs import MODELYARD, measure
from benchmarks.servers import scratch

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


@torch.no_grad()
def main() -> None:
    with scratch() as folder:
        source = shutil.copytree(published(SMOL_135M), folder / "original")
        original = load(source)
        texts = conversations(original, source)
        expected = log_probabilities(original, texts)
        results = {"model": SMOL_135M, "tokens": len(expected)}
        for profile in ("w8a8", "w4a16", "none"):
            measure([*MODELYARD, "quantize", source, folder / profile, "--profile", profile])
            found = log_probabilities(load(folder / profile), texts)
            divergence = (expected.exp() * (expected - found)).sum(-1).mean()
            agreement = (found.argmax(-1) == expected.argmax(-1)).float().mean()
            results[profile] = {
                "kl": round(float(divergence), 4),
                "same_top_token": round(float(agreement), 3),
            }
    print(json.dumps(results, indent=2))


if __name__ == "__main__":
    main()
