"""Opening SQLite or PostgreSQL so that no write is lost, and bringing its schema up to date."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, NullPool, StaticPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, DisconnectionError

from scorekeeper.storage import Damaged, StorageError, sqlite_files
from scorekeeper.storage.folders import PACKAGE, cause_of, explaining

MIGRATIONS = PACKAGE / "migrations"
DEFAULT_FILE = "scorekeeper.sqlite3"
SERVER_THREADS = 8
# PostgreSQL's advisory locks.
_MIGRATION_LOCK, _OPENING_LOCK = 8260, 8261


def database_url(configured: str | None, data_folder: Path) -> URL:
    if not configured:
        return sqlite_url(data_folder / DEFAULT_FILE)
    try:
        url = make_url(configured)
    except (ArgumentError, ValueError):
        raise StorageError("SCOREKEEPER_DATABASE_URL is not a database URL.") from None
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        if find_spec("psycopg") is None:
            raise StorageError('PostgreSQL needs the postgres extra: pip install ".[postgres]"')
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return sqlite_url(data_folder / str(url.database))
    raise StorageError(
        "SCOREKEEPER_DATABASE_URL must name an SQLite file or a PostgreSQL database."
    )


def sqlite_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def sqlite_path(url: URL) -> Path | None:
    return Path(str(url.database)) if url.get_backend_name() == "sqlite" else None


def new_engine(url: URL) -> Engine:
    return create_engine(url, **engine_options(url))


def file_engine(path: Path) -> Engine:
    """For a draft or a backup. It leaves no connection open."""
    return create_engine(sqlite_url(path), poolclass=NullPool, hide_parameters=True)


def engine_options(url: URL) -> dict[str, Any]:
    # Parameters stay out of error messages, and so out of logs: some are keys.
    shared = {"pool_size": SERVER_THREADS, "hide_parameters": True}
    if url.get_backend_name() == "sqlite":
        return shared | {"connect_args": {"isolation_level": "IMMEDIATE", "timeout": 30}}
    return shared | {"pool_pre_ping": True, "connect_args": {"connect_timeout": 5}}


def open_database(engine: Engine, before_migrating: Callable[[], object]) -> None:
    """Refuses a newer database before anything is written to it."""
    if file := sqlite_path(engine.url):
        _open_sqlite(engine, file)
        _bring_up_to_date(engine, before_migrating)
    else:
        # Of processes that start together, only the first backs up and migrates.
        with _holding(engine, f"pg_advisory_xact_lock({_OPENING_LOCK})"):
            _bring_up_to_date(engine, before_migrating)


def _open_sqlite(engine: Engine, file: Path) -> None:
    event.listen(engine, "connect", _set_pragmas)
    # Many rows go in one statement. For each on its own, SQLite would queue for Python's lock.
    engine.dialect.use_insertmanyvalues_wo_returning = True
    with explaining(f"Cannot use the database {file}", file.parent):
        if not file.exists():
            sqlite_files.create(file.resolve())
    with database_errors(engine.url), engine.connect() as connection:
        if not known_revision(connection):
            # It will hold the groups' keys.
            with suppress(OSError):
                file.chmod(0o600)
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    _follow_the_file(engine, file)


def _bring_up_to_date(engine: Engine, before_migrating: Callable[[], object]) -> None:
    with database_errors(engine.url), engine.connect() as connection:
        revision = known_revision(connection)
    if revision != _scripts(MIGRATIONS).get_current_head():
        if revision:
            before_migrating()
        migrate(engine)


def holding_off_migrations(postgres: Engine) -> AbstractContextManager[None]:
    """A snapshot does not keep a table's shape from changing."""
    return _holding(postgres, f"pg_advisory_xact_lock_shared({_MIGRATION_LOCK})")


@contextmanager
def _holding(postgres: Engine, lock: str) -> Iterator[None]:
    with ExitStack() as stack:
        with database_errors(postgres.url):
            stack.enter_context(postgres.connect()).exec_driver_sql(f"SELECT {lock}")
        yield


@contextmanager
def only_reading(url: URL) -> Iterator[Connection]:
    """Neither migrates nor needs a writable folder, so the schema may be an older release's."""
    with ExitStack() as stack:
        stack.enter_context(explaining(f"Cannot read the database {_shown(url)}"))
        if file := sqlite_path(url):
            reader = stack.enter_context(sqlite_files.reading(file))
            engine = create_engine("sqlite://", creator=lambda: reader, poolclass=StaticPool)
        else:
            engine = new_engine(url)
        stack.callback(engine.dispose)
        connection = stack.enter_context(engine.connect())
        known_revision(connection, _shown(url))
        yield connection


def close_database(engine: Engine) -> None:
    """Folds SQLite's log into the one file that someone might copy."""
    if engine.dialect.name == "sqlite":
        with database_errors(engine.url), engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
    engine.dispose()


def known_revision(connection: Connection, shown: str = "") -> str | None:
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision:
        refuse_newer(revision, shown or _shown(connection.engine.url))
    return revision


def is_known(revision: str | None) -> bool:
    return revision in {script.revision for script in _scripts(MIGRATIONS).walk_revisions()}


def refuse_newer(revision: str, shown: str) -> None:
    if not is_known(revision):
        raise StorageError(
            f"{shown} comes from a newer release and was left untouched."
            " Upgrade scorekeeper to open it."
        )


def migrate(engine: Engine, revision: str = "head") -> None:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    config.attributes["engine"] = engine
    with database_errors(engine.url):
        command.upgrade(config, revision)


@contextmanager
def migrating(engine: Engine) -> Iterator[Connection]:
    """One transaction that other processes wait for."""
    with engine.connect() as connection:
        # Closed for good afterwards: its foreign keys may be off.
        connection.detach()
        sqlite = engine.dialect.name == "sqlite"
        if sqlite:
            # With them on, a batch migration's DROP TABLE deletes every cascading child row.
            connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        yield connection
        if sqlite and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise StorageError("The upgrade would have broken the database, so it was undone.")
        connection.commit()


@contextmanager
def database_errors(url: URL) -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        raise StorageError(failure_of(url, error)) from error


def failure_of(url: URL, error: Exception) -> str:
    file = sqlite_path(url)
    return f"Cannot use the database {_shown(url)}: {cause_of(error, file and file.parent)}."


def _shown(url: URL) -> str:
    if url.get_backend_name() == "sqlite":
        return str(url.database)
    return url.set(query={}).render_as_string(hide_password=True)


@cache
def _scripts(folder: Path) -> ScriptDirectory:
    """Each new one would run every migration's file again, only to learn its revision."""
    return ScriptDirectory(str(folder))


def _follow_the_file(engine: Engine, file: Path) -> None:
    """An open connection would go on accepting hands into a file that was removed or replaced."""

    @event.listens_for(engine, "do_connect")
    def note_the_file(_dialect: object, record: Any, *_arguments: object) -> None:
        record.info["file"] = _identity(file)

    @event.listens_for(engine, "checkout")
    def check_the_file(_connection: object, record: Any, _proxy: object) -> None:
        if record.info.get("file") != _identity(file):
            raise DisconnectionError


def _identity(file: Path) -> int:
    try:
        sqlite_files.refuse_if_emptied(file)
        return file.stat().st_ino
    except FileNotFoundError:
        raise Damaged(f"The database {file} is gone.") from None


def _set_pragmas(connection: Any, _record: object) -> None:
    connection.execute("PRAGMA foreign_keys=ON")
    sqlite_files.make_durable(connection)
