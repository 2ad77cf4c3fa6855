"""vLLM's own reason for stopping, and whose fault that is."""

import pytest

from stages.runtimes.kubernetes.diagnosis import exit_error
from stages.runtimes.kubernetes.vllm_log import root_cause
from tests.unit.gpus.vllm_logs import (
    ENGINE,
    NO_CACHE,
    NO_INT8,
    OLD_DRIVER,
    PARENT,
    WORKER,
    failed_in_the_engine,
    failed_start,
    logged,
    traceback,
)

HEADS = "Total number of attention heads (9) must be divisible by tensor parallel size (2)."
BAD_FLAG = "error: unrecognized arguments: --unsupported"
LOGS = {
    NO_CACHE: failed_in_the_engine(NO_CACHE),
    NO_INT8: failed_start(
        traceback(logged(f"\x1b[1;36m{WORKER.strip()}\x1b[0;0m "), NO_INT8),
        traceback(logged(ENGINE), "Exception: WorkerProc failed. See stack trace for root cause."),
    ),
    "OutOfMemoryError: CUDA out of memory.": failed_in_the_engine(
        "torch.OutOfMemoryError: CUDA out of memory."
    ),
    f"ValidationError: 1 validation error for VllmConfig Value error, {HEADS}": traceback(
        PARENT,
        "pydantic_core._pydantic_core.ValidationError: 1 validation error for VllmConfig",
        f"  Value error, {HEADS} [type=value_error, input_value=ArgsKwargs()]",
        "    For further information visit the documentation",
    ),
    'AssertionError (File "/vllm/engine.py", line 7, in start)': failed_in_the_engine(
        "AssertionError"
    ),
    BAD_FLAG: ["usage: vllm [-h] [-v]", f"vllm: {BAD_FLAG}"],
    None: [logged(PARENT, "INFO") + "ValueError: only mentioned", "Segmentation fault"],
}


@pytest.mark.parametrize("reason", LOGS)
def test_the_cause_is_found_above_the_tracebacks_that_point_at_it(reason):
    assert root_cause(LOGS[reason]) == reason


@pytest.mark.parametrize(
    ("reason", "code", "fault"),
    [
        (NO_CACHE, "out_of_memory", "platform"),
        ("ValueError: No available memory for the cache blocks.", "out_of_memory", "platform"),
        (NO_INT8, "weights_unloadable", "submission"),
        (OLD_DRIVER, "container_crashed", "platform"),
        (BAD_FLAG, "container_crashed", "platform"),
    ],
)
def test_the_error_quotes_it_and_blames_the_model_only_for_its_own_faults(reason, code, fault):
    failure = exit_error("vllm", {"exitCode": 1, "message": reason}, "vllm").failure

    assert (failure.code, failure.fault, reason in failure.message) == (code, fault, True)
