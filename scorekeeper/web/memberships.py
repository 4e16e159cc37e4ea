"""The groups that a browser has joined, kept in its signed cookie, the current one first.

The cookie holds a fingerprint of each key, so replacing a key ends its memberships at once.
"""

import hashlib
from dataclasses import dataclass

from flask import session

from scorekeeper import limits
from scorekeeper.rules.checks import is_id
from scorekeeper.store.groups import group_with_uid, groups_with_ids
from scorekeeper.store.tables import Group

# A group's id, and the fingerprint of the key that opened it.
Entry = tuple[int, str]


@dataclass(frozen=True)
class Membership:
    group: Group
    can_write: bool


def joined_ids() -> list[int]:
    return [group_id for group_id, _ in _entries()]


def membership_of(group: Group) -> Membership | None:
    held = dict(_entries()).get(group.id)
    if group.deleted_at is None:
        if held == _fingerprint(group.key):
            return Membership(group, can_write=True)
        if held == _fingerprint(group.watch_key):
            return Membership(group, can_write=False)
    return None


def memberships(ids: list[int] | None = None) -> list[Membership]:
    groups = groups_with_ids(joined_ids() if ids is None else ids)
    return [membership for group in groups if (membership := membership_of(group))]


def deleted_group(group_id: int | None) -> Group | None:
    """Says nothing of a group that this browser never joined."""
    joined = [one for one in joined_ids() if one == group_id]
    return next((group for group in groups_with_ids(joined) if group.deleted_at), None)


def why_shut_out(uid: str) -> str:
    """For a phone that holds a group, and is no longer let into it."""
    group = group_with_uid(uid) if is_id(uid) else None
    if group is None:
        return "unknown"
    if group.deleted_at:
        return "deleted"
    return "replaced" if group.id in joined_ids() else "no_link"


def join(group: Group, key: str) -> None:
    """Makes the group current. A watch key never demotes a member."""
    held = membership_of(group)
    entry = [group.id, _fingerprint(group.key if held and held.can_write else key)]
    others = [list(other) for other in _entries() if other[0] != group.id]
    if session.get("groups", [])[:1] != [entry]:
        session["groups"] = [entry, *others][: limits.GROUPS_PER_BROWSER]


def make_current(membership: Membership) -> None:
    join(membership.group, membership.group.watch_key)


def leave(group: Group) -> None:
    session["groups"] = [list(entry) for entry in _entries() if entry[0] != group.id]


def naming(group_id: int) -> dict[str, int]:
    """The query that says whose match is meant: two groups may hold the same export."""
    return {"group": group_id} if len(session.get("groups", ())) > 1 else {}


def _entries() -> list[Entry]:
    return [(group_id, held) for group_id, held in session.get("groups", [])]


def _fingerprint(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()[:20]
