"""The local judge's process: a JudgeJob in, JSON lines out."""

import os

from stages.processes.child_job import Reporter, serve
from stages.scoring.local_judge import JudgeJob, JudgeResult


def _judge(job: JudgeJob, reporter: Reporter) -> JudgeResult:
    from stages.scoring.classifier import mark  # Only now does the child die with its parent.

    return mark(job, reporter.progress)


os.nice(19)  # Before any thread starts, since each has a priority of its own.
serve(JudgeJob, _judge)
