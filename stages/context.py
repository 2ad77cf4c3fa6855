"""What every stage is told about its own run. Anything else it asks for by a keyword argument."""

from collections.abc import Callable
from dataclasses import dataclass

from statemachine.results.progress import Progress


@dataclass(frozen=True)
class TaskContext:
    task: int
    """Grows with each task of the submission, so a later task can be told from an earlier one."""
    attempt: int
    """Grows with each run of this stage for this submission, and is never used twice."""
    log: Callable[[str], None]
    """Adds a line to the event log. Call it on the event loop; it does not block."""
    progress: Callable[[Progress], None]
    """Like `log`, at any rate: only the latest report of each half second is kept."""
    handing_over: Callable[[], bool] = lambda: False
    """True once this attempt is being stopped so that another can carry on with its task."""
