"""A match's deletion, rules and round, changed on two phones apart, in both languages."""

from dataclasses import replace
from datetime import timedelta
from decimal import Decimal
from functools import reduce
from itertools import permutations

import pytest

from scorekeeper import rules
from scorekeeper.ledger import edits
from scorekeeper.ledger.copy import edited
from scorekeeper.ledger.wire import write_copy
from tests.ledger.playing import begun, saved
from tests.support import phone_edits
from tests.support.copies import WHEN


def as_released(copy):
    """Release 1.1 knew none of these."""
    return replace(copy, deletion_saw=None, sitting_out=None, departed=None)


def test_a_deletion_stands_when_the_hand_that_it_missed_was_undone_unawares(meet):
    deleted, played_on = edits.set_deleted(begun((1, 1)), True), saved(begun((1, 1)), "b", 4, 2)
    for messages in permutations([deleted, played_on, edits.delete_hand(played_on, "b")]):
        assert reduce(meet, messages).deleted
    back = meet(deleted, played_on)
    assert not meet(edits.delete_hand(back, "b"), deleted).deleted


def test_a_deletion_covers_only_the_hands_that_it_saw(meet):
    early = begun((100, 0))
    deleted, finished = edits.set_deleted(early, True), saved(early, "h2", 160, 0)
    assert not meet(deleted, finished).deleted
    assert meet(edits.set_deleted(finished, True), early).deleted
    assert meet(edits.set_deleted(finished, True), deleted).deleted
    assert meet(edits.set_deleted(finished, True), saved(early, "twin", 160, 0)).deleted
    assert meet(deleted, as_released(deleted)) == deleted


def test_a_released_deletion_covers_every_hand_unless_the_match_was_empty(meet):
    early = begun((100, 0))
    assert meet(as_released(edits.set_deleted(early, True)), saved(early, "h2", 1, 2)).deleted
    assert not meet(as_released(edits.set_deleted(begun(), True)), early).deleted


def test_who_sits_out_beats_nobody_and_a_tie_goes_to_the_higher_text(meet):
    one, other = (replace(begun(), sitting_out=names) for names in (("Ece", "Oya"), ("Çiğdem",)))
    assert as_released(one) == begun()
    assert "sitting_out" not in write_copy(meet(begun(), begun()))
    for a, b in ((one, saved(begun(), "h", 1, 2)), (saved(begun(), "h", 1, 2), one)):
        assert meet(a, b).sitting_out == ("Ece", "Oya")
    assert meet(one, other) == meet(other, one) == other


def test_a_start_stands_against_a_lowered_target(meet):
    carried = edited(begun(), start=(Decimal(200), Decimal(0)))
    merged = meet(carried, edited(begun(), rules=rules.HouseRules(target=150, fiy=15)))
    assert (merged.start[0], merged.rules.target, merged.rules.fiy) == (200, 260, 15)


@pytest.mark.parametrize("hours", [3, 24])
@pytest.mark.parametrize("target", [150, 300])
def test_a_rematch_has_new_rules_even_if_another_phone_starts_it_with_the_old(meet, hours, target):
    won, started = begun((260, 0)), WHEN + timedelta(hours=hours)
    new = rules.HouseRules(target=Decimal(target))
    knowing = phone_edits.rematch_of(won, new, started)
    unaware = phone_edits.rematch_of(won, won.rules, started)
    assert knowing.rules == meet(knowing, unaware).rules == new
