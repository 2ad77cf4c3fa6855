"""Runs a job in a child process, which can be killed, and which reports in JSON lines.

A job is one line of the child's standard input, so a token in it shows nowhere else. The
input then stays open: when it closes the parent is dead, and the child exits too.
"""

import asyncio
import contextlib
import os
import queue
import shutil
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NoReturn, Self, TypeVar

from pydantic import BaseModel, JsonValue

from stages.errors import StageError
from statemachine.failure import Failure
from statemachine.results.progress import Progress
from statemachine.value import Value

J = TypeVar("J", bound=BaseModel)
R = TypeVar("R", bound=BaseModel)

_OWN_TEMP = "MODELYARD_JOB_TEMP"
"""The folder that a child removes if its parent dies."""


class Report(Value):
    """One line of a child's output, with one field set. The last has `result` or `error`."""

    log: str | None = None
    progress: Progress | None = None
    result: JsonValue = None
    error: Failure | None = None

    def deliver(
        self, log: Callable[[str], None] | None, progress: Callable[[Progress], None] | None
    ) -> JsonValue:
        """Passes a log line or progress on, raises an error, and returns a result."""
        if self.error:
            raise StageError(self.error)
        if self.log and log is not None:
            log(self.log)
        if self.progress and progress is not None:
            progress(self.progress)
        return self.result


class Reporter:
    def __init__(self, send: Callable[[Report], None]) -> None:
        self.send = send

    def log(self, line: str) -> None:
        self.send(Report(log=line))

    def progress(self, progress: Progress) -> None:
        self.send(Report(progress=progress))


async def run_child(
    module: str,
    job: BaseModel,
    result_type: type[R],
    *,
    environment: Mapping[str, str] | None = None,
    log: Callable[[str], None] | None = None,
    progress: Callable[[Progress], None] | None = None,
) -> R:
    """The result of `python -m module`. However this call ends, the child is gone by then."""
    child = await Child.start(module, os.environ if environment is None else environment)
    try:
        return result_type.model_validate(await child.ask(job, log, progress))
    finally:
        await child.end()


def _variables(inherited: Mapping[str, str], temp: str) -> dict[str, str]:
    variables = {**inherited, "TMPDIR": temp, _OWN_TEMP: temp, "OPENBLAS_NUM_THREADS": "1"}
    for ambient in ("HF_TOKEN", "HUGGING_FACE_HUB_TOKEN"):
        variables.pop(ambient, None)
    home = str(Path(__file__).parents[2])
    if not home.endswith("-packages"):  # A checkout, which need not be installed.
        variables["PYTHONPATH"] = os.pathsep.join(filter(None, [home, variables.get("PYTHONPATH")]))
    return variables


class Child:
    """A running `python -m module`. Whoever starts one must end it."""

    def __init__(self, module: str, process: asyncio.subprocess.Process, temp: str) -> None:
        assert process.stderr
        self._module, self._process, self._temp = module, process, temp
        self._last_words = asyncio.create_task(_last_line(process.stderr))

    @classmethod
    async def start(cls, module: str, environment: Mapping[str, str]) -> Self:
        # The parent owns the child's temporary files, since a killed child can't remove them.
        temp = tempfile.mkdtemp(prefix="modelyard-job-")
        try:
            process = await asyncio.create_subprocess_exec(
                # -P, or a model's own Python files would be importable when run from its folder.
                sys.executable,
                "-P",
                "-m",
                module,
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.PIPE,
                env=_variables(environment, temp),
                limit=2**28,
                # Ctrl-C is for the parent, which would take the child's death for a crash.
                start_new_session=True,
            )
        except BaseException:
            shutil.rmtree(temp, ignore_errors=True)
            raise
        return cls(module, process, temp)

    @property
    def alive(self) -> bool:
        return self._process.returncode is None

    async def ask(
        self,
        job: BaseModel,
        log: Callable[[str], None] | None,
        progress: Callable[[Progress], None] | None,
    ) -> JsonValue:
        process = self._process
        assert process.stdin
        assert process.stdout
        process.stdin.write(job.model_dump_json().encode() + b"\n")
        while (line := await process.stdout.readline()).endswith(b"\n"):
            if (result := Report.model_validate_json(line).deliver(log, progress)) is not None:
                return result
        status = await process.wait()
        how = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        raise StageError.platform(
            "job_crashed",
            f"The process {self._module} {how}: {await self._last_words or 'it gave no reason'}. "
            "If this repeats, check the worker's memory.",
        )

    async def end(self) -> None:
        try:
            await _end(self._process, self._last_words)
        finally:
            shutil.rmtree(self._temp, ignore_errors=True)


async def _last_line(stream: asyncio.StreamReader) -> str:
    tail = b""
    while chunk := await stream.read(2**16):
        tail = (tail + chunk)[-1000:]
    return tail.decode(errors="replace").strip().rpartition("\n")[2]


async def _end(child: asyncio.subprocess.Process, last_words: "asyncio.Task[str]") -> None:
    if child.returncode is None:
        # Not child.kill(), which may reap the child behind the event loop's back.
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
    assert child.stdin
    assert child.stdout
    child.stdin.close()
    gone = asyncio.gather(child.stdout.read(), last_words, child.wait(), return_exceptions=True)
    cancelled = None
    while not gone.done():  # A second cancellation must not let teardown race the child.
        try:
            await asyncio.shield(gone)
        except asyncio.CancelledError as error:
            cancelled = error
    if cancelled:
        raise cancelled


def serve(job_type: type[J], work: Callable[[J, Reporter], BaseModel]) -> NoReturn:
    """The child's side. It works until a job fails, or until its parent ends it or dies.

    With a file as its argument, it does the one job that is there and needs no parent.
    """
    jobs = [Path(sys.argv[1]).read_bytes()] if len(sys.argv) > 1 else _jobs_of_parent()
    reports, lock = os.fdopen(os.dup(1), "wb"), threading.Lock()
    os.dup2(2, 1)  # A library's print must not land between the reports.

    def send(report: Report) -> None:
        fields = {name for name, value in report if value is not None}
        with lock:
            reports.write(report.model_dump_json(include=fields).encode() + b"\n")
            reports.flush()

    try:
        for job in map(job_type.model_validate_json, jobs):
            send(Report(result=work(job, Reporter(send)).model_dump(mode="json")))
    except StageError as error:
        # A name from a repo may hold half of a surrogate pair, which JSON output refuses.
        message = error.failure.message.encode(errors="replace").decode()
        send(Report(error=error.failure.model_copy(update={"message": message})))
        os._exit(1)
    os._exit(0)


def _jobs_of_parent() -> Iterator[bytes]:
    lines = queue.SimpleQueue[bytes]()

    def read_until_the_parent_dies() -> None:
        # Not sys.stdin, whose lock this thread would hold while a crashed child tries to exit.
        for line in os.fdopen(os.dup(0), "rb"):
            lines.put(line)
        if temp := os.environ.get(_OWN_TEMP):
            shutil.rmtree(temp, ignore_errors=True)
        os._exit(1)

    threading.Thread(target=read_until_the_parent_dies, daemon=True).start()
    while True:
        yield lines.get()
