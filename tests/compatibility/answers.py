"""Reads a whole database as its users would, and finds what a later reading lacks."""

import json
import math

from tests.compatibility.interface import view_columns

_LISTS = ("submissions", "events", "leaderboard", "keys")
_SETS = {"allowed_actions"}
"""Lists that may grow."""


async def read_routes(yard):
    async def items(path):
        reply = await yard.http("GET", path, **({} if path.endswith("keys") else {"limit": 1000}))
        assert (reply.status, reply.json.get("next")) == (200, None), (path, reply.json)
        return reply.json["items"]

    answers = {path: await items(path) for path in (f"/api/v1/{name}" for name in _LISTS)}
    for record in answers["/api/v1/submissions"]:
        path = f"/api/v1/submissions/{record['submission_id']}/transcripts"
        if transcripts := await items(path):
            answers[path] = transcripts
    return answers


async def read_views(database, earlier=None):
    """With `earlier` answers, only the columns that they have, so that rows sort the same."""
    answers = {}
    for view, columns in (await view_columns(database)).items():
        # The log's data is among the routes' answers already.
        wanted = earlier[view][0] if earlier and view in earlier else columns.keys() - {"data"}
        selected = ", ".join(f'"{column}"' for column in columns if column in wanted)
        rows = await database.fetch(f"SELECT {selected} FROM {view}")
        texts = sorted(json.dumps(dict(row), default=str, sort_keys=True) for row in rows)
        answers[view] = list(map(json.loads, texts))
    return answers


def missing(old, new, path=""):
    """Where `new` lacks or contradicts a value of `old`. It may have more fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key not in new:
                yield f"{path} {key}: is gone"
            elif not (key in _SETS and set(value) <= set(new[key])):
                yield from missing(value, new[key], f"{path} {key}")
    elif isinstance(old, list) and isinstance(new, list):
        if len(old) != len(new):
            yield f"{path}: had {len(old)} items, and has {len(new)}"
        else:
            for number, pair in enumerate(zip(old, new, strict=True)):
                yield from missing(*pair, f"{path}[{number}]")
    elif isinstance(old, float) and isinstance(new, float):
        if not math.isclose(old, new, rel_tol=1e-4):  # ratings are fitted anew
            yield f"{path}: was {old}, and is {new}"
    elif old != new:
        yield f"{path}: was {old!r}, and is {new!r}"
