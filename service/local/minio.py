"""MinIO, which earlier releases ran. It is started only to read the objects that it stored."""

import os
import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from service.local.s3 import DEFAULT_REGION, s3_endpoint
from service.local.server import LOOPBACK, Server
from stages.runtimes.protocol import answers


class MinioServer(Server):
    """Its data does not depend on its keys, so each start has new ones."""

    name = "MinIO"

    def __init__(self, folder: Path, program: Path, port: int, data: Path) -> None:
        super().__init__(folder)
        self.settings = {
            "s3_endpoint": s3_endpoint(port),
            "s3_access_key": secrets.token_hex(10),
            "s3_secret_key": secrets.token_hex(20),
            "s3_region": DEFAULT_REGION,
        }
        self._program, self._port, self._data = program, port, data.absolute()

    async def prepare(self) -> Sequence[str | Path]:
        address = f"--address={LOOPBACK}:{self._port}"
        return [self._program, "server", "--quiet", address, self._data]

    def spawn_options(self) -> dict[str, Any]:
        environment = {
            "PATH": os.defpath,
            "HOME": str(self.folder.absolute()),
            "MINIO_ROOT_USER": self.settings["s3_access_key"],
            "MINIO_ROOT_PASSWORD": self.settings["s3_secret_key"],
            "MINIO_UPDATE": "off",
            "MINIO_BROWSER": "off",
            "MINIO_CALLHOME_ENABLE": "off",
        }
        return super().spawn_options() | {"env": environment}

    async def is_ready(self) -> bool:
        return await answers(f"{self.settings['s3_endpoint']}/minio/health/cluster", timeout_s=5)
