"""The filters of the event log, as callers give them."""

from datetime import UTC, datetime
from typing import Annotated

from pydantic import AfterValidator, ValidationInfo, field_validator

from service.formats.lists import CommaSeparated, Position
from service.log.store.event_filter import TYPES_BY_NAME, EventFilter
from statemachine.events import TYPE_PREFIX
from statemachine.inputs.validation import UserInput, mistake, suggestion


def _in_utc(moment: datetime) -> datetime:
    try:
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except OverflowError:
        raise mistake("out_of_range", "Give a time between the years 1 and 9999.") from None


Moment = Annotated[datetime, AfterValidator(_in_utc)]
_LowerCase = Annotated[str, AfterValidator(lambda text: text.strip().lower())]


class EventSelection(UserInput):
    submission_id: _LowerCase | None = None
    request_id: str | None = None
    type: Annotated[tuple[str, ...], CommaSeparated] = ()
    """Event types, with or without `modelyard.`; `stage` stands for all of `stage.*`."""
    actor: str | None = None
    code: _LowerCase | None = None
    """Give events whose `error`, or one of whose `errors`, has this code."""
    since: Moment | None = None
    """Give events from this time on. A time without a zone is in UTC."""
    until: Moment | None = None
    """Give events before this time."""

    @field_validator("type")
    @classmethod
    def _expand(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        types: list[str] = []
        for name in (name.removeprefix(TYPE_PREFIX).removesuffix(".*") for name in names):
            if name not in TYPES_BY_NAME:
                hint = suggestion(name, list(TYPES_BY_NAME))
                raise mistake("unknown_type", f"Unknown event type. {hint}")
            types += TYPES_BY_NAME[name]
        return tuple(types)

    @field_validator("until")
    @classmethod
    def _follows_since(cls, until: datetime | None, info: ValidationInfo) -> datetime | None:
        if until and (since := info.data.get("since")) and until < since:
            raise mistake("backward_range", "It is earlier than `since`. Swap the two.")
        return until

    def filter(self) -> EventFilter:
        return EventFilter(
            submission_id=self.submission_id,
            request_id=self.request_id,
            types=self.type,
            actor=self.actor,
            since=self.since,
            until=self.until,
            code=self.code,
        )


class StreamQuery(EventSelection):
    after: Position = 0
    """Give events past this position."""
