"""What an adapter does to each tensor of its base, checked from the headers alone."""

import itertools
import math
from dataclasses import dataclass, replace
from typing import TypeVar

from stages.errors import StageError
from stages.models.adapters import experts, matching
from stages.models.adapters.contents import Contents, Pair, incomplete
from stages.models.adapters.settings import (
    AdapterSettings,
    invalid_settings,
    not_covered,
)
from stages.models.checkpoint import Checkpoint
from stages.models.hub.tensors import FLOATS, HEAD, Shape, StoredTensor
from stages.models.language_model import is_wrapped, language_name

T = TypeVar("T")

MAX_PAIR_NUMBERS = 2**26
"""The quantizer holds both factors of a layer at once, which is 256 MiB at this limit."""


@dataclass(frozen=True)
class LowRank:
    """Adds `scale * b @ a`."""

    a: StoredTensor
    b: StoredTensor
    scale: float
    transposed: bool
    """Whether the weight has a row for each input, as an embedding and a Conv1D have."""
    part: experts.ExpertSlice | None = None
    """Set if the factors are those of all the layer's experts together."""


@dataclass(frozen=True)
class TokenRows:
    """Replaces some rows."""

    indices: tuple[int, ...]
    values: StoredTensor


@dataclass(frozen=True)
class Change:
    """How one tensor of the merged model is made."""

    source: StoredTensor
    """The base's tensor, or the one that the adapter saved in its place."""
    dtype: str
    """The base's type, which the result keeps."""
    low_rank: LowRank | None = None
    token_rows: TokenRows | None = None


class Changes:
    """A tied head counts as a tensor of its own here, since training may have parted the two."""

    def __init__(
        self, adapter: str, settings: AdapterSettings, base_name: str, base: Checkpoint
    ) -> None:
        self._adapter, self._settings, self._base_name = adapter, settings, base_name
        self._fit = base.fit
        self._layout = experts.layout_of(base.config.model_type)
        if settings.target_parameters and (not self._layout or base.config.whole or base.wrapped):
            what = f"LoRA on bare parameters (target_parameters) of a {base.config.model_type}"
            raise not_covered(adapter, what)
        self._extracted = bool(base.config.whole or base.wrapped)
        self._wrapped = False
        self._stored_as = dict(base.fit.stored_as)
        self._tensors = {tensor.name: tensor for tensor in base.tensors}
        self.embedding = self._stored_as.setdefault(base.fit.embedding, base.fit.embedding)
        self.tied = (self.embedding, HEAD) if base.fit.tied_head else ()
        if self.tied:
            self._stored_as.setdefault(HEAD, HEAD)
            either = self._tensors.get(self.embedding) or self._tensors[HEAD]
            self._tensors = dict.fromkeys(self.tied, either) | self._tensors
        self.by_name: dict[str, Change] = {}
        self.untrained: list[str] = []
        """The modules that the settings target, but for which the file has no LoRA."""
        self.left_out: list[str] = []
        """What it trains in a multimodal base's other parts."""

    def add(self, contents: Contents) -> None:
        if self._extracted:
            contents = self._of_the_language_model(contents)
        self._add_saved(contents)
        with matching.bounded(self._adapter):
            for module, pair in contents.pairs.items():
                if parameter := experts.fused_parameter(self._settings, module):
                    self._add_experts(parameter, pair)
                else:
                    self._add_pair(module, pair)
            if self._settings.target_modules not in matching.CHOSEN_BY_PEFT:
                self.untrained = self._find_untrained()
        self._add_tokens(contents.tokens)
        for name in self.by_name.keys() & self._fit.other_tied:
            raise not_covered(self._adapter, f"{name}, which {self._base_name} ties to another")

    def of(self, name: str) -> Change:
        tensor = self._tensors[name]
        return self.by_name.get(name) or Change(tensor, tensor.dtype)

    def _of_the_language_model(self, contents: Contents) -> Contents:
        """The names stay the adapter's, since its settings choose modules by them."""
        names = [*contents.pairs, *contents.tokens, *contents.whole, *contents.frozen]
        self._wrapped = is_wrapped(names)
        self.left_out = [name for name in names if not language_name(f"{name}.", self._wrapped)]
        others = set(self.left_out)

        def kept(part: dict[str, T]) -> dict[str, T]:
            return {name: value for name, value in part.items() if name not in others}

        return Contents(
            kept(contents.pairs), kept(contents.tokens), kept(contents.whole), kept(contents.frozen)
        )

    def _find_untrained(self) -> list[str]:
        matrices = {
            loaded.removesuffix(".weight"): name
            for loaded, name in self._stored_as.items()
            if name in self._tensors and len(self._tensors[name].shape) == 2
        }
        return [
            module
            for module, name in matrices.items()
            if not self.of(name).low_rank and matching.is_targeted(self._settings, module)
        ]

    def _add_saved(self, contents: Contents) -> None:
        own = {
            parameter: tensor
            for parameter, tensor in contents.whole.items()
            if matching.is_saved_whole(self._settings, parameter)
        }
        shared = contents.frozen | {p: t for p, t in contents.whole.items() if p not in own}
        # Outside modules_to_save, tied layers are one parameter, and peft loads the head last.
        for parameter in sorted(shared, key=lambda parameter: parameter == HEAD):
            self._replace(parameter, shared[parameter], with_tied=True)
        for parameter, tensor in own.items():
            self._replace(parameter, tensor, with_tied=bool(self._settings.ensure_weight_tying))
        saved = {self._find(parameter) for parameter in own}
        for parameter, name in self._stored_as.items():
            if name not in saved and matching.is_saved_whole(self._settings, parameter):
                problem = f"lacks {parameter}, which its modules_to_save names"
                raise incomplete(self._adapter, problem)

    def _replace(self, parameter: str, tensor: StoredTensor, with_tied: bool) -> None:
        name = self._find(parameter)
        needed = self._tensors[name].shape
        # Rows for added tokens. The merged model as a whole is checked against its config later.
        resizable = needed[:1] == (self._fit.embedding_rows,) and len(tensor.shape) == len(needed)
        if tensor.shape != needed and not (resizable and tensor.shape[1:] == needed[1:]):
            raise self._misshapen(tensor, needed)
        for each in self.tied if with_tied and name in self.tied else [name]:
            self.by_name[each] = replace(self.of(each), source=tensor)

    def _add_pair(self, module: str, pair: Pair) -> None:
        name, settings = self._find(f"{module}.weight"), self._settings
        follows_embedding = settings.ensure_weight_tying and name in self.tied
        is_bare = matching.is_named(f"{module}.weight", settings.target_parameters)
        if not (is_bare or follows_embedding or matching.is_targeted(settings, module)):
            problem = f"it does not target {module}, though the adapter holds a LoRA for it"
            raise invalid_settings(self._adapter, problem)
        change = self.of(name)
        if len(change.source.shape) != 2:
            raise not_covered(self._adapter, f"a LoRA on {module}, whose weight is no matrix")
        transposed = pair.of_embedding or name in self._fit.transposed
        outputs, inputs = change.source.shape[:: -1 if transposed else 1]
        low_rank = self._low_rank(f"{module}.weight" if is_bare else module, pair, outputs, inputs)
        self.by_name[name] = replace(change, low_rank=replace(low_rank, transposed=transposed))

    def _add_experts(self, parameter: str, pair: Pair) -> None:
        assert self._layout
        every = (list(experts.stored_parts(self._layout, parameter, n)) for n in itertools.count())
        stored = list(itertools.takewhile(lambda names: self._tensors.keys() >= set(names), every))
        if not stored:
            raise not_covered(self._adapter, f"{parameter[:200]}, with no tensor for each expert")
        rows, inputs = self._tensors[stored[0][0]].shape
        low_rank = self._low_rank(parameter, pair, rows * len(stored[0]), inputs, len(stored))
        for expert, names in enumerate(stored):
            for number, name in enumerate(names):
                part = experts.ExpertSlice(expert, len(stored), first_row=number * rows)
                self.by_name[name] = replace(self.of(name), low_rank=replace(low_rank, part=part))

    def _low_rank(
        self, target: str, pair: Pair, outputs: int, inputs: int, count: int = 1
    ) -> LowRank:
        """The factors hold `count` LoRAs side by side, one for each expert."""
        settings = self._settings
        rank = matching.by_pattern(settings.rank_pattern, target, settings.r)
        if len(pair.a.shape) == 2 and (found := pair.a.shape[0] / count) != rank:
            problem = f"it gives {target} the rank {rank}, but its tensors have {found:g}"
            raise invalid_settings(self._adapter, problem)
        for factor, needed in ((pair.a, (rank * count, inputs)), (pair.b, (outputs, rank * count))):
            if factor.shape != needed:
                raise self._misshapen(factor, needed)
        self._check_size(target, pair.a.count + pair.b.count)
        alpha = matching.by_pattern(settings.alpha_pattern, target, settings.lora_alpha)
        scale = alpha / (math.sqrt(rank) if settings.use_rslora else rank)
        return LowRank(pair.a, pair.b, scale, transposed=False)

    def _add_tokens(self, tokens: dict[str, StoredTensor]) -> None:
        chosen = self._settings.trainable_token_indices or {}
        if isinstance(chosen, list):
            chosen = {self._fit.embedding.removesuffix(".weight"): chosen}
        rows: dict[str, TokenRows] = {}
        for key, indices in chosen.items():
            for module in (module for module in tokens if self._is_named(module, key)):
                rows[self._find(f"{module}.weight")] = TokenRows(tuple(indices), tokens[module])
        if self.tied and (first := rows.get(self.embedding)):
            head = self.of(HEAD)
            if head.low_rank or matching.is_saved_whole(self._settings, HEAD):
                what = "trainable_token_indices together with training of the tied lm_head"
                raise not_covered(self._adapter, what)
            if rows.get(HEAD, first).indices == first.indices:
                rows[HEAD] = first
        for key in chosen:
            if not any(self._is_named(p, f"{key}.weight") for p in self._loaded_names(rows)):
                problem = f"lacks the rows of {key[:200]} that its trainable_token_indices names"
                raise incomplete(self._adapter, problem)
        for module in tokens:
            if self._find(f"{module}.weight") not in rows:
                problem = f"it has no trainable_token_indices for the trained tokens of {module}"
                raise invalid_settings(self._adapter, problem)
        for name, each in rows.items():
            self._add_rows(name, each)

    def _add_rows(self, name: str, rows: TokenRows) -> None:
        change = self.of(name)
        shape = change.source.shape
        if change.low_rank or len(shape) != 2:
            raise not_covered(self._adapter, f"trainable_token_indices on {name}, with a LoRA")
        if rows.values.shape != (needed := (len(rows.indices), shape[1])):
            raise self._misshapen(rows.values, needed)
        if (last := max(rows.indices, default=0)) >= shape[0]:
            raise incomplete(
                self._adapter,
                f"trains the token {last}, but {name} has only {shape[0]:,} rows",
                "Save it again with save_embedding_layers=True.",
            )
        self._check_size(name, rows.values.count)
        self.by_name[name] = replace(change, token_rows=rows)

    def _is_named(self, name: str, key: str) -> bool:
        if self._extracted:
            name, key = (language_name(each, wrapped=False) or each for each in (name, key))
        return matching.is_named(name, [key])

    def _loaded_names(self, rows: dict[str, TokenRows]) -> list[str]:
        return [*rows, *(loaded for loaded, name in self._stored_as.items() if name in rows)]

    def _find(self, parameter: str) -> str:
        """The stored name of a parameter. Older transformers called it by that name as well."""
        own = (self._extracted and language_name(parameter, self._wrapped)) or parameter
        name = self._stored_as.get(own, own)
        if self._layout and name not in self._tensors:
            name = experts.stored_name(self._layout, name)
        if name in self._fit.rearranged and not experts.is_of_one_expert(name):
            what = f"{parameter}, a tensor that transformers rearranges as it loads the base"
            raise not_covered(self._adapter, what)
        if name not in self._tensors:
            raise self._misfit(
                f"changes {parameter[:200]}, but {self._base_name} has no such tensor"
            )
        if (dtype := self._tensors[name].dtype) not in FLOATS:
            raise self._misfit(f"changes {parameter}, but {self._base_name} stores it as {dtype}")
        return name

    def _check_size(self, what: str, count: int) -> None:
        if count > MAX_PAIR_NUMBERS:
            too_many = f"{count:,} numbers for {what} alone, of at most {MAX_PAIR_NUMBERS:,}"
            raise not_covered(self._adapter, too_many)

    def _misshapen(self, tensor: StoredTensor, needed: Shape) -> StageError:
        return self._misfit(
            f"has {tensor.name[:200]} in the shape {list(tensor.shape)}, "
            f"but {self._base_name} calls for {list(needed)}"
        )

    def _misfit(self, problem: str) -> StageError:
        return StageError.submission(
            "adapter_mismatch",
            f"The adapter {self._adapter} {problem}. Set base_repo to the model that it was "
            "trained on. If it added tokens, save it with save_embedding_layers=True.",
        )
