"""Every change to a match, as a function from one copy to the next."""

from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import UTC, datetime

from scorekeeper.ledger.copy import Copy, CopyHand, Version, edits_of, find_hand
from scorekeeper.ledger.counting import edited
from scorekeeper.ledger.merging import MOST_TWINS, with_twins_joined
from scorekeeper.ledger.order import play_of
from scorekeeper.ledger.places import Place, place_between
from scorekeeper.ledger.sheet import (
    coming_place,
    deal_at,
    is_new_place,
    place_before,
    places_of,
    sheet_of,
)
from scorekeeper.rules import Card, Side

__all__ = [
    "add_twin",
    "correct_hand",
    "delete_hand",
    "edited",
    "insert_hand",
    "note_deal",
    "restore_hand",
    "revised",
    "save_hand",
    "set_deleted",
    "settle_clash",
    "with_hand",
]


def set_deleted(copy: Copy, deleted: bool) -> Copy:
    """Deletes a match or restores it. A deletion covers only the hands that it saw."""
    if deleted == copy.deleted:
        return copy
    saw = tuple(sorted(hand.id for hand in copy.hands if hand.state != "deleted"))
    return replace(edited(copy, deleted=deleted), deletion_saw=saw if deleted else None)


def with_hand(copy: Copy, hand_id: str, change: Callable[[CopyHand], CopyHand]) -> Copy:
    found = find_hand(copy, hand_id)
    return _with_hands(copy, lambda hand: change(hand) if hand is found else hand)


def _with_hands(copy: Copy, change: Callable[[CopyHand], CopyHand]) -> Copy:
    return with_twins_joined(replace(copy, hands=tuple(map(change, copy.hands))))


def insert_hand(copy: Copy, hand: CopyHand) -> Copy:
    """A new hand. What it does not say of its deal is what the sheet has for its place."""
    dealer, trump = deal_at(copy, hand.place)
    dealt = replace(
        hand, dealer=dealer if hand.dealer is None else hand.dealer, trump=hand.trump or trump
    )
    return with_twins_joined(replace(copy, hands=(*copy.hands, dealt)))


def save_hand(copy: Copy, hand: CopyHand) -> Copy:
    """The coming hand. In a new place it uses up the noted deal."""
    saved = edited(insert_hand(copy, hand), abandoned=False)
    if is_new_place(copy, hand.place):
        return edited(saved, next_dealer=None, next_trump=None)
    return saved


def note_deal(copy: Copy, **deal: int | Card | None) -> Copy:
    """Notes the coming hand's `dealer` or `trump`, or with None clears it.

    In place of a deleted hand it corrects that one's, and if the same was waiting for the hand
    after, it has moved up.
    """
    place = coming_place(copy)
    noted = {f"next_{detail}": value for detail, value in deal.items()}
    if is_new_place(copy, place):
        return edited(copy, **noted)
    moved = {detail: None for detail, value in noted.items() if getattr(copy, detail) == value}
    return _with_hands(
        edited(copy, **moved), lambda hand: edited(hand, **deal) if hand.place == place else hand
    )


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


def correct_hand(copy: Copy, hand_id: str, sides: tuple[Side, ...]) -> Copy:
    return with_hand(
        copy,
        hand_id,
        lambda hand: hand if play_of(sides) == play_of(hand.sides) else revised(hand, sides),
    )


def delete_hand(copy: Copy, hand_id: str) -> Copy:
    """The hands that it had displaced go with it, or they would come back in its place."""
    found = find_hand(copy, hand_id)
    won = found.place if found and found.state == "live" else None

    def change(hand: CopyHand) -> CopyHand:
        beaten = hand.state == "displaced" and hand.place == won
        return edited(hand, state="deleted") if hand is found or beaten else hand

    return _with_hands(copy, change)


def restore_hand(copy: Copy, hand_id: str) -> Copy:
    """If another hand has taken its place, it goes just before that one."""
    hand = find_hand(copy, hand_id)
    if hand is None or hand not in sheet_of(copy).deleted:
        return copy
    place = place_before(copy, hand.place) if hand.place in places_of(copy) else hand.place
    restored = edited(hand, state="live", place=place)
    return with_hand(copy, hand_id, lambda _: restored)


def settle_clash(copy: Copy, seen: Collection[str], chosen: Collection[str]) -> Copy:
    """Keeps the chosen hands of a clash, one after another. The rest go among the deleted ones."""

    def among(ids: Collection[str], hand: CopyHand) -> bool:
        return any(hand_id in ids for hand_id in hand.ids)

    clashes = (hands for hands in sheet_of(copy).clashes if any(among(chosen, h) for h in hands))
    if (clash := next(clashes, None)) is None:
        return copy
    contested = clash[0].place
    following = next((place for place in places_of(copy) if place > contested), None)
    place: Place | None = None
    settled = {}
    for hand in clash:
        if among(seen, hand) and among(chosen, hand):
            place = place_between(place, following) if place else contested
            settled[hand.id] = edited(hand, state="live", place=place)
        elif among(seen, hand):
            settled[hand.id] = edited(hand, state="displaced")
    return _with_hands(copy, lambda hand: settled.get(hand.id, hand))
