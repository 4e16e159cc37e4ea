"""What a file holds, and how that stands to a copy of a match.

A match that nobody has mended needs no merge data: its places and counts follow from the rest.
So the first release's files mean the same as ever, and a file says only what differs.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from scorekeeper import rules
from scorekeeper.actions.copies import corrections_of, versions_from
from scorekeeper.ledger import Copy, CopyHand, Stint, copy_from, sheet_of
from scorekeeper.ledger.copy import Edits, new_id
from scorekeeper.ledger.order import hand_order
from scorekeeper.ledger.people import Alias, Person
from scorekeeper.ledger.places import Place, place_between
from scorekeeper.ledger.records import hand_record, record_of, stints_from
from scorekeeper.models import Correction


@dataclass(frozen=True)
class ArchivedMatch:
    """A match with its past. Here `record.hands` holds the deleted hands too.

    `unusual_hands` gives, by id, a hand's `place`, `state`, `twins` or `edits`.
    """

    record: rules.Match
    deleted_hands: frozenset[str | None] = frozenset()
    corrections: Mapping[str, tuple[Correction, ...]] = field(default_factory=dict)
    next_dealer: int | None = None
    next_trump: rules.Card | None = None
    abandoned: bool = False
    deleted: bool = False
    rematch: str | None = None
    turned: bool = False
    stints: tuple[Stint, ...] = ()
    edits: Edits = field(default_factory=dict)
    unusual_hands: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    deletion_saw: tuple[str, ...] | None = None
    seated_as: tuple[str, ...] = ()
    sitting_out: tuple[str, ...] | None = None
    departed: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Archive:
    """`named` is False for a name that was made from the players'.

    `ids` are by name, and `people` are those of whom the other fields do not say everything.
    """

    matches: Iterable[ArchivedMatch]
    name: str = ""
    house_rules: rules.HouseRules | None = None
    players: tuple[str, ...] = ()
    named: bool = True
    short_names: Mapping[str, str] = field(default_factory=dict)
    former_names: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    ids: Mapping[str, str] = field(default_factory=dict)
    people: tuple[Person, ...] = ()
    aliases: tuple[Alias, ...] = ()
    edits: Edits = field(default_factory=dict)


def copy_of_archived(archived: ArchivedMatch) -> Copy:
    """Hands that have no id are given one."""
    hands: list[CopyHand] = []
    for hand in archived.record.hands:
        hands.append(_copy_hand(archived, hand, hands[-1].place if hands else None))
    usual = {"abandoned": int(archived.abandoned), "deleted": int(archived.deleted)}
    return replace(
        copy_from(replace(archived.record, hands=())),
        stints=tuple(sorted(archived.stints)) or _stints_played(archived, hands),
        next_dealer=archived.next_dealer,
        next_trump=archived.next_trump,
        rematch=archived.rematch,
        abandoned=archived.abandoned,
        deleted=archived.deleted,
        turned=archived.turned,
        deletion_saw=archived.deletion_saw,
        sitting_out=archived.sitting_out,
        departed=archived.departed,
        edits=_without_zeros({**usual, **archived.edits}),
        hands=tuple(sorted(hands, key=hand_order)),
    )


def archived_from(copy: Copy) -> ArchivedMatch:
    shown = {hand.id for hand in sheet_of(copy).hands}
    previous = [None, *(hand.place for hand in copy.hands)]
    unusual = {
        hand.id: _unusual(hand, before, hand.id in shown)
        for hand, before in zip(copy.hands, previous, strict=False)
    }
    hands = tuple(hand_record(copy, hand) for hand in copy.hands)
    return ArchivedMatch(
        replace(record_of(replace(copy, hands=())), hands=hands),
        deleted_hands=frozenset(hand.id for hand in copy.hands if hand.id not in shown),
        corrections={hand.id: corrections_of(hand) for hand in copy.hands if hand.corrections},
        next_dealer=copy.next_dealer,
        next_trump=copy.next_trump,
        abandoned=copy.abandoned,
        deleted=copy.deleted,
        rematch=copy.rematch,
        turned=copy.turned,
        deletion_saw=copy.deletion_saw,
        sitting_out=copy.sitting_out,
        departed=copy.departed,
        stints=copy.stints,
        edits=_other_than(copy.edits, abandoned=copy.abandoned, deleted=copy.deleted),
        unusual_hands={hand_id: fields for hand_id, fields in unusual.items() if fields},
    )


def _copy_hand(archived: ArchivedMatch, hand: rules.Hand, previous: Place | None) -> CopyHand:
    unusual = archived.unusual_hands.get(hand.id or "", {})
    corrections = versions_from(archived.corrections.get(hand.id or "", ()))
    state = unusual.get("state", "deleted" if hand.id in archived.deleted_hands else "live")
    usual = {"sides": len(corrections), "state": int(state == "deleted")}
    edits = {**usual, **unusual.get("edits", {})}
    # No earlier version may outrank what the hand says now.
    edits["sides"] = max([edits["sides"], *(past.edits for past in corrections)])
    return CopyHand(
        id=hand.id or new_id(),
        twins=tuple(sorted(unusual.get("twins", ()))),
        place=unusual.get("place") or place_between(previous, None),
        state=state,
        sides=hand.sides,
        dealer=hand.dealer,
        trump=hand.trump,
        corrections=corrections,
        edits=_without_zeros(edits),
    )


def _stints_played(archived: ArchivedMatch, hands: list[CopyHand]) -> tuple[Stint, ...]:
    record = archived.record
    shown = [at for at, hand in enumerate(record.hands) if hand.id not in archived.deleted_hands]
    played = replace(record, hands=tuple(record.hands[at] for at in shown))
    return stints_from(played, [hands[at].place for at in shown])


def _unusual(hand: CopyHand, previous: Place | None, shown: bool) -> dict[str, Any]:
    fields = {
        "place": hand.place != place_between(previous, None) and hand.place,
        "state": hand.state != ("live" if shown else "deleted") and hand.state,
        "twins": hand.twins,
        "edits": _other_than(
            hand.edits, sides=len(hand.corrections), state=hand.state == "deleted"
        ),
    }
    return {name: value for name, value in fields.items() if value}


def _other_than(edits: Edits, **usual: int) -> dict[str, int]:
    counts = {detail: edits.get(detail, 0) for detail in sorted({*edits, *usual})}
    return {detail: count for detail, count in counts.items() if count != usual.get(detail, 0)}


def _without_zeros(edits: Edits) -> dict[str, int]:
    return {detail: count for detail, count in edits.items() if count}
