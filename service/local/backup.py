"""Saves a running local stack's data in one file."""

import contextlib
import zipfile
from pathlib import Path

from rich.console import Console

from service.errors import SetupError
from service.local.archive import DATABASE, OBJECTS, STACK, Contents, is_backup, written_whole
from service.local.binaries import Binaries
from service.local.home import Home
from service.local.postgres import PostgresServer
from service.settings import Settings
from stages.processes.threads import in_thread
from stages.storage.s3 import Storage, Unreadable, s3_errors


async def back_up(settings: Settings, file: Path, console: Console) -> Contents:
    """The file appears only once it is whole, and only its owner can read it."""
    if file.is_file() and file.stat().st_size and not is_backup(file):
        raise SetupError(f"{file} exists, and is not a backup. Move it away, or name another file.")
    home = Home(settings.home)
    running, stack = home.running(), home.read()
    if not (running and stack):
        raise SetupError(f"No stack is running in {home.folder}. Start one with `modelyard up`.")
    if "database_url" not in stack.own:
        raise SetupError(
            "This stack uses the PostgreSQL that MODELYARD_DATABASE_URL names. "
            "Back it up with that server's own tools, as docs/guides/back-up.md describes."
        )
    programs = await Binaries(settings.cache, console).postgresql()
    postgres = PostgresServer(
        home.folder / "postgres", programs, stack.ports["postgres"], stack.postgres_password
    )
    storage = Storage(Settings.load(**stack.own)) if "s3_endpoint" in stack.own else None
    with written_whole(file) as (archive, scratch):
        # Objects are copied before the dump and after it, so that it finds those that are
        # deleted meanwhile as well as those that are made meanwhile.
        if storage:
            await _copy_out(storage, archive)
        await postgres.dump(dump := scratch / DATABASE)
        await in_thread(archive.write, dump, DATABASE)
        if storage:
            await _copy_out(storage, archive)
        archive.writestr(STACK, stack.model_dump_json(indent=2))
        return Contents.of(archive, stack)


async def _copy_out(storage: Storage, archive: zipfile.ZipFile) -> None:
    """Adds the objects that the archive lacks. An object never changes once it is written."""
    copied = set(archive.namelist())
    for bucket in await in_thread(storage.bucket_names):
        for key in await in_thread(storage.keys, bucket):
            if f"{OBJECTS}{bucket}/{key}" not in copied:
                await in_thread(_copy_object, storage, bucket, key, archive)


@s3_errors()
def _copy_object(storage: Storage, bucket: str, key: str, archive: zipfile.ZipFile) -> None:
    chunks = storage.chunks(bucket, key)
    try:
        with contextlib.suppress(storage.client.exceptions.NoSuchKey):
            first = next(chunks, b"")
            with archive.open(f"{OBJECTS}{bucket}/{key}", "w", force_zip64=True) as entry:
                entry.write(first)
                entry.writelines(chunks)
    except Unreadable:
        raise SetupError(
            f"s3://{bucket}/{key} is damaged on the disk. Tear its model down, and back up again."
        ) from None
