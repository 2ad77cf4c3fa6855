"""The header of a safetensors file. The safetensors library reads only whole local files."""

import json

from stages.errors import StageError
from stages.models.hub.repo import MAX_WHOLE_FILE_BYTES, Repo, refuse_lfs_pointer
from stages.models.hub.tensors import ITEM_SIZES, StoredTensor, checked_sizes, corrupt, truncated

_FIRST_READ = 64 * 1024
"""Enough for most headers, so that a shard costs one request."""


def read_header(repo: Repo, path: str) -> list[StoredTensor]:
    size = repo.files[path]
    head = repo.read(path, 0, min(size, _FIRST_READ))
    refuse_lfs_pointer(repo, path, head)
    if size <= 8:
        raise truncated(repo, path)
    start = 8 + int.from_bytes(head[:8], "little")
    if start > MAX_WHOLE_FILE_BYTES or not head[8:].lstrip().startswith(b"{"):
        raise corrupt(repo, path, "it does not start with a safetensors header")
    if start > size:
        raise truncated(repo, path)
    if start > len(head):
        head += repo.read(path, len(head), start - len(head))
    try:
        entries = json.loads(head[8:start])
        entries.pop("__metadata__", None)
        tensors = []
        for name, entry in entries.items():
            if entry["dtype"] not in ITEM_SIZES:
                raise unsupported_dtype(repo, name, entry["dtype"])
            first, end = checked_sizes(entry["data_offsets"])
            tensor = StoredTensor(
                name, entry["dtype"], checked_sizes(entry["shape"]), path, start + first
            )
            if tensor.size != end - first:
                raise ValueError(f"the shape of {name} does not match its bytes")
            tensors.append(tensor)
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise corrupt(repo, path, f"its header is damaged ({error})") from None
    tensors.sort(key=lambda tensor: (tensor.offset, tensor.size))
    for tensor in tensors:
        # Overlaps would let a small file stand for a model far over the size limit.
        if tensor.offset < start:
            raise corrupt(repo, path, f"{tensor.name} overlaps another tensor")
        start = tensor.offset + tensor.size
    if start > size:
        raise truncated(repo, path, start)
    return tensors


def unsupported_dtype(repo: Repo, name: str, dtype: str) -> StageError:
    return StageError.submission(
        "unsupported_quantization",
        f"{name[:200]} in {repo.name} is stored as {str(dtype)[:20]}. "
        "Submit the model in fp32, fp16 or bf16: Modelyard quantizes it.",
    )
