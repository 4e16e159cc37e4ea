"""Commands that show groups' links."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import click
from sqlalchemy import Row

from scorekeeper import limits
from scorekeeper.cli.banner import default_host, print_code, sites_of
from scorekeeper.cli.context import data_option, opened, overrides, port_option
from scorekeeper.formats.group_file import GroupFile
from scorekeeper.sample import season
from scorekeeper.settings import load_settings
from scorekeeper.storage.damage import DamageWatch
from scorekeeper.storage.database import sqlite_path
from scorekeeper.storage.folders import command_line, explaining
from scorekeeper.store.groups import (
    create_group,
    groups_with_ids,
    last_used_group,
    list_groups,
    recover_group,
)
from scorekeeper.store.imports import import_file
from scorekeeper.web.i18n import _

_SAMPLE_MATCHES = 120


@click.command()
@data_option
@port_option
@click.option("--recover", type=click.IntRange(1, 2**31 - 1), help="Bring a deleted group back.")
@click.option("--add", metavar="NAME", help="Add a group, even where visitors may not.")
def groups(data: Path | None, port: int, recover: int | None, add: str | None) -> None:
    """List the groups with their links."""
    settings = load_settings(overrides(data))
    if recover is not None or add is not None or _is_yet_to_be_made(settings):
        with opened(data):
            if recover is not None:
                if not (deleted := groups_with_ids([recover])):
                    raise click.ClickException(f"There is no group {recover}. [not_found]")
                recover_group(deleted[0])
            if add is not None:
                create_group(add)
    DamageWatch(settings).check()
    found, site = list_groups(settings["DATABASE_URL"]), _site(settings, port)
    for group in found:
        _list(group, site, data)
    if not found:
        click.echo("There are no groups yet. Starting the app makes the first.")


@click.command()
@data_option
@port_option
def demo(data: Path | None, port: int) -> None:
    """Add a sample group with a season of matches."""
    with opened(data) as app:
        group = last_used_group(sample=True) or create_group("Örnek · Sample", sample=True)
        matches = season(_SAMPLE_MATCHES, end=datetime.now().astimezone())
        import_file(group, GroupFile.of(matches))
        link = f"{_site(app.config, port)}/join/{group.key}"
        click.echo(_("The sample group is ready. With the app running, open:"))
        print_code(link)
        click.echo(link)


def _site(settings: Mapping[str, Any], port: int) -> str:
    return sites_of(settings, default_host(settings), port)[0]


def _is_yet_to_be_made(settings: Mapping[str, Any]) -> bool:
    file = sqlite_path(settings["DATABASE_URL"])
    with explaining(f"Cannot read the database {file}"):
        return file is not None and not file.exists()


def _list(group: Row[*tuple[Any, ...]], site: str, data: Path | None) -> None:
    facts = f"{group.matches} matches, last used {group.last_used_at:%Y-%m-%d}"
    click.echo(f"{group.id}. {group.name or '(no name yet)'}: {facts}")
    if group.deleted_at:
        until = group.deleted_at + timedelta(days=limits.DAYS_TO_RECOVER_A_GROUP)
        command = command_line("groups", "--recover", group.id, *(["--data", data] if data else []))
        click.echo(f"   deleted; until {until:%Y-%m-%d} at least: {command}")
    else:
        click.echo(f"   play:  {site}/join/{group.key}\n   watch: {site}/join/{group.watch_key}")
