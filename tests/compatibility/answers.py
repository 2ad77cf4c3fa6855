"""Reads a whole database as its users would, and finds what a later reading lacks."""

import json
import math

from tests.compatibility.interface import view_columns

_LISTS = ("submissions", "events", "leaderboard", "keys")
_USAGE = [f"usage?since=2000-01-01&by={by}" for by in ("submission", "endpoint", "key")]
_APPLICATION_LISTS = ("endpoints", "gates", "feedback", "tournaments", *_USAGE)
_TEAM_LISTS = ("datasets", "evaluations", "judges", "webhooks")
_EXPORTS = ("preferences.jsonl", "feedback.jsonl")
_SETS = {"allowed_actions"}
"""Lists that may grow."""
_BY_THE_CLOCK = {"health", "service_seconds", "waits_for"}
"""Fields that depend on when they are read."""


async def read_list(yard, path):
    """Every page of it."""
    items, query = [], {}
    while True:
        reply = await yard.http("GET", path, **query)
        assert reply.status == 200, (path, reply.json)
        items += [_timeless(item) for item in reply.json["items"]]
        if not reply.json.get("next"):
            return items
        query = {"after" if path.endswith("events") else "cursor": reply.json["next"]}


async def read_routes(yard):
    """Those that every release has."""
    answers = await _read_lists(yard, _LISTS)
    ids = [record["submission_id"] for record in answers["/api/v1/submissions"]]
    return answers | await _read_parts(yard, [f"submissions/{each}/transcripts" for each in ids])


async def read_everything(yard, earlier=None):
    answers = await read_routes(yard) | await _read_lists(yard, _APPLICATION_LISTS + _TEAM_LISTS)
    names = [endpoint["name"] for endpoint in answers["/api/v1/endpoints"]]
    parts = [f"endpoints/{name}/{part}" for name in names for part in ("history", "promotions")]
    parts += [f"evaluations/{each['id']}/cases" for each in answers["/api/v1/evaluations"]]
    datasets = [f"datasets/{each['name']}" for each in answers["/api/v1/datasets"]]
    parts += [f"{dataset}/history" for dataset in datasets]
    exports = [*_EXPORTS, *(f"{dataset}/cases.jsonl" for dataset in datasets)]
    for path in (f"/api/v1/{name}" for name in exports):
        headers = {"Authorization": f"Bearer {yard.key}"}
        async with yard.session.get(yard.url + path, headers=headers) as response:
            answers[path] = [json.loads(line) async for line in response.content]
    return answers | await _read_parts(yard, parts) | await read_views(yard.database, earlier)


async def _read_lists(yard, names):
    return {path: await read_list(yard, path) for path in (f"/api/v1/{name}" for name in names)}


async def _read_parts(yard, names):
    return {path: items for path, items in (await _read_lists(yard, names)).items() if items}


async def read_views(database, earlier=None):
    """With `earlier` answers, only the columns that they have, so that rows sort the same."""
    answers = {}
    for view, columns in (await view_columns(database)).items():
        # The log's data is among the routes' answers already.
        wanted = earlier[view][0] if earlier and earlier.get(view) else columns.keys() - {"data"}
        selected = ", ".join(f'"{column}"' for column in columns if column in wanted)
        rows = await database.fetch(f"SELECT {selected} FROM {view}")
        texts = sorted(json.dumps(_timeless(row), default=str, sort_keys=True) for row in rows)
        answers[view] = list(map(json.loads, texts))
    return answers


def _timeless(item):
    return {field: value for field, value in item.items() if field not in _BY_THE_CLOCK}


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
