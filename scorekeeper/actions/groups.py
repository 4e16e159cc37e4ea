from datetime import timedelta

from sqlalchemy import delete, or_, select

from scorekeeper import limits
from scorekeeper.actions.transaction import transaction, writing
from scorekeeper.models import Group, Match, db, new_key, utc_now
from scorekeeper.rules import HouseRules, clean_name
from scorekeeper.rules.problems import located, refuse_any


def create_group(name: str = "", *, sample: bool = False) -> Group:
    """A group with no name takes the names of its first match's players."""
    group = Group(name=clean_group_name(name), sample=sample)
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
    with writing(group):
        group.name = clean_group_name(name)


def set_house_rules(group: Group, house_rules: HouseRules) -> None:
    refuse_any(house_rules.problems())
    with writing(group):
        group.house_rules = house_rules


def replace_key(group: Group, *, watch: bool) -> None:
    with writing(group):
        setattr(group, "watch_key" if watch else "key", new_key())


def delete_group(group: Group) -> None:
    with writing(group):
        group.deleted_at = utc_now()


def recover_group(group: Group) -> None:
    with writing(group):
        group.deleted_at = None


def purge_deleted_groups() -> None:
    expired = Group.deleted_at < utc_now() - timedelta(days=limits.DAYS_TO_RECOVER_A_GROUP)
    if ids := db.session.scalars(select(Group.id).where(expired)).all():
        with transaction():
            # Matches first: their seats would stop the players from going.
            doomed = select(Group.id).where(Group.id.in_(ids), expired)
            db.session.execute(delete(Match).where(Match.group_id.in_(doomed)))
            db.session.execute(delete(Group).where(Group.id.in_(doomed)))
