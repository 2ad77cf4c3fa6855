"""`make container-test`. Builds the images, and tests Kubernetes and Compose in real containers.

Arguments go to pytest, so `python -m tests.containers -k compose` runs only that test.
"""

import asyncio
import os
import subprocess
import sys

import yaml
from rich.console import Console

from service.local.binaries import Binaries
from service.settings import Settings
from tests.containers import downloads, images
from tests.containers.images import IMAGE, LABEL, NO_REGISTRY, ROOT

FOLDER = ROOT / "build/container-test"
# Their names keep the last two out of `make test`.
FILES = "test_*.py in_containers.py compose_file.py"


def podman(*arguments):
    return subprocess.check_output(["podman", *arguments], text=True)


def remove_containers():
    if left := podman("ps", "--all", "--quiet", f"--filter=label={LABEL}").split():
        podman("rm", "--force", "--time=0", "--volumes", *left)


def main():
    asyncio.run(downloads.fetch_all(Binaries(Settings().cache, Console())))
    images.build()
    if not NO_REGISTRY:
        services = yaml.safe_load((ROOT / "k8s/compose.yaml").read_text())["services"]
        podman("pull", *(f"docker.io/{s['image']}" for s in services.values() if "image" in s))
    FOLDER.mkdir(parents=True, exist_ok=True)
    # Without root, only a container may delete what the last run's containers wrote.
    as_root = ["run", "--rm", "--user=0", "--network=none", f"--volume={FOLDER}:/last", IMAGE]
    podman(*as_root, "find", "/last", "-mindepth", "1", "-delete")

    command = [sys.executable, "-m", "pytest", "tests/kubernetes", "tests/containers"]
    command += ["-o", f"python_files={FILES}", "-o", "timeout=1200", f"--basetemp={FOLDER}"]
    if os.geteuid() == 0:
        # As root, podman would add Compose's network to this machine's routes and firewall.
        command = ["unshare", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "-", *command]
    environment = os.environ | {"MODELYARD_TEST_CONTAINERS": "1"}
    try:
        return subprocess.call([*command, "--tb=short", *sys.argv[1:]], cwd=ROOT, env=environment)
    finally:
        remove_containers()


sys.exit(main())
