"""Deciding which of several sendings of one form carries it out, across processes."""

from datetime import timedelta
from typing import Any

from sqlalchemy import delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from scorekeeper.actions.transaction import transaction
from scorekeeper.models import db, utc_now
from scorekeeper.models.receipts import Receipt

_KEPT = timedelta(days=30)
# A claim that has no outcome by then was left by a server that stopped.
_LONGEST_CLAIM = timedelta(minutes=1)


def claim(key: str) -> bool:
    """Whether this sending is the first. If so, it must end with `settle` or `release`."""
    now = utc_now()
    left = Receipt.outcome.is_(None) & ~Receipt.at.between(
        now - _LONGEST_CLAIM, now + _LONGEST_CLAIM
    )
    try:
        with transaction():
            connection = db.session.connection()
            connection.execute(delete(Receipt).where(Receipt.key == key, left))
            connection.execute(insert(Receipt).values(key=key, at=now))
            connection.execute(delete(Receipt).where(Receipt.at < now - _KEPT))
    except IntegrityError:
        return False
    return True


def settle(key: str, outcome: dict[str, Any]) -> None:
    with transaction():
        db.session.execute(update(Receipt).where(Receipt.key == key).values(outcome=outcome))


def release(key: str) -> None:
    """For a form that was refused, and may be tried again."""
    with transaction():
        db.session.execute(delete(Receipt).where(Receipt.key == key))


def look_up(key: str) -> tuple[bool, dict[str, Any] | None]:
    """Whether the form has been claimed, and its outcome once it has one."""
    with transaction():
        row = db.session.execute(select(Receipt.outcome).where(Receipt.key == key)).first()
    return (True, row.outcome) if row else (False, None)
