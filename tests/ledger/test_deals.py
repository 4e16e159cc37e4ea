"""A noted dealer and trump stay with their hand, in both languages."""

import pytest

from scorekeeper.ledger import edits, sheet_of
from scorekeeper.ledger.copy import edited
from scorekeeper.ledger.order import plain_sides
from scorekeeper.ledger.records import coming_dealer, coming_trump
from scorekeeper.ledger.wire import write_copy
from scorekeeper.rules import Card
from tests.ledger.playing import bare, begun, saved
from tests.support import phone_edits


def test_a_hand_that_replaces_a_deleted_one_has_its_deal(node, script):
    noted = edited(begun((1, 2)), next_dealer=0, next_trump=Card("A", "H"))
    gone = edits.delete_hand(saved(noted, "h2", 3, 4), "h2")
    assert (coming_dealer(gone), coming_trump(gone)) == (0, Card("A", "H"))
    entered = {"id": "again", "place": [1], "sides": plain_sides(bare(gone, 5, 6))}
    again = script("edits", "saveHand", gone, entered)
    assert again == saved(gone, "again", 5, 6)
    assert (sheet_of(again).hands[1].dealer, sheet_of(again).hands[1].trump) == (0, Card("A", "H"))
    cleared = script("edits", "noteDeal", gone, {"trump": None})
    assert sheet_of(script("edits", "saveHand", cleared, entered)).hands[1].trump is None


KING, NINE = Card("K", "S"), Card("9", "D")


def noted_after_hand_two(trump=KING):
    second = saved(phone_edits.note_deal(begun((1, 2)), dealer=0, trump=trump), "h2", 3, 4)
    return phone_edits.note_deal(second, dealer=0, trump=NINE)


def deals_on(copy):
    played = [(hand.dealer, hand.trump) for hand in sheet_of(copy).hands]
    return [*played, (coming_dealer(copy), coming_trump(copy))]


@pytest.mark.parametrize("trump", [KING, NINE, None])
@pytest.mark.parametrize(("removal", "hand_id"), [("deleteHand", "again"), ("takeBackHand", "h2")])
def test_a_noted_deal_waits_while_the_hand_before_is_entered_again(script, trump, removal, hand_id):
    copy = noted_after_hand_two(trump)
    gone = script("edits", removal, copy, "h2")
    assert deals_on(gone) == [(None, None), (0, trump)]
    entered = {"id": hand_id, "place": [1], "sides": plain_sides(bare(copy, 5, 6))}
    for back in (
        script("edits", "saveHand", gone, entered),
        saved(gone, "again", 5, 6),
        phone_edits.restore_hand(gone, "h2"),
    ):
        assert deals_on(back) == [(None, None), (0, trump), (0, NINE)]
        assert deals_on(saved(back, "h3", 7, 8))[2:] == [(0, NINE), (1, None)]


def test_a_trump_that_another_phone_notes_between_save_and_undo_is_the_next_hands(script, meet):
    copy = saved(phone_edits.note_deal(begun(), trump=KING), "h1", 1, 2)
    noted = phone_edits.note_deal(copy, trump=NINE)
    undone = script("edits", "takeBackHand", copy, "h1")
    for again in (saved(meet(undone, noted), "h", 3, 4), meet(saved(undone, "h", 3, 4), noted)):
        assert deals_on(again) == [(None, KING), (1, NINE)]


def test_a_forgotten_hand_takes_no_other_hands_deal(script):
    copy = noted_after_hand_two()
    entered = {"id": "forgotten", "place": [0, 0], "sides": plain_sides(bare(copy, 5, 6))}
    inserted = script("edits", "saveHand", copy, entered)
    assert deals_on(inserted) == [(None, None), (None, None), (0, KING), (0, NINE)]
    assert deals_on(script("edits", "takeBackHand", inserted, "forgotten")) == deals_on(copy)


@pytest.mark.parametrize(("card", "waiting"), [(Card("6", "C"), NINE), (None, NINE), (NINE, None)])
def test_a_trump_noted_in_place_of_a_deleted_hand_is_that_places(card, waiting):
    gone = edits.delete_hand(noted_after_hand_two(), "h2")
    noted = phone_edits.note_deal(gone, trump=card)
    assert deals_on(saved(noted, "again", 5, 6))[1:] == [(0, card), (0, waiting)]


def test_only_deleting_a_hand_moves_the_deal_and_not_restoring_it(script):
    whole = begun((1, 1), (2, 2), (3, 3), (4, 4))
    without = edits.delete_hand(whole, "h1")
    restored = phone_edits.restore_hand(without, "h1")
    assert script("edits", "keepDeal", without, write_copy(whole)) != without
    assert script("edits", "keepDeal", restored, write_copy(without)) == restored
