"""`make upgrade-test`. Installs each released version, and has this one take over its home."""

import sys
from pathlib import Path

import pytest

from tests.compatibility.releases import RELEASED
from tests.upgrade.install import checkout_of, install

for version in RELEASED:
    print(f"Using {version} in {checkout_of(version)}, installed on first use.", flush=True)
    install(version)
# The file's name keeps it out of `make test`.
sys.exit(pytest.main([str(Path(__file__).with_name("takeover.py")), "--tb=short", *sys.argv[1:]]))
