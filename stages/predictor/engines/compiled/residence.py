"""Where packed weights stay: in the process's own memory, or in a file that it maps.

They come in parts, so that only one layer is ever held twice. pickle hands over each part's arrays
apart from the rest of it, and they are laid end to end, in the order in which a step reads them.
The file ends with an index of the parts, a digest of the whole file, and the index's offset.
"""

import hashlib
import mmap
import pickle
import struct
from collections.abc import Iterable
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from stages.predictor.engines.arrays import anonymous_mapping, ask_for_huge_pages

_LINE_BYTES = 64
_SLAB_BYTES = 2**26
_WRITE_BYTES = 2**23
"""Linux caches a file in huge pages if it was written in whole ones."""
_SUMMED_BYTES = 2**16
_TRAILER = struct.Struct("<32sQ")


def in_memory(parts: Iterable[Any]) -> list[Any]:
    free, moved = memoryview(b""), []
    for part in parts:
        pickled, buffers = _apart(part)
        for number, buffer in enumerate(buffers):
            if (size := len(buffer)) > len(free):
                free = memoryview(anonymous_mapping(max(size, _SLAB_BYTES), huge=True))
            free[:size] = buffer
            buffers[number], free = free[:size], free[size + -size % _LINE_BYTES :]
        moved.append(pickle.loads(pickled, buffers=buffers))
    return moved


def write(parts: Iterable[Any], file: BinaryIO) -> None:
    index, pending, written, digest = [], bytearray(), 0, hashlib.sha256()

    def append(content: bytes | memoryview) -> int:
        nonlocal written
        start, rest = written + len(pending), memoryview(content)
        while len(rest) >= (room := _WRITE_BYTES - len(pending)):
            pending.extend(rest[:room])
            digest.update(_sums(pending))
            written, rest = written + file.write(pending), rest[room:]
            pending.clear()
        pending.extend(rest)
        return start

    for part in parts:
        pickled, buffers = _apart(part)
        places = []
        for buffer in buffers:
            places.append((append(buffer), len(buffer)))
            append(bytes(-len(buffer) % _LINE_BYTES))
        index.append((pickled, places))
    append(bytes(-len(pending) % _SUMMED_BYTES))
    digest.update(_sums(pending))
    digest.update(listed := pickle.dumps(index))
    append(_TRAILER.pack(digest.digest(), append(listed)))
    file.write(pending)
    file.flush()


def mapped(path: Path) -> list[Any]:
    """Raises OSError, or ValueError for a file that is damaged."""
    with path.open("rb") as file:
        mapping = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    ask_for_huge_pages(mapping)
    content = memoryview(mapping)
    digest, start = _TRAILER.unpack(mapping[-_TRAILER.size :].rjust(_TRAILER.size))
    listed = content[start : -_TRAILER.size]
    if hashlib.sha256(_sums(content[:start]) + listed).digest() != digest:
        raise ValueError(f"{path} is damaged")
    return [
        pickle.loads(pickled, buffers=[content[at : at + size] for at, size in places])
        for pickled, places in pickle.loads(listed)
    ]


def _sums(content: bytearray | memoryview) -> bytes:
    """Of each block's words. They are as fast as memory, where SHA-256 would take seconds."""
    words = np.frombuffer(content, np.uint64).reshape(-1, _SUMMED_BYTES // 8)
    return bytes(words.sum(axis=1).tobytes())


def _apart(part: Any) -> tuple[bytes, list[memoryview]]:
    buffers: list[pickle.PickleBuffer] = []
    pickled = pickle.dumps(part, protocol=5, buffer_callback=buffers.append)
    return pickled, [buffer.raw() for buffer in buffers]
