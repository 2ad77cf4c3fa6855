"""Downloads a model for vLLM. It takes `URI FOLDER FAILURE_FILE [DRAFT_URI]`."""

import sys
from pathlib import Path

from stages.errors import StageError
from stages.settings.storage import StorageSettings
from stages.storage.artifacts import download
from stages.storage.s3 import Location, Storage

DRAFT_FOLDER = "draft"
"""Within the model's."""


def _fetch(uri: str, folder: Path) -> None:
    bucket, _, prefix = uri.removeprefix("s3://").partition("/")
    download(Storage(StorageSettings()), Location(bucket=bucket, prefix=prefix), folder)


if __name__ == "__main__":
    model, folder, failure_file, *draft = sys.argv[1:]
    try:
        _fetch(model, Path(folder))
        if draft:
            _fetch(draft[0], Path(folder, DRAFT_FOLDER))
    except StageError as error:
        Path(failure_file).write_text(error.failure.model_dump_json())
        sys.exit(str(error))
