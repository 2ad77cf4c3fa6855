"""The quantizer process: a QuantizeJob and the MODELYARD_S3_* variables in, JSON lines out."""

import ctypes
import platform

from stages.processes.child_job import serve
from stages.quantize.job import QuantizeJob
from stages.quantize.quantizer import run_job
from stages.settings.storage import StorageSettings
from stages.storage.s3 import Storage

_M_ARENA_MAX = -8

if platform.libc_ver()[0] == "glibc":
    # With a heap for each thread, freed blocks pile up in all of them as a long job goes on.
    ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
serve(QuantizeJob, lambda job, reporter: run_job(job, Storage(StorageSettings()), reporter))
