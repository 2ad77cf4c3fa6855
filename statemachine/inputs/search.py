"""What a search for submissions looks for."""

import contextlib

from statemachine.inputs.repos import normalise_repo


def search_words(text: str) -> list[str]:
    """What to look for, in any order, if no name holds the text as it stands.

    The longest comes first, and a Hub URL gives its repo.
    """
    return sorted({_without_address(word) for word in text.split()}, key=len, reverse=True)


def _without_address(word: str) -> str:
    with contextlib.suppress(ValueError):
        if word.count("/") > 1 or ".co/" in word.lower():
            return normalise_repo(word)
    return word
