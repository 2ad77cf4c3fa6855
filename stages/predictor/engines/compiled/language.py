"""A small language for kernels: Python that writes LLVM's instructions as it runs.

A `Value` stands for a number or a vector in the kernel. Python's own `for` and `if` act while the
kernel is written, so they unroll and choose. `loop` and `when` act while it runs.
"""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from typing import Any, ClassVar, Self, TypeAlias

import numpy as np
from llvmlite import ir

F32, I8, I16, I32, I64 = ir.FloatType(), *(ir.IntType(bits) for bits in (8, 16, 32, 64))
LINE_WORDS = 16
"""In a line of the CPU's cache."""
BUILDER = ContextVar[Any]("builder")

Operand: TypeAlias = "Value | float"
Index: TypeAlias = "Value | int"


def _arithmetic(
    integer: str, real: str = "", *, swapped: bool = False
) -> Callable[["Value", Operand], "Value"]:
    def operator(self: "Value", other: Operand) -> "Value":
        operands = _alike(other, self) if swapped else _alike(self, other)
        return Value(getattr(BUILDER.get(), real if self.element == F32 else integer)(*operands))

    return operator


def _comparison(sign: str) -> Callable[["Value", Operand], "Value"]:
    def operator(self: "Value", other: Operand) -> "Value":
        builder = BUILDER.get()
        compare = builder.fcmp_ordered if self.element == F32 else builder.icmp_signed
        return Value(compare(sign, *_alike(self, other)))

    return operator


class Value:
    """Beside a vector, a single number stands for as many of itself."""

    def __init__(self, raw: Any) -> None:
        self.raw = raw
        self.lanes: int = getattr(raw.type, "count", 0)
        self.element = raw.type.element if self.lanes else raw.type

    __add__ = __radd__ = _arithmetic("add", "fadd")
    __mul__ = __rmul__ = _arithmetic("mul", "fmul")
    __sub__, __rsub__ = _arithmetic("sub", "fsub"), _arithmetic("sub", "fsub", swapped=True)
    __truediv__, __rtruediv__ = _arithmetic("", "fdiv"), _arithmetic("", "fdiv", swapped=True)
    __floordiv__, __mod__ = _arithmetic("udiv"), _arithmetic("urem")
    __and__, __or__, __xor__ = _arithmetic("and_"), _arithmetic("or_"), _arithmetic("xor")
    __lshift__, __rshift__ = _arithmetic("shl"), _arithmetic("ashr")
    __lt__, __le__, __gt__, __ge__ = (_comparison(sign) for sign in ("<", "<=", ">", ">="))
    equals, differs = _comparison("=="), _comparison("!=")

    def __bool__(self) -> bool:
        raise TypeError("A kernel's value is not known until it runs. Use `when` or `select`.")

    def __getitem__(self, lane: Index) -> "Value":
        return Value(BUILDER.get().extract_element(self.raw, _index(lane)))

    def pick(self, lanes: Sequence[int]) -> "Value":
        order = ir.Constant(ir.VectorType(I32, len(lanes)), list(lanes))
        return Value(BUILDER.get().shuffle_vector(self.raw, self.raw, order))

    def spread(self, lanes: int) -> "Value":
        if self.lanes == lanes:
            return self
        single = ir.Constant(ir.VectorType(self.element, 1), None)
        return Value(BUILDER.get().insert_element(single, self.raw, I32(0))).pick([0] * lanes)

    def view(self, element: Any, lanes: int | None = None) -> "Value":
        """The same bits."""
        kind = _type(element, self.lanes if lanes is None else lanes)
        return Value(BUILDER.get().bitcast(self.raw, kind))

    def to(self, element: Any) -> "Value":
        """An integer as a float, or as an integer of another width."""
        builder, kind = BUILDER.get(), _type(element, self.lanes)
        if element == F32:
            return Value(builder.sitofp(self.raw, kind))
        convert = builder.trunc if element.width < self.element.width else builder.sext
        return Value(convert(self.raw, kind))


def _type(element: Any, lanes: int) -> Any:
    return ir.VectorType(element, lanes) if lanes else element


def constant(number: float | Sequence[float], element: Any = F32, lanes: int = 0) -> Value:
    if isinstance(number, Sequence):
        return Value(ir.Constant(ir.VectorType(element, len(number)), list(number)))
    return Value(ir.Constant(_type(element, lanes), [number] * lanes if lanes else number))


def _index(index: Index) -> Any:
    return index.raw if isinstance(index, Value) else I64(index)


def _alike(*operands: Operand, lanes: int = 0) -> list[Any]:
    values = [each for each in operands if isinstance(each, Value)]
    lanes, element = max(lanes, *(value.lanes for value in values)), values[0].element
    return [
        (each.spread(lanes) if isinstance(each, Value) else constant(each, element, lanes)).raw
        for each in operands
    ]


def select(condition: Value, yes: Operand, no: Operand) -> Value:
    return Value(BUILDER.get().select(condition.raw, *_alike(yes, no, lanes=condition.lanes)))


def call(name: str, result: Any, *arguments: Any) -> Value:
    """One of LLVM's intrinsics, or a function of the C library."""
    builder = BUILDER.get()
    kind = ir.FunctionType(result or ir.VoidType(), [argument.type for argument in arguments])
    function = builder.module.globals.get(name) or ir.Function(builder.module, kind, name)
    return Value(builder.call(function, arguments))


def intrinsic(name: str, *operands: Operand) -> Value:
    """One whose operands and result are floats of one length."""
    raw = _alike(*operands)
    lanes = Value(raw[0]).lanes
    return call(f"llvm.{name}.{f'v{lanes}' if lanes else ''}f32", raw[0].type, *raw)


class Pointer:
    element: ClassVar[Any]

    def __init__(self, raw: Any) -> None:
        self.raw = raw

    @classmethod
    def at(cls, address: "Value | Pointer") -> Self:
        if isinstance(address, Pointer):
            return cls(address.raw)
        return cls(BUILDER.get().inttoptr(address.raw, ir.PointerType()))

    @classmethod
    def local(cls, count: int) -> Self:
        """Room on the kernel's stack."""
        builder = BUILDER.get()
        with builder.goto_entry_block():
            room = builder.alloca(cls.element, count)
        room.align, room.type = 64, ir.PointerType()
        return cls(room)

    @property
    def address(self) -> Value:
        return Value(BUILDER.get().ptrtoint(self.raw, I64))

    def __add__(self, offset: Index) -> Self:
        return type(self)(BUILDER.get().gep(self.raw, [_index(offset)], source_etype=self.element))

    def __getitem__(self, index: Index) -> Value:
        return self.vector(index, 0)

    def vector(self, index: Index, lanes: int) -> Value:
        kind = _type(self.element, lanes)
        return Value(BUILDER.get().load((self + index).raw, typ=kind, align=1))

    def __setitem__(self, index: Index, value: Value) -> None:
        """Stores a vector from there on."""
        BUILDER.get().store(value.raw, (self + index).raw, align=1)

    def prefetch(self, index: Index) -> None:
        """Into the first-level cache. The address need not be valid."""
        call("llvm.prefetch.p0", None, (self + index).raw, I32(0), I32(3), I32(1))


class Floats(Pointer):
    element = F32


class Bytes(Pointer):
    element = I8


class Shorts(Pointer):
    element = I16


class Words(Pointer):
    element = I32


class Longs(Pointer):
    element = I64


class Record:
    """One item of a numpy array whose fields are float32 or int64."""

    def __init__(self, array: Bytes, layout: np.dtype[np.void], index: Value) -> None:
        assert layout.fields
        self._start, self._fields = array + index * layout.itemsize, layout.fields

    def __getitem__(self, name: str) -> Value:
        return self._place(name)[0]

    def __setitem__(self, name: str, value: Value) -> None:
        self._place(name)[0] = value

    def _place(self, name: str) -> Pointer:
        kind, offset, *_ = self._fields[name]
        return (Floats if kind == np.float32 else Longs).at(self._start + offset)


class Variable:
    """A value that a loop or a branch may change."""

    def __init__(self, initial: Value) -> None:
        with BUILDER.get().goto_entry_block():
            self._room = BUILDER.get().alloca(initial.raw.type)
        self.value = initial

    @property
    def value(self) -> Value:
        return Value(BUILDER.get().load(self._room))

    @value.setter
    def value(self, value: Value) -> None:
        BUILDER.get().store(value.raw, self._room)


@contextlib.contextmanager
def when(condition: Value) -> Iterator[None]:
    with BUILDER.get().if_then(condition.raw):
        yield


@contextlib.contextmanager
def as_long_as(condition: Callable[[], Value]) -> Iterator[None]:
    builder = BUILDER.get()
    test, body, after = (builder.append_basic_block() for _ in range(3))
    builder.branch(test)
    builder.position_at_end(test)
    builder.cbranch(condition().raw, body, after)
    builder.position_at_end(body)
    yield
    builder.branch(test)
    builder.position_at_end(after)


def loop(start: Index, stop: Index, step: Index = 1) -> Iterator[Value]:
    """As `range`, in the kernel. Python goes through the body once."""
    counter = Variable(Value(_index(start)))
    with as_long_as(lambda: counter.value < stop):
        yield counter.value
        counter.value += step
