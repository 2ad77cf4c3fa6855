"""The decode steps of recent sizes, which all keep their keys and values in the same memory."""

from collections import OrderedDict

import torch
from torch import Tensor

from stages.predictor.engines.tuned.graph import FixedStep, Recorder, Size, eager
from stages.predictor.engines.tuned.network import Network

_GRAPHS_KEPT = 16


class Steps:
    def __init__(self, network: Network, record: Recorder | None, notes: list[str]) -> None:
        """If recording does not work, it says so in `notes`."""
        self._network, self._record, self._notes = network, record, notes
        self._room = torch.empty(0, dtype=network.dtype, device=network.device)
        self._kept: OrderedDict[Size, FixedStep] = OrderedDict()
        if record and (problem := self._test(record)):
            self._give_up_recording(problem)

    def of(self, size: Size) -> FixedStep:
        """What any other step holds is lost."""
        self._make_room(size)
        if not self._record:
            return FixedStep(self._network, size, self._room, eager)
        if size not in self._kept:
            if len(self._kept) == _GRAPHS_KEPT:
                self._kept.popitem(last=False)
            try:
                self._kept[size] = FixedStep(self._network, size, self._room, self._record)
            except torch.OutOfMemoryError:
                raise
            except RuntimeError as error:
                self._give_up_recording(str(error))
                return self.of(size)
        self._kept.move_to_end(size)
        return self._kept[size]

    def _make_room(self, size: Size) -> None:
        needed = size.lanes * size.slots * self._network.shape.cached_numbers
        if needed > len(self._room):
            self._kept.clear()
            self._room = self._room.new_empty(0)  # The old one goes before the new one comes.
            self._room = self._room.new_empty(needed)

    def _test(self, record: Recorder) -> str | None:
        """What is wrong with a replayed step, held against the same step run eagerly."""
        network, size = self._network, Size(lanes=2, rows=2, slots=64)
        tokens = torch.arange(20, device=network.device) % network.shape.vocabulary
        prompt, _ = network.read([], tokens[:8].tolist(), outputs=0)
        self._make_room(size)

        def run(recorder: Recorder) -> Tensor:
            step, logits = FixedStep(network, size, self._room, recorder), []
            for lane in range(size.lanes):
                step.start(lane, prompt, size.rows, position=8, first_token=0)
            for some in tokens[8:].view(-1, size.lanes, size.rows):
                step.tokens.copy_(some)
                step.run()
                logits.append(step.logits.clone())
            return torch.stack(logits)

        expected = run(eager)
        try:
            found = run(record)
        except RuntimeError as error:
            return str(error)
        error_size = float((found - expected).norm() / expected.norm())
        return None if error_size < 0.01 else f"its logits are off by {error_size:.0%}"

    def _give_up_recording(self, problem: str) -> None:
        reason = problem.strip().partition("\n")[0][:200]
        self._notes.append(f"The CUDA graph failed, so decoding is eager and slower: {reason}.")
        self._record = None
        self._kept.clear()
