"""Filesystems in memory that can be filled up, and that only this run's processes see."""

import asyncio
import contextlib
import errno
import os
import shutil
import subprocess
import sys
import tempfile

_INSIDE = "CHAOS_HAS_MOUNT_NAMESPACE"
_ROOMY_BYTES = 8 * 2**30  # It takes only as much memory as it holds.
_SLACK_BYTES = 64 * 2**20


def enter_mount_namespace():
    """Starts this program again in a mount namespace of its own. Returns why not, if it can't."""
    if _INSIDE in os.environ:
        return None
    unshare = ["unshare", "--mount", "--propagation=private"]
    if os.geteuid() != 0:
        unshare += ["--map-current-user", "--keep-caps"]
    if not shutil.which("unshare"):
        return "This machine has no `unshare` command."
    with tempfile.TemporaryDirectory() as folder:
        command = [*unshare, "mount", "-t", "tmpfs", "tmpfs", folder]
        trial = subprocess.run(command, capture_output=True, text=True, check=False)
    if trial.returncode:
        return f"This machine can't mount in a namespace: {trial.stderr.strip()}"
    command = [*unshare, sys.executable, *sys.orig_argv[1:]]
    return os.execvpe(command[0], command, os.environ | {_INSIDE: "yes"})


class Disk:
    def __init__(self, folder):
        self._folder = folder

    @classmethod
    @contextlib.contextmanager
    def mounted(cls, folder):
        assert _INSIDE in os.environ, "Call enter_mount_namespace() first."
        folder.mkdir(parents=True)
        options = f"size={_ROOMY_BYTES},mode=700"
        subprocess.run(["mount", "-t", "tmpfs", "-o", options, "tmpfs", folder], check=True)
        try:
            yield cls(folder)
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)

    async def keep_full(self, seconds):
        """Shrinks the disk and takes what is left of it, and whatever its server frees."""
        ballast = self._folder / "ballast"
        self._resize(shutil.disk_usage(self._folder).used + _SLACK_BYTES)
        try:
            with ballast.open("wb", buffering=0) as file:
                for _ in range(round(seconds / 0.05)):
                    await asyncio.to_thread(_write_until_full, file)
                    await asyncio.sleep(0.05)
        finally:
            ballast.unlink()
            self._resize(_ROOMY_BYTES)

    def _resize(self, size):
        options = ["--options-mode=ignore", "-o", f"remount,size={size}"]
        subprocess.run(["mount", *options, self._folder], check=True)


def _write_until_full(file):
    try:
        while True:
            file.write(bytes(2**20))
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
