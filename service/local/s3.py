"""A local S3 server: Garage, as a cluster of one node.

It has two ports. The S3 port asks for the stack's keys. The other is for Garage's own commands, and
asks for a secret that only the server's folder holds.
"""

import asyncio
import json
import os
import secrets
import signal
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import psutil

from service.errors import SetupError
from service.local.home import new_s3_access_key, new_s3_secret_key
from service.local.server import LOOPBACK, Server
from stages.processes.process_id import replace_file
from stages.storage.s3 import BLOCK_BYTES

DEFAULT_REGION = "us-east-1"
_NODE_KEY_BYTES = 64


def s3_endpoint(port: int) -> str:
    return f"http://{LOOPBACK}:{port}"


class S3Server(Server):
    name = "Garage"
    # What it has acknowledged is on the disk, and SIGTERM has it wait 10 s for idle connections.
    stop_signal = signal.SIGKILL

    def __init__(
        self,
        folder: Path,
        program: Path,
        port: int,
        access_key: str | None = None,
        secret_key: str | None = None,
        region: str = DEFAULT_REGION,
    ) -> None:
        super().__init__(folder)
        self.host, self.port, self.region = LOOPBACK, port, region
        self.access_key = access_key or new_s3_access_key()
        self.secret_key = secret_key or new_s3_secret_key()
        self._program, self._metadata = program, folder / "data/metadata"

    @property
    def endpoint(self) -> str:
        return s3_endpoint(self.port)

    @property
    def settings(self) -> dict[str, str]:
        """What a client needs to reach it."""
        return {
            "s3_endpoint": self.endpoint,
            "s3_access_key": self.access_key,
            "s3_secret_key": self.secret_key,
            "s3_region": self.region,
        }

    def on_port(self, port: int) -> "S3Server":
        """The same server, on another port of the loopback address."""
        keys = self.access_key, self.secret_key
        return S3Server(self.folder, self._program, port, *keys, region=self.region)

    async def prepare(self) -> Sequence[str | Path]:
        options = {
            "metadata_dir": "data/metadata",
            "data_dir": "data/blocks",
            "replication_factor": 1,
            "metadata_fsync": True,
            "data_fsync": True,
            "compression_level": "none",  # Weights hardly shrink.
            "block_size": BLOCK_BYTES,
            "rpc_bind_addr": f"{LOOPBACK}:0",
            "rpc_public_addr": f"{LOOPBACK}:0",
            "rpc_secret": secrets.token_hex(32),
            "s3_api.api_bind_addr": f"{self.host}:{self.port}",
            "s3_api.s3_region": self.region,
        }
        lines = (f"{name} = {json.dumps(value)}\n" for name, value in options.items())
        replace_file(self.folder / "garage.toml", "".join(lines))
        # Garage does not sync its identity, and refuses half of one. No object depends on it.
        identity = self._metadata / "node_key"
        if identity.exists() and identity.stat().st_size != _NODE_KEY_BYTES:
            (self._metadata / "cluster_layout").unlink(missing_ok=True)
            identity.unlink()
        return [self._program, "server"]

    def spawn_options(self) -> dict[str, Any]:
        environment = {"GARAGE_CONFIG_FILE": "garage.toml", "RUST_LOG": "warn", "NO_COLOR": "1"}
        return super().spawn_options() | {"env": environment}

    async def is_ready(self) -> bool:
        return len(self._ports()) == 2

    async def start(self) -> None:
        await super().start()
        await self._join_cluster()
        await self._admit_key()

    def sync(self) -> None:
        """Garage syncs each block at once, but a commit's last page only with the next commit."""
        with (self._metadata / "db.lmdb/data.mdb").open("rb") as database:
            os.fsync(database)

    def _ports(self) -> set[int]:
        assert self.process
        try:
            sockets = psutil.Process(self.process.pid).net_connections("tcp")
        except psutil.Error:
            return set()
        return {each.laddr.port for each in sockets if each.status == psutil.CONN_LISTEN}

    async def _join_cluster(self) -> None:
        layout = await self._ask("GetClusterLayout")
        if not layout["roles"]:
            # The capacity is only a weight among nodes, and limits nothing.
            role = {"id": self._node_id(), "zone": "local", "capacity": 10**12, "tags": []}
            await self._ask("UpdateClusterLayout", roles=[role])
            await self._ask("ApplyClusterLayout", version=layout["version"] + 1)

    async def _admit_key(self) -> None:
        """Makes the key the only one, and the owner of every bucket. A kill loses no step."""
        known = {key["id"] for key in await self._ask("ListKeys")}
        ours = {"accessKeyId": self.access_key}
        if self.access_key in known:
            key = await self._ask("GetKeyInfo", id=self.access_key, showSecretKey=True)
            if key["secretAccessKey"] != self.secret_key:
                raise SetupError(
                    f"The S3 server in {self.folder} has another secret for this access key. "
                    "To change the secret, change the access key too."
                )
            if key["permissions"]["createBucket"]:
                return
        else:
            await self._ask("ImportKey", **ours, secretAccessKey=self.secret_key)
        rights = {"read": True, "write": True, "owner": True}
        for bucket in await self._ask("ListBuckets") if known else ():
            await self._ask("AllowBucketKey", **ours, bucketId=bucket["id"], permissions=rights)
            # A bucket's name belongs to the key that made it, and would go with that key.
            for name in {each["alias"] for each in bucket["localAliases"]}:
                await self._ask("AddBucketAlias", **ours, bucketId=bucket["id"], localAlias=name)
        for former in known - {self.access_key}:
            await self._ask("DeleteKey", id=former)
        await self._ask("UpdateKey", id=self.access_key, body={"allow": {"createBucket": True}})

    def _node_id(self) -> str:
        return (self._metadata / "node_key").read_bytes()[32:].hex()  # the public half

    async def _ask(self, endpoint: str, **request: object) -> Any:
        """Calls Garage's admin API. Other users could read a request among the arguments."""
        if not (ports := self._ports() - {self.port}):
            raise self._failure("did not start")
        process = await asyncio.create_subprocess_exec(
            self._program,
            f"--rpc-host={self._node_id()}@{LOOPBACK}:{ports.pop()}",
            *("json-api", endpoint, "-"),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
            **self.spawn_options(),
        )
        try:
            answer, errors = await process.communicate(json.dumps(request or None).encode())
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
        if process.returncode:
            raise self._failure(f"refused {endpoint}: {errors.decode(errors='replace').strip()}")
        return json.loads(answer)
