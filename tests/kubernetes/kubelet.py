"""Runs a pod's containers as local processes, with their rendered commands and environments.

Only what a container would get from its own network and file system is translated: mount paths
become folders, the port becomes a free one on loopback, and `python` becomes this interpreter.
Under `make container-test` they are real containers, and only the address is translated.
"""

import asyncio
import contextlib
import functools
import os
import re
import signal
import sys

from stages.runtimes.protocol import answers
from tests.containers.images import IMAGE, PREFIX
from tests.kubernetes.container import Container
from tests.kubernetes.pod_inputs import PodInputs, expand
from tests.ports import free_ports
from tests.quick_stages import STAND_IN

IN_CONTAINERS = bool(os.environ.get("MODELYARD_TEST_CONTAINERS"))
_BACK_OFF_S = 2


class RunningPod:
    def __init__(self, cluster, pod, folder, port=None):
        self._cluster, self.pod, self.folder = cluster, pod, folder
        self.name, self.log = pod["metadata"]["name"], folder / "log"
        self.port = port or free_ports(1)[0]
        self.url = f"http://127.0.0.1:{self.port}"
        self.process, self.environment, self.ready, self.ended = None, {}, False, False
        self._history = {"restartCount": 0}
        call = functools.partial(cluster.call, namespace=pod["metadata"]["namespace"])
        self._inputs = PodInputs(call, pod, folder)
        folder.mkdir(parents=True)
        self.log.touch()

    @property
    def restarts(self):
        return self._history["restartCount"]

    async def run(self):
        """Cancelling it stops the pod."""
        spec = self.pod["spec"]
        container = spec["containers"][0]
        try:
            await self._inputs.mount_volumes()
            for first in spec.get("initContainers", []):
                if (await self._run_container(first, "initContainerStatuses"))["exitCode"]:
                    return
            while ended := await self._run_container(container, "containerStatuses"):
                if spec["restartPolicy"] == "Never":
                    return
                self._history["lastState"] = {"terminated": ended}
                await self._report(container, {"waiting": {"reason": "CrashLoopBackOff"}})
                await asyncio.sleep(_BACK_OFF_S)
                self._history["restartCount"] += 1
        finally:
            if self.process and self.process.returncode is None:
                await self._stop(container)
            self.ended = True

    async def _stop(self, container):
        if IN_CONTAINERS and not self._stand_in(container["command"]):
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(self.pod["spec"]["terminationGracePeriodSeconds"]):
                    hook = container.get("lifecycle", {}).get("preStop", {})
                    await asyncio.sleep(hook.get("sleep", {}).get("seconds", 0))
                    if "httpGet" in hook:
                        await answers(self.url + hook["httpGet"]["path"], timeout_s=3600)
                    self.process.send_signal(signal.SIGTERM)
                    await self.process.wait()
        with contextlib.suppress(ProcessLookupError):
            self.process.kill()
        await self.process.wait()

    def _on_loopback(self, word, container):
        ports = {str(port["containerPort"]): str(self.port) for port in container.get("ports", [])}
        return (ports | {"0.0.0.0": "127.0.0.1"}).get(word, word)

    def _translate(self, word, container):
        paths = {m["mountPath"]: self.folder / m["name"] for m in container["volumeMounts"]}
        paths[container["terminationMessagePath"]] = self.folder / "termination"
        for inside, outside in paths.items():
            if word == inside or word.startswith(f"{inside}/"):
                return f"{outside}{word.removeprefix(inside)}"
        return sys.executable if word == "python" else self._on_loopback(word, container)

    def _stand_in(self, command):
        is_replaced = self._cluster.quick and "stages.predictor" in command
        return is_replaced and [*STAND_IN, "--port", str(self.port)]

    async def _start_process(self, container, command):
        command = self._stand_in(command) or [self._translate(w, container) for w in command]
        image = {n: os.environ[n] for n in ("PATH", "PYTHONPATH") if n in os.environ}
        with self.log.open("ab") as log:
            return await asyncio.create_subprocess_exec(
                *command, env=image | self.environment, cwd=self.folder, stdout=log, stderr=log
            )

    async def _start_container(self, container, command, known):
        """It also sees the stand-in predictor, or the folders that take the Hub's place."""
        lent = set()
        if stand_in := self._stand_in(command):
            command, lent = ["python", *stand_in[1:]], {STAND_IN[-1]}
        if (job := self.folder / "job" / "job.json").exists():
            lent = set(re.findall(r'"repo":"(/[^"]+)"', job.read_text()))
        options = ["--network=host", *(f"--volume={path}:{path}:ro" for path in lent)]
        image = container["image"] if container["image"].startswith(PREFIX) else IMAGE
        command = [self._on_loopback(word, container) for word in command]
        host, _, port = self._cluster.api_server.url.removeprefix("https://").partition(":")
        known = {name: self._on_loopback(value, container) for name, value in known.items()}
        known |= {"KUBERNETES_SERVICE_HOST": host, "KUBERNETES_SERVICE_PORT": port}
        container = container | {"image": image, "command": command}
        return await Container.start(self.pod, container, known, self.folder, self.log, *options)

    async def _report(self, container, state, **options):
        await self._cluster.report(self.pod, container, state, **options, **self._history)

    async def _run_container(self, container, field):
        """Returns the state in which it ended."""
        known = await self._inputs.environment(container)
        command = [expand(word, known) for word in container["command"]]
        self.environment = {n: self._translate(value, container) for n, value in known.items()}
        if IN_CONTAINERS:
            self.process = await self._start_container(container, command, known)
        else:
            self.process = await self._start_process(container, command)
        await self._report(container, {"running": {}}, field=field)
        if path := container.get("readinessProbe", {}).get("httpGet", {}).get("path"):
            while self.process.returncode is None and not self.ready:
                if await answers(self.url + path, timeout_s=1):
                    await self._cluster.report_ready(self.pod, self.url, **self._history)
                    self.ready = True
                await asyncio.sleep(0.05)
        code, self.ready = await self.process.wait(), False
        written = self.folder / "termination"
        message = ((written.exists() and written.read_text()) or self.log.read_text())[-4096:]
        ended = {"exitCode": 128 - code if code < 0 else code, "message": message}
        if IN_CONTAINERS and await self.process.ran_out_of_memory():
            ended["reason"] = "OOMKilled"
        await self._report(container, {"terminated": ended}, field=field)
        return ended
