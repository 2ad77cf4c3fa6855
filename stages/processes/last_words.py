"""The end of a process's output, in a form that fits into a sentence."""

import contextlib
import json

_LONGEST = 200


def last_words(output: str) -> str:
    """The last line. Of a line of JSON, only what happened and why."""
    line = output.strip().rpartition("\n")[2]
    with contextlib.suppress(ValueError, LookupError, TypeError):
        entry = json.loads(line)
        event = str(entry["event"])
        why = entry.get("message") or entry.get("reason") or entry.get("exception") or ""
        line = ": ".join([event, *str(why).strip().splitlines()[-1:]])
    line = " ".join("".join(c if c.isprintable() else " " for c in line).split())
    return line if len(line) <= _LONGEST else f"{line[:_LONGEST]}..."
