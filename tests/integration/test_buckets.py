"""What clouds' buckets ask for: versions, narrow rights, plain requests and patience."""

import asyncio
import json
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import boto3
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from botocore.exceptions import ConnectTimeoutError

from service.local.minio import MinioServer
from service.settings import Settings
from stages.backoff import Backoff
from stages.errors import StageError
from stages.quantize import destinations
from stages.quantize.destinations import BucketDestination
from stages.storage import retries
from stages.storage.s3 import Location, Storage, s3_errors
from tests.conftest import running
from tests.ports import free_ports

PART = 5 * 2**20


@pytest.fixture(scope="module")
def s3_server(binaries, tmp_path_factory):
    """Garage has no versions, locks or policies, so MinIO stands in for a cloud."""
    folder, program = tmp_path_factory.mktemp("minio"), asyncio.run(binaries.minio())
    with running(MinioServer(folder, program, *free_ports(1), folder / "data")) as server:
        yield server


def turn_versioning(storage, status="Enabled"):
    for bucket in storage.buckets:
        options = {"VersioningConfiguration": {"Status": status}}
        storage.client.put_bucket_versioning(Bucket=bucket, **options)


def versions(storage):
    listed = storage.client.list_object_versions(Bucket=storage.buckets[0])
    return [each["Key"] for kind in ("Versions", "DeleteMarkers") for each in listed.get(kind, [])]


def put(storage, key, **options):
    storage.client.put_object(Bucket=storage.buckets[0], Key=key, Body=b"weights", **options)


@pytest.fixture
def work(monkeypatch):
    """Does each kind of thing that Modelyard asks of S3."""
    monkeypatch.setattr(destinations, "PART_BYTES", PART)

    def work(storage):
        bucket, client = storage.buckets[0], storage.client
        storage.ensure_buckets()
        destination = BucketDestination(storage, Location(bucket=bucket, prefix="a/1/"))
        destination.write("small", [b"{}"])
        destination.write("large", [bytes(PART + 1)])
        client.copy({"Bucket": bucket, "Key": "a/1/small"}, bucket, "a/2/small")
        client.create_multipart_upload(Bucket=bucket, Key="a/3/unfinished")
        assert b"".join(storage.chunks(bucket, "a/2/small")) == b"{}"
        assert storage.folders(bucket, "a/") == {"1", "2", "3"}
        assert storage.delete_prefix(bucket, "a/") == 3
        assert storage.folders(bucket) == set()

    return work


@pytest.fixture
def under_policy(storage, storage_settings, monkeypatch):
    """Gives storage whose key has only the documented policy, less the given actions."""

    def under_policy(*without):
        page = (Path(__file__).parents[2] / "docs/guides/use-managed-services.md").read_text()
        text = re.search(r"(?s)```json\n(.*?)```", page)[1]
        for example, bucket in zip(("models", "rewards"), storage.buckets, strict=True):
            text = text.replace(f"acme-modelyard-{example}", bucket)
        policy = json.loads(text)
        for statement in policy["Statement"]:
            statement["Action"] = [name for name in statement["Action"] if name not in without]
        sts = boto3.Session().client(
            "sts",
            endpoint_url=storage_settings["s3_endpoint"],
            region_name="us-east-1",
            aws_access_key_id=storage_settings["s3_access_key"],
            aws_secret_access_key=storage_settings["s3_secret_key"],
        )
        role = {"RoleArn": "arn:aws:iam::0:role/ignored", "RoleSessionName": "test"}
        keys = sts.assume_role(**role, Policy=json.dumps(policy))["Credentials"]
        monkeypatch.delenv("AWS_PROFILE", raising=False)
        monkeypatch.setenv("AWS_ACCESS_KEY_ID", keys["AccessKeyId"])
        monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", keys["SecretAccessKey"])
        monkeypatch.setenv("AWS_SESSION_TOKEN", keys["SessionToken"])
        return Storage(
            Settings(**storage_settings | {"s3_access_key": None, "s3_secret_key": None})
        )

    return under_policy


async def test_teardown_leaves_no_version_behind(storage, start_yard):
    turn_versioning(storage)
    yard = await start_yard(scoring=False)
    name = await yard.deploy()
    assert versions(storage)

    await yard.act(name, "teardown")
    await yard.wait(name, "torndown")

    assert versions(storage) == []


def test_versions_of_every_age_go_and_a_neighbours_stay(storage):
    bucket = storage.buckets[0]
    put(storage, "a/1/from-before")
    turn_versioning(storage)
    for key in ("a/1/from-before", "a/1/twice", "a/1/twice", "a/2/hidden", "ab/1/neighbour"):
        put(storage, key)
    storage.client.delete_object(Bucket=bucket, Key="a/2/hidden")
    turn_versioning(storage, "Suspended")
    put(storage, "a/1/twice")

    assert storage.folders(bucket, "a/") == {"1", "2"}
    assert storage.delete_prefix(bucket, "a/") == 2
    assert versions(storage) == ["ab/1/neighbour"]


def test_a_locked_version_is_reported_unless_versions_are_to_be_kept(storage_settings):
    storage = Storage(Settings(**storage_settings))
    bucket, until = storage.buckets[0], datetime.now(UTC) + timedelta(days=1)
    storage.client.create_bucket(Bucket=bucket, ObjectLockEnabledForBucket=True)
    lock = {"ObjectLockMode": "GOVERNANCE", "ObjectLockRetainUntilDate": until}
    put(storage, "a/locked", **lock, ChecksumAlgorithm="CRC32")

    for _ in range(2):
        with pytest.raises(StageError, match=r"Old versions are still .*MODELYARD_S3_KEEP_VERS"):
            storage.delete_prefix(bucket, "a/")

    assert (
        Storage(Settings(**storage_settings, s3_keep_versions=True)).delete_prefix(bucket, "a/")
        == 0
    )
    assert versions(storage) == ["a/locked"] * 2


def test_the_documented_policy_is_enough(storage, under_policy, work):
    turn_versioning(storage)
    work(under_policy())
    assert versions(storage) == []


def test_a_key_without_rights_to_versions_is_enough_without_versioning(under_policy, work):
    work(under_policy("s3:ListBucketVersions", "s3:DeleteObjectVersion"))


def test_a_key_that_may_not_delete_is_reported(storage, under_policy):
    put(storage, "a/kept")
    with pytest.raises(StageError, match="a/kept is still there after deletion: Access Denied"):
        under_policy("s3:DeleteObject", "s3:DeleteObjectVersion").delete_prefix(
            storage.buckets[0], "a/"
        )


def test_a_server_that_lists_no_versions_is_reported_only_if_it_keeps_some(storage):
    def not_implemented(**_):
        error = {"Error": {"Code": "NotImplemented"}, "ResponseMetadata": {"HTTPStatusCode": 501}}
        return SimpleNamespace(status_code=501), error

    storage.client.meta.events.register("before-call.s3.ListObjectVersions", not_implemented)
    put(storage, "a/plain")
    assert storage.delete_prefix(storage.buckets[0], "a/") == 1

    turn_versioning(storage)
    put(storage, "a/versioned")
    with pytest.raises(StageError, match="keeps old versions, which the S3 key can't list"):
        storage.delete_prefix(storage.buckets[0], "a/")


def test_a_bucket_of_somebody_elses_is_named_as_the_likely_cause(under_policy):
    settings = under_policy().settings.model_copy(update={"s3_model_bucket": "modelyard-models"})
    with pytest.raises(StageError, match=r"another account's.*MODELYARD_S3_MODEL_BUCKET") as raised:
        Storage(settings).ensure_buckets()
    assert raised.value.failure.waiting_on is None


def test_no_request_has_a_checksum_header_or_deletes_in_bulk(storage, work):
    sent = []
    for client in (storage.client, storage.patiently(lambda client: client)):
        client.meta.events.register("before-send.s3", lambda request, **_: sent.append(request))

    work(storage)

    names = {name.lower() for request in sent for name in request.headers}
    assert not [name for name in names if re.search("checksum|trailer|content-encoding", name)]
    assert not [request for request in sent if request.url.endswith("?delete")]


@pytest.fixture
def clock(monkeypatch):
    """It stands still, and the pauses take no time."""
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(retries, "time", clock)
    monkeypatch.setattr(Backoff, "delay_s", lambda self, retries: 1e-6)
    return clock


@pytest.mark.parametrize(
    ("call", "status", "seconds_each", "tries"),
    [("head", 503, 0, 6), ("part", 503, 0, 9), ("head", 504, 20, 2), ("part", 403, 0, 1)],
)
async def test_how_often_a_request_is_tried(
    call, status, seconds_each, tries, clock, stage_context
):
    asked = []

    async def refuse(request):
        asked.append(await request.read())
        clock.now += seconds_each
        return web.Response(status=status)

    async with RawTestServer(refuse) as server:
        storage = stage_context(s3_endpoint=str(server.make_url(""))).storage
        part = {"Bucket": "models", "Key": "k", "UploadId": "1", "PartNumber": 1}
        calls = {"head": storage.ensure_buckets, "part": lambda: storage.client.upload_part(**part)}
        with pytest.raises(StageError), s3_errors():
            await asyncio.to_thread(calls[call])

    assert len(asked) == tries


def test_a_request_outlasts_failed_connections(storage, clock):
    faults = [ConnectTimeoutError(endpoint_url="s3")] * 4

    def fail(**_):
        if faults:
            raise faults.pop()

    storage.client.meta.events.register("before-send.s3", fail)
    put(storage, "a/kept")
    assert (faults, storage.keys(storage.buckets[0])) == ([], ["a/kept"])


async def test_a_download_goes_on_from_where_it_broke_off(stage_context):
    content, starts = bytes(range(256)) * 12_000, []

    async def send_a_little(request):
        starts.append(start := request.http_range.start or 0)
        headers = {"ETag": '"1"', "Content-Length": str(len(content) - start)}
        await (reply := web.StreamResponse(headers=headers)).prepare(request)
        await reply.write(content[start : start + 2**20 + 5])
        reply.force_close()
        request.transport.close()
        return reply

    async with RawTestServer(send_a_little) as server:
        storage = stage_context(s3_endpoint=str(server.make_url(""))).storage
        assert await asyncio.to_thread(b"".join, storage.chunks("models", "k")) == content

    assert starts == sorted(set(starts))
    assert len(starts) == 3
