"""Which messages count as repeats, what junk costs, and how tasks and requests are pruned."""

import json

import pytest

from service.bus.feed import Message
from service.log.retention import Retention
from service.store.queries import Query
from tests.yard import eventually


def messages(topic, values, first_offset=0):
    return [
        Message(f"modelyard.{topic}", 0, offset, 0, json.dumps(value).encode())
        for offset, value in enumerate(values, first_offset)
    ]


def cloud_event(source, data, event_id="1"):
    return {"specversion": "1.0", "type": "x", "source": source, "id": event_id, "data": data}


def submission(source, repo="acme/chat"):
    return cloud_event(source, {"model_repo": repo})


@pytest.fixture
async def yard(start_yard):
    return await start_yard(roles=["api"], max_live_per_developer=4)


async def answers(yard):
    found = await yard.data(None, "submission")
    return [data["submission_id"] or data["errors"][0]["code"] for data in found]


async def count(yard, table):
    return (await yard.database.fetch(f"SELECT count(*) FROM {table}"))[0][0]


async def statements_for(yard, batch):
    await yard.stop()  # Its background loops run statements too.
    statements, run = [], Query.__call__

    def counted(query, *arguments, **named):
        statements.append(query.text)
        return run(query, *arguments, **named)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Query, "__call__", counted)
        await yard.stores.inbox().handle(batch)
    await yard.start(["api"])
    return len(statements)


async def test_an_id_counts_within_its_source(yard):
    inbox, values = yard.stores.inbox(), [submission("/a"), submission("/b"), submission("/c")]

    await inbox.handle(messages("submissions", [*values, *values, submission("/b", "acme/other")]))

    assert await answers(yard) == ["acme-chat_v1", "acme-chat_v2", "acme-chat_v3", "conflict"]
    assert "acme-chat_v2" in (await yard.data(None, "message.refused"))[0]["errors"][0]["message"]
    teardowns = [{"submission_id": f"acme-chat_v{n}", "action": "teardown"} for n in (1, 2)]
    pair = {"model_a": "acme-chat_v1", "model_b": "acme-chat_v2", "winner": "a"}
    battles = [pair | {"id": name} for name in "ab"]
    for topic, answer, data in (
        ("actions", "action", teardowns),
        ("battles", "battles.recorded", battles),
    ):
        await inbox.handle(messages(topic, list(map(cloud_event, ("/a", "/b"), data)) * 2))
        assert [event["actor"] for event in await yard.data(None, answer)] == ["/a", "/b"]


async def test_a_refusal_frees_only_its_own_sources_id(yard):
    inbox = yard.stores.inbox()
    await inbox.handle(messages("submissions", map(submission, "abcde")))
    await yard.act("acme-chat_v1", "teardown")

    await inbox.handle(messages("submissions", map(submission, "abcde"), first_offset=5))

    assert (await answers(yard))[4:] == ["quota_exceeded", "acme-chat_v5"]


async def test_a_message_that_was_stored_without_its_source_is_still_a_repeat(yard):
    inbox = yard.stores.inbox()
    await inbox.handle(messages("submissions", [submission("/a")]))
    await yard.database.fetch("UPDATE requests SET scope = 'submissions', kafka_topic = NULL")

    await inbox.handle(
        messages("submissions", [submission("/a"), submission("/b", "acme/new")] * 2)
    )

    assert await answers(yard) == ["acme-chat_v1", "acme-new_v1"]


@pytest.mark.parametrize(
    ("topic", "junk"),
    [
        ("submissions", lambda n: {"model": n}),
        ("actions", lambda n: n),
        ("actions", lambda n: {"submission_id": f"nobody_v{n}", "action": "teardown"}),
        ("actions", lambda n: {"submission_id": "acme-chat_v1", "action": "retry"}),
        ("battles", lambda n: {"id": n, "model_a": f"a{n}", "model_b": "b", "winner": "a"}),
    ],
)
async def test_junk_takes_a_few_statements_for_a_whole_batch(yard, topic, junk):
    await yard.submit()

    assert await statements_for(yard, messages(topic, map(junk, range(200)))) < 20

    assert [data["offset"] for data in await yard.data(None, "message.refused")] == [*range(200)]


async def test_repeated_results_take_a_few_statements_and_count_once(yard):
    pair = {"model_a": await yard.submit(), "model_b": await yard.submit(), "winner": "a"}
    results = [pair | {"id": n // 2, "request_id": f"r{n // 2}"} for n in range(200)]
    results.append(pair | {"id": 0, "request_id": "another"})

    for batch in (results[:100], results, results):
        assert await statements_for(yard, messages("battles", batch)) < 20

    found = await yard.data(None, "battles.recorded")
    assert [(data["request_id"], data["recorded"], data["duplicates"]) for data in found] == [
        *((f"r{n}", 1, 0) for n in range(100)),
        ("another", 0, 1),
    ]
    assert await count(yard, "battle_results") == 100


async def test_a_refusal_is_no_precedent_for_a_repeat_or_after_a_change(start_yard):
    yard = await start_yard()
    submission_id = await yard.deploy()

    def action(name, request_id):
        return {"submission_id": submission_id, "action": name, "request_id": request_id}

    await yard.stores.inbox().handle(messages("actions", [action("deactivate", "a")]))
    await yard.wait(submission_id, "inactive")
    values = [action("deactivate", name) for name in "bac"]
    values += [action("redeploy", "d"), action("redeploy", "e"), action("teardown", "b")]
    await yard.stores.inbox().handle(messages("actions", values, first_offset=1))

    answered = [(d["request_id"], "errors" in d) for d in await yard.data(None, "action")]
    assert answered == list(zip("abcdeb", [False, True, True, False, True, False], strict=True))


async def test_old_requests_go_unless_their_messages_would_be_read_again(yard):
    await yard.submit()
    values = [{"model_repo": "acme/chat"}, "junk", {"model_repo": "acme/chat"}, "junk"]
    await yard.stores.inbox().handle(messages("submissions", values))
    await yard.database.fetch(
        "INSERT INTO inbound_offsets VALUES ('modelyard.submissions', 0, 'id', 2, '-infinity')"
    )

    async def left(*, days_pass, retention_days):
        await yard.database.fetch(
            f"UPDATE requests SET handled_at = now() - '{days_pass}d'::interval"
        )
        await Retention(yard.stores.pruning, retention_days * 86400, has_kafka=True).run_once()
        return [row[0] for row in await yard.database.fetch("SELECT kafka_offset FROM requests")]

    assert len(await left(days_pass=6, retention_days=0)) == 5
    assert len(await left(days_pass=29, retention_days=30)) == 5
    assert sorted(await left(days_pass=31, retention_days=30)) == [2, 3]


async def test_old_tasks_go_and_attempts_still_count_on(start_yard):
    yard = await start_yard(log_retention_s="forever")
    submission_id = await yard.deploy()

    async def deploy_again():
        await yard.act(submission_id, "deactivate")
        await yard.wait(submission_id, "inactive")
        await yard.act(submission_id, "redeploy")
        await yard.wait(submission_id, "deployed")

    async def prune(retention_s):
        await Retention(yard.stores.pruning, retention_s, has_kafka=False).run_once()
        rows = await yard.database.fetch("SELECT attempt FROM tasks WHERE stage = 'deploy'")
        return sorted(row[0] for row in rows)

    await deploy_again()
    await yard.stores.events.head()
    assert await prune(3600) == [1, 2]
    assert await prune(0) == [2]
    await deploy_again()
    started = await yard.data(submission_id, "stage.started", stage="deploy")
    assert [data["attempt"] for data in started] == [1, 2, 3]

    await yard.act(submission_id, "teardown")
    await yard.wait(submission_id, "torndown")

    async def none_is_left():
        await yard.stores.events.head()
        await prune(0)
        return await count(yard, "tasks") == 0

    await eventually(none_is_left)
