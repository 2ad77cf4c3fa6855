"""What an operator may add to the pods. tests/kubernetes has the real server judge it."""

import json

import pytest
from pydantic import ValidationError

from stages.settings import StageSettings
from stages.settings.kubernetes import KubernetesSettings
from tests.unit.gpus.published import on_gpus, pod_of, submission_of

CACHE = {"name": "cache", "emptyDir": {}}


def test_the_narrower_setting_wins_and_no_name_comes_twice():
    settings = on_gpus(
        kube_pod_extras={"env": {"TZ": "UTC", "HOME": "/tmp/home"}},
        kube_vllm_extras={
            "env": {"TZ": "CET"},
            "args": ["--gpu_memory_utilization", "0.8", "--enforce-eager"],
        },
    )

    pod = pod_of(submission_of("Llama-3-8B"), settings)

    def values(name):
        containers = pod["initContainers"] + pod["containers"]
        return [v["value"] for c in containers for v in c["env"] if v["name"] == name]

    assert (values("TZ"), values("HOME")) == (["UTC", "UTC", "CET"], ["/tmp/home"] * 3)
    assert [word for word in pod["containers"][1]["command"] if "memory" in word] == [
        "--gpu_memory_utilization"
    ]
    assert pod["containers"][1]["command"][-2:] == ["0.8", "--enforce-eager"]
    assert "--enforce-eager" not in pod["containers"][0]["command"]


def test_extras_reach_a_child_process_unchanged(monkeypatch):
    mounted = {"volumes": [CACHE], "volumeMounts": [{"name": "cache", "mountPath": "/cache"}]}
    settings = KubernetesSettings(kube_job_extras=mounted)

    for name, value in settings.as_variables(KubernetesSettings).items():
        monkeypatch.setenv(name, value)

    assert KubernetesSettings().kube_job_extras == settings.kube_job_extras


@pytest.mark.parametrize(
    ("target", "extras", "words"),
    [
        ("pod", {"volume_mount": []}, "Extra inputs"),
        ("pod", {"env": {"THREADS": 4}}, "THREADS must be a string"),
        ("pod", {"env": [{"value": "4"}]}, "each item of env needs a name"),
        ("pod", {"env": [{"name": "A"}, {"name": "A"}]}, "A is in env twice"),
        ("pod", {"env": {"MODELYARD_PREDICTOR_CONFIG": "{}"}}, "Modelyard's to set"),
        ("pod", {"labels": {"modelyard/generation": "1"}}, "is Modelyard's"),
        ("job", {"volumes": [{"name": "job"}]}, "job is one of Modelyard's volumes"),
        ("job", {"volumeMounts": [{"name": "cache", "mountPath": "/tmp/"}]}, "another mountPath"),
        ("job", {"volumeMounts": [{"name": "cache", "mountPath": "/c"}]}, "the volume cache"),
        ("job", {"args": ["--fast"]}, "only vLLM takes"),
        ("vllm", {"args": ["--port=9"]}, "--port is Modelyard's to decide"),
        ("vllm", {"args": ["--trust_remote_code"]}, "--trust-remote-code is Modelyard's"),
        ("vllm", {"volumes": [{"name": "cache", "nfs": {}}]}, "two different volumes named cache"),
    ],
)
def test_a_mistake_stops_the_start_and_is_named(target, extras, words, monkeypatch):
    monkeypatch.setenv("MODELYARD_KUBE_PREDICTOR_EXTRAS", json.dumps({"volumes": [CACHE]}))
    monkeypatch.setenv(f"MODELYARD_KUBE_{target.upper()}_EXTRAS", json.dumps(extras))

    with pytest.raises(ValidationError, match=words):
        StageSettings()
