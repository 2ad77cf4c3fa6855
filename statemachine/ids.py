"""Submission ids, and the names of their services and S3 prefixes."""

import hashlib
import re
from pathlib import PurePosixPath

from statemachine.inputs.repos import is_folder

_MAX_SLUG = 29


def slug(repo: str) -> str:
    if not repo:
        return "blend"
    # A folder's whole path would make an id that starts with "-", which reads as a CLI flag.
    name = f"local/{PurePosixPath(repo).name}" if is_folder(repo) else repo
    text = re.sub("[^a-z0-9]", "-", name.lower())
    if len(text) <= _MAX_SLUG:
        return text
    digits = int(hashlib.sha256(name.lower().encode()).hexdigest(), 16) % 10_000
    return f"{text[: _MAX_SLUG - 5]}_{digits:04d}"


def submission_id(repo: str, number: int) -> str:
    return f"{slug(repo)}_v{number}"


def resource_name(name: str) -> str:
    """A DNS label for a slug or an id.

    Two slugs can share one, so versions are counted per resource name of the slug.
    """
    label = name.replace("_", "-")
    return label if label[0].isalpha() else f"m-{label}"


def part_id(blend_id: str, number: int) -> str:
    """The name under which a blend holds the resources of one member, counted from 1."""
    return f"{blend_id}/{number}"


def owner_of(holder: str) -> str:
    return holder.partition("/")[0]
