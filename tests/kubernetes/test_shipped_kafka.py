"""Compose's and the dev overlay's Kafka settings, on a real broker without its container."""

import asyncio
import re
import shutil
import subprocess

import pytest
import yaml

from service.bus.cluster import Cluster
from service.errors import Outage
from service.local.kafka import KafkaServer
from service.settings import Settings
from tests.kubernetes.control_plane import ROOT
from tests.ports import free_ports


def create_env(folder):
    subprocess.run([shutil.copy(ROOT / "k8s/create-env.sh", folder)], check=True)
    return dict(line.split("=") for line in (folder / ".env").read_text().splitlines())


def from_compose(folder):
    """The broker's variables, and the roles'."""
    generated, text = create_env(folder), (ROOT / "k8s/compose.yaml").read_text()
    text = re.sub(r"\$\{(\w+).*?\}", lambda variable: generated[variable[1]], text)
    services = yaml.safe_load(text)["services"]
    assert all(
        port.startswith("127.0.0.1:") for s in services.values() for port in s.get("ports", ())
    )
    return services["kafka"]["environment"], services["api"]["environment"]


def from_dev_overlay(folder):
    overlay, password = ROOT / "k8s/overlays/dev", "from-the-secret"
    _, broker = yaml.safe_load_all(
        (overlay / "kafka.yaml").read_text().replace("$(PASSWORD)", password)
    )
    [container] = broker["spec"]["template"]["spec"]["containers"]
    [config] = yaml.safe_load((overlay / "kustomization.yaml").read_text())["configMapGenerator"]
    roles = dict(line.split("=") for line in config["literals"])
    variables = {each["name"]: each["value"] for each in container["env"] if "value" in each}
    return variables, roles | {"MODELYARD_KAFKA_PASSWORD": password}


@pytest.mark.parametrize("read", [from_compose, from_dev_overlay])
async def test_the_broker_admits_the_roles_and_nobody_else(read, kafka_programs, tmp_path):
    variables, roles = await asyncio.to_thread(read, tmp_path)
    ports = dict(zip(("9092", "9093", "29092"), free_ports(3), strict=True))
    password = roles["MODELYARD_KAFKA_PASSWORD"]
    server = KafkaServer(tmp_path / "kafka", kafka_programs, ports["9092"], ports["9093"], password)
    # The image turns each variable into a property in this way.
    server.properties = {
        name.removeprefix("KAFKA_").lower().replace("_", "."): re.sub(
            r"[\w.]*:(2?909[23])\b", lambda found: f"127.0.0.1:{ports[found[1]]}", str(value)
        )
        for name, value in variables.items()
    } | {"log.dirs": "data"}
    given = {n.removeprefix("MODELYARD_").lower(): v for n, v in roles.items() if "KAFKA" in n}
    given["kafka_bootstrap"] = server.bootstrap

    await server.start()
    try:
        await Cluster(Settings(**given)).ensure_topics()
        for stranger in ({"kafka_security_protocol": "PLAINTEXT"}, {"kafka_password": "modelyard"}):
            with pytest.raises(Outage):
                await Cluster(Settings(**given | stranger)).topics()
    finally:
        await server.stop()
    protocols = re.findall(r":(\w+)", server.properties["listener.security.protocol.map"])
    assert set(protocols) == {"SASL_PLAINTEXT"}


def test_an_earlier_env_file_keeps_its_values_and_becomes_private(tmp_path):
    (tmp_path / ".env").write_text("PASSWORD=kept")

    first = create_env(tmp_path)

    assert first["PASSWORD"] == "kept"
    assert len(set(first.values())) == len(first) == 7
    assert create_env(tmp_path) == first
    assert (tmp_path / ".env").stat().st_mode & 0o077 == 0
