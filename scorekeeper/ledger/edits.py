"""The changes that the API and the plain pages make, each from one copy to the next."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import UTC, datetime

from scorekeeper.ledger.copy import Copy, CopyHand, Version, edited, edits_of, hand_order
from scorekeeper.ledger.join import MOST_TWINS
from scorekeeper.ledger.places import Place
from scorekeeper.ledger.records import record_of, stints_from
from scorekeeper.ledger.sheet import deal_at, find_hand, is_coming, is_new_place, places_of
from scorekeeper.ledger.twins import as_shown, hands_of
from scorekeeper.rules import Side


def set_deleted(copy: Copy, deleted: bool) -> Copy:
    """Deletes a match or restores it. A deletion covers only the hands that it saw."""
    if deleted == copy.deleted:
        return copy
    saw = tuple(sorted(hand.id for hand in copy.hands if hand.state != "deleted"))
    return replace(edited(copy, deleted=deleted), deletion_saw=saw if deleted else None)


def with_hand(copy: Copy, hand_id: str, change: Callable[[CopyHand], CopyHand]) -> Copy:
    hands = (change(hand) if hand_id in hand.ids else hand for hand in hands_of(copy))
    return _with_hands(copy, hands)


def _with_hands(copy: Copy, hands: Iterable[CopyHand]) -> Copy:
    return replace(as_shown(copy), hands=tuple(sorted(hands, key=hand_order)))


def insert_hand(copy: Copy, hand: CopyHand) -> Copy:
    """A new hand. What it does not say of its deal is what the sheet has for its place."""
    dealer, trump = deal_at(copy, hand.place)
    dealt = replace(
        hand,
        dealer=dealer if hand.dealer is None else hand.dealer,
        trump=hand.trump or trump,
        replacements=_replacements_at(copy, hand.place),
    )
    return _with_hands(copy, (*hands_of(copy), dealt))


def _replacements_at(copy: Copy, place: Place) -> int:
    earlier = (hand.replacements for hand in hands_of(copy) if hand.place < place)
    replaces = is_coming(copy, place) and not is_new_place(copy, place)
    return max(earlier, default=0) + replaces


def save_hand(copy: Copy, hand: CopyHand) -> Copy:
    """The coming hand. In a new place it uses up the noted deal."""
    saved = edited(insert_hand(copy, hand), abandoned=False)
    if is_new_place(copy, hand.place):
        return edited(saved, next_dealer=None, next_trump=None)
    return saved


def add_twin(copy: Copy, hand_id: str, twin_id: str) -> Copy:
    """A second sender's id for the same hand."""
    return with_hand(
        copy,
        hand_id,
        lambda hand: replace(hand, twins=tuple(sorted((*hand.twins[1 - MOST_TWINS :], twin_id)))),
    )


def revised(hand: CopyHand, sides: tuple[Side, ...]) -> CopyHand:
    """Moves what the hand says now into its history."""
    count, now = edits_of(hand, "sides"), datetime.now(UTC).replace(tzinfo=None, microsecond=0)
    before = Version(count, now, hand.sides, hand.dealer, hand.trump)
    edits = {**hand.edits, "sides": count + 1}
    return replace(hand, sides=sides, corrections=(*hand.corrections, before), edits=edits)


def delete_hand(copy: Copy, hand_id: str) -> Copy:
    """The hands that it had displaced go with it, or they would come back in its place."""
    found = find_hand(copy, hand_id)
    won = found.place if found and found.state == "live" else None

    def change(hand: CopyHand) -> CopyHand:
        beaten = hand.state == "displaced" and hand.place == won
        return edited(hand, state="deleted") if hand == found or beaten else hand

    return _with_hands(copy, map(change, hands_of(copy)))


def credit_hand(copy: Copy, hand_id: str, people: Mapping[int, str]) -> Copy:
    """Says who played these seats in one hand of the sheet."""
    record = record_of(copy)
    hands = tuple(
        replace(hand, played_by=tuple({**dict(hand.played_by), **people}.items()))
        if hand.id == hand_id
        else hand
        for hand in record.hands
    )
    if [*map(record.players_of, hands)] == [*map(record.players_of, record.hands)]:
        return copy
    stints = stints_from(replace(record, hands=hands), places_of(copy))
    edits = {**copy.edits, "players": edits_of(copy, "players") + 1}
    return replace(copy, stints=stints, edits=edits)
