"""Errors that are shown to people as they are."""

from collections.abc import Sequence


class SetupError(Exception):
    """Modelyard can't start or go on. The message names the cause and the fix."""


class Outage(Exception):
    """PostgreSQL or Kafka can't be reached. The same call may work later."""


class Refusal(Exception):
    """A well-formed request that is turned down."""

    code = "refused"
    http_status = 400

    def __init__(self, message: object, culprit: str = "") -> None:
        super().__init__(message)
        self.culprit = culprit
        """The name at fault, as it was given, by which a form finds the field that holds it."""


class Unauthorized(Refusal):
    code = "unauthorized"
    http_status = 401


class Forbidden(Refusal):
    code = "forbidden"
    http_status = 403


class OthersHosted(Forbidden):
    def __init__(self, submission_id: str, developer: str | None) -> None:
        super().__init__(
            f"{submission_id} runs on a hosted server at {developer}'s expense. Only that "
            "developer or an operator may use it, or put it behind an endpoint for you."
        )


class NotFound(Refusal):
    code = "not_found"
    http_status = 404

    @classmethod
    def submission(cls, submission_id: str) -> "NotFound":
        return cls.listed("submission", submission_id, "modelyard list")

    @classmethod
    def endpoint(cls, name: str) -> "NotFound":
        return cls.listed("endpoint", name, "modelyard endpoints list")

    @classmethod
    def listed(cls, kind: str, name: str, command: str) -> "NotFound":
        return cls(f"There is no {kind} {name[:200]!r}. `{command}` shows them.", name[:200])


class Conflict(Refusal):
    code = "conflict"
    http_status = 409


class InUse(Conflict):
    code = "in_use"

    def __init__(self, submission_id: str, endpoints: Sequence[str]) -> None:
        super().__init__(
            f"{submission_id} is a route or a fallback of: {', '.join(endpoints)}. Take it out "
            "there first, or use --force (in the API, `force`)."
        )


class StaleRevision(Refusal):
    code = "stale_revision"
    http_status = 412


class TooLarge(Refusal):
    code = "too_large"
    http_status = 413


class QuotaExceeded(Refusal):
    code = "quota_exceeded"
    http_status = 429


class TryLater(Refusal):
    """A refusal that the same request may get past after `retry_after_s`."""

    code = "unavailable"
    http_status = 503

    def __init__(self, message: str, retry_after_s: int = 2) -> None:
        super().__init__(message)
        self.retry_after_s = retry_after_s


class RateLimited(TryLater):
    code = "rate_limited"
    http_status = 429


class TokensSpent(RateLimited):
    code = "tokens_spent"


class VotesSpent(RateLimited):
    code = "votes_spent"


class PredictorRefusal(Refusal):
    """A model's own service turned a request down. Its problem document is passed on whole."""

    def __init__(self, document: dict[str, object], status: int, retry_after: str | None) -> None:
        super().__init__(document["detail"])
        self.document, self.http_status, self.retry_after = document, status, retry_after
