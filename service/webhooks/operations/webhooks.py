"""Set, list, test, resume and delete webhooks."""

import contextlib
import hmac
import uuid
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from urllib.parse import urlsplit

from pydantic import SecretStr

from service.errors import Forbidden, NotFound, QuotaExceeded, StaleRevision
from service.formats.envelope import CloudEvent
from service.log.store.events import EventLog
from service.security.access import OPERATOR, Key, Role
from service.security.allowed_urls import require_allowed_url
from service.security.role_checks import requires
from service.security.token_cipher import TokenCipher
from service.settings import Settings
from service.webhooks.replies import DeliveryFailure, Webhook, WebhookChange, WebhookTest
from service.webhooks.requests import WebhookRequest
from service.webhooks.sender import TIMEOUT, Sender, Undelivered, require_key
from service.webhooks.store.webhooks import Subscriber, WebhookStore
from stages import outbound
from stages.errors import StageError
from statemachine.events import WebhookChanged, WebhookTested
from statemachine.inputs.signing_secret import SECRET_FORM
from statemachine.inputs.validation import InvalidInput, checked_name

MAX_PER_OWNER = 50
_SLACK_HOSTS = ("hooks.slack.com", "hooks.slack-gov.com")


@dataclass(frozen=True)
class WebhookOperations:
    _store: WebhookStore
    _log: EventLog
    _cipher: TokenCipher
    _settings: Settings

    @requires(Role.VIEWER)
    async def all(self, caller: Key) -> list[Webhook]:
        """Those that the caller may change."""
        if caller.role is Role.VIEWER:
            return []
        return [hook.shown for hook in await self._store.owned_by(caller.own_name)]

    @requires(Role.VIEWER)
    async def failing(self, caller: Key) -> dict[str, DeliveryFailure]:
        """By name, whoever owns them. The log tells every viewer as much."""
        hooks = await self._store.owned_by(None)
        return {hook.name: hook.failure for hook in hooks if hook.failure and hook.failing}

    @requires(Role.DEVELOPER)
    async def read(self, caller: Key, name: str) -> Webhook:
        return _own(caller, name, await self._store.find(name)).shown

    @requires(Role.DEVELOPER)
    async def put(
        self,
        caller: Key,
        name: str,
        request: WebhookRequest,
        dashboard_url: str,
        *,
        expected: int | None = None,
        dry_run: bool = False,
        planned: Mapping[str | None, int] | None = None,
    ) -> WebhookChange:
        """A new webhook starts at the end of the log. One that is changed keeps its place.

        `dashboard_url` is the address at which the caller reached Modelyard. `expected` is the
        revision that they mean to replace, which is 0 for a new webhook. `planned` counts, by
        owner, the webhooks that they will add before this one.
        """
        name, head = checked_name(name), await self._log.head()
        async with self._store.editing(name) as edit:
            before = edit.before and _own(caller, name, edit.before)
            if expected not in (None, revision := before.revision if before else 0):
                raise StaleRevision(
                    f"The webhook {name} is at revision {revision}, not {expected}. "
                    "Read it again, and make your change to that."
                )
            hook = self._as_requested(caller, name, request, before, dashboard_url, head)
            is_added = not before or before.owner != hook.owner
            more = (planned or {}).get(hook.owner, 0)
            if is_added and await edit.count_owned(hook.owner) + more >= MAX_PER_OWNER:
                raise QuotaExceeded(f"An owner may have {MAX_PER_OWNER} webhooks. Delete one.")
            changed = self._changed_fields(request, before, hook)
            if before and not changed:
                hook = before
            elif not dry_run:
                event = _event(caller, hook, "changed" if before else "created", *changed)
                hook = await edit.save(hook, head, event)
        return WebhookChange(**vars(hook), created=not before, changed=changed)

    @requires(Role.DEVELOPER)
    async def delete(self, caller: Key, name: str) -> Webhook:
        async with self._store.editing(name) as edit:
            hook = _own(caller, name, edit.before)
            await edit.delete(_event(caller, hook, "deleted"))
        return hook.shown

    @requires(Role.DEVELOPER)
    async def resume(self, caller: Key, name: str, after: int | None) -> Webhook:
        """Tries again at once, from the webhook's own position or from another."""
        if (head := await self._log.head()) < (after or 0):
            raise InvalidInput.of("after", "less_than_equal", f"The log ends at {head}.")
        async with self._store.editing(name) as edit:
            hook, moved = _own(caller, name, edit.before), ["position"] * (after is not None)
            return (await edit.resume(after, _event(caller, hook, "resumed", *moved))).shown

    @requires(Role.DEVELOPER)
    async def test(self, caller: Key, name: str) -> WebhookTest:
        """Sends a message at once, ahead of any that wait. It is not repeated."""
        hook = _own(caller, name, await self._store.find(name))
        tested = WebhookTested(name=name, actor=caller.actor)
        await self._log.add(tested)
        data, now = tested.model_dump(mode="json"), datetime.now(UTC)
        message = CloudEvent.at(0, id=str(uuid.uuid4()), type=tested.type, time=now, data=data)
        try:
            require_key(hook)
            async with outbound.session(TIMEOUT) as session:
                await Sender(self._cipher, self._settings).send(session, hook, message)
        except Undelivered as error:
            return WebhookTest(delivered=False, reason=str(error))
        return WebhookTest(delivered=True, reason=None)

    def _as_requested(
        self,
        caller: Key,
        name: str,
        request: WebhookRequest,
        before: Subscriber | None,
        dashboard_url: str,
        head: int,
    ) -> Subscriber:
        if owner := request.owner or (before.owner if before else caller.own_name):
            caller.require_owner(owner)
        fields = vars(before).copy() if before else {"position": head, "failure": None}
        if request.url:
            fields |= self._url_fields(request.url, request.format)
        elif not before:
            raise InvalidInput.of("url", "missing", "A new webhook needs a url. Add it.")
        elif before.format != request.format:
            message = f"Its format is {before.format}. Give that, or give the url again."
            raise InvalidInput.of("format", "format_changed", message)
        secret = self._cipher.seal(request.secret, "secret") or fields.get("sealed_secret")
        if not secret and request.format != "slack":
            raise InvalidInput.of("secret", "missing", f"Add a secret: {SECRET_FORM}.")
        fields |= {
            "name": name,
            "revision": before.revision + 1 if before else 1,
            "owner": owner,
            "operator": None if owner or caller.id == OPERATOR.id else caller.name,
            "format": request.format,
            "types": request.selectors,
            "only": request.only,
            "sealed_secret": secret,
            "signed": bool(secret),
            "dashboard_url": dashboard_url,
        }
        hook = Subscriber(**fields)
        if request.url:
            url = request.url.get_secret_value()
            require_allowed_url(hook.reader, url, self._settings.hosted_urls)
        return hook

    def _url_fields(self, secret_url: SecretStr, format: str) -> dict[str, object]:
        url = urlsplit(secret_url.get_secret_value())
        if url.hostname in _SLACK_HOSTS and format != "slack":
            raise InvalidInput.of("format", "slack_url", "For a Slack URL, give the format slack.")
        return {
            "host": url.netloc,
            "url": None if format == "slack" or url.query else secret_url.get_secret_value(),
            "sealed_url": self._cipher.seal(secret_url, "url"),
        }

    def _changed_fields(
        self, request: WebhookRequest, before: Subscriber | None, after: Subscriber
    ) -> list[str]:
        if not before:
            return [field for field, value in request if value is not None]
        plain = ("format", "types", "only", "owner")
        differs = {
            "url": self._differs(request.url, before.sealed_url),
            "secret": self._differs(request.secret, before.sealed_secret),
            **{field: getattr(before, field) != getattr(after, field) for field in plain},
        }
        # An operator takes over the webhook of one who has left, by setting it again.
        differs["owner"] |= not (before.has_key or before.owner)
        return [field for field, is_different in differs.items() if is_different]

    def _differs(self, given: SecretStr | None, sealed: bytes | None) -> bool:
        if given and sealed:
            with contextlib.suppress(StageError):  # MODELYARD_SECRET_KEY was replaced.
                stored = self._cipher.decrypt(sealed, "secret")
                return not hmac.compare_digest(
                    given.get_secret_value().encode(), stored.get_secret_value().encode()
                )
        return given is not None


def _own(caller: Key, name: str, hook: Subscriber | None) -> Subscriber:
    if not hook:
        raise NotFound.listed("webhook", name, "modelyard webhooks list")
    if caller.own_name not in (None, hook.owner):
        raise Forbidden(f"The webhook {name} belongs to {hook.owner or 'the operators'}.")
    return hook


def _event(caller: Key, hook: Subscriber, change: str, *fields: str) -> WebhookChanged:
    return WebhookChanged(
        name=hook.name, owner=hook.owner, change=change, fields=fields, actor=caller.actor
    )
