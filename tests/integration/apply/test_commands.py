"""`modelyard apply` and `modelyard dump`, and what the dashboard shows of them."""

import asyncio

import yaml

from tests.dashboard.conftest import visit as visit
from tests.dashboard.visitor import HOSTILE
from tests.integration.apply.files import (
    APPROVAL,
    CHAT,
    SUPPORT,
    apply,
    changes,
    developer,
    routes,
    statuses,
    with_chat,
)


def written(folder, contents):
    folder.mkdir(exist_ok=True)
    (file := folder / "modelyard.yaml").write_text(yaml.safe_dump(contents))
    return file


async def test_it_waits_and_its_exit_status_says_how_it_ended(yard, tmp_path):
    file = written(tmp_path, SUPPORT | APPROVAL)
    running = asyncio.create_task(yard.cli("apply", "-f", file))
    await yard.wait_for("acme-chat_v1", "gate.holding")
    assert not running.done()
    await yard.act("acme-chat_v1", "approve")
    ran = await running
    assert (ran.status, ran.out.splitlines()[-1]) == (0, "3 changes made."), ran
    assert await routes(yard) == ["acme-chat_v1"]

    before, dumped = await changes(yard), await yard.cli("dump")
    again = await yard.cli("apply", "-f", "-", stdin=dumped.out)
    assert (again.status, again.out.splitlines()[-1]) == (0, "No changes.")
    assert await changes(yard) == before

    failed = await yard.cli("apply", "-f", written(tmp_path, with_chat(model_name="bad-stress")))
    assert (failed.status, "acme-chat_v2 failed in stress_check" in failed.out) == (1, True)
    assert await routes(yard) == ["acme-chat_v1"]


async def test_outside_git_a_namesake_prunes_nothing_of_anothers(yard, tmp_path):
    as_ada = {"MODELYARD_API_KEY": await developer(yard)}

    async def prune(folder, *names):
        file = written(tmp_path / folder, {"models": dict.fromkeys(names, CHAT)})
        ran = await yard.cli("apply", "-f", file, "--prune", **as_ada)
        assert ran.status == 0, ran
        return [status for _, status in sorted((await statuses(yard)).items())]

    await prune("laptop", "a", "b")
    assert await prune("another-project", "a", "c") == ["deployed"] * 3
    assert await prune("a-subset", "a") == ["deployed"] * 3
    assert await prune("laptop", "a") == ["deployed", "torndown", "deployed"]


async def test_the_dashboard_says_which_file_manages_a_thing(yard, visit):
    await apply(yard, SUPPORT, file=HOSTILE)
    await apply(yard, APPROVAL, file=HOSTILE + "2")
    visitor = await visit(yard, yard.key)

    for path in ("/files", "/endpoints/support", "/submissions/acme-chat_v1", "/gates", "/events"):
        said = HOSTILE if path in ("/files", "/events") else f"Managed by {HOSTILE}"
        page = await visitor.get(path)
        assert (path, said in page.text, page.values("onerror")) == (path, True, [])


async def test_a_draft_is_found_beside_the_file_and_a_new_one_is_a_new_version(yard, tmp_path):
    (draft := tmp_path / "small").mkdir()
    file = written(tmp_path, with_chat(draft_repo="./small"))
    assert (await yard.cli("apply", "-f", file)).status == 0
    assert (await yard.record("acme-chat_v1"))["draft_repo"] == str(draft)
    await apply(yard, with_chat(draft_repo=str(draft)))
    assert list(await statuses(yard)) == ["acme-chat_v1"]

    await apply(yard, with_chat(draft_repo="acme/small"))
    assert await routes(yard) == ["acme-chat_v2"]
    ran = await yard.cli("submit", "acme/chat", "--set", "draft_repo=acme/tiny")
    assert (ran.status, (await yard.record("acme-chat_v3"))["draft_repo"]) == (0, "acme/tiny"), ran
    assert "acme/tiny" in (await yard.cli("show", "acme-chat_v3")).out
