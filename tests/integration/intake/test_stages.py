"""The two stages as the worker runs them: in child processes, against a real S3."""

import asyncio
import json
import os
import subprocess
import sys
import threading

import psutil
import pytest
from pydantic import SecretStr
from tokenizers import Tokenizer

from stages.errors import StageError
from stages.models.hub.access import Access
from stages.pipeline import preflight as preflight_stage
from stages.pipeline import quantize as quantize_stage
from stages.processes.process_id import ProcessId
from stages.quantize.job import Order, QuantizeJob
from stages.settings.storage import StorageSettings
from stages.storage.artifacts import MANIFEST_NAME, download
from stages.storage.s3 import Location
from tests.integration.intake.uploads import (
    DOWN,
    assert_same_weights,
    distance,
    edit_json,
    edit_weights,
    failure,
    load,
    logits,
    preflight,
    weights,
)
from tests.submissions import make_submission, run_stage
from tests.tiny_models import write_model


def checked(repo, number=1, access=None, **fields):
    result = preflight(repo, access or Access(roots=None), **fields)
    return make_submission(repo, number, preflight=result, **fields)


def quantizers():
    children = psutil.Process().children()
    return [c for c in children if c.status() != "zombie" and "stages.quantize" in c.cmdline()]


@pytest.fixture(scope="module")
def large_model(tmp_path_factory):
    """More than two parts of a multipart upload, when it is stored as it is."""
    return write_model(tmp_path_factory.mktemp("large"), intermediate_size=30_000)


@pytest.fixture
def stall(hub, storage):
    """Holds back the end of the weights, so that the quantizer stays in mid-upload."""
    release = threading.Event()

    def hold(request):
        first = request.headers.get("Range", "bytes=0-").removeprefix("bytes=").split("-")[0]
        if request.server.is_cdn and int(first) > 20e6:
            release.wait(60)

    hub.interfere = hold
    yield
    release.set()


async def until_a_part_is_uploaded(storage):
    bucket = storage.buckets[0]
    async with asyncio.timeout(60):
        while not any(
            storage.client.list_parts(Bucket=bucket, Key=key, UploadId=upload).get("Parts")
            for key, upload in storage.uploads(bucket, "acme-large-v1/")
        ):
            await asyncio.sleep(0.02)


async def test_a_private_model_and_its_reward_model_reach_their_buckets(
    tiny_model, tiny_reward_model, hub, stage_context, storage, tmp_path
):
    commit = hub.publish("acme/chat", tiny_model, private=True)
    hub.publish("acme/reward", tiny_reward_model)
    context = stage_context(hub_endpoint=hub.url, hf_token=SecretStr(hub.TOKEN), attempt=3)
    submission = make_submission("acme/chat", reward_repo="acme/reward")

    result = await run_stage(preflight_stage.run, submission, context)
    hub.publish("acme/chat", tiny_reward_model)  # main moves on
    stored = await run_stage(
        quantize_stage.run, submission.model_copy(update={"preflight": result}), context
    )

    assert (stored.model.bucket, stored.reward.bucket) == storage.buckets
    assert stored.model.prefix == stored.reward.prefix == "acme-chat-v1/3/"
    assert download(storage, stored.model, tmp_path / "m").commit == stored.model.commit == commit
    assert 0 < distance(logits(load(tmp_path / "m")), logits(load(tiny_model))) < 0.03
    download(storage, stored.reward, tmp_path / "r")
    assert_same_weights(weights(tmp_path / "r"), weights(tiny_reward_model))
    steps = {report.step for report in context.progress}
    assert steps == {"Quantizing the model", "Storing the reward model"}
    assert "LlamaForCausalLM" in context.log[0]
    assert hub.TOKEN not in repr([context.log, result, stored])


async def test_the_servers_own_token_is_never_lent(
    tiny_model, hub, stage_context, monkeypatch, tmp_path
):
    hub.publish("acme/chat", tiny_model, private=True)
    (tmp_path / "token").write_text(hub.TOKEN)
    monkeypatch.setenv("HF_TOKEN", hub.TOKEN)
    monkeypatch.setenv("HF_TOKEN_PATH", str(tmp_path / "token"))
    monkeypatch.setenv("HF_ENDPOINT", hub.url)

    with pytest.raises(StageError) as caught:
        await run_stage(preflight_stage.run, make_submission("acme/chat"), stage_context())

    assert caught.value.failure.code == "repo_not_found"
    assert {request.token for request in hub.requests} == {None}


async def test_preflight_asks_transformers_about_what_it_does_not_know(stage_context, tmp_path):
    folder = write_model(tmp_path / "phi", "phi")
    Tokenizer.from_file(str(folder / "tokenizer.json")).model.save(str(folder))
    (folder / "tokenizer.json").unlink()
    edit_json(folder / "tokenizer_config.json", tokenizer_class="GPT2Tokenizer", unk_token="<pad>")

    result = await run_stage(preflight_stage.run, make_submission(folder), stage_context())

    assert result.model.architecture == "PhiForCausalLM"
    assert result.model.num_parameters == load(folder).num_parameters()


def test_neither_process_imports_torch_or_transformers_for_a_llama(tiny_model, tmp_path):
    order = {"repo": str(tiny_model), "destination": str(tmp_path / "out")}
    spec = {"model_repo": str(tiny_model)}
    jobs = {"pipeline.preflight": {"spec": spec}, "quantize": {"orders": [order]}}
    for name, job in jobs.items():
        (file := tmp_path / "job.json").write_text(json.dumps(job | {"access": {"roots": None}}))
        command = [sys.executable, "-X", "importtime", "-m", f"stages.{name}", file]
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)

        assert "result" in [json.loads(line) for line in done.stdout.splitlines()][-1]
        imported = {line.split()[-1] for line in done.stderr.decode().splitlines()}
        assert "tokenizers" in imported
        assert not {"torch", "transformers"} & imported


async def test_a_large_file_goes_up_in_parts(large_model, stage_context, storage, out):
    stored = await run_stage(
        quantize_stage.run, checked(large_model, quantization="none"), stage_context()
    )
    manifest = download(storage, stored.model, out)
    assert manifest.files["model.safetensors"].etag.endswith('-3"')
    assert_same_weights(weights(out), weights(large_model))


async def test_an_attempt_clears_earlier_attempts_and_no_others(
    tiny_model, tiny_reward_model, stage_context, storage
):
    submission, client = checked(tiny_model, reward_repo=str(tiny_reward_model)), storage.client
    home = submission.resource_name
    for bucket in storage.buckets:
        for prefix in (f"{home}/1", f"{home}/10", f"{home}0/1"):
            client.put_object(Bucket=bucket, Key=f"{prefix}/left", Body=b"")
        client.create_multipart_upload(Bucket=bucket, Key=f"{home}/2/half")

    await run_stage(quantize_stage.run, submission, stage_context(attempt=3))

    for bucket in storage.buckets:
        assert storage.folders(bucket, f"{home}/") == {"3", "10"}
        assert storage.keys(bucket, f"{home}0/")


async def test_a_failure_leaves_nothing_in_either_bucket(
    tiny_model, stage_context, storage, tmp_path
):
    reward = write_model(tmp_path / "reward", reward=True)
    edit_weights(reward, {DOWN: weights(reward)[DOWN] / 0})

    with pytest.raises(StageError, match=DOWN):
        await run_stage(
            quantize_stage.run, checked(tiny_model, reward_repo=str(reward)), stage_context()
        )

    assert not any(storage.folders(bucket, "local-tiny-v1/") for bucket in storage.buckets)


async def test_s3_trouble_is_the_platforms_fault(tiny_model, stage_context, storage):
    context = stage_context(s3_secret_key="not-the-key", storage=storage)
    with pytest.raises(StageError) as caught:
        await run_stage(quantize_stage.run, checked(tiny_model), context)
    assert (caught.value.failure.code, caught.value.failure.fault) == ("s3_unavailable", "platform")


@pytest.mark.parametrize("ending", ["cancelled", "killed"])
async def test_a_quantizer_that_is_stopped_in_mid_upload_is_gone(
    ending, large_model, hub, anonymous, stall, stage_context, storage
):
    hub.publish("acme/large", large_model)
    submission = checked("acme/large", access=anonymous, quantization="none")
    context = stage_context(hub_endpoint=hub.url, hf_token=SecretStr(hub.TOKEN))
    running = asyncio.create_task(run_stage(quantize_stage.run, submission, context))
    await until_a_part_is_uploaded(storage)  # while the download is still under way
    [child] = quantizers()
    assert hub.TOKEN not in repr([child.cmdline(), child.environ()])
    scratch = child.environ()["TMPDIR"]

    if ending == "cancelled":
        while not running.done():
            running.cancel()
            await asyncio.sleep(0)
        assert running.cancelled()
    else:
        child.kill()
        with pytest.raises(StageError, match="signal 9") as caught:
            await running
        assert caught.value.failure.fault == "platform"

    assert not child.is_running()
    assert not os.access(scratch, os.F_OK)
    assert not [key for key in storage.keys(storage.buckets[0]) if key.endswith(MANIFEST_NAME)]


PARENT = """
import asyncio, sys
from stages.quantize.job import QuantizeJob
asyncio.run(QuantizeJob.model_validate_json(sys.argv[1]).run(print, print))
"""


async def test_the_quantizer_exits_when_its_parent_is_killed(
    large_model, hub, anonymous, stall, stage_context, storage, tmp_path
):
    hub.publish("acme/large", large_model)
    place = Location(bucket=storage.buckets[0], prefix="acme-large-v1/1/")
    order = Order(repo="acme/large", profile="none", destination=place)
    job = QuantizeJob(orders=(order,), access=anonymous).model_dump_json()
    variables = stage_context().settings.child_environment(StorageSettings)
    parent = await asyncio.create_subprocess_exec(
        sys.executable, "-c", PARENT, job, env=variables | {"TMPDIR": str(tmp_path)}
    )
    try:
        await until_a_part_is_uploaded(storage)
        [child] = [ProcessId.of(c.pid) for c in psutil.Process(parent.pid).children()]
    finally:
        parent.kill()
        await parent.wait()

    async with asyncio.timeout(20):
        while child.find():
            await asyncio.sleep(0.01)
    assert not list(tmp_path.glob("modelyard-job-*"))


@pytest.mark.parametrize("damage", ["replaced", "deleted"])
async def test_a_download_notices_damage(damage, tiny_model, stage_context, storage, out):
    artifact = (await run_stage(quantize_stage.run, checked(tiny_model), stage_context())).model
    place = {"Bucket": artifact.bucket, "Key": f"{artifact.prefix}model.safetensors"}
    if damage == "replaced":
        storage.client.put_object(**place, Body=b"other")
    else:
        storage.client.delete_object(**place)

    found = failure(download, storage, artifact, out)

    assert found.code == "artifacts_damaged"
    assert "model.safetensors" in found.message


async def test_a_resubmission_copies_its_sibling_and_outlives_it(
    tiny_model, tiny_reward_model, hub, anonymous, stage_context, storage, tmp_path
):
    hub.publish("acme/chat", tiny_model)
    hub.publish("acme/reward", tiny_reward_model)
    fields = {"access": anonymous, "reward_repo": "acme/reward"}
    first = await run_stage(
        quantize_stage.run, checked("acme/chat", **fields), stage_context(hub_endpoint=hub.url)
    )

    async def live(commit):
        return [artifact for artifact in (first.model, first.reward) if artifact.commit == commit]

    context = stage_context(hub_endpoint=hub.url, live_artifacts=live)
    again, other = (
        checked("acme/chat", number, quantization=profile, **fields)
        for number, profile in ((10, "w8a8"), (11, "w4a16"))
    )
    hub.requests.clear()
    copied = await run_stage(quantize_stage.run, again, context)
    assert hub.requests == []
    assert copied.model.copied_from == copied.reward.copied_from == "acme-chat-v1/1/"

    mixed = await run_stage(quantize_stage.run, other, context)
    assert (mixed.model.copied_from, mixed.reward.copied_from) == (None, "acme-chat-v1/1/")

    expected = download(storage, first.model, tmp_path / "first")
    for bucket in storage.buckets:
        storage.delete_prefix(bucket, "acme-chat-v1/")
    assert download(storage, copied.model, tmp_path / "model") == expected
    assert download(storage, copied.reward, tmp_path / "reward").commit == first.reward.commit
