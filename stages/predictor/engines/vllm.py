"""A client of a vLLM server's completions API.

It sends tokens and reads tokens, so the prompt rules and the stopping rules stay the predictor's.
"""

import contextlib
import json
import socket
import threading
from collections.abc import Iterator
from dataclasses import replace
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection
from typing import Any
from urllib.parse import urlsplit

from stages.chat.structure import for_vllm
from stages.errors import StageError
from stages.predictor.engines.protocol import EngineUnavailable, Job, Likeliest, Sampling, deliver

_COLDEST, _HOTTEST = 0.01, 2.0
"""The server raises a lower temperature, and refuses a higher one. No setting lifts either."""
_TIMEOUT_S = 300
_MAX_STOP_WORDS = 4
"""The server refuses more, unless its operator raised the limit."""


def refuse_unsupported(sampling: Sampling, *, has_draft: bool) -> None:
    """Raises StageError for what the server would refuse."""
    if has_draft and not sampling.greedy and sampling.min_p:
        raise _not_with_a_draft("min_p")
    if has_draft and sampling.logit_bias:
        raise _not_with_a_draft("logit_bias")
    if (temperature := sampling.temperature) > _HOTTEST and not sampling.greedy:
        raise StageError.submission(
            "temperature_unsupported",
            f"temperature is {temperature:g}, but this model runs on vLLM, which samples at "
            f"up to {_HOTTEST:g}. Give a lower temperature.",
        )


def _not_with_a_draft(name: str) -> StageError:
    return StageError.submission(
        "draft_unsupported",
        f"This model runs on vLLM, which takes no {name} while it has a draft model. "
        f"Do without {name}, or submit the model without draft_repo.",
    )


class VllmEngine:
    def __init__(
        self,
        url: str,
        model: str,
        concurrency: int,
        api_key: str | None = None,
        *,
        has_draft: bool = False,
    ) -> None:
        self._url = urlsplit(url.rstrip("/").removesuffix("/v1"))
        self._model, self._has_draft = model, has_draft
        self._headers = {"Content-Type": "application/json"}
        if api_key:
            self._headers["Authorization"] = f"Bearer {api_key}"
        self.concurrency = concurrency
        self.description = f"vLLM at {self._url.netloc.rpartition('@')[2]}"
        self.notes: list[str] = []

    def models(self) -> list[str]:
        with self._request("/v1/models", None, threading.Event()) as response:
            return [model["id"] for model in json.load(response)["data"]]

    def generate(self, job: Job) -> int:
        refuse_unsupported(job.sampling, has_draft=self._has_draft)
        # The server refuses n > 1 for greedy sampling, whose replies are all the same.
        count = 1 if _is_greedy(job) else len(job.continuations)
        if job.echo and count > 1:  # The server can mix up the echoes of a stream's choices.
            self.generate(job.echo_alone())
            job = replace(job, echo=None)
        waiting = dict(enumerate(job.continuations))
        matchers = [job.grammar.matcher() for _ in range(count)] if job.grammar else []
        try:
            with self._request(
                "/v1/completions", self._body(job, count), job.abandoned
            ) as response:
                for choice in self._choices(response):
                    job.check()
                    rows = range(choice["index"], len(job.continuations), count)
                    # With `echo`, the first chunk begins with the prompt.
                    echoed = job.prompt if job.echo and choice.get("prompt_token_ids") else ()
                    drawn = _entries([*echoed, *choice["token_ids"]], choice, job)
                    if job.echo:
                        for entry in drawn[1 : len(echoed)]:
                            deliver(job.echo, *entry)
                    del drawn[: len(echoed)]
                    if matchers:  # The server ends a reply as usual if its own matcher fails.
                        matchers[choice["index"]].consume(choice["token_ids"])
                    for row in (row for row in rows if row in waiting):
                        wants_more = all(deliver(waiting[row], *entry) for entry in drawn)
                        if not wants_more or choice.get("finish_reason"):
                            del waiting[row]
                    if not waiting:
                        return 0  # Hanging up makes the server drop what it still generates.
        finally:
            job.check()
        raise EngineUnavailable(f"{self.description} ended its answer early.")

    def _body(self, job: Job, count: int) -> dict[str, Any]:
        """Every parameter is spelled out, or the model's generation_config.json would set it."""
        sampling, seed = job.sampling, job.sampling.seed
        return {
            "model": self._model,
            "prompt": list(job.prompt),
            "n": count,
            "max_tokens": sampling.max_tokens,
            "min_tokens": min(sampling.min_tokens, sampling.max_tokens),
            "logit_bias": dict(sampling.logit_bias) or None,
            "structured_outputs": job.grammar and {"grammar": for_vllm(job.grammar.lark)},
            "temperature": 0.0 if _is_greedy(job) else max(sampling.temperature, _COLDEST),
            "top_p": sampling.top_p or 1.0,
            "min_p": 0.0 if _is_greedy(job) else sampling.min_p,
            "top_k": max(sampling.top_k, 0),
            "presence_penalty": sampling.presence_penalty,
            "frequency_penalty": sampling.frequency_penalty,
            "repetition_penalty": sampling.repetition_penalty,
            # The server gives candidate i the seed plus i, takes -1 for no seed at all, and on a
            # CPU reads only the low 32 bits.
            "seed": None if seed is None else seed % 33_554_393 * 128,
            "stop": list(job.stop_words[:_MAX_STOP_WORDS]),
            "stop_token_ids": list(job.stop_tokens),
            "ignore_eos": not job.stop_tokens,
            "cache_salt": job.cache_salt or None,
            "skip_special_tokens": False,
            "spaces_between_special_tokens": False,
            "logprobs": sampling.top_logprobs,
            "echo": job.echo is not None,
            "return_tokens_as_token_ids": True,
            "return_token_ids": True,
            "stream": True,
        }

    def _choices(self, response: HTTPResponse) -> Iterator[dict[str, Any]]:
        for line in response:
            if line.startswith(b"data:") and (data := line[5:].strip()) != b"[DONE]":
                chunk = json.loads(data)
                if "error" in chunk:
                    raise EngineUnavailable(f"{self.description} failed: {chunk['error']}"[:500])
                yield from chunk["choices"]

    @contextlib.contextmanager
    def _request(
        self, path: str, body: dict[str, Any] | None, abandoned: threading.Event
    ) -> Iterator[HTTPResponse]:
        url = self._url
        connect = HTTPSConnection if url.scheme == "https" else HTTPConnection
        connection = connect(url.hostname or "", url.port, timeout=_TIMEOUT_S)
        try:
            payload = json.dumps(body) if body else None
            connection.request("POST" if body else "GET", url.path + path, payload, self._headers)
            with _hang_up_when(abandoned, connection.sock), connection.getresponse() as response:
                if response.status != 200:
                    text = response.read(400).decode(errors="replace")
                    raise EngineUnavailable(
                        f"{self.description} answered {response.status}: {text}"
                    )
                yield response
        except (OSError, HTTPException) as error:
            raise EngineUnavailable(f"{self.description} can't be reached: {error}.") from error
        except (ValueError, KeyError, TypeError) as error:
            raise EngineUnavailable(
                f"{self.description} gave an answer that can't be read: {error!r}. "
                "It must support `return_token_ids`."
            ) from error
        finally:
            connection.close()


def _is_greedy(job: Job) -> bool:
    """A temperature that the server lacks becomes the nearest one that it has."""
    return job.sampling.greedy or job.sampling.temperature < _COLDEST / 2


def _entries(
    tokens: list[int], choice: dict[str, Any], job: Job
) -> list[tuple[int, float | None, Likeliest]]:
    """Each token with its log-probability, and the likeliest tokens in its place."""
    given, count = choice.get("logprobs") or {}, job.sampling.top_logprobs

    def likeliest(named: dict[str, float] | None) -> Likeliest:
        found = [(int(name.removeprefix("token_id:")), p) for name, p in (named or {}).items()]
        return sorted(found, key=lambda each: -each[1])[:count]

    tops = map(likeliest, given["top_logprobs"] if count and tokens else [None] * len(tokens))
    return list(zip(tokens, given.get("token_logprobs") or [], tops, strict=True))


@contextlib.contextmanager
def _hang_up_when(abandoned: threading.Event, link: socket.socket) -> Iterator[None]:
    """A request that waits in the server's queue sends nothing that would wake its reader."""
    done = threading.Event()

    def watch() -> None:
        while not done.wait(0.05):
            if abandoned.is_set():
                with contextlib.suppress(OSError):
                    link.shutdown(socket.SHUT_RDWR)
                return

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()
