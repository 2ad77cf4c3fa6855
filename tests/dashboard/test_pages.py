"""What the pages show, and what their forms do."""

import asyncio
import json
from datetime import UTC, datetime, timedelta

from service.formats.envelope import CloudEvent
from service.submissions.pages import timeline
from service.web.dashboard import formats
from stages.chat.role_play import RolePlayInput
from stages.errors import StageError
from stages.scoring.transcript import Transcript
from statemachine.events import DeadLetter
from statemachine.inputs.spec import Spec
from statemachine.inputs.validation import FieldError
from tests import quick_stages
from tests.dashboard.visitor import HOSTILE, new_key
from tests.ports import free_ports
from tests.yard import eventually

LISTS = ["/", "/submissions", "/events", "/events/dead-letters", "/leaderboard", "/vote"]


def assert_inert(page):
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert "unsafe" not in page.headers["Content-Security-Policy"]
    for tag, attributes in page.elements:
        assert tag != "style"
        assert not [name for name in attributes if name == "style" or name.startswith("on")]
        if tag in ("script", "img", "link"):
            assert (attributes.get("src") or attributes["href"]).startswith("/static/")
    assert all(href.startswith(("/", "#")) for href in page.values("href"))


async def test_whatever_users_and_models_write_stays_text(start_yard, visit):
    async def preflight(submission, context):
        context.log(HOSTILE)
        if submission.spec.model_repo == "acme/broken":
            raise StageError.submission("broken", HOSTILE)
        result = await quick_stages.preflight(submission, context)
        return result.model_copy(update={"warnings": (HOSTILE,)})

    async def safety(submission, context, *, keep_transcripts):
        said = {"conversation": RolePlayInput(memory=HOSTILE), "reply": HOSTILE, "comment": HOSTILE}
        await keep_transcripts([Transcript(topic="safety", score=1, **said)])
        return await quick_stages.safety(submission, context)

    async def scored():
        return (await yard.record(good))["safety_score"]

    yard = await start_yard(stages={"preflight": preflight, "safety": safety})
    named = {"model_name": HOSTILE, "developer_uid": HOSTILE, "tags": [HOSTILE[:64]]}
    good, bad = await yard.deploy(**named), await yard.submit("acme/broken", **named)
    await yard.wait(bad, "failed")
    await eventually(scored)
    error = FieldError(field=HOSTILE, code="bad", message=HOSTILE)
    where = {"topic": "t", "partition": 0, "offset": 0, "request_id": HOSTILE, "size_bytes": 9}
    await yard.stores.events.add(DeadLetter(**where, errors=(error,), excerpt=HOSTILE))
    [letter] = await yard.events(type="message.refused")
    assert await yard.events(code=" BAD") == [letter]
    visitor = await visit(yard, (await new_key(yard, HOSTILE, "operator"))["secret"])

    paths = [*LISTS, f"/submissions/{good}", f"/submissions/{bad}", f"/events/{letter['sequence']}"]
    paths += [f"/submissions/{good}/transcripts", f"/submissions/new?from={good}"]
    grid = {"base": good, "grid": {"model_name": [HOSTILE, "plain"]}}
    sweep = (await yard.http("POST", "/api/v1/sweeps", grid)).json
    paths += [f"/sweeps/{sweep['id']}", f"/compare?a={good}&b={sweep['items'][1]['submission_id']}"]
    for path in [*paths, f"/submissions/act?action=teardown&id={good}"]:
        page = await visitor.get(path)
        assert (path, page.status, HOSTILE in page.text) == (path, 200, True)
        assert_inert(page)
    for path, name in (("/submissions", "q"), ("/events", "type"), ("/login", "next"), ("/", "x")):
        assert_inert(await visitor.get(path, params={name: HOSTILE}))


async def test_empty_pages_and_errors_say_what_is_the_matter(api, visit):
    visitor = await visit(api, api.key)
    for path, status, words in (
        ("/", 200, "Nothing has been submitted"),
        ("/?window=week", 200, "No worker is running"),
        ("/submissions", 200, "No submissions yet"),
        ("/events", 200, "The log is empty"),
        ("/events/dead-letters", 200, "No dead letters"),
        ("/leaderboard", 200, "No model to rank"),
        ("/vote", 200, "needs two deployed models"),
        ("/submissions/nobody_v1", 404, "no submission 'nobody_v1'"),
        ("/compare", 200, "Choose two submissions"),
        ("/compare?a=nobody_v1&b=nobody_v2", 404, "There is no such submission"),
        ("/sweeps/sweep-0", 404, "no sweep 'sweep-0'"),
        ("/events/7", 404, "pruned"),
        ("/nowhere", 404, "no page at /nowhere"),
        ("/submissions?status=done", 422, "deployed"),
        ("/submissions?q=%00", 422, "NUL"),
        ("/events?type=stag", 422, "Did you mean"),
    ):
        page = await visitor.get(path)
        assert (path, page.status, words in page.text) == (path, status, True)
        assert_inert(page)
    for path in page.values("src") + page.values("href", "/static/"):
        assert (await visitor.get(path)).status == 200
    assert (await visitor.post("/submissions/new", {"model_name": "x" * 2**20})).status == 413


async def test_without_postgresql_a_page_says_so_and_logs_nobody_out(api, visit, monkeypatch):
    visitor = await visit(api, api.key)
    [closed_port] = free_ports(1)
    async with type(api.database).open(f"postgresql://127.0.0.1:{closed_port}/x") as down:
        with monkeypatch.context() as patch:
            patch.setattr(api.database, "connection", down.connection)
            page = await visitor.get("/")

    assert (page.status, "database is unavailable" in page.text) == (503, True)
    assert await visitor.is_logged_in()


async def test_mistakes_come_back_beside_their_fields_with_all_but_the_token_kept(api, visit):
    visitor = await visit(api, api.key)
    typed = (await visitor.get("/submissions/new")).fields | {
        "model_repo": "not a repo",
        "hf_token": "a-private-token",
        "generation_params.top_p": "3",
        "generation_params.stopping_words": "x" * 300,
        "formatter": "custom",
        "formatter.bot_template": "{mesage}",
    }

    page = await visitor.post("/submissions/new", typed)

    assert page.status == 422
    assert {a["name"] for _, a in page.elements if "aria-invalid" in a} == {
        "model_repo",
        "formatter.bot_template",
        "generation_params.top_p",
        "generation_params.stopping_words",
    }
    assert "Did you mean {message}?" in page.text
    assert page.fields == typed | {"hf_token": "", "nonce": page.fields["nonce"]}
    assert await api.events() == []


async def test_the_resubmit_form_sends_the_same_spec_and_a_double_click_sends_it_once(api, visit):
    odd = " a\\n\n\r\t\\ {{ "
    templates = {f"{part}_template": odd + "{message}" for part in ("bot", "user")}
    templates |= {"memory_template": "", "prompt_template": "{prompt}", "response_template": odd}
    first = await api.submit(
        developer_uid="ada",
        quantization="none",
        formatter=templates | {"truncate_by_message": True, "skip_empty": True},
        reward_repo="acme/reward",
        reward_formatter="chatml",
        generation_params={"stopping_words": ["\n", odd, " "], "min_p": 1e-7, "top_k": 0},
    )
    visitor = await visit(api, api.key)
    fields = (await visitor.get(f"/submissions/new?from={first}")).fields

    sent = [await visitor.post("/submissions/new", fields) for _ in range(2)]

    assert {page.headers["Location"] for page in sent} == {"/submissions/acme-chat_v2"}
    original, again = [(await api.stores.submissions.get(i)).spec for i in (first, "acme-chat_v2")]
    assert [n for n in Spec.model_fields if getattr(original, n) != getattr(again, n)] == []


async def test_paging_keeps_the_filters_and_bulk_teardown_reports_each_refusal(start_yard, visit):
    yard = await start_yard(roles=["api"], max_live_per_developer=100)
    ids = [await yard.submit() for _ in range(52)]
    other = await yard.submit("acme/other")
    visitor = await visit(yard, yard.key)

    first = await visitor.get("/submissions?q=chat&status=pending")
    second = await visitor.get(first.link("next"))
    assert first.values("id", "row-") + second.values("id", "row-") == [
        f"row-{i}" for i in ids[::-1]
    ]
    back = await visitor.get(second.link("prev"))
    assert (back.values("id", "row-"), second.link("next")) == (first.values("id", "row-"), None)

    await yard.act(other, "teardown")
    page = await visitor.post("/submissions/act", {"action": "teardown", "id": [other, *ids[:2]]})
    assert (page.status, "1 of 3 refused" in page.text) == (409, True)
    exported = await visitor.get("/events/export?type=action.accepted")
    assert [json.loads(line)["subject"] for line in exported.html.splitlines()] == [other, *ids[:2]]


async def test_the_time_boxes_show_any_time_that_the_filter_takes(api, visit):
    visitor = await visit(api, api.key)
    for given, shown in (
        ("2026-12-25T15:45:00Z", "2026-12-25T15:45:00"),
        ("2026-12-25T15:45:00.25+01:00", "2026-12-25T14:45:00.250"),
        ("2026-12-25", "2026-12-25T00:00:00"),
        ("yesterday", ""),
    ):
        for more in ({}, {"type": "mistaken"}):
            page = await visitor.get("/events", params={"since": given, "until": given} | more)
            assert (page.fields["since"], page.fields["until"]) == (shown, shown)


async def test_trouble_is_explained_on_top_and_a_code_leads_to_its_submissions(start_yard, visit):
    async def safety(submission, context):
        if context.attempt == 1:
            raise StageError.platform("judge_down", f"Run `{HOSTILE}`.")
        await asyncio.Future()

    async def shown(path, words):
        async def has_them():
            return page if words in (page := await visitor.get(path)).text else None

        return await eventually(has_them)

    yard = await start_yard(stages={"safety": safety})
    visitor = await visit(yard, yard.key)
    judged = await yard.deploy(model_name="bad-judge")
    refused = await yard.submit(model_name="bad-preflight")

    await shown(f"/submissions/{judged}", "Scoring failed in model eval: bad_judge")
    page = await shown(f"/submissions/{judged}", "Attempt 2 is running")
    assert "Retrying safety: judge_down" in page.text
    assert f"Run {HOSTILE}." in page.text
    assert "Run <code>&#34;" in page.html
    assert_inert(page)

    await shown(f"/submissions/new?from={refused}", "The model is named bad-preflight.")
    [link] = (await shown("/", "bad_preflight")).values("href", "/events?code=bad_preflight")
    found = await visitor.get(link)
    assert (len(found.values("id", "event-")), refused in found.text) == (1, True)
    assert found.fields["code"] == "bad_preflight"


def logged(position, kind, time, data):
    """An event, with the fields that the story leaves out."""
    failure = {"code": "s3", "message": "No.", "fault": "platform"} | data.get("error", {})
    rest = {"submission_id": "a_v1", "from": None, "to": "failed", "actor": "ada", "reason": ""}
    rest |= {"duration_s": 3, "delay_s": 1, "result": {}, "kind": "model", "name": "", "holders": 1}
    data = rest | data | {"error": failure}
    return CloudEvent.at(position, id="", type=f"modelyard.{kind}", time=time, data=data)


def test_the_timeline_tells_waiting_from_working_through_a_retry_and_a_lost_worker():
    start, task = datetime(2030, 1, 1, tzinfo=UTC), {"stage": "quantize", "task": 1, "worker": "w"}
    story = [
        (0, "state.changed", {"trigger": "submit"}),
        (0, "stage.requested", task | {"attempt": 1}),
        (2, "stage.started", task | {"attempt": 1}),
        (5, "stage.retrying", task | {"attempt": 1, "error": {"message": "S3 is down."}}),
        (9, "stage.started", task | {"attempt": 2}),
        (30, "stage.started", task | {"attempt": 3}),
        (40, "state.changed", {"trigger": "teardown"}),
        (41, "stage.cancelled", task | {"attempt": 3, "duration_s": 10.9}),
        (41, "stage.requested", {"stage": "delete_service", "task": 2, "attempt": 7}),
    ]
    log = [logged(n, k, start + timedelta(seconds=s), d) for n, (s, k, d) in enumerate(story)]
    now = start + timedelta(seconds=50)

    def spans(episode):
        return [(a.nth, a.outcome, a.waited_s(now), a.worked_s(now)) for a in episode.attempts]

    assert {episode.title: spans(episode) for episode in timeline.episodes(log)} == {
        "submit": [(1, "retried", 2, 3), (2, "lost", 4, 21), (3, "cancelled", 0, 10.9)],
        "teardown": [(1, "waiting", 9, None)],
    }
    assert all(timeline.episodes(log[cut:]) for cut in range(len(log)))


def test_a_wait_for_a_sibling_is_no_retry_in_the_timeline():
    task, error = {"stage": "deploy", "task": 1, "worker": "w"}, {"waiting_on": "sibling"}
    story = [
        ("stage.started", task | {"attempt": 1}),
        ("stage.retrying", task | {"attempt": 1, "error": error}),
        ("stage.started", task | {"attempt": 2}),
        ("resource.changed", {"change": "joined"}),
        ("stage.succeeded", task | {"attempt": 2}),
        ("resource.changed", {"change": "left"}),
    ]
    log = [logged(n, kind, datetime.now(UTC), data) for n, (kind, data) in enumerate(story)]

    [episode] = timeline.episodes(log)

    assert [(a.nth, a.outcome, a.sharing) for a in episode.attempts] == [
        (1, "paused", []),
        (1, "succeeded", [log[3]]),
    ]


def test_a_long_run_of_retries_shows_its_two_ends():
    attempts = [timeline.Attempt("deploy", number, None) for number in range(1, 31)]

    rows = [(a.number, left_out) for a, left_out in timeline.Episode(None, "", attempts).rows()]

    assert rows == [(1, 0), (2, 0), (3, 0), (28, 24), (29, 0), (30, 0)]


def test_durations_round_into_the_next_unit():
    seconds = (0, 0.0123, 0.9996, 10, 59.96, 3599.6, 90061)
    words = ["0 s", "12 ms", "1 s", "10 s", "1 min", "1 h", "1 d 1 h"]
    assert list(map(formats.duration, seconds)) == words
