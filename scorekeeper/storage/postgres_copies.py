"""Copying a PostgreSQL database to and from an SQLite file, row by row.

The tables are reflected from the file, so this works at any release's schema, and leaves alone
whatever else the operator keeps in the database.
"""

from collections.abc import Callable
from pathlib import Path

from sqlalchemy import JSON, Connection, Engine, MetaData, Table, select

from scorekeeper.storage import StorageError
from scorekeeper.storage.database import (
    database_errors,
    file_engine,
    holding_off_migrations,
    known_revision,
    migrate,
)


def copy_to_file(engine: Engine, target: Path) -> None:
    one_moment = engine.execution_options(isolation_level="REPEATABLE READ")
    with holding_off_migrations(engine):
        with database_errors(engine.url):
            reader = one_moment.connect()
        with reader:
            revision = known_revision(reader)
            if revision is None:
                raise StorageError(f"The database {engine.url.database} has nothing to back up.")
            copy = file_engine(target)
            migrate(copy, revision)
            with copy.begin() as writer:
                _copy_rows(_tables_of(writer), reader, writer)


def replace_from_file(engine: Engine, source: Path, once_locked: Callable[[], None]) -> None:
    """Both must have the same schema. Readers carry on meanwhile, and writers wait."""
    with (
        database_errors(engine.url),
        file_engine(source).connect() as reader,
        engine.begin() as writer,
    ):
        tables = _tables_of(reader)
        # Groups first, as in every write.
        others = [table.name for table in tables if table.name != "groups"]
        writer.exec_driver_sql(f"LOCK TABLE groups, {', '.join(others)} IN EXCLUSIVE MODE")
        once_locked()
        # TRUNCATE would wait for the requests that have read something and now wait for this lock.
        for table in reversed(tables):
            writer.execute(table.delete())
        _copy_rows(tables, reader, writer)
        for table in tables:
            _advance_sequence(table, writer)


def _tables_of(file: Connection) -> list[Table]:
    """Parents first, and with column types that suit both databases."""
    schema = MetaData()
    schema.reflect(file, only=lambda name, _: name != "alembic_version")
    for table in schema.tables.values():
        for column in table.columns:
            if isinstance(column.type, JSON):
                # Otherwise SQL's NULL would be written back as JSON's null.
                column.type = JSON(none_as_null=bool(column.nullable))
            else:
                column.type = column.type.as_generic()
    return schema.sorted_tables


def _copy_rows(tables: list[Table], reader: Connection, writer: Connection) -> None:
    for table in tables:
        in_order = select(table).order_by(*table.primary_key)
        rows = reader.execute(in_order.execution_options(yield_per=1000))
        for batch in rows.mappings().partitions():
            writer.execute(table.insert(), [dict(row) for row in batch])


def _advance_sequence(table: Table, writer: Connection) -> None:
    if (serial := table.autoincrement_column) is not None:
        sequence = f"pg_get_serial_sequence('{table.name}', '{serial.name}')"
        writer.exec_driver_sql(
            f"SELECT setval({sequence}, greatest(max({serial.name}), nextval({sequence})))"
            f" FROM {table.name}"
        )
