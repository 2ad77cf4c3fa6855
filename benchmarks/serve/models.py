"""A real model from the Hub, as published and as Modelyard stores it."""

import asyncio
import sys
from pathlib import Path

from huggingface_hub import snapshot_download

from stages.quantize.job import Order, QuantizeJob

DEFAULT = "HuggingFaceTB/SmolLM2-135M-Instruct"


def published(repo):
    return Path(snapshot_download(repo, allow_patterns=["*.json", "model*.safetensors", "*.jinja"]))


def quantize(repo, folder):
    job = QuantizeJob(orders=(Order(repo=repo, destination=folder),))
    asyncio.run(job.run(say, lambda progress: None))


def say(line):
    print(line, file=sys.stderr)
