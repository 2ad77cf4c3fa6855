"""The forward pass in torch, in as few calls as it can take."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from stages.predictor.engines.tuned.buffer import SHARED, KeyValueBuffer
from stages.predictor.engines.tuned.rope import Rope
from stages.predictor.engines.tuned.weights import Block, Layer, Projection, Weights

Linear = Callable[[Tensor], Tensor]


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
        self, weights: Weights, dtype: torch.dtype, device: torch.device, govern: Callable[[], None]
    ) -> None:
        """`govern` is called before each layer."""
        self._govern = govern
        self.shape, self.dtype, self.device = weights.shape, dtype, device
        embedding, head = weights.embedding_and_head()
        self._embedding = embedding.floats(dtype).to(device)
        self._head = self._embedding if head is embedding else head.floats(dtype).to(device)
        del head, embedding
        self._layers = [self._layer(layer) for layer in weights.layers()]
        self._final_gain = weights.final_gain().to(device)
        self._turns = {window: self._turn(rope) for window, rope in self.shape.ropes.items()}

    def forward(
        self,
        buffer: KeyValueBuffer,
        tokens: Tensor,
        positions: Tensor,
        owners: Tensor,
        slots: Tensor,
        outputs: int,
    ) -> Tensor:
        """Stores the tokens in the buffer's slots, and gives the logits of the last `outputs`.

        Each tensor has a row for each of the buffer's lanes.
        """
        shape, dtype, (lanes, count) = self.shape, self.dtype, tokens.shape
        heads, group, size = shape.heads, shape.heads // shape.kv_heads, shape.head_size
        masks = {
            window: torch.zeros_like(hidden, dtype=dtype).masked_fill_(hidden, -math.inf)
            for window, hidden in buffer.claim(slots, owners, positions, set(shape.windows)).items()
        }
        masks = {window: mask.repeat(1, group, 1)[:, None] for window, mask in masks.items()}
        turns = {}
        for window, (frequencies, lengths) in self._turns.items():
            angles = positions[:, :, None, None] * frequencies
            turns[window] = torch.complex(angles.cos() * lengths, angles.sin() * lengths)

        # Made once for all layers: a view costs as much as a small sum.
        projected = torch.empty(lanes, count, heads + 2 * shape.kv_heads, size, device=self.device)
        turned = projected[:, :, : heads + shape.kv_heads]
        pairs = torch.view_as_complex(turned.unflatten(3, (-1, 2)))
        by_token = projected.transpose(1, 2)
        by_head = torch.empty(by_token.shape, dtype=dtype, device=self.device)
        queries = by_head[:, :heads].view(lanes, shape.kv_heads, -1, size)
        entries = by_head[:, heads:]
        places = slots[:, None, :, None].expand_as(entries)
        attended = torch.empty(lanes, count, heads * size, dtype=dtype, device=self.device)
        attended_by_head = attended.view(lanes, count, -1, group, size).permute(0, 2, 3, 1, 4)

        state = self._embedding[tokens].float() * shape.embedding_scale
        for layer, stored in zip(self._layers, buffer.numbers, strict=True):
            self._govern()
            inputs = self._normalise(state, layer.attention.gain)
            projected.copy_(layer.attention.inward(inputs).view_as(projected))
            if layer.head_gains is not None:
                turned.copy_(self._normalise(turned, None).mul_(layer.head_gains))
            pairs.mul_(turns[layer.window])
            by_head.copy_(by_token)
            stored.scatter_(2, places, entries)
            if not outputs and layer is self._layers[-1]:
                return state[:, :0]
            mixed = _attend(queries, stored, masks[layer.window], shape.score_cap)
            attended_by_head.copy_(mixed.view_as(attended_by_head))
            self._add(state, layer.attention, attended)
            gate, up = layer.mlp.inward(self._normalise(state, layer.mlp.gain)).chunk(2, dim=2)
            gate = (
                functional.gelu(gate, approximate="tanh") if shape.gemma else functional.silu(gate)
            )
            self._add(state, layer.mlp, gate.mul_(up))
        last = self._normalise(state[:, -outputs:], self._final_gain)
        return _capped(functional.linear(last.to(dtype), self._head), shape.logit_cap)

    def read(
        self, earlier: list[Tensor], tokens: Sequence[int], outputs: int
    ) -> tuple[KeyValueBuffer, Tensor]:
        """Computes more of a prompt after its earlier blocks, in a buffer of just that length."""
        shape, ids = self.shape, torch.tensor([tokens], device=self.device)
        size = (len(shape.windows), 1, 2 * shape.kv_heads, len(tokens), shape.head_size)
        buffer = KeyValueBuffer.of_prompt([*earlier, self._embedding.new_zeros(size)])
        slots = buffer.positions[:, -len(tokens) :].clone()
        logits = self.forward(buffer, ids, slots, torch.full_like(slots, SHARED), slots, outputs)
        return buffer, logits[0]

    def _normalise(self, rows: Tensor, gain: Tensor | None) -> Tensor:
        return functional.rms_norm(rows, rows.shape[-1:], gain, self.shape.epsilon)

    def _add(self, state: Tensor, block: _Block, work: Tensor) -> None:
        change = block.outward(work)
        if block.gain_after is not None:
            change = self._normalise(change.float(), block.gain_after)
        state.add_(change)

    def _turn(self, rope: Rope) -> tuple[Tensor, Tensor]:
        """Each pair's frequency, and its length in each head. That scales the scores too."""
        shape, turned = self.shape, len(rope.frequencies)
        frequencies = functional.pad(rope.frequencies, (0, shape.head_size // 2 - turned))
        lengths = torch.ones(shape.heads + shape.kv_heads, len(frequencies))
        lengths[:, :turned] *= rope.amplitude
        lengths[: shape.heads] *= shape.score_scale
        return frequencies.to(self.device), lengths.to(self.device)

    def _layer(self, layer: Layer) -> _Layer:
        self._govern()
        shape, turned = self.shape, 2 * len(self.shape.ropes[layer.window].frequencies)
        # Rotary embedding pairs each number with the one half a head away. Side by side, they are
        # one complex number, and queries and keys that are reordered alike have the same product.
        within = torch.arange(shape.head_size)
        within[:turned] = torch.arange(turned).view(2, -1).T.flatten()
        order = torch.arange(len(layer.attention.inward.matrix.values)).view(-1, shape.head_size)
        order[: -shape.kv_heads] = order[: -shape.kv_heads, within]
        gains = None if layer.head_gains is None else layer.head_gains[:, within].to(self.device)
        attention = self._block(layer.attention, order.flatten())
        return _Layer(attention, gains, layer.window, self._block(layer.mlp, slice(None)))

    def _block(self, block: Block, order: Tensor | slice) -> _Block:
        return _Block(
            gain=block.gain.to(self.device),
            inward=self._linear(block.inward, order),
            outward=self._linear(block.outward, slice(None)),
            gain_after=None if block.gain_after is None else block.gain_after.to(self.device),
        )

    def _linear(self, projection: Projection, order: Tensor | slice) -> Linear:
        dtype, device = self.dtype, self.device
        weight = projection.matrix.to(device).floats(dtype)[order]
        bias = None if projection.bias is None else projection.bias[order].to(device, dtype)
        return lambda rows: functional.linear(rows.to(dtype), weight, bias)


def _attend(queries: Tensor, stored: Tensor, mask: Tensor, cap: float | None) -> Tensor:
    """The query heads that share a key head are rows of one matrix, so no key is read twice."""
    keys, values = stored.chunk(2, dim=1)
    if cap:  # The fused kernel has no cap.
        return _capped(queries @ keys.mT, cap).add_(mask).softmax(-1) @ values
    return functional.scaled_dot_product_attention(
        queries, keys, values, mask, scale=1.0
    ).contiguous()


def _capped(scores: Tensor, cap: float | None) -> Tensor:
    return scores.div_(cap).tanh_().mul_(cap) if cap else scores
