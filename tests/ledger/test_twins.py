"""A hand that two phones saved counts once, in both languages."""

from dataclasses import replace
from functools import reduce
from itertools import permutations

from scorekeeper.ledger import edits, sheet_of
from tests.ledger.playing import IN_FULL, bare, begun, saved, scores_on
from tests.support import phone_edits


def test_a_hand_saved_in_place_of_the_last_and_after_it_counts_once(meet):
    three = begun((1, 1), (2, 2), (3, 3))
    a = saved(edits.delete_hand(three, "h3"), "a", 41, 42)
    b = saved(three, "b", 41, 42)
    assert scores_on(meet(a, b)) == [(1, 1), (2, 2), (41, 42)]
    assert scores_on(meet(saved(a, "a2", 5, 5), saved(b, "b2", 5, 5)))[2:] == [(41, 42), (5, 5)]
    deletion_heard_first = meet(edits.delete_hand(three, "h3"), b)
    assert scores_on(meet(deletion_heard_first, a))[2:] == [(41, 42)]
    assert scores_on(meet(a, saved(three, "b", 7, 7)))[2:] == [(41, 42), (7, 7)]
    assert scores_on(meet(a, saved(a, "b", 41, 42)))[2:] == [(41, 42), (41, 42)]


def test_a_later_hand_that_is_corrected_to_a_replacements_scores_stays(meet):
    two = begun((1, 1), (2, 2))
    both = meet(saved(edits.delete_hand(two, "h2"), "a", 41, 42), saved(two, "b", 7, 7))
    corrected = phone_edits.correct_hand(both, "b", bare(both, 41, 42))
    assert scores_on(meet(both, corrected)) == [(1, 1), (41, 42), (41, 42)]


def test_a_hand_stays_when_its_twin_was_undone_unawares_whichever_message_comes_first(meet):
    a, b = saved(begun(), "a", 41, 42), saved(begun(), "b", 41, 42)
    for messages in permutations([a, b, edits.delete_hand(b, "b")]):
        assert scores_on(reduce(meet, messages)) == [(41, 42)]


def test_twins_that_a_player_saw_as_one_are_deleted_as_one(meet):
    a, b = saved(begun(), "a", 41, 42), saved(begun(), "b", 41, 42)
    for messages in permutations([a, b, edits.delete_hand(meet(a, b), "a")]):
        assert scores_on(reduce(meet, messages)) == []


def test_undo_leaves_a_hand_that_another_phone_saved_too(meet, script):
    both = meet(saved(begun(), "a", 41, 42), saved(begun(), "b", 41, 42))
    assert script("edits", "takeBackHand", both, "b") == both


def test_a_hand_in_full_and_its_scores_are_one_hand_the_fuller(meet):
    full = saved(begun(), "zz", sides=IN_FULL)
    (hand,) = sheet_of(meet(full, saved(begun(), "a", 41, 42))).hands
    assert (hand.sides, hand.ids) == (IN_FULL, ("a", "zz"))
    other_cards = (replace(IN_FULL[0], clean=0, dirty=2), IN_FULL[1])
    for rival in (saved(begun(), "a", 41, 43), saved(begun(), "a", sides=other_cards)):
        assert len(sheet_of(meet(full, rival)).clashes) == 1
