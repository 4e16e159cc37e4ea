"""Adding, correcting and deleting hands by the API or a form, safely against retries."""

from enum import Enum

from scorekeeper import rules
from scorekeeper.ledger import Copy, CopyHand, edits, record_of, sheet_of
from scorekeeper.ledger.copy import edited, new_id
from scorekeeper.ledger.enrolling import Enrolment, id_in, refuse_two_seats
from scorekeeper.ledger.order import play_of
from scorekeeper.ledger.places import Place
from scorekeeper.ledger.sheet import (
    coming_place,
    find_hand,
    lineup_at,
    number_at,
    place_before,
    sheet_hand,
)
from scorekeeper.rules.checks import check_played_by
from scorekeeper.rules.problems import located, problem
from scorekeeper.store.matches import StoredMatch, editing, put, put_group
from scorekeeper.store.transaction import Conflict


class Anywhere(Enum):
    LAST = "last"


class HandConflict(Conflict):
    """`theirs` is the hand that stands where this one was meant to go, if any does."""

    def __init__(self, code: str, theirs: CopyHand | None, reason: str | None = None) -> None:
        super().__init__(problem(code, reason))
        self.theirs = theirs


def add_hand(
    match: StoredMatch, hand: rules.Hand, after: str | Anywhere | None = Anywhere.LAST
) -> tuple[StoredMatch, bool]:
    """The match, and whether the hand is new. `after` is the last hand that the sender saw."""
    rules.check_hand(hand, len(match.copy.seated))
    with editing(match) as held:
        copy = held.copy
        if find_hand(copy, hand.id):
            return held, False
        _refuse_deleted(held)
        if not isinstance(after, Anywhere) and (twin := _twin(copy, hand, after)):
            # The sender's retries, and its next hand's `after`, still use its own id.
            known = edits.add_twin(copy, twin.id, hand.id) if hand.id else copy
            return put(held.group, known, held), False
        if held.finished:
            raise HandConflict("finished", None)
        new = _placed(hand, coming_place(copy))
        return _put(held, _credited(held, edits.save_hand(copy, new), new, hand)), True


def insert_hand(match: StoredMatch, hand: rules.Hand, before: str) -> tuple[StoredMatch, bool]:
    """Like `add_hand`, for a forgotten hand that stands just before another."""
    rules.check_hand(hand, len(match.copy.seated))
    with editing(match) as held:
        copy = held.copy
        if find_hand(copy, hand.id):
            return held, False
        _refuse_deleted(held)
        if (following := sheet_hand(copy, before)) is None:
            raise HandConflict("hand_taken", None, "following_hand_gone")
        new = _placed(hand, place_before(copy, following.place))
        return _put(held, _credited(held, edits.insert_hand(copy, new), new, hand)), True


def correct_hand(
    match: StoredMatch,
    hand_id: str,
    hand: rules.Hand,
    *,
    version: int | None = None,
    revision: int | None = None,
) -> StoredMatch:
    """`version` is the hand's, `revision` the match's, as the sender last saw them."""
    rules.check_hand(hand, len(match.copy.seated))
    with editing(match, revision) as held:
        if (old := sheet_hand(held.copy, hand_id)) is None:
            raise HandConflict("stale", None, "hand_deleted")
        copy = _credited(held, held.copy, old, hand)
        same_deal = (hand.dealer, hand.trump) == (old.dealer, old.trump)
        if not (same_deal and play_of(hand.sides) == play_of(old.sides)):
            _require_version(old, version)
            new = edited(edits.revised(old, hand.sides), dealer=hand.dealer, trump=hand.trump)
            copy = edits.with_hand(copy, hand_id, lambda _: new)
        return _put(held, copy)


def delete_hand(
    match: StoredMatch, hand_id: str, *, version: int | None = None, revision: int | None = None
) -> StoredMatch:
    with editing(match, revision) as held:
        if (old := find_hand(held.copy, hand_id)) is None:
            raise HandConflict("stale", None, "hand_deleted")
        if old in sheet_of(held.copy).deleted:
            return held
        _require_version(old, version)
        return _put(held, edits.delete_hand(held.copy, hand_id))


def _put(held: StoredMatch, copy: Copy) -> StoredMatch:
    """A repeat that changes nothing succeeds, even if the match has been deleted since."""
    if copy != held.copy:
        _refuse_deleted(held)
    return put(held.group, copy, held)


def _refuse_deleted(match: StoredMatch) -> None:
    if match.deleted:
        raise Conflict.because("match_deleted")


def _require_version(hand: CopyHand, version: int | None) -> None:
    if version not in (None, len(hand.corrections)):
        raise HandConflict("stale", hand, "hand_changed")


def _placed(hand: rules.Hand, place: Place) -> CopyHand:
    return CopyHand(
        id=hand.id or new_id(), place=place, sides=hand.sides, dealer=hand.dealer, trump=hand.trump
    )


def _credited(held: StoredMatch, copy: Copy, stored: CopyHand, hand: rules.Hand) -> Copy:
    """A seat that the hand says nothing of stays with whoever the sheet has there."""
    if not hand.played_by:
        return copy
    enrolment, table = Enrolment(held.group.value), [*lineup_at(copy, stored.place)]
    check_played_by(hand, [*map(enrolment.group.name_of, table)])
    for seat, name in hand.played_by:
        person = enrolment.person(name)
        table[seat] = id_in(enrolment.group, copy, person)
    with located(field="played_by"):
        refuse_two_seats(enrolment.group, table)
    put_group(held.group, enrolment.group)
    return edits.credit_hand(copy, stored.id, {seat: table[seat] for seat, _ in hand.played_by})


def _twin(copy: Copy, hand: rules.Hand, after: str | None) -> CopyHand | None:
    """None when `after` is still last; else the same hand from another phone, or a conflict."""
    previous, sheet = find_hand(copy, after), sheet_of(copy).hands
    if after is not None and previous is None:
        raise HandConflict("hand_taken", None, "sheet_changed")
    following = next((one for one in sheet if not previous or one.place > previous.place), None)
    if following is None:
        # A hand that was undone and entered again is still in its place.
        if previous and not (sheet and sheet[-1].place == previous.place):
            raise HandConflict("hand_taken", None, "sheet_changed")
        return None
    dealer = rules.dealers(record_of(copy))[number_at(copy, following.place) - 1]
    same_deal = hand.dealer in (None, dealer) and hand.trump in (None, following.trump)
    if not (same_deal and play_of(hand.sides) == play_of(following.sides)):
        raise HandConflict("hand_taken", following)
    return following
