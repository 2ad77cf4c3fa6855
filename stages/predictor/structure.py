"""From the form that a request asks of its answer to a grammar that an engine can enforce."""

import contextlib
import functools
import json
from collections.abc import Iterator
from itertools import takewhile

from llguidance import LLTokenizer, TokenizerWrapper, grammar_from, regex_to_lark
from pydantic import JsonValue

from stages.chat.request import ChatRequest
from stages.chat.structure import Schema, json_rule
from stages.models.prompting.vocabulary import Vocabulary, as_plain_text
from stages.predictor.engines.grammar import Grammar
from stages.predictor.engines.protocol import Unenforceable
from stages.predictor.exact_schema import exact
from statemachine.inputs.validation import InvalidInput

_HEADER = "%llguidance {}\n"
"""It makes vLLM choose llguidance too."""


def answer_rule(request: ChatRequest) -> str | None:
    """A Lark expression for the answer. None if it is free, or has a whole grammar of its own."""
    outputs = request.structured_outputs
    if (asked := outputs or request.response_format) and asked.enforced is not None:
        return strict_rule(asked.enforced)
    if outputs and outputs.regex is not None:
        return f"/{regex_to_lark(outputs.regex, 'dw')}/" if outputs.regex else '""'
    if outputs and outputs.choice:
        return f"({' | '.join(json.dumps(each, ensure_ascii=False) for each in outputs.choice)})"
    return None


def answer_grammar(request: ChatRequest) -> str | None:
    """In Lark."""
    if (outputs := request.structured_outputs) and outputs.grammar is not None:
        try:
            return grammar_from("grammar", outputs.grammar)
        except ValueError as error:
            raise Unenforceable(str(error)[:300].rstrip(".")) from None
    return (rule := answer_rule(request)) and f"start: {rule}"


def strict_rule(schema: Schema) -> str:
    if _counts_unnamed_keys(schema):
        raise Unenforceable("minProperties may be at most one more than the `required` properties")
    return json_rule(exact(schema))


def compile_grammar(lark: str, vocabulary: Vocabulary, stop_tokens: frozenset[int]) -> Grammar:
    """A token in `vocabulary.special` matches only where the grammar names it, as `<[id]>`."""
    return Grammar(grammar_tokenizer(vocabulary, stop_tokens), _HEADER + lark)


@functools.lru_cache(3)
def grammar_tokenizer(vocabulary: Vocabulary, stop_tokens: frozenset[int]) -> LLTokenizer:
    """It takes up to a second and tens of megabytes, so only the first grammar has it built."""
    if not (ends := sorted(n for n in stop_tokens if n < vocabulary.size)):
        raise Unenforceable("This model has no token that ends a reply")
    return LLTokenizer(TokenizerWrapper(_Tokens(vocabulary, ends)), eos_token=ends)


@contextlib.contextmanager
def refusing_unenforceable(request: ChatRequest) -> Iterator[None]:
    """Turns Unenforceable into the caller's mistake."""
    try:
        yield
    except Unenforceable as error:
        field = "structured_outputs" if request.structured_outputs else "response_format"
        message = f"This can't be enforced. {error}. Remove that part, or simplify it."
        raise InvalidInput.of(
            field if request.has_form else "tools", "unenforceable", message
        ) from None


def _counts_unnamed_keys(part: JsonValue) -> bool:
    """llguidance lets a key that the schema does not name come twice, and counts it twice."""
    if not isinstance(part, dict):
        return isinstance(part, list) and any(map(_counts_unnamed_keys, part))
    least, required = part.get("minProperties"), part.get("required")
    named = len(required) if isinstance(required, list) else 0
    if isinstance(least, int | float) and least > named + 1:
        return True
    return any(map(_counts_unnamed_keys, part.values()))


class _Tokens:
    """What llguidance asks of a tokenizer. It must read each token as the reply will show it."""

    bos_token_id = None

    def __init__(self, vocabulary: Vocabulary, ends: list[int]) -> None:
        self._vocabulary, self.tokens = vocabulary, vocabulary.token_bytes
        self.eos_token_id, self.special_token_ids = ends[0], [*vocabulary.special, *ends]
        self._special = {*self.special_token_ids}
        self._single = {text[0]: n for n, text in enumerate(self.tokens) if len(text) == 1}

    def __call__(self, text: bytes) -> list[int]:
        """Text that the grammar dictates is split as the model is used to, if that spells it."""
        ids = self._vocabulary.encode_after_text(as_plain_text(text.decode()))
        if self._special.isdisjoint(ids) and b"".join(self.tokens[n] for n in ids) == text:
            return ids
        return [self._single[byte] for byte in takewhile(self._single.__contains__, text)]
