"""Erasing deleted groups, which no wrong clock may hurry."""

from datetime import timedelta

from sqlalchemy import case, delete, select, update

from scorekeeper import limits
from scorekeeper.actions.transaction import transaction
from scorekeeper.models import Group, Match, db, utc_now


def purge_deleted_groups() -> None:
    """Erases a group once its time is up both by the clock and by the days counted here."""
    _count_today()
    days = limits.DAYS_TO_RECOVER_A_GROUP
    expired = (Group.deleted_at < utc_now() - timedelta(days=days)) & (Group.days_deleted >= days)
    if ids := db.session.scalars(select(Group.id).where(expired)).all():
        with transaction():
            # Locked, so that a group being recovered keeps its matches.
            doomed = select(Group.id).where(Group.id.in_(ids), expired).with_for_update()
            # Matches first: their seats would stop the players from going.
            db.session.execute(delete(Match).where(Match.group_id.in_(doomed)))
            db.session.execute(delete(Group).where(Group.id.in_(doomed)))


def _count_today() -> None:
    """A leap forwards counts as one day, and a step back as none."""
    today = utc_now().date()
    uncounted = Group.deleted_at.is_not(None) & Group.day_counted.is_distinct_from(today)
    if db.session.scalar(select(Group.id).where(uncounted).limit(1)) is not None:
        days = Group.days_deleted + case((Group.day_counted < today, 1), else_=0)
        with transaction():
            db.session.execute(
                update(Group).where(uncounted).values(days_deleted=days, day_counted=today)
            )
