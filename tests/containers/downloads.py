"""What the tests need from outside. It is fetched before them, since they may have no network."""

import functools
from pathlib import Path

from huggingface_hub import snapshot_download

from service.local.binaries import MAVEN, OPENJDK
from tests.containers.images import NO_REGISTRY
from tests.kubernetes.control_plane import PACKAGES

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def model(**options):
    files = ["*.json", "*.txt", "model.safetensors"]
    return Path(snapshot_download(MODEL, allow_patterns=files, **options))


cached_model = functools.partial(model, local_files_only=True)


async def compose(binaries):
    prefix = await binaries.conda("Docker Compose", {"docker-compose": "2.40.1"})
    return next(prefix.rglob("docker-compose"))


async def java(binaries):
    """One that needs nothing from this machine, and so runs in a container."""
    return await binaries.conda("Java", {"openjdk": OPENJDK, "maven": MAVEN}) / "lib/jvm/bin/java"


async def fetch_all(binaries):
    model()
    await binaries.conda("Kubernetes", PACKAGES)
    for fetch in (binaries.postgresql, binaries.kafka, binaries.garage):
        await fetch()
    await compose(binaries)
    if NO_REGISTRY:
        await java(binaries)
