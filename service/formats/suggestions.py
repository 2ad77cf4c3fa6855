"""The submissions that someone may have meant by an id that names none."""

import difflib
import re
from collections.abc import Awaitable, Callable, Sequence

from statemachine.record import Record

Search = Callable[[str | None, int], Awaitable[Sequence[Record]]]
"""The newest whose id, repo or name holds the text, if there is one, up to a limit."""

_MOST, _COMPARED = 3, 100


async def ids_like(typed: str, search: Search) -> list[str]:
    """Those that hold the text, or else its nearest versions, or else near spellings."""
    text = typed[:200].lower()
    if text and (found := await search(text, _MOST)):
        return [record.submission_id for record in found]
    if (stem := re.sub(r"[_-]v\d*$", "", text)) and (found := await search(stem, _COMPARED)):
        versions = [record.submission_id for record in found]
        versions.sort(key=lambda each: -difflib.SequenceMatcher(None, text, each).ratio())
        return versions[:_MOST]
    known = dict[str, str]()
    # One slip leaves a half as it was, which finds a submission that is no longer among the newest.
    for half in (None, text[: len(text) // 2], text[len(text) // 2 :]):
        for record in await search(half, _COMPARED):
            for name in filter(None, (record.submission_id, record.name, record.model_name)):
                known.setdefault(name.lower(), record.submission_id)
    close = difflib.get_close_matches(text, known, _MOST, cutoff=0.8)
    return list(dict.fromkeys(known[name] for name in close))
