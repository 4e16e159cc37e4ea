"""Commands that copy and restore everything."""

import secrets
from pathlib import Path

import click
from sqlalchemy import URL, select

from scorekeeper.actions.transaction import (
    next_revision,
    rebuild_summaries,
    resync_phones,
    transaction,
)
from scorekeeper.app import create_app
from scorekeeper.cli.context import data_option, overrides
from scorekeeper.models import Group, db
from scorekeeper.settings import load_settings
from scorekeeper.storage import StorageError, backups, sqlite_files
from scorekeeper.storage.damage import DamageWatch
from scorekeeper.storage.database import (
    close_database,
    new_engine,
    only_reading,
    sqlite_path,
    sqlite_url,
)
from scorekeeper.storage.folders import ensure_writable, explaining
from scorekeeper.storage.keys import keep_present_keys

_FIRST_SCHEMA = "0001"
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
    engine = new_engine(settings["DATABASE_URL"])
    doubtful: list[str] = []

    def prepare(draft: Path) -> None:
        have_uids = sqlite_files.revision_of(file) != _FIRST_SCHEMA
        doubtful.extend(_ready_for_a_running_app(draft, engine.url, have_uids))

    kept = backups.restore(engine, file, settings["BACKUP_FOLDER"], prepare)
    click.echo(f"Restored from {file}." + (f" What was there is kept in {kept}." if kept else ""))
    if doubtful:
        names = "; ".join(doubtful)
        click.echo(
            f"Warning: these groups have the links that they had in the backup: {names}."
            " A link that was replaced since then works again, and must be replaced once more.",
            err=True,
        )


def _ready_for_a_running_app(draft: Path, present: URL, have_uids: bool) -> list[str]:
    """Does what a start-up would, and has every phone give back the hands that it holds.

    Names the groups whose links may have been replaced since the backup.
    """
    own = {"DATA": draft.parent, "DATABASE_URL": sqlite_url(draft), "SECRET": secrets.token_hex()}
    with create_app(own).app_context():
        try:
            rebuild_summaries()
            with transaction():
                groups = db.session.scalars(select(Group)).all()
                doubtful = keep_present_keys(groups, present, have_uids=have_uids)
                for group in groups:
                    group.revision = next_revision(group.revision)
                    resync_phones(group)
                return [group.name or f"number {group.id}" for group in doubtful]
        finally:
            db.session.close()
            close_database(db.engine)
