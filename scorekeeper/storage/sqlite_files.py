"""Reading, checking and copying SQLite files, which may be damaged or in an unwritable folder.

Only SQLite may open a live database: closing any other handle drops this process's locks on it.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import zip_longest
from pathlib import Path, PurePath

from sqlalchemy.exc import DBAPIError

from scorekeeper.storage import Damaged
from scorekeeper.storage.scratch import new_draft

WAIT_SECONDS = 30
_SMALLEST_PAGE = 512
_LOCKLESS = "win32-none" if os.name == "nt" else "unix-none"
_CORRUPT = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_UNWRITABLE = (
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_FULL,
)


def parts_of(path: Path) -> list[Path]:
    """The file, and those of SQLite's own that lie beside it."""
    parts = (Path(f"{path}{ending}") for ending in ("", "-wal", "-shm", "-journal"))
    return [part for part in parts if part.exists()]


def uri_of(path: PurePath) -> str:
    uri = path.as_uri()
    # SQLite refuses a host, so a network drive's name has to be part of the path.
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def is_corruption(error: BaseException | None) -> bool:
    return _code_of(error) in _CORRUPT


def make_durable(connection: sqlite3.Connection) -> None:
    """So that a power cut takes back no commit. On macOS a plain fsync does not ensure that."""
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA fullfsync=ON")


def create(path: Path) -> None:
    """Private, as it will hold keys, and never empty, so that an empty one is known as damage."""
    with new_draft(path.parent) as draft:
        with closing(sqlite3.connect(draft)) as connection:
            make_durable(connection)
            connection.execute("PRAGMA journal_mode=WAL")
        try:
            os.link(draft, path)
        except OSError:
            # Either another process was first, or this file system has no links.
            if not path.exists():
                draft.rename(path)


def refuse_if_emptied(path: Path) -> None:
    """SQLite would take it for a new database, and delete its log."""
    if path.is_dir():
        raise IsADirectoryError("it is a folder")
    if (size := path.stat().st_size) < _SMALLEST_PAGE:
        raise _damaged(path, f"it has been cut to {size} bytes")


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Needs no room and no right to write. Raises `Damaged` for any damage that is met."""
    refuse_if_emptied(path)
    try:
        with _opened_to_read(path) as connection:
            yield connection
    except UnicodeDecodeError as error:
        # SQLite's complaint quoted the bytes that it found.
        raise _damaged(path, "its list of tables is unreadable") from error
    except (sqlite3.Error, DBAPIError) as error:
        if is_corruption(cause := getattr(error, "orig", error)):
            raise _damaged(path, str(cause)) from error
        raise


def check(path: Path, *, indexes: bool = False) -> None:
    """Reads every page. Holding the `indexes` against their tables takes several times longer."""
    with reading(path) as connection:
        pragma = "integrity_check" if indexes else "quick_check"
        (verdict,) = connection.execute(f"PRAGMA {pragma}(1)").fetchone()
    if verdict != "ok":
        raise _damaged(path, verdict.splitlines()[-1])


def glance_at(path: Path) -> None:
    """Reads the first row of every table, which takes no longer in a large database."""
    with reading(path) as connection:
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        for (table,) in tables.fetchall():
            connection.execute(f'SELECT * FROM "{table}" LIMIT 1').fetchall()


def revision_of(path: Path) -> str | None:
    """None for a database that is not this app's."""
    with reading(path) as connection:
        ours = "SELECT count(*) FROM sqlite_master WHERE name IN ('alembic_version', 'groups')"
        if connection.execute(ours).fetchone() != (2,):
            return None
        row = connection.execute("SELECT version_num FROM alembic_version").fetchone()
    return str(row[0]) if row else None


def same_rows(one: Path, other: Path) -> bool:
    """Their bytes may differ all the same: a migration lists a table's constraints in any order."""
    with reading(one) as first, reading(other) as second:
        return all(a == b for a, b in zip_longest(_rows(first), _rows(second)))


def _rows(connection: sqlite3.Connection) -> Iterator[tuple[str, object]]:
    tables = "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name"
    for (table,) in connection.execute(tables).fetchall():
        for row in connection.execute(f'SELECT * FROM "{table}"'):
            yield table, row


def copy(source: Path, target: Path) -> None:
    """One moment of `source`, page for page, as a single file."""
    with reading(source) as reader, closing(sqlite3.connect(target)) as writer:
        reader.backup(writer)
        writer.execute("PRAGMA journal_mode=DELETE")


@contextmanager
def _opened_to_read(path: Path) -> Iterator[sqlite3.Connection]:
    before = _stamp(path)
    try:
        connection, locked = _connect(path, "mode=ro"), True
    except sqlite3.Error as error:
        if _code_of(error) not in _UNWRITABLE or Path(f"{path}-journal").exists():
            raise
        options, locked = _options_without_writing(path)
        connection = _connect(path, f"mode=ro&{options}")
    with closing(connection):
        yield connection
    if not locked and _stamp(path) != before:
        raise sqlite3.OperationalError("it changed while it was being read; try again")


def _options_without_writing(path: Path) -> tuple[str, bool]:
    """And whether they take locks. Even a reader writes an index of the log, unless told not to."""
    if not _log_size(path):
        return "immutable=1", False
    if Path(f"{path.resolve()}-shm").exists():
        return "readonly_shm=1", True
    return f"vfs={_LOCKLESS}", False


def _connect(path: Path, options: str) -> sqlite3.Connection:
    uri = f"{uri_of(path.resolve())}?{options}"
    connection = sqlite3.connect(uri, uri=True, timeout=WAIT_SECONDS)
    try:
        if _LOCKLESS in options:
            # Locks nothing here, but has the log's index kept in memory.
            connection.execute("PRAGMA locking_mode=EXCLUSIVE")
        connection.execute("PRAGMA schema_version")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _stamp(path: Path) -> tuple[int, int]:
    """Differs after any write."""
    return path.stat().st_mtime_ns, _log_size(path)


def _log_size(path: Path) -> int:
    try:
        return Path(f"{path.resolve()}-wal").stat().st_size
    except FileNotFoundError:
        return 0


def _code_of(error: BaseException | None) -> int:
    """SQLite's primary result code, which is the low byte of the extended one."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _damaged(path: Path, cause: str) -> Damaged:
    return Damaged(f"The database {path} is damaged ({cause}).")
