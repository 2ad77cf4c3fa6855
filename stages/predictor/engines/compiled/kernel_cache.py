"""Keeps machine code on disk, for all the predictors of a machine.

A file appears whole or not at all, and begins with the digest of its code. One that is missing,
damaged or can't be written only costs the time to compile it.
"""

import contextlib
import hashlib
import os
import secrets
from collections.abc import Callable
from pathlib import Path

_DIGEST_BYTES = 32
_FILES_KEPT = 1000
"""A model needs a few dozen. The oldest go, such as those of an earlier release."""
_folder: Path | None = None


def keep_kernels_in(folder: Path | None) -> None:
    """For the whole process, as the loaded kernels are."""
    global _folder
    _folder = folder


def cached(key: str, make: Callable[[], bytes]) -> bytes:
    if not _folder:
        return make()
    path = _folder / f"{key}.o"
    with contextlib.suppress(OSError):
        content = path.read_bytes()
        if hashlib.sha256(code := content[_DIGEST_BYTES:]).digest() == content[:_DIGEST_BYTES]:
            return code
    code, partial = make(), path.with_suffix(f".{secrets.token_hex(8)}")
    with contextlib.suppress(OSError):
        _folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            partial.write_bytes(hashlib.sha256(code).digest() + code)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
        for old in sorted(_folder.iterdir(), key=os.path.getmtime)[:-_FILES_KEPT]:
            old.unlink(missing_ok=True)
    return code
