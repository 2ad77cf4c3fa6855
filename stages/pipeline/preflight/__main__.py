"""The preflight process: a PreflightJob in, JSON lines out."""

from stages.pipeline.preflight.check import check
from stages.pipeline.preflight.job import PreflightJob
from stages.processes.child_job import serve

serve(PreflightJob, lambda job, reporter: check(job.spec, job.access, reporter.log))
