"""What merging copies, syncing phones, substitutes and past results need."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_COUNTS = (
    *("hands", "detailed_hands", "clean", "dirty", "clean_trump", "dirty_trump", "clean_twos"),
    *("dirty_twos", "went_out", "never_opened", "solo_hands", "pair_hands"),
)


def upgrade() -> None:
    _upgrade_groups()
    _upgrade_players()
    _upgrade_matches()
    _upgrade_hands()
    _upgrade_seats()
    _create_imports()


def _add(table: str, name: str, kind: sa.types.TypeEngine[Any], value: Any) -> None:
    op.add_column(table, sa.Column(name, kind, nullable=False, server_default=value))


def _upgrade_groups() -> None:
    _add("groups", "uid", sa.String(), "")
    _add("groups", "named", sa.Boolean(), sa.true())
    _add("groups", "days_deleted", sa.Integer(), "0")
    op.add_column("groups", sa.Column("day_counted", sa.Date()))
    _add("groups", "revision", sa.BigInteger(), "0")
    _add("groups", "trail", sa.String(), "")
    _add("groups", "details_revision", sa.BigInteger(), "0")
    # Not random: restoring an old backup migrates it again, and must give the same uid.
    op.execute(
        "UPDATE groups SET uid = 'g' || id, revision ="
        " (SELECT coalesce(max(revision), 0) FROM matches WHERE group_id = groups.id)"
    )
    connection = op.get_bind()
    first_players = sa.text(
        "SELECT name FROM seats JOIN players ON players.id = player_id"
        " WHERE match_id = (SELECT min(id) FROM matches WHERE group_id = :id) ORDER BY number"
    )
    for group_id, name in connection.execute(sa.text("SELECT id, name FROM groups")).all():
        players = connection.scalars(first_players, {"id": group_id})
        if name in ("", ", ".join(player.split()[0] for player in players)[:80].rstrip(", ")):
            unnamed = sa.text("UPDATE groups SET named = :named WHERE id = :id")
            connection.execute(unnamed, {"named": False, "id": group_id})


def _upgrade_players() -> None:
    _add("players", "short_name", sa.String(), "")
    _add("players", "former_names", sa.JSON(), "[]")
    if op.get_bind().dialect.name == "sqlite":
        counting_on = {"sqlite_autoincrement": True}
        with op.batch_alter_table("players", recreate="always", table_kwargs=counting_on):
            pass


def _upgrade_matches() -> None:
    op.add_column("matches", sa.Column("result", sa.Text()))
    _add("matches", "stints", sa.JSON(), "[]")
    _add("matches", "turned", sa.Boolean(), sa.false())
    _add("matches", "edits", sa.JSON(), "{}")
    _add("matches", "summary_version", sa.Integer(), "0")
    op.create_index("ix_matches_changes", "matches", ["group_id", "revision"])
    op.execute("""UPDATE matches SET edits = '{"abandoned": 1}' WHERE abandoned""")
    op.execute("""UPDATE matches SET edits = '{"deleted": 1}' WHERE deleted""")
    op.execute(
        """UPDATE matches SET edits = '{"abandoned": 1, "deleted": 1}'"""
        " WHERE abandoned AND deleted"
    )


def _upgrade_hands() -> None:
    _add("hands", "place", sa.Text(), "")
    _add("hands", "state", sa.String(), "live")
    _add("hands", "edits", sa.JSON(), "{}")
    op.execute("UPDATE hands SET place = CAST(position AS TEXT)")
    op.execute("""UPDATE hands SET state = 'deleted', edits = '{"state": 1}' WHERE deleted""")
    connection = op.get_bind()
    corrected = sa.text(
        "SELECT match_id, position, deleted, corrections FROM hands WHERE corrections <> '[]'"
    )
    count = sa.text(
        "UPDATE hands SET edits = :edits WHERE match_id = :match AND position = :position"
    ).bindparams(sa.bindparam("edits", type_=sa.JSON()))
    for match_id, position, deleted, corrections in connection.execute(corrected).all():
        edits = {"sides": len(json.loads(corrections))} | ({"state": 1} if deleted else {})
        connection.execute(count, {"edits": edits, "match": match_id, "position": position})


def _upgrade_seats() -> None:
    _add("seats", "hands", sa.Integer(), "0")
    _add("seats", "points", sa.BigInteger(), "0")
    op.execute(
        "UPDATE seats SET points = total - start,"
        " hands = (SELECT hand_count FROM matches WHERE id = match_id)"
    )
    op.create_table(
        "stand_ins",
        sa.Column("match_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in _COUNTS),
        sa.Column("points", sa.BigInteger(), nullable=False),
        sa.Column("solo_points", sa.BigInteger(), nullable=False),
        sa.Column("pair_points", sa.BigInteger(), nullable=False),
        sa.Column("best_hand", sa.BigInteger()),
        sa.Column("best_hand_number", sa.Integer()),
        sa.ForeignKeyConstraint(
            ["match_id"], ["matches.id"], name="fk_stand_ins_match_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_stand_ins_player_id"),
        sa.PrimaryKeyConstraint("match_id", "number", "player_id", name="pk_stand_ins"),
    )
    op.create_index("ix_stand_ins_player_id", "stand_ins", ["player_id"])


def _create_imports() -> None:
    op.create_table(
        "imports",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("group_id", sa.Integer(), nullable=False),
        sa.Column("public_id", sa.String(), nullable=False),
        sa.Column("title", sa.String(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("match_ids", sa.JSON(), nullable=False),
        sa.Column("player_ids", sa.JSON(), nullable=False),
        sa.Column("undone", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name="fk_imports_group_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_imports"),
        sa.UniqueConstraint("group_id", "public_id", name="uq_imports_group_id_public_id"),
    )
