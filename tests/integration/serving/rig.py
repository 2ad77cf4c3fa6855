"""Predictors and engines, in this process, on the tiny models."""

import contextlib
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import pytest
import torch
from aiohttp import web
from transformers import AutoModelForCausalLM

from stages.predictor.config import PredictorConfig
from stages.predictor.engines.arrays import BFLOAT16, FLOAT32
from stages.predictor.engines.checkpoint import Checkpoint
from stages.predictor.engines.compiled import engine as compiled_engine
from stages.predictor.engines.compiled import selftest
from stages.predictor.engines.compiled.cpu import Cpu
from stages.predictor.engines.limits import CacheLimits
from stages.predictor.engines.protocol import Job, Sampling
from stages.predictor.engines.tuned import engine as tuned_engine
from stages.predictor.loading import from_folders
from stages.predictor.server import Server
from stages.quantize.job import Order, QuantizeJob
from stages.settings.predictor import PredictorSettings
from statemachine.results.quantize import Artifact
from tests.chats import role_play

CPU = torch.device("cpu")
LIVELY = {"initializer_range": 0.2}
"""With the default range, attention is nearly uniform and no mistake in it would show."""
HELLO = role_play(chat_history=[{"sender": "User", "message": "Hello there"}])
NOWHERE = Artifact(
    bucket="none", prefix="none/", repo="acme/tiny", commit="0", profile="none", size_bytes=1
)


@dataclass
class Tape:
    """A continuation that records its tokens, and stops after `limit` of them."""

    limit: int = field(default=10**6, compare=False)
    tokens: list = field(default_factory=list)
    logprobs: list = field(default_factory=list)
    likeliest: list = field(default_factory=list)

    def expect(self, likeliest):
        self.likeliest.append(likeliest)

    def add(self, token, logprob):
        assert len(self.tokens) < self.limit, "a finished candidate was given another token"
        self.tokens.append(token)
        self.logprobs.append(logprob)
        return len(self.tokens) < self.limit


def eager(step):
    """Stands for the recording of a CUDA graph."""
    return step


def tuned(folder, dtype=None, record=None, **limits):
    """The tuned engine on the CPU. `dtype` and `record` stand for what other hardware picks."""
    with pytest.MonkeyPatch.context() as patch:
        if dtype:
            patch.setattr(tuned_engine, "pick_dtype", lambda checkpoint, device: dtype)
        if record:
            patch.setattr(tuned_engine, "pick_recorder", lambda device: record)
        return tuned_engine.TunedEngine(Checkpoint(folder), CPU, CacheLimits(**limits))


def compiled(folder, dtype=None, cpu=None, int8=True, threads=1, **limits):
    """The compiled engine. `dtype` and `cpu` stand for other hardware."""
    with pytest.MonkeyPatch.context() as patch:
        if dtype:
            picked = BFLOAT16 if dtype == torch.bfloat16 else FLOAT32
            patch.setattr(compiled_engine, "pick_dtype", lambda checkpoint, cpu: picked)
        if cpu:
            patch.setattr(Cpu, "host", lambda: cpu)
        return compiled_engine.CompiledEngine(
            Checkpoint(folder), CacheLimits(**limits), int8=int8, threads=threads
        )


def logits_of(backend, tokens, outputs):
    return torch.from_numpy(selftest.logits_of(backend, tokens, outputs))


async def quantized(model, profile, folder):
    order = Order(repo=str(model), profile=profile, destination=folder)
    job = QuantizeJob(orders=(order,), access={"roots": [model.parent]})
    await job.run(print, lambda progress: None)
    return folder


def generate(engine, prompt, count=1, max_tokens=12, limits=None, **sampling):
    tapes = [Tape(limit) for limit in limits or [max_tokens] * count]
    engine.generate(Job(prompt, Sampling(max_tokens, **sampling), tapes))
    return tapes


def some_tokens(count, seed=0):
    return torch.randint(5, 300, (count,), generator=torch.Generator().manual_seed(seed)).tolist()


def reference(folder):
    return AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32).eval()


@torch.inference_mode()
def reference_logprobs(model, prompt, tokens):
    """What transformers, with no cache, makes of each position of a continuation."""
    logits = model(torch.tensor([[*prompt, *tokens]]), use_cache=False).logits[0]
    return logits[len(prompt) - 1 : -1].log_softmax(-1)


def assert_follows(model, prompt, tape, tolerance=2e-3):
    expected = reference_logprobs(model, prompt, tape.tokens)[range(len(tape.tokens)), tape.tokens]
    torch.testing.assert_close(torch.tensor(tape.logprobs), expected, atol=tolerance, rtol=0)


def edit_json(path, **fields):
    path.write_text(json.dumps(json.loads(path.read_text()) | fields))


def make_predictor(folder, reward=None, settings=None, formatters=None, **params):
    config = PredictorConfig(
        submission_id="tiny_v1",
        model=NOWHERE,
        reward=NOWHERE if reward else None,
        generation_params=params,
        **formatters or {},
    )
    return from_folders(config, PredictorSettings(**settings or {}), folder, reward)


@contextlib.asynccontextmanager
async def listening(runner):
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


@contextlib.asynccontextmanager
async def serving(predictor, places=16):
    server = Server()
    with ThreadPoolExecutor(predictor.engine.concurrency) as executor:
        server.serve(predictor, executor, places)
        async with listening(server.runner()) as url:
            yield url
