"""Lists typed without their commas or dashes, whose items YAML would join into one."""

import re
from typing import Any

ONE_OR_SEVERAL = "Put commas between the items, or quotes around a text that is one item."
NAME_LISTS = {
    "allow",
    "blend",
    "exclude",
    "fallbacks",
    "models",
    "routes",
    "stopping_words",
    "tags",
}
"""The fields whose items seldom hold a space."""


def joins_lines(item: Any, *, in_brackets: bool) -> bool:
    """Whether this unquoted item of a list runs on into what was meant as the next."""
    return (
        not item.style
        and item.start_mark.line != item.end_mark.line
        and (in_brackets or " - " in item.value)
    )


def joins_words(only_item: Any) -> bool:
    """Whether this unquoted text, which is all that a list holds, has words with no comma."""
    return not only_item.style and bool(re.search(r"[^,=\s]\s+[^,=\s]", only_item.value))
