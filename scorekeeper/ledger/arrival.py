"""What the server takes from a phone: only what it can export, import and sync again."""

from collections import Counter
from datetime import datetime

from scorekeeper.ledger.copy import Copy
from scorekeeper.ledger.merge import merge
from scorekeeper.ledger.wire_reader import MATCH_YEARS, check_details
from scorekeeper.rules import Refused

# Further than any phone counts between two exchanges.
LARGEST_STEP = 100_000


def accept(held: Copy | None, sent: Copy) -> Copy:
    """The copy to store, given one that `read_copy` has checked and one with as many seats.

    What release 1.1 let in is no reason to refuse a phone that sends it back.
    """
    if _largest_number(sent) > _largest_number(held) + LARGEST_STEP:
        raise Refused.because("bad_format", "bad_copy")
    known = {hand_id for hand in held.hands for hand_id in hand.ids} if held else set()
    ids = Counter(hand_id for hand in sent.hands for hand_id in hand.ids)
    for hand_id, times in ids.items():
        if times > 1 and hand_id not in known:
            raise Refused.because("bad_id", "same_id", id=hand_id)
    if _odd_times(sent) - _odd_times(held):
        raise Refused.because("bad_date")
    merged = merge(held or sent, sent)
    if merged.result:
        check_details(merged)
    return merged


def _largest_number(copy: Copy | None) -> int:
    """Of its counts of edits, and in its places."""
    if copy is None:
        return 0
    numbers = [0, *copy.edits.values(), *(n for stint in copy.stints for n in stint.until)]
    for hand in copy.hands:
        numbers += [*hand.edits.values(), *hand.place, hand.replacements]
    return max(map(abs, numbers))


def _odd_times(copy: Copy | None) -> set[datetime]:
    times = (past.at for hand in copy.hands for past in hand.corrections) if copy else ()
    return {at for at in times if at and at.year not in MATCH_YEARS}
