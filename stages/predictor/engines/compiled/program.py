"""Runs a list of kernels on several threads, in one call that does not hold the GIL.

Each operation has tasks, and the tasks of all operations are numbered in order. A thread takes the
next number, waits until every task of the earlier operations is done, and does that task. So no
thread is needed: one that starts late, or has no core, only takes fewer tasks.

With few rows, a step waits for memory, so the threads share out each matrix. With many, the time
goes to arithmetic, and each thread takes rows of its own through a chain: all the operations
from one attention to the next. Its rows then stay in its own cache, and it seldom has to wait.
"""

import ctypes
import enum
import functools
import itertools
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
from llvmlite import ir

from stages.predictor.engines.arrays import Array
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
from stages.predictor.engines.compiled.maths import smaller
from stages.predictor.engines.compiled.products import TILE

Argument = int | Array
ALL_ROWS = 2**31
ENTRY = ctypes.CFUNCTYPE(None, *[ctypes.c_int64] * 6)
"""A kernel as Python calls it: the address of its arguments, and then its `Task`."""

_CODE, _ROWS, _TASKS, _ROWS_PER_TASK, _PARTS, _LINKS, _ARGUMENTS = range(7)
_COLUMNS = _ARGUMENTS + 10
_TAKEN, _DONE = 16, 32
"""Each counter has a cache line to itself."""
_SPINS = 200
"""How often a thread looks before it offers its core to another."""
_CHAIN_ROWS = 48
"""The fewest rows for each thread that make up for each of them reading all the weights."""
_ATTENTION_ROWS = 4
"""In a task between two chains. With one, the threads would contend for the counters."""


class Count(enum.IntEnum):
    """Which of a step's numbers says how many rows an operation has."""

    ROWS = 0
    OUTPUTS = 1


@dataclass(frozen=True)
class Operation:
    code: Code
    arguments: Sequence[Argument]
    count: Count
    rows_per_task: int
    parts: int = 1
    """The tasks for each `rows_per_task` rows."""
    attends: bool = False
    """Whether it reads what other rows have stored."""

    @property
    def chains(self) -> bool:
        return self.count is Count.ROWS and not self.attends


def address(argument: Argument) -> int:
    return argument if isinstance(argument, int) else argument.ctypes.data


class Program:
    """One thread may run it at a time."""

    def __init__(self, operations: Sequence[Operation], cpu: Cpu, threads: int) -> None:
        self.operations, self.threads = operations, threads  # They own the memory.
        self._table = np.zeros((len(operations), _COLUMNS), np.int64)
        for row, operation in zip(self._table, operations, strict=True):
            row[_CODE] = operation.code.address
            row[_ARGUMENTS:][: len(operation.arguments)] = list(map(address, operation.arguments))
        sizes = [(each.count, each.rows_per_task, each.parts) for each in operations]
        self._counts, self._rows_per_task, self._parts = np.array(sizes).T
        self._chains = np.array([each.chains for each in operations])
        self._attends = np.array([each.attends for each in operations])
        self._links = np.array(list(_links(operations)))
        self._counters = np.zeros(_DONE + 16, np.int64)
        self._passed = np.array([address(self._table), address(self._counters)])
        entry = ENTRY(compiled(work, cpu).address)
        passed, length = address(self._passed), len(operations)
        self._work = functools.partial(entry, passed, 0, length, 0, 1)
        self._planned: tuple[Sequence[int], int] | None = None
        self._helpers = ThreadPoolExecutor(max(1, threads - 1), "kernels")

    def run(self, counts: Sequence[int], threads: int) -> None:
        """With a number for each `Count`."""
        threads = min(threads, self.threads)
        if self._planned != (counts, threads):
            self._plan(counts, threads)
            self._planned = counts, threads
        self._counters[:] = 0
        helping = [self._helpers.submit(self._work, thread) for thread in range(1, threads)]
        self._work(0)
        for helper in helping:
            if not helper.cancel():
                helper.result()

    def _plan(self, counts: Sequence[int], threads: int) -> None:
        table = self._table
        table[:, _ROWS] = np.array(counts)[self._counts]
        table[:, _ROWS_PER_TASK], table[:, _PARTS] = self._rows_per_task, self._parts
        table[:, _LINKS] = 1
        if counts[Count.ROWS] >= _CHAIN_ROWS * threads:
            table[self._attends, _ROWS_PER_TASK] = _ATTENTION_ROWS
            table[self._chains, _ROWS_PER_TASK] = -(-counts[Count.ROWS] // (TILE * threads)) * TILE
            table[self._chains, _PARTS], table[:, _LINKS] = 1, self._links
        tasks = -(-table[:, _ROWS] // table[:, _ROWS_PER_TASK]) * table[:, _PARTS]
        table[:, _TASKS] = np.where(table[:, _LINKS], tasks, 0)


def _links(operations: Sequence[Operation]) -> Iterator[int]:
    """How many operations a task of each runs. The first of a chain runs all of it."""
    for chains, group in itertools.groupby(operations, lambda each: each.chains):
        length = len(list(group))
        yield from [length] + [0] * (length - 1) if chains else [1] * length


def work(task: Task, table: Longs, counters: Longs, *, cpu: Cpu) -> None:
    builder = BUILDER.get()

    def count_one(counter: int) -> Value:
        return Value(builder.atomic_rmw("add", (counters + counter).raw, I64(1), "acq_rel"))

    def done() -> Value:
        return Value(builder.load_atomic((counters + _DONE).raw, "acquire", 8, typ=I64))

    ticket, first = Variable(count_one(_TAKEN)), Variable(constant(0, I64))
    for index in task.rows():
        operation = table + index * _COLUMNS
        with as_long_as(lambda: ticket.value < first.value + operation[_TASKS]):  # noqa: B023
            spins = Variable(constant(0, I64))
            with as_long_as(lambda: done() < first.value):
                spins.value += 1
                with when(spins.value > _SPINS):
                    call("sched_yield", I32)
                if cpu.has("sse2"):
                    call("llvm.x86.sse2.pause", None)
            _do(operation, ticket.value - first.value, task.thread)
            count_one(_DONE)
            ticket.value = count_one(_TAKEN)
        first.value += operation[_TASKS]


def _do(operation: Longs, number: Value, thread: Value) -> None:
    """The operation's task of that number. Tasks go through all the rows for each part."""
    builder, size, parts = BUILDER.get(), operation[_ROWS_PER_TASK], operation[_PARTS]
    per_part = operation[_TASKS] // parts
    first, part = number % per_part * size, number // per_part
    stop = smaller(first + size, operation[_ROWS])
    for index in loop(0, operation[_LINKS]):
        link = operation + index * _COLUMNS
        kernel = builder.inttoptr(link[_CODE].raw, ir.PointerType(SIGNATURE))
        passed = link + _ARGUMENTS, first, stop, part, parts, thread
        builder.call(kernel, [each.raw for each in passed])
