"""The preflight process: a PreflightJob in, JSON lines out."""

from stages.child_job import serve
from stages.preflight.check import check
from stages.preflight.job import PreflightJob

serve(PreflightJob, lambda job, reporter: check(job.spec, job.access, reporter.log))
