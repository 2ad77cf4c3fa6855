"""The Kubernetes API in one namespace, as plain JSON.

lightkube reads the configuration and signs the requests. Its typed client can't put a
precondition on a deletion, which is what keeps a stale worker from deleting a later object.
"""

import asyncio
import contextlib
import time
from collections.abc import AsyncGenerator, AsyncIterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import httpx2

from stages.errors import StageError, is_outage, is_tls_mistake
from stages.processes.tasks import cancelling
from stages.settings.kubernetes import KubernetesSettings
from statemachine.failure import Dependency

Json = dict[str, Any]
Labels = Mapping[str, str]

# A server that has just started refuses everyone until it has loaded the RBAC rules.
_FORBIDDEN_S = 3
_WATCH_S = 10
"""A frozen server looks like a quiet watch or log, so neither is trusted for longer than this."""


@dataclass(frozen=True)
class Kind:
    api: str
    plural: str


PODS = Kind("api/v1", "pods")
SECRETS = Kind("api/v1", "secrets")
JOBS = Kind("apis/batch/v1", "jobs")
SERVICES = Kind("apis/serving.kserve.io/v1beta1", "inferenceservices")


def _selector(labels: Labels) -> dict[str, str]:
    return {"labelSelector": ",".join(f"{name}={value}" for name, value in labels.items())}


class KubeApi:
    def __init__(self, settings: KubernetesSettings, patience_s: float = 15) -> None:
        self.patience_s = patience_s
        """How long the API server may be away before that is an outage."""
        self.namespace, self._config = settings.kube_namespace, settings.kube_config

    @cached_property
    def _http(self) -> httpx2.AsyncClient:
        from lightkube import ConfigError, KubeConfig
        from lightkube.config.client_adapter import AsyncClient, ConnectionParams

        try:
            config = KubeConfig.from_file(self._config) if self._config else KubeConfig.from_env()
            context = config.get()
        except (ConfigError, OSError) as error:
            raise StageError.platform(
                "cluster_unconfigured",
                f"No cluster is configured: {error}. Run in a pod, or set MODELYARD_KUBE_CONFIG.",
            ) from None
        assert context
        return AsyncClient(context, ConnectionParams())

    async def close(self) -> None:
        if "_http" in vars(self):
            await self._http.aclose()

    async def ping(self) -> None:
        """Asks once, for as little as the worker's Role lets it read."""
        await self._call("GET", PODS, params={"limit": "1"}, tolerate=(401, 403), patience_s=0)

    async def get(self, kind: Kind, name: str) -> Json | None:
        return await self._call("GET", kind, name, tolerate=(404,))

    async def find(self, kind: Kind, labels: Labels) -> list[Json]:
        found: list[Json] = (await self._list(kind, labels))["items"]
        return found

    async def create(self, kind: Kind, body: Json) -> None:
        """Does nothing if the name is taken."""
        await self._call("POST", kind, json=body, tolerate=(409,))

    async def apply(self, kind: Kind, body: Json, manager: str) -> Json | None:
        """Server-side apply. None if another manager holds a field with another value."""
        options: Json = {
            "params": {"fieldManager": manager, "fieldValidation": "Strict"},
            "headers": {"Content-Type": "application/apply-patch+yaml"},
        }
        name = body["metadata"]["name"]
        return await self._call("PATCH", kind, name, json=body, tolerate=(409,), **options)

    async def amend(self, kind: Kind, item: Json, changes: Json, manager: str) -> None:
        """A merge patch. It does nothing if the object has changed since it was read."""
        metadata = item["metadata"]
        guard = {"resourceVersion": metadata["resourceVersion"]}
        await self._call(
            "PATCH",
            kind,
            metadata["name"],
            json=changes | {"metadata": changes.get("metadata", {}) | guard},
            params={"fieldManager": manager},
            headers={"Content-Type": "application/merge-patch+json"},
            tolerate=(404, 409),
        )

    async def delete(self, kind: Kind, name: str, uid: str | None = None) -> None:
        """With a uid, deletes that very object and never a later one of the same name."""
        body = {"propagationPolicy": "Background", "preconditions": {"uid": uid}}
        await self._call("DELETE", kind, name, json=body, tolerate=(404, 409))

    async def follow(self, labels: Labels, *kinds: Kind) -> AsyncGenerator[list[list[Json]], None]:
        """The objects of each kind: now, and again whenever any of them may have changed.

        A watch is only a cue to list again, so one that expires or breaks loses nothing.
        """
        while True:
            lists = [await self._list(kind, labels) for kind in kinds]
            yield [listed["items"] for listed in lists]
            watches = [
                asyncio.create_task(
                    self._change(kind, labels, listed["metadata"]["resourceVersion"])
                )
                for kind, listed in zip(kinds, lists, strict=True)
            ]
            async with cancelling(watches):
                await asyncio.wait(watches, timeout=_WATCH_S, return_when=asyncio.FIRST_COMPLETED)
            await asyncio.sleep(0.1)  # A watch that fails at once must not make this spin.

    async def log_lines(
        self, pod: str, container: str, last: int | None = None, *, previous: bool = False
    ) -> AsyncGenerator[str, None]:
        """A container's log, until it ends or the connection does.

        With `last` it is only so many lines, and waits for no more. `previous` asks for the run
        before a restart.
        """
        query = {"container": container, "previous": str(previous).lower()}
        query |= {"tailLines": str(last)} if last else {"follow": "true"}
        rest = b""
        async with self._stream(f"{self._path(PODS, pod)}/log", query) as chunks:
            async for chunk in chunks:
                *lines, rest = (rest + chunk).split(b"\n")
                for line in lines:
                    yield line.decode(errors="replace")

    async def _list(self, kind: Kind, labels: Labels) -> Json:
        listed = await self._call("GET", kind, params=_selector(labels))
        assert listed
        return listed

    async def _change(self, kind: Kind, labels: Labels, version: str) -> None:
        query = _selector(labels) | {"watch": "true", "resourceVersion": version}
        async with self._stream(self._path(kind), query) as chunks:
            await anext(chunks, None)

    @contextlib.asynccontextmanager
    async def _stream(self, path: str, query: Labels) -> AsyncIterator[AsyncIterator[bytes]]:
        """A refusal or a broken connection is an early end."""

        async def chunks() -> AsyncGenerator[bytes, None]:
            timeout = httpx2.Timeout(10, read=_WATCH_S)
            with contextlib.suppress(httpx2.HTTPError, OSError):
                async with self._http.stream("GET", path, params=query, timeout=timeout) as reply:
                    async for chunk in reply.raise_for_status().aiter_bytes():
                        yield chunk

        async with contextlib.aclosing(chunks()) as stream:
            yield stream

    def _path(self, kind: Kind, name: str = "") -> str:
        return f"{kind.api}/namespaces/{self.namespace}/{kind.plural}/{name}".rstrip("/")

    async def _call(
        self,
        method: str,
        kind: Kind,
        name: str = "",
        tolerate: tuple[int, ...] = (),
        patience_s: float | None = None,
        **options: Any,
    ) -> Json | None:
        """Waits out a quick restart of the API server, and reports anything longer as an outage."""
        patience_s = self.patience_s if patience_s is None else patience_s
        started = time.monotonic()
        may_refuse_until = started + _FORBIDDEN_S
        while True:
            try:
                reply = await self._http.request(method, self._path(kind, name), **options)
            except (httpx2.HTTPError, OSError) as error:
                if is_tls_mistake(error):
                    raise StageError.platform(
                        "cluster_unavailable",
                        f"TLS to the Kubernetes API server failed: {error}. Check the server and "
                        "its certificate authority in MODELYARD_KUBE_CONFIG.",
                    ) from None
                status, problem = 503, str(error) or type(error).__name__
            else:
                status, problem = reply.status_code, reply.text
                if reply.is_success or status in tolerate:
                    return reply.json() if reply.is_success else None
                with contextlib.suppress(ValueError, KeyError, TypeError):
                    problem = reply.json()["message"]
            now = time.monotonic()
            if is_outage(status):
                may_refuse_until = max(now + _FORBIDDEN_S, started + patience_s)
                if now - started >= patience_s:
                    message = f"The Kubernetes API server is unavailable: {problem}"
                    raise StageError.waiting(Dependency.KUBERNETES, "cluster_unavailable", message)
            elif status not in (401, 403) or now > may_refuse_until:
                raise StageError.platform(
                    "cluster_refused",
                    f"Kubernetes refused {method} {kind.plural} {name} in {self.namespace} "
                    f"({status}): {problem.strip()}. Check that KServe and k8s/ are installed.",
                )
            await asyncio.sleep(0.5)
