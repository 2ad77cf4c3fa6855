"""`make bench`, with small programs in place of the benchmarks."""

import json
from pathlib import Path

import psutil
import pytest

from benchmarks import suite
from benchmarks.catalogue import BENCHMARKS, Benchmark

PROGRAMS = {
    "good": "print(json.dumps({'ratios': {'a': 2.5}, 'url': os.environ.get('MODELYARD_URL')}))",
    "crashes": "raise RuntimeError('the peer did not start')",
    "chatters": "print('hello')",
    "forgets": "print(json.dumps({'ratios': {'d': float('nan')}}))",
    "hangs": "signal.pause()",
}


@pytest.fixture
def known(tmp_path, monkeypatch):
    (folder := tmp_path / "benchmarks").mkdir()
    (folder / "__init__.py").touch()
    for name, program in PROGRAMS.items():
        (folder / f"{name}.py").write_text(f"import json, os, signal\n{program}")
    monkeypatch.setenv("MODELYARD_URL", "a developer's own stack")
    quick = {"root": tmp_path, "clean_up_s": 1}  # A background job inherits an ignored SIGINT.
    return [
        Benchmark(name, "", (ratio,), limit_minutes=0.01 if name == "hangs" else 5, **quick)
        for name, ratio in zip(PROGRAMS, "abcde", strict=True)
    ]


def test_a_failure_is_recorded_and_the_rest_still_run(known, tmp_path):
    file = tmp_path / "build" / "bench.json"
    assert suite.run_suite(known, known[::-1], file) == ["hangs", "forgets", "chatters", "crashes"]
    report = json.loads(file.read_text())
    entries = report["benchmarks"]
    assert report["ratios"] == {"a": 2.5} | dict.fromkeys("bcde")
    assert entries["good"]["figures"]["url"] is None
    assert "the peer did not start" in entries["crashes"]["error"]
    assert "stopped after" in entries["hangs"]["error"]
    commands = (process.info["cmdline"] or [] for process in psutil.process_iter(["cmdline"]))
    assert all("benchmarks.hangs" not in command for command in commands)


def test_a_subset_keeps_the_other_entries_and_never_an_old_ratio_of_its_own(known, tmp_path):
    file = tmp_path / "bench.json"
    suite.run_suite(known, known[:1], file)
    first = json.loads(file.read_text())["benchmarks"]["good"]
    suite.run_suite(known, known[1:2], file)
    assert json.loads(file.read_text())["benchmarks"]["good"] == first
    (tmp_path / "benchmarks/good.py").write_text("raise SystemExit(3)")
    suite.run_suite(known, known[:1], file)
    assert json.loads(file.read_text())["ratios"]["a"] is None


def test_every_listed_benchmark_exists():
    for benchmark in BENCHMARKS:
        path = Path(suite.__file__).parent.joinpath(*benchmark.name.split("."))
        assert path.with_suffix(".py").exists() or (path / "__main__.py").exists(), benchmark.name


def test_the_ratios_keep_their_names():
    assert [name for benchmark in BENCHMARKS for name in benchmark.ratios] == [
        "latency_vs_temporal",
        "throughput_vs_temporal",
        "throughput_vs_dbos",
        "default_throughput_vs_dbos",
        "quantize_vs_llmcompressor",
        "serve_vs_generate",
        "serve_vs_vllm",
        "serve_8_clients_vs_1",
        "serve_8_clients_vs_vllm",
        "serve_vs_llamacpp",
        "serve_8_clients_vs_llamacpp",
        "prompt_vs_openvino",
        "decode_vs_openvino",
        "clients_vs_openvino",
        "wake_vs_transformers",
        "schema_vs_plain",
        "variant_vs_first",
        "gateway_latency_vs_litellm",
        "gateway_throughput_vs_litellm",
        "hosted_whole_latency_vs_litellm",
        "hosted_whole_throughput_vs_litellm",
        "hosted_streamed_latency_vs_litellm",
        "hosted_streamed_throughput_vs_litellm",
        "w4a16_kl_vs_q4_k_m",
        "w4a16_size_vs_q4_k_m",
    ]
