"""An endpoint as the fields of its form, and those fields as a request."""

from typing import Any

from service.gateway.replies import Endpoint
from statemachine.inputs.endpoints import ANYONE, EndpointRequest
from statemachine.inputs.validation import validate

Fields = dict[str, str]

BLANK: Fields = {
    "name": "",
    "owner": "",
    "revision": "0",
    "routes": "",
    "fallbacks": "",
    "sticky": "user",
    "tag": "",
    "share": "",
    "from": "",
    "promote": "manual",
    "exclude": "",
    "store": "",
    "reason": "",
}
_WORDS = {
    "sticky": "route drawn for each",
    "tag": "challengers' tag",
    "share": "challengers' share",
    "from": "challengers' developers",
    "promote": "promotion",
    "exclude": "excluded challengers",
    "store": "storing of conversations",
}
_MOST_ITEMS = 1000
_VALUES = {("sticky", "none"): "request", ("store", "true"): "on", ("store", ""): "off"}


def fields_of(endpoint: Endpoint) -> Fields:
    fields = BLANK | {
        "name": endpoint.name,
        "owner": endpoint.owner or "",
        "revision": str(endpoint.revision),
        "routes": "\n".join(f"{r.submission_id}={r.weight:.12g}" for r in endpoint.routes),
        "fallbacks": "\n".join(endpoint.fallbacks),
        "sticky": endpoint.sticky,
        "store": "true" if endpoint.store_conversations else "",
    }
    if challengers := endpoint.challengers:
        fields |= {
            "tag": challengers.tag,
            "share": f"{challengers.share:.12g}",
            "from": ANYONE if challengers.from_ == ANYONE else "\n".join(challengers.from_ or ()),
            "promote": challengers.promote,
            "exclude": ", ".join(challengers.exclude),
        }
    return fields


def request_in(fields: Fields) -> EndpointRequest:
    given: dict[str, Any] = {name: fields[name] for name in ("owner", "sticky", "reason")}
    given |= {name: _items(fields[name]) for name in ("routes", "fallbacks")}
    if fields["tag"].strip() or fields["share"].strip():
        given["challengers"] = {name: fields[name] for name in ("tag", "share")} | {
            "exclude": _items(fields["exclude"]),
            "promote": fields["promote"] or "manual",
            "from": [name for name in fields["from"].split("\n") if name.strip()] or None,
        }
    return validate(EndpointRequest, given | {"store_conversations": bool(fields["store"])})


def _items(text: str) -> list[str]:
    """A list, so that a mistake is reported with its item's number."""
    return [item for item in text.replace("\n", ",").split(",", _MOST_ITEMS) if item.strip()]


def changes(before: Fields, after: Fields) -> Fields:
    """The fields that differ, with their later values."""
    return {name: after[name] for name in BLANK if after[name] != before[name]}


def in_words(before: Fields, after: Fields) -> dict[str, tuple[str, str, str]]:
    """Each setting that differs: what people call it, and its earlier and later values."""

    def value(fields: Fields, name: str) -> str:
        return _VALUES.get((name, fields[name])) or fields[name].replace("\n", ", ") or "unset"

    return {
        name: (_WORDS.get(name, name), value(before, name), value(after, name))
        for name in changes(before, after)
        if name != "revision"
    }
