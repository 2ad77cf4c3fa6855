"""Runs each model service as a predictor process on this machine.

Its records are files, so that any worker on the machine, and the next `modelyard up`, finds them:
`services/<resource name>/<generation>-<random>/` holds one launch's pid, port, config and log.
"""

import asyncio
import contextlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import psutil

from stages.errors import Hopeless, StageError
from stages.predictor.config import PredictorConfig
from stages.predictor.footprint import memory_bytes
from stages.processes.process_id import ProcessId, replace_file
from stages.processes.threads import in_thread
from stages.runtimes.local.ending import describe_ending, record_exit, record_life, start_records
from stages.runtimes.local.log_file import LOG_NAME, rotate_log
from stages.runtimes.protocol import Manifest, Observation, answers, superseded
from stages.settings import StageSettings
from stages.settings.predictor import PredictorSettings
from stages.settings.storage import StorageSettings
from statemachine.failure import Dependency, Failure, Fault
from statemachine.results.service import DeployResult
from statemachine.submission import Submission
from statemachine.value import Value

# -P keeps the current folder, where a user's own stages/ may lie, off the import path.
_PYTHON = (sys.executable, "-P", "-m")


class LocalManifest(Value):
    kind: str = "LocalPredictor"
    name: str
    memory_bytes: int
    predictor: PredictorConfig


@dataclass(frozen=True)
class _Launch:
    folder: Path

    @property
    def generation(self) -> int:
        return int(self.folder.name.partition("-")[0])

    @property
    def alive(self) -> bool:
        process = ProcessId.read(self.folder)
        return bool(process and process.find())

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{(self.folder / 'port').read_text()}"

    async def is_ready(self) -> bool:
        with contextlib.suppress(FileNotFoundError):  # until the launcher has bound its port
            return await answers(f"{self.url}/readyz", timeout_s=1)
        return False

    def failure(self) -> Failure:
        with contextlib.suppress(OSError, ValueError):
            return Failure.model_validate_json((self.folder / "failure.json").read_bytes())
        message = describe_ending(self.folder)
        return Failure(code="predictor_exited", message=message, fault=Fault.PLATFORM)


class LocalRuntime:
    shares_our_machine = True
    predictor_command: Sequence[str] = (*_PYTHON, "stages.predictor")

    def __init__(self, settings: StageSettings) -> None:
        self._settings = settings
        self._root = settings.home / "services"
        self._children: dict[Path, subprocess.Popen[bytes]] = {}

    def template(self, submission: Submission, predictor: PredictorConfig) -> Manifest:
        memory = memory_bytes(submission, self._settings)
        local = LocalManifest(
            name=submission.resource_name, memory_bytes=memory, predictor=predictor
        )
        return local.model_dump(mode="json")

    async def deploy(
        self,
        manifest: Manifest,
        generation: int,
        log: Callable[[str], None],
        ahead: Sequence[Manifest] = (),
    ) -> DeployResult:
        service = LocalManifest.model_validate(manifest)
        await self.delete(service.name, up_to=generation - 1)
        launches = self._launches(service.name)
        if any(launch.generation > generation for launch in launches):
            raise superseded(service.name)
        if launch := next((launch for launch in launches if launch.alive), None):
            log("Adopted the predictor that an earlier attempt started.")
        else:
            for dead in launches:  # each may hold a copy of the weights
                await in_thread(_remove, dead)
            # Nothing is awaited from this check to the spawn, so no two deploys slip through.
            self._check_memory(service, ahead)
            launch = self._launch(service, generation)
            log("Started the predictor.")
        while not await launch.is_ready():
            if not launch.alive:
                self._reap()
                raise StageError(launch.failure())
            await asyncio.sleep(0.05)
        return DeployResult(url=launch.url, generation=generation)

    def has_room(self, manifest: Manifest, ahead: Sequence[Manifest]) -> bool:
        try:
            self._check_memory(LocalManifest.model_validate(manifest), ahead)
        except StageError as error:
            return error.failure.waiting_on is None
        return True

    async def delete(self, name: str, up_to: int = sys.maxsize) -> int:
        stopped = 0
        for launch in self._launches(name):
            if launch.generation <= up_to:
                stopped += launch.alive
                await in_thread(_remove, launch)
        with contextlib.suppress(OSError):  # it stays while it holds a later launch
            (self._root / name).rmdir()
        self._reap()
        return stopped

    async def delete_all(self) -> None:
        await asyncio.gather(*(self.delete(name) for name in self._names()))

    async def observe(self, generations: Mapping[str, int]) -> dict[str, Observation]:
        self._reap()
        found = dict.fromkeys(generations, Observation())
        for name, generation in generations.items():
            launches = [
                launch for launch in self._launches(name) if launch.generation == generation
            ]
            if not launches:
                found[name] = Observation("The predictor was stopped.", gone=True, on_purpose=True)
            elif running := next((launch for launch in launches if launch.alive), None):
                record_life(running.folder)
                rotate_log(running.folder)
            else:
                self._reap()
                found[name] = Observation(launches[-1].failure().message, gone=True)
        return found

    async def names(self) -> set[str]:
        return self._names()

    def _names(self) -> set[str]:
        return {folder.name for folder in _subfolders(self._root)}

    def _launch(self, manifest: LocalManifest, generation: int) -> _Launch:
        service = self._root / manifest.name
        service.mkdir(mode=0o700, parents=True, exist_ok=True)
        launch = _Launch(Path(tempfile.mkdtemp(prefix=f"{generation}-", dir=service)))
        folder = launch.folder
        replace_file(folder / "config.json", manifest.predictor.model_dump_json())
        replace_file(folder / "memory", str(manifest.memory_bytes))
        command: list[str | Path] = [*_PYTHON, "stages.runtimes.local.launcher", service, folder]
        command += [*self.predictor_command, "--config", folder / "config.json"]
        command += ["--work-dir", folder / "work", "--failure-file", folder / "failure.json"]
        start_records(folder)
        child = self._spawn(command, folder / LOG_NAME)
        # Recorded here as well as by the launcher, so that it counts, and can be stopped, at once.
        ProcessId.of(child.pid).write(folder)
        return launch

    def _spawn(self, command: Sequence[str | Path], log: Path) -> "subprocess.Popen[bytes]":
        with log.open("ab") as output:
            child = subprocess.Popen(
                command,
                env=self._settings.child_environment(StorageSettings, PredictorSettings),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        self._children[log.parent] = child
        return child

    def _check_memory(self, manifest: LocalManifest, ahead: Sequence[Manifest]) -> None:
        gigabytes = self._settings.memory_budget_gb
        budget = gigabytes * 1e9 if gigabytes else 0.7 * psutil.virtual_memory().total
        needs = f"The predictor needs {manifest.memory_bytes / 1e9:.1f} GB of memory"
        setting = f"{budget / 1e9:.1f} GB (MODELYARD_MEMORY_BUDGET_GB)"
        if manifest.memory_bytes > budget:
            raise Hopeless.platform(
                "over_memory_budget",
                f"{needs}, and the whole budget is {setting}. Raise it, or take a smaller model.",
            )
        held = {str(other["name"]): int(str(other["memory_bytes"])) for other in ahead}
        for name in self._names():
            for launch in self._launches(name):
                with contextlib.suppress(FileNotFoundError):
                    held |= (
                        {name: int((launch.folder / "memory").read_text())} if launch.alive else {}
                    )
        used = sum(memory for name, memory in held.items() if name != manifest.name)
        if used + manifest.memory_bytes > budget:
            raise StageError.waiting(
                Dependency.MEMORY,
                "waiting_for_memory",
                f"{needs}, and other models hold {used / 1e9:.1f} of {setting}. "
                "It starts when one of them is deactivated or torn down.",
            )

    def _launches(self, name: str) -> list[_Launch]:
        folders = _subfolders(self._root / name)
        return [_Launch(f) for f in folders if f.name.partition("-")[0].isdecimal()]

    def _reap(self) -> None:
        for folder, child in list(self._children.items()):
            if (status := child.poll()) is not None:
                record_exit(folder, status)
                del self._children[folder]


def _subfolders(folder: Path) -> list[Path]:
    try:
        return [child for child in folder.iterdir() if child.is_dir()]
    except FileNotFoundError:
        return []


def _remove(launch: _Launch) -> None:
    # Again if need be: a launcher may record itself between the first look and the removal.
    while launch.folder.exists():
        if process := ProcessId.read(launch.folder):
            process.stop()
        with contextlib.suppress(FileNotFoundError):
            shutil.rmtree(launch.folder)
