"""Adding, correcting and deleting hands, safely against retries and other phones."""

from enum import Enum

from scorekeeper import ledger, rules
from scorekeeper.actions.copies import copy_of, store_copy
from scorekeeper.actions.transaction import Conflict, editing
from scorekeeper.ledger import Copy, CopyHand, edits
from scorekeeper.ledger.copy import find_hand
from scorekeeper.ledger.places import Place
from scorekeeper.ledger.seating import credit_hand
from scorekeeper.ledger.sheet import coming_place, place_before, players_at
from scorekeeper.models import Hand, Match, new_id
from scorekeeper.rules.checks import check_played_by
from scorekeeper.rules.problems import problem


class Anywhere(Enum):
    LAST = "last"


class HandConflict(Conflict):
    """`theirs` is the hand that stands where this one was meant to go, if any does."""

    def __init__(self, code: str, theirs: Hand | None, reason: str | None = None) -> None:
        super().__init__(problem(code, reason))
        self.theirs = theirs


def add_hand(
    match: Match, hand: rules.Hand, after: str | Anywhere | None = Anywhere.LAST
) -> tuple[Hand, bool]:
    """The stored hand, and whether it is new. `after` is the last hand that the sender saw."""
    rules.check_hand(hand, match.player_count)
    with editing(match):
        if known := match.find_hand(hand.id):
            return known, False
        refuse_deleted(match)
        copy = copy_of(match)
        if not isinstance(after, Anywhere) and (twin := _twin(match, hand, after)):
            if hand.id:
                # The sender's retries, and its next hand's `after`, still use its own id.
                store_copy(match, edits.add_twin(copy, twin.public_id, hand.id), copy)
            return twin, False
        if match.finished:
            raise HandConflict("finished", None)
        new = _placed(hand, coming_place(copy))
        store_copy(match, _credited(edits.save_hand(copy, new), new, hand), copy)
        return _row(match, new.id), True


def insert_hand(match: Match, hand: rules.Hand, before: str) -> tuple[Hand, bool]:
    """Like `add_hand`, for a forgotten hand that stands just before another."""
    rules.check_hand(hand, match.player_count)
    with editing(match):
        if known := match.find_hand(hand.id):
            return known, False
        refuse_deleted(match)
        following = match.find_hand(before)
        if following is None or following.deleted:
            raise HandConflict("hand_taken", None, "following_hand_gone")
        copy = copy_of(match)
        new = _placed(hand, place_before(copy, following.place))
        store_copy(match, _credited(edits.insert_hand(copy, new), new, hand), copy)
        return _row(match, new.id), True


def correct_hand(
    match: Match,
    row: Hand,
    hand: rules.Hand,
    *,
    version: int | None = None,
    revision: int | None = None,
) -> None:
    """`version` is the hand's, `revision` the match's, as the sender last saw them."""
    rules.check_hand(hand, match.player_count)
    hand_id = row.public_id
    with editing(match, revision):
        row, copy = _row(match, hand_id), copy_of(match)
        if row.deleted:
            raise HandConflict("stale", None, "hand_deleted")
        corrected = _credited(copy, _held(copy, hand_id), hand)
        if not hand.same_play(row.record()) or (hand.dealer, hand.trump) != (row.dealer, row.trump):
            _require_version(row, version)
            deal = {"dealer": hand.dealer, "trump": hand.trump}
            corrected = edits.with_hand(
                corrected, hand_id, lambda old: edits.edited(edits.revised(old, hand.sides), **deal)
            )
        _store(match, corrected, copy)


def delete_hand(
    match: Match, row: Hand, *, version: int | None = None, revision: int | None = None
) -> None:
    hand_id = row.public_id
    with editing(match, revision):
        row, copy = _row(match, hand_id), copy_of(match)
        if _held(copy, hand_id) not in ledger.sheet_of(copy).deleted:
            _require_version(row, version)
            _store(match, edits.delete_hand(copy, hand_id), copy)


def refuse_deleted(match: Match) -> None:
    if match.deleted:
        raise Conflict.because("match_deleted")


def _store(match: Match, changed: Copy, copy: Copy) -> None:
    """A repeat that changes nothing succeeds, even if the match has been deleted since."""
    if changed != copy:
        refuse_deleted(match)
        store_copy(match, changed, copy)


def _row(match: Match, hand_id: str) -> Hand:
    """Looked up under the lock, since a hand's row goes when it turns out to be another's twin."""
    if row := match.find_hand(hand_id):
        return row
    raise HandConflict("stale", None, "hand_deleted")


def _held(copy: Copy, hand_id: str) -> CopyHand:
    if hand := find_hand(copy, hand_id):
        return hand
    raise HandConflict("stale", None, "hand_deleted")


def _placed(hand: rules.Hand, place: Place) -> CopyHand:
    return CopyHand(
        id=hand.id or new_id(), place=place, sides=hand.sides, dealer=hand.dealer, trump=hand.trump
    )


def _credited(copy: Copy, stored: CopyHand, hand: rules.Hand) -> Copy:
    """A seat that the hand says nothing of stays with whoever the sheet has there."""
    if not hand.played_by:
        return copy
    check_played_by(hand, players_at(copy, stored.place))
    return credit_hand(copy, stored.id, dict(hand.played_by))


def _require_version(row: Hand, version: int | None) -> None:
    if version is not None and version != row.version:
        raise HandConflict("stale", row, "hand_changed")


def _twin(match: Match, hand: rules.Hand, after: str | None) -> Hand | None:
    """None when `after` is still last; else the same hand from another phone, or a conflict."""
    previous, sheet = match.find_hand(after), match.hands
    if after is not None and previous is None:
        raise HandConflict("hand_taken", None, "sheet_changed")
    following = next((row for row in sheet if not previous or row.place > previous.place), None)
    if following is None:
        # A hand that was undone and entered again is still in its place.
        if previous and not (sheet and sheet[-1].place == previous.place):
            raise HandConflict("hand_taken", None, "sheet_changed")
        return None
    dealer = rules.dealers(match.record())[match.number_of(following) - 1]
    same_deal = hand.dealer in (None, dealer) and hand.trump in (None, following.trump)
    if not (same_deal and hand.same_play(following.record())):
        raise HandConflict("hand_taken", following)
    return following
