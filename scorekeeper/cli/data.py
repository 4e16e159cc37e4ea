"""Commands that copy and restore everything."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click
from sqlalchemy import URL

from scorekeeper.app import create_app
from scorekeeper.cli.context import data_option, overrides
from scorekeeper.settings import load_settings
from scorekeeper.storage import StorageError, access_log, backups, sqlite_files
from scorekeeper.storage.access_log import Access
from scorekeeper.storage.damage import DamageWatch
from scorekeeper.storage.database import (
    close_database,
    new_engine,
    only_reading,
    sqlite_path,
    sqlite_url,
)
from scorekeeper.storage.folders import command_line, ensure_writable, explaining
from scorekeeper.store.groups import adopt_access, restoring
from scorekeeper.store.tables import db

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
    engine, folder = new_engine(settings["DATABASE_URL"]), settings["BACKUP_FOLDER"]
    notices: list[str] = []

    def prepare(draft: Path) -> None:
        with _opened_draft(draft):
            known = _known_access(engine.url, {folder, file.parent, settings["DATA"] / "backups"})
            notices.extend(_keep_later_access(file, known, data))

    kept = backups.restore(engine, file, folder, prepare)
    click.echo(f"Restored from {file}." + (f" What was there is kept in {kept}." if kept else ""))
    for notice in notices:
        click.echo(notice, err=True)
    access_log.record(folder, access_log.in_database(engine.url))


def _known_access(present: URL, folders: set[Path]) -> list[Access]:
    known = [entry for folder in folders for entry in access_log.read(folder)]
    # The database may be damaged, missing or too new, which is what the log is for.
    with suppress(StorageError, ValueError, TypeError):
        known += access_log.in_database(present)
    return known


def _keep_later_access(backup: Path, known: list[Access], data: Path | None) -> list[str]:
    """Gives the draft's groups their latest keys and deletion. Returns what to tell the keeper."""
    # From the backup itself, since migrating the draft may have moved its revisions on.
    saved = access_log.latest(access_log.in_database(sqlite_url(backup)))
    if sqlite_files.revision_of(backup) == _FIRST_SCHEMA:
        known = _of_the_same_groups(known, saved)
    latest = access_log.latest(known)
    notices, doubtful = [], []
    with restoring() as groups:
        for group in groups:
            then, now = saved[group.uid], latest.get(group.uid)
            name = group.name or f"number {group.id}"
            if now and now.revision >= then.revision:
                adopt_access(group, now)
            elif not now or now.state != then.state:
                doubtful.append(name)
            if group.deleted_at and not then.deleted_at:
                folder = ["--data", data] if data else []
                command = command_line("groups", "--recover", group.id, *folder)
                notices.append(f"The group {name} stays deleted. To bring it back: {command}")
    if doubtful:
        notices.append(
            "Warning: these groups have the links that they had in the backup:"
            f" {'; '.join(doubtful)}. Nothing later is known of them here, so if a link was"
            " replaced or a group deleted since then, do so once more."
        )
    return notices


def _of_the_same_groups(known: list[Access], saved: dict[str, Access]) -> list[Access]:
    """Release 1.0 knew a group only by its number, which a new database gives out again."""
    same = {one.uid for one in known if one.uid in saved and one.shares_a_key_with(saved[one.uid])}
    return [one for one in known if one.uid in same]


@contextmanager
def _opened_draft(draft: Path) -> Iterator[None]:
    own = {"DATA": draft.parent, "DATABASE_URL": sqlite_url(draft), "SECRET": secrets.token_hex()}
    with create_app(own).app_context():
        try:
            yield
        finally:
            db.session.close()
            close_database(db.engine)
