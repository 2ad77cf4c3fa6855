"""The list of submissions, and the page of one."""

from collections import Counter
from datetime import UTC, datetime
from typing import Annotated

from aiohttp import web
from pydantic import StringConstraints

from service.formats.envelope import CloudEvent
from service.formats.lists import Position
from service.log.store.event_filter import EventFilter
from service.submissions.operations.submissions import SubmissionSearch
from service.submissions.operations.transcripts import TranscriptQuery
from service.submissions.pages import timeline
from service.submissions.pages.spec_form import preset_of
from service.submissions.uses import Uses
from service.web.dashboard.visit import PAGE_ROWS, Pages, Visit
from statemachine.events import (
    ActionRejected,
    StageLog,
    StageOutcome,
    StageProgress,
    StageRetrying,
    StageStarted,
)
from statemachine.failure import Dependency, Fault
from statemachine.health import HealthState
from statemachine.lifecycle import PINNABLE, Status, status_of

pages = Pages[Uses]()

_LOG_LINES = (StageStarted, StageRetrying, StageOutcome)
_TIMELINE_EVENTS, _LOG_EVENTS = 400, 300


class ListQuery(SubmissionSearch):
    q: Annotated[str, StringConstraints(strip_whitespace=True)] | None = None
    before: Position | None = None
    after: Position | None = None


@pages.add("GET", "/submissions")
async def list_page(visit: Visit, use: Uses) -> web.Response:
    query, counts = visit.query(ListQuery), Counter[Status]()
    position, states = await use.fleet.states(visit.key)
    for state, count in states.items():
        counts[status_of(state)] += count
    found = await use.submissions.browse(
        visit.key, query, before=query.before, after=query.after, limit=PAGE_ROWS
    )
    return visit.render(
        "submissions.html",
        position=position,
        query=query,
        choices={"health": HealthState, "waiting": Dependency, "fault": Fault},
        found=found,
        records=found.items,
        kinship=await use.kinship.of(visit.key, [each.submission_id for each in found.items]),
        counts={status: counts[status] for status in Status},
    )


@pages.add("GET", "/submissions/{id}")
async def submission_page(visit: Visit, use: Uses) -> web.Response:
    # The position comes first: whatever the page then misses lies past it, and is cued.
    position = await use.events.head(visit.key)
    submission = await use.submissions.stored(visit.key, visit.path("id"))
    record = await use.submissions.record_of(visit.key, submission)

    async def last(limit: int, *types: str) -> list[CloudEvent]:
        own = EventFilter(submission_id=submission.submission_id, types=types)
        return await use.events.read(visit.key, own, through=position, limit=limit, newest=True)

    history = await last(_TIMELINE_EVENTS, *timeline.TYPES)
    reported = await last(_LOG_EVENTS, StageLog.type, StageProgress.type)
    reports = (event.payload for event in reported)
    progress = {(r.stage, r.attempt): r for r in reports if isinstance(r, StageProgress)}
    notes = [event for event in history if isinstance(event.payload, _LOG_LINES)]
    if len(reported) == _LOG_EVENTS:  # A long run of progress may have pushed every line out.
        reported = await last(_LOG_EVENTS, StageLog.type)
    notes += await last(_LOG_EVENTS, ActionRejected.type)
    lines = notes + [event for event in reported if event.type == StageLog.type]
    made_from = SubmissionSearch(parent_id=submission.submission_id)
    children = await use.submissions.browse(visit.key, made_from, before=None, limit=1)
    episodes = timeline.episodes(history)
    return visit.render(
        "submission.html",
        position=position,
        record=record,
        submission=submission,
        managed_by=await use.files.manager_of_model(visit.key, submission),
        checked=submission.preflight.model if submission.preflight and not record.blend else None,
        can_scale=use.submissions.can_scale
        and not (submission.leaving or submission.is_all_hosted),
        takes_key=bool(record.hosted) and not submission.leaving,
        has_variants=bool(children.items),
        preset=preset_of(record.formatter),
        pinnable=record.status in PINNABLE,
        episodes=episodes,
        unfinished=[a for episode in episodes for a in episode.attempts if not a.ended],
        awaited=submission.tasks,
        progress=progress,
        lines=sorted(lines, key=lambda event: event.position)[-_LOG_EVENTS:],
        clipped=len(lines) >= _LOG_EVENTS or len(history) == _TIMELINE_EVENTS,
        now=datetime.now(UTC),
    )


@pages.add("GET", "/submissions/{id}/transcripts")
async def transcripts_fragment(visit: Visit, use: Uses) -> web.Response:
    found = await use.transcripts.page(visit.key, visit.path("id"), visit.query(TranscriptQuery))
    return visit.render("transcripts.html", found=found)
