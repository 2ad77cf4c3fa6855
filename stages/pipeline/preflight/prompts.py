"""Whether a submission's templates and token limits suit its model."""

import re
from collections.abc import Mapping
from contextlib import closing

from stages.errors import StageError
from stages.models.hub.weights import name_some
from stages.models.prompting.builder import PromptBuilder
from stages.models.tokenizer import as_folder
from statemachine.inputs.chat import ChatMessage, ChatRequest
from statemachine.inputs.formatter import Formatter
from statemachine.inputs.generation import GenerationParams
from statemachine.inputs.spec import Spec
from statemachine.results.preflight import PromptPreview

_LOOKS_SPECIAL = re.compile(
    r"<[|\uff5c][^\s<>]{1,60}[|\uff5c]>|</?s>|<(?:start|end)_of_turn>|<[be]os>"
)
_SAMPLE = ChatRequest(
    bot_name="Mara",
    user_name="Sam",
    memory="Mara keeps the lighthouse on a small island.",
    prompt="A storm is coming in.",
    chat_history=(
        ChatMessage(sender="Mara", message="Come inside, quickly!"),
        ChatMessage(sender="Sam", message="Thank you. Will it last long?"),
    ),
)


def input_window(repo: str, params: GenerationParams, context: int | None) -> int:
    """`max_input_tokens`, lowered to fit the context if it was left at its default."""
    given, output = params.max_input_tokens, params.max_output_tokens
    if context is None or given + output <= context:
        return given
    if given == GenerationParams().max_input_tokens and output <= context // 2:
        return context - output
    fix = f"Lower max_input_tokens to {context - output}, or lower max_output_tokens."
    if output > context // 2:
        fix = "Lower them until they add up to no more than that."
    raise StageError.submission(
        "context_exceeded",
        f"max_input_tokens ({given}) and max_output_tokens ({output}) add up to "
        f"{given + output}, but {repo} has a context of {context} tokens. {fix}",
    )


def preview(
    repo: str, files: Mapping[str, bytes], formatter: Formatter | None, window: int
) -> PromptPreview:
    try:
        with (
            as_folder(files) as folder,
            closing(PromptBuilder.load(folder, formatter, window)) as builder,
        ):
            prompt = builder.build(_SAMPLE)
            bare = _count(builder, ChatRequest(bot_name="Mara", user_name="Sam"))
    except StageError as error:
        message = f"{repo}: {error.failure.message}"
        raise StageError(error.failure.model_copy(update={"message": message})) from None
    return PromptPreview(
        text=prompt.text,
        tokens=len(prompt.token_ids),
        template_tokens=bare,
        max_input_tokens=window,
    )


def _count(builder: PromptBuilder, request: ChatRequest) -> int:
    try:
        return len(builder.build(request).token_ids)
    except StageError as error:
        if error.failure.code != "prompt_empty":
            raise
        return 0


def trailing_space(formatter: Formatter) -> list[str]:
    if not formatter.response_template.endswith(" "):
        return []
    return [
        "formatter.response_template ends with a space. Most tokens begin with their own space, "
        "so the first word of each reply will be odd. Remove it."
    ]


def literal_newlines(spec: Spec) -> list[str]:
    texts = {"stopping_words": "".join(spec.generation_params.stopping_words)}
    for field in ("formatter", "reward_formatter"):
        formatter: Formatter | None = getattr(spec, field)
        texts |= {f"{field}.{name}": str(value) for name, value in formatter or ()}
    fields = [field for field, text in texts.items() if "\\n" in text and "\n" not in text]
    if not fields:
        return []
    return [
        f"There is a backslash and an n, not a line break, in {name_some(fields)}. "
        'YAML makes \\n a line break only inside "double quotes".'
    ]


def absent_tokens(
    repo: str, field: str, formatter: Formatter, tokens: set[str], files: Mapping[str, bytes]
) -> list[str]:
    templates = "\n".join(map(str, formatter.model_dump().values()))
    # Some models were trained on markers that are plain text, and their own template shows it.
    own = files.get("chat_template.jinja", b"") + files.get("tokenizer_config.json", b"")
    absent = [
        marker
        for marker in dict.fromkeys(_LOOKS_SPECIAL.findall(templates))
        if marker not in tokens and marker.encode(errors="replace") not in own
    ]
    if not absent:
        return []
    return [
        f"{field} uses {name_some(absent, 6)}, which the tokenizer of {repo} lacks, so the model "
        f"reads plain text there. Use the model's own markers, or leave {field} out."
    ]
