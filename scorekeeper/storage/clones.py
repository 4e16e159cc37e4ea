"""A clone's automatic backups are kept outside it, where deleting or cleaning it leaves them."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from scorekeeper.storage import folders

# In each clone's backup folder: the path of the database that is backed up there.
_LABEL = "database.txt"


def default_backup_folder() -> Path:
    """For the default data folder. A clone is known by its place, as nothing in it lasts."""
    if folders.INSTALLED:
        return folders.default_data_folder() / "backups"
    place = hashlib.sha256(os.fsencode(folders.RESOURCES)).hexdigest()[:12]
    return _all_clones() / f"{folders.RESOURCES.name}-{place}"


def is_a_clones(backup_folder: Path) -> bool:
    return not folders.INSTALLED and backup_folder == default_backup_folder()


def label(backup_folder: Path, database: Path) -> None:
    with folders.explaining(f"Cannot write to {backup_folder}", backup_folder):
        (backup_folder / _LABEL).write_bytes(os.fsencode(database))


def orphaned_backup_folders() -> Iterator[Path]:
    """Those whose database is gone, as when a clone was deleted and made again elsewhere."""
    for found in _all_clones().glob(f"*/{_LABEL}"):
        with suppress(OSError):
            if not Path(os.fsdecode(found.read_bytes())).exists():
                yield found.parent


def _all_clones() -> Path:
    return folders.user_data_folder() / "clones"
