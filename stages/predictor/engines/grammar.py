"""Holds a continuation to a grammar, with llguidance."""

import functools
import re
import subprocess
import sys
from collections.abc import Sequence

import numpy as np
from llguidance import LLMatcher, LLParserLimits, LLTokenizer
from numpy.typing import NDArray

from stages.predictor.engines import grammar_trial
from stages.predictor.engines.protocol import Matcher, Unenforceable

_LIMITS = LLParserLimits(max_lexer_states=50_000, max_items_in_row=10_000, verbose_errors=False)
"""A state takes up to 2 kB, and an object's optional property takes four items."""
_HARMLESS_CHARACTERS = 4096
"""A grammar of this length can't refer deeply enough to overflow the stack."""
_REWORDED = {
    r"\n( +\d+ \| |<state>|<non-verbose/>).*": "",
    r"^at \d+\(\d+\): (failed to compile JSON schema: )?": "",
    "Unimplemented keys": "These keywords are not supported",
    "oneOf constraints.*": "A value may match several branches of a oneOf, as only anyOf allows",
    "regex parse error:": "A pattern is not supported:",
    "Resource '(?:json-schema:///)?(.*)' is not present.*": r"The $ref to \1 leaves the schema",
    "^(lexer|parser) error: ([^;]*).*": r"It is too complex: \2",
    "^(Pointer|Anchor) ": r"A $ref leads nowhere: \1 ",
}
"""llguidance's errors, so that they name the keyword and don't quote the grammar made of it."""
_MASKS = np.where(
    np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], 1, bitorder="little"), 0, -np.inf
).astype(np.float32)
"""For each byte of a bit mask, what to add to the logits of its eight tokens."""


class Grammar:
    """Compiled for one request. Its matchers share a lock, so use them on one thread at a time."""

    def __init__(self, tokenizer: LLTokenizer, lark: str) -> None:
        """It may take long, but does not hold the GIL. Raises Unenforceable."""
        if len(lark) > _HARMLESS_CHARACTERS:
            _try_out(lark)
        self.lark = lark
        self._start = LLMatcher(tokenizer, lark, log_level=0, limits=_LIMITS)
        self.matcher().mask_after(())

    def matcher(self) -> Matcher:
        return _Matcher(self._start.deep_copy())


class _Matcher:
    """Where llguidance fails, it would let the text end unfinished."""

    def __init__(self, matcher: LLMatcher) -> None:
        self._matcher, self._consumed = matcher, 0

    def consume(self, tokens: Sequence[int]) -> None:
        for token in tokens:
            self._matcher.consume_token(token)
        self._consumed += len(tokens)
        self._check()

    def mask_after(self, tokens: Sequence[int]) -> NDArray[np.float32]:
        self.consume(tokens[self._consumed :])
        bits = np.frombuffer(self._matcher.compute_bitmask(), np.uint8)
        self._check()
        return _MASKS.take(bits, 0).ravel()

    def _check(self) -> None:
        if self._matcher.is_error():
            reason = self._matcher.get_error()[:2000]
            for theirs, ours in _REWORDED.items():
                reason = re.sub(theirs, ours, reason, flags=re.DOTALL)
            raise Unenforceable(" ".join(reason.split())[:300].rstrip("."))


@functools.lru_cache(64)
def _try_out(lark: str) -> None:
    command = [sys.executable, "-P", grammar_trial.__file__]
    if subprocess.run(command, input=lark.encode(), capture_output=True).returncode:
        raise Unenforceable("It is too large, or its $ref or its rules refer on too deeply")
