"""One writer at a time for each group, on SQLite and PostgreSQL alike."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import bindparam, select, update

from scorekeeper.actions.summaries import summarize
from scorekeeper.models import Group, Match, db, utc_now
from scorekeeper.rules import Refused

# Writing the group's row locks it in PostgreSQL and takes the write lock in SQLite.
_LOCK_GROUP = (
    update(Group).where(Group.id == bindparam("group")).values(last_used_at=bindparam("now"))
)
_REVISION = select(Match.revision).where(Match.id == bindparam("match"))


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
    with transaction():
        _lock(group.id)
        db.session.expire_all()
        yield


@contextmanager
def editing(match: Match, revision: int | None = None) -> Iterator[None]:
    """Makes `match` current under the lock. With `revision`, refuses if it has changed since."""
    with transaction():
        _lock(match.group_id)
        if db.session.connection().scalar(_REVISION, {"match": match.id}) != match.revision:
            db.session.expire_all()
        if revision is not None and revision != match.revision:
            raise Conflict.because("stale")
        yield


def mark_changed(match: Match) -> None:
    with db.session.no_autoflush:
        summarize(match)
    match.revision = next_revision(match.revision)


def next_revision(revision: int = 0) -> int:
    """Follows the clock, so that no number comes round again after a backup is restored."""
    return max(revision + 1, time.time_ns() // 1000)


def _lock(group_id: int) -> None:
    db.session.connection().execute(_LOCK_GROUP, {"group": group_id, "now": utc_now()})
