"""Asks each dependency, as cheaply as it can be asked, whether it is there."""

from collections.abc import Awaitable, Callable

from stages.processes.threads import in_thread
from stages.runtimes.protocol import Runtime
from stages.settings import StageSettings
from stages.storage.s3 import Storage
from statemachine.failure import Dependency

Probe = Callable[[], Awaitable[object]]
"""Raises a StageError that has `waiting_on` during an outage. Anything else is a sign of life."""


def probes(settings: StageSettings, storage: Storage, runtime: Runtime) -> dict[Dependency, Probe]:
    found: dict[Dependency, Probe] = {Dependency.S3: lambda: in_thread(storage.ensure_buckets)}
    if settings.runtime == "kserve":
        found[Dependency.KUBERNETES] = runtime.names
    return found
