"""From the buckets to a predictor that is ready. torch is imported only if a model needs it."""

import contextlib
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from stages.chat.conversation import Message
from stages.chat.request import ChatRequest
from stages.errors import StageError
from stages.models.config import ModelConfig
from stages.models.prompting.builder import PromptBuilders
from stages.models.prompting.vocabulary import read_json
from stages.models.shape import ModelShape, is_tuned
from stages.predictor.config import PredictorConfig
from stages.predictor.engines.checkpoint import Checkpoint
from stages.predictor.engines.compiled.engine import CompiledEngine, tested_parts
from stages.predictor.engines.compiled.selftest import KernelsUnsound
from stages.predictor.engines.limits import kernels_suit
from stages.predictor.engines.protocol import Engine, EngineUnavailable, NotFinite, Unloadable
from stages.predictor.engines.scheduler import Scheduler
from stages.predictor.engines.vllm import VllmEngine
from stages.predictor.footprint import cache_limits
from stages.predictor.gpu_drivers import may_use_gpu
from stages.predictor.memory import shed_memory
from stages.predictor.predictor import Predictor, Reranker, TokenLimits
from stages.predictor.weight_cache import PACKED_NAME, WeightCache
from stages.settings.predictor import PredictorSettings
from stages.storage.artifacts import download
from stages.storage.s3 import Storage

if TYPE_CHECKING:
    import torch

_ONE_THREAD_BELOW_BYTES = 16 * 2**20
_MACHINE_TROUBLE = ("memory", "bad_alloc", "start new thread", "CUDA")


def load(
    config: PredictorConfig,
    settings: PredictorSettings,
    storage: Storage,
    work_dir: Path,
    cache_dir: Path | None = None,
) -> Predictor:
    """Raises StageError."""
    generates = not settings.predictor_vllm_url
    draft = config.draft if generates and settings.predictor_speculate else None
    roles = {"model": config.model, "draft": draft, "reward": config.reward}
    artifacts = {role: artifact for role, artifact in roles.items() if artifact}
    folders, caches = {role: work_dir / role for role in artifacts}, {}
    if cache_dir:
        packing = _may_compile(config, settings), settings.predictor_int8
        details = generates, *packing, config.generation_params.total_tokens
        caches = {r: WeightCache(cache_dir, r, each, *details) for r, each in artifacts.items()}

    def fetch() -> None:
        for role, artifact in artifacts.items():
            weights = generates or role == "reward"
            if not (role in caches and caches[role].restore(folders[role], weights=weights)):
                download(storage, artifact, folders[role], weights=weights)

    try:
        with ThreadPoolExecutor(1) as pool:
            fetching = pool.submit(fetch)
            if config.reward:  # torch is imported while the weights download.
                _torch_device(config, settings)
            fetching.result()
        predictor = from_folders(
            config,
            settings,
            folders["model"],
            folders.get("reward"),
            caches.get("model"),
            draft=folders.get("draft"),
            draft_cache=caches.get("draft"),
        )
        for role, cache in caches.items():
            cache.publish(folders[role])
    finally:
        # The small files stay, since a variant's formatter may need the tokenizer read anew.
        for weights in (*work_dir.glob("*/*.safetensors"), *work_dir.glob(f"*/{PACKED_NAME}")):
            weights.unlink()
    shed_memory()
    return predictor


def from_folders(
    config: PredictorConfig,
    settings: PredictorSettings,
    model: Path,
    reward: Path | None = None,
    cache: WeightCache | None = None,
    *,
    draft: Path | None = None,
    draft_cache: WeightCache | None = None,
) -> Predictor:
    variant = config.variant
    with _blaming(config.model.repo):
        limits, builders = _limits(model), PromptBuilders(model)
        window = limits.window(variant.generation_params)
        builder = builders.make(variant.formatter, window, variant.chat_template_kwargs)
        if (eos := builder.vocabulary.id_of("eos_token")) is not None:
            limits = replace(limits, eos=limits.eos | {eos})
        engine = _engine(model, config, settings, cache)
    if isinstance(engine, Scheduler) and settings.predictor_speculate:
        with _blaming(config.draft.repo if config.draft else "the draft model"):
            guessing = (
                _engine(draft, config, settings, draft_cache, is_draft=True) if draft else None
            )
        engine.speculate(guessing.backend if isinstance(guessing, Scheduler) else None)
    reranker = None
    if reward:
        with _blaming(config.reward.repo if config.reward else "the reward model"):
            reranker = _reranker(reward, _torch_device(config, settings))
            reranker.builder(variant)  # so that a tokenizer or template that can't work fails now
    predictor = Predictor(engine, builders, limits, variant, reranker)
    if cache and cache.restored:  # It has answered before.
        return predictor
    greeting = Message(role="user", content="Hello!")
    # NaN is for the stress check to report, as it would if only some prompts gave it.
    with _blaming(config.model.repo), contextlib.suppress(NotFinite):
        predictor.chat(
            ChatRequest(
                messages=(greeting,), max_tokens=2, max_reasoning_tokens=0, truncation="auto"
            )
        )
    return predictor


def _threads(config: PredictorConfig, settings: PredictorSettings) -> int | None:
    size = sum(artifact.size_bytes for artifact in (config.model, config.reward) if artifact)
    return settings.predictor_threads or (1 if size < _ONE_THREAD_BELOW_BYTES else None)


def _torch_device(config: PredictorConfig, settings: PredictorSettings) -> "torch.device":
    import torch

    from stages.predictor.engines.hardware import pick_device

    if threads := _threads(config, settings):
        torch.set_num_threads(threads)
    with _blaming(config.model.repo):
        return pick_device(settings.predictor_device)


def _on_gpu(config: PredictorConfig, settings: PredictorSettings) -> bool:
    """torch is asked only where it may find one."""
    return may_use_gpu(settings) and _torch_device(config, settings).type == "cuda"


def _may_compile(config: PredictorConfig, settings: PredictorSettings) -> bool:
    wanted = settings.predictor_tuned and settings.predictor_compiled
    return wanted and not settings.predictor_vllm_url and not _on_gpu(config, settings)


def _engine(
    folder: Path,
    config: PredictorConfig,
    settings: PredictorSettings,
    cache: WeightCache | None,
    *,
    is_draft: bool = False,
) -> Engine:
    if settings.predictor_vllm_url:
        return _await_vllm(settings.predictor_vllm_url, config, settings)
    limits = cache_limits(config.generation_params, settings, on_gpu=_on_gpu(config, settings))
    limits = limits.for_draft() if is_draft else limits
    threads, int8 = _threads(config, settings), settings.predictor_int8
    if cache and cache.restored:
        return CompiledEngine(cache.restored, limits, threads=threads)

    checkpoint, notes = Checkpoint(folder), []
    if not (settings.predictor_tuned and is_tuned(checkpoint.config, limits.longest)):
        from stages.predictor.engines.general import TransformersEngine

        return TransformersEngine(checkpoint, _torch_device(config, settings), limits)

    if _may_compile(config, settings):
        try:
            parts = partial(tested_parts, checkpoint, int8=int8)
            model = cache.store(folder, parts) if cache else checkpoint
            return CompiledEngine(model, limits, int8=int8, threads=threads)
        except KernelsUnsound as problem:
            # The budget foresees only the fallback for a model's heads.
            if kernels_suit(ModelShape(checkpoint.config).head_size):
                raise EngineUnavailable(
                    f"The compiled kernels can't be used here: {problem}. torch needs more memory "
                    "than was set aside, so set MODELYARD_PREDICTOR_COMPILED=false, which allows "
                    "for that."
                ) from problem
            notes.append(f"torch's kernels are used, since the compiled ones can't be: {problem}.")

    from stages.predictor.engines.tuned.engine import TunedEngine

    engine = TunedEngine(checkpoint, _torch_device(config, settings), limits)
    engine.notes += notes
    return engine


def _await_vllm(url: str, config: PredictorConfig, settings: PredictorSettings) -> Engine:
    """A server that starts beside the predictor takes minutes longer."""
    key, name = settings.predictor_vllm_api_key, config.submission_id
    engine = VllmEngine(
        url,
        name,
        settings.predictor_vllm_concurrency,
        key.get_secret_value() if key else None,
        has_draft=bool(config.draft) and settings.predictor_speculate,
    )
    deadline = time.monotonic() + settings.predictor_vllm_wait_s
    while True:
        try:
            served = engine.models()
            break
        except EngineUnavailable:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.5)
    if name not in served:
        raise EngineUnavailable(
            f"{engine.description} serves {', '.join(served)}, not {name}. "
            f"Start it with `--served-model-name {name}`."
        )
    return engine


def _reranker(folder: Path, device: "torch.device") -> Reranker:
    from stages.predictor.reward import RewardModel

    limits, stated = _limits(folder), read_json(folder / "tokenizer_config.json")
    sizes = (limits.context, stated.get("model_max_length"))
    context = min((size for size in sizes if isinstance(size, int) and size > 0), default=None)
    model = RewardModel(Checkpoint(folder), device)
    return Reranker(model, PromptBuilders(folder), replace(limits, context=context))


def _limits(folder: Path) -> TokenLimits:
    outer = read_json(folder / "config.json")
    read = ModelConfig(outer, str(outer.get("model_type")), architecture="")
    config, context = read.text, read.context
    if context and any(name in read.model_type for name in ("roberta", "camembert", "mpnet")):
        context -= 2  # Their positions start after the padding token's.
    eos: set[int] = set()
    for source in (outer, config, read_json(folder / "generation_config.json")):
        listed = source.get("eos_token_id")
        eos.update(n for n in (listed if isinstance(listed, list) else [listed]) if type(n) is int)
    return TokenLimits(context, config.get("vocab_size"), frozenset(n for n in eos if n >= 0))


@contextlib.contextmanager
def _blaming(repo: str) -> Iterator[None]:
    """The files arrived intact, so a failure is the model's unless it is plainly the machine's."""
    try:
        yield
    except StageError:
        raise
    except EngineUnavailable as error:
        raise StageError.platform("engine_unavailable", str(error)) from error
    except Unloadable as error:
        raise StageError.submission("weights_unloadable", f"{repo}: {error}") from error
    except Exception as error:
        reason = f"{type(error).__name__}: {error}"[:500]
        machine = any(word in reason for word in _MACHINE_TROUBLE)
        if machine or isinstance(error, MemoryError | OSError):
            raise StageError.platform("load_failed", f"Loading {repo} failed: {reason}") from error
        raise StageError.submission(
            "weights_unloadable",
            f"{repo} can't be loaded: {reason}. Check that transformers loads and runs it.",
        ) from error
