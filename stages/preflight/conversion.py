"""Turns a SentencePiece model, or a vocabulary and its merges, into a tokenizer.json."""

import os
import sys

from stages.child_job import serve
from stages.preflight.tokenizer import TOKENIZER, Conversion, invalid_tokenizer


def write_tokenizer(conversion: Conversion) -> Conversion:
    from transformers import AutoTokenizer

    try:
        loaded = AutoTokenizer.from_pretrained(
            conversion.folder, trust_remote_code=False, local_files_only=True
        )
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
    serve(Conversion, lambda conversion, _: write_tokenizer(conversion))
