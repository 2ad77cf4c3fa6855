"""The local stack's S3 server: who may use it, what it survives, and the move from MinIO."""

import asyncio
import os
import random
import signal
import subprocess
import sys

import aiohttp
import psutil
import pytest
from botocore.exceptions import ClientError

from service.errors import SetupError
from service.local.minio import MinioServer
from service.local.s3 import S3Server
from service.local.server import is_free
from service.settings import Settings
from stages.errors import StageError
from stages.processes.environment import variable_of
from stages.quantize.destinations import BucketDestination
from stages.storage.s3 import BLOCK_BYTES, Location, Storage, Unreadable
from tests.ports import free_ports
from tests.yard import eventually


def storage_of(server):
    return Storage(Settings(**server.settings))


def read(storage, bucket, key):
    return b"".join(storage.chunks(bucket, key))


async def test_no_port_serves_an_object_without_the_keys(s3_server, storage):
    bucket = storage.buckets[0]
    storage.client.put_object(Bucket=bucket, Key="a", Body=b"private")
    sockets = psutil.Process(s3_server.process.pid).net_connections("all")
    listening = {each.laddr for each in sockets if each.status == "LISTEN"}
    [(_, own_port)] = listening - {("127.0.0.1", s3_server.port)}

    assert {host for host, _ in listening} == {"127.0.0.1"}
    async with aiohttp.ClientSession(s3_server.endpoint) as session:
        for method, path in (("GET", "a"), ("PUT", "b"), ("DELETE", "a"), ("GET", "")):
            assert (await session.request(method, f"/{bucket}/{path}")).status == 403
    node = (s3_server.folder / "data/metadata/node_key.pub").read_bytes().hex()
    command = [s3_server.process.args[0], f"--rpc-host={node}@127.0.0.1:{own_port}"]
    command += [f"--rpc-secret={'0' * 64}", "bucket", "list"]
    ran = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True)
    assert (ran.returncode, "andshake" in ran.stderr) == (1, True), ran.stderr


async def test_objects_outlast_a_kill_a_lost_identity_and_new_keys(binaries, tmp_path):
    program, [port], content = await binaries.garage(), free_ports(1), random.randbytes(50_000)
    first, second = S3Server(tmp_path, program, port), S3Server(tmp_path, program, port)
    async with first.briefly():
        storage_of(first).client.create_bucket(Bucket="models")
        storage_of(first).client.put_object(Bucket="models", Key="a", Body=content)
        first.process.kill()
    (tmp_path / "data/metadata/node_key").write_bytes(b"")

    async with second.briefly():
        assert read(storage_of(second), "models", "a") == content
        with pytest.raises(ClientError, match="AccessDenied"):
            read(storage_of(first), "models", "a")
        second.process.kill()
    with pytest.raises(SetupError, match="change the access key too"):
        async with S3Server(tmp_path, program, port, second.access_key).briefly():
            pass


def test_a_block_that_a_full_disk_cut_short_is_never_taken_for_stored(s3_server, storage):
    bucket, content = storage.buckets[0], os.urandom(2 * BLOCK_BYTES + 54_321)
    destination = BucketDestination(storage, Location(bucket=bucket, prefix="a/"))

    def cut_short():
        files = (s3_server.folder / "data/blocks").glob("*/*/" + "?" * 64)
        ours = [file for file in files if file.stat().st_size == 54_321]
        os.truncate(*ours, 100)

    destination.write("weights", [content])
    cut_short()
    with pytest.raises(StageError) as raised:
        destination.write("again", [content])  # The server keeps the block that it has.
    assert raised.value.failure.waiting_on == "s3"
    destination.write("again", [content])
    assert read(storage, bucket, "a/again") == content

    cut_short()
    with pytest.raises(Unreadable):
        read(storage, bucket, "a/weights")


async def test_minios_objects_move_over_though_the_move_is_killed(binaries, tmp_path):
    old, (old_port, port) = tmp_path / "s3", free_ports(2)
    objects = {f"a/{n} é+": random.randbytes(n * 999) for n in range(30)}
    objects["large"] = random.randbytes(17 * 2**20)
    minio = MinioServer(tmp_path / "minio", await binaries.minio(), old_port, old)
    async with minio.briefly():
        client = storage_of(minio).client
        for bucket in ("models", "empty"):
            client.create_bucket(Bucket=bucket)
        for key, content in objects.items():
            client.put_object(Bucket="models", Key=key, Body=content, Metadata={"by": "ada"})
    server = S3Server(tmp_path / "garage", await binaries.garage(), port)

    def start():
        variables = {variable_of(name): value for name, value in server.settings.items()}
        command = [sys.executable, "-m", "service.local.s3_container", tmp_path, "127.0.0.1"]
        return psutil.Popen([*command, str(port)], env=os.environ | variables)

    def blocks():
        return list(server.folder.glob("data/blocks/*/*/*"))

    process = start()
    try:
        await eventually(lambda: blocks() or process.poll() is not None)
        family = process.children(recursive=True)
        process.kill()
        assert process.wait() == -signal.SIGKILL
        await eventually(lambda: not any(map(is_alive, family)))

        process = start()
        await eventually(lambda: not is_free(port) or process.poll() is not None)
        storage = storage_of(server)
        assert sorted(storage.bucket_names()) == ["empty", "models"]
        assert {key: read(storage, "models", key) for key in storage.keys("models")} == objects
        assert storage.client.head_object(Bucket="models", Key="large")["Metadata"] == {"by": "ada"}
        assert not old.exists()
    finally:
        process.kill()
        process.wait()


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
