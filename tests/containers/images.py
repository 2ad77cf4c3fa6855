"""The images that `make container-test` builds."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
PREFIX = "localhost/modelyard"
IMAGE, NEXT_RELEASE, S3_IMAGE = f"{PREFIX}:test", f"{PREFIX}:test-next", f"{PREFIX}-s3:test"
LABEL = "modelyard.container-test"
"""Every container of a run has it."""
NO_REGISTRY = bool(os.environ.get("NO_REGISTRY"))
"""The base image is then a local one, torch comes from PyPI, and other images get stand-ins."""

# As any release does, it has a new version and a migration that stops the one before.
_NEXT_RELEASE = f"""
FROM {IMAGE}
USER 0
RUN cd /opt/modelyard/lib/*/site-packages \
    && sed -i 's/^Version: .*/&+next/' modelyard-*/METADATA && cd service/store/migrations \
    && touch $(printf %04d_next.sql $(expr $(ls *.sql | tail -1 | cut -c 1-4) + 1))
USER 2000
"""


def build():
    podman = ["podman", "build", "--network=host"]
    ours = [*podman, "--file=k8s/Dockerfile", "--ignorefile=k8s/Dockerfile.dockerignore"]
    if NO_REGISTRY:
        ours += ["--pull=never", "--build-arg=TORCH_BACKEND="]
    subprocess.run([*ours, f"--tag={IMAGE}", "."], cwd=ROOT, check=True)
    subprocess.run([*ours, f"--tag={S3_IMAGE}", "--target=s3", "."], cwd=ROOT, check=True)
    derived = [*podman, "--pull=never", f"--tag={NEXT_RELEASE}", "--file=-", "k8s"]
    subprocess.run(derived, input=_NEXT_RELEASE, text=True, cwd=ROOT, check=True)
