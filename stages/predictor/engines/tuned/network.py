"""The forward pass in torch, in as few calls as it can take."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from stages.models.rope import Rope, ropes_of
from stages.predictor.engines.tensors import as_tensor, floats
from stages.predictor.engines.weights import Block, Layer, Projection, Weights

PAGE = 16
"""A page's numbers lie by layer, head and token. The key heads come before the value heads."""
Linear = Callable[[Tensor], Tensor]
_ONEDNN, _USUAL_ROWS = torch.ops.mkldnn, 8


class Inputs(NamedTuple):
    """A pass's tokens, by lane and row. The rows of a lane attend to the same list of pages.

    Each request has a lane of its own, because a NaN would get through a mask.
    """

    tokens: Tensor
    positions: Tensor
    targets: Tensor
    """The page in which each token is stored."""
    pages: Tensor
    """By lane."""
    page_starts: Tensor
    """By lane, row and page: the position of the page's first token in that row's sequence."""

    def to(self, device: torch.device) -> "Inputs":
        return Inputs(*(tensor.to(device, copy=True) for tensor in self))


@dataclass(frozen=True, slots=True)
class _Block:
    gain: Tensor
    inward: Linear
    outward: Linear
    gain_after: Tensor | None


@dataclass(frozen=True, slots=True)
class _Layer:
    attention: _Block
    head_gains: Tensor | None
    window: int | None
    mlp: _Block


class Network:
    def __init__(
        self,
        weights: Weights,
        dtype: torch.dtype,
        device: torch.device,
        govern: Callable[[], object],
    ) -> None:
        """`govern` is called before each layer."""
        self._govern = govern
        self.shape, self.dtype, self.device = weights.shape, dtype, device
        embedding, head = weights.embedding_and_head()
        self._embedding = floats(embedding, dtype).to(device)
        self._head = self._embedding if head is embedding else floats(head, dtype).to(device)
        del head, embedding
        ropes = ropes_of(self.shape)
        self._layers = [self._layer(layer, ropes[layer.window]) for layer in weights.layers()]
        self._final_gain = as_tensor(weights.final_gain(), device)
        self._ropes = {window: self._rope(rope) for window, rope in ropes.items()}

    def forward(self, cache: Tensor, inputs: Inputs, outputs: int) -> Tensor:
        """Stores the tokens in the cache, and gives the logits of each lane's last `outputs`."""
        tokens, positions, targets, pages, page_starts = inputs
        shape, dtype, (lanes, count) = self.shape, self.dtype, tokens.shape
        heads, group, size = shape.heads, shape.heads // shape.kv_heads, shape.head_size
        seen = (page_starts[..., None] + torch.arange(PAGE, device=self.device)).flatten(2)
        masks = {w: self._mask(seen, positions[..., None], w) for w in self._ropes}
        rotations = {}
        for window, (frequencies, lengths) in self._ropes.items():
            angles = positions[:, :, None, None] * frequencies
            rotations[window] = torch.complex(angles.cos() * lengths, angles.sin() * lengths)

        # Made once for all layers: a view costs as much as a small sum.
        projected = torch.empty(lanes, count, heads + 2 * shape.kv_heads, size, device=self.device)
        rotated = projected[:, :, : heads + shape.kv_heads]
        pairs = torch.view_as_complex(rotated.unflatten(3, (-1, 2)))
        by_token = projected.transpose(1, 2)
        by_head = torch.empty(by_token.shape, dtype=dtype, device=self.device)
        queries = by_head[:, :heads].view(lanes, shape.kv_heads, -1, size)
        entries = by_head[:, heads:]
        # In the cache, a slab is one head of one layer of one page. These are the first layer's.
        slabs, stored_heads = cache.view(-1, PAGE * size), 2 * shape.kv_heads
        own = torch.arange(stored_heads, device=self.device)[:, None]
        page_slabs = stored_heads * len(self._layers)
        written = targets[:, None] * page_slabs + own, positions[:, None] % PAGE
        read = (pages[:, None] * page_slabs + own).flatten()
        gathered = slabs.new_empty(len(read), PAGE * size)
        keys, values = gathered.view(lanes, stored_heads, -1, size).chunk(2, dim=1)
        attended = torch.empty(lanes, count, heads * size, dtype=dtype, device=self.device)
        attended_by_head = attended.view(lanes, count, -1, group, size).permute(0, 2, 3, 1, 4)

        state = self._embedding[tokens].float() * shape.embedding_scale
        for index, layer in enumerate(self._layers):
            self._govern()
            normal = self._normalise(state, layer.attention.gain)
            projected.copy_(layer.attention.inward(normal).view_as(projected))
            if layer.head_gains is not None:
                rotated.copy_(self._normalise(rotated, None).mul_(layer.head_gains))
            pairs.mul_(rotations[layer.window])
            by_head.copy_(by_token)
            stored = slabs[index * stored_heads :]
            stored.view(-1, PAGE, size).index_put_(written, entries)
            if not outputs and layer is self._layers[-1]:
                return state[:, :0]
            torch.index_select(stored, 0, read, out=gathered)
            mixed = _attend(queries, keys, values, masks[layer.window], shape.score_cap)
            attended_by_head.copy_(mixed.view_as(attended_by_head))
            self._add(state, layer.attention, attended)
            gate, up = layer.mlp.inward(self._normalise(state, layer.mlp.gain)).chunk(2, dim=2)
            gate = (
                functional.gelu(gate, approximate="tanh")
                if shape.family.gemma
                else functional.silu(gate)
            )
            self._add(state, layer.mlp, gate.mul_(up))
        last = self._normalise(state[:, -outputs:], self._final_gain)
        return _capped(functional.linear(last.to(dtype), self._head), shape.logit_cap)

    def _mask(self, seen: Tensor, positions: Tensor, window: int | None) -> Tensor:
        """Its rows are repeated for each query head of a group, as `_attend` has them."""
        hidden = seen > positions
        if window:
            hidden |= seen <= positions - window
        mask = torch.zeros_like(hidden, dtype=self.dtype).masked_fill_(hidden, -math.inf)
        return mask.repeat(1, self.shape.heads // self.shape.kv_heads, 1)[:, None]

    def _normalise(self, rows: Tensor, gain: Tensor | None) -> Tensor:
        return functional.rms_norm(rows, rows.shape[-1:], gain, self.shape.epsilon)

    def _add(self, state: Tensor, block: _Block, work: Tensor) -> None:
        change = block.outward(work)
        if block.gain_after is not None:
            change = self._normalise(change.float(), block.gain_after)
        state.add_(change)

    def _rope(self, rope: Rope) -> tuple[Tensor, Tensor]:
        """Each pair's frequency, and its length in each head. That scales the scores too."""
        shape, rotated = self.shape, len(rope.frequencies)
        frequencies = functional.pad(
            as_tensor(rope.frequencies), (0, shape.head_size // 2 - rotated)
        )
        lengths = torch.ones(shape.heads + shape.kv_heads, len(frequencies))
        lengths[:, :rotated] *= rope.amplitude
        lengths[: shape.heads] *= shape.score_scale
        return frequencies.to(self.device), lengths.to(self.device)

    def _layer(self, layer: Layer[Projection], rope: Rope) -> _Layer:
        self._govern()
        shape, rotated = self.shape, 2 * len(rope.frequencies)
        # Rotary embedding pairs each number with the one half a head away. Side by side, they are
        # one complex number, and queries and keys that are reordered alike have the same product.
        within = torch.arange(shape.head_size)
        within[:rotated] = torch.arange(rotated).view(2, -1).T.flatten()
        order = torch.arange(len(layer.attention.inward.matrix.values)).view(-1, shape.head_size)
        order[: -shape.kv_heads] = order[: -shape.kv_heads, within]
        gains = (
            None
            if layer.head_gains is None
            else as_tensor(layer.head_gains, self.device)[:, within]
        )
        attention = self._block(layer.attention, order.flatten())
        return _Layer(attention, gains, layer.window, self._block(layer.mlp, slice(None)))

    def _block(self, block: Block[Projection], order: Tensor | slice) -> _Block:
        return _Block(
            gain=as_tensor(block.gain, self.device),
            inward=self._linear(block.inward, order),
            outward=self._linear(block.outward, slice(None)),
            gain_after=None
            if block.gain_after is None
            else as_tensor(block.gain_after, self.device),
        )

    def _linear(self, projection: Projection, order: Tensor | slice) -> Linear:
        dtype, device = self.dtype, self.device
        weight = floats(projection.matrix, dtype, device)[order]
        bias = (
            None if projection.bias is None else as_tensor(projection.bias)[order].to(device, dtype)
        )
        if device.type == "cpu" and dtype == torch.bfloat16 and _ONEDNN._is_mkldnn_bf16_supported():
            # `linear` would reorder the weight for oneDNN again at every call.
            packed = _ONEDNN._reorder_linear_weight(weight, _USUAL_ROWS)
            return lambda rows: _ONEDNN._linear_pointwise(
                rows.to(dtype), packed, bias, "none", [], ""
            )
        return lambda rows: functional.linear(rows.to(dtype), weight, bias)


def _attend(
    queries: Tensor, keys: Tensor, values: Tensor, mask: Tensor, cap: float | None
) -> Tensor:
    """The query heads that share a key head are rows of one matrix, so no key is read twice."""
    if cap:  # The fused kernel has no cap.
        return _capped(queries @ keys.mT, cap).add_(mask).softmax(-1) @ values
    return functional.scaled_dot_product_attention(
        queries, keys, values, mask, scale=1.0
    ).contiguous()


def _capped(scores: Tensor, cap: float | None) -> Tensor:
    return scores.div_(cap).tanh_().mul_(cap) if cap else scores
