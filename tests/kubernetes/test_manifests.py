"""k8s/ and the rendered InferenceServices, held against the real API server."""

import base64
import json
import re
import sys

import pytest
import yaml

from service.settings import Settings
from stages.errors import StageError
from stages.pipeline import template
from stages.predictor.config import CONFIG_VARIABLE, PredictorConfig
from stages.preference.rewards import packaged_judge
from stages.runtimes.kubernetes.api import KubeApi
from stages.runtimes.kubernetes.runtime import KServeRuntime
from tests.kubernetes.control_plane import ROOT
from tests.submissions import make_submission, run_stage
from tests.yard import eventually, run_program

GPUS = {
    "kube_gpu_memory_gb": 24,
    "kube_image": "acme/modelyard:7",
    "kube_replicas": 2,
    "kube_node_selector": '{"pool": "gpu"}',
    "kube_tolerations": '[{"key": "nvidia.com/gpu", "operator": "Exists"}]',
}


@pytest.mark.parametrize("overlay", ["production", "dev"])
def test_an_overlay_applies_and_its_pods_pass_the_restricted_level(
    api_server, overlay, monkeypatch
):
    folder = ROOT / "k8s/overlays" / overlay
    api_server.kubectl("apply", "--warnings-as-errors", "--validate=strict", "-k", folder)
    objects = list(yaml.safe_load_all(api_server.kubectl("kustomize", folder).stdout))

    def admits(spec):
        pod = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "probe"}, "spec": spec}
        command = ("create", "--dry-run=server", "-n", "modelyard", "-f", "-")
        return api_server.kubectl(*command, stdin=json.dumps(pod), check=False)

    workloads = [item for item in objects if item["kind"] in ("Deployment", "StatefulSet")]
    assert len(workloads) == {"production": 3, "dev": 6}[overlay]
    for workload in workloads:
        spec = workload["spec"]["template"]["spec"]
        spec = {"volumes": [{"name": "data"}], "serviceAccountName": "modelyard"} | spec
        assert admits(spec).stderr == ""
    assert "restricted" in admits(spec | {"hostNetwork": True}).stderr
    assert "Secret" not in {item["kind"] for item in objects}

    [config] = [item for item in objects if item["kind"] == "ConfigMap"]
    roles = [item["spec"]["template"]["spec"] for item in workloads if item["kind"] == "Deployment"]
    for [container] in (role["containers"] for role in roles):
        assert container["image"] == config["data"]["MODELYARD_KUBE_IMAGE"]
        assert container["envFrom"][0]["configMapRef"]["name"] == config["metadata"]["name"]
        probe = "/readyz/chat" if container["command"][-1] == "api" else "/readyz"
        assert container["readinessProbe"]["httpGet"] == {"path": probe, "port": "http"}
    for name, value in (config["data"] | {"MODELYARD_KAFKA_PASSWORD": "from the Secret"}).items():
        assert name.removeprefix("MODELYARD_").lower() in Settings.model_fields
        monkeypatch.setenv(name, value)
    assert Settings().runtime == "kserve"


def test_the_dev_secrets_are_generated_once(api_server):
    def read(namespace, name):
        found = api_server.kubectl("get", "secret", name, "-n", namespace, "-o", "json").stdout
        return {key: base64.b64decode(v).decode() for key, v in json.loads(found)["data"].items()}

    script = ROOT / "k8s/overlays/dev/create-secrets.sh"
    api_server.run(script)
    first, first_s3 = read("modelyard", "modelyard"), read("modelyard", "modelyard-s3")
    api_server.run(script)

    assert read("modelyard", "modelyard") == first
    assert f":{first['POSTGRES_PASSWORD']}@" in first["MODELYARD_DATABASE_URL"]
    assert read("modelyard", "modelyard-s3") == read("modelyard-run", "modelyard-s3") == first_s3

    earlier = {"MODELYARD_S3_ACCESS_KEY": "modelyard", "MODELYARD_S3_SECRET_KEY": "kept"}
    added = ("MODELYARD_KAFKA_PASSWORD", "MODELYARD_METRICS_KEY")
    kept = {key: value for key, value in first.items() if key not in added} | {"OWN": "value"}
    for name, data in (("modelyard-s3", earlier), ("modelyard", kept)):
        api_server.kubectl("delete", "secret", name, "-n", "modelyard")
        literals = (f"--from-literal={key}={value}" for key, value in data.items())
        api_server.kubectl("create", "secret", "generic", name, "-n", "modelyard", *literals)
    api_server.run(script)

    upgraded, s3 = read("modelyard", "modelyard"), read("modelyard", "modelyard-s3")
    assert kept.items() <= upgraded.items()
    assert [len(upgraded[key]) for key in added] == [40, 40]
    for keys in (first_s3, s3):
        assert re.fullmatch("GK[0-9a-f]{24}", keys["MODELYARD_S3_ACCESS_KEY"])
        assert re.fullmatch("[0-9a-f]{64}", keys["MODELYARD_S3_SECRET_KEY"])
    assert s3 == read("modelyard-run", "modelyard-s3")


@pytest.mark.parametrize(
    ("account", "verb", "resource", "namespace"),
    [
        ("modelyard-worker", "get", "secrets", "modelyard-run"),
        ("modelyard-worker", "create", "pods", "modelyard-run"),
        ("modelyard-worker", "create", "jobs", "modelyard"),
        ("modelyard", "list", "pods", "modelyard-run"),
    ],
)
def test_the_service_accounts_may_do_no_more_than_they_need(
    api_server, account, verb, resource, namespace
):
    user = f"--as=system:serviceaccount:modelyard:{account}"
    answer = api_server.kubectl("auth", "can-i", verb, resource, "-n", namespace, user, check=False)

    assert answer.stdout.strip() == "no"


async def test_the_autoscalers_query_counts_the_queue(start_yard):
    yard = await start_yard(roles=["api"])
    scaler = yaml.safe_load((ROOT / "k8s/overlays/production/autoscaler.yaml").read_text())
    for _ in range(3):
        await yard.submit()

    [[depth]] = await yard.database.fetch(scaler["spec"]["triggers"][0]["metadata"]["query"])

    assert depth == 3


async def render(stage_context, parameters, max_input_tokens=1024, judge=None, **settings):
    source = {"repo": "acme/chat", "commit": "c" * 40}
    model = source | {"architecture": "MistralForCausalLM", "num_parameters": parameters}
    stored = source | {"bucket": "models", "prefix": "acme-chat-v1/1/", "profile": "w8a8"}
    submission = make_submission(
        generation_params={"max_input_tokens": max_input_tokens},
        preflight={"model": model | {"size_bytes": 2 * parameters}, "judge": judge},
        artifacts={"model": stored | {"size_bytes": parameters}},
    )
    given = stage_context(**settings).settings
    context = stage_context(runtime=KServeRuntime(KubeApi(given), given))
    return (await run_stage(template.run, submission, context)).manifest


@pytest.mark.parametrize("mode", ["Standard", "Knative"])
@pytest.mark.parametrize("hardware", [{}, GPUS], ids=["cpu", "gpu"])
async def test_every_shape_fits_the_definition_and_makes_a_restricted_pod(
    cluster, stage_context, mode, hardware
):
    cluster.runs_pods = False
    manifest = await render(stage_context, 7 * 10**9, kube_mode=mode, **hardware)

    cluster.api_server.apply(manifest, options=["--validate=strict"])

    [pod] = await eventually(lambda: cluster.rejections or cluster.items("pods"))
    annotations, predictor = manifest["metadata"]["annotations"], manifest["spec"]["predictor"]
    assert annotations["serving.kserve.io/deploymentMode"] == mode
    assert annotations["modelyard/model-uri"] == "s3://models/acme-chat-v1/1/"
    containers = pod["spec"]["containers"]
    assert [c["name"] for c in containers] == ["kserve-container", "vllm"][: 1 + bool(hardware)]
    assert [len(c.get("ports", [])) for c in containers] == [1, 0][: len(containers)]
    if hardware:
        assert (predictor["minReplicas"], containers[0]["image"]) == (2, "acme/modelyard:7")
        assert pod["spec"]["nodeSelector"] == {"pool": "gpu"}
        assert {"key": "nvidia.com/gpu", "operator": "Exists"} in pod["spec"]["tolerations"]
        assert {"--served-model-name=acme-chat_v1", "--max-model-len=1088"} < set(
            containers[1]["command"]
        )


@pytest.mark.parametrize(
    ("billions", "tokens", "gpus"), [(0.5, 1024, 0), (7, 1024, 1), (7, 8192, 2), (70, 1024, 8)]
)
async def test_a_model_without_known_heads_is_sized_by_its_parameters(
    stage_context, billions, tokens, gpus
):
    manifest = await render(stage_context, int(billions * 1e9), tokens, **GPUS)

    limits = manifest["spec"]["predictor"]["containers"][-1]["resources"]["limits"]
    assert int(limits.get("nvidia.com/gpu", 0)) == gpus


@pytest.mark.parametrize(("compiled", "least", "most"), [(True, 5e9, 12e9), (False, 12e9, 24e9)])
async def test_a_cpu_pod_has_room_for_its_weights_as_its_kernels_hold_them(
    stage_context, compiled, least, most
):
    manifest = await render(stage_context, 3 * 10**9, predictor_compiled=compiled)
    [container] = manifest["spec"]["predictor"]["containers"]

    assert least < int(container["resources"]["limits"]["memory"].removesuffix("Mi")) * 2**20 < most


@pytest.mark.parametrize(
    ("parameters", "settings", "code"),
    [
        (400 * 10**9, GPUS, "too_large_for_gpus"),
        (10**6, {"kube_namespace": "n" * 41}, "name_too_long"),
    ],
)
async def test_what_can_not_run_is_refused_before_it_is_applied(
    stage_context, parameters, settings, code
):
    with pytest.raises(StageError) as raised:
        await render(stage_context, parameters, **settings)

    assert raised.value.failure.code == code


async def test_the_gpu_pods_init_container_downloads_the_model(start_yard, tiny_model, tmp_path):
    yard = await start_yard(quick=False, scoring=False)
    done = await yard.wait_for(await yard.submit(tiny_model), "stage.succeeded", stage="quantize")
    uri = "s3://{bucket}/{prefix}".format(**done["result"]["model"])

    async def fetch(uri):
        command = (
            sys.executable,
            "-m",
            "stages.runtimes.kubernetes.fetch",
            uri,
            tmp_path / "models",
        )
        return await run_program(*command, tmp_path / "failure", environment=yard.environment)

    assert (await fetch(uri)).status == 0
    assert list((tmp_path / "models").glob("*.safetensors"))
    assert (await fetch(f"{uri}missing/")).status == 1
    assert json.loads((tmp_path / "failure").read_text())["code"] == "artifacts_damaged"


async def test_a_learned_judge_reaches_the_pod_in_its_config(stage_context):
    manifest = await render(stage_context, 10**8, judge=packaged_judge())

    [container] = manifest["spec"]["predictor"]["containers"]
    [config] = [each["value"] for each in container["env"] if each["name"] == CONFIG_VARIABLE]
    variant = PredictorConfig.model_validate_json(config).variant
    assert variant.reward_judge == packaged_judge().weights
