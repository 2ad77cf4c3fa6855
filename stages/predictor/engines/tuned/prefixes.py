"""The keys and values of recent prompts, for the next turn of their conversations."""

import hashlib
from array import array
from collections import OrderedDict
from collections.abc import Sequence

from torch import Tensor

from stages.predictor.engines.tuned.buffer import KeyValueBuffer


class PrefixCache:
    """Holds whole blocks only, the same blocks in which a prompt is computed.

    A prompt therefore gives the same bits whether or not it was cached, and a seed the same reply.
    """

    def __init__(self, block: int, budget_bytes: int) -> None:
        self._block = block
        self._budget_bytes = budget_bytes
        self._blocks: OrderedDict[bytes, Tensor] = OrderedDict()

    def restore(self, prompt: Sequence[int], buffer: KeyValueBuffer) -> None:
        found = []
        for key in self._keys(prompt[:-1]):  # The last token is needed for its logits.
            if key not in self._blocks:
                break
            found.append(self._blocks[key])
        if found:
            buffer.load(found)

    def remember(self, prompt: Sequence[int], buffer: KeyValueBuffer) -> None:
        heads, _, size = buffer.layers[0].shape
        each = len(buffer.layers) * heads * self._block * size * buffer.layers[0].element_size()
        room = self._budget_bytes // each
        keys = self._keys(prompt)[:room]
        # A block is useless without those before it, so the later ones must be evicted first.
        for index, key in reversed(list(enumerate(keys))):
            if key not in self._blocks:
                self._blocks[key] = buffer.read(index * self._block, (index + 1) * self._block)
            self._blocks.move_to_end(key)
        while len(self._blocks) > room:
            self._blocks.popitem(last=False)

    def clear(self) -> None:
        self._blocks.clear()

    def _keys(self, prompt: Sequence[int]) -> list[bytes]:
        digest, keys = hashlib.sha256(), []
        for end in range(self._block, len(prompt) + 1, self._block):
            digest.update(array("q", prompt[end - self._block : end]))
            keys.append(digest.digest())
        return keys
