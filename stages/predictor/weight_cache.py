"""Keeps a service's weights on disk, so that its next start needs no download or packing.

For the compiled engine a model is one packed file, which also holds its tokenizer and its other
small files. Any other model is a folder of the files that were downloaded. Either gets its name
only once the model has answered, and is checked whenever it is read. Whatever goes wrong with it
only costs time.

A predictor works on hard links in its own folder, or on copies if the cache is on another file
system. That may be a network's, where a mapping would break when a replica replaced its file.
"""

import contextlib
import errno
import hashlib
import os
import secrets
import shutil
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import structlog

from stages.predictor.engines.compiled import residence
from stages.predictor.engines.compiled.cpu import Cpu
from stages.predictor.engines.compiled.packed_model import PackedModel
from stages.predictor.engines.compiled.version import cache_key
from stages.storage.artifacts import MANIFEST_NAME, Manifest
from statemachine.results.quantize import Artifact

log = structlog.get_logger()

_SPARE_BYTES = 2**30
"""What is left free on the disk, which the database may share."""
PACKED_NAME = "modelyard.packed"


class WeightCache:
    def __init__(self, folder: Path, role: str, artifact: Artifact, *details: object) -> None:
        """The folder keeps one entry for each role. The details are what else shapes that entry."""
        identity = artifact.bucket, artifact.prefix, artifact.commit, artifact.size_bytes
        self._role, self._size_bytes = role, artifact.size_bytes
        self._path = folder / f"{role}-{cache_key(Cpu.host(), *identity, *details)}"
        self.is_hit, self._is_packed = False, False
        self.restored: PackedModel | None = None

    def restore(self, folder: Path, *, weights: bool = True) -> bool:
        """Fills the folder as `download` would, but for packed weights: those are `restored`."""
        try:
            _link_all(self._path.iterdir(), folder)
            if (packed := folder / PACKED_NAME).exists():
                files, *parts = residence.mapped(packed)
                for name, content in files.items():
                    (folder / name).write_bytes(content)
                self.restored = PackedModel.of(parts)
            else:
                _check_files(folder, weights=weights)
        except (OSError, ValueError):
            # With what another release, another CPU or an interrupted start has left.
            for stale in (folder, *self._path.parent.glob(f"{self._role}-*")):
                shutil.rmtree(stale, ignore_errors=True)
            return False
        self.is_hit = True
        return True

    def store(self, folder: Path, parts: Callable[[], Iterator[Any]]) -> PackedModel:
        """Maps the parts from a new file, or holds them in memory if that can't be written."""
        small = (path for path in folder.iterdir() if path.suffix != ".safetensors")
        files, packed = {path.name: path.read_bytes() for path in small}, parts()
        self._is_packed, path = True, folder / PACKED_NAME
        with _or_not_kept():
            # Packing adds a copy of the output layer, and widens the scales.
            _require_room(folder, 1.3 * self._size_bytes)
            with path.open("wb") as file:
                residence.write(chain([files], packed), file)
            return PackedModel.of(residence.mapped(path)[1:])
        path.unlink(missing_ok=True)
        return PackedModel.of(residence.in_memory(parts()))

    def publish(self, folder: Path) -> None:
        """Call it once the model has answered, and while the folder still has its weights."""
        files = list(folder.glob(PACKED_NAME if self._is_packed else "*"))
        if self.is_hit or not files:
            return
        partial = self._path.with_suffix(f".{secrets.token_hex(8)}")
        with _or_not_kept():
            partial.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            _require_room(partial.parent, 0)
            _link_all(files, partial)
            partial.rename(self._path)
        shutil.rmtree(partial, ignore_errors=True)


@contextlib.contextmanager
def _or_not_kept() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        log.warning("the weights are not kept for the next start", reason=str(error))


def _require_room(folder: Path, size_bytes: float) -> None:
    if shutil.disk_usage(folder).free < size_bytes + _SPARE_BYTES:
        raise OSError(errno.ENOSPC, "The disk is nearly full", str(folder))


def _link_all(files: Iterable[Path], folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for path in files:
        try:
            os.link(path, folder / path.name)
        except OSError:
            shutil.copyfile(path, folder / path.name)


def _check_files(folder: Path, *, weights: bool) -> None:
    """Raises OSError, or ValueError if one is damaged."""
    listed = Manifest.model_validate_json((folder / MANIFEST_NAME).read_bytes()).files
    for name, stored in listed.items():
        if weights or not name.endswith(".safetensors"):
            with (folder / name).open("rb") as file:
                if hashlib.file_digest(file, "sha256").hexdigest() != stored.sha256:
                    raise ValueError(f"{name} is damaged")
