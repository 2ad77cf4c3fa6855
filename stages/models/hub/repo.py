"""A model repo at one commit, read by byte ranges."""

import io
import json
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import Any, Protocol

from stages.errors import StageError

MAX_FILES = 50_000
MAX_WHOLE_FILE_BYTES = 100 * 10**6
_LFS_POINTER = b"version https://git-lfs"


class Repo(Protocol):
    name: str
    commit: str
    files: dict[str, int]
    """The size of every file, by its path."""

    def read(self, path: str, start: int, length: int) -> bytes:
        """Exactly these bytes, which must lie inside the file. Any thread may call it."""

    def fingerprint(self, weight_files: Iterable[str]) -> str | None:
        """What tells its contents apart, if the commit alone does not."""

    def close(self) -> None: ...


def check_path(repo: str, path: str) -> str:
    """The path in its plain form, unless it leads out of the repo."""
    pure = PurePosixPath(path)
    if pure.is_absolute() or ".." in pure.parts or "\\" in path or not path.isprintable():
        raise StageError.submission(
            "unsafe_path",
            f"{repo} names the file {path[:200]!r}, which is not inside the repo. "
            "Put the file in the repo, and name it by its path there.",
        )
    return str(pure)


def too_many_files(repo: str) -> StageError:
    return StageError.submission(
        "too_many_files",
        f"{repo} has more than {MAX_FILES:,} files. Give the model a repo or folder of its own.",
    )


def refuse_lfs_pointer(repo: Repo, path: str, start_of_file: bytes) -> None:
    if start_of_file.startswith(_LFS_POINTER):
        raise StageError.submission(
            "lfs_pointer",
            f"{path} in {repo.name} is a Git LFS pointer, not the file itself. "
            "Run `git lfs pull` in the clone, and upload the real file.",
        )


def read_whole(repo: Repo, path: str) -> bytes:
    """A config or a tokenizer file."""
    if repo.files[path] > MAX_WHOLE_FILE_BYTES:
        raise StageError.submission(
            "file_too_large",
            f"{path} in {repo.name} is {repo.files[path] / 1e6:,.0f} MB, and the limit for a "
            "config or a tokenizer is 100 MB. Upload the file that transformers saved.",
        )
    content = repo.read(path, 0, repo.files[path])
    refuse_lfs_pointer(repo, path, content)
    return content


def parse_json(repo: Repo, path: str, content: bytes) -> dict[str, Any]:
    try:
        data = json.loads(content)
    except (ValueError, RecursionError) as error:
        problem = f"is not valid JSON ({error})"
    else:
        if isinstance(data, dict):
            return data
        problem = "does not hold a JSON object"
    raise StageError.submission(
        "invalid_json", f"{path} in {repo.name} {problem}. Correct it, or save it again."
    )


def read_json(repo: Repo, path: str) -> dict[str, Any]:
    return parse_json(repo, path, read_whole(repo, path))


class RepoFile(io.RawIOBase):
    """One file of a repo, for readers that seek. Buffer it: each read is a request."""

    def __init__(self, repo: Repo, path: str) -> None:
        self._repo, self._path, self._position = repo, path, 0
        self._size = repo.files[path]

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        position = offset + (0, self._position, self._size)[whence]
        if position < 0:
            raise OSError("seek before the start of the file")
        self._position = position
        return position

    def readinto(self, buffer: Any) -> int:
        length = max(0, min(len(buffer), self._size - self._position))
        if length > MAX_WHOLE_FILE_BYTES:
            raise ValueError("its index is too large")
        buffer[:length] = self._repo.read(self._path, self._position, length)
        self._position += length
        return length

    def readall(self) -> bytes:
        return self.read(max(0, min(self._size - self._position, MAX_WHOLE_FILE_BYTES))) or b""
