"""Applies what users publish to Kafka, or sends it to the dead letters."""

import contextlib
from collections.abc import AsyncIterator, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

import structlog

from service.batching import together_or_apart
from service.bus.feed import Message
from service.bus.inbound import Inbound
from service.bus.topics import Topic
from service.errors import Outage, Refusal
from service.operations.battles import BattleOperations
from service.operations.origins import Origin
from service.operations.submissions import SubmissionOperations
from service.security.access import Key, Role
from service.security.redaction import redact_fields
from service.store.requests import Refusals, RequestKey
from statemachine.events import ActionRejected, DeadLetter, Event, SubmissionRejected
from statemachine.inputs.requests import ActionMessage, BattleMessage
from statemachine.inputs.spec import SubmissionRequest
from statemachine.inputs.validation import FieldError, InvalidInput, validate
from statemachine.record import parse_submission
from statemachine.text import storable

log = structlog.get_logger()

_PRODUCER = Key(id="kafka", name="anonymous", role=Role.OPERATOR)
"""Kafka's ACLs decide who may publish, and whoever may can act for anyone."""
_EXCERPT_BYTES = 8192


@dataclass(frozen=True)
class _Asked:
    inbound: Inbound
    request: SubmissionRequest
    origin: Origin


class Inbox:
    def __init__(
        self, submissions: SubmissionOperations, battles: BattleOperations, refusals: Refusals
    ) -> None:
        self._submissions, self._battles, self._refusals = submissions, battles, refusals

    async def handle(self, messages: Sequence[Message]) -> None:
        """Raises only Outage, which is not the message's fault: it is to be handled again."""
        by_place = {inbound.place: inbound for inbound in map(Inbound, messages)}
        for topic, run in groupby(by_place.values(), key=lambda inbound: inbound.topic):
            if topic is Topic.SUBMISSIONS:
                await self._submit(await self._never_refused(list(run)))
                continue
            for inbound in run:
                if await self._never_refused([inbound]):
                    async with self._refusing(inbound):
                        await self._apply(inbound)

    async def _never_refused(self, inbounds: Sequence[Inbound]) -> list[Inbound]:
        """Asked at the last moment: after a rebalance, another manager may be just ahead."""
        refused = await self._refusals.among([inbound.place for inbound in inbounds])
        return [inbound for inbound in inbounds if inbound.place not in refused]

    async def _submit(self, run: Iterable[Inbound]) -> None:
        """In one transaction, except that a repeat waits for the answer to its first copy."""
        batch: dict[RequestKey, _Asked] = {}
        for inbound in run:
            async with self._refusing(inbound):
                asked = _read_submission(inbound)
                if asked.origin.key in batch:
                    await self._submit_together(list(batch.values()))
                    batch = {}
                batch[asked.origin.key] = asked
        if batch:
            await self._submit_together(list(batch.values()))

    async def _submit_together(self, batch: Sequence[_Asked]) -> None:
        answers = await together_or_apart(
            batch,
            lambda some: self._submissions.submit_all(
                _PRODUCER, [(a.request, a.origin) for a in some]
            ),
        )
        for asked, answer in zip(batch, answers, strict=True):
            if isinstance(answer, Exception):
                await self._refuse(asked.inbound, answer)

    async def _apply(self, inbound: Inbound) -> None:
        payload = inbound.payload()
        if inbound.topic is Topic.ACTIONS:
            action = validate(ActionMessage, payload)
            origin = _origin(inbound, action.actor)
            await self._submissions.act(
                _PRODUCER, action.submission_id, action.action, action.reason, origin
            )
        else:
            result = validate(BattleMessage, payload)
            await self._battles.record_results(_PRODUCER, [result], _origin(inbound, None))

    @contextlib.asynccontextmanager
    async def _refusing(self, inbound: Inbound) -> AsyncIterator[None]:
        try:
            yield
        except Outage:
            raise
        except Exception as error:
            await self._refuse(inbound, error)

    async def _refuse(self, inbound: Inbound, error: Exception) -> None:
        topic, errors = inbound.topic, _reasons(inbound, error)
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
        await self._refusals.add(inbound.place, [*announcements, letter], inbound.traceparent)
        log.warning("message refused", at=inbound.coordinates, code=errors[0].code)


def _read_submission(inbound: Inbound) -> _Asked:
    payload = inbound.payload()
    if payload.get("hf_token"):
        reason = "A token must not travel over Kafka. Revoke it, and submit over HTTP."
        raise InvalidInput.of("hf_token", "token_over_kafka", reason)
    request = parse_submission(payload)
    return _Asked(inbound, request, _origin(inbound, request.developer_uid))


def _origin(inbound: Inbound, actor: str | None) -> Origin:
    named = inbound.request_id != inbound.coordinates
    key = RequestKey(inbound.topic if named else inbound.place, inbound.request_id)
    return Origin(actor or inbound.source, key, inbound.traceparent)


def _reasons(inbound: Inbound, error: Exception) -> Sequence[FieldError]:
    if isinstance(error, InvalidInput):
        return error.errors
    if isinstance(error, Refusal):
        return [FieldError(field="", code=error.code, message=str(error))]
    log.error("could not handle a message", at=inbound.coordinates, exc_info=error)
    reason = "Modelyard could not handle this message. Its log has the details."
    return [FieldError(field="", code="internal_error", message=reason)]


def _excerpt(value: bytes | None) -> str | None:
    # Secrets can't be found in UTF-16 or base64, so such a message is not quoted.
    if value is None or b"\0" in value or b"data_base64" in value:
        return None
    return redact_fields(storable(value[:_EXCERPT_BYTES].decode(errors="replace")))
