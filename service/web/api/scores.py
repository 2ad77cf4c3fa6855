"""The transcripts behind a model's scores."""

from pydantic import Field

from service.web.api.operation import Call, Page, Routes
from statemachine.inputs.validation import InvalidInput, UserInput, suggestion
from statemachine.results.scores import Transcript

routes = Routes()


class TranscriptQuery(UserInput):
    topic: str | None = None
    cursor: int = Field(0, ge=0, lt=2**31)
    """The `next` of the page before."""
    limit: int = Field(200, ge=1, le=1000)


@routes.add(
    "GET", "/api/v1/submissions/{id}/transcripts", query=TranscriptQuery, reply=Page[Transcript]
)
async def list_transcripts(call: Call) -> Page[Transcript]:
    """Each conversation that the scorers played, with the model's reply and its score."""
    query, submission = (
        call.query(TranscriptQuery),
        await call.parts.submissions.get(call.path("id")),
    )
    topics = [name for s in submission.scoring.values() if s.scores for name in s.scores.topics]
    if topics and query.topic and query.topic not in topics:
        hint = suggestion(query.topic, topics)
        raise InvalidInput.of("topic", "unknown_topic", f"Unknown topic. {hint}")
    found = await call.parts.transcripts.page(
        submission, query.topic, query.cursor, query.limit + 1
    )
    more = len(found) > query.limit
    return Page[Transcript](
        items=found[: query.limit], next=str(query.cursor + query.limit) if more else None
    )
