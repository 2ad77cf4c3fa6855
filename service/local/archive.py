"""A backup's zip file: the stack's passwords, a dump of its database, and its objects."""

import contextlib
import fcntl
import os
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from pydantic import ValidationError

from service.errors import SetupError
from service.local.home import StackFile
from stages.processes.tether import if_killed

STACK, DATABASE, OBJECTS = "stack.json", "database.dump", "s3/"
_SCRATCH = ".modelyard-backup-"


@dataclass(frozen=True)
class Contents:
    objects: int | None
    """None if the stack uses an S3 server that is not its own."""

    @classmethod
    def of(cls, archive: zipfile.ZipFile, stack: StackFile) -> Self:
        return cls(len(object_names(archive)) if "s3_endpoint" in stack.own else None)


def object_names(archive: zipfile.ZipFile) -> list[str]:
    return [name for name in archive.namelist() if name.startswith(OBJECTS)]


def is_backup(file: Path) -> bool:
    with contextlib.suppress(SetupError), opened(file):
        return True
    return False


@contextlib.contextmanager
def opened(file: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(file) as archive:
            if not {STACK, DATABASE} <= set(archive.namelist()):
                raise zipfile.BadZipFile(f"it lacks {STACK} or {DATABASE}")
            yield archive
    except (zipfile.BadZipFile, zlib.error, ValidationError) as error:
        reason = f"its {STACK} is wrong" if isinstance(error, ValidationError) else error
        raise SetupError(
            f"{file} is damaged, or is not a backup: {reason}. "
            "Name a file that `modelyard backup` wrote."
        ) from None
    except OSError as error:
        raise SetupError(f"{file} can't be restored: {error}") from None


@contextlib.contextmanager
def written_whole(file: Path) -> Iterator[tuple[zipfile.ZipFile, Path]]:
    """An archive that appears under its name once it is whole, and a private folder to work in."""
    try:
        with _scratch(file.absolute().parent) as scratch:
            (partial := scratch / "partial").touch(mode=0o600)
            with partial.open("wb") as output:
                with zipfile.ZipFile(output, "w") as archive:
                    yield archive, scratch
                os.fsync(output)
            partial.replace(file)
    except OSError as error:
        raise SetupError(
            f"{file} can't be written: {error.strerror}. Choose another place for it."
        ) from None


@contextlib.contextmanager
def _scratch(parent: Path) -> Iterator[Path]:
    """It goes even if this process is killed. One that a power cut left goes with the next."""
    for abandoned in parent.glob(f"{_SCRATCH}*"):
        with contextlib.suppress(OSError):
            if abandoned.lstat().st_uid == os.getuid():
                with _locked(abandoned):
                    shutil.rmtree(abandoned)
    folder = Path(tempfile.mkdtemp(dir=parent, prefix=_SCRATCH))
    with if_killed("rm", "-rf", folder), _locked(folder):
        try:
            yield folder
        finally:
            shutil.rmtree(folder)


@contextlib.contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """The lock is on a file, since NFS can't lock a folder."""
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
