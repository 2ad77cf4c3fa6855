"""The S3 buckets that hold models and reward models."""

import contextlib
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from stages.errors import SILENCE_S, NotYet, StageError, is_outage
from stages.settings.storage import StorageSettings
from stages.storage import retries
from statemachine.failure import Dependency
from statemachine.value import Value

if TYPE_CHECKING:
    from botocore.loaders import Loader
    from botocore.model import OperationModel
    from types_boto3_s3 import S3Client

T = TypeVar("T")

_PING_S = 4
_LONG_CALL_S = 900
_RESUMPTIONS, _FRUITLESS_TRIES = 5, 4
BLOCK_BYTES = 8 * 2**20
_NOT_OURS = ("403", "AccessDenied", "AllAccessDisabled", "BucketAlreadyExists", "PermanentRedirect")
_TOUCH_NO_OBJECT = ("HeadBucket", "CreateBucket")
_WHOSE_BUCKET = (
    " The key may lack a right, or the bucket may be another account's. On AWS and Google Cloud "
    "all accounts share one set of names, so give MODELYARD_S3_MODEL_BUCKET and "
    "MODELYARD_S3_REWARD_BUCKET names of your own."
)
_OR_KEEP_THEM = "or set MODELYARD_S3_KEEP_VERSIONS=true and expire them with a lifecycle rule."


class Unreadable(Exception):
    """S3 answers for an object, but breaks off at the same byte each time."""


class Location(Value):
    bucket: str
    prefix: str


@contextlib.contextmanager
def s3_errors() -> Iterator[None]:
    """Turns boto3's errors into an outage, or into a platform fault if S3 refused the call."""
    from botocore.exceptions import BotoCoreError, ClientError

    try:
        yield
    except (BotoCoreError, ClientError) as error:
        message = f"S3 failed: {str(error).rstrip('.')}. Check the server and MODELYARD_S3_*."
        if _is_away(error):
            raise StageError.waiting(Dependency.S3, "s3_unavailable", message) from error
        if isinstance(error, ClientError) and error.response["Error"].get("Code") in _NOT_OURS:
            message += _WHOSE_BUCKET
        raise StageError.platform("s3_unavailable", message) from error


def _is_away(error: Exception) -> bool:
    from botocore import exceptions

    if isinstance(error, exceptions.ClientError):
        return is_outage(error.response.get("ResponseMetadata", {}).get("HTTPStatusCode", 0))
    return retries.is_broken(error)


def _incomplete(problem: str) -> StageError:
    return StageError.platform("delete_incomplete", problem)


@cache
def _api_descriptions() -> "Loader":
    """Each session would read and parse these anew, which is most of what a client costs."""
    from botocore.loaders import create_loader

    return create_loader(os.environ.get("AWS_DATA_PATH"))


class Storage:
    """One shared S3 client. Every method blocks."""

    def __init__(self, settings: StorageSettings) -> None:
        self.settings = settings
        self._named = {settings.s3_model_bucket, settings.s3_reward_bucket}
        self._buckets = None if None in self._named else settings.buckets("")
        self._unproven: set[str] = set()

    @property
    def buckets(self) -> tuple[str, str]:
        """For models and for reward models."""
        assert self._buckets, "The defaults have no names until `name_default_buckets` is called."
        return self._buckets

    @property
    def knows_buckets(self) -> bool:
        return self._buckets is not None

    def name_default_buckets(self, suffix: str) -> None:
        """With no suffix they may be a stranger's, so they are used only once they prove ours."""
        self._buckets = self.settings.buckets(suffix)
        self._unproven = set() if suffix else set(self._buckets) - self._named

    @cached_property
    def client(self) -> "S3Client":
        return self._connect(SILENCE_S)

    @cached_property
    def _patient_client(self) -> "S3Client":
        return self._connect(_LONG_CALL_S)

    @cached_property
    def _hasty_client(self) -> "S3Client":
        return self._connect(_PING_S, retrying=False)

    def _connect(self, timeout_s: float, *, retrying: bool = True) -> "S3Client":
        import boto3
        import botocore.session
        from botocore.config import Config

        settings = self.settings
        if not settings.s3_endpoint:  # boto3 would go to AWS, with whatever keys it can find
            raise StageError.platform(
                "s3_unavailable", "No S3 server is named. Set MODELYARD_S3_ENDPOINT."
            )
        secret = settings.s3_secret_key
        session = botocore.session.get_session()
        session.register_component("data_loader", _api_descriptions())
        client = boto3.Session(botocore_session=session).client(
            "s3",
            endpoint_url=settings.s3_endpoint,
            region_name=settings.s3_region,
            aws_access_key_id=settings.s3_access_key,
            aws_secret_access_key=secret.get_secret_value() if secret else None,
            config=Config(
                s3={"addressing_style": "path"},
                connect_timeout=min(timeout_s, 5),
                read_timeout=timeout_s,
                retries={"mode": "standard", "total_max_attempts": 1},
                # Google Cloud Storage, among others, refuses the checksums that boto3 would add.
                request_checksum_calculation="when_required",
                response_checksum_validation="when_required",
                max_pool_connections=32,
            ),
        )
        client.meta.events.register("before-parameter-build.s3", self._guard)
        if retrying:
            client.meta.events.register("needs-retry.s3", retries.pause_s)  # type: ignore[arg-type]
        return client

    def _guard(self, params: dict[str, Any], model: "OperationModel", **_: object) -> None:
        if params.get("Bucket") in self._unproven and model.name not in _TOUCH_NO_OBJECT:
            self._require_own(params["Bucket"])

    def _require_own(self, bucket: str) -> None:
        """S3 lists only the caller's own buckets, even if others let the caller in."""
        try:
            own = [each["Name"] for each in self.client.list_buckets()["Buckets"]]
        except self.client.exceptions.ClientError as error:
            if _is_away(error):
                raise
            own = []
        if bucket in own:
            self._unproven.discard(bucket)
        elif self._exists(bucket):
            raise StageError.platform(
                "s3_unavailable",
                f"The default bucket {bucket} may be another account's, since S3 does not list it "
                "as this key's. Name your buckets in MODELYARD_S3_MODEL_BUCKET and "
                "MODELYARD_S3_REWARD_BUCKET. If this one is yours, you can give its name.",
            )

    def ping(self) -> None:
        """Asks once, and raises within a few seconds if S3 is away."""
        self._ask(self._hasty_client)

    def patiently(self, call: Callable[["S3Client"], T]) -> T:
        """Makes a call that S3 may work on for minutes in silence, such as a copy.

        It waits for as long as S3 answers other requests. Otherwise the call is left behind in
        its thread, so this is only for a process that then exits.
        """
        pool = ThreadPoolExecutor(1)
        running = pool.submit(call, self._patient_client)
        pool.shutdown(wait=False)
        while not wait([running], SILENCE_S / 5).done:
            self._ask(self.client)
        return running.result()

    @s3_errors()
    def _ask(self, client: "S3Client") -> None:
        try:
            if self._buckets:
                client.head_bucket(Bucket=self._buckets[0])
            else:  # A child process is told only where its own files are.
                client.list_buckets()
        except client.exceptions.ClientError as error:
            if _is_away(error):
                raise

    @s3_errors()
    def missing_buckets(self) -> list[str]:
        for bucket in sorted(self._unproven):
            self._require_own(bucket)
        return [bucket for bucket in self.buckets if not self._exists(bucket)]

    def _exists(self, bucket: str) -> bool:
        try:
            self.client.head_bucket(Bucket=bucket)
        except self.client.exceptions.ClientError as error:
            if error.response["Error"]["Code"] not in ("404", "NoSuchBucket"):
                raise
            return False
        return True

    @s3_errors()
    def ensure_buckets(self) -> None:
        options: dict[str, Any] = {}
        if self.settings.s3_region != "us-east-1":  # which refuses its own name as a constraint
            options["CreateBucketConfiguration"] = {"LocationConstraint": self.settings.s3_region}
        for bucket in self.missing_buckets():
            with contextlib.suppress(self.client.exceptions.BucketAlreadyOwnedByYou):
                self.client.create_bucket(Bucket=bucket, **options)

    def chunks(self, bucket: str, key: str) -> Iterator[bytes]:
        """An object's bytes. A transfer that breaks off goes on from where it was."""
        from botocore.exceptions import IncompleteReadError, ResponseStreamingError

        position, breaks = 0, []
        rest: dict[str, Any] = {}
        for left in reversed(range(_RESUMPTIONS + 1)):
            reply = self.client.get_object(Bucket=bucket, Key=key, **rest)
            try:
                for chunk in reply["Body"].iter_chunks(2**20):
                    position += len(chunk)
                    yield chunk
                return
            except (IncompleteReadError, ResponseStreamingError):
                breaks.append(position)
                if not left:
                    if breaks.count(breaks[-1]) >= _FRUITLESS_TRIES:
                        raise Unreadable(f"s3://{bucket}/{key}") from None
                    raise
                rest = {"Range": f"bytes={position}-", "IfMatch": reply["ETag"]}

    def check_readable(self, bucket: str, key: str, size: int) -> None:
        """Reads a byte of each block, and raises as a broken transfer does if one is damaged.

        Garage acknowledges a block whose end found the disk full. Any read of that block makes it
        check the hash and drop the block, so that the next write stores it anew.
        """
        from botocore.exceptions import IncompleteReadError, ResponseStreamingError

        cut_off = IncompleteReadError, ResponseStreamingError

        def read(at: int) -> None:
            self.client.get_object(Bucket=bucket, Key=key, Range=f"bytes={at}-{at}")["Body"].read()

        with ThreadPoolExecutor(4) as pool:
            reads = [pool.submit(read, at) for at in range(0, size, BLOCK_BYTES)]
            for each in reads:
                # Every damaged block is to be found, but a server that is away is asked no more.
                if (error := each.exception()) and not isinstance(error, cut_off):
                    pool.shutdown(cancel_futures=True)
                    raise error
        for each in reads:
            each.result()

    @s3_errors()
    def bucket_names(self) -> list[str]:
        return [each["Name"] for each in self.client.list_buckets()["Buckets"]]

    @s3_errors()
    def keys(self, bucket: str, prefix: str = "") -> list[str]:
        return [item["Key"] for item in self._list("list_objects_v2", "Contents", bucket, prefix)]

    @s3_errors()
    def etags(self, bucket: str, prefix: str) -> dict[str, str]:
        """By key. An object gets another when its content is replaced."""
        listed = self._list("list_objects_v2", "Contents", bucket, prefix)
        return {item["Key"]: item["ETag"] for item in listed}

    @s3_errors()
    def uploads(self, bucket: str, prefix: str = "") -> list[tuple[str, str]]:
        """The key and id of each unfinished multipart upload."""
        # MinIO finds no uploads by a folder's prefix, and without a prefix lists every bucket's.
        listed = self._list("list_multipart_uploads", "Uploads", bucket)
        found = [(u["Key"], u["UploadId"]) for u in listed if u["Key"].startswith(prefix)]
        return [upload for upload in found if self._holds(bucket, *upload)]

    @s3_errors()
    def folders(self, bucket: str, prefix: str = "") -> set[str]:
        """The names one level below the prefix that hold objects, old versions or uploads."""
        listed = self._list("list_objects_v2", "CommonPrefixes", bucket, prefix, Delimiter="/")
        old = self._versions(bucket, prefix, Delimiter="/").get("CommonPrefixes", [])
        keys = [item["Prefix"] for item in (*listed, *old)]
        keys += [k for k, _ in self.uploads(bucket, prefix)]
        return {key.removeprefix(prefix).partition("/")[0] for key in keys}

    @s3_errors()
    def delete_prefix(self, bucket: str, prefix: str) -> int:
        """Deletes everything under a prefix, and checks that it is gone. Counts the objects."""
        if not prefix.endswith("/"):
            raise ValueError(f"{prefix!r} must end in '/', or x-v1 would take x-v10 with it")
        for key, upload_id in self.uploads(bucket, prefix):
            with contextlib.suppress(self.client.exceptions.NoSuchUpload):
                self.client.abort_multipart_upload(Bucket=bucket, Key=key, UploadId=upload_id)
        keys = self.keys(bucket, prefix)
        marked, refusal = self._delete_each(bucket, [{"Key": key} for key in keys])
        left = self.keys(bucket, prefix) if keys else []
        if kept := sorted(set(left) & set(keys)):
            raise _incomplete(
                f"s3://{bucket}/{kept[0]} is still there after deletion{refusal}. "
                "Check that the S3 key may delete objects."
            )
        if left:
            raise NotYet.platform(
                "delete_incomplete",
                f"A worker that has lost its task is still writing to s3://{bucket}/{prefix}. "
                "The deletion will be tried again.",
            )
        self._delete_versions(bucket, prefix, expected=marked)
        return len(keys)

    def _delete_versions(self, bucket: str, prefix: str, *, expected: bool) -> None:
        """In a versioned bucket, deleting an object only hides its bytes behind a marker."""
        place, listed = f"s3://{bucket}/{prefix}", self._versions(bucket, prefix)
        if expected and not (listed or self.settings.s3_keep_versions):
            raise _incomplete(
                f"{place} keeps old versions, which the S3 key can't list. Allow it "
                f"s3:ListBucketVersions and s3:DeleteObjectVersion, {_OR_KEEP_THEM}"
            )
        # The markers go last, or what they hide would be back meanwhile.
        for kind in ("Versions", "DeleteMarkers"):
            if not (versions := listed.get(kind)):
                continue
            if not all("VersionId" in version for version in versions):  # Google Cloud Storage
                raise _incomplete(
                    f"{place} keeps old versions, which this server lists without their ids. "
                    f"Turn the bucket's versioning off and delete them, {_OR_KEEP_THEM}"
                )
            doomed = [{"Key": each["Key"], "VersionId": each["VersionId"]} for each in versions]
            _, refusal = self._delete_each(bucket, doomed)
            if self._versions(bucket, prefix).get(kind):
                raise _incomplete(
                    f"Old versions are still in {place} after deletion{refusal}. Allow the S3 key "
                    f"s3:DeleteObjectVersion and lift any lock on them, {_OR_KEEP_THEM}"
                )

    def _delete_each(self, bucket: str, objects: Sequence[dict[str, Any]]) -> tuple[bool, str]:
        """Whether S3 left a delete marker, and its reason for any refusal, after a colon.

        One at a time, since a bulk delete needs a checksum on which servers do not agree.
        """
        client, marked, refusal = self.client, False, ""

        def delete(target: dict[str, Any]) -> None:
            nonlocal marked, refusal
            try:
                if client.delete_object(Bucket=bucket, **target).get("DeleteMarker"):
                    marked = True
            except client.exceptions.ClientError as error:
                if _is_away(error):
                    raise
                refusal = f": {error.response['Error'].get('Message', '').rstrip('.')}"

        with ThreadPoolExecutor(8) as pool:
            list(pool.map(delete, objects))
        return marked, refusal

    def _versions(self, bucket: str, prefix: str, **options: Any) -> dict[str, list[Any]]:
        """By kind. Empty if they are to be kept, or if the server or the key can't list them."""
        if self.settings.s3_keep_versions:
            return {}
        paginator = self.client.get_paginator("list_object_versions")
        try:
            found = paginator.paginate(Bucket=bucket, Prefix=prefix, **options).build_full_result()
        except self.client.exceptions.ClientError as error:
            if _is_away(error):
                raise
            return {}
        return {kind: items for kind, items in found.items() if isinstance(items, list) and items}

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
