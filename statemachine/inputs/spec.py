"""What a developer submits."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SecretStr,
    StringConstraints,
    field_validator,
    model_validator,
)

from statemachine.inputs.formatter import Formatter, FormatterChoice
from statemachine.inputs.generation import GenerationParamsInput, GivenParams
from statemachine.inputs.hosted import BearerKey, Hosted, HostedInput
from statemachine.inputs.limits import MAX_BLEND, MAX_REPO_CHARS
from statemachine.inputs.pasted import read_pasted_dict
from statemachine.inputs.repos import (
    normalise_repo,
    normalise_reward,
    normalise_subfolder,
    revision_in_url,
    subfolder_in_url,
)
from statemachine.inputs.tags import Tags
from statemachine.inputs.template_kwargs import TEMPLATE_HINTS, TemplateKwargs, TemplateKwargsInput
from statemachine.inputs.validation import (
    Distinct,
    Label,
    Listed,
    Name,
    UserInput,
    checked_as,
    mistake,
    without_blanks,
)
from statemachine.value import Stored

Repo = Annotated[str, StringConstraints(max_length=MAX_REPO_CHARS), AfterValidator(normalise_repo)]
Reward = Annotated[
    str, StringConstraints(max_length=MAX_REPO_CHARS), AfterValidator(normalise_reward)
]
Subfolder = Annotated[Name, AfterValidator(normalise_subfolder)]
REVISION_OF = {
    "model_repo": "revision",
    "base_repo": "base_revision",
    "reward_repo": "reward_revision",
    "draft_repo": "draft_revision",
}


class Profile(StrEnum):
    W8A8 = "w8a8"
    W4A16 = "w4a16"
    FP8 = "fp8"
    NONE = "none"


def _lower(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


class Spec(Stored):
    """A submission's fields as they are kept, once they have been accepted."""

    model_repo: str
    revision: str = "main"
    subfolder: str | None = None
    base_repo: str | None = None
    base_revision: str | None = None
    name: str | None = None
    model_name: str | None = None
    developer_uid: str | None = None
    quantization: Profile = Profile.W8A8
    generation_params: GivenParams = GivenParams()
    formatter: Formatter | None = None
    chat_template_kwargs: TemplateKwargs | None = None
    reward_repo: str | None = None
    reward_revision: str = "main"
    reward_formatter: Formatter | None = None
    draft_repo: str | None = None
    draft_revision: str = "main"
    dedicated: bool = False
    sleep_after_s: float | None = None
    tags: tuple[str, ...] = ()
    blend: tuple[str, ...] = ()
    """A blend has these in place of a `model_repo`, which is then empty."""
    hosted: Hosted | None = None
    """A hosted model has this in place of a `model_repo`, which is then empty."""

    @property
    def source(self) -> str:
        """What its id is made from."""
        return f"hosted/{self.hosted.model}" if self.hosted else self.model_repo

    @property
    def secret_field(self) -> str:
        """The name of the one secret that it may have."""
        return "hosted_key" if self.hosted else "hf_token"


_MISSING = object()
_OF_A_BLEND = {"blend", "name", "model_name", "developer_uid", "tags"}
_OF_A_HOSTED = _OF_A_BLEND - {"blend"} | {"hosted", "generation_params", "chat_template_kwargs"}
SERVERS_OWN = (
    "best_of",
    "context_tokens",
    "max_input_tokens",
    "max_reasoning_tokens",
    "truncation",
)


class SubmissionRequest(UserInput, Spec):
    """A submission as it arrives: the spec, and the fields that are not kept with it."""

    model_config = UserInput.model_config

    hints: ClassVar[Mapping[str, str]] = TEMPLATE_HINTS | dict.fromkeys(
        GivenParams.model_fields, "It goes under generation_params."
    )

    model_repo: Repo = ""
    """A Hub id, a Hub URL, or a folder under one of MODELYARD_LOCAL_MODEL_ROOTS."""
    revision: Name = "main"
    subfolder: Subfolder | None = None
    """Where the model is in its repo. By default the folder in the URL, else the top."""
    base_repo: Repo | None = None
    """For a LoRA adapter, its base model. By default the one that adapter_config.json names."""
    base_revision: Name | None = None
    """By default the one that adapter_config.json names for that base, else `main`."""
    name: Label | None = None
    """Makes it the newest version of its developer's model of this name."""
    model_name: Name | None = None
    """The display name; the submission id by default."""
    developer_uid: Name | None = None
    quantization: Annotated[Profile, BeforeValidator(_lower)] = Profile.W8A8
    generation_params: Annotated[
        GivenParams,
        checked_as(GenerationParamsInput, GivenParams),
        BeforeValidator(read_pasted_dict),
    ] = GivenParams()
    formatter: FormatterChoice = None
    """Templates or a preset's name. By default the model's chat template, else `persona`."""
    chat_template_kwargs: TemplateKwargsInput = None
    """Variables for the model's own chat template, such as `enable_thinking`."""
    reward_repo: Reward | None = None
    """What ranks the `best_of` replies: a sequence classifier, its adapter, or `judge:NAME`."""
    reward_revision: Name = "main"
    reward_formatter: FormatterChoice = None
    draft_repo: Repo | None = None
    """A smaller model with the same tokenizer, for speculative decoding. Replies stay the same."""
    draft_revision: Name = "main"
    dedicated: bool = False
    """Whether it gets weights and a predictor of its own, which no variant shares."""
    sleep_after_s: Annotated[float, Field(gt=0, le=1e9)] | None = None
    """The idle time after which its service stops. By default, only when its memory is needed."""
    tags: Tags = ()
    """Short labels to find it by. Text with commas counts as a list."""
    blend: Annotated[tuple[Name, ...], Field(max_length=MAX_BLEND), Distinct, Listed] = ()
    """In place of `model_repo`: 2 to 8 deployed submissions, of which one answers each turn."""
    hosted: Annotated[Hosted, checked_as(HostedInput, Hosted)] | None = None
    """In place of `model_repo`: a model on an OpenAI-compatible server."""
    params_from: Name | None = None
    """A submission whose sampling, prompt format, reward model and quantization it takes."""
    request_id: Name | None = None
    """A repeat of this id makes no second submission."""
    hf_token: SecretStr | None = None
    """For private repos. HTTP only."""
    hosted_key: BearerKey | None = None
    """The key of that server. HTTP only."""

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: Any) -> Any:
        """A field left blank takes its default, and a pasted URL gives its revision and folder."""
        if not isinstance(data, dict):
            return data
        data = without_blanks(cls, data)
        if "model_repo" not in data and not data.get("blend") and "hosted" not in data:
            data["model_repo"] = _MISSING
        for repo, revision in REVISION_OF.items():
            pasted = revision_in_url(data[repo]) if isinstance(data.get(repo), str) else None
            # A file copied from an example says `main` without meaning to overrule the URL.
            if pasted and data.get(revision) in (None, "main"):
                data[revision] = pasted
        if isinstance(url := data.get("model_repo"), str) and (folder := subfolder_in_url(url)):
            data.setdefault("subfolder", folder)
        return data

    @field_validator("model_repo", mode="before")
    @classmethod
    def _is_given(cls, repo: object) -> object:
        if repo is _MISSING:
            raise mistake("missing", "It is required. Add it.")
        return repo

    @field_validator("blend")
    @classmethod
    def _has_two(cls, members: tuple[str, ...]) -> tuple[str, ...]:
        if len(members) == 1:
            raise mistake("too_short", "A blend needs two members or more. Add one.")
        return members

    @model_validator(mode="after")
    def _blend_sets_nothing_else(self) -> Self:
        if self.blend and (extra := self._set_besides(_OF_A_BLEND)):
            message = f"A blend takes its settings from its members. Remove {', '.join(extra)}."
            raise mistake("not_for_a_blend", message)
        return self

    @model_validator(mode="after")
    def _hosted_sets_what_applies(self) -> Self:
        if not self.hosted:
            if self.hosted_key:
                raise mistake("not_hosted", "hosted_key is for a hosted model. Add hosted.")
            return self
        extra = self._set_besides(_OF_A_HOSTED) + ["hf_token"] * bool(self.hf_token)
        given = [name for name in SERVERS_OWN if getattr(self.generation_params, name) is not None]
        if extra := extra + [f"generation_params.{name}" for name in given]:
            message = f"A hosted model is run by its own server. Remove {', '.join(extra)}."
            raise mistake("not_for_hosted", message)
        return self

    def _set_besides(self, names: set[str]) -> list[str]:
        plain = Spec(model_repo="")
        own = (name for name in Spec.model_fields if getattr(self, name) != getattr(plain, name))
        return [name for name in own if name not in names]

    @property
    def secret(self) -> SecretStr | None:
        """It has at most one of the two."""
        return self.hosted_key or self.hf_token

    @property
    def story(self) -> str:
        """For the log."""
        return "submitted" + (
            f" with the parameters of {self.params_from}" if self.params_from else ""
        )

    def spec(self) -> Spec:
        return Spec(**{name: getattr(self, name) for name in Spec.model_fields})
