"""A model on the Hugging Face Hub.

huggingface_hub's calls download whole files, sleep through a rate limit for minutes, and fall back
on the machine's own token. This client reads ranges, fails fast, and sends only the token given.
"""

import contextlib
import re
import time
from collections.abc import Callable, Iterable, Iterator
from urllib.parse import quote

import httpx2
from huggingface_hub import constants

from stages.errors import SILENCE_S, StageError, is_outage, is_tls_mistake
from stages.models.hub.repo import MAX_FILES, check_path, too_many_files
from statemachine.failure import Dependency

_PAUSES_S = (0.2, 1.0)
"""Between tries of one request: a dropped connection should not cost a whole attempt."""


class _Interrupted(Exception):
    def __init__(self, problem: str, *, outage: bool = False) -> None:
        super().__init__(problem)
        self.outage = outage


def hub_url(endpoint: str | None) -> str:
    return (endpoint or constants.ENDPOINT).rstrip("/")


def is_unreachable(error: Exception) -> bool:
    """Whether a request failed for want of an answer, and not for a wrong URL or certificate."""
    silent = (
        httpx2.TimeoutException,
        httpx2.NetworkError,
        httpx2.RemoteProtocolError,
        httpx2.ProxyError,
    )
    return isinstance(error, silent) and not is_tls_mistake(error)


class HubRepo:
    def __init__(self, name: str, revision: str, token: str | None, endpoint: str | None) -> None:
        self.name, self._revision, self._token = name, revision, token
        self._endpoint = hub_url(endpoint)
        self._frozen = False
        if token and not re.fullmatch(r"[!-~]+", token):
            raise self._bad_token()
        # httpx drops Authorization when a redirect leaves the Hub for its CDN.
        self._client = httpx2.Client(
            headers={"User-Agent": "modelyard"}
            | ({"Authorization": f"Bearer {token}"} if token else {}),
            follow_redirects=True,
            timeout=httpx2.Timeout(SILENCE_S, connect=5),
        )
        try:
            self.commit = self._pin()
            self.files = self._list()
        except (ValueError, LookupError, TypeError) as error:
            self.close()
            raise self._failed("sent an answer that is not the Hub's") from error
        except StageError:
            self.close()
            raise

    def _pin(self) -> str:
        url = f"{self._endpoint}/api/models/{self.name}"
        try:
            if self._revision in (".", ".."):
                raise self._no_revision()
            reply = self._get(f"{url}/revision/{quote(self._revision, safe='')}")
        except StageError as error:
            if error.failure.code != "repo_not_found" or self._revision == "main":
                raise
            # A mirror gives no error code, so ask whether the repo itself is there.
            self._get(f"{url}/revision/main")
            raise self._no_revision() from None
        commit: str = reply.json()["sha"]
        if not re.fullmatch("[0-9a-f]{40,64}", commit):
            raise ValueError("not a commit")
        return commit

    def _list(self) -> dict[str, int]:
        files: dict[str, int] = {}
        tree = f"{self._endpoint}/api/models/{self.name}/tree/{self.commit}"
        url, seen = f"{tree}?recursive=true", 0
        while True:
            reply = self._get(url)
            entries = reply.json()
            if (seen := seen + max(len(entries), 1)) > MAX_FILES:
                raise too_many_files(self.name)
            for entry in entries:
                if entry["type"] == "file":
                    files[entry["path"]] = int(entry["size"])
            if "next" not in reply.links:
                return files
            # Only the cursor is taken: a mirror's link may name another host.
            url = f"{tree}?{httpx2.URL(reply.links['next']['url']).query.decode()}"

    def read(self, path: str, start: int, length: int) -> bytes:
        if length == 0:
            return b""
        url = f"{self._endpoint}/{self.name}/resolve/{self.commit}/"
        url += quote(check_path(self.name, path))
        whole = length == self.files[path]
        span = f"{start}-{start + length - 1}"
        headers = {} if whole else {"Range": f"bytes={span}", "Accept-Encoding": "identity"}

        def fetch(timeout_s: float) -> bytes:
            timeout = httpx2.Timeout(timeout_s, connect=5)
            with self._client.stream("GET", url, headers=headers, timeout=timeout) as reply:
                self._check(reply, path)
                if not (
                    whole or reply.headers.get("Content-Range", "").startswith(f"bytes {span}")
                ):
                    raise self._failed(f"ignored a request for a range of {path}")
                if len(content := reply.read()) != length:
                    raise _Interrupted(f"sent {len(content)} bytes of {path} instead of {length}")
                return content

        for pause in (*_PAUSES_S, None):
            with self._try(pause):
                content = self._patiently(fetch)
                break
        return content

    def _patiently(self, fetch: Callable[[float], bytes]) -> bytes:
        """A mirror may be silent while it fetches a file. It gets longer if it is not frozen."""
        try:
            return fetch(SILENCE_S)
        except httpx2.ReadTimeout:
            if constants.HF_HUB_DOWNLOAD_TIMEOUT <= SILENCE_S:
                raise
        self._client.get(
            f"{self._endpoint}/api/models/{self.name}/revision/{self.commit}", timeout=5
        )
        return fetch(constants.HF_HUB_DOWNLOAD_TIMEOUT)

    def fingerprint(self, weight_files: Iterable[str]) -> None:
        """A commit on the Hub never changes."""

    def close(self) -> None:
        self._client.close()

    def _get(self, url: str) -> httpx2.Response:
        for pause in (*_PAUSES_S, None):
            with self._try(pause):
                reply = self._client.get(url)
                self._check(reply, None)
                break
        return reply

    @contextlib.contextmanager
    def _try(self, pause: float | None) -> Iterator[None]:
        """Swallows a passing fault and waits, unless this try is the last."""
        if self._frozen:  # Reads that were queued behind the one that timed out fail at once.
            raise self._failed("did not answer in time", outage=True)
        try:
            yield
        except httpx2.TimeoutException:
            self._frozen = True
            raise self._failed("did not answer in time", outage=True) from None
        except (httpx2.HTTPError, _Interrupted) as error:
            if pause is not None:
                time.sleep(pause)
            elif isinstance(error, _Interrupted):
                raise self._failed(str(error), outage=error.outage) from None
            else:
                raise self._failed(f"failed ({error})", outage=is_unreachable(error)) from None

    def _check(self, reply: httpx2.Response, path: str | None) -> None:
        if reply.is_success:
            return
        status, code = reply.status_code, reply.headers.get("X-Error-Code")
        message = reply.headers.get("X-Error-Message", "")
        if status == 429 or code == "EgressLimitReached":
            raise StageError.waiting(
                Dependency.HUB,
                "hub_rate_limited",
                f"The Hub is limiting requests, and refused one for {self.name}. That usually "
                "passes in a few minutes. A token raises the limit.",
            )
        if code == "GatedRepo":
            fix = "with the account of your token" if self._token else "and give an hf_token"
            raise StageError.submission(
                "repo_gated",
                f"{self.name} is gated. Accept its terms on its Hub page, {fix}.",
            )
        if code == "RevisionNotFound":
            raise self._no_revision()
        if status == 401 and self._token and code is None and re.search("Invalid|expired", message):
            raise self._bad_token()
        if status in (401, 403) and code is None and self._token and "permission" in message:
            raise StageError.submission(
                "repo_private",
                f"The token may not read {self.name}. Give it read access to the repo's contents.",
            )
        if code == "RepoNotFound" or (status in (400, 401, 403, 404) and path is None):
            fix = "check that the token may read it" if self._token else "give an hf_token"
            raise StageError.submission(
                "repo_not_found",
                f"The Hub has no model {self.name}, or it is private. Check the name; "
                f"for a private repo, {fix}.",
            )
        problem = f"answered {status}" + (f" for {path}" if path else "")
        raise _Interrupted(problem, outage=is_outage(status))

    def _no_revision(self) -> StageError:
        return StageError.submission(
            "revision_not_found",
            f"{self.name} has no branch, tag or commit {self._revision!r}. "
            "Correct the revision, or leave it out for main.",
        )

    def _bad_token(self) -> StageError:
        return StageError.submission(
            "invalid_token",
            f"The token given for {self.name} is not valid. Make a new read token on the Hub.",
        )

    def _failed(self, problem: str, *, outage: bool = False) -> StageError:
        message = (
            f"The Hub at {httpx2.URL(self._endpoint).host} {problem} while {self.name} was read. "
            "The model is not at fault: check the network and MODELYARD_HUB_ENDPOINT."
        )
        if outage:
            return StageError.waiting(Dependency.HUB, "hub_unavailable", message)
        return StageError.platform("hub_unavailable", message)
