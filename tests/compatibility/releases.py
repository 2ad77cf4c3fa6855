"""What is kept of each release, in releases/<version>/."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

import pytest

RELEASES = Path(__file__).with_name("releases")
MIGRATIONS = Path(__file__).parents[2] / "service/store/migrations"


@dataclass(frozen=True)
class Release:
    folder: Path

    @property
    def interface(self):
        return self.folder / "interface.yaml"

    @property
    def database(self):
        """Schema and data, as SQL."""
        return self.folder / "database.sql"

    @property
    def answers(self):
        """What that database gave. Each line is a route or a view, and one of its items."""
        return self.folder / "answers.jsonl"

    @property
    def migrations(self):
        return self.folder / "migrations.json"

    def read_answers(self):
        answers = {}
        for source, item in map(json.loads, self.answers.read_text().splitlines()):
            answers.setdefault(source, []).append(item)
        return answers


def migration_digests():
    files = sorted(MIGRATIONS.glob("*.sql"))
    return {file.name: hashlib.sha256(file.read_text().encode()).hexdigest() for file in files}


_FOUND = [Release(file.parent) for file in sorted(RELEASES.glob("*/interface.yaml"))]
each_release = pytest.mark.parametrize("release", _FOUND, ids=lambda found: found.folder.name)
