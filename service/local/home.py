"""What MODELYARD_HOME remembers about the local stack."""

import contextlib
import secrets
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from pydantic import Field, ValidationError, model_validator

from service.errors import SetupError
from stages.processes.process_id import replace_file
from statemachine.value import Value


def new_s3_access_key() -> str:
    """Garage takes keys of no other form."""
    return f"GK{secrets.token_hex(12)}"


def new_s3_secret_key() -> str:
    return secrets.token_hex(32)


class StackFile(Value):
    """Generated on first use. The ports are kept so that clients find the stack where it was."""

    api_key: str
    secret_key: str = Field(default_factory=secrets.token_hex)
    postgres_password: str = Field(default_factory=secrets.token_hex)
    kafka_password: str = Field(default_factory=secrets.token_hex)
    metrics_key: str = Field(default_factory=secrets.token_hex)
    s3_access_key: str = Field(default_factory=new_s3_access_key)
    s3_secret_key: str = Field(default_factory=new_s3_secret_key)
    ports: dict[str, int] = Field(default_factory=dict)
    own: dict[str, str] = Field(default_factory=dict)
    """The settings that last pointed at this stack's own servers."""

    @model_validator(mode="before")
    @classmethod
    def _without_minios_keys(cls, fields: Any) -> Any:
        if isinstance(fields, dict) and not str(fields.get("s3_access_key")).startswith("GK"):
            return {name: value for name, value in fields.items() if not name.startswith("s3_")}
        return fields


class Running(Value):
    variables: dict[str, str]
    """What `modelyard env` prints."""
    settings: dict[str, str] = Field(default_factory=dict)
    """What else the stack was started with, for the roles that join it."""


class Home:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._stack_file, self._running_file = folder / "stack.json", folder / "running.json"
        self._lock = FileLock(folder / "up.lock", mode=0o600, thread_local=False)

    @contextlib.contextmanager
    def claimed(self) -> Iterator[None]:
        """One stack per home. The kernel frees the lock however its holder dies."""
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock.acquire(timeout=0.5)  # `running` holds it for an instant
        except Timeout:
            raise SetupError(
                f"A stack already runs in {self.folder}. Stop it, or set another MODELYARD_HOME."
            ) from None
        except OSError as error:
            raise SetupError(f"MODELYARD_HOME can't be used: {error}") from None
        try:
            self._running_file.unlink(missing_ok=True)
            yield
        finally:
            self._running_file.unlink(missing_ok=True)
            self._lock.release()

    def read(self) -> StackFile | None:
        try:
            return StackFile.model_validate_json(self._stack_file.read_bytes())
        except FileNotFoundError:
            return None
        except ValidationError:
            raise SetupError(
                f"{self._stack_file}, which holds the stack's passwords, is damaged. "
                "Restore it from a backup, or set another MODELYARD_HOME."
            ) from None

    def write(self, stack: StackFile) -> None:
        replace_file(self._stack_file, stack.model_dump_json(indent=2), durable=True)

    def forget(self) -> None:
        self._stack_file.unlink(missing_ok=True)

    def announce(self, running: Running) -> None:
        replace_file(self._running_file, running.model_dump_json())

    def variables(self) -> dict[str, str] | None:
        """The running stack's MODELYARD_* variables, or None if none runs."""
        running = self.running()
        return running.variables if running else None

    def running(self) -> Running | None:
        with contextlib.suppress(FileNotFoundError, NotADirectoryError):
            running = Running.model_validate_json(self._running_file.read_bytes())
            try:
                with FileLock(self._lock.lock_file, mode=0o600, timeout=0):
                    return None  # left by a stack that was killed
            except Timeout:
                return running
        return None
