"""Builds the prompt of a conversation, for a model or for its reward model."""

import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from pathlib import Path

from stages.chat.conversation import Conversation, Message
from stages.errors import StageError
from stages.models.prompting.chat_template import find_source, find_tool_source
from stages.models.prompting.formatter_layout import FormatterLayout
from stages.models.prompting.layout import Draft
from stages.models.prompting.reasoning import THINK, Markers, answer_in, find_markers
from stages.models.prompting.renderer_process import RendererProcess
from stages.models.prompting.template_layout import ChatTemplateLayout
from stages.models.prompting.tool_cutting import cut_with_tools
from stages.models.prompting.tool_formats import ToolFormat
from stages.models.prompting.tool_template import ChatTemplates
from stages.models.prompting.tool_text import with_tools_as_text
from stages.models.prompting.vocabulary import Vocabulary
from stages.models.prompting.window import Window
from statemachine.inputs.formatter import PRESETS, Formatter
from statemachine.inputs.template_kwargs import TemplateKwargs

_VOCABULARIES_KEPT = 3


class Next(Enum):
    """What a prompt leaves for the model to write."""

    REPLY = auto()
    """It may reason first, or not."""
    REASONING = auto()
    ANSWER = auto()
    """The template has closed the reasoning, as it does to turn thinking off."""
    REST_OF_MESSAGE = auto()


@dataclass(frozen=True)
class Prompt:
    text: str
    token_ids: list[int]
    next: Next = Next.REPLY
    truncated_tokens: int = 0
    seen: tuple[Message, ...] | None = None
    """The messages that it shows, if they are not those that were given."""
    tool_format: ToolFormat | None = None
    """The one in which the model would call tools. None if the prompt shows it none."""


@dataclass(frozen=True)
class TurnEnd:
    """How the templates end the model's turn."""

    tokens: frozenset[int]
    words: tuple[str, ...]
    """For a chat template whose turns are parted by plain text."""


class PromptTooLong(Exception):
    def __init__(self, tokens: int, limit: int, *, is_exact: bool, was_cut: bool = False) -> None:
        fix = "Shorten them, or set `truncation` to `auto` to have the oldest ones cut."
        if was_cut:
            fix = "Tools and the newest calls are never cut, so send fewer or shorter ones."
        super().__init__(
            f"This model's maximum context length is {limit} tokens for a prompt, but the "
            f"messages have {'' if is_exact else 'about '}{tokens} tokens. {fix}"
        )


class PromptBuilder:
    """Every method blocks, and raises StageError for a template or tokenizer that can't work."""

    def __init__(
        self, layout: FormatterLayout | ChatTemplateLayout, window: Window, markers: Markers | None
    ) -> None:
        self._layout = layout
        self._window = window
        self.vocabulary = window.vocabulary
        self.markers = markers
        """Those of the model's reasoning, if its templates or its tokenizer show any."""

    @classmethod
    def load(
        cls,
        folder: Path,
        formatter: Formatter | None,
        max_input_tokens: int,
        variables: TemplateKwargs | None = None,
    ) -> "PromptBuilder":
        return PromptBuilders(folder).make(formatter, max_input_tokens, variables)

    @property
    def by_chat_template(self) -> bool:
        return isinstance(self._layout, ChatTemplateLayout)

    @property
    def tool_format(self) -> ToolFormat | None:
        """The one that the model was trained on, if its template shows one that is known."""
        return self._layout.tool_support(with_tools=True).format

    @cached_property
    def turn_end(self) -> TurnEnd:
        layout, vocabulary, words = self._layout, self.vocabulary, []
        if isinstance(layout, FormatterLayout):
            endings = [layout.after_reply]
        else:
            template = layout.templates.default
            endings = list(map(vocabulary.mark, (template.after_reply, template.after_last_reply)))
            if vocabulary.first_special(endings[0]) is None and (text := endings[0].strip()):
                starts_a_line = endings[0].lstrip(" ").startswith("\n")
                words = ["\n" * starts_a_line + text.splitlines()[0].strip()]
        # A token that also closes a block of reasoning can't end the turn wherever it stands.
        closing = self.markers.to_answer if self.markers else ""
        found = (n for n in map(vocabulary.first_special, endings) if n is not None)
        return TurnEnd(
            frozenset(n for n in found if vocabulary.special[n] not in closing), (*words,)
        )

    def build(
        self, conversation: Conversation, size: int | None = None, *, truncate: bool = True
    ) -> Prompt:
        """In a window of this size, if one is given. Raises PromptTooLong if it may not cut."""
        window, truncated = self._window.of_size(size or self._window.size), 0
        given, conversation = conversation.with_scene(), self.without_reasoning(conversation)
        draft = self._whole(conversation)
        if (ids := window.encode_if_it_fits(marked := draft.text())) is None:
            length = max(window.count(marked), window.size + 1)
            is_exact = len(marked) <= window.counted_exactly
            if not truncate:
                raise PromptTooLong(length, window.size, is_exact=is_exact)
            if not conversation.involves_tools:
                draft = self._layout.fit(conversation, window)
            elif cut := cut_with_tools(conversation, lambda c: window.fits(self._whole(c).text())):
                conversation, draft = cut, self._whole(cut)
            else:
                raise PromptTooLong(length, window.size, is_exact=is_exact, was_cut=True)
            ids = window.encode(marked := draft.text())
            truncated = length - len(ids)
        if not (ids := ids or self.vocabulary.empty_prompt):
            raise StageError.submission(
                "prompt_empty", "The prompt is empty. Send a message, or set a response template."
            )
        text = self.vocabulary.unmark(marked)
        seen, tool_format = draft.messages(), None
        if conversation.involves_tools:
            support = self._layout.tool_support(with_tools=bool(conversation.tools))
            tool_format = support.format_of(conversation)
            if not (support.shows_calls and support.is_native(conversation)):
                seen = conversation.with_scene()  # Calls stay calls, though it read them as text.
        is_as_given = list(map(vars, seen)) == list(map(vars, given))
        following = self._next(conversation, text)
        return Prompt(text, ids, following, truncated, None if is_as_given else seen, tool_format)

    def without_reasoning(self, conversation: Conversation) -> Conversation:
        """Models are trained on histories that hold their earlier answers alone."""
        messages = [
            message.model_copy(update={"content": answer})
            if message.role == "assistant"
            and (answer := answer_in(message.content, self.markers)) != message.content
            else message
            for message in conversation.messages
        ]
        if conversation.continue_final_message and not (messages and messages[-1].content):
            return _without_last(conversation.model_copy(update={"messages": tuple(messages)}))
        return conversation.model_copy(update={"messages": tuple(messages)})

    def build_answered(
        self, conversation: Conversation, replies: Sequence[str], reply_tokens: int
    ) -> list[list[int]]:
        """The tokens of the conversation with each reply, for a reward model.

        The conversation is cut to leave `reply_tokens` free, whatever the replies are. So they all
        share a prefix, and no reply's score depends on the others.
        """
        if conversation.continue_final_message:
            replies = [conversation.messages[-1].content + reply for reply in replies]
            conversation = _without_last(conversation)
        if conversation.involves_tools:
            conversation = with_tools_as_text(conversation)
        if conversation.chat_template_kwargs:  # They are meant for the other model's template.
            conversation = conversation.model_copy(update={"chat_template_kwargs": None})
        vocabulary, size = self.vocabulary, self._window.size
        opening, closing = vocabulary.opening, vocabulary.closing
        room = Window(vocabulary, size - min(reply_tokens + len(closing), size // 2))
        draft = self._layout.fit(conversation, room)
        sequences = []
        for reply in replies:
            ids = room.encode(draft.answered(reply))
            if closing and ids[-len(closing) :] != closing:
                ids += closing
            del ids[len(opening) : len(opening) + max(0, len(ids) - size)]
            sequences.append(ids)
        return sequences

    def close(self) -> None:
        """Ends the process that renders a chat template. Garbage collection does so too."""
        if isinstance(self._layout, ChatTemplateLayout):
            self._layout.templates.close()

    def _whole(self, conversation: Conversation) -> Draft:
        if conversation.involves_tools:
            support = self._layout.tool_support(with_tools=bool(conversation.tools))
            conversation = support.accepted(conversation)
        return self._layout.whole(conversation, self.vocabulary)

    def _next(self, conversation: Conversation, text: str) -> Next:
        markers = self.markers or THINK
        if conversation.continue_final_message:
            return Next.REST_OF_MESSAGE
        # A response template may put the first words of the reasoning into the model's mouth.
        response = self._layout.response if isinstance(self._layout, FormatterLayout) else ""
        if text.rstrip().endswith(markers.opening) or markers.is_open_after(response):
            return Next.REASONING
        return Next.ANSWER if markers.is_closed_after(text) else Next.REPLY


def _without_last(conversation: Conversation) -> Conversation:
    update = {"messages": conversation.messages[:-1], "continue_final_message": False}
    return conversation.model_copy(update=update)


class PromptBuilders:
    """Makes builders for one model. They share what is costly: tokenizers and the renderer."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._vocabularies: list[Vocabulary] = []
        """The most recently used first."""
        self._templates: ChatTemplates | None = None
        self._lock = threading.Lock()

    def make(
        self,
        formatter: Formatter | None,
        max_input_tokens: int,
        variables: TemplateKwargs | None = None,
    ) -> PromptBuilder:
        """Without a formatter: the model's chat template, or else the `persona` preset."""
        layout: FormatterLayout | ChatTemplateLayout
        with self._lock:
            if formatter is None and self._source:
                variables = variables or {}
                self._templates = self._templates or self._start(self._source, variables)
                vocabulary = self._template_vocabulary(self._source)
                layout, markers = ChatTemplateLayout(self._templates, variables), None
            else:
                formatter = formatter or PRESETS["persona"]
                vocabulary = self._vocabulary(map(str, formatter.model_dump().values()))
                layout = FormatterLayout(formatter, vocabulary)
                markers = find_markers(formatter.response_template, lambda text: False)
            markers = markers or find_markers(self._source or "", vocabulary.is_token)
        window = Window(vocabulary, max_input_tokens, adds_bos=isinstance(layout, FormatterLayout))
        return PromptBuilder(layout, window, markers)

    def close(self) -> None:
        if self._templates:
            self._templates.close()

    @cached_property
    def _source(self) -> str | None:
        return find_source(self._folder)

    @cached_property
    def _tool_source(self) -> str | None:
        return find_tool_source(self._folder)

    def _start(self, source: str, variables: TemplateKwargs) -> ChatTemplates:
        renderer = RendererProcess()
        renderer.running()  # It imports Jinja while the tokenizer is read.
        try:
            tokens = self._template_vocabulary(source).named
            return ChatTemplates(self._folder, source, tokens, variables, renderer)
        except BaseException:
            renderer.close()
            raise

    def _template_vocabulary(self, source: str) -> Vocabulary:
        return self._vocabulary([source, self._tool_source or ""])

    def _vocabulary(self, templates: Iterable[str]) -> Vocabulary:
        texts, kept = list(templates), self._vocabularies
        found = next((v for v in kept if v.suits(texts)), None) or Vocabulary(self._folder, texts)
        kept[:] = [found, *(other for other in kept if other is not found)][:_VOCABULARIES_KEPT]
        return found
