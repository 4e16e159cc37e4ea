"""The app's own files, the data folder and the secret."""

import os
import secrets
import tempfile
from pathlib import Path

import platformdirs

from scorekeeper.storage import StorageError

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
INSTALLED = (PACKAGE / "templates").is_dir()
RESOURCES = PACKAGE if INSTALLED else PACKAGE.parent


def default_data_folder() -> Path:
    """Never inside an environment, where a reinstall would delete it."""
    if INSTALLED:
        return platformdirs.user_data_path("kanasta-scorekeeper", appauthor=False)
    return RESOURCES / "instance"


def ensure_writable(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise StorageError(
            f"Cannot write to the data folder {folder}: {error.strerror}."
            " Choose another with --data."
        ) from error


def stored_secret(folder: Path) -> str:
    """Made on first use. Losing it only means that phones scan their group's code again."""
    path = folder / "secret"
    try:
        if not path.exists() or not path.stat().st_size:
            with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
                draft.write(secrets.token_hex(32))
                draft.flush()
                os.fsync(draft.fileno())
            Path(draft.name).replace(path)
        return path.read_text(encoding="utf-8-sig", errors="replace").strip()
    except OSError as error:
        raise StorageError(f"Cannot use the secret in {path}: {error.strerror}.") from error
