"""What is kept of each release, in releases/<version>/."""

import hashlib
import json
import tomllib
from dataclasses import dataclass
from pathlib import Path

import pytest
from packaging.version import Version

RELEASES = Path(__file__).with_name("releases")
RELEASED = tomllib.loads(Path(__file__).with_name("released.toml").read_text())
"""The `commit` of each released version, and the `digests` of its record."""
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
            # As the changelog says, a pair of equal replies stays stored but is not exported.
            is_left_out = (
                source.endswith("preferences.jsonl") and item["chosen"] == item["rejected"]
            )
            answers.setdefault(source, []).extend([] if is_left_out else [item])
        return answers


def reason_not_to_record(version):
    """None for a version that may be recorded."""
    fix = "Set the next release's version in pyproject.toml, and install again."
    if Version(version).is_devrelease:
        return f"{version} is a development version, which is not recorded. {fix}"
    if Version(version) in map(Version, RELEASED):
        return f"{version} is released, so its record stays as it is. {fix}"
    if (RELEASES / version).exists():
        return f"{version} has a record. If it is not released yet, delete {RELEASES / version}."
    return None


def migration_digests():
    files = sorted(MIGRATIONS.glob("*.sql"))
    return {file.name: hashlib.sha256(file.read_text().encode()).hexdigest() for file in files}


_FOUND = [Release(file.parent) for file in sorted(RELEASES.glob("*/interface.yaml"))]


def each_release_from(first, until=None):
    """`until` is the last release that stored what the test is about."""
    found = [each for each in _FOUND if Version(each.folder.name) >= Version(first)]
    found = [each for each in found if not until or Version(each.folder.name) <= Version(until)]
    return pytest.mark.parametrize("release", found, ids=lambda each: each.folder.name)


each_release = each_release_from("0.1.0")
