"""Adding, correcting and deleting hands, safely against retries and other phones."""

from dataclasses import replace
from enum import Enum

from scorekeeper import limits, rules
from scorekeeper.actions.transaction import Conflict, editing, mark_changed
from scorekeeper.models import Correction, Hand, Match, new_id, utc_now
from scorekeeper.rules.problems import problem

_TWINS_KEPT = 20


class Anywhere(Enum):
    LAST = "last"


class HandConflict(Conflict):
    """`theirs` is the hand that stands where this one was meant to go, if any does."""

    def __init__(self, code: str, theirs: Hand | None, reason: str | None = None) -> None:
        super().__init__(problem(code, reason))
        self.theirs = theirs


def hand_row(hand: rules.Hand, position: int) -> Hand:
    return Hand(
        position=position,
        public_id=hand.id or new_id(),
        sides=hand.sides,
        dealer=hand.dealer,
        trump=hand.trump,
        deleted=False,
        corrections=(),
        twin_ids=[],
    )


def add_hand(
    match: Match, hand: rules.Hand, after: str | Anywhere | None = Anywhere.LAST
) -> tuple[Hand, bool]:
    """The stored hand, and whether it is new. `after` is the last hand that the sender saw."""
    rules.check_hand(hand, match.player_count)
    with editing(match):
        if known := match.find_hand(hand.id):
            return known, False
        if not isinstance(after, Anywhere) and (twin := _twin(match, hand, after)):
            return twin, False
        if match.finished:
            raise HandConflict("finished", None)
        limits.refuse_over(limits.HANDS_PER_MATCH, len(match.all_hands) + 1, "too_many_hands")
        row = hand_row(_as_dealt(match, hand), position=len(match.all_hands))
        match.all_hands.append(row)
        match.next_dealer = match.next_trump = None
        match.abandoned = False
        mark_changed(match)
        return row, True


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
    with editing(match, revision):
        if row.deleted:
            raise HandConflict("stale", None, "hand_deleted")
        if hand.same_play(row.record()) and (hand.dealer, hand.trump) == (row.dealer, row.trump):
            return
        _require_version(row, version)
        limits.refuse_over(limits.CORRECTIONS_PER_HAND, row.version + 1, "too_many_corrections")
        before = replace(row.record(), id=None)
        row.corrections = (*row.corrections, Correction(utc_now().replace(microsecond=0), before))
        row.sides, row.dealer, row.trump = hand.sides, hand.dealer, hand.trump
        mark_changed(match)


def delete_hand(
    match: Match, row: Hand, *, version: int | None = None, revision: int | None = None
) -> None:
    with editing(match, revision):
        if row.deleted:
            return
        _require_version(row, version)
        if row is match.hands[-1]:
            match.next_dealer, match.next_trump = row.dealer, row.trump
        row.deleted = True
        mark_changed(match)


def restore_hand(match: Match, row: Hand) -> None:
    with editing(match):
        if not row.deleted:
            return
        row.deleted = False
        if row is match.hands[-1]:
            match.next_dealer = match.next_trump = None
        mark_changed(match)


def _require_version(row: Hand, version: int | None) -> None:
    if version is not None and version != row.version:
        raise HandConflict("stale", row, "hand_changed")


def _twin(match: Match, hand: rules.Hand, after: str | None) -> Hand | None:
    """None when `after` is still last; else the same hand from another phone, or a conflict."""
    previous = match.find_hand(after)
    if after is not None and previous is None:
        raise HandConflict("hand_taken", None, "sheet_changed")
    place = previous.position if previous else -1
    following = next((row for row in match.hands if row.position > place), None)
    if following is None:
        if previous and previous.deleted:
            raise HandConflict("hand_taken", None, "sheet_changed")
        return None
    dealer = rules.dealers(match.record())[match.number_of(following) - 1]
    same_deal = hand.dealer in (None, dealer) and hand.trump in (None, following.trump)
    if not (same_deal and hand.same_play(following.record())):
        raise HandConflict("hand_taken", following)
    if hand.id:
        # The sender's retries, and its next hand's `after`, still use its own id.
        following.twin_ids = [*following.twin_ids, hand.id][-_TWINS_KEPT:]
    return following


def _as_dealt(match: Match, hand: rules.Hand) -> rules.Hand:
    dealer = match.next_dealer if hand.dealer is None else hand.dealer
    return replace(hand, dealer=dealer, trump=hand.trump or match.next_trump)
