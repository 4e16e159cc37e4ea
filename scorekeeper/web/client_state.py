"""A group and its matches, as the app is told of them."""

from typing import Any

from scorekeeper.ledger.group_wire import write_group
from scorekeeper.store.matches import StoredMatch
from scorekeeper.store.tables import Group


def marked_copy(match: StoredMatch) -> str:
    """As JSON text, so that the stored document need not be decoded."""
    return f'{{"copy":{match.for_phones},"mark":{match.mark}}}'


def group_head(group: Group, can_write: bool) -> dict[str, Any]:
    """All that a phone keeps of a group besides its matches."""
    identity = {"id": group.id, "uid": group.uid, "sample": group.sample, "can_write": can_write}
    return identity | write_group(group.value)


def group_news(group: Group, can_write: bool) -> dict[str, Any]:
    return {"revision": group.revision, "group": group_head(group, can_write)}
