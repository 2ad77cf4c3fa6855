"""Bearer tokens for Kafka: from an OAuth server, from a file, or signed for Amazon MSK."""

import asyncio
import re
import time
from abc import abstractmethod
from urllib.parse import quote_plus

import httpx2
from aiokafka.abc import AbstractTokenProvider

from service.settings import KafkaSettings

_TIMEOUT_S = 5
_UNSTATED_LIFE_S = 60
_SHARE_OF_LIFE = 0.5
"""A broker may end a connection when its token runs out, so none starts on an old one."""


class NoToken(OSError):
    """aiokafka takes an OSError for a connection that failed, and tries again."""


class TokenSource(AbstractTokenProvider):  # type: ignore[misc]
    """One token serves all of a process's connections."""

    def __init__(self, settings: KafkaSettings) -> None:
        self._settings, self._lock = settings, asyncio.Lock()
        self._token, self._fresh_until = "", 0.0
        self.problem: str | None = None
        """Why the latest try brought no token. aiokafka says only that it could not connect."""

    @abstractmethod
    async def _fetch(self) -> tuple[str, float]:
        """A token, and the seconds that it lasts. Raises NoToken."""

    async def token(self) -> str:
        async with self._lock:
            if time.monotonic() >= self._fresh_until:
                try:
                    self._token, life_s = await self._fetch()
                except NoToken as error:
                    self.problem = str(error)
                    raise
                self.problem, self._fresh_until = None, time.monotonic() + life_s * _SHARE_OF_LIFE
            return self._token

    def extensions(self) -> dict[str, str]:
        return self._settings.kafka_oauth_extensions


class ClientCredentials(TokenSource):
    async def _fetch(self) -> tuple[str, float]:
        settings = self._settings
        assert settings.kafka_oauth_token_url
        assert settings.kafka_username
        assert settings.kafka_password
        login = (
            quote_plus(settings.kafka_username),
            quote_plus(settings.kafka_password.get_secret_value()),
        )
        form = {"grant_type": "client_credentials"}
        form |= {"scope": settings.kafka_oauth_scope} if settings.kafka_oauth_scope else {}
        try:
            async with httpx2.AsyncClient(timeout=_TIMEOUT_S) as client:
                reply = await client.post(settings.kafka_oauth_token_url, data=form, auth=login)
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            raise NoToken(
                f"The OAuth server can't be reached ({str(error) or type(error).__name__}). "
                "Check MODELYARD_KAFKA_OAUTH_TOKEN_URL."
            ) from None
        try:
            answer = reply.json()
            life_s = float(answer.get("expires_in", _UNSTATED_LIFE_S))
            return answer["access_token"].strip(), life_s
        except (ValueError, KeyError, AttributeError, TypeError):
            # Only OAuth's error code is quoted, since the rest might repeat the secret.
            code = re.search(r'"error"\s*:\s*"(\w{1,40})"', reply.text)
            raise NoToken(
                f"The OAuth server answered {reply.status_code} "
                f"({code[1] if code else 'no access_token'}). Check MODELYARD_KAFKA_USERNAME, "
                "MODELYARD_KAFKA_PASSWORD and MODELYARD_KAFKA_OAUTH_*."
            ) from None


class TokenFile(TokenSource):
    async def _fetch(self) -> tuple[str, float]:
        assert self._settings.kafka_oauth_token_file
        try:
            return self._settings.kafka_oauth_token_file.read_text(errors="replace").strip(), 0
        except OSError as error:
            raise NoToken(
                f"MODELYARD_KAFKA_OAUTH_TOKEN_FILE can't be read: {error.strerror}."
            ) from None


class MskIam(TokenSource):
    async def _fetch(self) -> tuple[str, float]:
        return await asyncio.to_thread(self._sign)

    def _sign(self) -> tuple[str, float]:
        from aws_msk_iam_sasl_signer.MSKAuthTokenProvider import generate_auth_token
        from botocore.exceptions import BotoCoreError, ClientError

        try:
            token, _ = generate_auth_token(self._settings.msk_region)
        except (AttributeError, BotoCoreError, ClientError, ValueError) as error:
            # The signer meets a lack of credentials with an AttributeError.
            why = "There are none" if isinstance(error, AttributeError) else str(error).rstrip(".")
            raise NoToken(
                f"MSK needs AWS credentials. {why}. Give the process a role, or set "
                "AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY."
            ) from None
        # It states 15 minutes, but lasts no longer than the credentials that signed it.
        return token, _UNSTATED_LIFE_S


def token_source(settings: KafkaSettings) -> TokenSource | None:
    """None for the mechanisms that need no token."""
    if not settings.kafka_security_protocol.startswith("SASL"):
        return None
    if settings.kafka_sasl_mechanism == "AWS_MSK_IAM":
        return MskIam(settings)
    if settings.kafka_sasl_mechanism == "OAUTHBEARER":
        return (TokenFile if settings.kafka_oauth_token_file else ClientCredentials)(settings)
    return None
