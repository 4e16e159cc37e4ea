"""The four tables."""

import secrets
from datetime import UTC, date, datetime

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import JSON, BigInteger, ForeignKey, Index, MetaData, Text, UniqueConstraint
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from scorekeeper.ledger.copy import new_id
from scorekeeper.ledger.group import GroupValue
from scorekeeper.ledger.group_wire import load_group, write_group
from scorekeeper.ledger.wire import compact_json

KEY_BYTES = 18


class Base(DeclarativeBase):
    # SQLite's batch migrations can only alter constraints that have names.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )


db = SQLAlchemy(metadata=Base.metadata, session_options={"expire_on_commit": False})


def utc_now() -> datetime:
    """Naive, as every stored time is: SQLite keeps no offsets."""
    return datetime.now(UTC).replace(tzinfo=None)


def new_key() -> str:
    return secrets.token_urlsafe(KEY_BYTES)


class Group(Base):
    """Friends who share a history. Keys are kept readable so that a lost link can be recovered."""

    __tablename__ = "groups"
    # Browsers remember a group's id, so that of a purged group is never given out again.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    # Tells this group from one that gets its id in a new or restored database.
    uid: Mapped[str] = mapped_column(default=new_id)
    # The name, house rules and people. `name` repeats the first, for listing any release's groups.
    document: Mapped[str] = mapped_column(Text)
    name: Mapped[str]
    key: Mapped[str] = mapped_column(unique=True, default=new_key)
    watch_key: Mapped[str] = mapped_column(unique=True, default=new_key)
    sample: Mapped[bool] = mapped_column(default=False)
    last_used_at: Mapped[datetime] = mapped_column(default=utc_now)
    deleted_at: Mapped[datetime | None]
    # Days on which the deleted group was seen, so that no jump of the clock purges it.
    days_deleted: Mapped[int] = mapped_column(default=0)
    day_counted: Mapped[date | None]

    # Every write moves `revision` on, and puts the one before at the head of `trail`.
    revision: Mapped[int] = mapped_column(BigInteger, default=0)
    trail: Mapped[str] = mapped_column(default="")
    # The last revision that changed the document.
    details_revision: Mapped[int] = mapped_column(BigInteger, default=0)

    @property
    def value(self) -> GroupValue:
        return load_group(self.document)

    @value.setter
    def value(self, value: GroupValue) -> None:
        self.document, self.name = compact_json(write_group(value)), value.name
        self.details_revision = self.revision

    def has_been_at(self, revision: int) -> bool:
        """Whether a recent state of this very database had that revision."""
        return f" {revision} " in f" {self.revision} {self.trail}"


class MatchRow(Base):
    """Never loaded as an object: `matches.StoredMatch` is what is read from it."""

    __tablename__ = "matches"
    __table_args__ = (
        UniqueConstraint("group_id", "public_id"),
        Index("ix_matches_history", "group_id", "deleted", "in_play", "started_utc", "id"),
        Index("ix_matches_by_date", "group_id", "deleted", "started_utc", "id"),
        Index("ix_matches_changes", "group_id", "revision"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    group_id: Mapped[int] = mapped_column(ForeignKey("groups.id", ondelete="CASCADE"))
    public_id: Mapped[str]
    revision: Mapped[int] = mapped_column(BigInteger)

    # All of these follow from the document.
    started_utc: Mapped[datetime]
    started_local: Mapped[datetime]
    deleted: Mapped[bool]
    in_play: Mapped[bool]
    summary_version: Mapped[int]
    summary: Mapped[str] = mapped_column(Text)

    document: Mapped[str] = mapped_column(Text)


class Import(Base):
    """What one import added, so that it can be undone as a whole."""

    __tablename__ = "imports"
    __table_args__ = (UniqueConstraint("group_id", "public_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    group_id: Mapped[int] = mapped_column(ForeignKey("groups.id", ondelete="CASCADE"))
    public_id: Mapped[str] = mapped_column(default=new_id)
    title: Mapped[str] = mapped_column(default="")
    at: Mapped[datetime] = mapped_column(default=utc_now)
    # The matches' public ids, and the ids of the people who came with them.
    match_ids: Mapped[list[str]] = mapped_column(JSON, default=list)
    player_ids: Mapped[list[str]] = mapped_column(JSON, default=list)
    # What was answered in the preview, and which rows were left out, for the next import.
    answers: Mapped[dict[str, str]] = mapped_column(JSON, default=dict)
    undone: Mapped[bool] = mapped_column(default=False)


class Attempt(Base):
    """One rate-limited act. In the database, because processes share nothing else."""

    __tablename__ = "attempts"
    __table_args__ = (Index(None, "kind", "client"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[str]
    client: Mapped[str]
    at: Mapped[datetime] = mapped_column(default=utc_now, index=True)
