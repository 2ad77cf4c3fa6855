"""Holds Python's cycle collector back while input is read."""

import functools
import gc
from collections.abc import Callable
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def collector_paused(read: Callable[P, T]) -> Callable[P, T]:
    """For a function that is not async.

    The collector would walk the growing value again and again, for over half of the time that
    a megabyte of small lists takes, and parsed input has no cycles for it to find.
    """

    @functools.wraps(read)
    def paused(*arguments: P.args, **options: P.kwargs) -> T:
        if not gc.isenabled():
            return read(*arguments, **options)
        gc.disable()
        try:
            return read(*arguments, **options)
        finally:
            gc.enable()

    return paused
