"""Which repos a job may open, and with what token."""

from collections.abc import Callable
from contextlib import AbstractContextManager, closing
from pathlib import Path
from typing import Self

from pydantic import SecretStr, field_serializer

from stages.models.hub.folder import FolderRepo
from stages.models.hub.patience import Patience
from stages.models.hub.repo import Repo
from stages.settings.hub import HubSettings
from statemachine.inputs.repos import is_folder
from statemachine.value import Value


class Access(Value):
    token: SecretStr | None = None
    endpoint: str | None = None
    roots: tuple[Path, ...] | None = ()
    """The folders that may hold models. None allows any folder."""
    max_model_gb: float = 150
    _patience: Patience | None = None

    @classmethod
    def of(cls, settings: HubSettings, token: SecretStr | None) -> Self:
        return cls(
            token=token,
            endpoint=settings.hub_endpoint,
            roots=settings.local_model_roots,
            max_model_gb=settings.max_model_gb,
        )

    @field_serializer("token", when_used="json")
    def _reveal(self, token: SecretStr | None) -> str | None:
        """As JSON it only ever goes down a pipe, to the process that needs the token."""
        return token.get_secret_value() if token else None

    def patient(self, log: Callable[[str], None]) -> Self:
        """For a job that would lose its work: it waits for the Hub where it is, and logs that."""
        access = self.model_copy()
        access._patience = Patience(log)
        return access

    def open(self, name: str, revision: str) -> AbstractContextManager[Repo]:
        if is_folder(name):
            return closing(FolderRepo(name, self.roots))
        from stages.models.hub.remote import HubRepo  # A folder need not wait for the HTTP client.

        token = self.token.get_secret_value().strip() if self.token else None
        return closing(HubRepo(name, revision, token, self.endpoint, self._patience))
