"""A predictor as the pipeline would start it, and the requests that time it and its rivals."""

import asyncio
import contextlib
import json
import secrets
from http.client import HTTPConnection

from benchmarks.serve.startup import predictor, stored, task_context
from benchmarks.servers import s3, scratch
from service.settings import Settings
from stages.chat.completions import PATH
from stages.predictor.access import SALT_HEADER
from tests.submissions import make_submission


@contextlib.contextmanager
def modelyard_server(repo, **fields):
    """Gives its URL. The fields are the submission's."""

    async def start(stack):
        keys, folder = await stack.enter_async_context(s3()), stack.enter_context(scratch())
        settings = Settings(home=folder / "home", **keys)
        await stored(make_submission(repo, **fields), task_context(settings), folder)
        url, _ = await stack.enter_async_context(predictor(settings, folder))
        return url

    with asyncio.Runner() as runner:
        stack = contextlib.AsyncExitStack()
        try:
            yield runner.run(start(stack))
        finally:
            runner.run(stack.aclose())


def post(url, path, body, headers=()):
    with contextlib.closing(HTTPConnection(url.removeprefix("http://"))) as connection:
        headers = {"Content-Type": "application/json", **dict(headers)}
        connection.request("POST", path, json.dumps(body), headers)
        answer = json.load(response := connection.getresponse())
    assert response.status == 200, answer
    return answer


def with_modelyard(url, output_tokens, *, best_of=1, cached=False, **sampling):
    """Unless it is `cached`, each request has a prefix cache of its own."""

    def run(prompt):
        body = {"prompt": prompt, "best_of": best_of, "max_tokens": output_tokens}
        salt = {} if cached else {SALT_HEADER: secrets.token_hex(8)}
        usage = post(url, PATH, body | sampling | {"ignore_eos": True}, salt)["usage"]
        _check(usage, prompt, best_of * output_tokens)

    return run


def with_rival(url, output_tokens, *, best_of=1, **sampling):
    """Its cheapest request: no stream, and none of the log-probabilities that ranking needs."""

    def run(prompt):
        body = {"model": "rival", "prompt": prompt, "n": best_of, "max_tokens": output_tokens}
        usage = post(url, "/v1/completions", body | sampling | {"ignore_eos": True})["usage"]
        _check(usage, prompt, best_of * output_tokens)

    return run


def _check(usage, prompt, output_tokens):
    done = usage["prompt_tokens"], usage["completion_tokens"]
    assert done == (len(prompt), output_tokens), f"That was other work: {usage}"
