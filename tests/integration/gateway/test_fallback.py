"""What callers of an endpoint get while its models fail."""

import asyncio

import openai
import pytest

from statemachine.health import HealthState
from tests.integration.gateway.fleet import HELLO, ask, deployed, put, usage, who_answers
from tests.integration.gateway.observations import observe
from tests.yard import eventually

MESSAGES = [{"role": "user", "content": "Hello"}]


@pytest.fixture
async def yard(fleet, start_yard):
    yard = await start_yard(
        **fleet.options, safety_floor=0.5, judge_url="http://127.0.0.1:0", judge_model="quick"
    )
    yard.main, yard.spare = await deployed(yard, 2)
    await put(yard, routes=[yard.main], fallbacks=[yard.spare])
    async with openai.AsyncOpenAI(
        base_url=f"{yard.url}/v1", api_key=yard.key, max_retries=0
    ) as yard.client:
        yield yard


async def streamed(yard):
    stream = await yard.client.chat.completions.create(
        model="support", messages=MESSAGES, stream=True
    )
    chunks = [chunk async for chunk in stream]
    return {chunk.model for chunk in chunks}, "".join(
        c.choices[0].delta.content or "" for c in chunks
    )


@pytest.mark.parametrize("trouble", [429, 500, 503, 422, "drop"])
async def test_a_route_that_cannot_answer_is_passed_over(trouble, yard, fleet):
    fleet.troubles[yard.main] = trouble
    assert await streamed(yard) == ({yard.spare}, yard.spare)
    assert await who_answers(yard) == yard.spare
    whole = await yard.client.chat.completions.create(model="support", messages=MESSAGES)
    assert (whole.model, whole.choices[0].message.content) == (yard.spare, yard.spare)

    by_model, [endpoint] = await usage(yard, "submission"), (await usage(yard, "endpoint")).values()
    assert (endpoint["requests"], endpoint["errors"], by_model[yard.spare]["requests"]) == (3, 0, 3)
    assert by_model[yard.main]["passed_over"] == fleet.asked[yard.main] > 0
    del fleet.troubles[yard.main]

    async def is_back():
        return await who_answers(yard) == yard.main

    await eventually(is_back)


async def test_if_nothing_can_answer_it_is_503_unless_the_request_is_at_fault(yard, fleet):
    for troubles, status in (((429, "drop"), 503), ((422, 500), 503), ((422, 422), 422)):
        fleet.troubles = dict(zip((yard.main, yard.spare), troubles, strict=True))
        reply = await ask(yard)
        assert (reply.status, "Retry-After" in reply.headers) == (status, status == 503)
    for name in (yard.main, yard.spare):
        await yard.act(name, "deactivate", force=True)
    with pytest.raises(openai.InternalServerError) as raised:
        await streamed(yard)
    assert (raised.value.code, raised.value.type) == ("unavailable", "server_error")
    assert (await usage(yard, "endpoint"))["support"]["errors"] == 4


async def test_the_wait_for_a_frozen_route_ends_when_it_is_found_down(yard, fleet):
    fleet.troubles[yard.main] = "hang"
    waiting = asyncio.gather(who_answers(yard), streamed(yard))
    await eventually(lambda: fleet.asked[yard.main] == 2)
    await observe(yard, yard.main, HealthState.DOWN)

    assert await waiting == [yard.spare, ({yard.spare}, yard.spare)]
    assert (await who_answers(yard), fleet.asked[yard.main]) == (yard.spare, 2)


async def test_direct_chat_and_battles_wait_for_no_model_that_is_down(yard, fleet):
    def battle(**fields):
        return yard.http("POST", "/api/v1/battles", HELLO | fields)

    def calls():
        return asyncio.gather(
            ask(yard, yard.main), battle(models=[yard.main, yard.spare]), battle()
        )

    fleet.troubles[yard.main] = "hang"
    in_flight = calls()
    await eventually(lambda: fleet.asked[yard.main] == 3)
    await observe(yard, yard.main, HealthState.DOWN)

    for replies in (await in_flight, await calls()):
        assert [(r.status, "Retry-After" in r.headers) for r in replies] == [(503, True)] * 3
        assert f"{yard.main} is down" in replies[0].json["detail"]
    [third] = await deployed(yard, 1)
    pair = (await battle()).json
    assert ({pair["reply_a"], pair["reply_b"]}, fleet.asked[yard.main]) == ({yard.spare, third}, 3)


@pytest.mark.parametrize("directly", [True, False])
async def test_a_model_that_reads_ready_again_is_not_refused_from_memory(
    directly, fleet, start_yard, stop_timers
):
    stop_timers("gateway")
    yard = await start_yard(**fleet.options)
    [model] = await deployed(yard, 1)
    await put(yard, routes=[model])
    await observe(yard, model, HealthState.DOWN)
    other, name = await start_yard(roles=["api"], **fleet.options), model if directly else "support"
    assert (await ask(other, name)).status == 503

    await observe(yard, model, HealthState.READY)

    assert await who_answers(other, name) == model


async def test_a_battle_that_every_model_refuses_is_the_callers_mistake(yard, fleet):
    fleet.troubles = dict.fromkeys((yard.main, yard.spare), 422)
    assert (await yard.http("POST", "/api/v1/battles", HELLO)).status == 422


async def test_a_stream_that_has_begun_ends_with_an_error_and_is_counted(yard, fleet):
    fleet.troubles[yard.main] = "cut"
    with pytest.raises(openai.APIError, match="mid-reply"):
        await streamed(yard)
    used = (await usage(yard, "submission"))[yard.main]
    assert (used["errors"], used["completion_tokens"], fleet.asked[yard.spare]) == (1, 1, 0)


async def test_openai_clients_find_endpoints_and_read_errors(yard):
    assert [m.id async for m in yard.client.models.list()] == ["support", yard.spare, yard.main]
    assert (await yard.client.models.retrieve("support")).id == "support"
    with pytest.raises(openai.BadRequestError) as raised:
        await yard.client.chat.completions.create(model="support", messages=MESSAGES, top_p=7)
    assert (raised.value.param, raised.value.type) == ("top_p", "invalid_request_error")
    with pytest.raises(openai.NotFoundError, match="no endpoint 'gpt-4'"):
        await yard.client.chat.completions.create(model="gpt-4", messages=MESSAGES)


async def test_an_endpoint_answers_and_falls_back_without_the_database(fleet, link, start_yard):
    yard = await start_yard(**fleet.options)
    main, spare = await deployed(yard, 2)
    await put(yard, routes=[main], fallbacks=[spare])
    edge = await start_yard(roles=["api"], database_url=link.url)
    limited = {"name": "app", "endpoints": ["support"], "tokens_per_day": 1000}
    key = (await yard.http("POST", "/api/v1/keys", limited)).json["secret"]
    assert await who_answers(edge, key=key) == main

    link.refuse()
    fleet.troubles[main] = "drop"
    assert [await who_answers(edge, key=key) for _ in range(3)] == [spare] * 3
    link.resume()

    async def counted():
        return (await usage(yard, "endpoint"))["support"]["requests"] == 4

    await eventually(counted)


async def test_a_fallback_may_not_cut_a_prompt_that_the_main_route_would_refuse(yard, fleet):
    [strict] = await deployed(yard, 1, generation_params={"truncation": "disabled"})
    sent = []
    for route, options in ((yard.main, {}), (strict, {}), (strict, {"truncation": "auto"})):
        await put(yard, routes=[route], fallbacks=[yard.spare])
        fleet.troubles[route] = 400
        asked = {"model": "support", "messages": MESSAGES, "extra_body": options}
        assert (await yard.client.chat.completions.create(**asked)).model == yard.spare
        sent.append(fleet.last.truncation)
    assert sent == [None, "disabled", "auto"]
