"""Applies what users publish to Kafka, or sends it to the dead letters."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import TypeVar

import structlog

from service.arena.operations.evidence import EvidenceOperations
from service.arena.requests import BattleMessage, FeedbackMessage
from service.batching import by_size, together_or_apart
from service.bus.feed import Message
from service.bus.inbound import Inbound
from service.bus.topics import Topic
from service.errors import Conflict, NotFound, Outage, Refusal
from service.manager.origins import Origin
from service.security.access import PRODUCER
from service.security.redaction import redact_fields
from service.store.requests import Coordinates, Refusals, RefusedMessage, RequestKey
from service.submissions.operations.submissions import SubmissionOperations
from statemachine.events import ActionRejected, DeadLetter, Event, SubmissionRejected
from statemachine.inputs.limits import PAGE_BYTES
from statemachine.inputs.patches import TOKENS
from statemachine.inputs.requests import Action, ActionMessage
from statemachine.inputs.spec import SubmissionRequest
from statemachine.inputs.validation import FieldError, InvalidInput, validate
from statemachine.record import parse_submission
from statemachine.text import storable

log = structlog.get_logger()

_EXCERPT_BYTES = 8192
_MOST_TOGETHER = 500

Request = TypeVar("Request")


@dataclass(frozen=True)
class _Asked:
    inbound: Inbound
    request: SubmissionRequest
    origin: Origin
    copies: list[Inbound] = field(default_factory=list)


@dataclass(frozen=True)
class _Order:
    request: ActionMessage | BattleMessage | FeedbackMessage
    origin: Origin

    @property
    def action(self) -> tuple[str, Action] | None:
        """What it has in common with orders that would get the same answer."""
        request = self.request
        if isinstance(request, ActionMessage) and not (
            request.set or request.force or request.gate
        ):
            return request.submission_id, request.action
        return None

    @property
    def submission_ids(self) -> set[str]:
        if isinstance(self.request, ActionMessage):
            return {self.request.submission_id}
        if isinstance(self.request, BattleMessage):
            return {self.request.model_a, self.request.model_b}
        return set()


_Orders = Sequence[tuple[Inbound, _Order | Exception]]


class _Precedents:
    """Until one of a batch's messages takes effect, one refusal answers all that are like it."""

    def __init__(self, refusals: Refusals, orders: Sequence[_Order]) -> None:
        self._refusals, self._orders = refusals, orders
        self.forget()

    def forget(self) -> None:
        self._unknown: set[str] = set()
        self._unused: set[RequestKey] | None = None
        self._refused: dict[tuple[str, Action], Refusal] = {}

    def refusal_of(self, order: _Order) -> Refusal | None:
        if missing := order.submission_ids & self._unknown:
            return NotFound.submission(min(missing))
        # One whose id has been used may be a repeat of an action that was accepted.
        if order.action and order.origin.key in (self._unused or ()):
            return self._refused.get(order.action)
        return None

    async def learn(self, order: _Order, error: Exception) -> None:
        if isinstance(error, NotFound) and order.submission_ids:
            named = {name for other in self._orders for name in other.submission_ids}
            self._unknown = await self._refusals.unknown_submissions(named)
        elif isinstance(error, Refusal) and order.action:
            if self._unused is None:
                self._unused = await self._refusals.unused([o.origin.key for o in self._orders])
            if order.origin.key in self._unused:
                self._refused[order.action] = error


class _DeadLetters:
    """Gathers refusals, so that a flood of junk takes a statement for each batch."""

    def __init__(self, refusals: Refusals) -> None:
        self._refusals = refusals
        self._waiting: list[RefusedMessage] = []

    def add(self, inbound: Inbound, error: Exception) -> None:
        self._waiting.append(_refused(inbound, error))

    async def store(self) -> None:
        """Before a later message takes effect: that may change what an earlier one would do."""
        waiting, self._waiting = self._waiting, []
        if waiting:
            await self._refusals.add(waiting)


class Inbox:
    def __init__(
        self, submissions: SubmissionOperations, evidence: EvidenceOperations, refusals: Refusals
    ) -> None:
        self._submissions, self._evidence, self._refusals = submissions, evidence, refusals

    async def handle(self, messages: Sequence[Message]) -> None:
        """Raises only Outage, which is not the message's fault: it is to be handled again."""
        # Parsed, a message can take thirty times its size, and a batch is parsed all at once.
        for batch in by_size(messages, lambda message: len(message.value or b""), PAGE_BYTES):
            await self._handle_batch(batch)

    async def _handle_batch(self, messages: Sequence[Message]) -> None:
        by_place = {inbound.place: inbound for inbound in map(Inbound, messages)}
        letters = _DeadLetters(self._refusals)
        for topic, run in groupby(by_place.values(), key=lambda inbound: inbound.topic):
            if topic is Topic.SUBMISSIONS:
                await self._submit(await self._never_refused(list(run)), letters)
                continue
            orders = [(inbound, _read(inbound, _read_order)) for inbound in run]
            for start in range(0, len(orders), _MOST_TOGETHER):
                some = orders[start : start + _MOST_TOGETHER]
                if not await self._recorded_together(some, letters):
                    await self._apply_each(some, letters)
        await letters.store()

    async def _never_refused(self, inbounds: Sequence[Inbound]) -> list[Inbound]:
        """Asked at the last moment: after a rebalance, another manager may be just ahead."""
        refused = await self._refusals.among([inbound.place for inbound in inbounds])
        return [inbound for inbound in inbounds if inbound.place not in refused]

    async def _submit(self, run: Iterable[Inbound], letters: _DeadLetters) -> None:
        """In one transaction, except that another use of an id waits for the first one's answer."""
        batch: dict[RequestKey, _Asked] = {}
        junk: list[tuple[Inbound, Exception]] = []
        for inbound in run:
            if isinstance(asked := _read(inbound, _read_submission), Exception):
                junk.append((inbound, asked))
                continue
            if first := batch.get(key := asked.origin.key):
                if first.request == asked.request:
                    first.copies.append(inbound)
                    continue
                await self._submit_together(list(batch.values()), letters)
                batch = {}
            # A rejection is announced before the acceptance of its mended request.
            for refused in junk:
                letters.add(*refused)
            batch[key], junk = asked, []
        if batch:
            await self._submit_together(list(batch.values()), letters)
        for refused in junk:
            letters.add(*refused)

    async def _submit_together(self, batch: Sequence[_Asked], letters: _DeadLetters) -> None:
        await letters.store()
        answers = await together_or_apart(
            batch,
            lambda some: self._submissions.submit_all(
                PRODUCER, [(a.request, a.origin) for a in some]
            ),
        )
        for asked, answer in zip(batch, answers, strict=True):
            if isinstance(answer, Exception):
                for inbound in (asked.inbound, *asked.copies):
                    letters.add(inbound, answer)

    async def _recorded_together(self, orders: _Orders, letters: _DeadLetters) -> bool:
        """Battle results that are all sound take one transaction, even if they are repeats."""
        reports = {
            inbound: (order.request, order.origin)
            for inbound, order in orders
            if isinstance(order, _Order) and isinstance(order.request, BattleMessage)
        }
        if len(reports) < max(len(orders), 2):
            return False
        await letters.store()
        left = [reports[inbound] for inbound in await self._never_refused(list(reports))]
        try:
            await self._evidence.record_each_result(PRODUCER, left)
        except Outage:
            raise
        except Exception:  # One at a time, each gets its own answer.
            return False
        return True

    async def _apply_each(self, orders: _Orders, letters: _DeadLetters) -> None:
        precedents = _Precedents(self._refusals, [o for _, o in orders if isinstance(o, _Order)])
        for inbound, order in orders:
            if isinstance(order, Exception):
                letters.add(inbound, order)
                continue
            if refusal := precedents.refusal_of(order) or self._unanswered(order):
                letters.add(inbound, refusal)
                continue
            await letters.store()
            if not await self._never_refused([inbound]):
                continue
            try:
                await self._apply(order)
            except Outage:
                raise
            except Exception as error:
                letters.add(inbound, error)
                await precedents.learn(order, error)
            else:
                precedents.forget()

    def _unanswered(self, order: _Order) -> Refusal | None:
        """Feedback on a reply that nobody gave is junk, and must not cost a round trip."""
        try:
            if isinstance(order.request, FeedbackMessage):
                self._evidence.subject_of(PRODUCER, order.request)
        except NotFound as unknown:
            return unknown
        return None

    async def _apply(self, order: _Order) -> None:
        request = order.request
        if isinstance(request, FeedbackMessage):
            await self._evidence.give_feedback(PRODUCER, request, order.origin)
        elif isinstance(request, BattleMessage):
            if (await self._evidence.record_results(PRODUCER, [request], order.origin)).conflicts:
                raise Conflict(f"The id {request.id!r} has another result. Give this one a new id.")
        elif request.action is Action.RESUBMIT:
            await self._submissions.resubmit(PRODUCER, request.submission_id, request, order.origin)
        else:
            await self._submissions.act(
                PRODUCER, request.submission_id, request.action, request, order.origin
            )


def _refused(inbound: Inbound, error: Exception) -> RefusedMessage:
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
        # A comment is a user's private text.
        excerpt=None if topic is Topic.FEEDBACK else _excerpt(inbound.quotable),
    )
    log.warning("message refused", at=inbound.coordinates, code=errors[0].code)
    return RefusedMessage(
        inbound.place,
        _coordinates(message),
        [*announcements, letter],
        inbound.traceparent,
        inbound.acts_on,
    )


def _coordinates(message: Message) -> Coordinates:
    return message.topic, message.partition, message.offset


def _read(inbound: Inbound, reader: Callable[[Inbound], Request]) -> Request | Exception:
    try:
        return reader(inbound)
    except Exception as error:
        return error


def _read_order(inbound: Inbound) -> _Order:
    if inbound.topic is Topic.ACTIONS:
        action = validate(ActionMessage, inbound.payload())
        _refuse_token(action.set or {})
        return _Order(action, _origin(inbound, action.actor))
    if inbound.topic is Topic.FEEDBACK:
        return _Order(validate(FeedbackMessage, inbound.payload()), _origin(inbound, None))
    return _Order(validate(BattleMessage, inbound.payload()), _origin(inbound, None))


def _refuse_token(fields: Mapping[str, object]) -> None:
    for name in filter(fields.get, TOKENS):
        reason = "A token must not travel over Kafka. Revoke it, and submit over HTTP."
        raise InvalidInput.of(name, "token_over_kafka", reason)


def _read_submission(inbound: Inbound) -> _Asked:
    _refuse_token(payload := inbound.payload())
    request = parse_submission(payload)
    return _Asked(inbound, request, _origin(inbound, request.developer_uid))


def _origin(inbound: Inbound, actor: str | None) -> Origin:
    named = inbound.request_id != inbound.coordinates
    scope = inbound.topic if named else inbound.place
    key = RequestKey(scope, inbound.request_id, inbound.id_source, _coordinates(inbound.message))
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
