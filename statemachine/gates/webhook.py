"""A gate that asks another system. The stage `gates` does the asking."""

import base64
import binascii
from typing import Literal
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, field_validator

from statemachine.gates.gate import Gate, GateInput, checking
from statemachine.inputs.validation import mistake
from statemachine.results.gates import Opinion
from statemachine.submission import Submission


class WebhookInput(GateInput):
    type: Literal["webhook"]
    url: str = Field(max_length=2000)
    secret: SecretStr | None = Field(None, exclude=True)
    """`whsec_` and base64. Leave it out to keep the one that this gate has."""

    @field_validator("url")
    @classmethod
    def _is_http(cls, text: str) -> str:
        url = urlsplit(text := text.strip())
        sound = url.scheme in ("http", "https") and url.hostname and url.port != 0
        if not (sound and text.isprintable() and " " not in text):
            raise mistake("invalid_url", "Give a URL such as https://example.com/check.")
        if url.username or url.password:
            raise mistake("invalid_url", "Leave the password out: requests are signed instead.")
        return text

    @field_validator("secret")
    @classmethod
    def _is_base64(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret is None:
            return None
        text = secret.get_secret_value().strip().removeprefix("whsec_").rstrip("=")
        try:
            if base64.b64decode(text + "=" * (-len(text) % 4), validate=True):
                return secret
        except (binascii.Error, ValueError):
            pass
        message = "Give whsec_ and then base64, as from `echo whsec_$(openssl rand -base64 32)`."
        raise mistake("invalid_secret", message)


class Webhook(Gate):
    url: str

    def judge(self, submission: Submission) -> Opinion:
        last = submission.verdicts.get(self.name)
        return last if last and last.rule == self.rule else checking("Its webhook is being asked.")
