"""The app's own files, the data folder and the secret."""

import errno
import os
import secrets
import shlex
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs
from sqlalchemy.exc import DBAPIError

from scorekeeper.storage import StorageError
from scorekeeper.storage.scratch import new_draft, publish

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
INSTALLED = (PACKAGE / "templates").is_dir()
RESOURCES = PACKAGE if INSTALLED else PACKAGE.parent
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_NEARLY_NOTHING = 64 * 1024


def user_data_folder() -> Path:
    return platformdirs.user_data_path("kanasta-scorekeeper", appauthor=False)


def default_data_folder() -> Path:
    """Never inside an environment, where a reinstall would delete it."""
    return user_data_folder() if INSTALLED else RESOURCES / "instance"


def command_line(*arguments: object) -> str:
    """One of the app's commands, as it is typed on this system."""
    words = [str(argument) for argument in arguments]
    if sys.platform == "win32":
        program, rest = r"py scripts\run", subprocess.list2cmdline(words)
    else:
        program, rest = "python3 scripts/run", shlex.join(words)
    return f"{'scorekeeper' if INSTALLED else program} {rest}"


def ensure_writable(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        probe = folder / f".probe-{secrets.token_hex(4)}"
        probe.touch(exist_ok=False)
        probe.unlink()
    except OSError as error:
        raise StorageError(
            f"Cannot write to the data folder {folder}: {cause_of(error, folder)}."
            " Choose another with --data."
        ) from error


def stored_secret(folder: Path) -> str:
    """Made on first use. Losing it only means that phones scan their group's code again."""
    path = folder / "secret"
    with explaining(f"Cannot use the secret in {path}", folder):
        if not path.exists() or not path.stat().st_size:
            with new_draft(folder) as draft:
                draft.write_text(secrets.token_hex(32))
                publish(draft, path)
        return path.read_text(encoding="utf-8-sig", errors="replace").strip()


@contextmanager
def explaining(failure: str, folder: Path | None = None) -> Iterator[None]:
    """Turns the system's and the database's errors into one line. `folder` is being written to."""
    try:
        yield
    except (OSError, sqlite3.Error, DBAPIError) as error:
        raise StorageError(f"{failure}: {cause_of(error, folder)}.") from error


def cause_of(error: BaseException, folder: Path | None = None) -> str:
    error = getattr(error, "orig", error)
    name = getattr(error, "sqlite_errorname", "")
    if name == "SQLITE_FULL" or getattr(error, "errno", None) == errno.ENOSPC:
        return "the disk is full"
    # Where there is no room for a file of its own, SQLite reports only an I/O error.
    if folder and name.startswith(("SQLITE_IOERR", "SQLITE_CANTOPEN")):
        with suppress(OSError):
            if shutil.disk_usage(folder).free < _NEARLY_NOTHING:
                return "the disk is full"
    return str(getattr(error, "strerror", None) or error).partition("\n")[0]


def temporary_folder_failure(error: BaseException | None) -> str | None:
    """Large uploads and downloads pass through that folder. None for any other error."""
    if not isinstance(error, OSError):
        return None
    if error.errno not in _NO_ROOM and "temporary directory" not in str(error):
        return None
    folder = os.fsdecode(tempfile.tempdir or "of this system")
    return (
        f"Cannot write to the temporary folder {folder}: {cause_of(error)}."
        " Make room there, or name another in TMPDIR."
    )
