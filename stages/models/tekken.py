"""Turns Mistral's tekken.json into the files that transformers and vLLM read without its library.

That library, mistral-common, needs pillow. It is also where these models keep their chat format.
"""

import json
from pathlib import Path
from typing import Any

from stages.models.hub.tokenizer_files import TEKKEN, TOKENIZER
from stages.models.prompting.vocabulary import read_json
from stages.models.tokenizer import dump_json

_UNLISTED = (
    "<unk> <s> </s> [INST] [/INST] [AVAILABLE_TOOLS] [/AVAILABLE_TOOLS] [TOOL_RESULTS] "
    "[/TOOL_RESULTS] [TOOL_CALLS] [IMG] <pad> [IMG_BREAK] [IMG_END] [PREFIX] [MIDDLE] [SUFFIX] "
    "[SYSTEM_PROMPT] [/SYSTEM_PROMPT] [TOOL_CONTENT]"
)
"""The special tokens up to version 7, whose files do not list them."""
_ROLES = {"bos_token": "<s>", "eos_token": "</s>", "unk_token": "<unk>", "pad_token": "<pad>"}
_SYSTEM_TOKENS_SINCE = 7
_TEMPLATE = """\
{%- set system = messages | selectattr('role', 'eq', 'system') | join('\\n\\n', 'content') %}
{%- set turns = messages | rejectattr('role', 'eq', 'system') | list %}
{%- set asked = turns | selectattr('role', 'eq', 'user') | list | length %}
{{- bos_token }}
{%- if system and has_system_tokens %}[SYSTEM_PROMPT]{{ system }}[/SYSTEM_PROMPT]{% endif %}
{%- for turn in turns %}
  {%- if (turn.role == 'user') != (loop.index0 is even) %}
    {{- raise_exception('The user and the assistant must take turns.') }}
  {%- elif turn.role == 'user' %}
    {{- '[INST]' }}
    {%- if system and not has_system_tokens and loop.index == 2 * asked - 1 %}
      {{- system + '\\n\\n' }}
    {%- endif %}
    {{- turn.content + '[/INST]' }}
  {%- else %}
    {{- turn.content.rstrip(' ') + eos_token }}
  {%- endif %}
{%- endfor %}"""


def write_from_tekken(folder: Path) -> None:
    """The repo's own settings and chat template are kept, where it has any."""
    from tokenizers import processors
    from transformers.integrations.mistral.tokenizer import MistralConverter

    tekken: dict[str, Any] = json.loads((folder / TEKKEN).read_bytes())
    if not tekken.get("special_tokens"):
        listed = [{"rank": n, "token_str": token} for n, token in enumerate(_UNLISTED.split())]
        (folder / TEKKEN).write_text(json.dumps(tekken | {"special_tokens": listed}))
    tokenizer = MistralConverter(str(folder / TEKKEN)).converted()
    bos = _ROLES["bos_token"]
    tokenizer.post_processor = processors.TemplateProcessing(
        f"{bos} $A", f"{bos} $A {bos} $B", [(bos, tokenizer.token_to_id(bos))]
    )
    tokenizer.save(str(folder / TOKENIZER))
    # vLLM would prefer it to tokenizer.json, and then count on Mistral's library for the rest.
    (folder / TEKKEN).unlink()

    settings = {r: text for r, text in _ROLES.items() if tokenizer.token_to_id(text) is not None}
    settings |= read_json(folder / "tokenizer_config.json")
    settings["tokenizer_class"] = "PreTrainedTokenizerFast"
    (folder / "tokenizer_config.json").write_bytes(dump_json(settings))
    if not (settings.get("chat_template") or any(folder.glob("chat_template.*"))):
        version = int(tekken["config"]["version"].removeprefix("v"))
        switch = f"{{%- set has_system_tokens = {version >= _SYSTEM_TOKENS_SINCE} %}}\n"
        (folder / "chat_template.jinja").write_text(switch + _TEMPLATE)
