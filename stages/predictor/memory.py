"""Gives back the memory that only loading needed."""

import contextlib
import ctypes
import mmap
from pathlib import Path


def shed_memory() -> None:
    """Only with Linux and glibc."""
    with contextlib.suppress(OSError, AttributeError):
        libc = ctypes.CDLL(None)
        libc.malloc_trim(0)
        for line in Path("/proc/self/maps").read_text().splitlines():
            span, rights, *_ = line.split()
            # The compiler's own code, up to 90 MB of it, is read again if it is ever needed.
            if rights == "r-xp" and "libllvmlite" in line:
                start, stop = (int(address, 16) for address in span.split("-"))
                size = ctypes.c_size_t(stop - start)
                libc.madvise(ctypes.c_void_p(start), size, mmap.MADV_DONTNEED)
