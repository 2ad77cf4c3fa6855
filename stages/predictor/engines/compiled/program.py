"""Runs a list of kernels on several threads, in one call that does not hold the GIL.

Each operation has tasks, which are numbered in order. A thread takes the next number, waits until
every task of the earlier operations is done, and does that task. So no thread is needed: one that
starts late, or has no core, only takes fewer tasks.

With few rows, a step waits for memory, so the threads share out each matrix. With many, the time
goes to arithmetic, and the rows are divided into bands for each chain: all the operations from one
attention to the next. A band numbers its own tasks. Each thread starts on a band of its own, whose
rows then stay in its cache, and helps with the others when it is through.
"""

import ctypes
import enum
import functools
from collections.abc import Sequence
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
    Bytes,
    Longs,
    Record,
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
_SECTION = np.dtype([(name, np.int64) for name in ("first", "stop", "bands", "rows", "tasks")])
"""The operations from `first` until `stop`, and the rows and tasks of each of their bands."""
_TAKEN, _DONE, _COUNTERS = 0, 16, 32
"""A band's counters, each with a cache line to itself."""
_SPINS = 200
"""How often a thread looks before it offers its core to another."""
_BAND_ROWS = 48
"""The fewest rows for each thread that make up for each of them reading all the weights."""
_PIECES_PER_TASK = 4
"""Where the time goes to arithmetic, small tasks let a faster thread take more of them."""
_ATTENTION_TASKS = 4
"""For each thread, to even out their shares. More would part rows that read the same keys."""
_PLANS_KEPT = 32


class Count(enum.IntEnum):
    """Which of a step's numbers says how many rows an operation has."""

    ROWS = 0
    OUTPUTS = 1


@dataclass(frozen=True)
class Operation:
    code: Code
    arguments: Sequence[Argument]
    count: Count
    rows_per_task: int = ALL_ROWS
    pieces: int = 1
    """The most parts into which the work on those rows can be divided."""
    attends: bool = False
    """Whether it reads what other rows have stored. Each of its pieces is a part."""

    @property
    def chains(self) -> bool:
        return self.count is Count.ROWS and not self.attends

    def continues(self, earlier: "Operation") -> bool:
        """Whether each task of the earlier one can go on to this, with no wait for the others."""
        is_by_row = self.pieces == earlier.pieces == 1 and not (self.attends or earlier.attends)
        has_same_rows = self.count is earlier.count and self.rows_per_task == earlier.rows_per_task
        return is_by_row and has_same_rows


def address(argument: Argument) -> int:
    return argument if isinstance(argument, int) else argument.ctypes.data


class Program:
    """One thread may run it at a time."""

    def __init__(self, operations: Sequence[Operation], cpu: Cpu, threads: int) -> None:
        self.operations, self.threads = operations, threads  # They own the memory.
        self._table = table = np.zeros((len(operations), _COLUMNS), np.int64)
        leader = 0
        for index, (row, operation) in enumerate(zip(table, operations, strict=True)):
            row[_CODE] = operation.code.address
            row[_ARGUMENTS:][: len(operation.arguments)] = list(map(address, operation.arguments))
            leader = leader if operation.continues(operations[leader]) else index
            table[leader, _LINKS] += 1
        sizes = [(each.count, each.rows_per_task, each.pieces) for each in operations]
        self._counts, self._rows_per_task, self._pieces = np.array(sizes).T
        self._chains = np.array([each.chains for each in operations])
        self._attends = np.array([each.attends for each in operations])
        self._firsts = np.flatnonzero(np.r_[True, np.diff(self._chains)])
        """Of the chains, and of what lies between them."""
        self._sections = np.zeros(len(self._firsts), _SECTION)
        self._counters = np.zeros((len(self._sections), threads, _COUNTERS), np.int64)
        passed: list[Argument] = [self._sections, table, self._counters, threads]
        self._passed = np.array(list(map(address, passed)))
        self._work = functools.partial(ENTRY(compiled(work, cpu).address), address(self._passed))
        self._plan = functools.lru_cache(_PLANS_KEPT)(self._make_plan)
        self._helpers = ThreadPoolExecutor(max(1, threads - 1), "kernels")

    def run(self, counts: tuple[int, ...], threads: int) -> None:
        """With a number for each `Count`."""
        threads = min(threads, self.threads)
        self._table[:, _ROWS:_LINKS], sections = self._plan(counts, threads)
        self._sections[: len(sections)], self._counters[: len(sections)] = sections, 0
        take_part = functools.partial(self._work, 0, len(sections), 0, 1)
        helping = [self._helpers.submit(take_part, thread) for thread in range(1, threads)]
        take_part(0)
        for helper in helping:
            if not helper.cancel():
                helper.result()

    def _make_plan(self, counts: tuple[int, ...], threads: int) -> tuple[Array, Array]:
        """The table's columns that depend on the step, and its sections."""
        most, pieces, attends = counts[Count.ROWS], self._pieces, self._attends
        is_banded = threads > 1 and most >= _BAND_ROWS * threads
        rows, banded = np.array(counts)[self._counts], self._chains & is_banded
        band_rows = np.where(banded, -(-most // (TILE * threads)) * TILE, rows)

        parts = np.minimum(pieces, np.where(banded, 1, threads))
        if most > 2 * TILE:
            parts = np.maximum(parts, pieces // _PIECES_PER_TASK)
        slices = -(-_ATTENTION_TASKS * threads // pieces)
        size = np.where(attends, -(-rows.clip(1) // slices), self._rows_per_task)
        parts[attends] = pieces[attends]
        tasks = np.where(self._table[:, _LINKS], -(-band_rows // size) * parts, 0)

        firsts = self._firsts if is_banded else self._firsts[:1]
        sections = np.zeros(len(firsts), _SECTION)
        sections["first"], sections["stop"] = firsts, [*firsts[1:], len(rows)]
        sections["bands"] = np.where(banded[firsts], threads, 1)
        sections["rows"] = np.where(banded[firsts], band_rows[firsts], ALL_ROWS)
        sections["tasks"] = np.add.reduceat(tasks, firsts)
        return np.stack([rows, tasks, size, parts], axis=1), sections


def work(
    task: Task, sections: Bytes, table: Longs, all_counters: Longs, most_bands: Value, *, cpu: Cpu
) -> None:
    """A row of its task is a section."""
    for index in task.rows():
        section = Record(sections, _SECTION, index)
        counters, bands = all_counters + index * most_bands * _COUNTERS, section["bands"]
        for turn in loop(0, bands):
            band = (task.thread + turn) % bands
            _take_tasks(section, band, table, counters + band * _COUNTERS, task.thread, cpu)
        for band in loop(0, bands):
            _wait(counters + band * _COUNTERS, section["tasks"], cpu)


def _take_tasks(
    section: Record, band: Value, table: Longs, counters: Longs, thread: Value, cpu: Cpu
) -> None:
    def count_one(counter: int) -> Value:
        return Value(BUILDER.get().atomic_rmw("add", (counters + counter).raw, I64(1), "acq_rel"))

    ticket, first = Variable(count_one(_TAKEN)), Variable(constant(0, I64))
    for index in loop(section["first"], section["stop"]):
        operation = table + index * _COLUMNS
        with as_long_as(lambda: ticket.value < first.value + operation[_TASKS]):  # noqa: B023
            _wait(counters, first.value, cpu)
            _do(operation, ticket.value - first.value, band, section["rows"], thread)
            count_one(_DONE)
            ticket.value = count_one(_TAKEN)
        first.value += operation[_TASKS]


def _wait(counters: Longs, tasks: Value, cpu: Cpu) -> None:
    """Until that many of a band's tasks are done."""
    builder, done, spins = BUILDER.get(), (counters + _DONE).raw, Variable(constant(0, I64))
    with as_long_as(lambda: Value(builder.load_atomic(done, "acquire", 8, typ=I64)) < tasks):
        spins.value += 1
        with when(spins.value > _SPINS):
            call("sched_yield", I32)
        if cpu.has("sse2"):
            call("llvm.x86.sse2.pause", None)


def _do(operation: Longs, number: Value, band: Value, band_rows: Value, thread: Value) -> None:
    """The band's task of that number. Tasks go through all its rows for each part."""
    builder, size, parts = BUILDER.get(), operation[_ROWS_PER_TASK], operation[_PARTS]
    per_part = operation[_TASKS] // parts
    first, part = band * band_rows + number % per_part * size, number // per_part
    stop = smaller(smaller(first + size, (band + 1) * band_rows), operation[_ROWS])
    with when(first < stop):
        for index in loop(0, operation[_LINKS]):
            link = operation + index * _COLUMNS
            kernel = builder.inttoptr(link[_CODE].raw, ir.PointerType(SIGNATURE))
            passed = link + _ARGUMENTS, first, stop, part, parts, thread
            builder.call(kernel, [each.raw for each in passed])
