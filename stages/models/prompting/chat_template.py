"""A model's own chat template, which is untrusted code."""

import contextlib
import json
import signal
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from stages.chat.conversation import Role
from stages.chat.tools import Tool
from stages.errors import StageError
from stages.models.hub.tokenizer_files import STORED_TOOL_TEMPLATE
from stages.models.prompting.renderer_process import CPU_SECONDS, RendererProcess
from stages.models.prompting.vocabulary import read_json
from statemachine.failure import Fault
from statemachine.inputs.template_kwargs import TemplateKwargs

_END_OF_TEXT = "7304END7304 "
"""Put after a message that is to go on. The space shows whether the template trims messages."""

Ending = Literal["new reply", "continued", "closed"]

SAMPLE_TOOL: Tool = {
    "type": "function",
    "function": {
        "name": "f7307",
        "description": "A sample.",
        "parameters": {
            "type": "object",
            "properties": {"a": {"type": "string", "description": "A word."}},
            "required": ["a"],
        },
    },
}


class Turn(NamedTuple):
    role: Role
    content: str
    name: str | None = None
    fields: Mapping[str, Any] | None = None
    """What else the message of a call or of a result has, as a template reads it."""


def find_source(folder: Path) -> str | None:
    if (file := folder / "chat_template.jinja").is_file():
        return file.read_text("utf-8", errors="replace") or None
    named = _named_sources(folder)
    source = named.get("default") or next(iter(named.values()), None)
    if source and not isinstance(source, str):
        raise _broken("it is not text")
    return source or None


def find_tool_source(folder: Path) -> str | None:
    """The template that a repo keeps apart for requests with tools."""
    if (file := folder / STORED_TOOL_TEMPLATE).is_file():
        return file.read_text("utf-8", errors="replace") or None
    is_outranked = (folder / "chat_template.jinja").is_file()
    source = None if is_outranked else _named_sources(folder).get("tool_use")
    return source if isinstance(source, str) else None


def _named_sources(folder: Path) -> dict[str, Any]:
    source = read_json(folder / "tokenizer_config.json").get("chat_template")
    source = source or read_json(folder / "chat_template.json").get("chat_template")
    if isinstance(source, list):
        return {str(t.get("name")): t.get("template") for t in source if isinstance(t, dict)}
    return source if isinstance(source, dict) else {"default": source}


def _broken(reason: str, code: str = "chat_template_invalid") -> StageError:
    return StageError.submission(
        code, f"The model's chat template fails: {reason}. Fix it, or submit a `formatter`."
    )


class ChatTemplate:
    """Renders any conversation, reshaped where the template would refuse it as it is."""

    def __init__(
        self,
        source: str,
        special_tokens: Mapping[str, str],
        variables: TemplateKwargs,
        renderer: RendererProcess,
    ) -> None:
        """It is tried with these variables, since it may fail without them."""
        self._source = source
        self._special_tokens = dict(special_tokens)
        self._lock = threading.Lock()
        self._renderer = renderer
        self._takes_text = True
        system, user = Turn("system", "7301"), Turn("user", "7302")
        assistant = Turn("assistant", "7303")
        try:
            # The template of a model that also sees images may read only lists of parts.
            self._takes_text = user.content in self._render([user], True, variables)
            if not (self._takes_text or self._shows([user], variables)):
                raise _broken("it leaves out the user's message")
            self._takes_system = self._shows([system, user], variables)
            late = [system, user, Turn("system", "7306")]
            self._takes_later_system = self._shows(late, variables)
            self._takes_any_order = self._shows([assistant, user, user], variables)
            self.after_reply = self._between([user, assistant, Turn("user", "7305")], variables)
            """What it writes from the end of a reply to the start of the user's next message."""
            self.after_last_reply = self._between([user, assistant], variables)
        except BaseException:
            self.close()
            raise

    def accepted(self, given: Sequence[Turn]) -> list[Turn]:
        """The turns in their order, merged or given to the user where the template demands it."""
        count = next((n for n, turn in enumerate(given) if turn.role != "system"), len(given))
        opening, turns = list(given[:count]), list(given[count:]) or [Turn("user", "")]
        has_later_system = any(turn.role == "system" for turn in turns)
        if self._takes_later_system and (self._takes_any_order or not has_later_system):
            return [*opening, *(turns if self._takes_any_order else _alternating(turns))]
        system = "\n\n".join(filter(None, (turn.content for turn in opening)))
        turns = [turn._replace(role="user") if turn.role == "system" else turn for turn in turns]
        if system and not self._takes_system:
            return _alternating([Turn("user", system), *turns])
        opening = [opening[0]._replace(content=system)] if system else []
        return [*opening, *(turns if self._takes_any_order else _alternating(turns))]

    def render(self, given: Sequence[Turn], ending: Ending, variables: TemplateKwargs) -> str:
        turns = self.accepted(given)
        if ending != "continued":
            return self._render(turns, ending == "new reply", variables)
        turns[-1] = turns[-1]._replace(content=turns[-1].content + _END_OF_TEXT)
        text, found, rest = self._render(turns, False, variables).rpartition(_END_OF_TEXT.strip())
        if not found:
            raise _broken("it leaves out the message that is to be continued")
        return text if rest.startswith(" ") else text.rstrip()

    def close(self) -> None:
        with self._lock:
            self._renderer.close()

    def _shows(self, turns: Sequence[Turn], variables: TemplateKwargs) -> bool:
        text = self.attempt(turns, True, variables)
        return all(turn.content in text for turn in turns)

    def _between(self, turns: Sequence[Turn], variables: TemplateKwargs) -> str:
        """What follows the second turn's text, as far as the third's."""
        rest = self.attempt(turns, False, variables).partition(turns[1].content)[2]
        return rest.partition(turns[2].content)[0] if turns[2:] else rest

    def attempt(self, turns: Sequence[Turn], open_reply: bool, variables: TemplateKwargs) -> str:
        """Empty if the template refuses these turns."""
        try:
            return self._render(turns, open_reply, variables)
        except StageError as error:
            if error.failure.fault is Fault.PLATFORM or error.failure.code.endswith("endless"):
                raise
            return ""

    def _render(self, turns: Sequence[Turn], open_reply: bool, given: TemplateKwargs) -> str:
        variables = {
            "tools": None,
            "documents": None,
            **self._special_tokens,
            **given,
            "messages": list(map(self._message, turns)),
            "add_generation_prompt": open_reply,
        }
        with self._lock:
            process = self._renderer.running()
            assert process.stdin
            assert process.stdout
            with contextlib.suppress(BrokenPipeError):
                process.stdin.write(json.dumps([self._source, variables]).encode() + b"\n")
                process.stdin.flush()
            line = process.stdout.readline()
            if not line.endswith(b"\n"):
                if process.wait() == -signal.SIGPROF:
                    reason = f"it runs for more than {CPU_SECONDS} s"
                    raise _broken(reason, "chat_template_endless")
                raise StageError.platform(
                    "renderer_died",
                    f"The process that renders chat templates ended with {process.returncode}.",
                )
        answer: dict[str, str] = json.loads(line)
        if "error" in answer:
            own = ", ".join(name for name in given if name != "tools")
            names = f", with {own} from `chat_template_kwargs`" if own else ""
            names += ", given these tools" if "tools" in given else ""
            raise _broken(answer["error"].rstrip(".") + names)
        return answer["text"]

    def _message(self, turn: Turn) -> dict[str, object]:
        parts = [{"type": "text", "text": turn.content}]
        named = {"name": turn.name} if turn.name else {}
        content = turn.content if self._takes_text else parts
        return {"role": turn.role, "content": content, **named, **(turn.fields or {})}


def _alternating(turns: Sequence[Turn]) -> list[Turn]:
    """User, assistant, user and so on, as Mistral's and Gemma's templates demand.

    Calls and their results don't count, so there has to be a reply between them and the user.
    """
    merged = [Turn("user", "")]
    for turn in turns:
        if turn.role == "user" and merged[-1].role == "tool":
            merged += [Turn("assistant", " "), turn]
        elif turn.role == merged[-1].role != "tool":
            parts = filter(None, (merged[-1].content, turn.content))
            merged[-1] = turn._replace(content="\n\n".join(parts))
        else:
            merged.append(turn)
    return merged
