"""Reads a model's repos once, so that its variants need only prove their access to them."""

import functools
import hashlib
import json
from collections.abc import Hashable

from stages.models.card import licences_of
from stages.models.config import Role
from stages.models.hub.access import Access
from stages.models.opened import OpenedModel, Wanted, is_as_seen, open_model
from stages.models.tokenizer import check_token_ids
from stages.pipeline.preflight import prompts

_PREVIEWS = 64


class Inspection:
    """All that the repos alone decide."""

    def __init__(self, model: OpenedModel) -> None:
        name = model.source.repo
        self.model = model
        self.licences = licences_of(model.weights, model.adapter)
        vocabulary = check_token_ids(name, model.checkpoint, model.files)
        self.tokens = set(vocabulary)
        self.vocabulary = hashlib.sha256(
            json.dumps(vocabulary, sort_keys=True).encode()
        ).hexdigest()
        preview = functools.partial(prompts.preview, name, model.files)
        self.preview = functools.lru_cache(_PREVIEWS)(preview)


class Inspector:
    """Remembers the last model of each role."""

    def __init__(self) -> None:
        self._last: dict[Role, tuple[Hashable, Inspection]] = {}

    def inspect(self, access: Access, role: Role, model: Wanted, base: Wanted) -> Inspection:
        question = model, base, access.endpoint, access.max_model_gb
        asked, known = self._last.get(role, (None, None))
        if known and asked == question and all(is_as_seen(access, s) for s in known.model.seen):
            return known
        with open_model(access, role, model, base) as opened:
            inspection = Inspection(opened)
        self._last[role] = question, inspection
        return inspection
