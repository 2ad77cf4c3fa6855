"""What the image `modelyard-s3` runs: the local stack's S3 server, for other containers."""

import asyncio
import os
import sys
from pathlib import Path

from rich.console import Console

from service.errors import SetupError
from service.local.binaries import Binaries
from service.local.carry_over import carry_over
from service.local.s3 import S3Server
from service.local.server import free_ports
from service.settings import Settings


async def serve(data: Path, host: str, port: int) -> None:
    """Listens only once it has its key and all its objects. Garage then replaces this process."""
    settings, console = Settings.load(), Console(stderr=True, soft_wrap=True)
    if not (settings.s3_access_key and settings.s3_secret_key):
        raise SetupError("Set MODELYARD_S3_ACCESS_KEY and MODELYARD_S3_SECRET_KEY.")
    binaries, folder = Binaries(settings.cache, console), data / "garage"
    keys = settings.s3_access_key, settings.s3_secret_key.get_secret_value()
    server = S3Server(folder, await binaries.garage(), port, *keys, region=settings.s3_region)
    await carry_over(data / "s3", server, binaries, console)
    async with server.on_port(*free_ports([None])).briefly():
        pass
    server.host = host
    command = await server.prepare()
    os.chdir(folder)
    os.execve(command[0], tuple(command), server.spawn_options()["env"])


if __name__ == "__main__":
    data, host, port = sys.argv[1:]
    try:
        asyncio.run(serve(Path(data), host, int(port)))
    except SetupError as error:
        sys.exit(f"Error: {error}")
