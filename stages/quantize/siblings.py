"""Copies, inside S3, what another submission has already stored of the same weights."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from boto3.s3.transfer import TransferConfig
from botocore.exceptions import ClientError, IncompleteReadError, ResponseStreamingError
from pydantic import ValidationError
from s3transfer.exceptions import S3CopyFailedError

from stages.quantize.destinations import BucketDestination
from stages.quantize.job import Order
from stages.quantize.meter import ProgressMeter
from stages.storage.artifacts import MANIFEST_NAME, Manifest
from stages.storage.s3 import Location, s3_errors
from statemachine.inputs.repos import is_folder
from statemachine.results.progress import Progress

if TYPE_CHECKING:
    from types_boto3_s3 import S3Client

_COPY_PART_BYTES = 256 * 2**20


@s3_errors()
def copy_sibling(
    sibling: Location,
    order: Order,
    recipe: int,
    destination: BucketDestination,
    report: Callable[[Progress], None],
) -> Manifest | None:
    """The manifest of the copy, or None if the sibling is gone, damaged or not the same."""
    client, target = destination.storage.client, destination.location
    try:
        reply = client.get_object(Bucket=sibling.bucket, Key=sibling.prefix + MANIFEST_NAME)
        manifest = Manifest.model_validate_json(reply["Body"].read())
        if manifest.recipe != recipe or not _has_same_source(manifest, order):
            return None
        meter = ProgressMeter(report, f"Copying the {order.role}", manifest.size_bytes)
        files = {}
        for name, file in manifest.files.items():
            destination.storage.patiently(partial(_copy_file, sibling, target, name, file.etag))
            copy = client.head_object(Bucket=target.bucket, Key=target.prefix + name)
            if copy["ContentLength"] != file.size:
                raise S3CopyFailedError(name)
            # A server that keeps each block once copies damage without reading it.
            destination.storage.check_readable(target.bucket, target.prefix + name, file.size)
            files[name] = file.model_copy(update={"etag": copy["ETag"]})
            meter.advance(file.size)
    except (
        ClientError,
        IncompleteReadError,
        ResponseStreamingError,
        S3CopyFailedError,
        ValidationError,
    ):
        destination.storage.delete_prefix(target.bucket, target.prefix)
        return None
    return manifest.model_copy(update={"repo": order.repo, "base": order.base, "files": files})


def _has_same_source(manifest: Manifest, order: Order) -> bool:
    if is_folder(order.repo) and not order.fingerprint:  # Its files may have changed unseen.
        return False
    stored, wanted = (
        (e.commit, e.fingerprint, e.subfolder, e.base and e.base.content, e.profile)
        for e in (manifest, order)
    )
    return stored == wanted


def _copy_file(
    source: Location, target: Location, name: str, etag: str | None, client: "S3Client"
) -> None:
    client.copy(
        {"Bucket": source.bucket, "Key": source.prefix + name},
        target.bucket,
        target.prefix + name,
        # Or a retry after `artifacts_damaged` would copy the same damage again.
        ExtraArgs={"CopySourceIfMatch": etag or "unknown"},
        Config=TransferConfig(_COPY_PART_BYTES, multipart_chunksize=_COPY_PART_BYTES),
    )
