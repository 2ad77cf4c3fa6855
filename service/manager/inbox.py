"""Applies what users publish to Kafka, or sends it to the dead letters."""

from collections.abc import Sequence
from typing import Any

import structlog

from service.bus.inbound import Inbound
from service.bus.subscription import Message
from service.bus.topics import Topic
from service.errors import Outage, Refusal
from service.manager.deployment_manager import DeploymentManager, Origin
from service.redaction import redact_fields
from service.store.battles import BattleStore
from service.store.requests import Refusals, RequestKey
from statemachine.events import ActionRejected, DeadLetter, Event, SubmissionRejected
from statemachine.record import parse_submission
from statemachine.requests import ActionMessage, BattleMessage
from statemachine.text import storable
from statemachine.validation import FieldError, InvalidInput, validate

log = structlog.get_logger()

ANONYMOUS = "anonymous"
_EXCERPT_BYTES = 8192


class Inbox:
    def __init__(
        self, manager: DeploymentManager, battles: BattleStore, refusals: Refusals
    ) -> None:
        self._manager, self._battles, self._refusals = manager, battles, refusals

    async def handle(self, messages: Sequence[Message]) -> None:
        """Raises only Outage, which is not the message's fault: it is to be handled again."""
        for message in messages:
            inbound = Inbound(message)
            if await self._refusals.contains(inbound.place):
                continue
            topic = Topic(message.topic.rpartition(".")[2])
            try:
                await self._apply(topic, inbound, inbound.payload())
            except Outage:
                raise
            except InvalidInput as error:
                await self._refuse(topic, inbound, error.errors)
            except Refusal as error:
                await self._refuse(topic, inbound, [_whole(error.code, str(error))])
            except Exception:
                log.exception("could not handle a message", message=inbound.coordinates)
                reason = "Modelyard could not handle this message. Its log has the details."
                await self._refuse(topic, inbound, [_whole("internal_error", reason)])

    async def _apply(self, topic: Topic, inbound: Inbound, payload: dict[str, Any]) -> None:
        named = inbound.request_id != inbound.coordinates
        key = RequestKey(topic if named else inbound.place, inbound.request_id)
        if topic is Topic.SUBMISSIONS:
            if payload.get("hf_token"):
                reason = "A token must not travel over Kafka. Revoke it, and submit over HTTP."
                raise InvalidInput.of("hf_token", "token_over_kafka", reason)
            request = parse_submission(payload)
            origin = Origin(request.developer_uid or inbound.source, key)
            owned = request.model_copy(update={"developer_uid": request.developer_uid or ANONYMOUS})
            await self._manager.submit(owned, origin)
        elif topic is Topic.ACTIONS:
            action = validate(ActionMessage, payload)
            origin = Origin(action.actor or inbound.source, key)
            await self._manager.act(action.submission_id, action.action, action.reason, origin)
        else:
            await self._battles.record([validate(BattleMessage, payload)], key, inbound.source)

    async def _refuse(self, topic: Topic, inbound: Inbound, errors: Sequence[FieldError]) -> None:
        message, why = inbound.message, {"request_id": inbound.request_id, "errors": errors}
        announcements: list[Event] = []
        if topic is Topic.SUBMISSIONS:
            announcements.append(SubmissionRejected.model_validate(why))
        elif topic is Topic.ACTIONS:
            announcements.append(ActionRejected.model_validate(why))
        letter = DeadLetter(
            topic=message.topic,
            partition=message.partition,
            offset=message.offset,
            request_id=inbound.request_id,
            errors=tuple(errors),
            size_bytes=len(message.value or b""),
            excerpt=_excerpt(message.value),
        )
        await self._refusals.add(inbound.place, [*announcements, letter])
        log.warning("message refused", message=inbound.coordinates, code=errors[0].code)


def _whole(code: str, message: str) -> FieldError:
    return FieldError(field="", code=code, message=message)


def _excerpt(value: bytes | None) -> str | None:
    # Secrets can't be found in UTF-16 or base64, so such a message is not quoted.
    if value is None or b"\0" in value or b"data_base64" in value:
        return None
    return redact_fields(storable(value[:_EXCERPT_BYTES].decode(errors="replace")))
