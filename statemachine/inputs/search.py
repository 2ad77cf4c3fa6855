"""What a search for submissions looks for."""

import contextlib
from collections.abc import Collection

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


def name_meant(typed: str, known: Collection[str]) -> str:
    """The known name that differs from what was typed only in its spaces or its letters' case."""

    def plain(name: str) -> list[str]:
        return name.casefold().split()

    if typed in known or typed.strip() in known:
        return typed if typed in known else typed.strip()
    alike = [name for name in known if plain(name) == plain(typed)]
    return alike[0] if len(alike) == 1 else typed
