"""Moves the objects of an earlier release's MinIO to today's server.

The old copy is only read until every object's new copy has the same hash. So a kill at any point
loses nothing, and the next start goes on from where this one was.
"""

import contextlib
import shutil
from pathlib import Path
from typing import Any

from botocore.exceptions import BotoCoreError, ClientError
from rich.console import Console
from rich.filesize import decimal

from service.errors import SetupError
from service.local.binaries import Binaries
from service.local.minio import MinioServer
from service.local.objects import create_bucket, store_checked
from service.local.s3 import S3Server
from service.local.server import free_ports
from service.settings import Settings
from stages.errors import StageError
from stages.processes.process_id import replace_file
from stages.processes.threads import in_thread
from stages.storage.s3 import Storage, s3_errors

_MINIOS_OWN, _COPIED, _FILESYSTEMS_OWN = ".minio.sys", ".copied", "lost+found"
_KEPT_HEADERS = ("ContentType", "ContentEncoding", "ContentDisposition", "CacheControl", "Metadata")
_SPARE_BYTES = 64 * 2**20


async def carry_over(old: Path, new: S3Server, binaries: Binaries, console: Console) -> None:
    """Empties `old`, if it holds MinIO's data. The new server is stopped before and after."""
    if (old / _MINIOS_OWN).exists() and not (old / _COPIED).exists():
        console.print(f"Moving the S3 objects in {old} from MinIO to Garage.", markup=False)
        try:
            await _copy(old, new, binaries)
            replace_file(old / _COPIED, "", durable=True)
        except OSError as error:
            raise SetupError(
                f"The S3 objects in {old} could not be moved, so nothing was deleted: {error}"
            ) from None
    if (old / _COPIED).exists():
        await in_thread(_empty, old)


async def _copy(old: Path, new: S3Server, binaries: Binaries) -> None:
    # On other ports, so that no client takes an object that is yet to come for a lost one.
    minio_port, port = free_ports([None, None])
    new.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if shutil.disk_usage(new.folder).free < _SPARE_BYTES:
        # Neither server may start, so the amount to free is estimated from their files.
        missing = await in_thread(lambda: _bytes_in(old) - _bytes_in(new.folder))
        _require_room(max(missing, 0), old, new.folder)
    minio = MinioServer(new.folder / "minio", await binaries.minio(), minio_port, old)
    garage = new.on_port(port)
    async with minio.briefly(), garage.briefly():
        source, target = (Storage(Settings.load(**s.settings)) for s in (minio, garage))
        try:
            objects = await in_thread(_prepare, source, target, old, garage.folder)
        except StageError as error:
            raise SetupError(f"The S3 objects in {old} could not be listed. {error}") from None
        for bucket, key in objects:
            await in_thread(_copy_object, source, target, bucket, key, old)
        garage.sync()
    shutil.rmtree(minio.folder)


@s3_errors()
def _prepare(source: Storage, target: Storage, old: Path, new: Path) -> list[tuple[str, str]]:
    """Makes the buckets, once it is sure that the objects fit. Gives each one's bucket and key."""
    wanted, present = _sizes(source), _sizes(target)
    _require_room(sum(size for name, size in wanted.items() if name not in present), old, new)
    for bucket in source.bucket_names():
        create_bucket(target, bucket)
    return list(wanted)


def _bytes_in(folder: Path) -> int:
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())


def _require_room(missing: int, old: Path, new: Path) -> None:
    if (short := missing + _SPARE_BYTES - shutil.disk_usage(new).free) > 0:
        raise SetupError(
            f"The S3 objects in {old} are copied before they are deleted. "
            f"Free {decimal(short)} on the disk of {new}, and start again."
        )


def _copy_object(source: Storage, target: Storage, bucket: str, key: str, old: Path) -> None:
    def opened() -> "contextlib.closing[Any]":
        # The body's own `with` gives a raw stream, which does not check that every byte came.
        return contextlib.closing(source.client.get_object(Bucket=bucket, Key=key)["Body"])

    try:
        stored = source.client.head_object(Bucket=bucket, Key=key)
        headers = {name: value for name, value in stored.items() if name in _KEPT_HEADERS}
        store_checked(target, bucket, key, opened, **headers)
    except (BotoCoreError, ClientError) as error:
        raise SetupError(
            f"s3://{bucket}/{key} could not be moved, so nothing was deleted: {error}\n"
            "Check the disk's space, and start again. "
            f"If the object is damaged, first move {old / bucket / key} away."
        ) from None


def _sizes(storage: Storage) -> dict[tuple[str, str], int]:
    paginator = storage.client.get_paginator("list_objects_v2")
    return {
        (bucket, item["Key"]): item["Size"]
        for bucket in storage.bucket_names()
        for page in paginator.paginate(Bucket=bucket)
        for item in page.get("Contents", [])
    }


def _empty(old: Path) -> None:
    """The folder itself may be a mount point. Its mark goes last."""
    for entry in old.iterdir():
        if entry.is_dir() and entry.name != _FILESYSTEMS_OWN:
            shutil.rmtree(entry)
    (old / _COPIED).unlink()
    with contextlib.suppress(OSError):
        old.rmdir()
