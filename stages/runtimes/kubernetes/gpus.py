"""How many GPUs vLLM needs for a model, and how they share it."""

import math
from dataclasses import dataclass, replace

from stages.errors import StageError
from stages.predictor.footprint import cache_numbers
from stages.runtimes.kubernetes.gpu_support import check_support, float_bytes
from stages.settings import StageSettings
from statemachine.inputs.generation import GenerationParams
from statemachine.inputs.spec import Profile
from statemachine.results.layout import CacheLayers, Dimensions, Layout
from statemachine.results.preflight import CheckedModel
from statemachine.submission import Submission

GPU_SHARE = 0.92
"""Of a GPU's memory, what vLLM may take. It is vLLM's own default."""
USUAL_CHAT_TOKENS = 2048
"""What a chat is taken to have, where it may have the model's whole context."""
MAX_SEQUENCES = 256

_COUNTS = (1, 2, 4, 8)
_WORKING_BYTES, _WORKING_SHARE = 2**30, 0.04
"""Activations and CUDA graphs take the greater of these: vLLM's batches grow with the GPU."""
_SAMPLER_BYTES = 36
"""For each logit, in the copies that sorting makes."""
_W4A16_BYTES = 0.56
"""For each parameter of a large model, with the scales and the embeddings."""
_PREFILL_TOKENS = 8192
"""What a layer with a sliding window may hold beyond it, while it reads a prompt."""


@dataclass(frozen=True)
class Split:
    tensor: int
    """The GPUs that share each layer."""
    pipeline: int
    """The groups of such GPUs, each of which takes a run of the layers."""
    draft_rows_differ: bool = False
    """Whether a draft's embedding is padded to another size than the model's."""

    @property
    def gpus(self) -> int:
        return self.tensor * self.pipeline


def max_sequences(params: GenerationParams, settings: StageSettings) -> int:
    """What the predictor can ask of vLLM at once. vLLM sets memory aside for each."""
    return min(settings.predictor_vllm_concurrency * params.best_of, MAX_SEQUENCES)


def runs_on_gpus(model: CheckedModel, settings: StageSettings) -> bool:
    has_gpus = settings.kube_gpu_memory_gb is not None
    return has_gpus and model.num_parameters >= settings.kube_gpu_min_parameters


def split_for(submission: Submission, settings: StageSettings) -> Split | None:
    """The fewest GPUs with room for the chats that the operator wants. None for a model on CPUs.

    vLLM queues what does not fit, so where no number has that room, one chat's is enough.
    """
    model, each_gb = submission.checked_model, settings.kube_gpu_memory_gb
    if each_gb is None or not runs_on_gpus(model, settings):
        return None
    capability = settings.kube_gpu_capability
    layout = model.layout or Layout(stored_bytes=_stored_bytes(submission))

    def need_of(model: CheckedModel, layout: Layout) -> _Need:
        check_support(model, submission.spec.quantization, capability)
        return _Need(
            dimensions=layout.dimensions or _guessed(model),
            stored_bytes=layout.stored_bytes,
            parameters=model.num_parameters,
            width=float_bytes(model, capability),
            params=submission.served_params,
            sequences=max_sequences(submission.served_params, settings),
            groups=[coding.group for coding in layout.codings if coding.group],
        )

    need = need_of(model, layout)
    if draft := submission.preflight and submission.preflight.draft:
        need = replace(
            need, draft=need_of(draft, draft.layout or Layout(stored_bytes=draft.size_bytes))
        )
    room = GPU_SHARE * each_gb * 1e9 - max(_WORKING_BYTES, _WORKING_SHARE * each_gb * 1e9)
    splits = [_split(count, need) for count in _COUNTS]
    for split in splits:
        if need.on_each(split, settings.kube_gpu_chats) <= room:
            return _with_draft(split, need)
    if need.on_each(most := splits[-1], chats=1) <= room:
        return _with_draft(most, need)

    fixes = ["lower max_input_tokens or best_of"] if need.on_each(most, chats=0) < room else []
    in_four_bits = replace(need, stored_bytes=round(_W4A16_BYTES * model.num_parameters))
    may_choose = submission.spec.quantization is not Profile.W4A16 and not layout.as_published
    if may_choose and in_four_bits.on_each(most, chats=1) <= room:
        fixes.insert(0, "use the w4a16 profile")
    fix = ", or ".join([*fixes, "submit a smaller model"])
    needed = need.on_each(most, chats=1) * each_gb / room
    raise StageError.submission(
        "too_large_for_gpus",
        f"{model.repo} and one full-length chat need {most.gpus} GPUs of {math.ceil(needed)} GB, "
        f"and a pod gets at most {most.gpus} of {each_gb:g} GB. {fix.capitalize()}.",
    )


def _stored_bytes(submission: Submission) -> int:
    """For a submission whose preflight recorded no layout."""
    artifacts = submission.artifacts
    return (artifacts.model if artifacts else submission.checked_model).size_bytes


def _guessed(model: CheckedModel) -> Dimensions:
    """From the count of parameters alone, as if no heads shared their keys and values."""
    most = _COUNTS[-1]
    cache = CacheLayers(count=1, heads=most, numbers=cache_numbers(model) // most)
    return Dimensions(layers=1, hidden=0, vocabulary=2**17, cache=(cache,), heads=(), widths=())


def _with_draft(split: Split, need: "_Need") -> Split:
    """vLLM shares a draft's layers among the same GPUs as the model's."""
    if not need.draft:
        return split
    if split.pipeline > 1 or _split(split.gpus, need.draft).pipeline > 1:
        raise StageError.submission(
            "draft_unsupported",
            f"The model needs {split.gpus} GPUs, and vLLM can't divide the heads of both it and "
            "its draft among that many. Give another draft_repo, or leave it out.",
        )
    differ = need.dimensions.vocabulary != need.draft.dimensions.vocabulary
    return replace(split, draft_rows_differ=differ)


def _split(gpus: int, need: "_Need") -> Split:
    """Sharing each layer is the faster, so runs of layers make up only what that can't."""
    dimensions, groups = need.dimensions, need.groups

    def accepted(size: int) -> bool:
        # Fewer key-value heads than GPUs are copied. A layer that is no whole groups has none.
        units = [(w, g) for w in dimensions.widths for g in (1, *groups) if w % g == 0]
        return (
            all(heads % size == 0 for heads in dimensions.heads)
            and all(max(c.heads, size) % min(c.heads, size) == 0 for c in dimensions.cache)
            and all(width % (size * group) == 0 for width, group in units)
        )

    tensor = max(size for size in _COUNTS if size <= gpus and accepted(size))
    return Split(tensor, gpus // tensor)


@dataclass(frozen=True)
class _Need:
    dimensions: Dimensions
    stored_bytes: int
    parameters: int
    width: int
    """The bytes of a float."""
    params: GenerationParams
    sequences: int
    groups: list[int]
    """The sizes of the groups in which weights share a scale."""
    draft: "_Need | None" = None

    def on_each(self, split: Split, chats: int) -> float:
        """The bytes on the fullest GPU."""
        model = self.dimensions
        weights = self.width / 2 * min(self.stored_bytes, 2 * self.parameters)
        share = math.ceil(model.layers / split.pipeline) / model.layers
        embedding = self.width * model.vocabulary * model.hidden  # It lies in one run, whole.
        in_layers = weights - embedding + 4 * model.state_numbers * self.sequences
        longest = self.params.total_tokens
        usual = min(longest, USUAL_CHAT_TOKENS) if self.params.context_tokens else longest
        cache = max(chats * self._cache(split, usual), min(chats, 1) * self._cache(split, longest))
        sampler = _SAMPLER_BYTES * model.vocabulary * self.sequences
        draft = self.draft.on_each(split, chats) if self.draft else 0
        return (share * in_layers + embedding) / split.tensor + share * cache + sampler + draft

    def _cache(self, split: Split, length: int) -> int:
        """Of one chat of this length, whose candidates share their prompt."""
        generated = min(self.params.reserved_tokens, length)
        numbers = 0
        for layers in self.dimensions.cache:
            prompt = length - generated
            if layers.window:
                prompt = min(prompt, layers.window + _PREFILL_TOKENS)
            tokens = prompt + self.params.best_of * generated
            numbers += layers.count * max(1, layers.heads // split.tensor) * layers.numbers * tokens
        return self.width * numbers
