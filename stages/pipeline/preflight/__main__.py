"""The preflight process: PreflightJobs in, JSON lines out."""

from stages.pipeline.preflight.check import check
from stages.pipeline.preflight.inspection import Inspector
from stages.pipeline.preflight.job import PreflightJob
from stages.processes.child_job import serve

inspector = Inspector()
serve(PreflightJob, lambda job, reporter: check(job.spec, job.access, inspector, reporter.log))
