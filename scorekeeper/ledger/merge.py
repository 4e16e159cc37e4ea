"""The one way to bring two copies of a match together.

It keeps all that either copy has, and so may be repeated and applied in any order. Which hands
count as one is not decided here, but whenever the copy is read: see `twins`.
"""

import math
from dataclasses import replace
from decimal import Decimal

from scorekeeper.ledger.copy import Copy, edited, edits_of
from scorekeeper.ledger.join import gather, join_details, prevailing
from scorekeeper.ledger.mirror import first_seating
from scorekeeper.ledger.order import higher
from scorekeeper.ledger.twins import hands_of
from scorekeeper.rules import STANDARD

MOST_SITTING_OUT = 12
DETAILS = (
    *("start", "result", "rules", "first_dealer", "started", "note", "next_dealer"),
    *("next_trump", "rematch", "abandoned", "deleted", "turned"),
)


def merge(one: Copy, other: Copy) -> Copy:
    """Both have as many seats."""
    a, b = (_as_deleted(first_seating(copy)) for copy in (one, other))
    return first_seating(_unless_played_on(fitted(_join(a, b), a.rules.target, b.rules.target)))


def fitted(copy: Copy, *targets: Decimal) -> Copy:
    """A start stands against a target that was lowered to it on another phone.

    The target becomes the highest of `targets`, or failing that the standard or next whole one.
    """
    start = max(copy.start)
    if start < copy.rules.target:
        return copy
    fallback = max(STANDARD.target, Decimal(math.floor(start) + 1))
    target = max((target for target in targets if target > start), default=fallback)
    return edited(copy, rules=replace(copy.rules, target=target))


def _join(a: Copy, b: Copy) -> Copy:
    seated, stints = prevailing(a, b, "players", (a.seated, a.stints), (b.seated, b.stints))
    joined = replace(
        a,
        seated=seated,
        stints=stints,
        sitting_out=higher(a.sitting_out, b.sitting_out),
        departed=higher(a.departed, b.departed),
        hands=gather((*a.hands, *b.hands), lambda hand: hand.ids),
        deletion_saw=None,
        **join_details(a, b, DETAILS),
    )
    records = [saw for copy in (a, b) if (saw := _covered_by(copy, joined)) is not None]
    if not records:
        return joined
    return replace(joined, deletion_saw=tuple(sorted({one for saw in records for one in saw})))


def _covered_by(copy: Copy, joined: Copy) -> tuple[str, ...] | None:
    """The hands that this copy's deletion saw, if that is the deletion that stands."""
    if not copy.deleted or edits_of(copy, "deleted") != edits_of(joined, "deleted"):
        return None
    # Release 1.1 kept no record, but an empty match's deletion plainly saw nothing.
    if copy.deletion_saw is None and joined.hands and not copy.hands:
        return ()
    return copy.deletion_saw


def _unless_played_on(copy: Copy) -> Copy:
    """A match comes back while it has a hand that its deletion did not see. That is no edit."""
    if copy.deletion_saw is None:
        return copy
    saw, live = {*copy.deletion_saw}, (hand for hand in hands_of(copy) if hand.state == "live")
    return replace(copy, deleted=all(saw.intersection(hand.ids) for hand in live))


def _as_deleted(copy: Copy) -> Copy:
    """The inverse of `_unless_played_on`, since the hand that brought it back may be undone."""
    return copy if copy.deletion_saw is None else replace(copy, deleted=True)
