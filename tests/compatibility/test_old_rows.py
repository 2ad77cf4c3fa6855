"""Rows that a release could write, and that its recorded database does not happen to hold."""

import json

import asyncpg
import pytest

from tests.compatibility.releases import each_release_from
from tests.integration.test_requests import messages, submission

pytestmark = pytest.mark.empty_database

MODEL = "acme-deployed_v1"


@pytest.fixture
async def old(upgrade, direct_database_url):
    """A connection to the release's database, before it is migrated."""
    connection = await asyncpg.connect(direct_database_url)
    yield connection
    await connection.close()


@each_release_from("0.1.0", until="0.2.0")
@pytest.mark.parametrize(
    ("note", "applied"),
    [
        ("mlp.up stay as published: w8a8 does not cover their kind or size.", "w8a8"),
        ("The weights are stored as published, not as w8a8: it covers no layer.", "none"),
    ],
)
async def test_a_model_whose_layers_were_not_counted_is_known_by_its_notes(
    old, upgrade, note, applied
):
    await old.execute(
        """UPDATE public.submissions SET record = jsonb_set(
               record, '{artifacts,model}', record #> '{artifacts,model}' || $2) WHERE id = $1""",
        MODEL,
        json.dumps({"notes": [note], "profile": "w8a8", "quantized_layers": None}),
    )

    record = await (await upgrade(roles=["api"])).record(MODEL)

    assert (record["applied_quantization"], record["health"]["state"]) == (applied, "unknown")


@each_release_from("0.1.0", until="0.2.0")
async def test_a_run_of_the_local_judge_that_was_not_applied_is_done_again(old, upgrade):
    await old.execute(
        """WITH run AS (
               UPDATE public.tasks SET applied = false,
                   outcome = replace(outcome::text, '"quick"', '"local:nli"')::jsonb
               WHERE submission_id = $1 AND stage = 'safety' RETURNING number
           )
           UPDATE public.submissions SET record = jsonb_set(
               record || jsonb_build_object('tasks', jsonb_build_object('safety', number_)),
               '{scoring,safety}', '{"status": "pending"}')
           FROM (SELECT max(number) AS number_ FROM run) last WHERE id = $1""",
        MODEL,
    )

    yard = await upgrade()

    again = await yard.wait_for(MODEL, "stage.succeeded", count=2, stage="safety")
    assert again["result"]["topics"]["safety"]["judge"] == "quick"


@each_release_from("0.2.0", until="0.2.0")
async def test_a_cloud_events_id_is_still_taken_in_its_source_alone(old, upgrade):
    await old.execute(
        """INSERT INTO public.requests (scope, request_id, fingerprint, submission_id, source)
           VALUES ('submissions', '1', '', $1, '/a'), ('submissions from /b', '1', '', $1, '/b')""",
        MODEL,
    )
    yard = await upgrade(roles=["api"])

    values = [submission(source) for source in ("/a", "/b", "/c")]
    await yard.stores.inbox().handle(messages("submissions", values, first_offset=1000))

    answers = (await yard.data(None, "submission"))[-3:]
    assert sorted(a["submission_id"] or a["errors"][0]["code"] for a in answers) == [
        "acme-chat_v1",
        "conflict",
        "conflict",
    ]
