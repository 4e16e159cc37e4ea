from collections.abc import Iterator
from contextlib import contextmanager

from flask import current_app
from sqlalchemy import or_, select

from scorekeeper import limits
from scorekeeper.actions.transaction import transaction, writing
from scorekeeper.models import Group, db, new_key, utc_now
from scorekeeper.rules import STANDARD, HouseRules, clean_name
from scorekeeper.rules.problems import located
from scorekeeper.storage import StorageError, access_log


def create_group(
    name: str = "",
    *,
    sample: bool = False,
    house_rules: HouseRules = STANDARD,
    key: str | None = None,
) -> Group:
    """A group with no name goes by the names of its newest match's players."""
    group = Group(
        name=clean_group_name(name), sample=sample, house_rules=house_rules, key=key or new_key()
    )
    with transaction():
        db.session.add(group)
    return group


def clean_group_name(typed: str) -> str:
    name = clean_name(typed)
    with located(field="name"):
        limits.refuse_over(limits.GROUP_NAME_LENGTH, len(name), "long_group_name")
    return name


def group_with_key(key: str) -> Group | None:
    """The group that a full or a watch key opens."""
    if not (key.isascii() and key.isprintable()):
        return None
    opens = or_(Group.key == key, Group.watch_key == key)
    return db.session.scalar(select(Group).where(opens, Group.deleted_at.is_(None)))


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
