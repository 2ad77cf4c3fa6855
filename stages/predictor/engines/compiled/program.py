"""Runs a list of kernels on several threads, in one call that does not hold the GIL.

Each operation has parts, and the parts of all operations are numbered in order. A thread takes the
next number, waits until every part of the earlier operations is done, and does that part. So no
thread is needed: one that starts late, or has no core, only takes fewer parts.
"""

import ctypes
import enum
import functools
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
from llvmlite import ir
from numpy.typing import NDArray
from torch import Tensor

from stages.predictor.engines.compiled.compiler import SIGNATURE, Code, Task, compiled
from stages.predictor.engines.compiled.cpu import Cpu
from stages.predictor.engines.compiled.language import (
    BUILDER,
    I32,
    I64,
    Longs,
    Value,
    Variable,
    as_long_as,
    call,
    constant,
    loop,
    when,
)

Argument = int | Tensor | NDArray[np.generic]
ALL_ROWS = 2**31

_CODE, _PARTS, _ROWS, _ARGUMENTS, _COLUMNS = 0, 1, 2, 3, 16
_TAKEN, _DONE = 16, 32
"""Each counter has a cache line to itself."""
_SPINS = 200
"""How often a thread looks before it offers its core to another."""


class Count(enum.IntEnum):
    """Which of a step's numbers says how many rows an operation has."""

    ROWS = 0
    OUTPUTS = 1
    DRAWS = 2


@dataclass(frozen=True)
class Operation:
    code: Code
    arguments: Sequence[Argument]
    count: Count
    rows_per_part: int
    parts: int = 1
    """For each `rows_per_part` rows."""


def address(argument: Argument) -> int:
    if isinstance(argument, Tensor):
        return argument.data_ptr()
    return argument if isinstance(argument, int) else argument.ctypes.data


class Program:
    """One thread may run it at a time."""

    def __init__(self, operations: Sequence[Operation], cpu: Cpu, threads: int) -> None:
        self.operations, self.threads = operations, threads  # They own the memory.
        self._table = np.zeros((len(operations), _COLUMNS), np.int64)
        for row, operation in zip(self._table, operations, strict=True):
            row[_CODE] = operation.code.address
            row[_ARGUMENTS:][: len(operation.arguments)] = list(map(address, operation.arguments))
        sizes = [(each.count, each.rows_per_part, each.parts) for each in operations]
        self._counts, self._rows_per_part, self._parts = np.array(sizes).T
        self._counters = np.zeros(_DONE + 16, np.int64)
        self._passed = np.array([address(self._table), address(self._counters)])
        entry = ctypes.CFUNCTYPE(None, *[ctypes.c_int64] * 4)(compiled(work, cpu).address)
        passed, length = address(self._passed), len(operations)
        self._work = functools.partial(entry, passed, 0, length)
        self._helpers = ThreadPoolExecutor(max(1, threads - 1), "kernels")

    def run(self, counts: Sequence[int], threads: int) -> None:
        """With a number for each `Count`."""
        self._table[:, _ROWS] = rows = np.array(counts)[self._counts]
        self._table[:, _PARTS] = -(-rows // self._rows_per_part) * self._parts
        self._counters[:] = 0
        others = range(1, min(threads, self.threads))
        helping = [self._helpers.submit(self._work, thread) for thread in others]
        self._work(0)
        for helper in helping:
            if not helper.cancel():
                helper.result()


def work(task: Task, table: Longs, counters: Longs, *, cpu: Cpu) -> None:
    builder = BUILDER.get()

    def count_one(counter: int) -> Value:
        return Value(builder.atomic_rmw("add", (counters + counter).raw, I64(1), "acq_rel"))

    def done() -> Value:
        return Value(builder.load_atomic((counters + _DONE).raw, "acquire", 8, typ=I64))

    ticket, first = Variable(count_one(_TAKEN)), Variable(constant(0, I64))
    for index in loop(0, task.rows):
        operation = table + index * _COLUMNS
        with as_long_as(lambda: ticket.value < first.value + operation[_PARTS]):  # noqa: B023
            spins = Variable(constant(0, I64))
            with as_long_as(lambda: done() < first.value):
                spins.value += 1
                with when(spins.value > _SPINS):
                    call("sched_yield", I32)
                if cpu.has("sse2"):
                    call("llvm.x86.sse2.pause", None)
            kernel = builder.inttoptr(operation[_CODE].raw, ir.PointerType(SIGNATURE))
            passed = (
                operation + _ARGUMENTS,
                ticket.value - first.value,
                operation[_ROWS],
                task.thread,
            )
            builder.call(kernel, [each.raw for each in passed])
            count_one(_DONE)
            ticket.value = count_one(_TAKEN)
        first.value += operation[_PARTS]
