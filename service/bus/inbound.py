"""Unwraps an inbound message: JSON or a CloudEvent, as any of the usual serializers writes it."""

import base64
import contextlib
import hashlib
from typing import Any

from service.bus.feed import Message
from service.bus.topics import Topic
from service.formats.serializers import is_connect_envelope, unframed, without_unset
from service.formats.strict_json import read_json
from service.formats.tracing import new_traceparent, read_traceparent
from statemachine.inputs.validation import InvalidInput
from statemachine.text import storable

_MAX_ID = 200
_ATTRIBUTES = ("id", "source", "traceparent")


class Inbound:
    """`request_id`, `source` and `traceparent` are the best known so far, for a refusal too."""

    def __init__(self, message: Message) -> None:
        self.message = message
        self.topic = Topic(message.topic.rpartition(".")[2])
        self.coordinates = f"{message.topic}:{message.partition}:{message.offset}"
        # With the time, since offsets start again when a topic is made anew.
        self.place = f"{self.coordinates}@{message.timestamp}"
        self.request_id, self.source = self.coordinates, "kafka"
        self.id_source: str | None = None
        """The source within which `request_id` is unique, if that is a CloudEvent's id."""
        self.acts_on: str | None = None
        """The submission that an action names."""
        self.quotable = message.value
        """The value as a dead letter may quote it. None if secrets could not be found in it."""
        self.traceparent = read_traceparent(self._header("traceparent")) or new_traceparent()
        self._note(*(self._header(f"ce_{name}") for name in _ATTRIBUTES))

    def payload(self) -> dict[str, Any]:
        """Raises InvalidInput."""
        if not self.message.readable:
            reason = "A header's name is not UTF-8, here or earlier in the batch. Send it again."
            raise InvalidInput.of("", "unreadable_record", reason)
        if self.message.value is None:
            raise InvalidInput.of("", "null_value", "The value is null. Send a JSON object.")
        self.quotable = None
        self.quotable = unframed(self.message.value, self.message.headers)
        value = self._object_in(read_json(self.quotable), "The message")
        if "specversion" in value:
            self._note(*map(value.get, _ATTRIBUTES))
            value = self._object_in(_data_of(value), "The CloudEvent's data")
        self._note(value.get("request_id"))
        if self.topic is Topic.ACTIONS and isinstance(named := value.get("submission_id"), str):
            self.acts_on = named.strip()[:_MAX_ID]
        return value

    def _object_in(self, value: Any, what: str) -> dict[str, Any]:
        if is_connect_envelope(value):
            schema, value, what = value["schema"], value["payload"], "Kafka Connect's payload"
            if (
                isinstance(value, str)
                and isinstance(schema, dict)
                and schema.get("type") == "bytes"
            ):
                self.quotable, value = None, _from_base64(value)
            elif isinstance(value, str):  # from a source that reads lines of text
                value = read_json(value.encode())
            else:
                value = without_unset(value, schema)
        if not isinstance(value, dict):
            raise InvalidInput.of("", "not_an_object", f"{what} must be a JSON object.")
        return value

    def _header(self, name: str) -> str:
        return self.message.headers.get(name, b"").decode(errors="replace")

    def _note(self, request_id: object, source: object = None, traceparent: object = None) -> None:
        self.traceparent = read_traceparent(traceparent) or self.traceparent
        if isinstance(request_id, str | int) and (text := storable(str(request_id)).strip()):
            self.request_id = _shortened(text)
            self.id_source = (
                _shortened(storable(source)) if source and isinstance(source, str) else None
            )
        if isinstance(source, str) and source:
            self.source = storable(source)[:_MAX_ID]


def _shortened(text: str) -> str:
    if len(text) <= _MAX_ID:
        return text
    return f"{text[:100]}#{hashlib.sha256(text.encode()).hexdigest()}"


def _data_of(event: dict[str, Any]) -> object:
    data = event.get("data")
    if isinstance(data, str):  # some SDKs send the payload already serialised
        return read_json(data.encode())
    if data is None and "data_base64" in event:
        return _from_base64(event["data_base64"])
    return data


def _from_base64(text: Any) -> object:
    with contextlib.suppress(ValueError, TypeError):
        return read_json(unframed(base64.b64decode(text, validate=True), {}))
    return None
