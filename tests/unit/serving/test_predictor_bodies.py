"""The predictor takes four times the API's limit, for escaped text and not for more values."""

import json

import pytest
from aiohttp import web

from stages.predictor.server import read_body
from statemachine.inputs.chat import ChatRequest


def test_a_body_of_a_million_values_is_refused_unparsed():
    with pytest.raises(web.HTTPRequestEntityTooLarge):
        read_body(json.dumps({"chat_history": [{}] * 10**6}).encode(), ChatRequest)


def test_escaped_text_and_the_most_turns_that_fit_are_accepted():
    memory, turns = '"{},\\' * 500_000, [{"sender": "", "message": ""}] * 135_000
    assert read_body(json.dumps({"memory": memory}).encode(), ChatRequest).memory == memory
    request = read_body(json.dumps({"chat_history": turns}).encode(), ChatRequest)
    assert len(request.chat_history) == len(turns)
