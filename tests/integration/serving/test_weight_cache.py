"""A predictor's later starts, from what its first one kept on disk."""

import asyncio
import os
import shutil
from types import SimpleNamespace

import aiohttp
import psutil
import pytest

from stages.chat.client import Address
from stages.pipeline.preflight import run as preflight
from stages.pipeline.quantize import run as quantize
from stages.predictor.client import ask
from stages.predictor.config import PredictorConfig
from stages.predictor.engines.compiled import kernel_cache
from stages.predictor.loading import load
from stages.preference.rewards import packaged_judge
from stages.storage.s3 import Storage
from tests.integration.serving.rig import HELLO
from tests.integration.serving.test_process import started
from tests.submissions import make_submission, run_stage
from tests.tiny_models import CHATML, write_model

GREEDY = HELLO.model_copy(update={"temperature": 0})


class CountingStorage(Storage):
    downloads = 0

    def chunks(self, *place):
        self.downloads += 1
        return super().chunks(*place)


@pytest.fixture
async def service(stage_context, tmp_path, tiny_reward_model):
    context = stage_context()
    model = write_model(tmp_path / "chat", chat_template=CHATML)
    submission = make_submission(model, reward_repo=str(tiny_reward_model))
    checked = await run_stage(preflight, submission, context)
    stored = await run_stage(
        quantize, submission.model_copy(update={"preflight": checked}), context
    )
    config = PredictorConfig(submission_id="chat_v1", model=stored.model, reward=stored.reward)
    cache = tmp_path / "cache"

    def start(**settings):
        """Its reply, and whether it downloaded anything."""
        storage = CountingStorage(context.settings)
        changed = context.settings.model_copy(update=settings)
        predictor = load(config, changed, storage, tmp_path / "work", cache)
        try:
            return predictor.chat(GREEDY).candidates, bool(storage.downloads)
        finally:
            predictor.close()

    return SimpleNamespace(context=context, config=config, cache=cache, start=start)


def flip_a_bit(content):
    middle = len(content) // 2
    return content[:middle] + bytes([content[middle] ^ 1]) + content[middle + 1 :]


def test_what_is_kept_spares_the_download_unless_it_is_damaged_or_stale(service, monkeypatch):
    reply, _ = service.start()
    assert service.start() == (reply, False)

    for pattern, damage in (
        ("model-*/*", flip_a_bit),
        ("model-*/*", lambda content: content[:-100]),
        ("model-*/*", lambda content: b""),
        ("reward-*/*.safetensors", flip_a_bit),
    ):
        [path] = service.cache.glob(pattern)
        damaged = damage(path.read_bytes())
        path.unlink()  # An earlier start may still map it.
        path.write_bytes(damaged)
        (service.cache / f"{path.parent.name}.interrupted").mkdir()
        assert service.start() == (reply, True)
        assert len(list(service.cache.iterdir())) == 2

    on_torch, downloaded = service.start(predictor_compiled=False)
    assert downloaded
    assert service.start(predictor_compiled=False) == (on_torch, False)

    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=10**8))
    assert service.start() == (reply, True)
    assert not list(service.cache.iterdir())


async def test_a_later_start_needs_neither_s3_nor_torch(service, stage_context, tmp_path):
    judged = {"reward": None, "reward_judge": packaged_judge().weights}
    config, replies = service.config.model_copy(update=judged), []
    folders = "--cache-dir", service.cache, "--kernel-dir", tmp_path / "kernels"
    for context in (service.context, stage_context(s3_secret_key="not the right one")):
        async with (
            started(config, context, tmp_path, *folders) as (process, url),
            aiohttp.ClientSession() as http,
        ):
            while not (await http.get(f"{url}/readyz")).ok:
                await asyncio.sleep(0.05)
            replies.append((await ask(http, Address(url), GREEDY)).candidates)
            libraries = " ".join(each.path for each in psutil.Process(process.pid).memory_maps())
    assert replies[0] == replies[1]
    assert "libtorch" not in libraries
    assert "ml_dtypes" not in libraries


def test_kernels_are_bounded_and_a_damaged_one_is_made_again(tmp_path):
    for number in range(1100):
        (old := tmp_path / f"{number}.o").touch()
        os.utime(old, (0, 0))
    kernel_cache.keep_kernels_in(tmp_path)
    try:
        assert kernel_cache.cached("0", lambda: b"code") == b"code"
        assert len(list(tmp_path.iterdir())) == 1000
        assert kernel_cache.cached("0", pytest.fail) == b"code"
        (tmp_path / "0.o").write_bytes(flip_a_bit((tmp_path / "0.o").read_bytes()))
        assert kernel_cache.cached("0", lambda: b"again") == b"again"
    finally:
        kernel_cache.keep_kernels_in(None)
