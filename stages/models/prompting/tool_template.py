"""What a chat template does with tools, and the conversations that it accepts with them."""

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self

from stages.chat.conversation import Conversation, Message
from stages.chat.tools import CALL_ID_LENGTH, Tool, ToolCall, callable_tools, must_call
from stages.errors import StageError
from stages.models.prompting.chat_template import SAMPLE_TOOL, ChatTemplate, Turn, find_tool_source
from stages.models.prompting.renderer_process import RendererProcess
from stages.models.prompting.tool_formats import (
    HERMES,
    SMOLLM2,
    ToolFormat,
    find_format,
    is_smollm2_with_tools,
)
from stages.models.prompting.tool_text import with_calls_as_text, with_tools_as_text
from stages.models.prompting.vocabulary import read_json
from statemachine.failure import Fault
from statemachine.inputs.template_kwargs import TemplateKwargs

_SHORT_ID = re.compile(f"[A-Za-z0-9]{{{CALL_ID_LENGTH}}}")
_BARE_TOOL = {"type": "function", "function": {"name": SAMPLE_TOOL["function"]["name"]}}


@dataclass(frozen=True)
class ToolSupport:
    """The defaults are those of a formatter, or of a template that knows nothing of tools."""

    format: ToolFormat | None = None
    shows_tools: bool = False
    shows_calls: bool = False
    """And their results."""
    takes_parallel_calls: bool = True
    takes_any_id: bool = True
    takes_bare_tools: bool = True
    """Those with no description and no parameters."""

    @classmethod
    def of(cls, template: ChatTemplate, variables: TemplateKwargs) -> Self:
        def sample(*ids: str, tool: Tool = SAMPLE_TOOL) -> str:
            calls = [ToolCall.of(each, "f", f'{{"a": "731{n}"}}') for n, each in enumerate(ids)]
            results = [
                Turn("tool", f"732{n}", "f", {"tool_call_id": each}) for n, each in enumerate(ids)
            ]
            fields = {"tool_calls": [call.for_template() for call in calls]}
            called = [Turn("assistant", "", fields=fields)] if calls else []
            turns = [Turn("user", "7302"), *called, *results]
            return template.attempt(turns, True, variables | {"tools": [tool]})

        def shows(text: str, calls: int) -> bool:
            return all(f"731{n}" in text and f"732{n}" in text for n in range(calls))

        name, first, second = SAMPLE_TOOL["function"]["name"], "a" * 9, "b" * 9
        offered, called = sample(), sample(first)
        if not shows(called, 1):
            return cls(find_format(offered) if name in offered else None, name in offered)
        return cls(
            find_format(called) if name in offered else None,
            shows_tools=name in offered,
            shows_calls=True,
            takes_parallel_calls=shows(sample(first, second), 2),
            takes_any_id=shows(sample("call_1"), 1),
            takes_bare_tools=name in sample(tool=_BARE_TOOL),
        )

    def is_native(self, conversation: Conversation) -> bool:
        """Whether the template lays it out. It may not invite calls that nothing here can read."""
        if not conversation.tools:
            return self.shows_calls
        choice = conversation.tool_choice
        return self.shows_tools and bool(self.format or must_call(choice) or choice == "none")

    def format_of(self, conversation: Conversation) -> ToolFormat | None:
        """The one in which the model is to answer. None if its prompt shows no tools."""
        if conversation.tools and self.is_native(conversation):
            return self.format or SMOLLM2
        return SMOLLM2 if callable_tools(conversation.tools, conversation.tool_choice) else None

    def accepted(self, conversation: Conversation) -> Conversation:
        """The conversation, changed only where the template would refuse it or leave a part out."""
        if not self.is_native(conversation):
            return with_tools_as_text(conversation)
        if conversation.tools and not self.takes_bare_tools:
            tools = tuple(map(_described, conversation.tools))
            conversation = conversation.model_copy(update={"tools": tools})
        if not self.shows_calls:
            return with_calls_as_text(conversation, self.format or HERMES)
        messages = conversation.messages
        if not self.takes_any_id:
            messages = tuple(map(_with_short_ids, messages))
        if not self.takes_parallel_calls:
            messages = tuple(_one_call_at_a_time(messages))
        return conversation.model_copy(update={"messages": messages})


class ChatTemplates:
    """A model's template, and its template for tools. Most chats need no more than the first."""

    def __init__(
        self,
        folder: Path,
        source: str,
        tokens: Mapping[str, str],
        variables: TemplateKwargs,
        renderer: RendererProcess,
    ) -> None:
        self.default = ChatTemplate(source, tokens, variables, renderer)
        self._folder, self._source = folder, source
        self._tokens, self._variables = tokens, variables
        self._started = [self.default]

    def template_for(self, conversation: Conversation) -> ChatTemplate:
        return self._for_tools if conversation.tools else self.default

    def support(self, *, with_tools: bool) -> ToolSupport:
        return self._support_with_tools if with_tools else self._default_support

    def close(self) -> None:
        for template in self._started:
            template.close()

    @cached_property
    def _for_tools(self) -> ChatTemplate:
        if not (source := find_tool_source(self._folder)):
            return self.default
        variables = self._variables | {"tools": [SAMPLE_TOOL]}
        try:
            template = ChatTemplate(source, self._tokens, variables, RendererProcess())
        except StageError as error:
            if error.failure.fault is Fault.PLATFORM:
                raise
            return self.default  # The model can still chat, and be given tools as text.
        self._started.append(template)
        return template

    @cached_property
    def _support_with_tools(self) -> ToolSupport:
        if self._for_tools is self.default:
            return self._default_support
        return ToolSupport.of(self._for_tools, self._variables)

    @cached_property
    def _default_support(self) -> ToolSupport:
        support = ToolSupport.of(self.default, self._variables)
        config = read_json(self._folder / "config.json")
        if not support.format and is_smollm2_with_tools(self._source, config):
            return replace(support, format=SMOLLM2)
        return support


def _described(tool: Tool) -> Tool:
    missing = {"description": "", "parameters": {"type": "object", "properties": {}}}
    missing = {name: value for name, value in missing.items() if not tool["function"].get(name)}
    return tool | {"function": tool["function"] | missing}


def _with_short_ids(message: Message) -> Message:
    def short(call_id: str) -> str:
        digest = hashlib.sha256(call_id.encode(errors="replace")).hexdigest()
        return call_id if _SHORT_ID.fullmatch(call_id) else digest[:CALL_ID_LENGTH]

    if message.tool_calls:
        calls = (call.model_copy(update={"id": short(call.id)}) for call in message.tool_calls)
        return message.model_copy(update={"tool_calls": tuple(calls)})
    if message.tool_call_id:
        return message.model_copy(update={"tool_call_id": short(message.tool_call_id)})
    return message


def _one_call_at_a_time(messages: Sequence[Message]) -> Iterator[Message]:
    """Each result is given a message with its call alone. The first keeps the assistant's text."""
    calling, calls = Message(role="assistant"), list[ToolCall]()
    for message in messages:
        if message.tool_calls:
            calling, calls = message, list(message.tool_calls)
            continue
        if message.role == "tool":
            place = [call.id for call in calls].index(message.tool_call_id or "")
            yield calling.model_copy(update={"tool_calls": (calls.pop(place),)})
            calling = Message(role="assistant")
        yield message
