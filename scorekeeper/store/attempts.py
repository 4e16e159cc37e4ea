"""Hourly limits on what one client may try."""

from datetime import timedelta

from sqlalchemy import delete, func, select

from scorekeeper.rules import Refused
from scorekeeper.store.tables import Attempt, db, utc_now
from scorekeeper.store.transaction import transaction


def count_attempt(kind: str, client: str, most_per_hour: int) -> None:
    """Records one more attempt, or refuses it without writing once the hour's are used up."""
    # Bounded both ways, or attempts dated by a fast clock would count until it was caught up with.
    now, hour = utc_now(), timedelta(hours=1)
    recent = Attempt.at.between(now - hour, now + hour)
    used = select(func.count()).where(Attempt.kind == kind, Attempt.client == client, recent)
    if db.session.execute(used).scalar_one() >= most_per_hour:
        raise Refused.because("rate_limited", kind)
    with transaction():
        db.session.execute(delete(Attempt).where(~recent))
        db.session.add(Attempt(kind=kind, client=client))
