"""Brings the local judge's model from the Hub into huggingface_hub's cache."""

import contextlib
import time
from functools import partial
from pathlib import Path
from typing import Any

import httpx2
from huggingface_hub import constants, set_client_factory, snapshot_download
from huggingface_hub.errors import LocalEntryNotFoundError

from stages.errors import SILENCE_S, StageError, is_outage
from stages.models.hub.remote import is_unreachable
from statemachine.failure import Dependency

_FILES = ["*.json", "model*.safetensors", "*.model", "*.txt"]


class _HubAway(Exception):
    """huggingface_hub does not know this error, so it does not retry it."""


class _ImpatientClient(httpx2.Client):
    """huggingface_hub sends some requests with no timeout, and retries others for minutes."""

    def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        if request.extensions.get("timeout", {}).get("read") is None:
            request.extensions["timeout"] = httpx2.Timeout(SILENCE_S, connect=5).as_dict()
        try:
            reply = super().send(request, **options)
        except httpx2.HTTPError as error:
            if is_unreachable(error):
                raise _HubAway(f"does not answer ({type(error).__name__})") from error
            raise
        if is_outage(reply.status_code):
            reply.close()
            raise _HubAway(f"answered {reply.status_code}")
        return reply


def download_judge(model: str, endpoint: str | None) -> Path:
    """The model's folder. During an outage of the Hub, a copy in the cache will do."""
    set_client_factory(partial(_ImpatientClient, follow_redirects=True, timeout=None))
    download = partial(
        snapshot_download,
        model,
        allow_patterns=_FILES,
        ignore_patterns=["*/*"],
        endpoint=endpoint,
        token=False,
    )
    try:
        folder = Path(str(download(local_files_only=constants.HF_HUB_OFFLINE)))
    except _HubAway as trouble:
        try:
            folder = Path(str(download(local_files_only=True)))
        except LocalEntryNotFoundError:
            raise StageError.waiting(
                Dependency.HUB,
                "judge_failed",
                f"The judge {model} can't be downloaded, since the Hub {trouble}. Check the "
                "network and MODELYARD_HUB_ENDPOINT.",
            ) from trouble
    # A judge that was cancelled while it downloaded left a part that nothing would ever resume.
    for part in folder.parent.parent.glob("blobs/*.incomplete"):
        with contextlib.suppress(OSError):
            if time.time() - part.stat().st_mtime > 60:
                part.unlink()
    return folder
