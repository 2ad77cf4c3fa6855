"""`make upgrade-test`. Installs each release, and tests this version after it and beside it."""

import sys
from pathlib import Path

import pytest

from tests.compatibility.releases import RELEASED
from tests.upgrade.install import checkout_of, install

for version in RELEASED:
    print(f"Using {version} in {checkout_of(version)}, installed on first use.", flush=True)
    install(version)
# The files' names keep them out of `make test`.
files = [str(Path(__file__).with_name(name)) for name in ("takeover.py", "side_by_side.py")]
sys.exit(pytest.main([*files, "--tb=short", *sys.argv[1:]]))
