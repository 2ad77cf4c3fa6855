"""The two places that the quantizer writes to: a prefix in S3, and a folder."""

import contextlib
import hashlib
import itertools
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from stages.errors import StageError
from stages.storage.artifacts import StoredFile
from stages.storage.s3 import Location, Storage, s3_errors

if TYPE_CHECKING:
    from types_boto3_s3.type_defs import CompletedPartTypeDef

Chunks = Iterable[bytes | memoryview]

PART_BYTES = 16 * 2**20
_UPLOADS = 3


class Destination(Protocol):
    def write(self, name: str, chunks: Chunks) -> StoredFile: ...

    def discard(self) -> None:
        """Removes what was written, as far as it can."""


class _ChunkHasher:
    """Hashes chunks as they pass."""

    def __init__(self, chunks: Chunks) -> None:
        self._chunks, self._digest, self._size = chunks, hashlib.sha256(), 0

    def __iter__(self) -> Iterator[bytes | memoryview]:
        for chunk in self._chunks:
            self._digest.update(chunk)
            self._size += len(chunk)
            yield chunk

    def file(self, etag: str | None = None) -> StoredFile:
        return StoredFile(size=self._size, sha256=self._digest.hexdigest(), etag=etag)


class FolderDestination:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._written: list[Path] = []

    def write(self, name: str, chunks: Chunks) -> StoredFile:
        tally, path = _ChunkHasher(chunks), self._folder / name
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                self._written.append(path)
                file.writelines(tally)
        except OSError as error:
            raise StageError.platform(
                "output_unwritable",
                f"{path} can't be written: {error.strerror}. Free space, or name another folder.",
            ) from None
        return tally.file()

    def discard(self) -> None:
        for path in self._written:
            path.unlink(missing_ok=True)


class BucketDestination:
    def __init__(self, storage: Storage, location: Location) -> None:
        self.storage, self.location = storage, location

    @s3_errors()
    def write(self, name: str, chunks: Chunks) -> StoredFile:
        bucket, key = self.location.bucket, self.location.prefix + name
        file = self._upload(bucket, key, chunks)
        self.storage.check_readable(bucket, key, file.size)
        return file

    def _upload(self, bucket: str, key: str, chunks: Chunks) -> StoredFile:
        client = self.storage.client
        tally = _ChunkHasher(chunks)
        parts = _in_parts(tally)
        first = next(parts)
        if len(first) < PART_BYTES:
            return tally.file(client.put_object(Bucket=bucket, Key=key, Body=first)["ETag"])
        upload = client.create_multipart_upload(Bucket=bucket, Key=key)["UploadId"]

        def send(number: int, part: bytes) -> "CompletedPartTypeDef":
            reply = client.upload_part(
                Bucket=bucket, Key=key, UploadId=upload, PartNumber=number, Body=part
            )
            return {"PartNumber": number, "ETag": reply["ETag"]}

        sent = []
        pending: deque[Future[CompletedPartTypeDef]] = deque()
        with ThreadPoolExecutor(_UPLOADS) as pool:
            for number, part in enumerate(filter(None, itertools.chain([first], parts)), 1):
                pending.append(pool.submit(send, number, part))
                if len(pending) >= _UPLOADS:  # A slow S3 must slow the reading, not fill memory.
                    sent.append(pending.popleft().result())
            sent += [future.result() for future in pending]
        reply = self.storage.patiently(
            lambda s3: s3.complete_multipart_upload(
                Bucket=bucket, Key=key, UploadId=upload, MultipartUpload={"Parts": sent}
            )
        )
        return tally.file(reply["ETag"])

    def discard(self) -> None:
        # If S3 is down, the next attempt or teardown removes it.
        with contextlib.suppress(StageError):
            self.storage.delete_prefix(self.location.bucket, self.location.prefix)


def _in_parts(chunks: Chunks) -> Iterator[bytes]:
    """Parts of one size, as some S3 servers demand, and then a shorter one, perhaps empty."""
    pieces: list[memoryview] = []
    room = PART_BYTES
    for piece in chunks:
        chunk = memoryview(piece)
        while len(chunk) >= room:
            yield b"".join([*pieces, chunk[:room]])
            pieces, chunk, room = [], chunk[room:], PART_BYTES
        pieces.append(chunk)
        room -= len(chunk)
    yield b"".join(pieces)
