"""One writer at a time for each group, on SQLite and PostgreSQL alike."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from sqlalchemy import BigInteger, String, Update, bindparam, case, cast, func, select, update
from sqlalchemy.orm import selectinload
from sqlalchemy.orm.attributes import set_committed_value

from scorekeeper import rules
from scorekeeper.actions import summaries
from scorekeeper.ledger import copy_from
from scorekeeper.ledger.merging import fitted
from scorekeeper.models import Group, Match, db, utc_now
from scorekeeper.rules import Refused

# A hundred revisions of sixteen digits, each followed by a space.
_TRAIL_LENGTH = 1700
_REBUILT_AT_ONCE = 200

_CLOCK = bindparam("clock", type_=BigInteger)
_NEXT = case((Group.revision < _CLOCK, _CLOCK), else_=Group.revision + 1)
# Writing the group's row locks it in PostgreSQL and takes the write lock in SQLite.
_LOCK = update(Group).where(Group.id == bindparam("group"))
_LOCK_ONLY = _LOCK.values(revision=Group.revision)
_LOCK_FOR_A_MATCH = _LOCK.values(
    last_used_at=bindparam("now"),
    revision=_NEXT,
    trail=func.substr(cast(Group.revision, String) + " " + Group.trail, 1, _TRAIL_LENGTH),
)
_LOCK_FOR_THE_GROUP = _LOCK_FOR_A_MATCH.values(details_revision=_NEXT)
_GROUP = select(Group).where(Group.id == bindparam("group"))
_REVISION = select(Match.revision).where(Match.id == bindparam("match"))
_REVISIONS = (
    select(Match.revision, Group.revision, Group.trail)
    .join(Match.group)
    .where(Match.id == bindparam("match"))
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
    """For any write. Phones are sent the group's name, rules and players again afterwards."""
    with transaction():
        _lock(_LOCK_FOR_THE_GROUP, group.id)
        db.session.expire_all()
        yield


@contextmanager
def editing(match: Match, revision: int | None = None) -> Iterator[None]:
    """Makes `match` current under the lock. With `revision`, refuses if it has changed since."""
    with transaction():
        group, match_id, read_at = match.group, match.id, (match.revision, match.group.revision)
        _lock(_LOCK_FOR_A_MATCH, group.id)
        now = db.session.connection().execute(_REVISIONS, {"match": match_id}).first()
        if now is None:
            raise Conflict.because("stale")
        match_revision, group_revision, trail = now
        if match_revision == read_at[0] and trail.startswith(f"{read_at[1]} "):
            set_committed_value(group, "revision", group_revision)
            set_committed_value(group, "trail", trail)
        else:
            db.session.expire_all()
        if revision is not None and revision != match_revision:
            raise Conflict.because("stale")
        yield


@contextmanager
def one_moment(group: Group | None = None) -> Iterator[None]:
    """Everything read inside is from one moment, and no writer waits. Nothing may be written.

    Rows that were loaded earlier are read again, and `group` at once.
    """
    wanted = group and {"group": group.id}
    db.session.rollback()
    db.session.expire_all()
    if db.engine.dialect.name == "sqlite":
        db.session.connection().exec_driver_sql("BEGIN")
    else:
        db.session.connection(execution_options={"isolation_level": "REPEATABLE READ"})
    # Committing, unlike rolling back, leaves what was read loaded.
    with transaction():
        if wanted:
            db.session.scalars(_GROUP, wanted).all()
        yield


def is_current(match: Match) -> bool:
    """Whether all that was read of the match, with no lock or snapshot, is from one revision."""
    now = db.session.connection().scalar(_REVISION, {"match": match.id})
    return now == match.revision


def resync_phones(group: Group) -> None:
    """Has every phone fetch the group afresh, as when matches have gone. Runs inside `writing`."""
    group.trail = ""


def mark_changed(match: Match, record: rules.Match | None = None) -> None:
    with db.session.no_autoflush:
        summaries.summarize(match, record)
        match.revision = max(match.revision + 1, match.group.revision)


def next_revision(revision: int = 0) -> int:
    """Follows the clock, so that no number comes round again after a backup is restored."""
    return max(revision + 1, time.time_ns() // 1000)


def rebuild_summaries() -> None:
    """Rebuilds from their hands the summaries that another version wrote."""
    stale = Match.summary_version != summaries.VERSION
    for group_id in db.session.scalars(select(Match.group_id).where(stale).distinct()).all():
        ids = db.session.scalars(select(Match.id).where(stale, Match.group_id == group_id)).all()
        for first in range(0, len(ids), _REBUILT_AT_ONCE):
            batch = select(Match).where(Match.id.in_(ids[first : first + _REBUILT_AT_ONCE]))
            with transaction():
                db.session.connection().execute(_LOCK_ONLY, {"group": group_id})
                loaded = batch.options(selectinload(Match.seats), selectinload(Match.all_hands))
                matches = db.session.scalars(loaded).all()
                for match in matches:
                    summaries.summarize(match)
                misfits = [match for match in matches if _starts_past_its_target(match)]
            for match in misfits:
                _raise_the_target(match)
    db.session.rollback()


def _starts_past_its_target(match: Match) -> bool:
    """Release 1.1 could merge such a match, and then neither import nor sync it."""
    return any(seat.start >= match.house_rules.target for seat in match.seats)


def _raise_the_target(match: Match) -> None:
    with editing(match):
        mended = fitted(replace(copy_from(match.record()), edits=match.edits))
        match.house_rules, match.edits = mended.rules, dict(mended.edits)
        mark_changed(match)


def _lock(statement: Update, group_id: int) -> None:
    values = {"group": group_id, "now": utc_now(), "clock": next_revision()}
    db.session.connection().execute(statement, values)
    # What was worked out before the lock may be out of date.
    db.session.info.clear()
