import asyncio
import functools
import time

import pytest

from tests.conftest import running
from tests.kubernetes.cluster import NAMESPACE, Cluster
from tests.kubernetes.control_plane import PACKAGES, ROOT, ApiServer, Etcd
from tests.kubernetes.kubelet import IN_CONTAINERS
from tests.yard import Yard


@pytest.fixture(scope="package")
def api_server(binaries, tmp_path_factory, s3_server):
    """With k8s/base installed."""
    programs = asyncio.run(binaries.conda("Kubernetes", PACKAGES)) / "bin"
    with (
        running(Etcd(tmp_path_factory.mktemp("etcd"), programs)) as etcd,
        running(ApiServer(tmp_path_factory.mktemp("apiserver"), programs, etcd)) as server,
    ):
        server.install_definitions()
        server.kubectl("apply", "-k", ROOT / "k8s/base")
        while server.kubectl("get", "inferenceservices,scaledobjects", check=False).returncode:
            time.sleep(0.2)
        token = server.kubectl("create", "token", "modelyard-worker", "-n", "modelyard").stdout
        server.worker_config = server.write_config("worker", token.strip())
        yield server


@pytest.fixture
async def cluster(no_leaked_tasks, api_server, s3_server, tmp_path):
    async with Cluster.standing_in(api_server, tmp_path / "pods") as cluster:
        keys = {
            "MODELYARD_S3_ACCESS_KEY": s3_server.access_key,
            "MODELYARD_S3_SECRET_KEY": s3_server.secret_key,
        }
        await cluster.call("DELETE", "secrets")
        secret = {"metadata": {"name": "modelyard-s3"}, "stringData": keys}
        await cluster.call("POST", "secrets", json=secret)
        yield cluster


@pytest.fixture
def on_kubernetes(cluster):
    """Settings under which Modelyard holds only the shipped worker's ServiceAccount."""
    config = cluster.api_server.worker_config
    return {"runtime": "kserve", "kube_config": config, "kube_namespace": NAMESPACE}


@pytest.fixture
def start_kube_yard(on_kubernetes, start_yard):
    return functools.partial(start_yard, **on_kubernetes, scoring=False)


@pytest.fixture(autouse=IN_CONTAINERS)
def readable_weights(monkeypatch, tmp_path_factory):
    """They are saved for their owner alone, and may not change once preflight has seen them."""
    submit = Yard.submit

    def submit_readable(*arguments, **fields):
        for path in tmp_path_factory.getbasetemp().glob("*/*/*.safetensors"):
            if not path.stat().st_mode & 0o004:
                path.chmod(0o644)
        return submit(*arguments, **fields)

    monkeypatch.setattr(Yard, "submit", submit_readable)
