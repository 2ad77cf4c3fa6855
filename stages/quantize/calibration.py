"""Runs a short text through a model as its weights stream by, to learn each matrix's inputs.

Only the text's activations are kept, and never a matrix. The tensors therefore have to come in the
order in which the model uses them, which `steps_of` gives.
"""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from pathlib import Path

import numpy as np
import tokenizers

from stages.models import forward
from stages.models.checkpoint import Checkpoint
from stages.models.hub.tensors import HEAD
from stages.models.shape import ModelShape, is_tuned
from stages.quantize.int4 import SPAN, STRIDE, Feedback
from stages.quantize.rounding import Floats
from stages.quantize.tables import EMBEDDING

Step = tuple[str, ...]
"""Tensors that need nothing from each other."""

HEAD_STEPS: tuple[Step, Step] = (("model.norm.weight",), (HEAD,))
"""They follow the layers' steps if the head is quantized too."""

TOKENS = 2048
_NUMBERS = 2**25
"""Bounds the activations and the feedbacks of a wide model, which gets less of both."""
_LOUDEST = 2
"""A few tokens, such as the first, dwarf the rest. None counts for more medians than this."""
_MATRICES = (
    ("self_attn", ("qkv", "q", "k", "v")),
    ("self_attn", ("o",)),
    ("mlp", ("gate_up", "gate", "up")),
    ("mlp", ("down",)),
)


def steps_of(checkpoint: Checkpoint, quantized: frozenset[str]) -> tuple[Step, ...]:
    """The embedding, then for each layer its vectors and its four kinds of matrices.

    There are none for a model that can't be computed here.
    """
    config, tensors = checkpoint.config.values, {t.name: t for t in checkpoint.tensors}
    if not (is_tuned(config) and EMBEDDING in tensors):
        return ()
    steps: list[Step] = [(EMBEDDING,)]
    for index in range(ModelShape(config).layers):
        layer = f"model.layers.{index}."
        steps.append(tuple(n for n in tensors if n.startswith(layer) and len(tensors[n].shape) < 2))
        for parent, parts in _MATRICES:
            names = (f"{layer}{parent}.{part}_proj.weight" for part in parts)
            steps.append(tuple(name for name in names if name in tensors))
            if not quantized.issuperset(steps[-1]):
                return ()
    aligned = all(tensors[name].size % 8 == 0 for step in steps for name in step)
    return tuple(steps) if aligned else ()


class Calibration:
    """The text, as far as it has come through the model."""

    def __init__(
        self, checkpoint: Checkpoint, steps: Sequence[Step], group: int, tokenizer: bytes
    ) -> None:
        self._shape = shape = ModelShape(checkpoint.config.values)
        self._sizes = {tensor.name: tensor.shape for tensor in checkpoint.tensors}
        self._steps, self.step, self._group = steps, steps[0], group
        widest = max(shape.hidden, shape.intermediate, shape.heads * shape.head_size)
        self.passages = passages = _passages(shape, tokenizer, min(TOKENS, _NUMBERS // widest))
        self._span = max(STRIDE, min(SPAN, _NUMBERS // widest // STRIDE * STRIDE))
        self._tokens = np.array([token for passage in passages for token in passage], np.int64)
        ends = itertools.accumulate(map(len, passages), initial=0)
        self._stretches = [slice(*pair) for pair in itertools.pairwise(ends)]
        self._state = np.zeros((len(self._tokens), shape.hidden), np.float32)
        self._vectors: dict[str, Floats] = {}
        self.inputs = self._outputs = np.empty((0, 0), np.float32)
        self._offsets: dict[str, int] = {}
        self._pass = self._forward()
        self.feedbacks: list[Feedback] = []
        """For the matrices of the present step."""

    def advance(self, pool: Executor) -> None:
        """To the next step, once all of the present one has been given to `take`."""
        self.feedbacks = []
        with np.errstate(all="ignore"):
            self.step, is_matrices = next(self._pass)
            if not is_matrices:
                return
            sizes = np.sqrt(np.vecdot(self.inputs, self.inputs))
            weights = 1 / np.maximum(sizes, _LOUDEST * np.median(sizes))[:, None]
        if np.isfinite(weights).all() and weights.all():  # Not so if the model overflows.
            starts = range(0, self.inputs.shape[1], self._span)
            spans = (self.inputs[:, first : first + self._span] for first in starts)
            self.feedbacks = list(
                pool.map(lambda span: Feedback.of((span * weights).T, self._group), spans)
            )

    def take(self, name: str, first: int, values: Floats) -> None:
        """Some of a tensor, from its `first` number on. Threads may call this at once."""
        if len(size := self._sizes[name]) < 2:
            self._vectors[name][first : first + len(values)] = values
            return
        rows, first = values.reshape(-1, size[1]), first // size[1]
        if name == HEAD:  # Nothing follows it.
            return
        if name == EMBEDDING:
            here = (self._tokens >= first) & (self._tokens < first + len(rows))
            self._state[here] = rows[self._tokens[here] - first] * self._shape.embedding_scale
            return
        out = self._outputs[:, self._offsets[name] + first :][:, : len(rows)]
        with np.errstate(all="ignore"):
            np.matmul(self.inputs, rows.T, out=out)

    def _forward(self) -> Iterator[tuple[Step, bool]]:
        """Pauses at each step, until its tensors have streamed by."""
        shape, steps = self._shape, iter(self._steps[1:])
        for index, window in enumerate(shape.windows):
            layer = f"model.layers.{index}"
            yield self._collect(next(steps))

            yield self._project(next(steps), self._norm(self._state, f"{layer}.input"))
            projected, gains = self._projected(), self._head_gains(f"{layer}.self_attn")
            attended = [forward.attend(shape, projected[p], gains, window) for p in self._stretches]
            yield self._project(next(steps), np.concatenate(attended))
            del projected, attended
            self._add(f"{layer}.post_attention")

            before = "pre_feedforward" if shape.family.gemma else "post_attention"
            yield self._project(next(steps), self._norm(self._state, f"{layer}.{before}"))
            gated = self._projected()
            inner = np.empty((len(gated), shape.intermediate), np.float32)
            for first in range(0, len(gated), 16):  # So few that they stay in the cache.
                inner[first : first + 16] = forward.activate(shape, gated[first : first + 16])
            yield self._project(next(steps), inner)
            self._add(f"{layer}.post_feedforward")
        gain, head = HEAD_STEPS
        yield self._collect(gain)
        self.inputs = forward.norm(shape, self._state, self._gain("model.norm"))
        yield head, True

    def _collect(self, vectors: Step) -> tuple[Step, bool]:
        self._vectors = {name: np.empty(self._sizes[name], np.float32) for name in vectors}
        return vectors, False

    def _project(self, step: Step, inputs: Floats) -> tuple[Step, bool]:
        *starts, width = itertools.accumulate((self._sizes[name][0] for name in step), initial=0)
        self._offsets = dict(zip(step, starts, strict=True))
        self.inputs, self._outputs = inputs, np.empty((len(inputs), width), np.float32)
        return step, True

    def _projected(self) -> Floats:
        for name, start in self._offsets.items():
            if (bias := self._vectors.get(name.removesuffix("weight") + "bias")) is not None:
                self._outputs[:, start : start + len(bias)] += bias
        return self._outputs

    def _add(self, norm: str) -> None:
        change = self._projected()
        self._state += self._norm(change, norm) if self._shape.family.gemma else change

    def _norm(self, rows: Floats, name: str) -> Floats:
        return forward.norm(self._shape, rows, self._gain(f"{name}_layernorm"))

    def _gain(self, module: str) -> Floats:
        return self._vectors[f"{module}.weight"] + np.float32(self._shape.family.gemma)

    def _head_gains(self, attention: str) -> Floats | None:
        if not self._shape.family.head_norms:
            return None
        queries, keys = (self._gain(f"{attention}.{part}_norm") for part in "qk")
        return np.stack([queries] * self._shape.heads + [keys] * self._shape.kv_heads)


def _passages(shape: ModelShape, tokenizer: bytes, most: int) -> list[list[int]]:
    """The start of each passage, with the model's own tokens around every turn of a chat."""
    words = tokenizers.Tokenizer.from_buffer(tokenizer)
    words.no_padding()
    words.no_truncation()
    start, end = (_token(shape.config, f"{kind}_token_id") for kind in ("bos", "eos"))
    texts = Path(__file__).with_suffix(".txt").read_text("utf-8").split("\n===\n")
    passages = []
    for text in texts:
        tokens: list[int] = []
        for turn in text.split("\n---\n"):
            tokens += [*start, *words.encode(turn, add_special_tokens=False).ids, *end]
        passages.append([token for token in tokens if 0 <= token < shape.vocabulary] or [0])
    longest = max(map(len, passages))
    while longest > 1 and sum(min(longest, len(passage)) for passage in passages) > most:
        longest -= 1
    return [passage[:longest] for passage in passages]


def _token(config: Mapping[str, object], key: str) -> list[int]:
    stated = config.get(key)
    return [
        token for token in (stated if isinstance(stated, list) else [stated]) if type(token) is int
    ][-1:]
