"""What differs between two copies of a match, fact by fact. The script agrees."""

from dataclasses import dataclass
from typing import Any

from scorekeeper import rules
from scorekeeper.ledger.copy import Copy, find_hand
from scorekeeper.ledger.mirror import first_seating
from scorekeeper.ledger.order import play_of, same
from scorekeeper.ledger.records import record_of
from scorekeeper.ledger.sheet import coming_place, deal_at, sheet_of
from scorekeeper.rules.records import teams

_PLAIN = ("note", "started", "rules", "abandoned", "deleted", "turned")


@dataclass(frozen=True)
class Change:
    """Seats are numbered as at the first seating.

    A `hand` is at its id, and None while deleted. A `clash`, `dealer` or `trump` is at a place. A
    `seat` is its stints and its holder, and a `total` a past result's or one carried over.
    """

    kind: str
    at: Any
    was: Any
    now: Any


def changes_between(before: Copy, after: Copy) -> list[Change]:
    earlier, later = _facts_of(before, after), _facts_of(after, after)
    changes = (Change(*key, earlier.get(key), later.get(key)) for key in earlier | later)
    # A deal that comes or goes with its hand is no change of its own.
    passing = {key for key in earlier.keys() ^ later.keys() if key[0] in ("dealer", "trump")}
    return [one for one in changes if (one.kind, one.at) not in passing and not _agree(one)]


def _agree(change: Change) -> bool:
    if change.kind == "hand" and change.was and change.now:
        return play_of(change.was) == play_of(change.now)
    return same(change.was, change.now)


def _facts_of(seated: Copy, naming: Copy) -> dict[tuple[str, Any], Any]:
    """A hand goes by the id that it has in `naming`, which may know its twin."""
    copy = first_seating(seated)
    sheet = sheet_of(copy)
    facts: dict[tuple[str, Any], Any] = {}
    for hand in (*sheet.hands, *(rival for rivals in sheet.clashes for rival in rivals)):
        facts["hand", (find_hand(naming, hand.id) or hand).id] = hand.sides
    for counted, *_ in sheet.clashes:
        facts["clash", counted.place] = True
    deals = {hand.place: (hand.dealer, hand.trump) for hand in sheet.hands}
    deals[coming_place(copy)] = deal_at(copy, coming_place(copy))
    for place, deal in deals.items():
        facts["dealer", place], facts["trump", place] = deal
    for seat, holder in enumerate(copy.players):
        facts["seat", seat] = [stint for stint in copy.stints if stint.seat == seat], holder
    for seat, *_ in teams(len(copy.players)):
        facts["total", seat] = (copy.result or copy.start)[seat]
    facts |= {(kind, None): getattr(copy, kind) for kind in _PLAIN}
    facts["winner", None] = rules.standing(record_of(copy)).winners
    return facts
