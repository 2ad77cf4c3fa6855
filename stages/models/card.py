"""The licence that a repo's model card names."""

import re

import yaml

from stages.models.hub.repo import Repo
from statemachine.results.preflight import NO_LICENCE
from statemachine.text import storable

_CARD = "README.md"
_MOST_BYTES = 2**19
_FRONT_MATTER = re.compile(r"\s*---[ \t\r]*\n(.*?)^---", re.DOTALL | re.MULTILINE)


def licences_of(weights: Repo, adapter: Repo | None) -> tuple[str, ...] | None:
    """An adapter that names none comes under its base's. None if a card can't be read."""
    of_weights, of_adapter = _named(weights), _named(adapter) if adapter else []
    if of_weights is None or of_adapter is None:
        return None
    return tuple(dict.fromkeys([*of_adapter, *(of_weights or [NO_LICENCE])]))


def _named(repo: Repo) -> list[str] | None:
    if not (size := min(repo.files.get(_CARD, 0), _MOST_BYTES)):
        return []
    text = repo.read(_CARD, 0, size).decode("utf-8-sig", errors="replace")
    if not (found := _FRONT_MATTER.match(text)):
        return None if text.lstrip().startswith("---") else []
    try:
        fields = yaml.load(found[1], yaml.BaseLoader) or {}
    except (yaml.YAMLError, RecursionError):
        return None
    if not isinstance(fields, dict):
        return None
    given = fields.get("license") or []
    names = given if isinstance(given, list) else [given]
    names = [fields.get("license_name") or name if name == "other" else name for name in names]
    if len(names) > 20 or not all(isinstance(name, str) for name in names):
        return None
    return [storable(name.strip().lower()[:100]) for name in names if name.strip()]
