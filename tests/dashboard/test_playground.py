"""The playground and `modelyard chat`: streamed replies, a system prompt, a schema and tools."""

import asyncio
import json

import pytest
from playwright.async_api import expect

from service.web.dashboard.formats import code_blocks
from stages.chat.reply import End, Finish, ReasoningDelta, TextDelta
from tests.integration.gateway.fleet import deployed, put
from tests.integration.gateway.scripts import FUNCTION, PARAMETERS, USAGE, everything

CODE = "def f():\n    return '<img src=x onerror=window.hacked=1>'"


async def send(tab, message):
    await tab.get_by_label("Message").fill(message)
    await tab.get_by_role("button", name="Send").click()


def said(request):
    return [(message.role, message.content) for message in request.messages]


async def test_the_playground_streams_and_runs_a_tool_loop(fleet, start_yard, browse):
    yard = await start_yard(**fleet.options)
    [model] = await deployed(yard, 1)
    tab, go_on = await browse(yard, f"/submissions/{model}"), asyncio.Event()
    begun = ReasoningDelta("Hm."), TextDelta("One\ntwo <b>")
    rest = TextDelta(f"\n```python\n{CODE}\n```\nUse `f`."), Finish(0, "stop"), End(USAGE)
    fleet.says = lambda request: (*begun, go_on, *rest)

    await send(tab, "Hi")
    coming = tab.locator(".coming .bot .reply")
    await expect(coming).to_have_text("One two <b>")
    assert await coming.inner_text() == "One\ntwo <b>"
    await expect(tab.locator(".coming .reasoning")).to_have_text("Hm.")
    assert (said(fleet.last), fleet.last.persona) == ([("user", "Hi")], None)
    go_on.set()
    assert await tab.locator(".turn .bot code.block").inner_text() == CODE
    await expect(tab.locator(".coming")).to_have_count(0)
    assert await tab.evaluate("window.hacked") is None

    fleet.says = lambda request: begun
    await send(tab, "Again")
    await expect(tab.get_by_role("alert")).to_contain_text("mid-reply")
    await expect(tab.locator(".turn, .coming")).to_have_count(1)
    await expect(tab.get_by_label("Message")).to_have_value("Again")

    fleet.says = everything
    await tab.get_by_role("button", name="Clear").click()
    await tab.get_by_text("System prompt, schema and tools").click()
    await tab.get_by_label("System prompt").fill("Be brief.")
    await tab.get_by_label("JSON Schema").fill("{")
    await send(tab, "When?")
    await expect(tab.get_by_role("alert")).to_contain_text("JSON Schema of the reply: ")
    await tab.get_by_label("JSON Schema").fill(json.dumps(PARAMETERS))
    await tab.get_by_label("Tools").fill(json.dumps([FUNCTION]))
    await send(tab, "When?")
    await expect(tab.locator(".call code")).to_have_text([f'tide({{"zone":"{n}"}})' for n in "01"])
    for n, result in enumerate(("5:40", "6:10")):
        await tab.get_by_label("Result of tide").nth(n).fill(result)
    await send(tab, "")
    await expect(tab.locator(".turn")).to_have_count(2)
    assert_the_results_came_back(fleet.last)

    [character] = await deployed(yard, 1, formatter="vicuna")
    await put(yard, routes=[character])
    await tab.goto(f"{yard.url}/endpoints/support")
    await send(tab, "Hi")
    await expect(tab.locator(".turn .bot")).to_contain_text("Mara")
    assert "lighthouse" in fleet.last.messages[0].content
    assert [error for error in tab.errors if "status of 422" not in error] == []


def assert_the_results_came_back(request):
    assert said(request) == [
        ("system", "Be brief."),
        ("user", "When?"),
        ("assistant", "High tide"),
        ("tool", "5:40"),
        ("tool", "6:10"),
    ]
    assert [message.tool_call_id for message in request.messages[3:]] == ["call_0", "call_1"]
    assert list(request.tools) == [{"type": "function", "function": FUNCTION}]
    assert request.response_format.json_schema.json_schema == PARAMETERS


async def test_the_command_streams_and_runs_a_tool_loop(fleet, start_yard, tmp_path):
    yard = await start_yard(**fleet.options)
    [model] = await deployed(yard, 1)
    (schema := tmp_path / "schema.json").write_text(json.dumps(PARAMETERS))
    (tools := tmp_path / "tools.json").write_text(f"```json\n{json.dumps(FUNCTION)}\n```\n")
    fleet.says = everything
    options = "--system", "Be brief.", "--schema", schema, "--tools", tools
    talk = await yard.cli("chat", model, *options, stdin="When?\n5:40\n6:10\n")
    calls = 'Bot: tide({"zone":"0"})\nBot: tide({"zone":"1"})\n'
    assert talk.out == f"Bot: High tide\n{calls}Bot: High tide\n", talk.err
    assert_the_results_came_back(fleet.last)

    fleet.says = lambda request: (TextDelta(" So"), TextDelta(" far \n"))
    broken = await yard.cli("chat", model, "Hi")
    assert (broken.status, broken.out, "mid-reply" in broken.err) == (1, "So far\n", True)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("a\n\nb", [("a\n\nb", False)]),
        ("```x``` b", [("```x``` b", False)]),
        ("a\n  ```py\n b\n", [("a", False), (" b\n", True)]),
        ("````\n```py\n```\n````\nc", [("```py\n```", True), ("c", False)]),
    ],
)
def test_fences(text, parts):
    assert code_blocks(text) == parts
