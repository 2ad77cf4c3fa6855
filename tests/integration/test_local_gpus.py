"""How the local runtime shares out GPUs. A script stands in for nvidia-smi."""

import os
import uuid

import psutil
import pytest

from service.settings import Settings
from stages.errors import Hopeless, StageError
from stages.predictor.config import PredictorConfig
from stages.processes.process_id import ProcessId
from stages.runtimes.local import gpus
from stages.runtimes.local.runtime import LocalRuntime
from statemachine.results.preflight import PreflightResult
from statemachine.results.quantize import QuantizeResult
from tests.integration.serving.rig import NOWHERE
from tests.quick_stages import use_stand_in_predictor
from tests.submissions import make_submission
from tests.unit.serving.test_footprint import checked

SMALL, LARGE = "GPU-small, L4, 24576, 8.9, 590.44.01", "GPU-large, L40, 49152, 8.9, 590.44.01"
T4 = "GPU-t4, Tesla T4, 15360, 7.5, 590.44.01"
FASTEST_FIRST = """
import ctypes, types
ctypes.CDLL = lambda name: types.SimpleNamespace(
    cuInit=int,
    cuDeviceGetCount=lambda count: setattr(count.contents, "value", 1),
    cuDeviceGet=lambda device, ordinal: 0,
    cuDeviceGetUuid=lambda name, device: setattr(name, "raw", bytes(15) + b"\\2"),
)
"""


@pytest.fixture(autouse=True)
def cards(tmp_path, monkeypatch):
    def install(*lines, status=0):
        said = "".join(f"echo '{line}'\n" for line in lines)
        (tmp_path / "nvidia-smi").write_text(f"#!/bin/sh\n{said}exit {status}\n")
        (tmp_path / "nvidia-smi").chmod(0o755)

    install(SMALL, LARGE)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    monkeypatch.delenv(gpus.VISIBLE, raising=False)
    monkeypatch.setenv("CUDA_DEVICE_ORDER", "PCI_BUS_ID")
    monkeypatch.setattr(gpus, "torch_cuda", lambda: (13, 2))
    return install


@pytest.fixture
async def make_runtime(tmp_path):
    def make(**settings):
        runtime = LocalRuntime(Settings(home=tmp_path, memory_budget_gb=1000, **settings))
        use_stand_in_predictor(runtime)
        return runtime

    yield make
    await make().delete_all()


def manifest(runtime, number, billions):
    submission = make_submission(
        number=number,
        preflight=PreflightResult(model=checked(billions * 10**9)),
        artifacts=QuantizeResult(model=NOWHERE),
    )
    return runtime.template(submission, PredictorConfig.of(submission))


async def gpu_given(runtime, home, described, ahead=()):
    await runtime.deploy(described, 1, print, ahead, key_digest="0")
    [folder] = (home / "services" / described["name"]).glob("1-*")
    return psutil.Process(ProcessId.read(folder).pid).environ()[gpus.VISIBLE]


async def test_models_spread_over_the_gpus_and_wait_when_all_are_full(make_runtime, tmp_path):
    runtime = make_runtime()
    *fitting, last = (manifest(runtime, number, 7) for number in range(4))
    given = [await gpu_given(runtime, tmp_path, each) for each in fitting]
    assert given == ["GPU-large", "GPU-large", "GPU-small"]
    with pytest.raises(StageError, match="of a GPU's memory") as waiting:
        await runtime.deploy(last, 1, print, key_digest="0")
    assert (waiting.value.failure.waiting_on, runtime.has_room(last, ())) == ("memory", False)

    await runtime.delete(fitting[2]["name"])
    assert not runtime.has_room(last, ahead=fitting)
    assert await gpu_given(runtime, tmp_path, last, fitting[:2]) == "GPU-small"


async def test_a_model_too_large_for_any_gpu_takes_the_cpu_unless_cuda_is_demanded(
    make_runtime, tmp_path
):
    demanding = make_runtime(predictor_device="cuda")
    with pytest.raises(Hopeless, match=r"the largest has 46\.4 GB"):
        await demanding.deploy(manifest(demanding, 1, 70), 1, print, key_digest="0")
    assert await gpu_given(runtime := make_runtime(), tmp_path, manifest(runtime, 1, 70)) == ""


@pytest.mark.parametrize(
    ("visible", "found"),
    [
        ("1", ["GPU-large"]),
        ("GPU-sm", ["GPU-small"]),
        ("", []),
        ("-1", []),
        ("0,7,1", ["GPU-small"]),
        ("GPU-", []),
    ],
)
def test_only_the_visible_gpus_are_used(visible, found, monkeypatch):
    monkeypatch.setenv(gpus.VISIBLE, visible)
    assert list(gpus.find_gpus().usable) == found


def test_the_numbers_of_unlike_cards_are_cudas_and_not_nvidia_smis(cards, tmp_path, monkeypatch):
    slow, fast = (f"GPU-{uuid.UUID(int=number)}" for number in (1, 2))
    cards(T4.replace("GPU-t4", slow), LARGE.replace("GPU-large", fast))
    (tmp_path / "sitecustomize.py").write_text(FASTEST_FIRST)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=":")
    monkeypatch.setenv(gpus.VISIBLE, "0")
    assert list(gpus.find_gpus().usable) == [slow]

    monkeypatch.delenv("CUDA_DEVICE_ORDER")

    assert list(gpus.find_gpus().usable) == [fast]


@pytest.mark.parametrize(
    ("line", "status", "why"),
    [
        ("GPU-old, Tesla V100, 32768, 7.0, 580.65.06", 0, "compute capability 7.0"),
        ("GPU-new, A100, 81920, 8.0, 535.104.05", 0, "needs 580 or later"),
        ('Field "compute_cap" is not a valid field to query.', 2, "driver is too old"),
    ],
)
async def test_a_card_that_torch_cannot_use_is_hidden_and_not_charged(
    cards, make_runtime, tmp_path, line, status, why
):
    cards(line, status=status)
    described, said = manifest(runtime := make_runtime(), 1, 7), []

    await runtime.deploy(described, 1, said.append, key_digest="0")

    assert "on the CPU" in said[0]
    assert why in said[0]
    assert "gpu_bytes" not in described
    assert await gpu_given(runtime, tmp_path, described) == ""
    with pytest.raises(Hopeless, match=why):
        await gpu_given(make_runtime(predictor_device="cuda"), tmp_path, manifest(runtime, 2, 7))


async def test_a_card_without_bfloat16_is_charged_for_float32(cards, make_runtime, tmp_path):
    cards(T4)
    runtime = make_runtime()
    small, second, large = manifest(runtime, 1, 1), manifest(runtime, 2, 1), manifest(runtime, 3, 4)
    assert large["gpu_bytes"] < 0.9 * 15 * 2**30 < 16e9 < large["float32_gpu_bytes"]

    assert await gpu_given(runtime, tmp_path, large) == ""
    assert await gpu_given(runtime, tmp_path, small) == "GPU-t4"
    assert not runtime.has_room(second, ())
    assert await runtime.in_the_way("", second, (), [large["name"], small["name"]]) == [
        small["name"]
    ]


def test_no_gpu_is_budgeted_for_a_cpu_build_or_a_cpu_setting(make_runtime, monkeypatch):
    assert "gpu_bytes" not in manifest(make_runtime(predictor_device="cpu"), 1, 7)
    monkeypatch.setattr(gpus, "torch_cuda", lambda: None)
    assert "gpu_bytes" not in manifest(make_runtime(), 1, 7)
