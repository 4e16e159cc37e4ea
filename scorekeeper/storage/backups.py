"""Backups. Each is one SQLite file, whichever database it was taken from."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from sqlalchemy import Connection, Engine, NullPool, create_engine, inspect, select

from scorekeeper.models import Base
from scorekeeper.storage import StorageError
from scorekeeper.storage.database import database_errors, known_revision, migrate, sqlite_url

_SUFFIX = ".sqlite3"


def back_up(engine: Engine, target: Path) -> None:
    """One consistent moment, even while the app runs. `target` appears whole or not at all."""
    if target.exists():
        raise StorageError(f"{target} already exists. Choose another name.")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as scratch:
            draft = Path(scratch) / "draft"
            draft.touch(mode=0o600)
            _snapshot(engine, draft)
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"Cannot write the backup {target}: {error}.") from error


def back_up_daily(engine: Engine, folder: Path, kept: int) -> None:
    today = folder / f"daily-{datetime.now().astimezone():%Y-%m-%d}{_SUFFIX}"
    if not today.exists():
        back_up(engine, today)
    _prune(folder, "daily", kept)


def back_up_before_migration(engine: Engine, folder: Path, kept: int) -> None:
    back_up(engine, _stamped(folder, "before-migration"))
    _prune(folder, "before-migration", kept)


def restore(engine: Engine, source: Path, folder: Path) -> Path | None:
    """Replaces all data with the backup's. Returns where the replaced data was kept."""
    with _current_copy(source) as backup, database_errors(engine.url):
        kept = _keep_what_is_there(engine, _stamped(folder, "before-restore"))
        if engine.dialect.name == "sqlite":
            try:
                _copy_sqlite(_path(backup), _path(engine))
            except sqlite3.Error as error:
                raise StorageError(f"Cannot restore into {_path(engine)}: {error}.") from error
        else:
            migrate(engine)
            with backup.connect() as reader, engine.begin() as writer:
                _replace_postgres_rows(reader, writer)
        return kept


def _snapshot(engine: Engine, target: Path) -> None:
    if engine.dialect.name == "sqlite":
        _copy_sqlite(_path(engine), target)
        with closing(sqlite3.connect(target)) as copy:
            copy.execute("PRAGMA journal_mode=DELETE")
        return
    copy_engine = _file_engine(target)
    migrate(copy_engine)
    one_moment = engine.execution_options(isolation_level="REPEATABLE READ")
    with database_errors(engine.url), one_moment.connect() as reader, copy_engine.begin() as writer:
        _copy_rows(reader, writer)


@contextmanager
def _current_copy(source: Path) -> Iterator[Engine]:
    """The backup, checked and migrated in a scratch folder; the file itself is only read."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch) / source.name
        try:
            _copy_sqlite(source, copy)
        except sqlite3.Error as error:
            raise StorageError(f"{source} is not a scorekeeper backup: {error}.") from error
        engine = _file_engine(copy)
        with database_errors(sqlite_url(source)), engine.connect() as connection:
            sound = connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
            if not (sound and known_revision(connection, shown=str(source))):
                raise StorageError(f"{source} is damaged, or is not a scorekeeper backup.")
        migrate(engine)
        yield engine


def _keep_what_is_there(engine: Engine, target: Path) -> Path | None:
    if engine.dialect.name != "sqlite":
        with engine.connect() as connection:
            if not (known_revision(connection) and inspect(connection).has_table("groups")):
                return None
        migrate(engine)
    elif not _path(engine).exists():
        return None
    elif _is_damaged(_path(engine)):
        # SQLite cannot copy it, so its files are moved aside as they are.
        target.parent.mkdir(parents=True, exist_ok=True)
        for ending in ("", "-wal", "-shm"):
            if (part := Path(f"{_path(engine)}{ending}")).exists():
                shutil.move(part, f"{target}{ending}")
        return target
    back_up(engine, target)
    return target


def _is_damaged(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(path)) as connection:
            return bool(connection.execute("PRAGMA quick_check").fetchone() != ("ok",))
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorcode in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT)


def _replace_postgres_rows(reader: Connection, writer: Connection) -> None:
    tables = Base.metadata.sorted_tables
    writer.exec_driver_sql(f"TRUNCATE {', '.join(table.name for table in tables)}")
    _copy_rows(reader, writer)
    for table in tables:
        if "id" in table.c:
            writer.exec_driver_sql(
                f"SELECT setval(pg_get_serial_sequence('{table.name}', 'id'), max(id))"
                f" FROM {table.name}"
            )


def _copy_rows(reader: Connection, writer: Connection) -> None:
    for table in Base.metadata.sorted_tables:
        rows = reader.execute(select(table).execution_options(yield_per=1000))
        for batch in rows.mappings().partitions():
            writer.execute(table.insert(), [dict(row) for row in batch])


def _copy_sqlite(source: Path, target: Path) -> None:
    with (
        closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as reader,
        closing(sqlite3.connect(target, timeout=30)) as writer,
    ):
        reader.backup(writer)


def _prune(folder: Path, kind: str, kept: int) -> None:
    for old in sorted(folder.glob(f"{kind}-????-??-??*{_SUFFIX}"))[:-kept]:
        old.unlink(missing_ok=True)


def _stamped(folder: Path, kind: str) -> Path:
    return folder / f"{kind}-{datetime.now().astimezone():%Y-%m-%d-%H%M%S-%f}{_SUFFIX}"


def _file_engine(path: Path) -> Engine:
    return create_engine(sqlite_url(path), poolclass=NullPool)


def _path(engine: Engine) -> Path:
    return Path(str(engine.url.database))
