"""What a deletion saw, who sits out, the ids that players sat under, and whose a result is."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("matches", sa.Column("deletion_saw", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("matches", sa.Column("sitting_out", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("matches", sa.Column("seated_as", sa.JSON(), nullable=False, server_default="[]"))
    # Filled in when start-up rebuilds the summaries.
    op.add_column("seats", sa.Column("credited_id", sa.Integer(), nullable=True))
    op.create_index("ix_seats_credited_id", "seats", ["credited_id"])
