"""The latest release, taken from git so that it is measured in the same run."""

import io
import subprocess
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_COMMIT = "085829a"


@contextmanager
def the_release() -> Iterator[Path]:
    root = Path(__file__).resolve().parents[2]
    archive = subprocess.run(["git", "archive", _COMMIT], cwd=root, capture_output=True, check=True)
    with tempfile.TemporaryDirectory() as scratch:
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(scratch)
        yield Path(scratch)
