import secrets
from datetime import date, datetime
from typing import Any

from sqlalchemy import JSON, BigInteger, ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship, validates

from scorekeeper.ledger.people import new_person_id
from scorekeeper.models.base import Base, new_id, utc_now
from scorekeeper.rules import STANDARD, HouseRules

KEY_BYTES = 18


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
    name: Mapped[str]
    # False while the name is made from the newest match's players.
    named: Mapped[bool] = mapped_column(default=False)
    key: Mapped[str] = mapped_column(unique=True, default=new_key)
    watch_key: Mapped[str] = mapped_column(unique=True, default=new_key)
    house_rules: Mapped[HouseRules] = mapped_column(default=STANDARD)
    # As in the ledger's `GroupValue`.
    edits: Mapped[dict[str, int]] = mapped_column(JSON, default=dict)
    aliases: Mapped[list[dict[str, Any]]] = mapped_column(JSON, default=list)
    sample: Mapped[bool] = mapped_column(default=False)
    last_used_at: Mapped[datetime] = mapped_column(default=utc_now)
    deleted_at: Mapped[datetime | None]
    # Days on which the deleted group was seen, so that no jump of the clock purges it.
    days_deleted: Mapped[int] = mapped_column(default=0)
    day_counted: Mapped[date | None]

    # Every write moves `revision` on, and puts the one before at the head of `trail`.
    revision: Mapped[int] = mapped_column(BigInteger, default=0)
    trail: Mapped[str] = mapped_column(default="")
    # The last revision that may have changed the name, the rules or the players.
    details_revision: Mapped[int] = mapped_column(BigInteger, default=0)

    players: Mapped[list["Player"]] = relationship(order_by="Player.id", passive_deletes="all")

    @validates("name")
    def _note_naming(self, _key: str, name: str) -> str:
        if name != self.name:
            self.named = bool(name)
        return name

    def has_been_at(self, revision: int) -> bool:
        """Whether a recent state of this very database had that revision."""
        return f" {revision} " in f" {self.revision} {self.trail}"


class Player(Base):
    __tablename__ = "players"
    # Forms name players by id, so that of a merged one is never given out again.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    group_id: Mapped[int] = mapped_column(ForeignKey("groups.id", ondelete="CASCADE"), index=True)
    name: Mapped[str]
    short_name: Mapped[str] = mapped_column(default="")
    # Old files and phones still use these. They are matched after every current name.
    former_names: Mapped[list[str]] = mapped_column(JSON, default=list)
    # The id by which phones and files know the player, or one of them.
    uid: Mapped[str] = mapped_column(default=new_person_id)
    # The ledger's `Person` for each of their ids. Empty while the columns above say it all.
    people: Mapped[list[dict[str, Any]]] = mapped_column(JSON, default=list)


class Import(Base):
    """What one import added, so that it can be undone as a whole."""

    __tablename__ = "imports"
    __table_args__ = (UniqueConstraint("group_id", "public_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    group_id: Mapped[int] = mapped_column(ForeignKey("groups.id", ondelete="CASCADE"))
    public_id: Mapped[str] = mapped_column(default=new_id)
    title: Mapped[str] = mapped_column(default="")
    at: Mapped[datetime] = mapped_column(default=utc_now)
    # The matches' public ids, and the ids of the players who came with them.
    match_ids: Mapped[list[str]] = mapped_column(JSON, default=list)
    player_ids: Mapped[list[int]] = mapped_column(JSON, default=list)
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
