"""How a stage says that it can't go on."""

from typing import Self

from statemachine.failure import Dependency, Failure, Fault

SILENCE_S = 25
"""A server that has sent nothing for this long is taken to be frozen."""


def is_outage(status: int) -> bool:
    """501 means that the server lacks the feature, which no wait will change."""
    return status == 429 or (status >= 500 and status != 501)


def is_tls_mistake(error: BaseException) -> bool:
    """Clients report these as failures to connect, but the server is there."""
    return "CERTIFICATE_VERIFY_FAILED" in str(error) or "WRONG_VERSION_NUMBER" in str(error)


class StageError(Exception):
    """A failure with a code, a message that names the culprit and the fix, and a fault.

    Any other exception that leaves a stage counts as the platform's fault.
    """

    def __init__(self, failure: Failure) -> None:
        super().__init__(failure.message)
        self.failure = failure

    @classmethod
    def submission(cls, code: str, message: str) -> Self:
        """The submission is at fault, and fails at once."""
        return cls(Failure(code=code, message=message, fault=Fault.SUBMISSION))

    @classmethod
    def platform(cls, code: str, message: str) -> Self:
        """The platform is at fault, and the stage is tried again."""
        return cls(Failure(code=code, message=message, fault=Fault.PLATFORM))

    @classmethod
    def waiting(
        cls, on: Dependency, code: str, message: str, retry_after_s: float | None = None
    ) -> Self:
        """A dependency is away or full. The stage waits for it, and spends no attempt."""
        failure = Failure(
            code=code,
            message=message,
            fault=Fault.PLATFORM,
            waiting_on=on,
            retry_after_s=retry_after_s,
        )
        return cls(failure)


class Hopeless(StageError):
    """The platform is at fault, but only an operator can mend it, so no attempt follows."""


class NotYet(StageError):
    """The stage could not do its work this time. It runs again soon, and spends no attempt."""
