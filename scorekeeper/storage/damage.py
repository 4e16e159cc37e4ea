"""Finding damage in the live database, and telling its keeper what to do about it."""

import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from scorekeeper.storage import Damaged, clones, sqlite_files
from scorekeeper.storage.database import DEFAULT_FILE, sqlite_path
from scorekeeper.storage.folders import command_line
from scorekeeper.storage.rotation import newest_good

_SECONDS_BETWEEN_FULL_CHECKS = 5
_POSTGRES_CORRUPTION = ("XX001", "XX002")


class DamageWatch:
    """Remembers damage, once met, until a full check passes. `settings` are the app's."""

    def __init__(self, settings: Mapping[str, Any]) -> None:
        self._data, self._backups = settings["DATA"], settings["BACKUP_FOLDER"]
        self._file = sqlite_path(settings["DATABASE_URL"])
        self._damage = ""
        self._found_at = 0.0

    def check(self) -> None:
        """Reads the whole database, and raises `Damaged` with advice."""
        self._look(lambda file: sqlite_files.check(file, indexes=bool(self._damage)))
        self._damage = ""

    def check_before_opening(self) -> str | None:
        """Returns a warning where the app is about to start afresh although backups exist."""
        if self._file is None:
            return None
        if not self._file.exists():
            if backup := self._newest_backup() or self._newest_of_a_lost_clone():
                advice = self._advice_to_restore(backup)
                return f"There was no database at {self._file}, so this one is new. {advice}"
            return None
        # Someone who names a file of their own may well have made it empty.
        made_ready = self._file.name != DEFAULT_FILE and not self._file.stat().st_size
        if not made_ready or self._newest_backup():
            self.check()
        return None

    def probe(self) -> None:
        """Like `check`, but cheap enough for anyone to ask for at any time."""
        if not self._damage:
            self._look(sqlite_files.glance_at)
        elif time.monotonic() - self._found_at < _SECONDS_BETWEEN_FULL_CHECKS:
            raise Damaged(self._damage)
        else:
            self._found_at = time.monotonic()
            self.check()

    def explain(self, failure: BaseException | None) -> str | None:
        """Names the damage, if that is what lies behind a database driver's `failure`."""
        if getattr(failure, "sqlstate", None) in _POSTGRES_CORRUPTION:
            cause = str(failure).partition("\n")[0]
            return f"The database is damaged ({cause}). {self._advice()}"
        try:
            with self.advising():
                if sqlite_files.is_corruption(failure) and not self._damage:
                    raise Damaged(f"The database {self._file} is damaged ({failure}).")
            self.probe()
        except Damaged as damage:
            return str(damage)
        return None

    @contextmanager
    def advising(self) -> Iterator[None]:
        """Remembers any damage met inside, and adds the remedy to its message."""
        try:
            yield
        except Damaged as damage:
            self._damage, self._found_at = f"{damage} {self._advice()}", time.monotonic()
            raise Damaged(self._damage) from damage

    def _look(self, examine: Callable[[Path], None]) -> None:
        if self._file is None:
            return
        # Other failures are no sign of damage, and are named by whatever uses the database next.
        with self.advising(), suppress(OSError, sqlite3.Error):
            if not self._file.exists():
                raise Damaged(f"The database {self._file} is gone.")
            examine(self._file)

    def _newest_backup(self) -> Path | None:
        return newest_good(self._backups, self._data / "backups")

    def _newest_of_a_lost_clone(self) -> Path | None:
        if not clones.is_a_clones(self._backups):
            return None
        return newest_good(self._backups, *clones.orphaned_backup_folders())

    def _advice(self) -> str:
        if backup := self._newest_backup():
            return self._advice_to_restore(backup)
        afresh = "Move the file away to start afresh, or restore" if self._file else "Restore"
        command = self._restore_command("FILE")
        return f"No good backup is in {self._backups}. {afresh} a copy from elsewhere: {command}"

    def _advice_to_restore(self, backup: Path) -> str:
        command = self._restore_command(backup.absolute())
        return f"To go back to the newest good backup, stop the app and run: {command}"

    def _restore_command(self, backup: Path | str) -> str:
        # Naming the data folder would change the backup folder too.
        if clones.is_a_clones(self._backups):
            return command_line("restore", backup)
        return command_line("restore", backup, "--data", self._data)
