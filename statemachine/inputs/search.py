"""What a search for submissions looks for."""

import contextlib

from statemachine.inputs.repos import normalise_repo


def search_words(text: str | None) -> list[str]:
    """All must be found, in any order. The longest comes first, and a Hub URL gives its repo."""
    return sorted({_without_address(word) for word in (text or "").split()}, key=len, reverse=True)


def _without_address(word: str) -> str:
    with contextlib.suppress(ValueError):
        if word.count("/") > 1 or ".co/" in word.lower():
            return normalise_repo(word)
    return word
