"""One attempt to send one event."""

import json
import re
from dataclasses import dataclass

import aiohttp

from service.errors import Forbidden
from service.formats.envelope import CONTENT_TYPE, CloudEvent
from service.security.allowed_urls import require_allowed_url
from service.security.token_cipher import TokenCipher
from service.settings import Settings
from service.webhooks.slack import slack_message
from service.webhooks.store.webhooks import Subscriber
from stages import outbound
from stages.errors import StageError
from stages.signing import signature_headers

TIMEOUT = aiohttp.ClientTimeout(total=15)
_SLACK_ERROR = re.compile(rb"[a-z]+(_[a-z]+){1,5}")


class Undelivered(Exception):
    """Its message goes into the log, and so never has a part of the URL."""

    def __init__(self, reason: str, retry_after_s: float = 0, status: int | None = None) -> None:
        super().__init__(reason)
        self.retry_after_s = retry_after_s
        self.blames_body = status in (400, 413, 422)


def require_key(hook: Subscriber) -> None:
    if not hook.has_key:
        raise Undelivered(
            f"Its owner, {hook.owner}, has no developer's key. Make one, or delete the webhook."
            if hook.owner
            else f"It was set by {hook.operator}, who is no longer an operator. Set it again."
        )


@dataclass(frozen=True)
class Sender:
    _cipher: TokenCipher
    _settings: Settings

    async def send(
        self, session: aiohttp.ClientSession, hook: Subscriber, event: CloudEvent
    ) -> None:
        """Raises Undelivered unless the receiver answers 2xx."""
        if hook.format == "slack":
            message = slack_message(event, self._settings.public_url or hook.dashboard_url)
            body, headers = json.dumps(message), {"Content-Type": "application/json"}
        else:
            body, headers = event.model_dump_json(), {"Content-Type": CONTENT_TYPE}
        try:
            url = self._cipher.decrypt(hook.sealed_url, "url").get_secret_value()
            require_allowed_url(hook.reader, url, self._settings.hosted_urls)
            if hook.sealed_secret:
                secret = self._cipher.decrypt(hook.sealed_secret, "secret")
                headers |= signature_headers(secret, event.id, body)
            async with outbound.request(session, "POST", url, data=body, headers=headers) as got:
                if not 200 <= got.status < 300:
                    raise await _refusal(got, is_slack=hook.format == "slack")
        except (Forbidden, StageError) as error:
            raise Undelivered(str(error)) from None
        except TimeoutError:
            raise Undelivered(f"The receiver did not answer within {TIMEOUT.total} s.") from None
        except (aiohttp.ClientError, ValueError) as error:  # Their messages quote the URL.
            raise Undelivered(f"The receiver can't be reached ({type(error).__name__}).") from None


async def _refusal(response: aiohttp.ClientResponse, *, is_slack: bool) -> Undelivered:
    reason = f"The receiver answered {response.status}"
    if 300 <= response.status < 400:
        reason += ", and a redirect is not followed. Give the URL that it leads to"
    elif is_slack and (code := _SLACK_ERROR.fullmatch(await response.content.read(60))):
        reason += f" ({code[0].decode()})"
    return Undelivered(f"{reason}.", outbound.retry_after_s(response.headers) or 0, response.status)
