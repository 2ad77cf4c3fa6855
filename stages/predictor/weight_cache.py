"""Keeps a service's packed weights on disk, so that its next start needs no download or packing.

A model is one file, which also holds its tokenizer and its other small files. That file gets its
name only once it is whole and on the disk. Whatever goes wrong with it only costs time.
"""

import contextlib
import os
import secrets
import threading
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import structlog

from stages.predictor.engines.compiled import residence
from stages.predictor.engines.compiled.cpu import Cpu
from stages.predictor.engines.compiled.packed_model import PackedModel
from stages.predictor.engines.compiled.version import cache_key
from statemachine.results.quantize import Artifact

log = structlog.get_logger()


class WeightCache:
    def __init__(self, folder: Path, role: str, artifact: Artifact, *details: object) -> None:
        """The folder keeps one file for each role. The details are what else shapes that file."""
        identity = artifact.bucket, artifact.prefix, artifact.commit, artifact.size_bytes
        self._role = role
        self._path = folder / f"{role}-{cache_key(Cpu.host(), *identity, *details)}.packed"
        self._written: Path | None = None
        self.restored: PackedModel | None = None

    def restore(self, folder: Path) -> bool:
        """Maps the weights as `restored`, and writes the model's other files into the folder."""
        try:
            files, *parts = residence.mapped(self._path)
        except (OSError, ValueError):
            self._clear()
            return False
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (folder / name).write_bytes(content)
        self.restored = PackedModel.of(parts)
        return True

    def store(self, folder: Path, parts: Callable[[], Iterator[Any]]) -> PackedModel:
        """Maps the parts from a new file, or holds them in memory if that can't be written."""
        small = (path for path in folder.iterdir() if path.suffix != ".safetensors")
        files, packed = {path.name: path.read_bytes() for path in small}, parts()
        partial = self._path.with_suffix(f".{secrets.token_hex(8)}.packed")
        try:
            partial.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with partial.open("wb") as file:
                residence.write(chain([files], packed), file)
            self._written, (_, *mapped) = partial, residence.mapped(partial)
        except OSError as error:
            log.warning("the packed weights are not kept", reason=str(error))
            self._clear()
            return PackedModel.of(residence.in_memory(parts()))
        return PackedModel.of(mapped)

    def publish(self) -> None:
        """Call it once the stored model has answered. The flush to disk goes on behind it."""

        def flush_and_name(written: Path) -> None:
            with contextlib.suppress(OSError), written.open("rb") as file:
                os.fsync(file.fileno())
                written.replace(self._path)

        if self._written:
            threading.Thread(target=flush_and_name, args=[self._written], name="flush").start()

    def _clear(self) -> None:
        """Of what another release, another CPU or an interrupted start has left."""
        with contextlib.suppress(OSError):
            for path in self._path.parent.glob(f"{self._role}-*.packed"):
                path.unlink(missing_ok=True)
