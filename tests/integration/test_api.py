"""Keys, roles, limits and errors on the HTTP API."""

import asyncio
import gzip

import pytest
from jsonschema import Draft202012Validator

SUBMISSIONS = "/api/v1/submissions"
CHAT = {"model_repo": "acme/chat"}
SWEEP = {"base": "acme-chat_v1", "grid": {"dedicated": [True, False]}}


@pytest.fixture
async def api(start_yard):
    return await start_yard(roles=["api"])


async def new_key(yard, name, role="developer"):
    return (await yard.http("POST", "/api/v1/keys", {"name": name, "role": role})).json


async def test_every_route_but_the_public_ones_needs_a_key(api):
    paths = (await api.http("GET", "/openapi.json", key=None)).json["paths"]
    public = {"/health", "/healthz", "/readyz", "/readyz/chat", "/metrics"}
    public |= {"/openapi.json", "/asyncapi.json", "/schemas/{name}.json"}

    for path, method in [(p, m) for p in paths.keys() - public for m in paths[p]]:
        for key in (None, "myk_wrong"):
            reply = await api.http(method, path.replace("{", "").replace("}", ""), key=key)
            assert (path, reply.status, reply.headers["WWW-Authenticate"]) == (path, 401, "Bearer")
            assert ("message" in reply.json) == path.startswith("/v1/")


async def test_roles_decide_who_may_do_what_and_the_log_says_who_did(api):
    ada, bob = [(await new_key(api, name))["secret"] for name in ("ada", "bob")]
    viewer = (await new_key(api, "screen", "viewer"))["secret"]
    to_bob = {"set": {"developer_uid": "bob"}}

    async def status(key, method, path, body=None):
        return (await api.http(method, path, body, key=key)).status

    assert await status(viewer, "POST", SUBMISSIONS, CHAT) == 403
    assert await status(ada, "POST", SUBMISSIONS, CHAT | {"developer_uid": "bob"}) == 403
    assert await status(ada, "POST", SUBMISSIONS, CHAT) == 201
    assert await status(api.key, "POST", SUBMISSIONS, CHAT | {"developer_uid": "bob"}) == 201
    assert await status(viewer, "GET", f"{SUBMISSIONS}/acme-chat_v1") == 200
    for key in (viewer, bob):
        assert await status(key, "POST", f"{SUBMISSIONS}/acme-chat_v1/teardown") == 403
        assert await status(key, "POST", f"{SUBMISSIONS}/acme-chat_v1/resubmit", to_bob) == 403
        assert await status(key, "POST", "/api/v1/sweeps", SWEEP | to_bob) == 403
    assert await status(ada, "POST", f"{SUBMISSIONS}/acme-chat_v1/resubmit", to_bob) == 403
    for_both = SWEEP | {"grid": {"developer_uid": ["ada", "bob"]}}
    assert await status(ada, "POST", "/api/v1/sweeps", for_both) == 403
    diff = f"{SUBMISSIONS}/acme-chat_v2/diff?against=acme-chat_v1"
    assert await status(viewer, "GET", diff) == 200
    for path in ("/api/v1/keys", "/api/v1/events/replay", "/api/v1/battle-results"):
        assert await status(ada, "POST", path, {}) == 403
    assert (
        await status(ada, "POST", f"{SUBMISSIONS}/acme-chat_v1/teardown", {"reason": "typo"}) == 202
    )

    changes = [(c["actor"], c["reason"]) for c in await api.data(None, "status.changed")]
    assert changes == [("ada", "submitted"), ("operator", "submitted"), ("ada", "typo")]
    assert (await api.record("acme-chat_v2"))["developer_uid"] == "bob"


async def test_a_key_is_stored_only_as_a_hash_and_stops_when_revoked(api):
    key = await new_key(api, "ada")
    stored = await api.database.fetch("SELECT k::text FROM api_keys k")
    listed = (await api.http("GET", "/api/v1/keys")).json
    assert key["secret"] not in str([stored, listed, await api.events()])

    assert (await api.http("DELETE", f"/api/v1/keys/{key['id']}")).status == 200

    assert (await api.http("GET", SUBMISSIONS, key=key["secret"])).status == 401
    assert (await api.wait_for(None, "key.revoked"))["actor"] == "operator"


async def test_an_idempotency_key_makes_one_submission_however_often_it_is_sent(api):
    def post(body):
        return api.http("POST", SUBMISSIONS, body, headers={"Idempotency-Key": "once"})

    replies = await asyncio.gather(*(post(CHAT) for _ in range(8)))

    assert {(r.status, r.json["submission_id"]) for r in replies} == {(201, "acme-chat_v1")}
    assert (await post({"model_repo": "acme/other"})).status == 409


async def test_versions_are_counted_so_that_no_two_share_a_resource_name(api):
    ids = await asyncio.gather(*(api.submit(repo) for repo in ["7b/x", "m-7b/x", "7B/x"] * 2))

    assert len({(await api.record(one))["resource_name"] for one in ids}) == 6


async def test_the_quota_holds_under_a_rush_and_covers_coming_back(start_yard):
    yard = await start_yard(max_live_per_developer=2)
    replies = await asyncio.gather(*(yard.http("POST", SUBMISSIONS, CHAT) for _ in range(8)))
    assert sorted(reply.status for reply in replies) == [201] * 2 + [429] * 6
    assert await yard.submit(developer_uid="someone-else") == "acme-chat_v3"
    await yard.wait("acme-chat_v1", "deployed")
    await yard.act("acme-chat_v1", "deactivate")
    await yard.submit()

    for action in ("redeploy", "resubmit"):
        reply = await yard.http("POST", f"{SUBMISSIONS}/acme-chat_v1/{action}")
        assert (reply.status, reply.json["code"]) == (429, "quota_exceeded")
        assert "MODELYARD_MAX_LIVE_PER_DEVELOPER" in reply.json["detail"]


async def test_a_key_past_its_rate_is_told_when_to_come_back(start_yard):
    yard = await start_yard(roles=["api"], requests_per_minute=2)
    key = (await new_key(yard, "ada"))["secret"]

    replies = [await yard.http("GET", SUBMISSIONS, key=key) for _ in range(3)]

    assert [reply.status for reply in replies] == [200, 200, 429]
    assert 1 <= int(replies[2].headers["Retry-After"]) <= 30
    assert (await yard.http("GET", SUBMISSIONS)).status == 200


async def test_bad_requests_get_problem_documents_that_name_the_cause(api):
    await api.submit()
    templates = dict.fromkeys(("memory_template", "prompt_template", "response_template"), "")
    templates |= dict.fromkeys(("bot_template", "user_template"), "{message}" + "x" * 2**14)
    words = {"generation_params": {"stopping_words": ["x"] * 65}}
    result = {"id": "1", "model_a": "a", "model_b": "b", "winner": "a"}
    cases = [
        ("POST", SUBMISSIONS, b"{", 422, "not JSON"),
        ("POST", SUBMISSIONS, b"", 422, "empty"),
        ("POST", SUBMISSIONS, b"[]", 422, "object"),
        ("POST", SUBMISSIONS, b" " * (2**20 + 1), 413, "1 MiB"),
        ("POST", SUBMISSIONS, b"[" * 33 + b"]" * 33, 422, "32 levels"),
        ("POST", SUBMISSIONS, CHAT | {"formatter": templates}, 422, "16 KiB"),
        ("POST", SUBMISSIONS, CHAT | words, 422, "limit is 64"),
        ("POST", "/api/v1/battle-results", {"items": [result] * 10_001}, 422, "limit is 10,000"),
        ("POST", f"{SUBMISSIONS}/acme-chat_v1/retry", None, 409, "is pending"),
        ("POST", f"{SUBMISSIONS}/acme-chat_v1/chat", {}, 409, "is pending"),
        ("POST", f"{SUBMISSIONS}/acme-chat_v1/teardwon", None, 404, "Did you mean teardown?"),
        ("GET", f"{SUBMISSIONS}/nobody_v1", None, 404, "nobody_v1"),
        ("GET", f"{SUBMISSIONS}/a%00b", None, 422, "NUL"),
        ("GET", f"{SUBMISSIONS}?q=%00", None, 422, "NUL"),
        ("GET", f"{SUBMISSIONS}?status=done", None, 422, "deployed"),
        ("GET", f"{SUBMISSIONS}?cursor={10**30}", None, 422, "cursor"),
        ("GET", "/nowhere", None, 404, "/openapi.json"),
        ("PUT", SUBMISSIONS, None, 405, "PUT"),
    ]
    for method, path, body, status, cause in cases:
        reply = await api.http(method, path, body)

        assert (path, reply.status, reply.json["status"]) == (path, status, status)
        assert reply.headers["Content-Type"].startswith("application/problem+json")
        assert cause in reply.json["detail"]

    packed = gzip.compress(b" " * 2**24)
    reply = await api.http("POST", SUBMISSIONS, packed, headers={"Content-Encoding": "gzip"})
    assert reply.status == 413


async def test_lists_filter_and_page(api):
    await api.submit("acme/alpha", model_name="100%'; DROP TABLE submissions; --")
    await api.submit("acme/beta", developer_uid="bob")
    await api.act(await api.submit("acme/gamma"), "teardown")

    async def names(**query):
        page = (await api.http("GET", SUBMISSIONS, **query)).json
        return [record["model_repo"].removeprefix("acme/") for record in page["items"]], page[
            "next"
        ]

    first, cursor = await names(limit=2)
    assert (first, await names(cursor=cursor)) == (["gamma", "beta"], (["alpha"], None))
    assert await names(status="tearing_down,torndown") == (["gamma"], None)
    assert await names(developer_uid="bob") == (["beta"], None)
    assert await names(q="%") == await names(q="ALPHA") == (["alpha"], None)


async def test_a_record_and_the_resubmit_action_both_make_the_same_submission_again(api):
    record = await api.record(await api.submit(formatter="llama3", quantization="none"))

    posted = (await api.http("POST", SUBMISSIONS, record)).json
    resubmitted = await api.act("acme-chat_v1", "resubmit")

    for version, again in enumerate((posted, resubmitted), start=2):
        assert again["submission_id"] == again["model_name"] == f"acme-chat_v{version}"
        assert (again["formatter"], again["quantization"]) == (record["formatter"], "none")


async def test_real_replies_fit_the_openapi_document(start_yard):
    yard = await start_yard()
    document = (await yard.http("GET", "/openapi.json")).json
    submission_id = await yard.deploy()
    calls = [
        ("post", SUBMISSIONS, CHAT),
        ("post", SUBMISSIONS, {}),
        ("get", SUBMISSIONS, None),
        ("get", SUBMISSIONS + "/{id}", None),
        ("post", SUBMISSIONS + "/{id}/resubmit", {"set": {"formatter": "chatml"}}),
        ("post", "/api/v1/sweeps", SWEEP),
        ("post", SUBMISSIONS + "/{id}/{action}", {"reason": "done"}),
        ("get", "/api/v1/events", None),
        ("post", "/api/v1/keys", {"name": "ada"}),
        ("get", "/api/v1/keys", None),
        ("get", "/readyz", None),
    ]
    for method, path, body in calls:
        reply = await yard.http(method, path.format(id=submission_id, action="deactivate"), body)

        responses = document["paths"][path][method]["responses"]
        described = responses["default" if reply.status >= 400 else str(reply.status)]
        schema = described["content"][reply.headers["Content-Type"].partition(";")[0]]["schema"]
        Draft202012Validator(document | schema).validate(reply.json)
