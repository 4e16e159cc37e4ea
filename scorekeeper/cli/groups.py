"""Commands that show groups' links."""

from datetime import datetime, timedelta
from pathlib import Path

import click
from flask import Flask
from sqlalchemy import select

from scorekeeper import limits
from scorekeeper.actions.groups import create_group, purge_deleted_groups, recover_group
from scorekeeper.actions.imports import Archive, ArchivedMatch, import_archive
from scorekeeper.cli.banner import ANY_HOST, PROGRAM, print_code, sites
from scorekeeper.cli.context import data_option, opened, port_option
from scorekeeper.models import Group, db
from scorekeeper.sample import season
from scorekeeper.stats.history import match_count
from scorekeeper.web.i18n import _

_SAMPLE_MATCHES = 120


@click.command()
@data_option
@port_option
@click.option("--recover", type=click.IntRange(1, 2**31 - 1), help="Bring a deleted group back.")
@click.option("--add", metavar="NAME", help="Add a group, even where visitors may not.")
def groups(data: Path | None, port: int, recover: int | None, add: str | None) -> None:
    """List the groups with their links."""
    with opened(data) as app:
        purge_deleted_groups()
        if recover is not None:
            if (deleted := db.session.get(Group, recover)) is None:
                raise click.ClickException(f"There is no group {recover}. [not_found]")
            recover_group(deleted)
        if add is not None:
            create_group(add)
        found = db.session.scalars(select(Group).order_by(Group.last_used_at.desc())).all()
        for group in found:
            _list(group, _site(app, port))
        if not found:
            click.echo("There are no groups yet. Starting the app makes the first.")


@click.command()
@data_option
@port_option
def demo(data: Path | None, port: int) -> None:
    """Add a sample group with a season of matches."""
    with opened(data) as app:
        group = db.session.scalar(select(Group).where(Group.sample, Group.deleted_at.is_(None)))
        group = group or create_group("Örnek · Sample", sample=True)
        matches = season(_SAMPLE_MATCHES, end=datetime.now().astimezone())
        import_archive(group, Archive(map(ArchivedMatch, matches)))
        link = f"{_site(app, port)}/join/{group.key}"
        click.echo(_("The sample group is ready. With the app running, open:"))
        print_code(link)
        click.echo(link)


def _site(app: Flask, port: int) -> str:
    return sites(app, ANY_HOST, port)[0]


def _list(group: Group, site: str) -> None:
    facts = f"{match_count(group.id)} matches, last used {group.last_used_at:%Y-%m-%d}"
    click.echo(f"{group.id}. {group.name or '(no name yet)'}: {facts}")
    if group.deleted_at:
        until = group.deleted_at + timedelta(days=limits.DAYS_TO_RECOVER_A_GROUP)
        click.echo(f"   deleted; until {until:%Y-%m-%d}: {PROGRAM} groups --recover {group.id}")
    else:
        click.echo(f"   play:  {site}/join/{group.key}\n   watch: {site}/join/{group.watch_key}")
