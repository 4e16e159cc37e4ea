"""One writer at a time for each group, on SQLite and PostgreSQL alike."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import bindparam, select, update
from sqlalchemy.orm.attributes import set_committed_value

from scorekeeper.rules import Refused
from scorekeeper.store.tables import Group, db, utc_now

# A hundred revisions of sixteen digits, each followed by a space.
_TRAIL_LENGTH = 1700

_UNLESS_CHANGED = update(Group).where(
    Group.id == bindparam("group"), Group.revision == bindparam("seen")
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
        while not _lock_if_current(group):
            refresh(group)
        yield


def _lock_if_current(group: Group) -> bool:
    """Compare and set: every write moves the revision on, so the same one means the same group.

    Writing the group's row locks it in PostgreSQL and takes the write lock in SQLite.
    """
    changes = {
        "revision": next_revision(group.revision),
        "trail": f"{group.revision} {group.trail}"[:_TRAIL_LENGTH],
        "last_used_at": utc_now(),
    }
    values = changes | {"group": group.id, "seen": group.revision}
    if not db.session.connection().execute(_UNLESS_CHANGED, values).rowcount:
        return False
    for name, value in changes.items():
        set_committed_value(group, name, value)
    return True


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


def next_revision(revision: int) -> int:
    """Follows the clock, so that no number comes round again after a backup is restored."""
    return max(revision + 1, time.time_ns() // 1000)
