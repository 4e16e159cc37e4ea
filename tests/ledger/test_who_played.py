"""Saying who played a hand, and who deals when two players change places."""

from itertools import combinations_with_replacement

import pytest

from scorekeeper import rules
from scorekeeper.ledger import edits, record_of, sheet
from scorekeeper.ledger.copy import edited
from scorekeeper.rules import Refused
from tests.ledger.playing import FOUR, begun, relieved, saved
from tests.support import phone_edits


def credit(copy, seat, name, first, last):
    return phone_edits.credit_hands(copy, seat, name, [first], [last])


def first_seat(copy):
    return [sheet.lineup_at(copy, hand.place)[0] for hand in copy.hands]


def test_any_run_of_hands_can_be_credited_and_no_other_hand_changes():
    copy = saved(saved(relieved(begun((1, 2), (3, 4)), 0, "Nur"), "h3", 5, 6), "h4", 7, 8)
    copy = relieved(edits.delete_hand(copy, "h2"), 0, "Ece")
    for first, last in combinations_with_replacement(range(4), 2):
        for name in ("Ali", "Nur", "Ece", "Cem"):
            expected = ["Ali", "Ali", "Nur", "Nur"]
            expected[first : last + 1] = [name] * (last + 1 - first)
            credited = credit(copy, 0, name, first, last)
            assert first_seat(credited) == expected
            assert credited.seated == copy.seated
            assert {stint.person for stint in credited.stints} <= {*expected}


def test_a_hand_that_is_given_back_leaves_no_trace():
    copy = begun((1, 2), (3, 4))
    assert credit(credit(copy, 0, "Nur", 1, 1), 0, "Ali", 1, 1).stints == ()


def test_nobody_is_credited_with_two_seats_of_one_hand():
    with pytest.raises(Refused) as refusal:
        credit(begun((1, 2)), 0, "Ayşe", 0, 0)
    assert refusal.value.problems[0].reason == "two_seats"


def test_whoever_was_said_to_deal_still_does_after_changing_places():
    copy = edited(begun((1, 2), names=FOUR, first_dealer=1), next_dealer=2)
    copy = edited(saved(copy, "h2", 3, 4), next_dealer=1)
    swapped = phone_edits.correct_person(copy, "Ayşe", "Can")
    seats = [*rules.dealers(record_of(swapped))[:2], swapped.next_dealer]
    assert [swapped.seated[seat] for seat in seats] == ["Ayşe", "Can", "Ayşe"]
