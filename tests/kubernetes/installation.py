"""The production overlay, edited and applied as the guide says, with a container for each role."""

import asyncio
import contextlib
import secrets
import shutil

import yaml

from tests.containers.client import PATIENCE_S, Client
from tests.kubernetes.control_plane import ROOT
from tests.kubernetes.kubelet import RunningPod
from tests.yard import OPERATOR_KEY, eventually

ROLES = ("api", "manager", "worker")
_NAMESPACE = "modelyard"
_SECRET = ("database_url", "kafka_password", "operator_key", "secret_key", "metrics_key")


class Installation(Client):
    """It stands in for the Deployments' controller, and for the API's Service."""

    def __init__(self, session, cluster, folder, settings):
        super().__init__(session)
        self._cluster, self._folder, self._tasks, self.pods = cluster, folder, {}, {}
        self._overlay = shutil.copytree(ROOT / "k8s", folder / "k8s") / "overlays/production"
        keys = {"secret_key": secrets.token_hex(), "metrics_key": secrets.token_hex()}
        self._settings = settings | keys | {"operator_key": OPERATOR_KEY}

    async def install(self, image):
        plain = {f"MODELYARD_{name.upper()}": str(value) for name, value in self._settings.items()}

        def taken(*names):
            return {key: plain.pop(key) for key in (f"MODELYARD_{n.upper()}" for n in names)}

        authority = (self._cluster.api_server.folder / "ca.pem").read_text()
        for kind, name, content in (
            ("Secret", "modelyard", {"stringData": taken(*_SECRET)}),
            ("Secret", "modelyard-s3", {"stringData": taken("s3_access_key", "s3_secret_key")}),
            ("ConfigMap", "kube-root-ca.crt", {"data": {"ca.crt": authority}}),
        ):
            metadata = {"name": name, "namespace": _NAMESPACE}
            item = {"apiVersion": "v1", "kind": kind, "metadata": metadata}
            await asyncio.to_thread(self._cluster.api_server.apply, item | content)
        lines = (f"{name}={value}\n" for name, value in plain.items())
        (self._overlay / "settings.env").write_text("".join(lines))
        await self.roll_out(image)

    async def roll_out(self, image):
        """Returns the pods that it replaced."""
        path = self._overlay / "kustomization.yaml"
        overlay, (name, tag) = yaml.safe_load(path.read_text()), image.split(":")
        overlay["images"][0] |= {"newName": name, "newTag": tag}
        path.write_text(yaml.safe_dump(overlay))
        await asyncio.to_thread(self._cluster.api_server.kubectl, "apply", "-k", self._overlay)
        return await asyncio.gather(*map(self._replace, ROLES))

    async def _replace(self, role):
        call, name = self._cluster.call, f"modelyard-{role}"
        template = (await call("GET", "deployments", name, _NAMESPACE))["spec"]["template"]
        template["metadata"]["generateName"] = f"{name}-"
        pod = await call("POST", "pods", namespace=_NAMESPACE, json=template)
        new = RunningPod(self._cluster, pod, self._folder / pod["metadata"]["name"])
        self._tasks[new] = asyncio.create_task(new.run())
        await eventually(lambda: new.ready or new.restarts or new.ended, PATIENCE_S)
        assert new.ready, new.log.read_text()
        old, self.pods[role] = self.pods.get(role), new
        self.url = new.url if role == "api" else self.url
        if old:
            await self._stop(old)
        return old

    async def _stop(self, pod):
        self._tasks[pod].cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await self._tasks.pop(pod)
        await self._cluster.call("DELETE", "pods", pod.name, _NAMESPACE)

    async def uninstall(self):
        await asyncio.gather(*map(self._stop, list(self._tasks)))
