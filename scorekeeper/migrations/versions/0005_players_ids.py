"""Ids for players, the edit counts of a group's details, and an import's answers."""

import hashlib

import sqlalchemy as sa
from alembic import op

from scorekeeper.rules.names import stored_name

revision = "0005"
down_revision = "0004"

_GROUPS = sa.table("groups", sa.column("id"), sa.column("uid"))
_PLAYERS = sa.table(
    "players",
    *map(sa.column, ("id", "group_id", "uid", "name")),
    sa.column("former_names", sa.JSON()),
)


def upgrade() -> None:
    # Adding a column rebuilds no table, so no child row is at risk.
    for table, name, kind, default in (
        ("players", "uid", sa.String(), ""),
        ("players", "people", sa.JSON(), "[]"),
        ("groups", "aliases", sa.JSON(), "[]"),
        ("groups", "edits", sa.JSON(), "{}"),
        ("imports", "answers", sa.JSON(), "{}"),
    ):
        op.add_column(table, sa.Column(name, kind, nullable=False, server_default=default))
    connection, players = op.get_bind(), _PLAYERS.c
    everyone = sa.select(players.id, _GROUPS.c.uid, players.name, players.former_names)
    rows = connection.execute(everyone.where(players.group_id == _GROUPS.c.id)).all()
    given_up = {
        (group_uid, stored_name(old))
        for _, group_uid, name, former in rows
        for old in former
        if stored_name(old) != stored_name(name)
    }
    for row_id, group_uid, name, former in rows:
        # Derived, so that a phone that upgrades, or a backup that is restored, gets the same.
        # An older copy means somebody else by a name that was passed on, so that one is marked.
        mark = "\n" if (group_uid, stored_name(name)) in given_up else ""
        uid = hashlib.sha256(f"{group_uid} {stored_name(name)}{mark}".encode()).hexdigest()[:12]
        names = {"name": stored_name(name), "former_names": [*map(stored_name, former)]}
        connection.execute(_PLAYERS.update().where(players.id == row_id).values(uid=uid, **names))
