"""Turns a kernel into machine code, in this process. It needs no compiler on the machine."""

import functools
import inspect
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from llvmlite import binding, ir

from stages.predictor.engines.compiled.cpu import Cpu
from stages.predictor.engines.compiled.kernel_cache import cached
from stages.predictor.engines.compiled.language import (
    BUILDER,
    I64,
    Index,
    Longs,
    Pointer,
    Value,
    loop,
)
from stages.predictor.engines.compiled.version import cache_key

Kernel = Callable[..., None]
"""It takes a `Task`, and then what the step passes: each a `Value` in int64, or a `Pointer`.

Its keyword-only parameters are fixed when it is compiled, and the first of them is the `cpu`.
"""

SIGNATURE = ir.FunctionType(ir.VoidType(), [ir.PointerType(), *[I64] * 5])
_LOCK = threading.Lock()
"""LLVM's context serves one thread at a time."""


@dataclass(frozen=True)
class Task:
    """What one call does: the rows from `first` until `stop`, and one of their `parts`."""

    first: Value
    stop: Value
    part: Value
    parts: Value
    thread: Value

    def rows(self) -> Iterator[Value]:
        return loop(self.first, self.stop)

    def share(self, count: Index) -> Iterator[Value]:
        """Loops over its part of so many things."""
        return loop(self.part * count // self.parts, (self.part + 1) * count // self.parts)


@dataclass(frozen=True)
class Code:
    address: int
    owner: object
    """The code is unloaded with it."""


@functools.cache
def compiled(kernel: Kernel, cpu: Cpu, **constants: Any) -> Code:
    key = cache_key(cpu, kernel.__module__, kernel.__name__, sorted(constants.items()))
    code = cached(key, lambda: _machine_code(_written(kernel, cpu=cpu, **constants), cpu))
    with _LOCK:
        binding.check_jit_execution()
        engine = binding.create_mcjit_compiler(binding.parse_assembly(""), _machine(cpu))
        engine.add_object_file(binding.ObjectFileRef.from_data(code))
        engine.finalize_object()
        return Code(engine.get_function_address(kernel.__name__), engine)


def _machine(cpu: Cpu) -> binding.TargetMachine:
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    target = binding.Target.from_triple(binding.get_process_triple())
    return target.create_target_machine(cpu.name, ",".join(sorted(cpu.features)), jit=True)


def _machine_code(source: str, cpu: Cpu) -> bytes:
    with _LOCK:
        machine, module = _machine(cpu), binding.parse_assembly(source)
        module.data_layout = str(machine.target_data)
        module.verify()
        # The kernels are vectorised and unrolled as written, so a few passes are enough.
        passes = binding.create_new_module_pass_manager()
        passes.add_sroa_pass()
        passes.add_instruction_combine_pass()
        passes.add_simplify_cfg_pass()
        passes.add_loop_rotate_pass()
        options = binding.create_pipeline_tuning_options()
        passes.run(module, binding.create_pass_builder(machine, options))
        return bytes(machine.emit_object(module))


def _written(kernel: Kernel, **constants: Any) -> str:
    module = ir.Module()
    module.triple = binding.get_process_triple()
    function = ir.Function(module, SIGNATURE, kernel.__name__)
    entry, start = function.append_basic_block(), function.append_basic_block()
    ir.IRBuilder(entry).branch(start)  # Variables are declared in the entry block.
    builder = ir.IRBuilder(start)
    token = BUILDER.set(builder)
    try:
        passed, task = Longs(function.args[0]), Task(*map(Value, function.args[1:]))
        _, *parameters = inspect.signature(kernel).parameters.values()
        kinds = [each.annotation for each in parameters if each.kind is not each.KEYWORD_ONLY]
        arguments = [
            kind.at(passed[index]) if issubclass(kind, Pointer) else passed[index]
            for index, kind in enumerate(kinds)
        ]
        kernel(task, *arguments, **constants)
        builder.ret_void()
    finally:
        BUILDER.reset(token)
    return str(module)
