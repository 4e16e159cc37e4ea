"""Commands that copy and restore everything."""

from pathlib import Path

import click

from scorekeeper.cli.context import data_option, overrides
from scorekeeper.settings import load_settings
from scorekeeper.storage import StorageError, backups
from scorekeeper.storage.damage import DamageWatch
from scorekeeper.storage.database import new_engine, only_reading, open_database, sqlite_path
from scorekeeper.storage.folders import ensure_writable, explaining

_file_argument = click.argument("file", type=click.Path(path_type=Path))


@click.command()
@_file_argument
@data_option
def backup(file: Path, data: Path | None) -> None:
    """Copy every group to FILE. Safe while the app runs."""
    # Without opening the app, which needs to write to the data folder.
    settings = load_settings(overrides(data))
    engine = new_engine(url := settings["DATABASE_URL"])
    with DamageWatch(settings).advising():
        if live := sqlite_path(url):
            with explaining(f"Cannot read the database {live}"):
                if not live.exists():
                    raise StorageError(
                        f"There is no database at {live}. Name its folder with --data."
                    )
            # So that a fault of the database is not blamed on the backup's folder.
            with only_reading(url):
                pass
        else:
            open_database(engine, before_migrating=lambda: None)
        backups.back_up(engine, file)
    click.echo(f"Backed up to {file}.")


@click.command()
@_file_argument
@data_option
def restore(file: Path, data: Path | None) -> None:
    """Replace every group with those in FILE, keeping a copy of what was there."""
    # Without opening the app: the database in place may be damaged, or too new.
    settings = load_settings(overrides(data))
    if sqlite_path(settings["DATABASE_URL"]):
        ensure_writable(settings["DATA"])
    kept = backups.restore(new_engine(settings["DATABASE_URL"]), file, settings["BACKUP_FOLDER"])
    click.echo(f"Restored from {file}." + (f" What was there is kept in {kept}." if kept else ""))
