"""The forward pass, in as few torch calls as it can take: on a CPU, each call costs."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from stages.predictor.engines.checkpoint import Checkpoint, Matrix
from stages.predictor.engines.protocol import Unloadable
from stages.predictor.engines.tuned.buffer import KeyValueBuffer
from stages.predictor.engines.tuned.kernels import Kernels, Linear
from stages.predictor.engines.tuned.shape import Shape

_MAX_SCORES = 2**24


@dataclass(frozen=True, slots=True)
class Layer:
    attention_gain: Tensor
    qkv: Linear
    output: Linear
    mlp_gain: Tensor
    gate_up: Linear
    down: Linear
    window: int | None


class Network:
    def __init__(
        self, checkpoint: Checkpoint, shape: Shape, kernels: Kernels, govern: Callable[[], None]
    ) -> None:
        """`govern` is called before each layer."""
        self._govern = govern
        self.shape, self.dtype, self.device = shape, kernels.dtype, kernels.device
        self._checkpoint, self._kernels = checkpoint, kernels
        # A model saved without its head has no "model." in its names.
        root = "" if "embed_tokens.weight" in checkpoint else "model."
        embedding = self._matrix(f"{root}embed_tokens", shape.vocabulary, shape.hidden)
        tied = shape.tied and "lm_head.weight" not in checkpoint
        head = embedding if tied else self._matrix("lm_head", shape.vocabulary, shape.hidden)
        self._head = kernels.linear(_int8(head) if kernels.takes_int8(head) else head)
        table = embedding.values if embedding.scale is None else embedding.floats(self.dtype)
        self._embedding = table.to(self.device)
        del head, embedding
        self._layers = [
            self._layer(f"{root}layers.{index}", window)
            for index, window in enumerate(shape.windows)
        ]
        self._final_gain = self._gain(f"{root}norm")
        self._floor = torch.tensor(math.sqrt(shape.epsilon * shape.hidden), device=self.device)
        self._frequencies = shape.frequencies.to(self.device)
        # Scaling queries and keys here spares the division of the scores. Values are not turned.
        turned = [shape.head_size**-0.5] * shape.heads + [1.0] * shape.kv_heads
        lengths = [length * shape.amplitude for length in turned] + [1.0] * shape.kv_heads
        self._lengths = torch.tensor(lengths, device=self.device)[:, None]
        self._turned = (torch.arange(len(lengths), device=self.device) < len(turned))[:, None]

    def forward(
        self,
        buffer: KeyValueBuffer,
        tokens: Tensor,
        positions: Tensor,
        owners: Tensor,
        slots: Tensor,
        outputs: int,
    ) -> Tensor:
        """Stores the tokens in the buffer's slots, and gives the logits of the last `outputs`."""
        shape, dtype = self.shape, self.dtype
        heads, group = shape.heads, shape.heads // shape.kv_heads
        masks = {
            window: torch.zeros_like(hidden, dtype=dtype).masked_fill_(hidden, -math.inf)
            for window, hidden in buffer.claim(slots, owners, positions).items()
        }
        masks = {window: mask.repeat(group, 1) for window, mask in masks.items()}
        angles = (positions[:, None] * self._frequencies)[:, None]
        turn = torch.complex(
            torch.where(self._turned, angles.cos(), 1) * self._lengths,
            torch.where(self._turned, angles.sin(), 0) * self._lengths,
        )

        # Made once for all layers: a view costs as much as a small sum.
        count = len(tokens)
        projected = torch.empty(count, turn.shape[1] * shape.head_size, device=self.device)
        pairs = torch.view_as_complex(projected.view(*turn.shape, 2))
        by_head = torch.empty(
            turn.shape[1], count, shape.head_size, dtype=dtype, device=self.device
        )
        by_token = projected.view(count, -1, shape.head_size).transpose(0, 1)
        queries, entries = (
            by_head[:heads].view(shape.kv_heads, -1, shape.head_size),
            by_head[heads:],
        )
        attended = torch.empty(count, heads * shape.head_size, dtype=dtype, device=self.device)
        attended_by_head = attended.view(count, shape.kv_heads, group, -1).permute(1, 2, 0, 3)

        state = self._embedding[tokens].float()
        for layer, stored in zip(self._layers, buffer.layers, strict=True):
            self._govern()
            projected.copy_(layer.qkv(self._normalise(state, layer.attention_gain)))
            pairs.mul_(turn)
            by_head.copy_(by_token)
            stored.index_copy_(1, slots, entries)
            if not outputs and layer is self._layers[-1]:
                return state[:0]
            mixed = _attend(queries, stored, masks[layer.window])
            attended_by_head.copy_(mixed.view_as(attended_by_head))
            state.add_(layer.output(attended))
            gate, up = layer.gate_up(self._normalise(state, layer.mlp_gain)).chunk(2, dim=1)
            state.add_(layer.down(functional.silu(gate).mul_(up)))
        return self._head(self._normalise(state[-outputs:], self._final_gain))

    def _normalise(self, state: Tensor, gain: Tensor) -> Tensor:
        length = torch.linalg.vector_norm(state, dim=1, keepdim=True)
        return state.div(length.hypot_(self._floor)).mul_(gain)

    def _gain(self, module: str) -> Tensor:
        weight = self._vector(f"{module}.weight", self.shape.hidden)
        return (weight * math.sqrt(self.shape.hidden)).to(self.device)

    def _layer(self, name: str, window: int | None) -> Layer:
        self._govern()
        shape = self.shape
        size, hidden, inner = shape.head_size, shape.hidden, shape.intermediate
        wide, narrow = shape.heads * size, shape.kv_heads * size
        # Rotary embedding pairs each number with the one half a head away. Side by side, they are
        # one complex number, and queries and keys that are reordered alike have the same product.
        paired = torch.arange(wide + narrow).view(-1, 2, size // 2).transpose(1, 2).flatten()
        order = torch.cat([paired, torch.arange(wide + narrow, wide + 2 * narrow)])
        attention, mlp = f"{name}.self_attn", f"{name}.mlp"
        return Layer(
            attention_gain=self._gain(f"{name}.input_layernorm"),
            qkv=self._fused(attention, {"q": wide, "k": narrow, "v": narrow}, hidden, order),
            output=self._fused(attention, {"o": hidden}, wide),
            mlp_gain=self._gain(f"{name}.post_attention_layernorm"),
            gate_up=self._fused(mlp, {"gate": inner, "up": inner}, hidden),
            down=self._fused(mlp, {"down": hidden}, inner),
            window=window,
        )

    def _fused(
        self, parent: str, parts: dict[str, int], columns: int, order: Tensor | None = None
    ) -> Linear:
        modules = {f"{parent}.{part}_proj": rows for part, rows in parts.items()}
        matrix = Matrix.stack([self._matrix(name, rows, columns) for name, rows in modules.items()])
        bias = None
        if any(f"{name}.bias" in self._checkpoint for name in modules):
            bias = torch.cat([self._vector(f"{name}.bias", rows) for name, rows in modules.items()])
        if order is not None:
            matrix, bias = matrix.rows(order), None if bias is None else bias[order]
        return self._kernels.linear(matrix, bias)

    def _matrix(self, module: str, rows: int, columns: int) -> Matrix:
        matrix = self._checkpoint.matrix(module)
        _expect(f"{module}.weight", matrix.values, rows, columns)
        return matrix

    def _vector(self, name: str, length: int) -> Tensor:
        vector = self._checkpoint.tensor(name)
        _expect(name, vector, length)
        return vector.float()


def _attend(queries: Tensor, stored: Tensor, mask: Tensor) -> Tensor:
    """The query heads that share a key head are rows of one matrix, so no key is read twice."""
    keys, values = stored.chunk(2)
    small = len(queries) * mask.numel() <= _MAX_SCORES
    if queries.is_cpu and queries.dtype == torch.bfloat16 and small:
        # Twice as fast as the fused kernel, which does not use the CPU's bfloat16 instructions.
        return torch.bmm(torch.bmm(queries, keys.mT).add_(mask).softmax(-1), values)
    return functional.scaled_dot_product_attention(
        queries[None], keys[None], values[None], mask, scale=1.0
    )[0].contiguous()


def _int8(matrix: Matrix) -> Matrix:
    if matrix.scale is not None:
        return matrix
    parts = []
    for block in matrix.values.split(2048):
        scale = block.abs().amax(1).float().div_(127).clamp_(min=1e-12)
        parts.append(Matrix((block / scale[:, None]).round_().to(torch.int8), scale))
    return Matrix.stack(parts)


def _expect(name: str, tensor: Tensor, *size: int) -> None:
    if tensor.shape != size:
        raise Unloadable(
            f"{name} has the shape {list(tensor.shape)}, but config.json implies {list(size)}. "
            "Upload the config that belongs to these weights."
        )
