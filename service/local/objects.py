"""Fills the stack's own S3 server, and checks what it then holds."""

import contextlib
import hashlib
from collections.abc import Callable, Iterable
from typing import IO, Any

from boto3.s3.transfer import TransferConfig
from botocore.exceptions import ClientError

from service.errors import SetupError
from stages.quantize.destinations import PART_BYTES
from stages.storage.s3 import Storage, Unreadable


def create_bucket(storage: Storage, bucket: str) -> None:
    with contextlib.suppress(storage.client.exceptions.BucketAlreadyOwnedByYou):
        storage.client.create_bucket(Bucket=bucket)


def store_checked(
    storage: Storage,
    bucket: str,
    key: str,
    source: Callable[[], contextlib.AbstractContextManager[IO[bytes]]],
    **headers: Any,
) -> None:
    """Makes the object's SHA-256 that of the source. One that has it already is left as it is."""
    with source() as content:
        wanted = _sha256(iter(lambda: content.read(2**20), b""))
    # A damaged block that the server already has is replaced only once a read has found it out.
    for _ in range(2):
        if _stored_sha256(storage, bucket, key) == wanted:
            return
        with source() as content:
            parts = TransferConfig(PART_BYTES, max_concurrency=3, multipart_chunksize=PART_BYTES)
            storage.client.upload_fileobj(content, bucket, key, headers, Config=parts)
    if _stored_sha256(storage, bucket, key) != wanted:
        raise SetupError(
            f"The copy of s3://{bucket}/{key} differs from the original. Check the disk's space."
        )


def _stored_sha256(storage: Storage, bucket: str, key: str) -> str | None:
    with contextlib.suppress(ClientError, Unreadable):
        return _sha256(storage.chunks(bucket, key))
    return None


def _sha256(chunks: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for chunk in chunks:
        digest.update(chunk)
    return digest.hexdigest()
