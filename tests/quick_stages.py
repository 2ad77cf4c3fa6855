"""Stages that need no model, for tests of the pipeline around them.

They write real S3 objects, and the real template, deploy and delete stages run a real process.
A submission's `model_name` picks a failure: `bad-preflight`, `bad-quantize`, `bad-stress` or
`bad-judge`. One named `unsafe` gets a safety score of 0.1.
"""

import sys
import time
from dataclasses import replace
from pathlib import Path

from service.worker.stage_loader import load_stages
from stages.errors import StageError
from stages.processes.threads import in_thread
from stages.runtimes.local.runtime import LocalRuntime
from stages.runtimes.protocol import answers
from stages.storage.s3 import s3_errors
from statemachine.results.preflight import CheckedModel, PreflightResult
from statemachine.results.progress import Progress
from statemachine.results.quantize import Artifact, QuantizeResult
from statemachine.results.scores import Scores, TopicScore
from statemachine.results.stress import StressReport

STAND_IN = (sys.executable, "-S", "-E", str(Path(__file__).with_name("stand_in_predictor.py")))
FILES = ("config.json", "model.safetensors")


def _fail_if_named(submission, name):
    if submission.spec.model_name == name:
        raise StageError.submission(name.replace("-", "_"), f"The model is named {name}.")


async def preflight(submission, context):
    _fail_if_named(submission, "bad-preflight")
    context.log("Checked.")
    repo = submission.spec.model_repo
    return PreflightResult(
        model=CheckedModel(
            repo=repo, commit="c" * 40, architecture="Tiny", num_parameters=1000, size_bytes=4000
        )
    )


async def quantize(submission, context, *, storage):
    def upload():
        storage.ensure_buckets()
        for bucket in storage.buckets:
            # As in the real stage, which is why a stale attempt must never be recorded as winner.
            for earlier in range(1, context.attempt):
                storage.delete_prefix(bucket, f"{submission.resource_name}/{earlier}/")
            for name in FILES:
                storage.client.put_object(Bucket=bucket, Key=prefix + name, Body=prefix.encode())

    prefix = f"{submission.resource_name}/{context.attempt}/"
    await in_thread(s3_errors()(upload))
    context.progress(Progress(step="Uploading", done=4, total=4, unit="files"))
    _fail_if_named(submission, "bad-quantize")
    source = {"repo": submission.spec.model_repo, "commit": "c" * 40, "profile": "none"}
    model, reward = (
        Artifact(bucket=bucket, prefix=prefix, size_bytes=2 * len(prefix), **source)
        for bucket in storage.buckets
    )
    return QuantizeResult(model=model, reward=reward)


async def stress_check(submission, context):
    started = time.monotonic()
    if not await answers(f"{submission.service.url}/healthz", timeout_s=5):
        raise StageError.platform("service_unreachable", "The service does not answer.")
    _fail_if_named(submission, "bad-stress")
    took = time.monotonic() - started
    percentiles = dict.fromkeys(("5", "50", "90", "99"), took)
    return StressReport(
        requests=1, error_rate=0, percentiles=percentiles, mean_s=took, throughput_rps=1 / took
    )


def _scores(submission, context, **topics):
    _fail_if_named(submission, "bad-judge")
    rest = {"standard_error": 0, "conversations": 2, "judge": "quick"}
    scores = {name: TopicScore(score=score, **rest) for name, score in topics.items()}
    return Scores(topics=scores, attempt=context.attempt)


async def model_eval(submission, context):
    return _scores(submission, context, stay_in_character=7, entertaining=6, user_preference=5)


async def safety(submission, context):
    score = 0.1 if submission.spec.model_name == "unsafe" else 0.9
    return _scores(submission, context, safety=score, family_friendly=score)


QUICK = {run.__name__: run for run in (preflight, quantize, stress_check, model_eval, safety)}


def use_stand_in_predictor(runtime):
    if isinstance(runtime, LocalRuntime):
        runtime.predictor_command = STAND_IN


def stages_with(settings, functions):
    """Every stage, with these functions in place of the real ones of their names."""
    loaded = load_stages(settings).items()
    return {stage: replace(real, run=functions.get(stage, real.run)) for stage, real in loaded}
