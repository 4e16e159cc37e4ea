from dataclasses import replace
from typing import Any, TypeVar

from scorekeeper.ledger.copy import Copy, CopyHand, edits_of
from scorekeeper.ledger.order import same

Edited = TypeVar("Edited", Copy, CopyHand)


def edited(before: Edited, **changes: Any) -> Edited:
    """Sets details of a match or a hand, and counts an edit of each that changes."""
    counts = {
        detail: edits_of(before, detail) + 1
        for detail, value in changes.items()
        if not same(value, getattr(before, detail))
    }
    return replace(before, **changes, edits={**before.edits, **counts}) if counts else before
