"""One writer at a time for each group, on SQLite and PostgreSQL alike."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import BigInteger, String, bindparam, case, cast, func, select, update

from scorekeeper.rules import Refused
from scorekeeper.store.tables import Group, db, utc_now

# A hundred revisions of sixteen digits, each followed by a space.
_TRAIL_LENGTH = 1700

_CLOCK = bindparam("clock", type_=BigInteger)
# Writing the group's row locks it in PostgreSQL and takes the write lock in SQLite.
_LOCK = (
    update(Group)
    .where(Group.id == bindparam("group"))
    .values(
        last_used_at=bindparam("now"),
        revision=case((Group.revision < _CLOCK, _CLOCK), else_=Group.revision + 1),
        trail=func.substr(cast(Group.revision, String) + " " + Group.trail, 1, _TRAIL_LENGTH),
    )
)
_GROUP = (
    select(Group).where(Group.id == bindparam("group")).execution_options(populate_existing=True)
)


class Conflict(Refused):
    """The input is sound, but the match has moved on."""


@contextmanager
def transaction() -> Iterator[None]:
    try:
        yield
        db.session.commit()
    except BaseException:
        db.session.rollback()
        raise


@contextmanager
def writing(group: Group) -> Iterator[None]:
    """Locks the group, moves its revision on, and makes `group` current."""
    with transaction():
        values = {"group": group.id, "now": utc_now(), "clock": next_revision()}
        db.session.connection().execute(_LOCK, values)
        refresh(group)
        yield


@contextmanager
def one_moment(group: Group) -> Iterator[None]:
    """`group` and all that is read inside are from one moment. No writer waits, and none writes."""
    db.session.commit()
    if db.engine.dialect.name == "sqlite":
        db.session.connection().exec_driver_sql("BEGIN")
    else:
        db.session.connection(execution_options={"isolation_level": "REPEATABLE READ"})
    # Committing, unlike rolling back, leaves what was read loaded.
    with transaction():
        refresh(group)
        yield


def refresh(group: Group) -> None:
    if db.session.scalar(_GROUP, {"group": group.id}) is None:
        raise Refused.because("not_found")


def resync_phones(group: Group) -> None:
    """Has every phone fetch the group afresh, as when matches have gone. Runs inside `writing`."""
    group.trail = ""


def next_revision(revision: int = 0) -> int:
    """Follows the clock, so that no number comes round again after a backup is restored."""
    return max(revision + 1, time.time_ns() // 1000)
