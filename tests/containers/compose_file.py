"""k8s/compose.yaml, run by Docker Compose on podman. Only `make container-test` runs this file."""

import asyncio
import contextlib
import secrets
import shutil
import tempfile
from pathlib import Path

import aiohttp
import pytest
import yaml

from service.settings import Settings
from tests.containers import downloads, stand_in_servers
from tests.containers.client import Client
from tests.containers.images import IMAGE, LABEL, NO_REGISTRY, ROOT, S3_IMAGE
from tests.kubernetes.container import output_of
from tests.kubernetes.test_lifecycle import SHORT
from tests.yard import OPERATOR_KEY, eventually, run_program


@contextlib.asynccontextmanager
async def podman_socket():
    with tempfile.TemporaryDirectory() as folder:  # A socket's path must be short.
        path = Path(folder) / "podman.sock"
        serving = ["podman", "system", "service", "--time=0", f"unix://{path}"]
        service = await asyncio.create_subprocess_exec(*serving)
        try:
            await eventually(path.exists)
            yield serving[-1]
        finally:
            service.terminate()
            await service.wait()


async def stand_ins(binaries):
    cache, script = Settings().cache.expanduser(), stand_in_servers.__file__
    mounts = [f"{path}:{path}:ro" for path in (cache, script)]
    kafka = await downloads.java(binaries), (await binaries.kafka()).jars
    programs = {"postgres": [await binaries.postgresql()], "kafka": kafka}
    return {
        name: {
            "image": IMAGE,
            "volumes": list(mounts),
            "command": ["python", script, name, *map(str, paths)],
        }
        for name, paths in programs.items()
    }


async def write_files(folder, binaries, model):
    """Only the images, the published ports and a folder that takes the Hub's place are changed."""
    (folder / ".env").write_text(f"MODELYARD_OPERATOR_KEY={OPERATOR_KEY}\n")
    await output_of(shutil.copy(ROOT / "k8s/create-env.sh", folder))
    await output_of("chmod", "-R", "a+rX", model)
    described = yaml.safe_load((ROOT / "k8s/compose.yaml").read_text())
    replaced = await stand_ins(binaries) if NO_REGISTRY else {}
    for name, service in described["services"].items():
        service["labels"] = [LABEL]
        service["ports"] = [f"127.0.0.1::{p.split(':')[-1]}" for p in service.get("ports", [])]
        if build := service.pop("build", None):
            service["image"] = S3_IMAGE if build.get("target") == "s3" else IMAGE
        if name in replaced:
            service |= replaced[name] | {"volumes": service["volumes"] + replaced[name]["volumes"]}
    worker = described["services"]["worker"]
    worker["volumes"] = [*worker.get("volumes", []), f"{model}:/models/tiny:ro"]
    worker["environment"]["MODELYARD_LOCAL_MODEL_ROOTS"] = "/models"
    (folder / "compose.yaml").write_text(yaml.safe_dump(described))


@pytest.fixture
async def compose(binaries, tiny_model, tmp_path):
    await write_files(tmp_path, binaries, tiny_model)
    program = [await downloads.compose(binaries), "--project-name", f"test-{secrets.token_hex(4)}"]
    async with podman_socket() as socket:

        async def compose(*arguments):
            on_podman = {"DOCKER_HOST": socket, "DOCKER_CONFIG": str(tmp_path)}
            ran = await run_program(*program, *arguments, environment=on_podman, cwd=tmp_path)
            assert ran.status == 0, ran.out + ran.err
            return ran.out.strip()

        try:
            yield compose
        finally:
            (tmp_path / "compose.log").write_text(await compose("logs"))
            await compose("down", "--volumes", "--timeout=1")


async def test_compose_serves_a_model_through_restarts_and_tears_it_down(compose):
    async def up():
        await compose("up", "--detach", "--pull=never")
        yard.url = f"http://{await compose('port', 'network', '8400')}"
        await yard.wait_until_ready()

    async with aiohttp.ClientSession() as session:
        yard = Client(session)
        await up()
        model = await yard.deploy("/models/tiny", generation_params=SHORT)
        assert (await yard.chat(model)).status == 200

        await compose("restart", "worker")
        await yard.wait_for_chat(model)

        await compose("down")
        await up()
        await yard.wait_for_chat(model)

        await yard.act(model, "teardown")
        await yard.wait(model, "torndown")
