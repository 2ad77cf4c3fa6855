"""Finds a model's weights among a repo's files, and lists their tensors."""

import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from stages.errors import StageError
from stages.models.hub import safetensors_file, torch_file
from stages.models.hub.repo import Repo, check_path, read_json
from stages.models.hub.tensors import StoredTensor, corrupt

_SHARD = re.compile(r"(?P<stem>.*?)(?P<number>\d{1,6})(?P<tail>-of-(?P<count>\d{1,5})\.\w+)")
_WEIGHTS_OR_INDEX = re.compile(r".*\.(safetensors|bin)(\.index.*\.json)?")
_ADAPTER = "adapter_config.json"
_NOT_THE_MODEL = re.compile(
    r"adapter_|consolidated|training_args|optimizer|scheduler|rng_state|scaler|openvino|ggml"
    r"|tokenizer|.*\.ggml"
)


@dataclass(frozen=True)
class WeightFiles:
    paths: list[str]
    homes: dict[str, str] = field(default_factory=dict)
    """The file that the index gives for each tensor."""


def _candidates(repo: Repo) -> list[str]:
    return sorted(path for path in repo.files if "/" not in path and not _NOT_THE_MODEL.match(path))


def weight_like_files(repo: Repo) -> list[str]:
    """The files that `find_weights` chooses among."""
    return list(filter(_is_weights, _candidates(repo)))


def _is_weights(name: str) -> bool:
    return bool(_WEIGHTS_OR_INDEX.fullmatch(name)) and not _NOT_THE_MODEL.match(name)


def find_weights(repo: Repo) -> WeightFiles:
    """The files that transformers would load, or else the likeliest ones."""
    top = _candidates(repo)
    for pattern in (
        r"model\.safetensors",
        r"model\.safetensors\.index\.json",
        r"model-\d+-of-\d+\.safetensors",
        r"pytorch_model\.bin",
        r"pytorch_model\.bin\.index\.json",
        r".*\.safetensors\.index.*\.json",
        r".*\.safetensors",
        r".*\.bin\.index.*\.json",
        r".*\.bin",
    ):
        if paths := [path for path in top if re.fullmatch(pattern, path)]:
            if paths[0].endswith(".json"):
                return _from_index(repo, paths[0])
            _check_numbering(repo, paths)
            return WeightFiles(paths)
    raise _no_weights(repo)


def _from_index(repo: Repo, index: str) -> WeightFiles:
    listed = read_json(repo, index).get("weight_map")
    if not (listed and isinstance(listed, dict) and all(type(v) is str for v in listed.values())):
        raise StageError.submission(
            "invalid_index",
            f"{index} in {repo.name} has no weight_map of tensor names to file names. "
            "Save the model again, or delete the index.",
        )
    homes = {name: check_path(repo.name, path) for name, path in listed.items()}
    paths = sorted(set(homes.values()))
    if absent := [path for path in paths if path not in repo.files]:
        raise StageError.submission(
            "missing_shard",
            f"{repo.name} lists {name_some(absent)} in {index}, but the repo has no such file. "
            "Upload it, or fix the index.",
        )
    return WeightFiles(paths, homes)


def _check_numbering(repo: Repo, paths: list[str]) -> None:
    shards = [match for path in paths if (match := _SHARD.fullmatch(path))]
    if not shards:
        return
    stem, width, tail = shards[0]["stem"], len(shards[0]["number"]), shards[0]["tail"]
    numbers = {int(shard["number"]) for shard in shards if shard["tail"] == tail}
    count = int(shards[0]["count"])
    # Some tools count from 0, and some of those end at the count itself.
    expected = range(count) if 0 in numbers else range(1, count + 1)
    if absent := [f"{stem}{n:0{width}}{tail}" for n in expected if n not in numbers]:
        raise StageError.submission(
            "missing_shard", f"{repo.name} has {paths[0]}, but not {name_some(absent)}. Upload it."
        )


def folders_with_weights(repo: Repo) -> list[str]:
    """Those with a model's weights or an adapter. The top is the empty name."""
    paths = (path.rpartition("/") for path in repo.files)
    return sorted({folder for folder, _, name in paths if _is_weights(name) or name == _ADAPTER})


def point_to_models(repo: Repo) -> str | None:
    """What to tell someone who looked in the wrong place, if the repo has a model in a folder."""
    folders = [
        folder
        for folder in filter(None, folders_with_weights(repo))
        if repo.files.keys() & {"config.json", f"{folder}/config.json", f"{folder}/{_ADAPTER}"}
    ]
    if not folders:
        return None
    kind = "an adapter" if f"{folders[0]}/{_ADAPTER}" in repo.files else "a model"
    found, choice = f"There is {kind} in {folders[0][:200]}/", repr(folders[0][:200])
    if len(folders) > 1:
        found, choice = f"There are models in {name_some(folders, 8)}", "one of them"
    return f"{found}. For a model_repo, set subfolder to {choice}; else move its files to the top."


def _no_weights(repo: Repo) -> StageError:
    elsewhere = point_to_models(repo)
    gguf = sorted(path for path in repo.files if path.lower().endswith(".gguf"))
    if gguf and not elsewhere:
        return StageError.submission(
            "gguf_only",
            f"{repo.name} holds only GGUF weights ({name_some(gguf)}). "
            "Submit the repo that they were converted from, which has safetensors.",
        )
    fix = "Upload the safetensors files that save_pretrained writes."
    for path in sorted(repo.files):
        if path in ("adapter_model.safetensors", "adapter_model.bin"):
            fix = f"{path} is an adapter: upload its adapter_config.json too."
        elif path.startswith("consolidated"):
            fix = f"{path} is not in transformers' format: convert it, and upload the result."
    return StageError.submission(
        "no_weights", f"{repo.name} has no .safetensors or .bin weights to load. {elsewhere or fix}"
    )


def read_tensors(repo: Repo, files: WeightFiles) -> dict[str, StoredTensor]:
    def read(path: str) -> list[StoredTensor]:
        if path.endswith((".bin", ".pt", ".pth")):
            return torch_file.read_index(repo, path)
        return safetensors_file.read_header(repo, path)

    with ThreadPoolExecutor(32) as pool:
        listed = [tensor for shard in pool.map(read, files.paths) for tensor in shard]
    tensors: dict[str, StoredTensor] = {}
    for tensor in listed:
        if not tensor.name.isprintable():  # Names go into logs, and into JSON that must be UTF-8.
            raise corrupt(repo, tensor.file, f"a tensor is named {tensor.name!r}")
        other = tensors.setdefault(tensor.name, tensor)
        if other is not tensor and tensor.name not in files.homes:
            raise StageError.submission(
                "ambiguous_weights",
                f"{other.file} and {tensor.file} in {repo.name} both hold {tensor.name[:200]}. "
                "Delete the set that you don't want, or add an index that names the other.",
            )
        if files.homes.get(tensor.name) == tensor.file:
            tensors[tensor.name] = tensor
    return tensors


def name_some(names: list[str], limit: int = 3) -> str:
    shown = ", ".join(name[:200] for name in names[:limit])
    return f"{shown} and {len(names) - limit:,} more" if len(names) > limit else shown
