"""What a team does, feature by feature. A step's name gives its work at the usual size."""

import asyncio
import json

import yaml

from benchmarks.interfaces.user import User

SECRET = "whsec_" + "c2VjcmV0" * 4


def _reaches(status):
    def weigh(data):
        assert data["to"] != "failed", data["error"]
        return data["to"] == status

    return weigh


async def _in_eights(calls):
    calls = list(calls)
    return [r for n in range(0, len(calls), 8) for r in await asyncio.gather(*calls[n : n + 8])]


async def submitting(user: User) -> list[str]:
    n, tag = user.size, f"size-{user.size}"
    spec = {"hosted": user.hosted, "tags": [tag]}
    hook = {"url": f"{user.hosted['url']}/hook", "secret": SECRET, "types": ["status.changed"]}
    await user.api("set a webhook", f"PUT webhooks/{tag}", hook | {"only": {"tag": tag}})
    step, deployed = "deploy 10 hosted models", ("status.changed", n, _reaches("deployed"))
    async with user.timing(step, "API"), user.until_events(*deployed):
        await _in_eights(user.call("POST submissions", spec) for _ in range(n))
    async with user.timing(step, "Kafka"), user.until_events(*deployed):
        await user.publish("submissions", [spec] * n)
    await user.cli("deploy a hosted model", "submit", "-f", user.file("one.json", json.dumps(spec)))
    grid = {"generation_params.temperature": [(n + k) / 100 for k in range(min(n, 64))]}
    swept = "status.changed", min(n, 64), _reaches("deployed")
    async with user.timing("sweep 10 variants, or at most 64", "API"), user.until_events(*swept):
        sweep = await user.call("POST sweeps", {"base": user.managed, "grid": grid})
    await user.page("read a sweep", f"/sweeps/{sweep['id']}")
    found = await user.api("list 20 submissions", f"GET submissions?tag={tag}&limit=1000")
    await user.cli("list 20 submissions", "list", "--tag", tag)
    await user.page("list 20 submissions", f"/submissions?tag={tag}")
    await user.cli("read a submission", "show", user.managed)
    await user.page("read a submission", f"/submissions/{user.managed}")
    await user.cli("list webhooks", "webhooks", "list")
    return [record["submission_id"] for record in found["items"]]


async def routing(user: User, models: list[str]) -> None:
    config = {"routes": models[:1], "fallbacks": models[1:2], "store_conversations": True}
    await user.api("set an endpoint", "PUT endpoints/support", config)
    endpoints = {f"e{user.size}-{k}": {"routes": [models[k]]} for k in range(user.size)}
    path = user.file(f"yard-{user.size}.yaml", yaml.safe_dump({"endpoints": endpoints}))
    await user.cli("apply 10 endpoints", "apply", "-f", path)
    await user.cli("apply them again", "apply", "-f", path)
    await user.cli("dump", "dump")
    await user.api("list 10 endpoints", "GET endpoints")
    await user.cli("list 10 endpoints", "endpoints", "list")
    await user.page("list 10 endpoints", "/endpoints")
    await user.cli("read an endpoint", "endpoints", "show", "support")
    await user.page("read an endpoint", "/endpoints/support")
    await user.api("set the gates", "PUT gates", {"items": []})
    await user.page("read the gates", "/gates")


async def chatting(user: User) -> None:
    n = user.size
    turns = [(("user", "assistant")[k % 2], user.words(20)) for k in range(20 * n - 1)]
    messages = [{"role": role, "content": text} for role, text in turns]
    history = [{"sender": role, "message": text} for role, text in turns]
    properties = {f"p{k}": {"type": "string", "description": user.words(8)} for k in range(5 * n)}
    schema = {"type": "object", "properties": properties}
    few = {"type": "object", "properties": {"q": {"type": "string"}}}
    tools = [
        {"type": "function", "function": {"name": f"f{k}", "parameters": few}} for k in range(n)
    ]
    formatted = {"type": "json_schema", "json_schema": {"name": "reply", "schema": schema}}
    chat, completions = "POST /v1/chat/completions", "POST /v1/completions"
    for kind, model in (("hosted", "support"), ("managed", user.managed)):
        ask = {"model": model, "max_tokens": 8} | ({"truncation": "auto"} if "_" in model else {})
        brief = ask | {"messages": messages[:1]}
        await user.api(f"200 messages, {kind}", chat, ask | {"messages": messages})
        streamed = ask | {"messages": messages, "stream": True}
        await user.api(f"200 messages streamed, {kind}", chat, streamed)
        responses = {"model": model, "input": messages, "max_output_tokens": 16}
        responses |= {"truncation": "auto"} if "_" in model else {}
        await user.api(f"200 messages as a response, {kind}", "POST /v1/responses", responses)
        await user.api(
            f"a schema of 50 fields, {kind}", chat, brief | {"response_format": formatted}
        )
        await user.api(f"10 tools, {kind}", chat, brief | {"tools": tools})
    prompt = {"model": user.managed, "prompt": user.words(10 * n), "max_tokens": 8}
    prompt |= {"truncation": "auto"}
    await user.api("complete 100 words, managed", completions, prompt)
    await user.api("200 messages, hosted", "POST endpoints/support/chat", {"chat_history": history})
    await user.cli("chat 1,000 words", "chat", "support", user.words(100 * n))
    said = {"message": user.words(100 * n)}
    await user.page("chat 1,000 words", "/endpoints/support/chat", said)


async def collecting(user: User) -> None:
    count, person = 10 * user.size, f"user-{user.size}"

    def chat():
        history = [{"sender": "user", "message": user.words(100)}]
        return user.call(
            "POST endpoints/support/chat", {"chat_history": history, "user_id": person}
        )

    async with user.timing("store 200 conversations", "API"):
        replies = await _in_eights(chat() for _ in range(2 * count))
    thumbs = [
        {"inference_id": reply["inference_id"], "rating": "up", "comment": user.words(10)}
        for reply in replies
    ]
    async with user.timing("give 100 thumbs", "API"):
        await _in_eights(user.call("POST feedback", thumb) for thumb in thumbs[:count])
    recorded = user.until_events("feedback.recorded", count)
    async with user.timing("give 100 thumbs", "Kafka"), recorded:
        await user.publish("feedback", thumbs[count:])
    await user.api("export 200 thumbs", "GET feedback.jsonl")
    await user.cli("export 200 thumbs", "export", "feedback")
    await user.page("read comments", "/feedback")
    sample = {"endpoint": "support", "count": count}
    await user.api("sample 100 cases", f"POST datasets/real-{user.size}/sample", sample)
    await user.api("forget 200 conversations", f"DELETE conversations?user_id={person}")


def _votes(user: User, count: int):
    """The voters like the reply that thanks them."""
    for _ in range(count):
        winner, loser = user.random.sample("ab", 2)
        replies = {winner: "Thank you for asking.", loser: "That is not my problem."}
        texts = {f"reply_{side}": f"{text} {user.words(60)}" for side, text in replies.items()}
        yield json.dumps(texts | {"prompt": user.words(20), "votes": [{"winner": winner}]})


async def ranking(user: User, models: list[str]) -> None:
    def results(prefix):
        for k in range(100 * user.size):
            a, b = user.random.sample(models, 2)
            winner = user.random.choice("ab")
            yield {"id": f"{prefix}-{user.size}-{k}", "model_a": a, "model_b": b, "winner": winner}

    items = list(results("api"))
    async with user.timing("report 1,000 battles", "API"):
        for start in range(0, len(items), 5000):  # A request holds a megabyte.
            await user.call("POST battle-results", {"items": items[start : start + 5000]})
    recorded = user.until_events("battles.recorded", 100 * user.size, lambda data: data["recorded"])
    async with user.timing("report 1,000 battles", "Kafka"), recorded:
        await user.publish("battles", results("kafka"))
    await user.api("rank 20 models", "GET leaderboard")
    await user.cli("rank 20 models", "leaderboard")
    await user.page("rank 20 models", "/leaderboard")
    await user.cli("compare two models", "compare", *models[:2])
    await user.page("compare two models", f"/compare?a={models[0]}&b={models[1]}")
    await user.cli("start a battle", "battle", "Hello", "--models", ",".join(models[:2]))
    said = [f"What is the ship {user.words(1)}?" for _ in range(2 * user.size)]
    async with user.timing("a tournament of 20 conversations", "API"):
        made = await user.call("POST tournaments", {"models": models[:3], "conversations": said})
        await user.until_done(f"tournaments/{made['id']}")
    await user.page("read tournaments", "/tournaments")
    path = user.file("votes.jsonl", "\n".join(_votes(user, 100 * user.size)))
    await user.cli("train a judge on 1,000 votes", "judges", "train", f"j{user.size}", "-f", path)


async def testing(user: User, models: list[str]) -> None:
    inputs = [user.words(40) for _ in range(100 * user.size)]
    cases = [{"input": text, "expect": {"contains": "ship"}} for text in inputs]
    table = "input,contains\n" + "".join(f"{text},ship\n" for text in inputs)
    await user.api("set 1,000 cases", "PUT datasets/by-api", {"cases": cases})
    for name, text in (("csv", table), ("yaml", yaml.safe_dump(cases, allow_unicode=True))):
        path = user.file(f"cases.{name}", text)
        await user.cli(f"set 1,000 cases as {name}", "datasets", "set", f"by-{name}", "-f", path)
    await user.cli("get 1,000 cases", "datasets", "get", "by-api")
    await user.page("read a dataset", "/datasets/by-api")
    await user.call("PUT datasets/faq", {"cases": cases[: 10 * user.size]})
    async with user.timing("evaluate two models on 100 cases", "API"):
        made = await user.call("POST evaluations", {"dataset": "faq", "models": models[:2]})
        await user.until_done(f"evaluations/{made['id']}")
    await user.cli("evaluate two models on 100 cases", "eval", "faq", *models[:2])
    await user.page("read an evaluation", f"/evaluations/{made['id']}?show=all")


async def watching(user: User) -> None:
    await user.api("export the log", "GET events/export")
    await user.cli("read the log", "events")
    await user.page("read the log", "/events")
    await user.api("read usage", "GET usage")
    await user.cli("read usage", "usage")
    await user.page("read usage", "/usage")
    await user.api("read metrics", "GET /metrics")
    await user.page("the overview", "/")
    await user.cli("doctor", "doctor")
    await user.cli("help", "--help")


async def cleaning_up(user: User, models: list[str]) -> None:
    for name in ("support", *(f"e{user.size}-{k}" for k in range(user.size))):
        await user.call(f"DELETE endpoints/{name}")
    half, step = len(models) // 2, "tear down 10 models"
    gone = "status.changed", half, _reaches("torndown")
    async with user.timing(step, "API"), user.until_events(*gone):
        await user.call("POST bulk-actions", {"action": "teardown", "ids": models[:half]})
    async with user.timing(step, "Kafka"), user.until_events(*gone):
        actions = [{"submission_id": name, "action": "teardown"} for name in models[-half:]]
        await user.publish("actions", actions)


async def all_steps(user: User) -> None:
    models = await submitting(user)
    await routing(user, models)
    await chatting(user)
    await collecting(user)
    await ranking(user, models)
    await testing(user, models)
    await watching(user)
    await cleaning_up(user, models)
