"""Backups. Each is one SQLite file, whichever database it was taken from."""

import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import Engine

from scorekeeper.storage import Damaged, StorageError, postgres_copies, rotation, sqlite_files
from scorekeeper.storage.database import (
    database_errors,
    file_engine,
    known_revision,
    migrate,
    open_database,
    refuse_newer,
    sqlite_path,
)
from scorekeeper.storage.folders import explaining
from scorekeeper.storage.scratch import clear_leftovers, new_draft, publish


def back_up(engine: Engine, target: Path) -> None:
    """One consistent moment, even while the app runs. `target` appears checked, or not at all."""
    with explaining(f"Cannot write the backup {target}", target.parent):
        if target.exists():
            raise StorageError(f"{target} already exists. Choose another name.")
    _write_backup(engine, target)


def back_up_daily(engine: Engine, folder: Path, kept: int) -> None:
    if rotation.is_good(today := rotation.next_name(folder, rotation.DAILY)):
        clear_leftovers(folder)
    else:
        _write_backup(engine, today)
    _prune(folder, rotation.DAILY, kept)


def back_up_before_migration(engine: Engine, folder: Path, kept: int) -> None:
    back_up(engine, rotation.next_name(folder, rotation.BEFORE_MIGRATION))
    _prune(folder, rotation.BEFORE_MIGRATION, kept)


def restore(
    engine: Engine, source: Path, folder: Path, prepare: Callable[[Path], None] | None = None
) -> Path | None:
    """Replaces all data with the backup's. Returns where the replaced data was kept.

    Writers wait from before that copy is taken until the end, so each write is in one or the other.
    `prepare` may first change a migrated copy of the backup.
    """
    _refuse_unless_a_backup(source)
    kept = rotation.next_name(folder, rotation.BEFORE_RESTORE)
    live = sqlite_path(engine.url)
    room = live.parent if live else folder
    with explaining(f"Cannot restore into {live or room}", room), _draft_in(room) as draft:
        sqlite_files.copy(source, draft)
        migrate(file_engine(draft))
        if prepare:
            prepare(draft)
        if live:
            _restore_sqlite(draft, live, kept)
        else:
            _restore_postgres(draft, engine, kept)
    return kept if kept.exists() else None


def _write_backup(engine: Engine, target: Path) -> None:
    with _writing(target) as draft:
        if live := sqlite_path(engine.url):
            sqlite_files.copy(live, draft)
        else:
            postgres_copies.copy_to_file(engine, draft)
        if not rotation.is_good(draft):
            if live:
                sqlite_files.check(live, indexes=True)
            raise StorageError(f"The backup {target} failed its check, and was not kept.")


@contextmanager
def _writing(target: Path) -> Iterator[Path]:
    folder = target.parent
    with explaining(f"Cannot write the backup {target}", folder), _draft_in(folder) as draft:
        yield draft
        publish(draft, target)


@contextmanager
def _draft_in(folder: Path) -> Iterator[Path]:
    # A file in the folder's place is better named by the next step: "Not a directory".
    with suppress(FileExistsError):
        folder.mkdir(parents=True)
    with new_draft(folder) as draft:
        yield draft


def _prune(folder: Path, kind: str, kept: int) -> None:
    with explaining(f"Cannot remove old backups from {folder}", folder):
        rotation.prune(folder, kind, kept)


def _refuse_unless_a_backup(source: Path) -> None:
    try:
        with explaining(f"{source} is not a scorekeeper backup that can be read"):
            sqlite_files.check(source, indexes=True)
            revision = sqlite_files.revision_of(source)
    except Damaged:
        revision = None
    if revision is None:
        raise StorageError(f"{source} is damaged, or is not a scorekeeper backup.")
    refuse_newer(revision, str(source))


def _restore_sqlite(draft: Path, live: Path, kept: Path) -> None:
    def keep_what_is_there() -> None:
        # Unchecked: even a damaged copy may hold hands that the backup lacks.
        with _writing(kept) as copy:
            sqlite_files.copy(live, copy)

    if _opens(live):
        _overwrite(live, draft, once_locked=keep_what_is_there)
        for part in sqlite_files.parts_of(live):
            with suppress(OSError):
                part.chmod(0o600)
        return
    # SQLite cannot copy it, so its files are put aside as they are.
    parts = sqlite_files.parts_of(live)
    for part in parts:
        with _writing(Path(f"{kept}{part.name.removeprefix(live.name)}")) as copy:
            shutil.copyfile(part, copy)
    for part in parts:
        if part != live:
            part.unlink()
    publish(draft, live)


def _opens(live: Path) -> bool:
    try:
        sqlite_files.revision_of(live)
    except (Damaged, FileNotFoundError):
        return False
    return True


def _overwrite(live: Path, source: Path, once_locked: Callable[[], None]) -> None:
    """SQLite locks `live` with the first page that it copies, and commits with the last."""

    def after_each_page(status: int, remaining: int, pages: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise sqlite3.OperationalError("another program keeps it locked")
        if remaining == pages - 1:
            once_locked()

    with (
        closing(sqlite3.connect(source)) as reader,
        closing(sqlite3.connect(live, timeout=sqlite_files.WAIT_SECONDS)) as writer,
    ):
        sqlite_files.make_durable(writer)
        # Only in this mode can the old data be read meanwhile.
        writer.execute("PRAGMA journal_mode=WAL")
        reader.backup(writer, pages=1, progress=after_each_page)


def _restore_postgres(draft: Path, engine: Engine, kept: Path) -> None:
    with database_errors(engine.url), engine.connect() as connection:
        in_use = known_revision(connection) is not None

    def keep_the_old_schema() -> None:
        back_up(engine, rotation.next_name(kept.parent, rotation.BEFORE_MIGRATION))

    def keep_what_is_there() -> None:
        if in_use:
            back_up(engine, kept)

    open_database(engine, before_migrating=keep_the_old_schema)
    postgres_copies.replace_from_file(engine, draft, once_locked=keep_what_is_there)
