"""Turns a SentencePiece model, a vocabulary with merges, or a tekken.json into a tokenizer.json."""

import os
import sys
from pathlib import Path
from typing import Any

from stages.models.hub.tokenizer_files import TEKKEN, TOKENIZER
from stages.models.prompting.vocabulary import read_json
from stages.models.tekken import write_from_tekken
from stages.models.tokenizer import TokenizerConversion, invalid_tokenizer
from stages.processes.child_job import serve


def _load(folder: Path) -> Any:
    import transformers

    try:
        return transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
    except ValueError:
        # For many model types AutoTokenizer disregards the class that the repo names.
        name = read_json(folder / "tokenizer_config.json").get("tokenizer_class")
        named = getattr(transformers, str(name).removesuffix("Fast"), None)
        if not (isinstance(named, type) and issubclass(named, transformers.TokenizersBackend)):
            raise
        return named.from_pretrained(folder)


def write_tokenizer(conversion: TokenizerConversion) -> TokenizerConversion:
    try:
        if (conversion.folder / TEKKEN).exists():
            try:
                write_from_tekken(conversion.folder)
            except KeyError as missing:
                raise ValueError(f"{TEKKEN} lacks {missing}") from None
            return conversion
        loaded = _load(conversion.folder)
        tokenizer = loaded.backend_tokenizer
        # Given files of another kind than its class expects, it makes an empty tokenizer.
        if set(tokenizer.get_vocab()) <= set(loaded.get_added_vocab()):
            raise ValueError(f"its files are not those of a {type(loaded).__name__}")
    except Exception as error:
        raise invalid_tokenizer(conversion.repo, error) from None
    tokenizer.save(str(conversion.folder / TOKENIZER))
    return conversion


if __name__ == "__main__":
    os.environ["HF_HUB_OFFLINE"] = "1"
    # transformers works without torch, and starts seconds sooner.
    sys.modules["torch"] = None  # type: ignore[assignment]
    serve(TokenizerConversion, lambda conversion, _: write_tokenizer(conversion))
