"""The views of docs/reference/sql.md, read as the role that the page sets up."""

import contextlib
import json
import re
import secrets
from datetime import UTC, datetime, timedelta
from pathlib import Path

import asyncpg
import pytest

from service.store.database import Database
from service.store.schema import migrate
from statemachine.events import DeadLetter
from statemachine.inputs.validation import FieldError
from tests.hosted_server import ScriptedServer
from tests.integration.gateway.fleet import ask, put, usage

PAGE = (Path(__file__).parents[2] / "docs/reference/sql.md").read_text()
GRANTS, *EXAMPLES = re.findall(r"```sql\n(.*?)```", PAGE, re.DOTALL)
COLUMNS = {
    view: re.findall(r"`(\w+)`", columns)
    for view, columns in re.findall(r"^\| `(\w+)` \| .* \| (`.*`) \|$", PAGE, re.MULTILINE)
}
TOKEN = "a-hub-token-of-no-known-shape"


@pytest.fixture
async def owner(direct_database_url):
    async with Database.open(direct_database_url) as database:
        await migrate(database)
    connection = await asyncpg.connect(direct_database_url)
    yield connection
    await connection.close()


@contextlib.asynccontextmanager
async def as_reader(owner):
    role = f"analyst_{secrets.token_hex(4)}"  # roles are shared by all of a server's databases
    await owner.execute(f"{GRANTS.replace('analyst', role)} SET ROLE {role}")
    yield owner
    await owner.execute("RESET ROLE")


async def test_a_reader_runs_the_examples_and_finds_no_secret(owner, start_yard):
    yard = await start_yard()
    good = await yard.deploy(hf_token=TOKEN)
    bad = await yard.submit(model_name="bad-preflight", subfolder="merged", hf_token=TOKEN)
    await yard.wait(bad, "failed")
    await put(yard, routes=[good], owner="ada")
    async with ScriptedServer.running() as server:
        server.key = TOKEN
        await yard.deploy("", **server.fields)
    said = {"inference_id": (await ask(yard)).json["inference_id"], "comment": TOKEN}
    await yard.http("POST", "/api/v1/feedback", said | {"rating": "up"})
    await usage(yard, "key")
    await yard.act(good, "deactivate", reason="too slow", force=True)
    result = {"id": "one", "model_a": good, "model_b": bad, "winner": "a"}
    await yard.http("POST", "/api/v1/battle-results", {"items": [result]})
    await yard.database.fetch("UPDATE battle_results SET endpoint = 'support', key_id = 'key-1'")
    await owner.execute(
        "INSERT INTO jobs (id, kind, owner, args) VALUES ('t', 'tournament', 'ada', '{}');"
        f"INSERT INTO judge_results VALUES ('t', 'wise', '{good}', '{bad}', 1, 1)"
    )
    where = {"topic": "modelyard.actions", "partition": 0, "offset": 7, "request_id": "r"}
    errors = (FieldError(field="action", code="missing", message="It is required."),)
    await yard.stores.events.add(DeadLetter(**where, errors=errors, size_bytes=1, excerpt="{"))
    await yard.stores.events.head()

    tables = await owner.fetch("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    async with as_reader(owner) as reader:
        stages, failures, times, actions, refused = [await reader.fetch(e) for e in EXAMPLES]
        everything = {view: await reader.fetch(f"TABLE reporting.{view}") for view in COLUMNS}
        for [table] in tables:
            with pytest.raises(asyncpg.InsufficientPrivilegeError):
                await reader.fetch(f"TABLE public.{table}")

    assert {row["stage"]: row["attempts"] for row in stages}["preflight"] == 3
    assert list(map(tuple, failures)) == [("submission", "bad_preflight", "preflight", 1)]
    assert [(row["deployed"], row["mean_time"] > timedelta()) for row in times] == [(2, True)]
    assert [tuple(row)[2:] for row in actions] == [("deactivate", good, "too slow")]
    assert tuple(refused[0])[1:4] == ("modelyard.actions", 0, 7)
    assert tuple(refused[0])[4:] == ("missing", "action", "It is required.")
    assert {view: list(rows[0].keys()) for view, rows in everything.items()} == COLUMNS
    for view, rows in everything.items():
        never_set = {name for name in COLUMNS[view] if all(row[name] is None for row in rows)}
        assert never_set <= {"reward_repo", "traceparent", "unrated"}, view
    shown = str([tuple(row) for rows in everything.values() for row in rows])
    assert TOKEN not in shown
    assert yard.key not in shown


async def test_not_even_a_superuser_can_write_to_a_view(owner):
    views = await owner.fetch("SELECT viewname FROM pg_views WHERE schemaname = 'reporting'")
    assert {view for [view] in views} == COLUMNS.keys()
    for view, [column, *_] in COLUMNS.items():
        for statement in (
            f"INSERT INTO reporting.{view} DEFAULT VALUES",
            f"UPDATE reporting.{view} SET {column} = {column}",
            f"DELETE FROM reporting.{view}",
        ):
            with pytest.raises(asyncpg.ObjectNotInPrerequisiteStateError):
                await owner.execute(statement)


async def test_attempts_part_waiting_from_backoff_and_from_work(owner):
    start, error = datetime(2027, 1, 1, tzinfo=UTC), {"code": "s3_unavailable"}
    story = [
        (0, "requested", 1, {}),
        (2, "started", 1, {}),
        (3, "log", 1, {}),
        (5, "retrying", 1, {"duration_s": 3, "delay_s": 10, "error": error}),
        (19, "started", 2, {}),
        (60, "started", 3, {}),
        (67, "succeeded", 3, {"duration_s": 7}),
        (70, "requested", 4, {"task": 2}),
        (71, "started", 4, {"task": 2}),
    ]
    for position, (seconds, kind, attempt, more) in enumerate(story, start=1):
        await owner.execute(
            "INSERT INTO events (position, time, type, submission_id, data)"
            " VALUES ($1, $2, $3, 'acme-chat_v1', $4)",
            position,
            start + timedelta(seconds=seconds),
            f"modelyard.stage.{kind}",
            json.dumps({"stage": "quantize", "task": 1, "attempt": attempt} | more),
        )
    rows = await owner.fetch(
        "SELECT attempt, waiting_s, working_s, outcome, error_code, ended_at IS NOT NULL"
        " FROM reporting.stage_attempts ORDER BY attempt"
    )
    assert list(map(tuple, rows)) == [
        (1, 2, 3, "retrying", "s3_unavailable", True),
        (2, 4, None, "lost", None, False),
        (3, None, 7, "succeeded", None, True),
        (4, 1, None, "running", None, False),
    ]


@pytest.mark.empty_database
async def test_a_role_that_may_not_create_schemas_migrates_into_one_made_for_it(database_url):
    role, password = f"plain_{secrets.token_hex(4)}", secrets.token_hex(8)
    admin = await asyncpg.connect(database_url)
    await admin.execute(
        f"CREATE ROLE {role} LOGIN PASSWORD '{password}'; GRANT ALL ON SCHEMA public TO {role};"
        f" CREATE SCHEMA reporting AUTHORIZATION {role}"
    )
    await admin.close()
    url = f"postgresql://{role}:{password}@{database_url.rpartition('@')[2]}"
    async with Database.open(url) as database:
        await migrate(database)
        assert await database.fetch("TABLE reporting.events") == []
