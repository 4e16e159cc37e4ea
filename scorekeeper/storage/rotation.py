"""The automatic backups in a folder: their names, which are good, and which may go."""

import sqlite3
from datetime import datetime
from itertools import pairwise
from pathlib import Path

from scorekeeper.storage import Damaged, sqlite_files
from scorekeeper.storage.database import is_known

DAILY, BEFORE_MIGRATION, BEFORE_RESTORE = "daily", "before-migration", "before-restore"
_SUFFIX = ".sqlite3"


def next_name(folder: Path, kind: str) -> Path:
    moment = _today() if kind == DAILY else f"{datetime.now().astimezone():%Y-%m-%d-%H%M%S-%f}"
    return folder / f"{kind}-{moment}{_SUFFIX}"


def is_good(backup: Path) -> bool:
    try:
        sqlite_files.check(backup, indexes=True)
        return sqlite_files.revision_of(backup) is not None
    except (Damaged, OSError, sqlite3.Error):
        return False


def newest_good(folder: Path, *others: Path) -> Path | None:
    """Of those that this release can restore. A date in the future is trusted last."""
    found = [
        (not _is_ahead(backup, kind), _moment(backup, kind), backup)
        for kind in (DAILY, BEFORE_MIGRATION, BEFORE_RESTORE)
        for place in {folder, *others}
        for backup in _listed(place, kind)
    ]
    for *_, backup in sorted(found, reverse=True):
        if is_good(backup) and is_known(sqlite_files.revision_of(backup)):
            return backup
    return None


def prune(folder: Path, kind: str, kept: int) -> None:
    """Only a good backup displaces a good one, and only when it holds something new."""
    # Either the clock is wrong now or it was then, so those from the future are left out of it.
    backups = [backup for backup in _listed(folder, kind) if not _is_ahead(backup, kind)]
    if len(backups) <= kept:
        return
    good = [backup for backup in backups if is_good(backup)]
    repeated = [old for old, new in pairwise(good) if sqlite_files.same_rows(old, new)]
    least_needed_first = sorted(good, key=lambda backup: backup not in repeated)
    old_and_bad = [backup for backup in backups[:-kept] if backup not in good]
    for old in least_needed_first[:-kept] + old_and_bad:
        old.unlink(missing_ok=True)


def _listed(folder: Path, kind: str) -> list[Path]:
    return sorted(folder.glob(f"{kind}-????-??-??*{_SUFFIX}"))


def _moment(backup: Path, kind: str) -> str:
    return backup.stem.removeprefix(f"{kind}-")


def _is_ahead(backup: Path, kind: str) -> bool:
    return _moment(backup, kind)[: len(_today())] > _today()


def _today() -> str:
    return f"{datetime.now().astimezone():%Y-%m-%d}"
