"""Gives back the memory that only loading or a burst of chats needed."""

import asyncio
import contextlib
import ctypes
import mmap
from collections.abc import Callable
from pathlib import Path

from stages.predictor.engines.protocol import Engine
from stages.predictor.engines.scheduler import Scheduler

REST_AFTER_S = 10
_M_ARENA_MAX = -8


async def rest_when_idle(
    engine: Engine, idle_s: Callable[[], float], after_s: float = REST_AFTER_S
) -> None:
    """Once in each pause of that length, until it is cancelled."""
    while True:
        while (left_s := after_s - idle_s()) > 0:
            await asyncio.sleep(left_s)
        if isinstance(engine, Scheduler):
            await asyncio.wrap_future(engine.rest())
        await asyncio.to_thread(shed_memory)
        await asyncio.sleep(after_s)
        while idle_s() > 2 * after_s:  # No chat has come since.
            await asyncio.sleep(after_s)


def use_one_heap() -> None:
    """Call it before a thread starts. glibc can't trim the top of a thread's own heap on demand."""
    with contextlib.suppress(OSError, AttributeError):
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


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
