"""The engine for every causal language model that transformers knows."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor
from transformers import MODEL_FOR_CAUSAL_LM_MAPPING

from stages.predictor.engines import pretrained
from stages.predictor.engines.checkpoint import Checkpoint
from stages.predictor.engines.hardware import pick_dtype
from stages.predictor.engines.protocol import MAX_GENERATED, Job
from stages.predictor.engines.sampler import Sampler, decode, draws

Step = Callable[[Tensor, Tensor | None], Tensor]


class TransformersEngine:
    """Prefills once and copies the cache for each candidate, where `generate` prefills for each."""

    concurrency = 1

    def __init__(self, checkpoint: Checkpoint, device: torch.device) -> None:
        dtype = pick_dtype(checkpoint, device)
        kind = "causal language model"
        self._model = pretrained.load(checkpoint, MODEL_FOR_CAUSAL_LM_MAPPING, kind, dtype, device)
        self._device = device
        self._cache_name = pretrained.cache_name(self._model)
        trims = pretrained.accepts(self._model, "logits_to_keep")
        self._options = {"logits_to_keep": 1} if trims else {}
        self.description = f"transformers, {str(dtype).removeprefix('torch.')} on {device}"
        self.notes: list[str] = []
        self._start = self._cached
        if problem := self._test_cache():
            self._start = self._uncached
            self.notes.append(f"The model's cache can't be shared, so it is slow: {problem}.")

    @torch.inference_mode()
    def generate(self, job: Job) -> int:
        uniforms = draws(job).to(self._device)
        wave = max(1, MAX_GENERATED // (len(job.prompt) + job.sampling.max_tokens))
        for first in range(0, len(job.continuations), wave):
            job.check()
            continuations = job.continuations[first : first + wave]
            sampler = Sampler(job.sampling, uniforms[first : first + wave])
            decode(job, continuations, sampler, *self._start(job.prompt))
        return 0

    def _cached(self, prompt: Sequence[int]) -> tuple[Tensor, Step]:
        ids = torch.tensor([prompt], device=self._device)
        output = self._model(input_ids=ids, use_cache=True, **self._options)
        cache, length = output[self._cache_name], len(prompt)
        positioned = pretrained.accepts(self._model, "position_ids")

        def step(tokens: Tensor, kept: Tensor | None) -> Tensor:
            nonlocal length
            if length == len(prompt):
                kept = torch.zeros_like(tokens)
            if kept is not None:
                cache.reorder_cache(kept)
            inputs = {"input_ids": tokens[:, None], self._cache_name: cache}
            if positioned:  # Some hybrid models can't tell the position from their cache.
                inputs["position_ids"] = torch.full_like(tokens[:, None], length)
            length += 1
            logits: Tensor = self._model(**inputs, use_cache=True).logits[:, -1]
            return logits

        return output.logits[:, -1], step

    def _uncached(self, prompt: Sequence[int]) -> tuple[Tensor, Step]:
        ids = torch.tensor([prompt], device=self._device)

        def logits() -> Tensor:
            last: Tensor = self._model(input_ids=ids, use_cache=False, **self._options).logits[
                :, -1
            ]
            return last

        def step(tokens: Tensor, kept: Tensor | None) -> Tensor:
            nonlocal ids
            ids = ids if kept is None or len(ids) == 1 else ids[kept]
            ids = torch.cat([ids.expand(len(tokens), -1), tokens[:, None]], dim=1)
            return logits()

        return logits(), step

    @torch.inference_mode()
    def _test_cache(self) -> str | None:
        def run(start: Callable[[Sequence[int]], tuple[Tensor, Step]]) -> Tensor:
            _, step = start([5, 6, 7, 8])
            step(torch.tensor([9, 10, 11], device=self._device), None)
            tokens, kept = torch.tensor([[12, 13], [0, 2]], device=self._device)
            return step(tokens, kept).float()

        expected = run(self._uncached)
        try:
            found = run(self._cached)
        except Exception as error:
            return f"{type(error).__name__}: {error}"[:200]
        error_size = float((found - expected).norm() / expected.norm())
        return f"its logits are off by {error_size:.0%}" if error_size > 0.1 else None
