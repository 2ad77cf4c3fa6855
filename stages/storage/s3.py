"""The S3 buckets that hold models and reward models."""

import contextlib
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any

from stages.errors import StageError
from stages.settings.storage import StorageSettings
from statemachine.value import Value

if TYPE_CHECKING:
    from types_boto3_s3 import S3Client


class Location(Value):
    bucket: str
    prefix: str


@contextlib.contextmanager
def s3_errors() -> Iterator[None]:
    """Turns boto3's errors into a platform fault."""
    from botocore.exceptions import BotoCoreError, ClientError

    try:
        yield
    except (BotoCoreError, ClientError) as error:
        raise StageError.platform(
            "s3_unavailable",
            f"S3 failed: {str(error).rstrip('.')}. Check the server and MODELYARD_S3_*.",
        ) from error


class Storage:
    """One shared S3 client. Every method blocks."""

    def __init__(self, settings: StorageSettings) -> None:
        self.settings = settings
        self.buckets = (settings.s3_model_bucket, settings.s3_reward_bucket)

    @cached_property
    def client(self) -> "S3Client":
        import boto3
        from botocore.config import Config

        settings = self.settings
        if not settings.s3_endpoint:  # boto3 would go to AWS, with whatever keys it can find
            raise StageError.platform(
                "s3_unavailable", "No S3 server is named. Set MODELYARD_S3_ENDPOINT."
            )
        secret = settings.s3_secret_key
        return boto3.Session().client(
            "s3",
            endpoint_url=settings.s3_endpoint,
            region_name=settings.s3_region,
            aws_access_key_id=settings.s3_access_key,
            aws_secret_access_key=secret.get_secret_value() if secret else None,
            config=Config(
                s3={"addressing_style": "path"},
                connect_timeout=5,
                read_timeout=60,
                retries={"mode": "standard", "total_max_attempts": 2},
                max_pool_connections=32,
            ),
        )

    @s3_errors()
    def ensure_buckets(self) -> None:
        options: dict[str, Any] = {}
        if self.settings.s3_region != "us-east-1":  # which refuses its own name as a constraint
            options["CreateBucketConfiguration"] = {"LocationConstraint": self.settings.s3_region}
        errors = self.client.exceptions
        for bucket in self.buckets:
            try:
                self.client.head_bucket(Bucket=bucket)
            except errors.ClientError as error:
                if error.response["Error"]["Code"] not in ("404", "NoSuchBucket"):
                    raise
                with contextlib.suppress(errors.BucketAlreadyOwnedByYou):
                    self.client.create_bucket(Bucket=bucket, **options)

    @s3_errors()
    def keys(self, bucket: str, prefix: str = "") -> list[str]:
        return [item["Key"] for item in self._list("list_objects_v2", "Contents", bucket, prefix)]

    @s3_errors()
    def uploads(self, bucket: str, prefix: str = "") -> list[tuple[str, str]]:
        """The key and id of each unfinished multipart upload."""
        # MinIO finds no uploads by a folder's prefix, and without a prefix lists every bucket's.
        listed = self._list("list_multipart_uploads", "Uploads", bucket)
        found = [(u["Key"], u["UploadId"]) for u in listed if u["Key"].startswith(prefix)]
        return [upload for upload in found if self._holds(bucket, *upload)]

    @s3_errors()
    def folders(self, bucket: str, prefix: str = "") -> set[str]:
        """The names one level below the prefix that hold objects or unfinished uploads."""
        listed = self._list("list_objects_v2", "CommonPrefixes", bucket, prefix, Delimiter="/")
        keys = [item["Prefix"] for item in listed] + [k for k, _ in self.uploads(bucket, prefix)]
        return {key.removeprefix(prefix).partition("/")[0] for key in keys}

    @s3_errors()
    def delete_prefix(self, bucket: str, prefix: str) -> int:
        """Deletes the objects and unfinished uploads under a prefix, and checks they are gone."""
        if not prefix.endswith("/"):
            raise ValueError(f"{prefix!r} must end in '/', or x-v1 would take x-v10 with it")
        for key, upload_id in self.uploads(bucket, prefix):
            with contextlib.suppress(self.client.exceptions.NoSuchUpload):
                self.client.abort_multipart_upload(Bucket=bucket, Key=key, UploadId=upload_id)
        keys = self.keys(bucket, prefix)
        refusals = []
        for start in range(0, len(keys), 1000):
            reply = self.client.delete_objects(
                Bucket=bucket,
                Delete={"Objects": [{"Key": k} for k in keys[start : start + 1000]], "Quiet": True},
            )
            refusals += [error.get("Message", "") for error in reply.get("Errors", [])]
        if keys and (left := self.keys(bucket, prefix)):
            raise StageError.platform(
                "delete_incomplete",
                f"s3://{bucket}/{left[0]} is still there after deletion"
                + (f": {refusals[0]}" if refusals else "")
                + ". Check that the S3 key may delete objects.",
            )
        return len(keys)

    def _holds(self, bucket: str, key: str, upload_id: str) -> bool:
        try:
            self.client.list_parts(Bucket=bucket, Key=key, UploadId=upload_id, MaxParts=1)
        except self.client.exceptions.NoSuchUpload:
            return False
        return True

    def _list(
        self, operation: Any, field: str, bucket: str, prefix: str = "", **options: str
    ) -> Iterator[Any]:
        pages = self.client.get_paginator(operation).paginate(
            Bucket=bucket, Prefix=prefix, **options
        )
        with contextlib.suppress(self.client.exceptions.NoSuchBucket):
            for page in pages:
                yield from page.get(field, [])
