"""The index of a file that torch.save wrote, in its zip format or the one before it.

torch.load needs the whole file on disk. This reads only the pickle, and calls nothing that the
pickle names: each name that a state dict needs is mapped to a stand-in, and any other is refused.
"""

import io
import pickle
import pickletools
import struct
import zipfile
from collections import OrderedDict
from dataclasses import replace
from typing import IO, Any, NamedTuple

from stages.errors import StageError
from stages.models.hub.repo import MAX_WHOLE_FILE_BYTES, Repo, RepoFile, refuse_lfs_pointer
from stages.models.hub.tensors import (
    ITEM_SIZES,
    Shape,
    StoredTensor,
    checked_sizes,
    corrupt,
    truncated,
)

_STORAGE_TYPES = {
    "DoubleStorage": "F64",
    "FloatStorage": "F32",
    "HalfStorage": "F16",
    "BFloat16Storage": "BF16",
    "LongStorage": "I64",
    "IntStorage": "I32",
    "ShortStorage": "I16",
    "CharStorage": "I8",
    "ByteStorage": "U8",
    "BoolStorage": "BOOL",
}
_ZIP_HEADER = struct.Struct("<4s22xHH")
_ZIP_MAGIC = b"PK\x03\x04"
_OLD_MAGIC = 0x1950A86A20F9469CFC6C


class _Storage(NamedTuple):
    key: str
    dtype: str
    size: int


class _View(NamedTuple):
    storage: _Storage
    offset: int
    shape: Shape
    strides: Shape


class _ByteRange(NamedTuple):
    offset: int
    size: int
    zip_entry: int | None


class _ForbiddenName(Exception):
    pass


class _Unpickler(pickle.Unpickler):
    def __init__(self, file: IO[bytes], storages: dict[str, _Storage]) -> None:
        super().__init__(file)
        self._storages = storages

    def find_class(self, module: str, name: str) -> Any:
        if module == "torch" and name in _STORAGE_TYPES:
            return _STORAGE_TYPES[name]
        match module, name:
            case "collections", "OrderedDict":
                return OrderedDict
            case "torch._utils", "_rebuild_tensor_v2" | "_rebuild_tensor":
                return lambda storage, offset, shape, strides, *_: _View(
                    storage,
                    checked_sizes([offset])[0],
                    checked_sizes(shape),
                    checked_sizes(strides),
                )
            case "torch._utils", "_rebuild_parameter":
                return lambda view, *_: view
        raise _ForbiddenName(f"{module}.{name}"[:100])

    def persistent_load(self, pid: Any) -> _Storage:
        _, dtype, key, _, count, *view = pid
        if any(view):
            raise ValueError("it was saved by a torch older than 0.4")
        storage = _Storage(str(key), dtype, checked_sizes([count])[0] * ITEM_SIZES[dtype])
        return self._storages.setdefault(storage.key, storage)


def _unpickle(file: IO[bytes], storages: dict[str, _Storage]) -> Any:
    start = file.tell()
    # The unpickler allocates whatever a memo index or a length asks for, so look first.
    for count, (opcode, argument, _) in enumerate(pickletools.genops(file)):
        if opcode.name.endswith("PUT") and int(argument or 0) > count + 1:
            raise ValueError("its pickle is damaged")
    length = file.tell() - start
    file.seek(start)
    return _Unpickler(io.BytesIO(file.read(length)), storages).load()


def read_index(repo: Repo, path: str) -> list[StoredTensor]:
    with io.BufferedReader(RepoFile(repo, path), 128 * 1024) as file:
        head = file.peek(64)
        refuse_lfs_pointer(repo, path, head)
        if len(head) < len(_ZIP_MAGIC):
            raise truncated(repo, path)
        try:
            read = _read_zip if head.startswith(_ZIP_MAGIC) else _read_old_format
            state, places = read(repo, path, file)
            return [
                _tensor(name, view, places[view.storage.key], path)
                for name, view in state.items()
                if isinstance(name, str) and isinstance(view, _View)
            ]
        except StageError:
            raise
        except _ForbiddenName as error:
            raise StageError.submission(
                "unsafe_pickle",
                f"Loading {path} in {repo.name} would call {error}, and Modelyard loads only "
                "plain tensors. Save the model with save_pretrained, as safetensors.",
            ) from None
        except Exception as error:  # A damaged pickle can raise nearly anything.
            raise corrupt(repo, path, error) from None


def _read_zip(repo: Repo, path: str, file: IO[bytes]) -> tuple[Any, dict[str, _ByteRange]]:
    try:
        archive = zipfile.ZipFile(file)
    except zipfile.BadZipFile:
        raise truncated(repo, path) from None  # A zip's directory is its last part.
    entries = {entry.filename.partition("/")[2]: entry for entry in archive.infolist()}
    if any(entry.compress_type != zipfile.ZIP_STORED for entry in entries.values()):
        raise ValueError("it was compressed after torch saved it")
    if "data.pkl" not in entries or entries["data.pkl"].file_size > MAX_WHOLE_FILE_BYTES:
        raise ValueError("it is a zip file, but not one of torch's")
    if "byteorder" in entries and archive.read(entries["byteorder"]) != b"little":
        raise ValueError("it was saved on a big-endian machine")
    places = {
        name.removeprefix("data/"): _ByteRange(0, entry.file_size, entry.header_offset)
        for name, entry in entries.items()
        if entry.header_offset + _ZIP_HEADER.size + entry.file_size <= repo.files[path]
    }
    return _unpickle(io.BytesIO(archive.read(entries["data.pkl"])), {}), places


def _read_old_format(repo: Repo, path: str, file: IO[bytes]) -> tuple[Any, dict[str, _ByteRange]]:
    storages: dict[str, _Storage] = {}
    if _unpickle(file, storages) != _OLD_MAGIC:
        raise ValueError("torch did not save it")
    _version, _machine, state, keys = (_unpickle(file, storages) for _ in range(4))
    places, end = {}, file.tell()
    for key in keys:  # Each storage follows its length, in eight bytes.
        places[key] = _ByteRange(end + 8, storages[key].size, None)
        end += 8 + storages[key].size
    if end > repo.files[path]:
        raise truncated(repo, path, end)
    return state, places


def _tensor(name: str, view: _View, place: _ByteRange, path: str) -> StoredTensor:
    step, in_order = 1, True
    for length, stride in zip(reversed(view.shape), reversed(view.strides), strict=True):
        in_order &= length == 1 or stride == step
        step *= length
    start = view.offset * ITEM_SIZES[view.storage.dtype]
    tensor = StoredTensor(
        name,
        view.storage.dtype,
        view.shape,
        path,
        place.offset + start,
        place.zip_entry,
        None if in_order else view.strides,
    )
    if start + tensor.span > place.size:
        raise ValueError(f"{name} reaches past its storage")
    return tensor


def locate(repo: Repo, tensor: StoredTensor) -> StoredTensor:
    """The tensor with its offset from the start of the file. For a zip, that takes a request."""
    if tensor.zip_entry is None:
        return tensor
    header = repo.read(tensor.file, tensor.zip_entry, _ZIP_HEADER.size)
    magic, name_length, extra_length = _ZIP_HEADER.unpack(header)
    offset = tensor.zip_entry + _ZIP_HEADER.size + name_length + extra_length + tensor.offset
    if magic != _ZIP_MAGIC or offset + tensor.span > repo.files[tensor.file]:
        raise corrupt(repo, tensor.file, f"the zip entry of {tensor.name} is damaged")
    return replace(tensor, offset=offset, zip_entry=None)
