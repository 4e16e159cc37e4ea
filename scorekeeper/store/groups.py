"""Finding groups, their keys, and deleting, recovering and erasing them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from flask import current_app
from sqlalchemy import URL, Row, bindparam, case, delete, func, inspect, or_, select, update
from sqlalchemy.exc import IntegrityError

from scorekeeper import limits
from scorekeeper.ledger.group import GroupValue, clean_group_name
from scorekeeper.rules import STANDARD, HouseRules
from scorekeeper.storage import StorageError, access_log
from scorekeeper.storage.database import only_reading
from scorekeeper.store.tables import Group, MatchRow, db, new_key, utc_now
from scorekeeper.store.transaction import next_revision, resync_phones, transaction, writing

_LIVING = select(Group).where(Group.deleted_at.is_(None))
# Built once, since every poll runs it.
_WITH_IDS = select(Group).where(Group.id.in_(bindparam("ids", expanding=True)))


def create_group(
    name: str = "",
    *,
    sample: bool = False,
    house_rules: HouseRules = STANDARD,
    key: str | None = None,
) -> Group:
    """A group with no name goes by the names of its newest match's players."""
    name = clean_group_name(name)
    group = Group(sample=sample, key=key or new_key(), revision=0)
    group.value = GroupValue(name, bool(name), house_rules)
    with transaction():
        db.session.add(group)
    return group


def create_group_once(key: str, house_rules: HouseRules) -> Group:
    """For a key that is derived from a form, which may be on its way twice."""
    try:
        return create_group(house_rules=house_rules, key=key)
    except IntegrityError:
        # The first sending was quicker, or its group has been deleted.
        return group_with_key(key) or create_group(house_rules=house_rules)


def group_with_key(key: str) -> Group | None:
    """The group that a full or a watch key opens."""
    if not (key.isascii() and key.isprintable()):
        return None
    return db.session.scalar(_LIVING.where(or_(Group.key == key, Group.watch_key == key)))


def groups_with_ids(ids: Sequence[int]) -> list[Group]:
    """In that order, deleted ones too."""
    found = db.session.scalars(_WITH_IDS, {"ids": ids}) if ids else ()
    return sorted(found, key=lambda group: ids.index(group.id))


def group_with_uid(uid: str) -> Group | None:
    return db.session.scalar(select(Group).where(Group.uid == uid))


def has_a_group() -> bool:
    return db.session.scalar(_LIVING.limit(1)) is not None


def last_used_group(*, sample: bool = False) -> Group | None:
    wanted = _LIVING.where(Group.sample == sample)
    return db.session.scalar(wanted.order_by(Group.last_used_at.desc()).limit(1))


def list_groups(url: URL) -> Sequence[Row[*tuple[Any, ...]]]:
    """Neither migrates nor writes, and so reads only the columns that every release has."""
    matches = select(func.count()).where(MatchRow.group_id == Group.id, ~MatchRow.deleted)
    listing = select(
        *(Group.id, Group.name, Group.key, Group.watch_key, Group.last_used_at, Group.deleted_at),
        matches.scalar_subquery().label("matches"),
    )
    with only_reading(url) as connection:
        if not inspect(connection).has_table(Group.__tablename__):
            return []
        return connection.execute(listing.order_by(Group.last_used_at.desc())).all()


def replace_key(
    group: Group, *, watch: bool, old: str | None = None, new: str | None = None
) -> None:
    """Whoever held the members' key has seen the watch key, so that one is always replaced.

    With `old`, the key that the sender saw, does nothing if that has been replaced already.
    """
    with _changing_access(group):
        if old not in (None, group.watch_key if watch else group.key):
            return
        if watch:
            group.watch_key = new or new_key()
        else:
            group.key, group.watch_key = new or new_key(), new_key()


def delete_group(group: Group) -> None:
    with _changing_access(group):
        group.deleted_at = utc_now()


def recover_group(group: Group) -> None:
    with _changing_access(group):
        group.deleted_at, group.days_deleted, group.day_counted = None, 0, None


@contextmanager
def _changing_access(group: Group) -> Iterator[None]:
    """A write that must outlast the restoring of an earlier backup."""
    with writing(group):
        yield
        access = access_log.Access(
            group.uid, group.revision, group.key, group.watch_key, group.deleted_at
        )
    try:
        access_log.record(current_app.config["BACKUP_FOLDER"], [access])
    except StorageError as error:
        # Shutting somebody out must not wait for the backup drive.
        current_app.logger.warning("Housekeeping will try again: %s", error)


@contextmanager
def restoring() -> Iterator[Sequence[Group]]:
    """Every group of a backup's draft. Each phone then gives back the hands that it holds."""
    with transaction():
        groups = db.session.scalars(select(Group).order_by(Group.id)).all()
        yield groups
        for group in groups:
            group.revision = next_revision(group.revision)
            resync_phones(group)


def adopt_access(group: Group, access: access_log.Access) -> None:
    """Runs inside `restoring`."""
    group.key, group.watch_key = access.key, access.watch_key
    # So that the next change is later than all in the log, whatever the clock says.
    group.revision = max(group.revision, access.revision)
    if group.deleted_at != access.deleted_at:
        group.deleted_at, group.days_deleted, group.day_counted = access.deleted_at, 0, None


def purge_deleted_groups() -> None:
    """Erases a group once its time is up both by the clock and by the days counted here."""
    _count_today()
    days = limits.DAYS_TO_RECOVER_A_GROUP
    expired = (Group.deleted_at < utc_now() - timedelta(days=days)) & (Group.days_deleted >= days)
    if db.session.scalar(select(Group.id).where(expired).limit(1)) is not None:
        with transaction():
            db.session.execute(delete(Group).where(expired))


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
