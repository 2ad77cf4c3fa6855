"""Puts a backup into an empty home."""

import contextlib
import shutil
import zipfile
from functools import partial
from pathlib import Path

from rich.console import Console

from service.errors import SetupError
from service.local.archive import DATABASE, OBJECTS, STACK, Contents, object_names, opened
from service.local.binaries import Binaries
from service.local.home import Home, StackFile
from service.local.objects import create_bucket, store_checked
from service.local.postgres import PostgresServer
from service.local.s3 import S3Server
from service.local.server import free_ports, stop_recorded
from service.settings import Settings
from stages.processes.process_id import replace_file
from stages.processes.threads import in_thread
from stages.storage.s3 import Storage, s3_errors

# It names the backup for as long as the home is not whole.
_MARK = "restoring"
# With Kafka's data left in place, the first start learns what happened after the backup.
_MAY_STAY = ("up.lock", "kafka")
_SERVERS = {"postgres": PostgresServer.stop_signal, "garage": S3Server.stop_signal}


async def restore(settings: Settings, file: Path, console: Console) -> Contents:
    """A restore that fails leaves the home as it was."""
    home = Home(settings.home)
    with opened(file) as archive, home.claimed():
        stack = StackFile.model_validate_json(archive.read(STACK))
        mark = home.folder / _MARK
        if not mark.exists():
            _require_empty(home)
        replace_file(mark, str(file.absolute()), durable=True)
        try:
            await _fill(home, archive, stack, Binaries(settings.cache, console))
        except BaseException:
            await _clear(home)
            mark.unlink()
            raise
        return Contents.of(archive, stack)


async def finish_killed_restore(home: Home, binaries: Binaries, console: Console) -> None:
    """For the holder of the home. It would otherwise start with a part of the backup, or none."""
    if not (mark := home.folder / _MARK).exists():
        return
    file = Path(mark.read_text())
    if not file.is_file():
        raise SetupError(
            f"A restore into {home.folder} was cut off, and its backup {file} is gone. "
            "Run `modelyard restore FILE` again, or delete that folder to start empty."
        )
    console.print(f"The restore of {file} was cut off. Finishing it.", markup=False)
    with opened(file) as archive:
        await _fill(home, archive, StackFile.model_validate_json(archive.read(STACK)), binaries)


def _require_empty(home: Home) -> None:
    names = (path.name for path in home.folder.iterdir() if not path.match(f".{_MARK}.*"))
    if found := sorted(name for name in names if name not in _MAY_STAY):
        raise SetupError(
            f"{home.folder} is not empty: it holds {found[0]}. "
            "Move it away, or set another MODELYARD_HOME."
        )


async def _fill(home: Home, archive: zipfile.ZipFile, stack: StackFile, binaries: Binaries) -> None:
    await _clear(home)
    postgres_port, s3_port = free_ports([None, None])
    programs, password = await binaries.postgresql(), stack.postgres_password
    postgres = PostgresServer(home.folder / "postgres", programs, postgres_port, password)
    async with postgres.briefly():
        dump = Path(await in_thread(archive.extract, DATABASE, postgres.folder))
        await postgres.load(dump)
        dump.unlink()
    if names := object_names(archive):
        keys = stack.s3_access_key, stack.s3_secret_key
        s3 = S3Server(home.folder / "garage", await binaries.garage(), s3_port, *keys)
        async with s3.briefly():
            storage = Storage(Settings.load(**s3.settings))
            for name in names:
                await in_thread(_copy_in, archive, name, storage)
            s3.sync()
    home.write(stack)
    (home.folder / _MARK).unlink()


async def _clear(home: Home) -> None:
    """Removes whatever a restore writes, apart from its mark."""
    home.forget()
    for name, how in _SERVERS.items():
        await stop_recorded(home.folder / name, how)
        with contextlib.suppress(FileNotFoundError):
            await in_thread(shutil.rmtree, home.folder / name)


@s3_errors()
def _copy_in(archive: zipfile.ZipFile, name: str, storage: Storage) -> None:
    bucket, _, key = name.removeprefix(OBJECTS).partition("/")
    create_bucket(storage, bucket)
    store_checked(storage, bucket, key, partial(archive.open, name))
