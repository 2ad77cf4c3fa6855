"""The compiled kernels, for each way to store weights and for lesser CPUs than this one."""

import platform

import pytest
import torch

from stages.errors import StageError
from stages.predictor.engines.backend import Chunk
from stages.predictor.engines.checkpoint import Checkpoint
from stages.predictor.engines.compiled import rows
from stages.predictor.engines.compiled.cpu import Cpu
from stages.predictor.engines.compiled.program import Program
from stages.predictor.engines.threads import ThreadGovernor
from tests.integration.serving.rig import (
    HELLO,
    LIVELY,
    compiled,
    generate,
    logits_of,
    make_predictor,
    quantized,
    some_tokens,
    tuned,
)
from tests.tiny_models import write_model

CPUS = {"this one": Cpu.host()}
if platform.machine() == "x86_64":
    CPUS["sse2"] = Cpu("x86-64", frozenset({"+sse2"}))
    for name, features in {
        "avx2": ("avx2", "fma"),
        "avx512": ("avx2", "fma", "avx512vl", "avx512bw"),
        "vnni in 256 bits": ("avx2", "fma", "avx512vl", "avx512vnni"),
        "vnni without bfloat16": ("avx2", "fma", "avx512vl", "avx512vnni", "avx512bw"),
    }.items():
        if Cpu.host().has(*features):
            CPUS[name] = Cpu("x86-64", frozenset(f"+{each}" for each in ("sse2", *features)))


@pytest.fixture(scope="module")
def stored():
    return {}


@pytest.fixture
async def folder(request, stored, tmp_path_factory):
    """The down projection's groups of int4 are narrower than the others'."""
    if (profile := request.param) not in stored:
        root = tmp_path_factory.mktemp("kernels")
        model = write_model(root / "model", dtype="bfloat16", intermediate_size=160, **LIVELY)
        stored[profile] = await quantized(model, profile, root / profile)
    return stored[profile]


@pytest.mark.parametrize("cpu", CPUS)
@pytest.mark.parametrize("folder", ["none", "w8a8", "w4a16"], indirect=True)
def test_each_cpu_computes_each_profile_as_torch_does(cpu, folder):
    cpu, prompt = CPUS[cpu], some_tokens(150)
    expected = logits_of(tuned(folder, torch.float32).backend, prompt, 1)

    def error(dtype, int8):
        engine = compiled(folder, dtype, cpu, int8=int8)
        assert len(generate(engine, prompt, count=3, top_k=5, top_p=0.9)[2].tokens) == 12
        return (logits_of(engine.backend, prompt, 1) - expected).norm() / expected.norm()

    assert error(torch.float32, int8=False) < 1e-4
    dtype = torch.bfloat16 if cpu.bfloat16_input_bits == 16 else torch.float32
    assert error(dtype, int8=True) < 0.08


@pytest.mark.parametrize("cpu", [name for name in ("sse2", "avx2", "avx512") if name in CPUS])
@pytest.mark.parametrize(("folder", "bits"), [("w8a8", 8), ("w4a16", 4)], indirect=["folder"])
def test_a_cpu_without_vnni_multiplies_integers_too(cpu, folder, bits):
    network = compiled(folder, torch.float32, CPUS[cpu], int8=True).backend
    assert f"int{bits} by int16" in map(str, network.formats)


@pytest.mark.parametrize(("folder", "bits"), [("w8a8", 8), ("w4a16", 4)], indirect=["folder"])
def test_quantized_weights_stay_as_small_as_they_were_stored(folder, bits):
    assert bits in {form.bits for form in compiled(folder).backend.formats}
    assert Checkpoint(folder).matrix("model.layers.0.mlp.up_proj").bits == bits


@pytest.mark.parametrize("folder", ["none", "w8a8", "w4a16"], indirect=True)
def test_threads_change_not_one_bit(folder, monkeypatch):
    """Two threads take a prompt's rows through chains, and five share out each matrix."""
    monkeypatch.setattr(ThreadGovernor, "__call__", lambda governor: governor.most)

    def reply(threads):
        return generate(compiled(folder, threads=threads), some_tokens(1000), count=9, seed=1)

    assert reply(1) == reply(2) == reply(5)


@pytest.mark.parametrize("cpu", [name for name in ("this one", "avx2") if name in CPUS])
@pytest.mark.parametrize("folder", ["none", "w8a8"], indirect=True)
def test_rows_that_go_together_get_the_bits_that_they_would_alone(cpu, folder):
    network = compiled(folder, cpu=CPUS[cpu], threads=2, prefix_bytes=0).backend
    prompt, pages = some_tokens(90), []
    alone = logits_of(network, prompt, 40)
    network.cache.data[:] = 0xFF  # What an earlier request left may be NaN.
    network.cache.reserve(pages, 0, 90)
    network.cache.clear(pages, 0, 90)
    together = network.forward([Chunk(prompt, 0, pages, 40)])
    assert [row.blocks.ravel()[: alone.shape[1]].tolist() for row in together] == alone.tolist()


ATTENTIONS = {
    "heads whose size is no power of two": ("llama", {"head_dim": 48}, 8),
    "more query heads than one tile": ("llama", {"num_attention_heads": 32, "head_dim": 16}, 8),
    "a window and a cap": ("gemma2", {"head_dim": 16, "sliding_window": 1100}, 8),
    "keys with a bias": ("qwen2", {}, 16),
    "keys with gains": ("qwen3", {"head_dim": 16}, 16),
}


@pytest.mark.parametrize(("family", "config", "key_bits"), ATTENTIONS.values(), ids=ATTENTIONS)
async def test_attention_over_many_pages_is_as_in_torch(family, config, key_bits, tmp_path):
    model = write_model(tmp_path / "model", family, **config, initializer_range=0.1)
    folder, prompt = await quantized(model, "w8a8", tmp_path / "w8a8"), some_tokens(1300)
    expected = logits_of(tuned(folder, torch.float32).backend, prompt, 8)
    exact, rounded = (compiled(folder, torch.float32, int8=int8).backend for int8 in (False, True))

    def error(network):
        return (logits_of(network, prompt, 8) - expected).norm() / expected.norm()

    assert error(exact) < 1e-4
    assert error(rounded) < 0.04
    bits = (key_bits, 8) if Cpu.host().integer_input_bits == 8 else (16, 16)
    size = rounded.shape.head_size
    token_bytes = sum(size + 4 if each == 8 else 2 * size for each in bits)
    assert rounded.cache.page_bytes / exact.cache.page_bytes == token_bytes / (8 * size)


def wrong(monkeypatch):
    monkeypatch.setattr(rows, "silu", lambda value: value * -1.0)
    monkeypatch.setattr(Cpu, "host", lambda: Cpu("generic", frozenset()))  # not compiled yet


def forbidden(monkeypatch):
    def refuse(*arguments):
        raise PermissionError("cannot allocate executable memory")

    monkeypatch.setattr(Program, "__init__", refuse)


def test_torch_serves_heads_that_the_kernels_cannot(tmp_path):
    predictor = make_predictor(write_model(tmp_path, head_dim=10), best_of=2)

    [note] = predictor.engine.notes
    assert "a head must have a multiple of" in note
    assert predictor.engine.description.startswith("tuned, torch")
    assert len(predictor.chat(HELLO).candidates) == 2


@pytest.mark.parametrize(("fault", "reason"), [(wrong, "off by"), (forbidden, "executable memory")])
@pytest.mark.parametrize("folder", ["none", "w8a8"], indirect=True)
def test_a_model_never_takes_a_torch_that_was_not_budgeted(fault, reason, folder, monkeypatch):
    fault(monkeypatch)
    with pytest.raises(StageError, match=f"{reason}.*MODELYARD_PREDICTOR_COMPILED=false"):
        make_predictor(folder)
    predictor = make_predictor(folder, settings={"predictor_compiled": False}, best_of=2)
    assert predictor.engine.notes == []
    assert len(predictor.chat(HELLO).candidates) == 2
