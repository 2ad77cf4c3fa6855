"""The manifest that closes every stored model, and the download that checks it."""

import hashlib
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from pydantic import ValidationError

from stages.errors import StageError
from stages.storage.s3 import Location, Storage, Unreadable, s3_errors
from statemachine.failure import ARTIFACTS_DAMAGED
from statemachine.inputs.spec import Profile
from statemachine.results.preflight import Source
from statemachine.results.quantize import Artifact
from statemachine.value import Value

MANIFEST_NAME = "modelyard-manifest.json"
FORMAT_VERSION = 1
"""Raise it only for a change that an earlier release would misread, and keep reading the old ones.
A new field with a default is no such change."""


class StoredFile(Value):
    size: int
    sha256: str
    etag: str | None = None
    """What S3 called this content, so that a copy can tell if it has been replaced since."""


class TensorError(Value):
    tensor: str
    relative_error: float
    """The norm of what quantizing changed, over the norm of the tensor."""


class _Versioned(Value):
    format_version: int = FORMAT_VERSION


class Manifest(_Versioned):
    """Written last, so a folder that has one is complete."""

    repo: str
    commit: str
    fingerprint: str | None = None
    subfolder: str | None = None
    base: Source | None = None
    """The model that `repo`, an adapter, was merged into."""
    profile: Profile
    files: dict[str, StoredFile]
    recipe: int = 0
    """The version of the quantizer's output. Only artifacts of today's recipe are copied."""
    quantized_tensors: int = 0
    skipped_layers: int | None = None
    """Linear layers that the profile did not cover, besides the head."""
    worst_tensors: tuple[TensorError, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def size_bytes(self) -> int:
        return sum(file.size for file in self.files.values())


@s3_errors()
def matches_its_hashes(storage: Storage, artifact: Artifact) -> bool:
    """Reads every file of a stored model, and keeps none."""

    def sha256(name: str) -> str:
        digest = hashlib.sha256()
        for chunk in storage.chunks(artifact.bucket, artifact.prefix + name):
            digest.update(chunk)
        return digest.hexdigest()

    missing = storage.client.exceptions.NoSuchKey, storage.client.exceptions.NoSuchBucket
    try:
        content = b"".join(storage.chunks(artifact.bucket, artifact.prefix + MANIFEST_NAME))
        manifest = Manifest.model_validate_json(content)
        same = (manifest.commit, manifest.size_bytes) == (artifact.commit, artifact.size_bytes)
        return same and all(sha256(name) == file.sha256 for name, file in manifest.files.items())
    except (*missing, Unreadable, ValidationError):
        return False


def download(
    storage: Storage, artifact: Artifact | Location, folder: Path, *, weights: bool = True
) -> Manifest:
    """Copies a stored model into a folder, and checks each file against the manifest."""
    folder.mkdir(parents=True, exist_ok=True)

    def damaged(name: str, problem: str) -> StageError:
        return StageError.platform(
            ARTIFACTS_DAMAGED,
            f"s3://{artifact.bucket}/{artifact.prefix}{name} {problem}. "
            "Retry the submission to quantize it again.",
        )

    def fetch(name: str) -> str:
        if Path(name).name != name or name in ("", ".."):
            raise damaged(MANIFEST_NAME, "names a file outside its folder")
        digest = hashlib.sha256()
        with s3_errors(), (folder / name).open("wb") as file:
            try:
                for chunk in storage.chunks(artifact.bucket, artifact.prefix + name):
                    digest.update(chunk)
                    file.write(chunk)
            except (storage.client.exceptions.NoSuchKey, storage.client.exceptions.NoSuchBucket):
                raise damaged(name, "is missing") from None
            except Unreadable:
                raise damaged(name, "breaks off at the same byte each time") from None
        return digest.hexdigest()

    fetch(MANIFEST_NAME)
    content = (folder / MANIFEST_NAME).read_bytes()
    try:
        if (version := _Versioned.model_validate_json(content).format_version) > FORMAT_VERSION:
            raise StageError.platform(
                "artifacts_too_new",
                f"s3://{artifact.bucket}/{artifact.prefix} is in format {version}, and this "
                f"Modelyard reads up to {FORMAT_VERSION}. Upgrade it, and its image in a cluster.",
            )
        manifest = Manifest.model_validate_json(content)
    except ValidationError:
        raise damaged(MANIFEST_NAME, "can't be read") from None
    names = [name for name in manifest.files if weights or not name.endswith(".safetensors")]
    failed = threading.Event()

    def fetch_and_check(name: str) -> None:
        if failed.is_set():  # Each further file would wait for a frozen server again.
            return
        try:
            if fetch(name) != manifest.files[name].sha256:
                raise damaged(name, "differs from its hash in the manifest")
        except Exception:
            failed.set()
            raise

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(fetch_and_check, names))
    return manifest
