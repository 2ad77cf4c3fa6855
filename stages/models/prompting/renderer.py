"""Renders chat templates, in a process of its own: a line of JSON in, a line of JSON out.

Jinja's sandbox keeps a template away from Python, but not from looping forever or from filling the
memory, and a thread can't be stopped in either. Here the kernel enforces both limits.
"""

import contextlib
import functools
import json
import resource
import signal
import sys
from datetime import datetime
from typing import Any, ClassVar, NoReturn

from jinja2 import Template, TemplateError, nodes
from jinja2.ext import Extension, loopcontrols
from jinja2.parser import Parser
from jinja2.sandbox import ImmutableSandboxedEnvironment

MEMORY_BYTES = 512 * 2**20
OUTPUT_CHARACTERS = 8 * 2**20


class _Generation(Extension):
    """`{% generation %}` marks the assistant's text for training, and changes no output."""

    tags: ClassVar[set[str]] = {"generation"}  # type: ignore[misc]

    def parse(self, parser: Parser) -> list[nodes.Node]:
        next(parser.stream)
        return parser.parse_statements(("name:endgeneration",), drop_needle=True)


def _refuse(message: str) -> NoReturn:
    raise TemplateError(message)


@functools.cache
def _compile(source: str) -> Template:
    """With the options and the helpers that transformers gives a chat template."""
    environment = ImmutableSandboxedEnvironment(
        trim_blocks=True, lstrip_blocks=True, extensions=[_Generation, loopcontrols]
    )
    environment.filters["tojson"] = functools.partial(json.dumps, ensure_ascii=False)
    environment.globals["raise_exception"] = _refuse
    environment.globals["strftime_now"] = lambda form: datetime.now().astimezone().strftime(form)
    return environment.from_string(source)


def _answer(source: str, variables: dict[str, Any]) -> dict[str, str]:
    try:
        text = _compile(source).render(variables)
    except MemoryError:
        return {"error": f"it needs more than {MEMORY_BYTES >> 20} MiB of memory"}
    except Exception as error:
        line = f"line {error.lineno}: " if hasattr(error, "lineno") else ""
        return {"error": f"{line}{error}"[:300]}
    if len(text) > OUTPUT_CHARACTERS:
        return {"error": f"it writes more than {OUTPUT_CHARACTERS:,} characters"}
    return {"text": text}


def main(cpu_seconds: float) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, whose end is ours
    with contextlib.suppress(ValueError, OSError):  # macOS has no such limit
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    for line in sys.stdin:
        # CPU time, so that a busy machine is not taken for an endless template.
        signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
        print(json.dumps(_answer(*json.loads(line))), flush=True)


if __name__ == "__main__":
    main(float(sys.argv[1]))
