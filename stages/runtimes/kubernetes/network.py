"""The worker's way to the Hub, passed on to a Job: its mirror, proxies and authorities."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from stages.errors import StageError
from stages.runtimes.kubernetes.api import Json

_PROXIES = ("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY")
_ADDRESSES = ("HF_ENDPOINT", *_PROXIES, *map(str.lower, _PROXIES))
_BUNDLES = ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "AWS_CA_BUNDLE")


@dataclass(frozen=True)
class Network:
    """It travels in the Job's Secret, since a URL may hold a password."""

    addresses: dict[str, str]
    bundles: dict[str, Path]

    @classmethod
    def of_this_process(cls) -> Self:
        given = {name: value for name, value in os.environ.items() if value}
        return cls(
            addresses={name: given[name] for name in _ADDRESSES if name in given},
            bundles={name: Path(given[name]) for name in _BUNDLES if name in given},
        )

    def variables(self, secret: str, mounted_at: str) -> list[Json]:
        return [
            {"name": name, "valueFrom": {"secretKeyRef": {"name": secret, "key": name}}}
            for name in self.addresses
        ] + [
            {"name": name, "value": f"{mounted_at}/{self._key_of(path)}"}
            for name, path in self.bundles.items()
        ]

    def contents(self) -> dict[str, bytes]:
        contents = {name: os.fsencode(value) for name, value in self.addresses.items()}
        for name, path in self.bundles.items():
            try:
                contents[self._key_of(path)] = path.read_bytes()
            except OSError as error:
                raise StageError.platform(
                    "ca_bundle_unreadable",
                    f"The worker's {name} names {path}, which can't be read: {error.strerror}. "
                    f"Mount that file in the worker, or unset {name}.",
                ) from error
        return contents

    def _key_of(self, path: Path) -> str:
        """A file that several variables name is stored once: a Secret holds only 1 MiB."""
        return f"authorities-{list(self.bundles.values()).index(path)}.pem"
