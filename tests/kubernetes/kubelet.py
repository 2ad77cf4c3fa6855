"""Runs a pod's containers as local processes, with their rendered commands and environments.

Only what a container would get from its own network and file system is translated: mount paths
become folders, the port becomes a free one on loopback, and `python` becomes this interpreter.
Under `make container-test` they are real containers, and only the port is translated.
"""

import asyncio
import contextlib
import os
import re
import sys
from pathlib import Path

from stages.runtimes.protocol import answers
from tests.kubernetes.container import Container, output_of
from tests.kubernetes.pod_inputs import PodInputs, expand
from tests.ports import free_ports
from tests.quick_stages import STAND_IN

IMAGE = os.environ.get("MODELYARD_TEST_IMAGE")


class RunningPod:
    def __init__(self, cluster, pod, folder, port=None):
        self._cluster, self.pod, self.folder = cluster, pod, folder
        self.name, self.log = pod["metadata"]["name"], folder / "log"
        self.port = port or free_ports(1)[0]
        self.process, self.environment, self.ended = None, {}, False
        self._inputs = PodInputs(cluster.call, pod, folder)
        folder.mkdir(parents=True)
        self.log.touch()

    async def run(self):
        spec = self.pod["spec"]
        try:
            await self._inputs.mount_volumes()
            for container in spec.get("initContainers", []):
                if await self._run_container(container, "initContainerStatuses"):
                    return
            await self._run_container(spec["containers"][0], "containerStatuses")
        finally:
            self.ended = True
            if self.process and self.process.returncode is None:
                with contextlib.suppress(ProcessLookupError):
                    self.process.kill()
                await self.process.wait()

    def _translate(self, word, container):
        paths = {m["mountPath"]: self.folder / m["name"] for m in container["volumeMounts"]}
        paths[container["terminationMessagePath"]] = self.folder / "termination"
        for inside, outside in paths.items():
            if word == inside or word.startswith(f"{inside}/"):
                return f"{outside}{word.removeprefix(inside)}"
        ports = {str(port["containerPort"]): str(self.port) for port in container.get("ports", [])}
        return (ports | {"python": sys.executable, "0.0.0.0": "127.0.0.1"}).get(word, word)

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
        ports = {str(port["containerPort"]): str(self.port) for port in container.get("ports", [])}
        words = ports | {sys.executable: "python", "0.0.0.0": "127.0.0.1"}
        command = [words.get(word, word) for word in self._stand_in(command) or command]
        lent = {word for word in command if word == STAND_IN[-1]}
        if (job := self.folder / "job" / "job.json").exists():
            lent = {
                p for p in re.findall(r'"repo":"(/[^"]+)"', job.read_text()) if Path(p).exists()
            }
            for path in lent:
                await output_of("chmod", "-R", "a+rX", path)
        options = ["--network=host", *(f"--volume={path}:{path}:ro" for path in lent)]
        container = container | {"image": IMAGE, "command": command}
        return await Container.start(self.pod, container, known, self.folder, self.log, *options)

    async def _run_container(self, container, field):
        known = await self._inputs.environment(container)
        command = [expand(word, known) for word in container["command"]]
        self.environment = {n: self._translate(value, container) for n, value in known.items()}
        if IMAGE:
            self.process = await self._start_container(container, command, known)
        else:
            self.process = await self._start_process(container, command)
        report = self._cluster.report
        await report(self.pod, container, {"running": {}}, field=field)
        if path := container.get("readinessProbe", {}).get("httpGet", {}).get("path"):
            while self.process.returncode is None:
                if await answers(f"http://127.0.0.1:{self.port}{path}", timeout_s=1):
                    await self._cluster.report_ready(self.pod, f"http://127.0.0.1:{self.port}")
                    break
                await asyncio.sleep(0.05)
        code = await self.process.wait()
        written = self.folder / "termination"
        message = ((written.exists() and written.read_text()) or self.log.read_text())[-4096:]
        ended = {"exitCode": 128 - code if code < 0 else code, "message": message}
        await report(self.pod, container, {"terminated": ended}, field=field)
        return code
