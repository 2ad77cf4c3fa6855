"""Requests, and the answers of stand-ins for a predictor."""

import json

from aiohttp import web
from pydantic_core import to_jsonable_python

from stages.chat.role_play import RolePlayInput
from statemachine.inputs.validation import validate

COMPLETIONS = "/v1/chat/completions"
EVENT_STREAM = {"Content-Type": "text/event-stream"}


def role_play(**fields):
    """The request that the chat route makes of these fields."""
    return validate(RolePlayInput, fields).request()


def chunks(*values):
    texts = (json.dumps(value, default=to_jsonable_python) for value in values)
    return "".join(f"data: {text}\n\n" for text in texts).encode()


def piece(text):
    return {"choices": [{"index": 0, "delta": {"content": text}}]}


def progress(prompt_tokens, completion_tokens):
    spent = {"prompt_tokens": prompt_tokens, "completion_tokens": completion_tokens}
    return {"choices": [], "progress": spent}


def ending(prompt_tokens=1, completion_tokens=1, **details):
    usage = progress(prompt_tokens, completion_tokens)["progress"]
    usage["total_tokens"] = prompt_tokens + completion_tokens
    usage["speculation"] = {"guessed": 3, "accepted": 1}
    finish = {"index": 0, "delta": {}, "finish_reason": "stop", "score": 0}
    return {"choices": [finish], "usage": usage, **details}


def answer(*values):
    return web.Response(body=chunks(*values), headers=EVENT_STREAM)
