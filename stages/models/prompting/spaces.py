"""Where a SentencePiece tokenizer puts the space that it writes before a text."""

import json
from collections.abc import Mapping
from typing import Any

from tokenizers import Tokenizer, pre_tokenizers

_SPACE = "\u2581"


def settle_prefix_space(
    tokenizer: Tokenizer, config: Mapping[str, Any], model_type: object, bos: str | None
) -> None:
    """Makes it write that space where transformers does, which is seldom after a special token.

    An older tokenizer.json writes it after every one. transformers overrules the file if it takes
    the tokenizer for Llama's, which it does not for Mistral's or Phi-3's, whatever they say.
    """
    prepends = _prepends(tokenizer)
    if not (prepends or isinstance(tokenizer.pre_tokenizer, pre_tokenizers.Metaspace)):
        return
    is_llamas = str(config.get("tokenizer_class")).removesuffix("Fast") == "LlamaTokenizer"
    if is_llamas and model_type in ("llama", None):
        scheme = "always" if config.get("legacy") else "first"
        scheme = "never" if config.get("add_prefix_space") is False else scheme
    elif prepends and _is_normalized(tokenizer, bos):
        scheme = "first"  # Such a token takes the space into itself, and leaves none after it.
    else:
        return
    tokenizer.normalizer = None
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace(_SPACE, scheme, split=False)


def _prepends(tokenizer: Tokenizer) -> bool:
    """Whether its normalizer writes the space, and does nothing but spell spaces."""
    if tokenizer.normalizer is None or tokenizer.pre_tokenizer is not None:
        return False
    steps = json.loads(tokenizer.normalizer.__getstate__()).get("normalizers", ())
    return [step["type"] for step in steps] == ["Prepend", "Replace"]


def _is_normalized(tokenizer: Tokenizer, spelling: str | None) -> bool:
    added = tokenizer.get_added_tokens_decoder().values()
    return any(token.normalized for token in added if token.content == spelling)
