"""What a stage is given besides its submission."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from pydantic import SecretStr

from stages.runtimes.local.jobs import JobRunner, ProcessRunner
from stages.runtimes.protocol import Runtime
from stages.settings import StageSettings
from stages.storage.s3 import Storage
from statemachine.results.progress import Progress
from statemachine.results.quantize import Artifact
from statemachine.results.scores import Transcript


async def _discard(transcripts: Sequence[Transcript]) -> None:
    """For a stage that is run on its own, with no store."""


@dataclass(frozen=True)
class StageContext:
    settings: StageSettings
    storage: Storage
    runtime: Runtime
    task: int
    """Grows with each task of the submission, so a later task can be told from an earlier one."""
    attempt: int
    """Grows with each run of this stage for this submission, and is never used twice."""
    hf_token: SecretStr | None
    log: Callable[[str], None]
    """Adds a line to the event log. Call it on the event loop; it does not block."""
    progress: Callable[[Progress], None]
    """Like `log`, at any rate: only the latest report of each half second is kept."""
    live_artifacts: Callable[[str], Awaitable[Sequence[Artifact]]]
    """Other submissions' artifacts of a commit. Their owners may delete them at any moment."""
    keep_transcripts: Callable[[Sequence[Transcript]], Awaitable[None]] = _discard
    """Stores a scorer's transcripts under this attempt. They are too large for its result."""
    predictor_turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held for each request by this worker's scorers of this submission."""
    jobs: JobRunner = field(default_factory=ProcessRunner)
    handing_over: Callable[[], bool] = lambda: False
    """True once this attempt is being stopped so that another can carry on with its task."""
