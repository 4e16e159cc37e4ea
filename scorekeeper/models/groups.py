import secrets
from datetime import datetime

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column, relationship

from scorekeeper.models.base import Base, utc_now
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
    name: Mapped[str]
    key: Mapped[str] = mapped_column(unique=True, default=new_key)
    watch_key: Mapped[str] = mapped_column(unique=True, default=new_key)
    house_rules: Mapped[HouseRules] = mapped_column(default=STANDARD)
    sample: Mapped[bool] = mapped_column(default=False)
    last_used_at: Mapped[datetime] = mapped_column(default=utc_now)
    deleted_at: Mapped[datetime | None]

    players: Mapped[list["Player"]] = relationship(order_by="Player.id", passive_deletes="all")


class Player(Base):
    __tablename__ = "players"

    id: Mapped[int] = mapped_column(primary_key=True)
    group_id: Mapped[int] = mapped_column(ForeignKey("groups.id", ondelete="CASCADE"), index=True)
    name: Mapped[str]


class Attempt(Base):
    """One rate-limited act. In the database, because processes share nothing else."""

    __tablename__ = "attempts"
    __table_args__ = (Index(None, "kind", "client"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[str]
    client: Mapped[str]
    at: Mapped[datetime] = mapped_column(default=utc_now, index=True)
