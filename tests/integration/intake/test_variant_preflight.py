"""A variant's preflight reuses what was read before, but proves its own access."""

import asyncio
import contextlib
import threading

import psutil
import pytest
from pydantic import SecretStr

from stages.errors import StageError
from stages.models.hub.access import Access
from stages.pipeline.preflight.check import check
from stages.pipeline.preflight.inspection import Inspector
from stages.pipeline.preflight.job import PreflightJob
from stages.processes import kept_children
from stages.settings.hub import HubSettings
from statemachine.record import parse_submission
from tests.integration.intake.adapters import CONFIG, FILE
from tests.integration.intake.uploads import (
    ANYWHERE,
    edit_json,
    failure,
    overwrite_unseen,
    preflight,
)


def spec_of(repo, **fields):
    return parse_submission({"model_repo": str(repo)} | fields).spec()


@pytest.fixture
def remembering():
    inspector = Inspector()
    return lambda repo, access=ANYWHERE, **fields: check(
        spec_of(repo, **fields), access, inspector, lambda line: None
    )


@pytest.fixture
def published(adapter, tiny_model, hub):
    edit_json(adapter / CONFIG, base_model_name_or_path="acme/base")
    hub.publish("acme/lora", adapter)
    hub.publish("acme/base", tiny_model)


def files_read(hub):
    return [r.path.rpartition("/")[2] for r in hub.requests if "/resolve/" in r.path and not r.cdn]


@pytest.mark.usefixtures("published")
def test_a_variant_reads_one_byte_of_each_repo_and_gets_its_own_result(remembering, hub, anonymous):
    variant = {"formatter": "llama3", "generation_params": {"max_input_tokens": 500}}
    expected = preflight("acme/lora", anonymous, **variant)
    assert remembering("acme/lora", anonymous) != expected
    hub.requests.clear()

    assert remembering("acme/lora", anonymous, **variant) == expected

    assert files_read(hub) == [FILE, "model.safetensors"]
    assert hub.bytes_sent(FILE) == hub.bytes_sent("model.safetensors") == 1


@pytest.mark.usefixtures("published")
@pytest.mark.parametrize("guarded", ["acme/lora", "acme/base"])
@pytest.mark.parametrize("how", ["private", "gated"])
def test_what_one_token_read_is_refused_to_another(guarded, how, remembering, hub):
    setattr(hub.repos[guarded], how, True)
    remembering("acme/lora", Access(endpoint=hub.url, token=SecretStr(hub.TOKEN)))

    for token in (None, hub.STRANGER, "hf_revoked"):
        access = Access(endpoint=hub.url, token=token)
        assert failure(remembering, "acme/lora", access) == failure(preflight, "acme/lora", access)


@pytest.mark.usefixtures("published")
def test_a_base_whose_branch_moved_is_read_again(remembering, model, hub, anonymous):
    remembering("acme/lora", anonymous)
    commit = hub.publish("acme/base", model)
    assert remembering("acme/lora", anonymous).model.base.commit == commit


def test_a_folder_that_changed_or_is_no_longer_allowed_is_noticed(remembering, adapter, model):
    edit_json(adapter / CONFIG, base_model_name_or_path=str(model))
    for file in (adapter / FILE, model / "model.safetensors"):
        before = remembering(adapter)
        overwrite_unseen(file)
        assert before != remembering(adapter) == preflight(adapter)

    assert failure(remembering, adapter, Access(roots=(adapter,))).code == "folder_not_allowed"
    small = Access(roots=None, max_model_gb=1e-6)
    assert failure(remembering, adapter, small).code == "model_too_large"


def processes():
    children = [child for child in psutil.Process().children() if child.status() != "zombie"]
    return {child for child in children if "stages.pipeline.preflight" in child.cmdline()}


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


@pytest.fixture
async def children(no_leaked_tasks):
    async with contextlib.aclosing(kept_children.KeptChildren(max_idle=1)) as children:
        yield children


@pytest.fixture
def in_a_child(children, tiny_model, hub, anonymous):
    hub.publish("acme/chat", tiny_model)

    def run(**fields):
        job = PreflightJob(spec=spec_of("acme/chat", **fields), access=anonymous)
        return job.run(children, HubSettings().child_environment())

    return run


async def test_variants_take_turns_in_one_process(in_a_child, children, hub, monkeypatch):
    monkeypatch.setattr(kept_children, "TURN_S", 200)

    formatters = ("chatml", "vicuna", "llama3")
    results = await asyncio.gather(*(in_a_child(formatter=name) for name in formatters))

    assert len({result.model.preview.text for result in results}) == 3
    assert files_read(hub).count("tokenizer.json") == 1
    [process] = processes()
    await children.aclose()
    assert not process.is_running()


async def test_a_process_serves_one_developer_and_is_replaced_or_ended(in_a_child, monkeypatch):
    await in_a_child(developer_uid="ada")
    [first] = processes()
    await in_a_child(developer_uid="bob")
    [second] = processes()
    assert second != first

    monkeypatch.setattr(kept_children, "IDLE_S", 0.01)
    await in_a_child(developer_uid="bob")

    await until(lambda: not second.is_running())
    assert processes() == set()


async def test_a_job_that_hangs_holds_no_other_up_and_its_process_ends_with_it(
    in_a_child, hub, monkeypatch
):
    monkeypatch.setattr(kept_children, "TURN_S", 0.05)
    release = threading.Event()
    hub.interfere = lambda request: request.path.endswith("/slow") and release.wait(60)
    hanging = asyncio.create_task(in_a_child(revision="slow"))
    try:
        await until(lambda: hub.requests)
        [stuck] = processes()
        await in_a_child()
        hanging.cancel()
        await asyncio.wait([hanging])
    finally:
        release.set()
    assert not stuck.is_running()

    with pytest.raises(StageError, match="context"):
        await in_a_child(generation_params={"max_input_tokens": 9000})
    assert processes() == set()
