"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "attempts",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("client", sa.String(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_attempts"),
    )
    op.create_index("ix_attempts_at", "attempts", ["at"])
    op.create_index("ix_attempts_kind_client", "attempts", ["kind", "client"])
    op.create_table(
        "groups",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("watch_key", sa.String(), nullable=False),
        sa.Column("house_rules", sa.Text(), nullable=False),
        sa.Column("sample", sa.Boolean(), nullable=False),
        sa.Column("last_used_at", sa.DateTime(), nullable=False),
        sa.Column("deleted_at", sa.DateTime(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_groups"),
        sa.UniqueConstraint("key", name="uq_groups_key"),
        sa.UniqueConstraint("watch_key", name="uq_groups_watch_key"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "matches",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("group_id", sa.Integer(), nullable=False),
        sa.Column("public_id", sa.String(), nullable=False),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.Column("started_utc", sa.DateTime(), nullable=False),
        sa.Column("started_local", sa.DateTime(), nullable=False),
        sa.Column("house_rules", sa.Text(), nullable=False),
        sa.Column("note", sa.String(), nullable=False),
        sa.Column("first_dealer", sa.Integer(), nullable=False),
        sa.Column("next_dealer", sa.Integer(), nullable=True),
        sa.Column("next_trump", sa.Text(), nullable=True),
        sa.Column("rematch_id", sa.String(), nullable=True),
        sa.Column("abandoned", sa.Boolean(), nullable=False),
        sa.Column("deleted", sa.Boolean(), nullable=False),
        sa.Column("player_count", sa.Integer(), nullable=False),
        sa.Column("hand_count", sa.Integer(), nullable=False),
        sa.Column("finished", sa.Boolean(), nullable=False),
        sa.Column("in_play", sa.Boolean(), nullable=False),
        sa.Column("rubiks", sa.Integer(), nullable=False),
        sa.Column("lineup", sa.String(), nullable=False),
        sa.Column("winners", sa.String(), nullable=False),
        sa.Column("series_wins", sa.Integer(), nullable=False),
        sa.Column("twos_canastas", sa.JSON(none_as_null=True), nullable=True),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name="fk_matches_group_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_matches"),
        sa.UniqueConstraint("group_id", "public_id", name="uq_matches_group_id_public_id"),
    )
    op.create_index("ix_matches_by_date", "matches", ["group_id", "deleted", "started_utc", "id"])
    op.create_index(
        "ix_matches_history", "matches", ["group_id", "deleted", "in_play", "started_utc", "id"]
    )
    op.create_index(
        "ix_matches_series", "matches", ["lineup", "winners", "started_local", "series_wins"]
    )
    op.create_table(
        "players",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("group_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name="fk_players_group_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_players"),
    )
    op.create_index("ix_players_group_id", "players", ["group_id"])
    op.create_table(
        "hands",
        sa.Column("match_id", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("public_id", sa.String(), nullable=False),
        sa.Column("sides", sa.Text(), nullable=False),
        sa.Column("dealer", sa.Integer(), nullable=True),
        sa.Column("trump", sa.Text(), nullable=True),
        sa.Column("deleted", sa.Boolean(), nullable=False),
        sa.Column("corrections", sa.Text(), nullable=False),
        sa.Column("twin_ids", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["match_id"], ["matches.id"], name="fk_hands_match_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("match_id", "position", name="pk_hands"),
        sa.UniqueConstraint("match_id", "public_id", name="uq_hands_match_id_public_id"),
    )
    op.create_table(
        "seats",
        sa.Column("match_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("start", sa.BigInteger(), nullable=False),
        sa.Column("total", sa.BigInteger(), nullable=False),
        sa.Column("won", sa.Integer(), nullable=False),
        sa.Column("rubik", sa.Integer(), nullable=False),
        sa.Column("comeback", sa.BigInteger(), nullable=False),
        sa.Column("best_hand", sa.BigInteger(), nullable=True),
        sa.Column("best_hand_number", sa.Integer(), nullable=True),
        sa.Column("detailed_hands", sa.Integer(), nullable=False),
        sa.Column("clean", sa.Integer(), nullable=False),
        sa.Column("dirty", sa.Integer(), nullable=False),
        sa.Column("clean_trump", sa.Integer(), nullable=False),
        sa.Column("dirty_trump", sa.Integer(), nullable=False),
        sa.Column("clean_twos", sa.Integer(), nullable=False),
        sa.Column("dirty_twos", sa.Integer(), nullable=False),
        sa.Column("went_out", sa.Integer(), nullable=False),
        sa.Column("never_opened", sa.Integer(), nullable=False),
        sa.Column("solo_hands", sa.Integer(), nullable=False),
        sa.Column("solo_points", sa.BigInteger(), nullable=False),
        sa.Column("pair_hands", sa.Integer(), nullable=False),
        sa.Column("pair_points", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["match_id"], ["matches.id"], name="fk_seats_match_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_seats_player_id"),
        sa.PrimaryKeyConstraint("match_id", "number", name="pk_seats"),
    )
    op.create_index("ix_seats_player_id", "seats", ["player_id"])
