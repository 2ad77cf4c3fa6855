"""Runs each model service as a predictor process on this machine.

Its records are files, so that any worker on the machine, and the next `modelyard up`, finds them:
`services/<resource name>/<generation>-<random>/` holds one launch's pid, port, config and log.
A service that sleeps keeps that folder, and the packed weights in `cache/` beside it.
"""

import asyncio
import contextlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path

from pydantic import Field

from stages.errors import StageError
from stages.predictor.access import DIGEST_VARIABLE
from stages.predictor.config import PredictorConfig
from stages.predictor.footprint import gpu_bytes, memory_bytes
from stages.processes.process_id import ProcessId, replace_file
from stages.processes.threads import in_thread
from stages.runtimes.local.budget import Budget, Claim
from stages.runtimes.local.ending import record_exit, record_life, start_records
from stages.runtimes.local.gpus import VISIBLE
from stages.runtimes.local.launch import POLL_S, Launch
from stages.runtimes.local.log_file import LOG_NAME, rotate_log
from stages.runtimes.local.ports import ReservedPorts
from stages.runtimes.protocol import Manifest, Observation, superseded
from stages.settings import StageSettings
from stages.settings.predictor import PredictorSettings
from stages.settings.storage import StorageSettings
from statemachine.inputs.replicas import Replicas
from statemachine.results.service import DeployResult
from statemachine.submission import Submission
from statemachine.value import Value

# -P keeps the current folder, where a user's own stages/ may lie, off the import path.
_PYTHON = (sys.executable, "-P", "-m")


class LocalManifest(Value):
    kind: str = "LocalPredictor"
    name: str
    memory_bytes: int
    gpu_bytes: int = Field(0, exclude_if=lambda size: not size)
    float32_gpu_bytes: int = Field(0, exclude_if=lambda size: not size)
    predictor: PredictorConfig


class LocalRuntime:
    shares_our_machine = True
    predictor_command: Sequence[str] = (*_PYTHON, "stages.predictor")

    def __init__(self, settings: StageSettings) -> None:
        self._settings, self._budget = settings, Budget(settings)
        self._root = settings.home / "services"
        self._children: dict[Path, subprocess.Popen[bytes]] = {}
        self._ports = ReservedPorts()

    def template(self, submission: Submission, predictor: PredictorConfig) -> Manifest:
        gpus = self._budget.gpus.usable.values()
        lacks_bfloat16 = not all(gpu.has_bfloat16 for gpu in gpus)
        local = LocalManifest(
            name=submission.resource_name,
            memory_bytes=memory_bytes(submission, self._settings),
            gpu_bytes=gpu_bytes(submission, self._settings) if gpus else 0,
            float32_gpu_bytes=(
                gpu_bytes(submission, self._settings, bfloat16=False) if lacks_bfloat16 else 0
            ),
            predictor=predictor,
        )
        return local.model_dump(mode="json")

    async def deploy(
        self,
        manifest: Manifest,
        generation: int,
        log: Callable[[str], None],
        ahead: Sequence[Manifest] = (),
        *,
        key_digest: str,
    ) -> DeployResult:
        service = LocalManifest.model_validate(manifest)
        await self._remove(service.name, up_to=generation - 1)
        launches = self._launches(service.name)
        if any(launch.generation > generation for launch in launches):
            raise superseded(service.name)
        if launch := next((launch for launch in launches if launch.alive), None):
            log("Adopted the predictor that an earlier attempt started.")
        else:
            for dead in launches:  # each may hold a copy of the weights
                await in_thread(dead.remove)
            # Nothing is awaited from this check to the spawn, so no two deploys slip through.
            gpu = self._place(service, ahead)
            launch = self._new_launch(service, generation)
            self._run(launch, service, gpu, key_digest)
            gpus = self._budget.gpus
            where = f" on {gpu}" if gpu else " on the CPU" if gpus.usable or gpus.unusable else ""
            log(" ".join([f"Started the predictor{where}.", *(() if gpu else gpus.unusable)]))
        await self._until_ready(launch)
        return DeployResult(url=launch.url, generation=generation)

    def has_room(
        self, manifest: Manifest, ahead: Sequence[Manifest], without: Collection[str] = ()
    ) -> bool:
        try:
            self._place(LocalManifest.model_validate(manifest), ahead, without)
        except StageError as error:
            return error.failure.waiting_on is None
        return True

    async def in_the_way(
        self, name: str, manifest: Manifest, ahead: Sequence[Manifest], spare: Sequence[str]
    ) -> list[str] | None:
        leaving = {each for each in self._names() if any(x.asleep for x in self._launches(each))}
        leaving -= {each["name"] for each in ahead}

        def suffice(stopped: Collection[str]) -> bool:
            return self.has_room(manifest, ahead, {*leaving, *stopped})

        if not suffice(victims := list(spare)):
            return None
        for each in victims[::-1]:
            if suffice(set(victims) - {each}):
                victims.remove(each)
        return victims

    async def idle_s(self, generations: Mapping[str, int]) -> dict[str, float]:
        launches = [(name, x) for name in generations for x in self._of(name, generations[name])]
        found = await asyncio.gather(*(launch.idle_s() for _, launch in launches))
        return {name: s for (name, _), s in zip(launches, found, strict=True) if s is not None}

    async def sleep(self, name: str, generation: int) -> None:
        for launch in (launch for launch in self._of(name, generation) if launch.alive):
            launch.fall_asleep()
            await self._until_ended(launch)
            with contextlib.suppress(FileNotFoundError):
                self._ports.reserve(name, launch.port)

    async def wake(
        self,
        name: str,
        manifest: Manifest,
        generation: int,
        ahead: Sequence[Manifest],
        *,
        key_digest: str,
    ) -> None:
        service = LocalManifest.model_validate(manifest)
        launches = self._of(name, generation)
        if not (launch := next((each for each in launches if each.asleep or each.alive), None)):
            raise StageError.platform("wake_failed", "The predictor is gone.")
        while launch.asleep:
            await self._until_ended(launch)
            with launch.locked() as is_ours:
                if is_ours and launch.asleep and not launch.alive:
                    self._resume(launch, service, ahead, key_digest)
                    break
            await asyncio.sleep(POLL_S)
        await self._until_ready(launch)

    async def delete(self, name: str, up_to: int = sys.maxsize) -> int:
        stopped = await self._remove(name, up_to)
        if not self._launches(name):
            await in_thread(shutil.rmtree, self._root / name / "cache", True)
        with contextlib.suppress(OSError):  # it stays while it holds a later launch
            (self._root / name).rmdir()
        return stopped

    async def stop_all(self) -> None:
        """For a stack that stops. What sleeps stays asleep, and the others keep their caches."""

        async def stop(name: str) -> None:
            if sleeping := [launch for launch in self._launches(name) if launch.asleep]:
                await in_thread(sleeping[0].stop)
            else:
                await self._remove(name, sys.maxsize)
                with contextlib.suppress(OSError):
                    (self._root / name).rmdir()

        await asyncio.gather(*map(stop, self._names()))

    async def delete_all(self) -> None:
        await asyncio.gather(*(self.delete(name) for name in self._names()))

    async def observe(self, generations: Mapping[str, int]) -> dict[str, Observation]:
        self._reap()
        found = dict.fromkeys(generations, Observation())
        for name, generation in generations.items():
            launches = self._of(name, generation)
            if not launches:
                found[name] = Observation("The predictor was stopped.", gone=True, on_purpose=True)
            elif sleeping := next((launch for launch in launches if launch.asleep), None):
                sleeping.ask_to_end()
                with contextlib.suppress(FileNotFoundError):
                    self._ports.reserve(name, sleeping.port)
                found[name] = Observation(asleep=True)
            elif running := next((launch for launch in launches if launch.alive), None):
                record_life(running.folder)
                rotate_log(running.folder)
                self._ports.release(name)
            elif any(launch.asleep or launch.alive for launch in launches):
                continue  # Another worker has put it to sleep, or woken it, since the first look.
            else:
                self._reap()
                found[name] = Observation(launches[-1].failure().message, gone=True)
        return found

    async def scale(self, name: str, generation: int, replicas: Replicas | None) -> None:
        """A local service is always one process."""

    async def names(self) -> set[str]:
        return self._names()

    def _names(self) -> set[str]:
        return {folder.name for folder in _subfolders(self._root)}

    async def _remove(self, name: str, up_to: int) -> int:
        stopped = 0
        for launch in self._launches(name):
            if launch.generation <= up_to:
                stopped += launch.alive or launch.asleep
                await in_thread(launch.remove)
                self._ports.release(name)
        self._reap()
        return stopped

    async def _until_ready(self, launch: Launch) -> None:
        if not await launch.becomes_ready():
            self._reap()
            raise StageError(launch.failure())

    async def _until_ended(self, launch: Launch) -> None:
        pause_s = POLL_S
        while launch.asleep and launch.alive:
            await asyncio.sleep(pause_s := min(pause_s * 1.05, 0.1))
        self._reap()

    def _new_launch(self, manifest: LocalManifest, generation: int) -> Launch:
        service = self._root / manifest.name
        service.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder = Path(tempfile.mkdtemp(prefix=f"{generation}-", dir=service))
        replace_file(folder / "config.json", manifest.predictor.model_dump_json())
        replace_file(folder / "memory", str(manifest.memory_bytes))
        return Launch(folder)

    def _resume(
        self, launch: Launch, manifest: LocalManifest, ahead: Sequence[Manifest], key_digest: str
    ) -> None:
        gpu = self._place(manifest, ahead)
        self._ports.release(manifest.name)
        if not self._ports.reserve(manifest.name, launch.port):
            launch.remove()
            message = "Another program has taken the predictor's port, so it is deployed again."
            raise StageError.platform("wake_failed", message)
        self._ports.release(manifest.name)
        shutil.rmtree(launch.folder / "work", ignore_errors=True)
        (launch.folder / "gpu").unlink(missing_ok=True)
        self._run(launch, manifest, gpu, key_digest)
        (launch.folder / "asleep").unlink(missing_ok=True)

    def _run(
        self, launch: Launch, manifest: LocalManifest, gpu: str | None, key_digest: str
    ) -> None:
        folder, service = launch.folder, launch.folder.parent
        environment = self._settings.child_environment(StorageSettings, PredictorSettings)
        environment[DIGEST_VARIABLE] = key_digest
        gpus = self._budget.gpus
        if gpu:
            replace_file(folder / "gpu", f"{gpu} {self._claim(manifest).on(gpus.usable[gpu])}")
        if gpus.usable or gpus.unusable:
            environment[VISIBLE] = gpu or ""
        command: list[str | Path] = [*_PYTHON, "stages.runtimes.local.launcher", service, folder]
        command += [*self.predictor_command, "--config", folder / "config.json"]
        command += ["--work-dir", folder / "work", "--failure-file", folder / "failure.json"]
        command += ["--cache-dir", service / "cache"]
        command += ["--kernel-dir", self._settings.home / "kernels"]
        start_records(folder)
        child = self._spawn(command, environment, folder / LOG_NAME)
        # Recorded here as well as by the launcher, so that it counts, and can be stopped, at once.
        ProcessId.of(child.pid).write(folder)

    def _spawn(
        self, command: Sequence[str | Path], environment: Mapping[str, str], log: Path
    ) -> "subprocess.Popen[bytes]":
        with log.open("ab") as output:
            child = subprocess.Popen(
                command,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        self._children[log.parent] = child
        return child

    def _place(
        self, manifest: LocalManifest, ahead: Sequence[Manifest], without: Collection[str] = ()
    ) -> str | None:
        others = {
            str(other["name"]): Claim(
                int(str(other["memory_bytes"])),
                int(str(other.get("gpu_bytes", 0))),
                float32_gpu_bytes=int(str(other.get("float32_gpu_bytes", 0))),
            )
            for other in ahead
        }
        for name in self._names():
            for launch in self._launches(name):
                with contextlib.suppress(FileNotFoundError):
                    others |= {name: launch.claim()} if launch.alive else {}
        for name in (manifest.name, *without):
            others.pop(name, None)
        return self._budget.place(self._claim(manifest), others)

    def _claim(self, manifest: LocalManifest) -> Claim:
        """A manifest from before this machine had a GPU has only the one estimate."""
        on_gpu = manifest.gpu_bytes or manifest.memory_bytes
        return Claim(manifest.memory_bytes, on_gpu, float32_gpu_bytes=manifest.float32_gpu_bytes)

    def _launches(self, name: str) -> list[Launch]:
        folders = _subfolders(self._root / name)
        return [Launch(f) for f in folders if f.name.partition("-")[0].isdecimal()]

    def _of(self, name: str, generation: int) -> list[Launch]:
        return [launch for launch in self._launches(name) if launch.generation == generation]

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
