"""A request's `traceparent` reaches its events, Kafka, and each stage's log lines."""

import json

import pytest
import structlog

from service.formats.tracing import read_traceparent
from tests import quick_stages

TRACE = "00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01"
OTHER = "00-11111111111111111111111111111111-2222222222222222-00"
SUBMISSION = {"model_repo": "acme/chat"}


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        (TRACE, TRACE),
        (f" {TRACE} ", TRACE),
        (f"cc{TRACE[2:]}-a-later-version", TRACE),
        (f"{TRACE}-more", None),
        (f"ff{TRACE[2:]}", None),
        (TRACE.upper(), None),
        (f"00-{'0' * 32}-00f067aa0ba902b7-01", None),
        (f"{TRACE[:36]}{'0' * 16}-01", None),
        (f"{TRACE}\nforged log line", None),
        (7, None),
    ],
)
def test_a_malformed_traceparent_is_ignored(given, kept):
    assert read_traceparent(given) == kept


async def test_a_trace_goes_from_the_request_through_kafka_to_the_stages(start_kafka_yard):
    bound = {}

    async def preflight(submission, context):
        bound.update(structlog.contextvars.get_contextvars())
        return await quick_stages.preflight(submission, context)

    yard = await start_kafka_yard(stages={"preflight": preflight}, scoring=False)
    path = "/api/v1/submissions"
    created = await yard.http("POST", path, SUBMISSION, headers={"traceparent": TRACE})
    submission_id = created.json["submission_id"]
    await yard.wait(submission_id, "deployed")
    first = await yard.events(submission_id)
    await yard.http("POST", f"{path}/{submission_id}/teardown", headers={"traceparent": OTHER})
    await yard.wait(submission_id, "torndown")
    logged = await yard.events(submission_id)

    assert (bound["traceparent"], bound["trace_id"]) == (TRACE, TRACE.split("-")[1])
    assert "modelyard.stage.log" in {event["type"] for event in first}
    assert {event["traceparent"] for event in first} == {TRACE}
    assert {event["traceparent"] for event in logged[len(first) :]} == {OTHER}
    for record in await yard.consume("events", until=lambda seen: logged[-1] in seen):
        header = dict(record.headers)["traceparent"].decode()
        assert header == json.loads(record.value)["traceparent"]


async def test_a_kafka_message_may_carry_its_trace_in_three_ways(start_kafka_yard):
    yard = await start_kafka_yard(roles=["api", "manager"])
    structured = {"specversion": "1.0", "id": "s", "traceparent": TRACE, "data": SUBMISSION}

    await yard.publish("submissions", structured)
    for name in ("traceparent", "ce_traceparent"):
        await yard.publish("submissions", SUBMISSION, headers=[(name, TRACE.encode())])
    await yard.publish("submissions", b"broken", headers=[("traceparent", TRACE.encode())])

    await yard.wait_for(None, "submission.accepted", count=3)
    await yard.wait_for(None, "message.refused")
    assert {event["traceparent"] for event in await yard.events()} == {TRACE}


async def test_each_request_without_a_usable_trace_gets_its_own(start_yard):
    yard = await start_yard(roles=["api"])
    for headers in ({}, {"traceparent": "nonsense"}):
        await yard.http("POST", "/api/v1/submissions", SUBMISSION, headers=headers)

    traces = {event["traceparent"] for event in await yard.events()}
    assert len(traces) == 2
    assert all(read_traceparent(trace) == trace for trace in traces)
