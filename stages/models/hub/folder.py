"""A model in a folder."""

import hashlib
import os
import stat
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from stages.errors import StageError
from stages.models.hub.repo import MAX_FILES, too_many_files
from stages.models.hub.tokenizer_files import TOOL_TEMPLATE

MODEL_SUFFIXES = (".json", ".safetensors", ".bin", ".model", ".txt", ".jinja")


def is_read(path: str) -> bool:
    """Whether a file may be a part of the model without being named by an index."""
    return path == TOOL_TEMPLATE or ("/" not in path and path.endswith(MODEL_SUFFIXES))


class FolderRepo:
    def __init__(self, name: str, roots: Sequence[Path] | None) -> None:
        """Opens a folder under one of the roots, or anywhere if they are None."""
        self.name = name
        self._folder = Path(os.path.realpath(name))
        # Before looking at it, so that the answer tells nothing about other folders.
        if roots is not None and not _within(self._folder, roots):
            raise StageError.submission(
                "folder_not_allowed",
                f"{name} is not under MODELYARD_LOCAL_MODEL_ROOTS. That setting lists the folders "
                "from which models may be read, and is empty by default. The operator can set it "
                "and restart Modelyard. Or upload the model to the Hub.",
            )
        self._homes = [self._folder]
        if self._folder.parent.name == "snapshots":
            # The Hub's cache keeps a snapshot as links into the `blobs` folders above it.
            blobs = [parent / "blobs" for parent in self._folder.parents[1:3]]
            self._homes += [home for home in blobs if roots is None or _within(home, roots)]
        try:
            self._stats = dict(self._walk())
        except OSError as error:
            raise StageError.submission(
                "repo_not_found",
                f"{name} is not a readable folder: {error.strerror}. "
                "Name the folder that holds the model's config.json.",
            ) from None
        self.files = {path: status.st_size for path, status in self._stats.items()}
        self._model_files = {path for path in self._stats if path.endswith(MODEL_SUFFIXES)}
        # Without the change time: stored records name the folder by this digest.
        self.commit = self._digest(
            [(path, _version(self._stats[path])[:-1]) for path in sorted(self._model_files)]
        )

    def fingerprint(self, weight_files: Iterable[str]) -> str:
        # An index may give a shard any suffix and any folder.
        paths = {*filter(is_read, self._model_files), *weight_files}
        return self._digest([(path, _version(self._stats[path])) for path in sorted(paths)])

    def _digest(self, listing: list[tuple[str, tuple[int, ...]]]) -> str:
        return hashlib.sha256(ascii((self._folder, listing)).encode()).hexdigest()[:40]

    def _walk(self) -> Iterator[tuple[str, os.stat_result]]:
        pending, seen = [self._folder], 0
        while pending:
            for path in pending.pop().iterdir():
                if (seen := seen + 1) > MAX_FILES:
                    raise too_many_files(self.name)
                if path.name.startswith("."):
                    continue
                status = path.lstat()
                if stat.S_ISDIR(status.st_mode):
                    pending += [path] if os.access(path, os.R_OK | os.X_OK) else []
                    continue
                if stat.S_ISLNK(status.st_mode) and _within(path, self._homes):
                    if not path.is_file():
                        continue
                    status = path.stat()
                # A link that leaves the folder is listed, and refused only if the model needs it.
                if stat.S_ISREG(status.st_mode) or stat.S_ISLNK(status.st_mode):
                    yield path.relative_to(self._folder).as_posix(), status

    def read(self, path: str, start: int, length: int) -> bytes:
        if stat.S_ISLNK(self._stats[path].st_mode):
            raise StageError.submission(
                "unsafe_path",
                f"{path} in {self.name} is a link that leads out of the folder. "
                "Copy the file into the folder.",
            )
        try:
            # Without O_NONBLOCK, a pipe put in the file's place would hang the open.
            descriptor = os.open(self._folder / path, os.O_RDONLY | os.O_NONBLOCK)
        except FileNotFoundError:
            raise folder_changed(self.name) from None
        except OSError as error:
            raise StageError.submission(
                "file_unreadable",
                f"{path} in {self.name} can't be read: {error.strerror}. "
                "Let the user that runs Modelyard read it.",
            ) from None
        with os.fdopen(descriptor, "rb") as file:
            self._check_unchanged(path, descriptor)
            file.seek(start)
            content = file.read(length)
            self._check_unchanged(path, descriptor)
        if len(content) != length:
            raise folder_changed(self.name)
        return content

    def _check_unchanged(self, path: str, descriptor: int) -> None:
        if _version(os.fstat(descriptor)) != _version(self._stats[path]):
            raise folder_changed(self.name)

    def close(self) -> None:
        """A folder holds nothing open."""


def folder_changed(name: str) -> StageError:
    return StageError.submission(
        "folder_changed",
        f"The files in {name} changed after they were checked. "
        "Submit it again when nothing is writing to it.",
    )


def _version(status: os.stat_result) -> tuple[int, ...]:
    """A writer can set the modification time back, but only the kernel sets the change time."""
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _within(path: Path, folders: Sequence[Path]) -> bool:
    real = Path(os.path.realpath(path))
    return any(real.is_relative_to(os.path.realpath(folder)) for folder in folders)
