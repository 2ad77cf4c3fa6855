"""Installs a released version from git history, as its own Makefile and lock file say."""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.compatibility.releases import RELEASED

ROOT = Path(__file__).parents[2]


def checkout_of(version):
    return ROOT / "build/releases" / RELEASED[version]["commit"]


def install(version):
    """A second call finds the checkout and its .venv, and does nothing."""
    checkout = checkout_of(version)
    if not checkout.exists():
        _unpack(version, checkout)
    if subprocess.call(["make", "-s", "install", f"PYTHON={sys.executable}"], cwd=checkout):
        sys.exit(f"{version} could not be installed. Delete {checkout} to start afresh.")


def _unpack(version, checkout):
    commit = RELEASED[version]["commit"]
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, stdout=subprocess.PIPE)
    if archive.returncode:
        sys.exit(
            f"{version} is installed from commit {commit}, which git does not find here. "
            "Use a full clone, or in a shallow one run `git fetch --unshallow`."
        )
    checkout.parent.mkdir(parents=True, exist_ok=True)
    # An interrupted run must not leave half a checkout for the next one to reuse.
    draft = Path(tempfile.mkdtemp(dir=checkout.parent))
    subprocess.run(["tar", "-x", "-C", draft], input=archive.stdout, check=True)
    draft.rename(checkout)
