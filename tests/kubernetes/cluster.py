"""Stands in for KServe's controller, the Job controller, the garbage collector and a kubelet.

Pods are created through the real API server, so Pod Security judges each rendered spec.
"""

import asyncio
import contextlib
import ssl

import aiohttp
from aiohttp import web

from service.loop import in_background
from stages.runtimes.kubernetes.sleep import is_stopped
from tests.kubernetes.kubelet import RunningPod
from tests.ports import free_ports

NAMESPACE = "modelyard-run"
_OWNERS = {"inferenceservices": "apis/serving.kserve.io/v1beta1", "jobs": "apis/batch/v1"}
_APIS = _OWNERS | {"deployments": "apis/apps/v1"}
_NOT_OF_THE_POD = ("labels", "annotations", "minReplicas", "maxReplicas", "timeout")
_NOT_OF_THE_POD += ("scaleMetric", "scaleTarget")
_SCHEDULED = {"type": "PodScheduled", "status": "True", "reason": None, "message": None}
_UNSCHEDULABLE = _SCHEDULED | {
    "status": "False",
    "reason": "Unschedulable",
    "message": "0/1 nodes are available: 1 Insufficient memory.",
}


class Cluster:
    def __init__(self, api_server, session, folder):
        self.api_server, self._session, self._folder = api_server, session, folder
        self.quick = True
        """Whether the stand-in predictor takes the real one's place."""
        self.runs_pods = True
        """Otherwise a pod is only created, and the test writes its status."""
        self.collects = True
        self.memory_limit = None
        """If set, it replaces the limit of each new pod."""
        self.running, self._tasks, self._served, self.rejections = {}, {}, set(), []
        self.addresses_pods = False
        """Whether a predictor's pod shows an address at which it can be reached."""
        self.places = None
        """How many predictors' pods the node has memory for, if that is limited."""
        self._ports, self._unplaced = {}, {}
        self.started = []
        """Every pod that has been run."""
        self.ended_logs = {}
        """For pods that are not run: by a container's name, and whether it has restarted since."""

    @classmethod
    @contextlib.asynccontextmanager
    async def standing_in(cls, api_server, folder):
        async with api_server.session() as session:
            cluster = cls(api_server, session, folder)
            await cluster._empty()
            async with cluster._kubelet_api():
                try:
                    async with in_background(cluster._control()):
                        yield cluster
                finally:
                    for name in list(cluster._tasks):
                        await cluster._stop(name)
        assert cluster.rejections == []

    async def _empty(self):
        """Removes what earlier tests left, for which this stand-in would start pods.

        By default a deleted Job gets a finalizer, and no garbage collector is here to remove it.
        """
        at_once = {"gracePeriodSeconds": 0, "propagationPolicy": "Background"}
        for kind in (*_OWNERS, "pods"):
            while items := await self.items(kind):
                for name in (item["metadata"]["name"] for item in items):
                    await self.call("PATCH", kind, name, json={"metadata": {"finalizers": None}})
                    await self.call("DELETE", kind, name, json=at_once)

    async def call(self, method, kind, name="", namespace=NAMESPACE, **options):
        path = f"/{_APIS.get(kind, 'api/v1')}/namespaces/{namespace}/{kind}/{name}".rstrip("/")
        if method == "PATCH":
            options["headers"] = {"Content-Type": "application/merge-patch+json"}
        while True:
            with contextlib.suppress(aiohttp.ClientError):
                async with self._session.request(method, path, **options) as reply:
                    if reply.status in (400, 403, 422):
                        self.rejections.append(await reply.text())
                    if reply.status < 429:
                        return await reply.json() if reply.ok else None
            await asyncio.sleep(0.2)

    async def items(self, kind):
        return (await self.call("GET", kind) or {}).get("items", [])

    async def set_status(self, kind, name, status, namespace=NAMESPACE):
        await self.call("PATCH", kind, f"{name}/status", namespace, json={"status": status})

    async def report(self, pod, container, state, field="containerStatuses", ready=False, **past):
        entry = {
            "name": container["name"],
            "image": container["image"],
            "imageID": "",
            "state": state,
        }
        phase = "Pending" if "waiting" in state or field != "containerStatuses" else "Running"
        if "terminated" in state and pod["spec"]["restartPolicy"] == "Never":
            phase = "Failed" if state["terminated"]["exitCode"] else "Succeeded"
        status = {
            "phase": phase,
            field: [entry | {"ready": ready, "restartCount": 0} | past],
            "conditions": [{"type": "Ready", "status": str(ready)}, _SCHEDULED],
        }
        status |= {"podIP": "127.0.0.1"} if self.addresses_pods else {}
        await self.set_status("pods", pod["metadata"]["name"], status, pod["metadata"]["namespace"])

    async def report_ready(self, pod, url, observed=1, **past):
        await self.report(pod, pod["spec"]["containers"][0], {"running": {}}, ready=True, **past)
        status = {
            "observedGeneration": observed,
            "conditions": [{"type": "Ready", "status": "True"}],
            "address": {"url": url},
        }
        for owner in pod["metadata"].get("ownerReferences", []):
            await self.set_status("inferenceservices", owner["name"], status)

    async def _control(self):
        while True:
            pods = await self.items("pods")
            owners = [item for kind in _OWNERS for item in await self.items(kind)]
            self._served -= {owner["metadata"]["uid"] for owner in owners if is_stopped(owner)}
            owners = [owner for owner in owners if not is_stopped(owner)]
            uids = {owner["metadata"]["uid"] for owner in owners}
            for pod in pods:
                if self.collects and pod["metadata"]["ownerReferences"][0]["uid"] not in uids:
                    await self._stop(name := pod["metadata"]["name"])
                    await self.call("DELETE", "pods", name, json={"gracePeriodSeconds": 0})
            for owner in owners:
                if owner["metadata"]["uid"] not in self._served:
                    self._served.add(owner["metadata"]["uid"])
                    await self._start(owner)
            for pod in list(self._unplaced.values()):
                await self._place(pod)
            await asyncio.sleep(0.1)

    async def _start(self, owner):
        if predictor := owner["spec"].get("predictor"):
            kind = {"apiVersion": "serving.kserve.io/v1beta1", "kind": "InferenceService"}
            labels = owner["metadata"].get("labels", {}) | predictor.get("labels", {})
            annotations = predictor.get("annotations", {})
            spec = {
                field: value for field, value in predictor.items() if field not in _NOT_OF_THE_POD
            }
        else:
            kind, template = {"apiVersion": "batch/v1", "kind": "Job"}, owner["spec"]["template"]
            labels, spec = template["metadata"]["labels"], template["spec"]
            annotations = template["metadata"].get("annotations", {})
        if "app.kubernetes.io/managed-by" not in labels:
            return
        identity = {field: owner["metadata"][field] for field in ("name", "uid")}
        metadata = {
            "generateName": f"{identity['name']}-",
            "labels": labels,
            "annotations": annotations,
            "ownerReferences": [kind | identity],
        }
        port = self._ports.setdefault(identity["uid"], free_ports(1)[0])  # It keeps its address.
        if predictor and self.addresses_pods:
            first = spec["containers"][0]
            first["command"][first["command"].index("--port") + 1] = str(port)
            first["ports"][0]["containerPort"] = port
        if self.memory_limit:
            for amounts in spec["containers"][0]["resources"].values():
                amounts["memory"] = self.memory_limit
        body = {"metadata": metadata, "spec": spec | {"nodeName": "stand-in"}}
        if (pod := await self.call("POST", "pods", json=body)) and self.runs_pods:
            await self._place(pod)

    async def _place(self, pod):
        name, [owner] = pod["metadata"]["name"], pod["metadata"]["ownerReferences"]
        is_predictor = owner["kind"] == "InferenceService"
        if is_predictor and self.places is not None and len(self.running) >= self.places:
            self._unplaced[name] = pod
            await self.set_status("pods", name, {"conditions": [_UNSCHEDULABLE]})
            return
        self._unplaced.pop(name, None)
        running = RunningPod(self, pod, self._folder / name, self._ports[owner["uid"]])
        self.running[name] = running
        self.started.append(running)
        self._tasks[name] = asyncio.create_task(running.run())

    async def _stop(self, name):
        self._unplaced.pop(name, None)
        if task := self._tasks.get(name):
            task.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await task
            del self._tasks[name], self.running[name]

    @contextlib.asynccontextmanager
    async def _kubelet_api(self):
        """The API server fetches a pod's log from here."""

        async def logs(request):
            response, pod = web.StreamResponse(), self.running.get(request.match_info["pod"])
            await response.prepare(request)
            run = request.match_info["container"], request.query.get("previous") == "true"
            await response.write(self.ended_logs.get(run, "").encode())
            if pod:
                with pod.log.open("rb") as log:
                    while not pod.ended:
                        await response.write(log.read())
                        await asyncio.sleep(0.05)
                    await response.write(log.read())
            return response

        app, [port] = web.Application(), free_ports(1)
        app.router.add_get("/containerLogs/{namespace}/{pod}/{container}", logs)
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(self.api_server.folder / "keystore.pem")
        runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", port, ssl_context=tls).start()
        status = {
            "addresses": [{"type": "InternalIP", "address": "127.0.0.1"}],
            "daemonEndpoints": {"kubeletEndpoint": {"Port": port}},
        }
        node = {"metadata": {"name": "stand-in"}, "status": status}
        await self._session.delete("/api/v1/nodes/stand-in")
        await self._session.post("/api/v1/nodes", json=node, raise_for_status=True)
        try:
            yield
        finally:
            await runner.cleanup()
