"""The predictor as the runtime starts it: a process that loads from S3."""

import asyncio
import contextlib
import signal
import socket
import sys

import aiohttp
import psutil
import pytest

from stages.chat.client import Address
from stages.errors import StageError
from stages.pipeline.preflight import run as preflight
from stages.pipeline.quantize import run as quantize
from stages.pipeline.stress_check import run as stress_check
from stages.predictor.client import ask
from stages.predictor.config import PredictorConfig
from stages.predictor.loading import load
from stages.settings.predictor import PredictorSettings
from stages.settings.storage import StorageSettings
from stages.storage.s3 import Storage
from statemachine.failure import Failure
from statemachine.results.service import DeployResult
from tests.integration.serving.rig import HELLO, NOWHERE
from tests.submissions import make_submission, run_stage
from tests.tiny_models import CHATML, write_model


@contextlib.asynccontextmanager
async def started(config, context, folder, *options):
    (folder / "config.json").write_text(config.model_dump_json())
    with socket.create_server(("127.0.0.1", 0)) as listener:
        process = await asyncio.create_subprocess_exec(
            sys.executable,
            "-m",
            "stages.predictor",
            "--fd",
            str(listener.fileno()),
            "--config",
            folder / "config.json",
            "--work-dir",
            folder / "work",
            "--failure-file",
            folder / "failure.json",
            *options,
            pass_fds=[listener.fileno()],
            env=context.settings.child_environment(StorageSettings, PredictorSettings),
        )
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    try:
        yield process, url
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def test_it_loads_a_quantized_model_passes_the_stress_check_and_leaves_nothing(
    stage_context, tmp_path, tiny_reward_model
):
    context = stage_context()
    model = write_model(tmp_path / "chat", chat_template=CHATML)
    submission = make_submission(model, reward_repo=str(tiny_reward_model))
    submission = submission.model_copy(
        update={"preflight": await run_stage(preflight, submission, context)}
    )
    stored = await run_stage(quantize, submission, context)
    config = PredictorConfig(submission_id="chat_v1", model=stored.model, reward=stored.reward)

    async with (
        started(config, context, tmp_path) as (process, url),
        aiohttp.ClientSession() as http,
    ):
        readiness = []
        while 200 not in readiness:
            async with http.get(f"{url}/healthz") as health, http.get(f"{url}/readyz") as ready:
                assert health.status == 200
                readiness.append(ready.status)
            await asyncio.sleep(0.1)
        assert readiness[0] == 503
        assert not list((tmp_path / "work").rglob("*.safetensors"))

        deployed = submission.model_copy(update={"service": DeployResult(url=url, generation=1)})
        report = await run_stage(stress_check, deployed, context)
        assert report.error_rate == 0
        assert (await ask(http, Address(url), HELLO)).ranked_by == "reward"

        children = psutil.Process(process.pid).children()
        process.send_signal(signal.SIGTERM)
        assert await process.wait() == 0
        assert not [child for child in children if child.is_running()]


async def test_missing_weights_are_the_platforms_fault(stage_context, tmp_path):
    config = PredictorConfig(submission_id="chat_v1", model=NOWHERE)
    async with started(config, stage_context(), tmp_path) as (process, _):
        assert await process.wait() == 1
    failure = Failure.model_validate_json((tmp_path / "failure.json").read_text())
    assert (failure.code, failure.fault) == ("artifacts_damaged", "platform")


def test_an_s3_server_that_refuses_is_the_platforms_fault(stage_context, tmp_path):
    settings = stage_context(s3_secret_key="not the right one").settings
    config = PredictorConfig(submission_id="chat_v1", model=NOWHERE)
    with pytest.raises(StageError) as raised:
        load(config, settings, Storage(settings), tmp_path / "work")
    assert (raised.value.failure.code, raised.value.failure.fault) == ("s3_unavailable", "platform")
