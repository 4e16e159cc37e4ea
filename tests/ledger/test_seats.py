"""Substitutes and wrong names: who is credited with which hands."""

import pytest

from scorekeeper import rules
from scorekeeper.ledger import record_of, sheet
from scorekeeper.ledger.wire import write_copy
from scorekeeper.rules import Refused
from tests.ledger.playing import FOUR, bare, begun, relieved, saved
from tests.support import phone_edits


def test_a_swap_takes_along_whoever_played_the_seat_before():
    played = saved(relieved(begun((1, 2), (3, 4), names=FOUR), 3, "Zeynep"), "h3", 5, 6)
    swapped = phone_edits.correct_person(played, "Zeynep", "Can")
    assert [sheet.lineup_at(swapped, hand.place) for hand in swapped.hands] == [
        ("Ali", "Ayşe", "Işıl", "Can"),
        ("Ali", "Ayşe", "Işıl", "Can"),
        ("Ali", "Ayşe", "Zeynep", "Can"),
    ]


def test_a_first_hand_that_is_still_being_entered_stays_the_leavers():
    copy = phone_edits.take_over(begun(), 0, "Nur", (1,))
    copy = saved(saved(copy, "h1", 1, 2), "h2", 3, 4)
    assert [sheet.lineup_at(copy, hand.place)[0] for hand in copy.hands] == ["Ali", "Nur"]
    assert relieved(begun(), 0, "Nur").stints == ()


def test_a_win_belongs_to_whoever_played_the_last_counted_hand(node):
    copy = saved(relieved(begun((100, 0), (100, 0)), 0, "Nur"), "h3", 10, 0)
    earlier = phone_edits.correct_hand(copy, "h2", bare(copy, 160, 0))
    later = phone_edits.correct_hand(copy, "h3", bare(copy, 60, 0))
    for match, first in ((copy, "Nur"), (earlier, "Ali"), (later, "Nur")):
        record = record_of(match)
        assert sheet.credited_in(record, rules.standing(record)) == (first, "Ayşe")
        assert node.call("ledger/sheet", "creditedPlayers", write_copy(match)) == [first, "Ayşe"]


@pytest.mark.parametrize(
    ("edit", "arguments", "reason"),
    [
        (phone_edits.correct_person, ("Işıl", "Can"), "same_name"),
        (phone_edits.correct_person, ("Işıl", "Zeynep"), "same_name"),
        (phone_edits.correct_person, ("Can", "Işıl"), "two_seats"),
        (phone_edits.take_over, (2, "Can", (1,)), "same_name"),
        (phone_edits.take_over, (-1, "Nur", (1,)), "bad_seat"),
        (phone_edits.take_over, (2, "Ali", (1,)), "same_name"),
        (phone_edits.take_over, (2, "Işıl", (0,)), "two_seats"),
    ],
)
def test_nobody_plays_beside_or_instead_of_themselves(edit, arguments, reason):
    copy = relieved(begun((1, 2), names=FOUR), 3, "Zeynep")
    with pytest.raises(Refused) as refusal:
        edit(copy, *arguments)
    assert refusal.value.problems[0].reason == reason
