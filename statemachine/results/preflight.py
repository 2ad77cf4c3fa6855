"""What preflight learned about a submission's repos, or about its server."""

import hashlib
import json
from collections.abc import Sequence
from typing import Self

from pydantic import Field

from statemachine.inputs.generation import GenerationParams, GivenParams, is_unset
from statemachine.inputs.spec import Profile
from statemachine.results.judges import LearnedJudge
from statemachine.results.layout import Layout
from statemachine.results.members import PerMember
from statemachine.value import Stored

NO_LICENCE = "unknown"
"""The Hub's own word for it."""


class PromptPreview(Stored):
    text: str
    """A sample conversation, as the model would read it."""
    tokens: int
    template_tokens: int
    """The tokens of a conversation with nothing in it: what the templates alone cost."""
    max_input_tokens: int
    reasons: bool = False
    """Whether the model's template or tokenizer has markers for reasoning."""
    by_chat_template: bool = False
    """Whether the model's own chat template laid it out, and not a formatter."""
    tool_format: str | None = None
    """The form in which it calls tools, or `none`. None if it was not recorded."""


class Source(Stored):
    """A repo as it was when it was checked."""

    repo: str
    commit: str
    """The Hub commit; for a folder, a digest of its listing."""
    fingerprint: str | None = None
    """For a folder, a digest that any write to its files changes, even one that hides its date."""
    subfolder: str | None = None

    @property
    def place(self) -> str:
        return f"{self.repo}/{self.subfolder}" if self.subfolder else self.repo

    @property
    def content(self) -> str:
        """Equal for two sources only if their files are."""
        whole = self.fingerprint or self.commit
        return f"{whole}/{self.subfolder}" if self.subfolder else whole


class CheckedModel(Source):
    base: Source | None = None
    """If the repo holds an adapter, the model that it is merged into."""
    architecture: str
    num_parameters: int
    size_bytes: int
    """The size of the weights as published. For a multimodal model, of its language model's."""
    context_tokens: int | None = None
    """None if the config sets no limit."""
    preview: PromptPreview | None = None
    licences: tuple[str, ...] | None = None
    """From its model card, and an adapter's base's. None if they were not or could not be read."""
    layout: Layout | None = None
    """None if it was not recorded."""
    sampling: dict[str, float | int] = Field(default_factory=dict)
    """What its generation_config.json recommends, by the names of the generation parameters."""
    vocabulary: str | None = None
    """A digest of its tokens and their ids. None if it was not recorded."""

    def weights_hash(self, profile: Profile) -> str:
        """Names the weights that quantizing this model gives."""
        base = [self.base.content] if self.base else []
        return hashlib.sha256(json.dumps([self.content, profile, *base]).encode()).hexdigest()


class ServerTraits(Stored):
    """The ways in which OpenAI-compatible servers differ."""

    takes_max_tokens: bool = True
    """OpenAI's reasoning models take only `max_completion_tokens`, and older servers ignore it."""
    takes_stream_options: bool = True
    lists_models: bool = True
    """Whether `GET /models` worked with the key."""
    reasons: bool = False


class PreflightResult(PerMember):
    model: CheckedModel | None = None
    """A hosted model has `server` instead."""
    server: ServerTraits | None = Field(None, exclude_if=is_unset)
    reward: CheckedModel | None = None
    draft: CheckedModel | None = Field(None, exclude_if=is_unset)
    judge: LearnedJudge | None = Field(None, exclude_if=is_unset)
    """The one that `reward_repo` names, as it was then."""
    warnings: tuple[str, ...] = ()
    max_input_tokens: int | None = None
    """Set where the default did not fit the model's context, and was lowered to this."""
    max_reasoning_tokens: int | None = None
    """Set where the model reasons and the submission named no budget for it."""
    defaults: GenerationParams | None = None
    """For the parameters that the submission leaves unset. If None, those of role-play."""

    @classmethod
    def _summary(cls, members: Sequence[Self]) -> Self:
        models = (member.model for member in members if member.model)
        return cls(model=max(models, key=lambda model: model.num_parameters, default=None))

    @property
    def models(self) -> list[CheckedModel]:
        return [model for model in (self.model, self.reward, self.draft) if model]

    def fit(self, given: GivenParams) -> GenerationParams:
        """The parameters that the model is to be served with."""
        limits = {"max_input_tokens", "max_reasoning_tokens"}
        settled = self.model_dump(include=limits, exclude_none=True)
        return given.over(self.defaults or GenerationParams()).model_copy(update=settled)
