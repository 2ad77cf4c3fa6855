"""Which of an adapter's settings apply to a module, by the rules that peft loads it with."""

import contextlib
import functools
import re
import signal
import threading
from collections.abc import Iterable, Iterator, Mapping
from typing import NoReturn, TypeVar

from stages.models.adapters.settings import AdapterSettings, invalid_settings

T = TypeVar("T")

CPU_SECONDS = 20.0
"""For all of an adapter's patterns. A pattern for each layer of a 70B model takes a few."""
CHOSEN_BY_PEFT = (None, "all-linear")
"""With such a target_modules, only the file shows which modules have a LoRA."""

_TORCHS_WRAPPERS = re.compile(r"\b_(orig_mod|fsdp_wrapped_module|checkpoint_wrapped_module)\.")
"""torch.compile, FSDP and activation checkpointing may wrap a model at any depth."""
_OUTER_WRAPPERS = re.compile(r"^((module|pretrained_model|base_model\.model)\.)+")
"""DistributedDataParallel or DeepSpeed, trl's value head, and peft itself."""

_compile = functools.cache(re.compile)  # An adapter may have more patterns than re's own cache.


class NeedsMainThread(Exception):
    """Only that thread gets the signal which stops a pattern."""


class _TooSlow(Exception):
    pass


@contextlib.contextmanager
def bounded(repo: str) -> Iterator[None]:
    """The patterns are the author's, and one may backtrack for ever."""

    def give_up(*_: object) -> NoReturn:
        raise _TooSlow

    if threading.current_thread() is not threading.main_thread():
        raise NeedsMainThread
    before = signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
    try:
        yield
    except _TooSlow:
        raise invalid_settings(repo, f"its patterns take over {CPU_SECONDS:g} s to match") from None
    except (re.error, RecursionError, OverflowError) as error:
        pattern = str(getattr(error, "pattern", ""))[:100]
        problem = f"a pattern is not a regular expression ({error}): {pattern}"
        raise invalid_settings(repo, problem) from None
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)


def unwrapped(name: str) -> str:
    """What the base calls a module or a tensor that was trained inside wrappers."""
    return _OUTER_WRAPPERS.sub("", _TORCHS_WRAPPERS.sub("", name))


def by_pattern(patterns: Mapping[str, T] | None, module: str, default: T) -> T:
    """From rank_pattern or alpha_pattern: the first that matches the name's end, after a dot."""
    for pattern, value in (patterns or {}).items():
        if _compile(rf"(.*\.)?({pattern})$").match(module):
            return value
    return (patterns or {}).get(module, default)


def is_named(module: str, names: Iterable[str] | None) -> bool:
    return any(f".{module}".endswith(f".{unwrapped(name)}") for name in names or ())


def is_saved_whole(settings: AdapterSettings, module: str) -> bool:
    """Whether modules_to_save names the module, or one that it is part of."""
    return any(f".{name}." in f".{module}." for name in settings.modules_to_save or ())


def is_targeted(settings: AdapterSettings, module: str) -> bool:
    """Whether peft would give the module a LoRA, and so load the one in the file."""
    targets = settings.target_modules
    if _selects(settings.exclude_modules, module) or is_saved_whole(settings, module):
        return False
    if targets in CHOSEN_BY_PEFT:
        return True
    if isinstance(targets, str) or module in (targets or ()):
        return _selects(targets, module)
    return _selects(targets, module) and _is_in_chosen_layer(settings, module)


def _selects(choice: str | list[str] | None, module: str) -> bool:
    if isinstance(choice, str):
        return bool(_compile(choice).fullmatch(module))
    return is_named(module, choice)


def _is_in_chosen_layer(settings: AdapterSettings, module: str) -> bool:
    chosen, stacks = settings.layers_to_transform, settings.layers_pattern or r"[^.]*"
    if chosen is None or chosen == []:
        return True
    for stack in [stacks] if isinstance(stacks, str) else stacks:
        if found := _compile(rf"(?:^|\.){stack}\.(?P<layer>\d+)\.").search(module):
            return found["layer"] in map(str, [chosen] if isinstance(chosen, int) else chosen)
    return False
