"""A group and its matches, as the app is told of them."""

from typing import Any

from scorekeeper.actions.copies import copy_of
from scorekeeper.actions.people import group_document, ids_of, value_of
from scorekeeper.actions.sync import mark_of
from scorekeeper.actions.transaction import is_current
from scorekeeper.ledger import Copy
from scorekeeper.ledger.wire import abridged, write_copy
from scorekeeper.models import Group, Match


def match_copy(match: Match, copy: Copy | None = None) -> dict[str, Any]:
    written = write_copy(abridged(copy or copy_of(match)))
    return {"copy": written, "ids": ids_of(match), "mark": mark_of(match)}


def page_copy(match: Match) -> dict[str, Any] | None:
    """None if it changed while it was read: a phone must never merge halves of two revisions."""
    copy = match_copy(match)
    return copy if is_current(match) else None


def group_head(group: Group, can_write: bool) -> dict[str, Any]:
    """All that a phone keeps of a group besides its matches."""
    identity = {"id": group.id, "uid": group.uid, "sample": group.sample, "can_write": can_write}
    return identity | group_document(value_of(group))
