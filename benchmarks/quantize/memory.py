"""The quantizer's memory for a Mistral-7B shape, and for a tenth of it. Needs 25 GB of disk."""

import asyncio
import json
import os
import shutil
import sys
from dataclasses import asdict
from pathlib import Path

from benchmarks.checkpoints import generated, gigabytes
from benchmarks.runs import MODELYARD, Run, measure, say
from benchmarks.servers import s3, scratch
from stages.models.hub.access import Access
from stages.quantize.job import Location, Order, QuantizeJob
from stages.settings.storage import StorageSettings
from stages.storage.s3 import Storage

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


async def main() -> None:
    results = {}
    async with s3() as keys:
        storage = Storage(StorageSettings(**keys))
        storage.ensure_buckets()
        for name, layers in LAYERS.items():
            with scratch() as folder:
                model = generated(folder / name, num_hidden_layers=layers)
                results[name] = {
                    "weights_gb": gigabytes(model),
                    "w8a8_to_folder": asdict(to_folder(model, folder / "out", "w8a8")),
                    "w4a16_to_folder": asdict(to_folder(model, folder / "out", "w4a16")),
                    "w8a8_to_s3": asdict(to_s3(model, storage)),
                }
            say(f"{name}: {results[name]}")
    large, small = results["mistral_7b"], results["tenth"]
    ratios = {
        way: round(large[way]["peak_mb"] / small[way]["peak_mb"], 2)
        for way in large
        if "_to_" in way
    }
    print(json.dumps(results | {"memory_7b_vs_tenth": ratios}, indent=2))


if __name__ == "__main__":
    asyncio.run(main())
