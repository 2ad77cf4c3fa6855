"""The same work for each engine, timed in turns. It needs only torch and transformers."""

import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pydoc_data.topics import topics

import torch

from stages.predictor.engines.protocol import Job, Sampling

TOP_K = 40
_SPIN_S = 0.3
"""Idle OpenMP threads spin for up to 0.2 s, which would slow the next contender down."""


class Endless:
    """No candidate stops early, so every engine generates the same number of tokens."""

    tokens = 0

    def add(self, token, logprob):
        self.tokens += 1
        return True


def prose(tokenizer):
    """The tokens of Python's own manual, which is English that every machine has."""
    return tokenizer("\n".join(topics.values()), verbose=False).input_ids


def with_engine(engine, best_of, output_tokens):
    def run(prompt):
        candidates = [Endless() for _ in range(best_of)]
        engine.generate(Job(prompt, Sampling(output_tokens, top_k=TOP_K), candidates))
        assert all(candidate.tokens == output_tokens for candidate in candidates)

    return run


def with_generate(model, best_of, output_tokens):
    def run(prompt):
        ids = torch.tensor([prompt], device=model.device)
        output = model.generate(
            ids,
            attention_mask=torch.ones_like(ids),
            do_sample=True,
            top_k=TOP_K,
            num_return_sequences=best_of,
            max_new_tokens=output_tokens,
            eos_token_id=None,
            pad_token_id=0,
        )
        assert output.cpu().shape == (best_of, len(prompt) + output_tokens)

    return run


def with_clients(run, count, prompts):
    """That many send at once, each the next of the prompts."""

    def run_all(_):
        with ThreadPoolExecutor(count) as pool:
            list(pool.map(run, islice(prompts, count)))

    return run_all


def seconds(run, prompt):
    started = time.perf_counter()
    run(prompt)
    return time.perf_counter() - started


def race(contenders, prompts):
    """Median seconds. Each round has a new prompt, so that no prefix cache helps."""
    times = {name: [] for name in contenders}
    for prompt in prompts:
        for name, run in contenders.items():
            time.sleep(_SPIN_S)
            times[name].append(seconds(run, prompt))
        print({name: round(each[-1], 2) for name, each in times.items()}, file=sys.stderr)
    return {name: statistics.median(each) for name, each in times.items()}


def rounded(figures):
    return {k: round(v, 4) if isinstance(v, float) else v for k, v in figures.items()}
