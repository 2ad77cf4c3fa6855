"""The list of submissions, and the page of one."""

from collections import Counter
from datetime import UTC, datetime
from typing import Annotated

from aiohttp import web

from service.store.events import EventFilter
from service.store.submissions import SubmissionFilter
from service.web.api.events import Position
from service.web.api.scores import list_transcripts
from service.web.api.submissions import CommaSeparated
from service.web.dashboard import timeline
from service.web.dashboard.spec_form import preset_of
from service.web.dashboard.visit import PAGE_ROWS, Pages, Visit
from statemachine.events import StageLog, StageProgress, StageRequested
from statemachine.inputs.validation import UserInput
from statemachine.lifecycle import PINNABLE, Status, status_of

pages = Pages()

_TIMELINE_EVENTS, _LOG_EVENTS = 400, 300


class ListQuery(UserInput):
    q: str | None = None
    status: Annotated[tuple[Status, ...], CommaSeparated] = ()
    developer_uid: str | None = None
    before: Position | None = None
    after: Position | None = None


@pages.add("GET", "/submissions")
async def list_page(visit: Visit) -> web.Response:
    query, parts = visit.query(ListQuery), visit.parts
    fleet, counts = await parts.fleet_monitor.fleet(), Counter[Status]()
    for state, count in fleet.states.items():
        counts[status_of(state)] += count
    where = SubmissionFilter(query.status, query.developer_uid, (query.q or "").strip() or None)
    found = await parts.submissions.browse(
        where, before=query.before, after=query.after, limit=PAGE_ROWS
    )
    table = await parts.ratings.recent()
    return visit.render(
        "submissions.html",
        position=fleet.position,
        query=query,
        found=found,
        records=list(map(table.record, found.items)),
        counts={status: counts[status] for status in Status},
    )


@pages.add("GET", "/submissions/{id}")
async def submission_page(visit: Visit) -> web.Response:
    parts, log = visit.parts, visit.parts.events
    # The position comes first: whatever the page then misses lies past it, and is cued.
    position = await log.head()
    submission = await parts.submissions.get(visit.path("id"))
    record = (await parts.ratings.recent()).record(submission)

    def own(*types: str) -> EventFilter:
        return EventFilter(submission_id=submission.submission_id, types=types)

    history = await log.read(0, position, own(*timeline.TYPES), _TIMELINE_EVENTS, newest=True)
    reports = own(StageLog.type, StageProgress.type)
    reported = await log.read(0, position, reports, _LOG_EVENTS, newest=True)
    progress = {
        (event.data["stage"], event.data["attempt"]): event.data
        for event in reported
        if event.type == StageProgress.type
    }
    notes = [e for e in history if "task" in e.data and e.type != StageRequested.type]
    if len(reported) == _LOG_EVENTS:  # A long run of progress may have pushed every line out.
        reported = await log.read(0, position, own(StageLog.type), _LOG_EVENTS, newest=True)
    lines = notes + [event for event in reported if event.type == StageLog.type]
    episodes = timeline.episodes(history)
    return visit.render(
        "submission.html",
        position=position,
        record=record,
        checked=submission.preflight.model if submission.preflight else None,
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
async def transcripts_fragment(visit: Visit) -> web.Response:
    return visit.render("transcripts.html", found=await list_transcripts(visit))
