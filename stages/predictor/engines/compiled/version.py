"""Names what the kernels and the packed weights were made by, and for."""

import functools
import hashlib
import sys
from pathlib import Path

import llvmlite
import numpy as np

from stages.models import shape
from stages.predictor import engines
from stages.predictor.engines.compiled.cpu import Cpu


def cache_key(cpu: Cpu, *details: object) -> str:
    """It changes with the engines' source, their libraries, the CPU, and the details' `repr`."""
    described = repr((_source_digest(), cpu.name, sorted(cpu.features), details))
    return hashlib.sha256(described.encode()).hexdigest()[:32]


@functools.cache
def _source_digest() -> str:
    digest = hashlib.sha256(f"{sys.version} {llvmlite.__version__} {np.__version__}".encode())
    for path in [Path(shape.__file__), *sorted(Path(engines.__file__).parent.rglob("*.py"))]:
        digest.update(path.read_bytes())
    return digest.hexdigest()


# Now, since an upgrade may replace the files under a process that has imported them.
_source_digest()
