"""Commands that copy and restore everything."""

from pathlib import Path

import click

from scorekeeper.cli.context import data_option, opened, overrides
from scorekeeper.models import db
from scorekeeper.settings import load_settings
from scorekeeper.storage import StorageError, backups
from scorekeeper.storage.database import new_engine
from scorekeeper.storage.folders import ensure_writable

_file_argument = click.argument("file", type=click.Path(path_type=Path))


@click.command()
@_file_argument
@data_option
def backup(file: Path, data: Path | None) -> None:
    """Copy every group to FILE. Safe while the app runs."""
    url = load_settings(overrides(data))["DATABASE_URL"]
    if url.get_backend_name() == "sqlite" and not Path(url.database).exists():
        raise StorageError(f"There is no database at {url.database}. Name its folder with --data.")
    with opened(data):
        backups.back_up(db.engine, file)
    click.echo(f"Backed up to {file}.")


@click.command()
@_file_argument
@data_option
def restore(file: Path, data: Path | None) -> None:
    """Replace every group with those in FILE, keeping a copy of what was there."""
    # Without opening the app: the database in place may be damaged, or too new.
    settings = load_settings(overrides(data))
    ensure_writable(settings["DATA"])
    kept = backups.restore(new_engine(settings["DATABASE_URL"]), file, settings["BACKUP_FOLDER"])
    click.echo(f"Restored from {file}." + (f" What was there is kept in {kept}." if kept else ""))
