from collections.abc import Callable, Iterator
from contextlib import contextmanager

from flask import current_app
from sqlalchemy import or_, select

from scorekeeper import limits
from scorekeeper.actions.people import store_value, value_of
from scorekeeper.actions.purging import purge_deleted_groups as purge_deleted_groups
from scorekeeper.actions.transaction import transaction, writing
from scorekeeper.ledger.group import with_name, with_rules
from scorekeeper.models import Group, db, new_key, utc_now
from scorekeeper.rules import STANDARD, HouseRules, Refused, clean_name
from scorekeeper.rules.problems import located, refuse_any
from scorekeeper.storage import StorageError, access_log


def create_group(
    name: str = "", *, sample: bool = False, house_rules: HouseRules = STANDARD
) -> Group:
    """A group with no name goes by the names of its newest match's players."""
    group = Group(name=clean_group_name(name), sample=sample, house_rules=house_rules)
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


def rename_group(group: Group, name: str) -> None:
    change_group_name(group, lambda: name)


def change_group_name(group: Group, typed: Callable[[], str | None]) -> None:
    """`typed` is called under the lock. None keeps the name, and an empty one is automatic."""
    with writing(group):
        if (name := typed()) is not None:
            store_value(group, with_name(value_of(group), clean_group_name(name)))


def set_house_rules(group: Group, house_rules: HouseRules) -> None:
    change_house_rules(group, lambda _: house_rules)


def change_house_rules(group: Group, change: Callable[[HouseRules], HouseRules]) -> HouseRules:
    """Stores what `change` makes of the rules as they are under the lock, and returns those."""
    with writing(group):
        before = group.house_rules
        changed = change(before)
        refuse_any(changed.problems())
        store_value(group, with_rules(value_of(group), changed))
        return before


def replace_key(group: Group, *, watch: bool, holding: str | None = None) -> None:
    """Whoever held the members' key has seen the watch key, so that one is always replaced.

    With `holding`, the sender's own key, refuses if another phone has just replaced that.
    """
    with _changing_access(group):
        if holding not in (None, group.key):
            raise Refused.because("dead_link")
        group.watch_key = new_key()
        if not watch:
            group.key = new_key()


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
