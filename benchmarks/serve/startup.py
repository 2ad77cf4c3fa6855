"""A predictor's start and its memory: `python -m benchmarks.serve.startup`.

The predictor loads from a real S3 server and answers a warm-up request. Its rival only imports
transformers and loads the published model from the local disk.
"""

import argparse
import asyncio
import contextlib
import json
import socket
import statistics
import sys
import time
from types import SimpleNamespace

import aiohttp
import psutil

from benchmarks.checkpoints import SMOL_135M, published
from benchmarks.runs import peak_bytes, say
from benchmarks.servers import s3, scratch
from service.settings import Settings
from stages.pipeline.preflight import run as preflight
from stages.pipeline.quantize import run as quantize
from stages.pipeline.stress_check import run as stress_check
from stages.predictor.config import PredictorConfig
from stages.predictor.footprint import memory_bytes
from stages.processes.kept_children import KeptChildren
from stages.runtimes.local.jobs import ProcessRunner
from stages.settings.predictor import PredictorSettings
from stages.settings.storage import StorageSettings
from stages.storage.s3 import Storage
from statemachine.inputs.spec import Profile
from statemachine.results.service import DeployResult
from tests.submissions import make_submission, run_stage

RIVAL = """
import os, sys
from transformers import AutoModelForCausalLM, AutoTokenizer
AutoTokenizer.from_pretrained(sys.argv[1]), AutoModelForCausalLM.from_pretrained(sys.argv[1])
os._exit(0)
"""


@contextlib.asynccontextmanager
async def predictor(settings, folder):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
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
            pass_fds=[listener.fileno()],
            env=settings.child_environment(StorageSettings, PredictorSettings),
        )
    try:
        async with aiohttp.ClientSession() as session:
            while True:
                async with session.get(f"{url}/readyz") as response:
                    if response.ok:
                        break
                await asyncio.sleep(0.02)
        yield url, psutil.Process(process.pid)
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.terminate()
        await process.wait()


async def stored(submission, context, folder):
    checked = await run_stage(preflight, submission, context)
    submission = submission.model_copy(update={"preflight": checked})
    artifacts = await run_stage(quantize, submission, context)
    submission = submission.model_copy(update={"artifacts": artifacts})
    (folder / "config.json").write_text(PredictorConfig.of(submission).model_dump_json())
    return submission


def task_context(settings):
    async def no_siblings(commit):
        return []

    return SimpleNamespace(
        settings=settings,
        children=KeptChildren(max_idle=0),
        storage=Storage(settings),
        jobs=ProcessRunner(settings),
        task=1,
        attempt=1,
        hf_token=None,
        hosted_key=None,
        log=say,
        progress=lambda progress: None,
        live_artifacts=no_siblings,
    )


async def measure(options, settings, folder):
    context = task_context(settings)
    submission = make_submission(
        options.model, reward_repo=options.reward, quantization=options.quantization
    )
    submission = await stored(submission, context, folder)
    original = published(options.model)

    ours, theirs = [], []
    for remaining in reversed(range(options.rounds)):
        started = time.perf_counter()
        rival = await asyncio.create_subprocess_exec(sys.executable, "-c", RIVAL, original)
        assert await rival.wait() == 0
        theirs.append(time.perf_counter() - started)
        started = time.perf_counter()
        async with predictor(settings, folder) as (url, process):
            ours.append(time.perf_counter() - started)
            if not remaining:
                service = {"service": DeployResult(url=url, generation=1)}
                report = await run_stage(
                    stress_check, submission.model_copy(update=service), context
                )
                peak = sum(map(peak_bytes, (process, *process.children()))) // 10**6
    ready_s, import_s = statistics.median(ours), statistics.median(theirs)
    return vars(options) | {
        "ready_s": round(ready_s, 2),
        "transformers_s": round(import_s, 2),
        "start_vs_transformers": round(import_s / ready_s, 2),
        "stress_p90_s": round(report.percentiles["90"], 2),
        "peak_mb": peak,
        "budgeted_mb": memory_bytes(submission, settings) // 10**6,
    }


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=SMOL_135M)
    parser.add_argument("--reward")
    parser.add_argument("--quantization", type=Profile, choices=Profile, default=Profile.W8A8)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    async with s3() as keys:
        with scratch() as folder:
            settings = Settings(home=folder / "home", **keys)
            print(json.dumps(await measure(options, settings, folder), indent=2))


if __name__ == "__main__":
    asyncio.run(main())
