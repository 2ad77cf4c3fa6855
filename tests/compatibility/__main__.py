"""Records this version's interface and a database that it wrote, and then tests both."""

import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

HERE = Path(__file__).parent
PYTEST = (sys.executable, "-m", "pytest", "-q", "--tb=short")


def main():
    tag = f"v{version('modelyard')}"
    if subprocess.run(["git", "tag", "--list", tag], cwd=HERE, capture_output=True).stdout:
        return f"{tag} is released, so its record stays. Raise the version, and install again."
    recorder = (HERE / "record_release.py", "-o", "python_functions=record_release")
    return subprocess.call([*PYTEST, *recorder]) or subprocess.call([*PYTEST, HERE])


if __name__ == "__main__":
    sys.exit(main())
