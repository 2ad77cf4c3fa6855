"""Variants over HTTP, Kafka and the command line."""

import asyncio
import json

from service.security.token_cipher import TokenCipher

SWEEPS = "/api/v1/sweeps"
TEMPERATURE = "generation_params.temperature"
TOKEN, OTHER_TOKEN = "a-private-token", "another-private-token"


async def listed(yard, **query):
    page = (await yard.http("GET", "/api/v1/submissions", **query)).json
    return [record["submission_id"] for record in page["items"]][::-1]


async def test_a_resubmission_has_a_parent_a_diff_and_one_effect_for_its_key(start_yard):
    yard = await start_yard(roles=["api"])
    parent = await yard.submit(tags="support", generation_params={"temperature": 1})
    path, once = f"/api/v1/submissions/{parent}", {"Idempotency-Key": "once"}

    async def resubmit(temperature):
        body = {"set": {"generation_params": {"temperature": temperature}}, "reason": "cooler"}
        return await yard.http("POST", f"{path}/resubmit", body, headers=once)

    refused, first, repeat, other = [await resubmit(value) for value in (-1, 0.5, 0.5, 0.6)]

    assert [reply.status for reply in (refused, first, repeat, other)] == [422, 202, 202, 409]
    assert refused.json["errors"][0]["field"] == TEMPERATURE
    child = repeat.json["submission_id"]
    assert (await listed(yard, parent_id=parent), repeat.json["tags"]) == ([child], ["support"])
    [change] = await yard.data(child, "status.changed")
    assert change["reason"] == f"resubmitted from {parent} with {TEMPERATURE}=0.5: cooler"
    diff = await yard.http("GET", f"/api/v1/submissions/{child}/diff")
    assert diff.json["items"] == [{"field": TEMPERATURE, "from": 1, "to": 0.5}]
    back = await yard.http("GET", f"{path}/diff", against=child)
    assert back.json["items"] == [{"field": TEMPERATURE, "from": 0.5, "to": 1}]
    assert (await yard.http("GET", f"{path}/diff")).status == 422
    assert (await yard.http("GET", f"{path}/diff", against="nobody_v1")).status == 404
    assert (await yard.http("POST", f"{path}/teardown", {"set": {}})).status == 422
    assert (await yard.act(parent, "resubmit"))["parent_id"] == parent


async def test_a_stored_token_serves_only_its_developer_and_its_repos(start_yard):
    yard = await start_yard(roles=["api"])
    parent = await yard.submit(developer_uid="ada", reward_repo="acme/reward", hf_token=TOKEN)

    async def token_of(record):
        query = "SELECT hf_token FROM submissions WHERE id = $1"
        [[sealed]] = await yard.database.fetch(query, record["submission_id"])
        return sealed and TokenCipher(yard.settings.secret_key).unseal(sealed).get_secret_value()

    for patch, token in (
        ({}, TOKEN),
        ({TEMPERATURE: 0, "revision": "v2", "reward_repo": None}, TOKEN),
        ({"hf_token": None}, None),
        ({"model_repo": "acme/other", "hf_token": OTHER_TOKEN}, OTHER_TOKEN),
        ({"developer_uid": "bob"}, None),
        ({"developer_uid": None}, None),
        ({"model_repo": "acme/other"}, None),
        ({"model_repo": "/models/adapter"}, None),
        ({"base_repo": "acme/other"}, None),
        ({"reward_repo": "acme/other"}, None),
    ):
        child = await yard.act(parent, "resubmit", set=patch)
        assert (patch, await token_of(child)) == (patch, token)
    [change] = await yard.data(child["submission_id"], "status.changed")
    assert "without its hf_token" in change["reason"]

    body = {"base": parent, "grid": {"model_repo": ["acme/chat", "acme/other"]}}
    for common, tokens in (({}, [TOKEN, None]), ({"hf_token": OTHER_TOKEN}, [OTHER_TOKEN] * 2)):
        sweep = (await yard.http("POST", SWEEPS, body | {"set": common})).json
        assert [await token_of(record) for record in sweep["items"]] == tokens
    body = {"base": parent, "grid": {TEMPERATURE: [-1]}, "set": {"hf_token": OTHER_TOKEN}}
    refusal = (await yard.http("POST", SWEEPS, body)).json
    assert TOKEN.removeprefix("a") not in json.dumps([refusal, await yard.events()])


async def test_a_sweep_is_accepted_whole_and_once_or_refused_whole(start_yard):
    yard = await start_yard(roles=["api"], max_live_per_developer=3)
    base = await yard.submit()
    grid = {TEMPERATURE: [n / 4 for n in range(8)], "generation_params.top_k": [*range(8)]}

    async def sweep(grid, key):
        body = {"base": base, "grid": grid}
        return await yard.http("POST", SWEEPS, body, headers={"Idempotency-Key": key})

    bad = await sweep({TEMPERATURE: [0.5, -1, "hot"]}, "once")
    assert (bad.status, len(bad.json["errors"]), await listed(yard)) == (422, 2, [base])

    replies = await asyncio.gather(*(sweep(grid, "once") for _ in range(3)))

    [(status, sweep_id)] = {(reply.status, reply.json["id"]) for reply in replies}
    assert (status, sum("Idempotent-Replayed" in r.headers for r in replies)) == (201, 2)
    read = (await yard.http("GET", replies[0].headers["Location"])).json
    names = [record["submission_id"] for record in read["items"]]
    assert (
        names == await listed(yard, sweep_id=sweep_id) == [f"acme-chat_v{n}" for n in range(2, 66)]
    )
    assert read["settings"][names[9]] == {TEMPERATURE: 0.25, "generation_params.top_k": 1}
    _, *accepted = await yard.data(None, "submission.accepted")
    assert {(a["record"]["parent_id"], a["record"]["sweep_id"]) for a in accepted} == {
        (base, sweep_id)
    }

    assert (await sweep({TEMPERATURE: [0.5]}, "once")).status == 409
    events = await yard.events()
    for costly in (
        {"generation_params.best_of": [2, 3], TEMPERATURE: [0.5, 0.6]},
        {"quantization": ["none", "w4a16"]},
        {"dedicated": [True], TEMPERATURE: [0.5, 0.6]},
    ):
        crowded = await sweep(costly, "other")
        assert (crowded.status, await yard.events()) == (429, events)
        assert "needs 2 places, and operator has 1 left" in crowded.json["detail"]
    assert (await sweep({TEMPERATURE: [0.5, 0.6]}, "other")).status == 201
    assert (await sweep({TEMPERATURE: [0.7]}, "one more")).status == 429


async def test_kafka_takes_tags_and_a_patch_but_no_token(start_kafka_yard):
    yard = await start_kafka_yard(roles=["api", "manager"], max_live_per_developer=1)
    await yard.publish("submissions", {"model_repo": "acme/chat", "tags": ["eu"]})
    parent = (await yard.wait_for(None, "submission.accepted"))["submission_id"]
    resubmit = {"submission_id": parent, "action": "resubmit"}

    await yard.publish(
        "actions",
        resubmit | {"set": {"hf_token": TOKEN}},
        resubmit | {"set": {TEMPERATURE: -1}},
        resubmit | {"action": "teardown", "set": {TEMPERATURE: 0}},
        resubmit,
        resubmit | {"set": {TEMPERATURE: 0, "developer_uid": "ada"}},
        key=parent.encode(),
    )

    record = (await yard.wait_for(None, "submission.accepted", 2))["record"]
    assert (record["parent_id"], record["tags"]) == (parent, ["eu"])
    assert record["generation_params"]["temperature"] == 0
    codes = [refusal["errors"][0]["code"] for refusal in await yard.data(None, "action.rejected")]
    assert codes == ["token_over_kafka", "greater_than_equal", "set_not_allowed", "quota_exceeded"]
    assert TOKEN not in json.dumps(await yard.events())


async def test_the_commands_resubmit_sweep_and_diff(start_yard):
    yard = await start_yard(scoring=False)
    base = await yard.deploy("shared/chat", tags="support")

    changes = ("--set", f"{TEMPERATURE}=0.5", "--set", "formatter=chatml")
    child = json.loads((await yard.cli("resubmit", base, *changes, "--json")).out)
    diff = await yard.cli("diff", base, child["submission_id"])
    assert (child["status"], [line.split() for line in diff.out.splitlines()]) == (
        "deployed",
        [
            ["FIELD", base, child["submission_id"]],
            [TEMPERATURE, "1.0", "0.5"],
            ["formatter", "chat_template", "chatml"],
        ],
    )

    swept = await yard.cli("sweep", base, "--grid", "model_name=good,bad-preflight")
    head, good, bad, summary = (line.split() for line in swept.out.splitlines()[-4:])
    assert (swept.status, head[:3]) == (1, ["ID", "MODEL_NAME", "STATUS"])
    assert (good[1:3], bad[1:3]) == (["good", "deployed"], ["bad-preflight", "failed"])
    assert f"{bad[0]} failed in preflight: The model is named bad-preflight." in swept.err
    assert "\x1b" not in swept.out
    again = await yard.cli("sweep", summary[0], "--json")
    assert [r["submission_id"] for r in json.loads(again.out)["items"]] == [good[0], bad[0]]
    shown = dict(line.split("  ", 1) for line in (await yard.cli("show", good[0])).out.splitlines())
    assert [shown[name].strip() for name in ("tags", "parent", "sweep")] == [
        "support",
        base,
        summary[0],
    ]
    address, _, settings = (await yard.record(good[0]))["service_url"].partition("/v/")
    assert (shown["service"].strip(), bool(settings)) == (address, True)
    assert set(shown["shares with"].strip().split(", ")) == {base, child["submission_id"]}

    refused = await yard.cli("sweep", base, "--grid", f"{TEMPERATURE}=-1,1,-2")
    assert (refused.status, refused.err.count("Error: ")) == (2, 2)
