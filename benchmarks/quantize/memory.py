"""The quantizer's memory for a Mistral-7B shape, and for a tenth of it. Needs 25 GB of disk."""

import asyncio
import json
import os
import secrets
import shutil
import sys
from dataclasses import asdict
from pathlib import Path

from rich.console import Console

from benchmarks.quantize.checkpoints import generated, gigabytes, scratch
from benchmarks.quantize.runs import MODELYARD, Run, measure
from service.local.binaries import Binaries
from service.local.s3 import ACCESS_KEY, S3Server
from service.local.server import free_ports
from service.settings import Settings
from stages.hub.access import Access
from stages.quantize.job import Location, Order, QuantizeJob
from stages.storage import Storage, StorageSettings

LAYERS = {"tenth": 2, "mistral_7b": 32}


def to_folder(model: Path, out: Path, profile: str) -> Run:
    run = measure([*MODELYARD, "quantize", model, out, "--profile", profile])
    shutil.rmtree(out)
    return run


def to_s3(model: Path, storage: Storage) -> Run:
    place = Location(bucket=storage.buckets[0], prefix=f"{model.name}/1/")
    job = QuantizeJob(
        orders=(Order(repo=str(model), destination=place),), access=Access(roots=None)
    )
    (file := model.with_suffix(".json")).write_text(job.model_dump_json())
    environment = os.environ | storage.settings.as_variables(StorageSettings)
    run = measure([sys.executable, "-m", "stages.quantize", file], environment)
    storage.delete_prefix(place.bucket, place.prefix)
    return run


def main() -> None:
    minio = asyncio.run(Binaries(Settings().cache, Console(stderr=True)).minio())
    results = {}
    with scratch() as folder:
        (folder / "s3").mkdir()
        server = S3Server(folder / "s3", minio, *free_ports([None]), secrets.token_hex(16))
        keys = {"s3_access_key": ACCESS_KEY, "s3_secret_key": server.secret_key}
        storage = Storage(StorageSettings(s3_endpoint=server.endpoint, **keys))
        try:
            asyncio.run(server.start())
            storage.ensure_buckets()
            for name, layers in LAYERS.items():
                model = generated(folder / name, num_hidden_layers=layers)
                results[name] = {
                    "weights_gb": gigabytes(model),
                    "w8a8_to_folder": asdict(to_folder(model, folder / "out", "w8a8")),
                    "w4a16_to_folder": asdict(to_folder(model, folder / "out", "w4a16")),
                    "w8a8_to_s3": asdict(to_s3(model, storage)),
                }
                shutil.rmtree(model)
        finally:
            asyncio.run(server.stop())
    large, small = results["mistral_7b"], results["tenth"]
    ratios = {
        way: round(large[way]["peak_mb"] / small[way]["peak_mb"], 2)
        for way in large
        if "_to_" in way
    }
    print(json.dumps(results | {"memory_7b_vs_tenth": ratios}, indent=2))


if __name__ == "__main__":
    main()
