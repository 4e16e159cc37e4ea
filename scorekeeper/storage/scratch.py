"""Private drafts of files, and clearing those that a killed process left behind.

`tempfile` is no use here: on Windows it retries almost for ever in a folder that denies writing.
"""

import os
import re
import secrets
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

_FOLDER = re.compile(r"\.backup-[a-z0-9_]{8}")
_CONTENTS = {"lock", "draft", "draft-journal", "draft-wal", "draft-shm"}
_SECONDS_TO_TAKE_THE_LOCK = 60


@contextmanager
def new_draft(folder: Path) -> Iterator[Path]:
    """An empty file that only its owner can read, and that is gone afterwards unless moved."""
    clear_leftovers(folder)
    scratch = folder / f".backup-{secrets.token_hex(4)}"
    scratch.mkdir(mode=0o700)
    try:
        with _lock_on(scratch):
            (scratch / "draft").touch(mode=0o600)
            yield scratch / "draft"
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def publish(draft: Path, target: Path) -> None:
    """Moves a draft into place so that a power cut cannot take it back."""
    with draft.open("r+b") as file:
        flush_to_disk(file.fileno())
    draft.replace(target)
    # Windows and some network drives cannot flush a folder.
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            flush_to_disk(folder)
        finally:
            os.close(folder)


def flush_to_disk(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There fsync stops at the drive's own cache. Network drives refuse to do more.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def clear_leftovers(folder: Path) -> None:
    for scratch in folder.glob(".backup-*"):
        with suppress(OSError):
            if _is_abandoned(scratch):
                shutil.rmtree(scratch)


def _is_abandoned(scratch: Path) -> bool:
    names = {file.name for file in scratch.iterdir()}
    if not (_FOLDER.fullmatch(scratch.name) and names <= _CONTENTS):
        return False
    if "draft" not in names and time.time() - scratch.stat().st_mtime < _SECONDS_TO_TAKE_THE_LOCK:
        return False
    with _lock_on(scratch):
        return True


def _lock_on(scratch: Path) -> FileLock:
    """It ends with the process that holds it. Taking one that is held raises an `OSError`."""
    return FileLock(scratch / "lock", timeout=0)
