"""The quantizer process: a QuantizeJob and the MODELYARD_S3_* variables in, JSON lines out."""

from stages.child_job import serve
from stages.quantize.job import QuantizeJob
from stages.quantize.quantizer import run_job
from stages.storage import Storage, StorageSettings

serve(QuantizeJob, lambda job, reporter: run_job(job, Storage(StorageSettings()), reporter))
