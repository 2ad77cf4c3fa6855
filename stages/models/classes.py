"""What the installed transformers knows, read from its source.

Importing the modules that say it would import torch, which takes longer than preflight may.
"""

import functools
import importlib.util
import re
from collections.abc import Mapping
from pathlib import Path

_TABLE = re.compile(r"^(MODEL_\w+) = OrderedDict\((.*?)^\)", re.MULTILINE | re.DOTALL)
_ROW = re.compile(r'^ +\(\s*"([\w.-]+)",[\s(]*"(\w+)"', re.MULTILINE)


def transformers_source(path: str) -> str:
    spec = importlib.util.find_spec("transformers")
    assert spec
    assert spec.origin
    return (Path(spec.origin).parent / path).read_text("utf-8")


@functools.cache
def known_classes() -> Mapping[str, Mapping[str, str]]:
    """transformers' tables from model type to class."""
    source = transformers_source("models/auto/modeling_auto.py")
    # Not ast.parse, which two threads can't run at once in Python 3.11.
    return {name: dict(_ROW.findall(rows)) for name, rows in _TABLE.findall(source)}


def classes_for(task: str) -> Mapping[str, str]:
    return known_classes()[f"MODEL_FOR_{task}_MAPPING_NAMES"]


def is_multimodal(model_type: str) -> bool:
    return any(model_type in classes_for(task) for task in ("IMAGE_TEXT_TO_TEXT", "MULTIMODAL_LM"))
