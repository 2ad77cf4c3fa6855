"""Usage for Prometheus. Its labels grow with the models, endpoints and keys that have chatted."""

from functools import cache

from prometheus_client import CollectorRegistry, Counter, Histogram

from service.gateway.store.usage import Use

_BUCKETS_S = (0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 15, 30, 60)
_ACCOUNT = ("submission", "endpoint", "key")


class ChatMetrics:
    def __init__(self, registry: CollectorRegistry) -> None:
        requests = Counter(
            "modelyard_chat_requests_total",
            "Tries at a model that ended as `replied`, `failed`, `passed_over` or `left`.",
            [*_ACCOUNT, "outcome"],
            registry=registry,
        )
        tokens = Counter(
            "modelyard_chat_tokens_total",
            "Tokens of each `kind`: `prompt` or `completion`.",
            [*_ACCOUNT, "kind"],
            registry=registry,
        )
        guesses = Counter(
            "modelyard_speculative_tokens_total",
            "Guessed tokens that a model checked, whose `outcome` was `accepted` or `rejected`.",
            [_ACCOUNT[0], "outcome"],
            registry=registry,
        )
        time = Histogram(
            "modelyard_chat_duration_seconds",
            "Time until a reply was whole.",
            _ACCOUNT[:2],
            buckets=_BUCKETS_S,
            registry=registry,
        )
        # Finding a series costs more than counting in it.
        self._requests, self._tokens = cache(requests.labels), cache(tokens.labels)
        self._time, self._guesses = cache(time.labels), cache(guesses.labels)

    def count(self, use: Use) -> None:
        self._requests(*use.account, use.outcome).inc()
        if use.prompt_tokens or use.completion_tokens:
            self._tokens(*use.account, "prompt").inc(use.prompt_tokens)
            self._tokens(*use.account, "completion").inc(use.completion_tokens)
        if use.outcome == "replied":
            self._time(*use.account[:2]).observe(use.seconds)
            model, counts = use.account.submission_id, use.speculation
            accepted, rejected = self._guesses(model, "accepted"), self._guesses(model, "rejected")
            if counts.guessed:
                accepted.inc(counts.accepted)
                rejected.inc(counts.guessed - counts.accepted)
