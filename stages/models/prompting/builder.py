"""Builds the prompt of a conversation, for a model or for its reward model."""

import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from stages.errors import StageError
from stages.models.prompting.chat_template import ChatTemplate, find_source
from stages.models.prompting.layouts import ChatTemplateLayout, FormatterLayout
from stages.models.prompting.vocabulary import Vocabulary
from stages.models.prompting.window import Window
from statemachine.inputs.chat import ChatRequest
from statemachine.inputs.formatter import PRESETS, Formatter

_VOCABULARIES_KEPT = 3


@dataclass(frozen=True)
class Prompt:
    text: str
    token_ids: list[int]


class PromptBuilder:
    """Every method blocks, and raises StageError for a template or tokenizer that can't work."""

    def __init__(self, layout: FormatterLayout | ChatTemplateLayout, window: Window) -> None:
        self._layout = layout
        self._window = window
        self.vocabulary = window.vocabulary

    @classmethod
    def load(
        cls, folder: Path, formatter: Formatter | None, max_input_tokens: int
    ) -> "PromptBuilder":
        return PromptBuilders(folder).make(formatter, max_input_tokens)

    def build(self, request: ChatRequest) -> Prompt:
        marked = self._layout.fit(request, self._window).text()
        ids = self._window.encode(marked)
        if not ids:  # A model needs one token to continue from.
            starts = map(self.vocabulary.id_of, ("bos_token", "eos_token"))
            ids = [number for number in starts if number is not None][:1]
        if not ids:
            raise StageError.submission(
                "prompt_empty", "The prompt is empty. Send a message, or set a response template."
            )
        return Prompt(self.vocabulary.unmark(marked), ids)

    def build_answered(
        self, request: ChatRequest, replies: Sequence[str], reply_tokens: int
    ) -> list[list[int]]:
        """The tokens of the conversation with each reply, for a reward model.

        The conversation is cut to leave `reply_tokens` free, whatever the replies are. So they all
        share a prefix, and no reply's score depends on the others.
        """
        vocabulary, size = self.vocabulary, self._window.size
        opening, closing = vocabulary.opening, vocabulary.closing
        room = Window(vocabulary, size - min(reply_tokens + len(closing), size // 2))
        draft = self._layout.fit(request, room)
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
            self._layout.template.close()


class PromptBuilders:
    """Makes builders for one model. They share what is costly: tokenizers and the renderer."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._vocabularies: list[Vocabulary] = []
        """The most recently used first."""
        self._template: ChatTemplate | None = None
        self._lock = threading.Lock()

    def make(self, formatter: Formatter | None, max_input_tokens: int) -> PromptBuilder:
        """Without a formatter: the model's chat template, or else the `persona` preset."""
        layout: FormatterLayout | ChatTemplateLayout
        with self._lock:
            if formatter is None and self._source:
                vocabulary = self._vocabulary([self._source])
                self._template = self._template or ChatTemplate(self._source, vocabulary.named)
                layout = ChatTemplateLayout(self._template)
            else:
                formatter = formatter or PRESETS["persona"]
                vocabulary = self._vocabulary(map(str, formatter.model_dump().values()))
                layout = FormatterLayout(formatter, vocabulary)
        return PromptBuilder(layout, Window(vocabulary, max_input_tokens))

    def close(self) -> None:
        if self._template:
            self._template.close()

    @cached_property
    def _source(self) -> str | None:
        return find_source(self._folder)

    def _vocabulary(self, templates: Iterable[str]) -> Vocabulary:
        texts, kept = list(templates), self._vocabularies
        found = next((v for v in kept if v.suits(texts)), None) or Vocabulary(self._folder, texts)
        kept[:] = [found, *(other for other in kept if other is not found)][:_VOCABULARIES_KEPT]
        return found
