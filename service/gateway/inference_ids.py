"""An inference id says who asked and who answered. It is signed, so no chat writes a row for it."""

import base64
import contextlib
import hmac
import secrets
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from service.errors import NotFound

_PREFIX = "chatcmpl-"
_NONCE_BYTES, _SIGNATURE_BYTES = 9, 12
_EPOCH, _MICROSECOND = datetime.fromtimestamp(0, UTC), timedelta(microseconds=1)


class Asked(NamedTuple):
    """Who made a request, and when it arrived. Forgetting covers all that arrived before it."""

    key_id: str
    time: datetime


@dataclass(frozen=True)
class Answered:
    submission_id: str
    endpoint: str
    user_hash: str
    """Empty, like `endpoint`, if there was none."""
    asked: Asked | None
    """None for an id that does not say. Applications keep ids for as long as they like."""


def _answered(
    submission_id: str, endpoint: str, user_hash: str, key_id: str = "", time: str = ""
) -> Answered:
    asked = Asked(key_id, _EPOCH + int(time, 16) * _MICROSECOND) if time else None
    return Answered(submission_id, endpoint, user_hash, asked)


class InferenceIds:
    def __init__(self, secret: bytes) -> None:
        self._keyed = hmac.new(secret, digestmod="sha256")

    def user_hash(self, user_id: str | None) -> str:
        """What is stored in place of a `user_id`."""
        return self._sign(b"user " + user_id.encode(errors="replace")).hex() if user_id else ""

    def issue(self, submission_id: str, endpoint: str, user_id: str | None, asked: Asked) -> str:
        time = (asked.time - _EPOCH) // _MICROSECOND
        text = f"{submission_id} {endpoint} {self.user_hash(user_id)} {asked.key_id} {time:x}"
        return self._signed(secrets.token_bytes(_NONCE_BYTES) + text.encode())

    def read(self, inference_id: str) -> Answered:
        with contextlib.suppress(ValueError):
            raw = base64.urlsafe_b64decode(inference_id.removeprefix(_PREFIX) + "==")
            body = raw[_SIGNATURE_BYTES:]
            # The whole text is compared, since base64 has several spellings for the same bytes.
            if hmac.compare_digest(self._signed(body).encode(), inference_id.encode()):
                return _answered(*body[_NONCE_BYTES:].decode().split(" "))
        raise NotFound(
            "No reply has this inference_id. Give it exactly as the reply did; on /v1 it is `id`."
        )

    def _signed(self, body: bytes) -> str:
        encoded = base64.urlsafe_b64encode(self._sign(b"inference " + body) + body)
        return _PREFIX + encoded.decode().rstrip("=")

    def _sign(self, data: bytes) -> bytes:
        signature = self._keyed.copy()
        signature.update(data)
        return signature.digest()[:_SIGNATURE_BYTES]
