"""Records this version's interface and a database that it wrote, and then tests both."""

import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from tests.compatibility.releases import reason_not_to_record

HERE = Path(__file__).parent
PYTEST = (sys.executable, "-m", "pytest", "-q", "--tb=short")


def main():
    if reason := reason_not_to_record(version("modelyard")):
        return reason
    recorder = (HERE / "record_release.py", "-o", "python_functions=record_release")
    return subprocess.call([*PYTEST, *recorder]) or subprocess.call([*PYTEST, HERE])


if __name__ == "__main__":
    sys.exit(main())
