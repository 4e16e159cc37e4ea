"""A match in a group export: a match file, with its past and its merge data under `history`.

A match that nobody has mended needs no merge data: its places and counts follow from the rest.
So the first release's files mean the same as ever, and a file says only what differs.
Here a copy seats names, as the file does.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC
from typing import Any

from scorekeeper import rules
from scorekeeper.formats.match_file import write_hand, write_match
from scorekeeper.formats.two_seats import same_player
from scorekeeper.formats.values import filled
from scorekeeper.ledger import Copy, CopyHand, Version, record_of, sheet_of
from scorekeeper.ledger.copy import Edits
from scorekeeper.ledger.group import with_seats_named_apart
from scorekeeper.ledger.order import play_of
from scorekeeper.ledger.places import Place, place_between
from scorekeeper.ledger.records import hand_record


def write_filed(named: Copy, seated_as: Sequence[str] = ()) -> dict[str, Any]:
    copy = with_seats_named_apart(named)
    listed = [_listed(copy, hand) for hand in sheet_of(copy).hands]
    names, shown = copy.seated, {hand.id for hand in listed}
    previous = [None, *(hand.place for hand in copy.hands)]
    history = filled(
        abandoned=copy.abandoned,
        next_dealer=None if copy.next_dealer is None else names[copy.next_dealer],
        next_trump=copy.next_trump and str(copy.next_trump),
        deleted_hands=[
            {"position": position, "hand": write_hand(hand_record(copy, hand), names)}
            for position, hand in enumerate(copy.hands)
            if hand.id not in shown
        ],
        corrections={
            hand.id: [_write_version(*past, names) for past in enumerate(hand.corrections)]
            for hand in copy.hands
            if hand.corrections
        },
        rematch=copy.rematch,
        turned=copy.turned,
        stints=[
            {"seat": names[stint.seat], "until": stint.until, "name": stint.person}
            for stint in copy.stints
        ],
        edits=_other_than(copy.edits, abandoned=copy.abandoned, deleted=copy.deleted),
        hands={
            hand.id: unusual
            for hand, before in zip(copy.hands, previous, strict=False)
            if (unusual := _write_unusual(hand, before, hand.id in shown))
        },
        sitting_out=list(copy.sitting_out or ()),
        departed=list(copy.departed or ()),
        same_player=same_player(named.seated, names),
    )
    if copy.deletion_saw is not None:
        history["deletion_saw"] = list(copy.deletion_saw)
    history |= filled(seated_as=list(seated_as))
    record = replace(record_of(replace(copy, hands=())), hands=tuple(listed))
    return write_match(record) | filled(history=history)


def _listed(copy: Copy, shown: CopyHand) -> rules.Hand:
    """Of twins, the saved one with the figures on the sheet, and its deal if one has that too."""
    twins = [hand for hand in copy.hands if hand.id in shown.ids] if shown.twins else []
    alike = [hand for hand in twins if play_of(hand.sides) == play_of(shown.sides)]
    dealt = [hand for hand in alike if (hand.dealer, hand.trump) == (shown.dealer, shown.trump)]
    saved, *_ = *dealt, *alike, shown
    return hand_record(copy, replace(saved, place=shown.place))


def _write_version(index: int, past: Version, names: Sequence[str]) -> dict[str, Any]:
    fields = {
        "at": past.at and past.at.replace(tzinfo=UTC).isoformat(),
        "edits": None if past.edits == index else past.edits,
        "before": write_hand(rules.Hand(past.sides, dealer=past.dealer, trump=past.trump), names),
    }
    return {name: value for name, value in fields.items() if value is not None}


def _write_unusual(hand: CopyHand, previous: Place | None, shown: bool) -> dict[str, Any]:
    return filled(
        place=None if hand.place == place_between(previous, None) else hand.place,
        state=None if hand.state == ("live" if shown else "deleted") else hand.state,
        twins=hand.twins,
        replacements=hand.replacements,
        edits=_other_than(hand.edits, sides=len(hand.corrections), state=hand.state == "deleted"),
    )


def _other_than(edits: Edits, **usual: int) -> dict[str, int]:
    counts = {detail: edits.get(detail, 0) for detail in sorted({*edits, *usual})}
    return {detail: count for detail, count in counts.items() if count != usual.get(detail, 0)}
