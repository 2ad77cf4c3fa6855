"""Why vLLM stopped, from its log.

A pod's status has only the log's last 2 kB. vLLM fails in a child process, and what it prints
last is its parent's traceback, which ends in "See root cause above".
"""

import asyncio
import contextlib
import re
from collections.abc import Iterable

from stages.runtimes.kubernetes.api import Json, KubeApi
from stages.runtimes.kubernetes.vllm import CONTAINER

_LINES, _WAIT_S, _LONGEST = 3000, 5, 1000
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_PREFIX = re.compile(
    r"(?P<process>\(\w+ pid=\d+\) ?)?(\[rank\d+\]: ?)?"
    r"((?P<level>[A-Z]+) \d\d-\d\d [\d:]+ \[[^\]]*\] ?)?"
)
_RAISED = re.compile(r"(\w+\.)*(?=\w*(Error|Exception|Failed)(: |$))|\S+( serve)?: (?=error: )")
_POINTS_BACK = re.compile(r"root cause", re.IGNORECASE)


async def add_vllms_reason(api: KubeApi, pod: Json) -> None:
    """Puts it in the place of the status's own message. That stays if the log can't be had."""
    for status in pod.get("status", {}).get("containerStatuses", []):
        if status["name"] != CONTAINER:
            continue
        just_ended = status.get("state", {}).get("terminated")
        if not (ended := just_ended or status.get("lastState", {}).get("terminated")):
            return
        log = api.log_lines(pod["metadata"]["name"], CONTAINER, _LINES, previous=not just_ended)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_WAIT_S), contextlib.aclosing(log):
                if reason := root_cause([line async for line in log]):
                    ended["message"] = reason


def root_cause(lines: Iterable[str]) -> str | None:
    """The last exception before the first one that only points back at it."""
    cause: list[str] = []
    going_on_in, frame = None, ""
    for line in (_COLOUR.sub("", line) for line in lines):
        prefix = _PREFIX.match(line)
        assert prefix
        text, source = line[prefix.end() :], (prefix["process"], prefix["level"])
        if prefix["level"] in ("DEBUG", "INFO", "WARNING"):
            continue
        if text.startswith('  File "'):
            frame = text.strip()
        if raised := _RAISED.match(text):
            if cause and _POINTS_BACK.search(text):
                break
            said = text[raised.end() :]
            # A bare `assert` has no words, so its place is all that there is to go on.
            cause, going_on_in = [said if ": " in said else f"{said} ({frame})"], source
        elif source == going_on_in:
            # pydantic says what is wrong on the indented lines after its first.
            if text.startswith(" "):
                cause.append(text)
            else:
                going_on_in = None
    said = " ".join("".join(c if c.isprintable() else " " for c in " ".join(cause)).split())
    return said.partition(" [type=")[0][:_LONGEST] or None
