"""Imports the predictor's libraries without what it has no use for. Each wake waits for them."""

import contextlib
import importlib
import os
import sys
from collections.abc import Iterator, MutableMapping
from typing import Any


def import_libraries() -> None:
    """Call it before anything else has imported them, and only in a predictor's own process."""
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"  # or it searches all installed packages
    from stages.processes.environment import EnvironmentSettings
    from statemachine.value import Stored, Value

    # pydantic would parse each class's source, for descriptions that only the API and docs show.
    for base in (Value, Stored, EnvironmentSettings):
        base.model_config["use_attribute_docstrings"] = False
    # structlog would import rich, for tracebacks that the predictor formats itself.
    with _set(sys.modules, "rich", None):
        importlib.import_module("structlog")
    # aiohttp would parse every root certificate for its client, and only its server is used.
    with _set(os.environ, "SSL_CERT_FILE", os.devnull):
        importlib.import_module("aiohttp.web")
    # numpy's BLAS would start a spinning thread for each core, and only the self-test uses it.
    with _set(os.environ, "OPENBLAS_NUM_THREADS", "1"):
        importlib.import_module("numpy")


@contextlib.contextmanager
def _set(mapping: MutableMapping[str, Any], key: str, value: object) -> Iterator[None]:
    before = {key: mapping[key]} if key in mapping else {}
    mapping[key] = value
    try:
        yield
    finally:
        del mapping[key]
        mapping.update(before)
