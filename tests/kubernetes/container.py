"""One container of a pod, run by podman with what its manifest gives it and nothing else."""

import asyncio
import contextlib
import json
import os
import secrets
import signal

from lightkube.utils.quantity import parse_quantity

from tests.containers.images import LABEL


async def output_of(*command):
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(*map(str, command), stdout=pipe, stderr=pipe)
    out, err = await process.communicate()
    assert not process.returncode, f"{' '.join(map(str, command))}: {err.decode()}"
    return out.decode()


def _confinement(pod, container):
    context = pod["spec"].get("securityContext", {}) | container.get("securityContext", {})
    # Unlike a kubelet, podman would add writable folders, a user's entry and the host's proxies.
    yield from ("--read-only-tmpfs=false", "--passwd=false", "--http-proxy=false")
    ids = [str(context[field]) for field in ("runAsUser", "runAsGroup") if field in context]
    if ids:
        yield f"--user={':'.join(ids)}"
    if "fsGroup" in context:
        yield f"--group-add={context['fsGroup']}"
    if context.get("readOnlyRootFilesystem"):
        yield "--read-only"
    if context.get("allowPrivilegeEscalation") is False:
        yield "--security-opt=no-new-privileges"
    for capability in context.get("capabilities", {}).get("drop", []):
        yield f"--cap-drop={capability}"
    limits = container.get("resources", {}).get("limits", {})
    if "memory" in limits:
        size = int(parse_quantity(limits["memory"]))
        yield from (f"--memory={size}", f"--memory-swap={size}")
    if "cpu" in limits:
        yield f"--cpus={parse_quantity(limits['cpu'])}"


def _mounts(pod, container, folder):
    volumes = {volume["name"]: volume for volume in pod["spec"].get("volumes", [])}
    for mount in container.get("volumeMounts", []):
        takes_writes = volumes[mount["name"]].keys() & {"emptyDir", "persistentVolumeClaim"}
        mode = "rw" if takes_writes and not mount.get("readOnly") else "ro"
        yield f"--volume={(folder / mount['name']).resolve()}:{mount['mountPath']}:{mode}"
    yield f"--volume={folder / 'termination'}:{container['terminationMessagePath']}"


class Container:
    """It has the methods of an asyncio process, which act on the container's first process."""

    def __init__(self, name, client, folder):
        self.name, self._client, self._folder, self.pid = name, client, folder, None

    @classmethod
    async def start(cls, pod, container, environment, folder, log, *options):
        """`folder` holds the pod's volumes, and gets the container's last message."""
        name = f"{pod['metadata']['name']}-{secrets.token_hex(3)}"
        (folder / "termination").write_text("")
        (folder / "termination").chmod(0o666)
        (folder / "oom").unlink(missing_ok=True)
        pid_file = folder / f"{name}.pid"
        command = ["podman", "run", "--pull=never", "--log-driver=none", f"--name={name}"]
        command += [f"--label={LABEL}", f"--pidfile={pid_file}", *options]
        command += [*_confinement(pod, container), *_mounts(pod, container, folder)]
        command += [f"--env={variable}={value}" for variable, value in environment.items()]
        if "command" in container:
            command.append(f"--entrypoint={json.dumps(container['command'])}")
        command += [container["image"], *container.get("args", [])]
        with log.open("ab") as output:
            client = await asyncio.create_subprocess_exec(
                *command, cwd=folder, stdout=output, stderr=output
            )
        started = cls(name, client, folder)
        try:
            await started._find_pid(pid_file)
        except asyncio.CancelledError:
            await started._find_pid(pid_file)
            started.kill()
            await started.wait()
            raise
        return started

    async def _find_pid(self, pid_file):
        while not self.pid and self.returncode is None:
            await asyncio.sleep(0.05)
            with contextlib.suppress(FileNotFoundError, ValueError):
                self.pid = int(pid_file.read_text())

    @property
    def returncode(self):
        return self._client.returncode

    def send_signal(self, number):
        if self.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    async def wait(self):
        return await self._client.wait()

    async def ran_out_of_memory(self):
        """podman 4.3 does not notice the file that its monitor writes then."""
        [described] = json.loads(await output_of("podman", "inspect", self.name))
        return described["State"]["OOMKilled"] or (self._folder / "oom").exists()
