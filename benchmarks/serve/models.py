"""A real model from the Hub, as published and as Modelyard stores it."""

import asyncio
import sys
from pathlib import Path

from huggingface_hub import snapshot_download

from stages.quantize.job import Order, QuantizeJob

DEFAULT = "HuggingFaceTB/SmolLM2-135M-Instruct"


def published(repo):
    return Path(snapshot_download(repo, allow_patterns=["*.json", "model*.safetensors", "*.jinja"]))


def quantize(repo, destination, environment=None, **fields):
    job = QuantizeJob(orders=(Order(repo=repo, destination=destination, **fields),))
    running = job.run(lambda line: print(line, file=sys.stderr), lambda progress: None, environment)
    return asyncio.run(running).stored[0].manifest
