"""What two phones do apart, and what they are left with. Each case runs in both languages."""

from dataclasses import replace
from datetime import timedelta
from decimal import Decimal
from functools import reduce
from itertools import permutations

import pytest

from scorekeeper import rules
from scorekeeper.ledger import CopyHand, copy_from, edits, merge, record_of, sheet, sheet_of
from scorekeeper.ledger.copy import edited
from scorekeeper.ledger.order import plain_sides
from scorekeeper.ledger.records import coming_dealer, coming_trump
from scorekeeper.ledger.sheet import coming_place
from scorekeeper.ledger.wire import write_copy
from scorekeeper.rules import Card, Refused, Side
from scorekeeper.rules.records import teams
from tests.support import phone_edits
from tests.support.copies import WHEN
from tests.support.phone_edits import group_of, loaded, wired

FOUR = ("Ali", "Ayşe", "Can", "Işıl")
IN_FULL = (
    Side(seats=(0,), clean=1, table=Decimal(21)),
    Side(seats=(1,), dirty=2, table=Decimal(22)),
)


def begun(*hands, names=FOUR[:2], **details):
    copy = copy_from(rules.Match(names, id="m", started=WHEN, **details))
    for number, scores in enumerate(hands, 1):
        copy = saved(copy, f"h{number}", *scores)
    return copy


def bare(copy, *scores):
    sides = zip(teams(len(copy.seated)), scores, strict=True)
    return tuple(Side(seats=seats, score=Decimal(score)) for seats, score in sides)


def saved(copy, hand_id, *scores, sides=None):
    hand = CopyHand(id=hand_id, place=coming_place(copy), sides=sides or bare(copy, *scores))
    return edits.save_hand(copy, hand)


def relieved(copy, seat, name):
    return phone_edits.take_over(copy, seat, name, coming_place(copy))


def as_released(copy):
    """Release 1.1 knew none of these."""
    return replace(copy, deletion_saw=None, sitting_out=None, departed=None)


def scores_on(copy):
    return [hand.scores[:2] for hand in rules.standing(record_of(copy)).hands]


@pytest.fixture
def script(node):
    """Calls an edit of the script's on a copy."""

    def call(module, name, copy, *arguments):
        return loaded(node.call(f"ledger/{module}", name, write_copy(copy), *arguments))

    return call


@pytest.fixture
def meet(script):
    """The two copies together, which is the same in either order and either language."""

    def met(a, b):
        merged = merge(a, b)
        assert merged == script("merge", "merge", a, write_copy(b))
        assert merge(b, a) == merged
        assert merge(merged, a) == merge(merged, b) == merged
        return merged

    return met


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


@pytest.mark.parametrize("hours", [3, 24])
@pytest.mark.parametrize("target", [150, 300])
def test_a_rematch_has_new_rules_even_if_another_phone_starts_it_with_the_old(meet, hours, target):
    won, started = begun((260, 0)), WHEN + timedelta(hours=hours)
    new = rules.HouseRules(target=Decimal(target))
    knowing = phone_edits.rematch_of(won, new, started)
    unaware = phone_edits.rematch_of(won, won.rules, started)
    assert knowing.rules == meet(knowing, unaware).rules == new


def test_corrected_rules_merge_with_hands_played_meanwhile_and_are_told(phones):
    a, b = phones(begun((1, 2)))
    a.change(edited, rules=rules.HouseRules(target=Decimal(300), fiy=Decimal(5)))
    b.change(saved, "h2", 3, 4)
    told = ["Total that wins: was 260, now 300", "Each fiy played: was 10, now 5"]
    assert (b.hear(a), a.hear(b)) == (told, [])
    assert (a.copy.rules.target, scores_on(a.copy)) == (300, [(1, 2), (3, 4)])
    assert a.copy == b.copy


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


def test_a_deletion_stands_when_the_hand_that_it_missed_was_undone_unawares(meet):
    deleted, played_on = edits.set_deleted(begun((1, 1)), True), saved(begun((1, 1)), "b", 4, 2)
    for messages in permutations([deleted, played_on, edits.delete_hand(played_on, "b")]):
        assert reduce(meet, messages).deleted
    back = meet(deleted, played_on)
    assert not meet(edits.delete_hand(back, "b"), deleted).deleted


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


class Phone:
    """Makes changes and takes another's copy, as the script does, and shows what it has lost."""

    def __init__(self, node, copy):
        self.node, self.copy, self.own = node, copy, []
        self.group = wired(group_of(copy, also=("Ada", "Kaan", "Ece")))

    def change(self, edit, *arguments, **details):
        before, self.copy = self._subject(), edit(self.copy, *arguments, **details)
        self.own = self._call("afterOwnEdit", self.own, before, self._subject())

    def hear(self, other):
        held, self.copy = self.copy, merge(other.copy, self.copy)
        both = write_copy(held), write_copy(self.copy)
        self.own = self._call("afterMerge", self.own, self.group, *both)
        return self.lines()

    def lines(self):
        say = "ui/change-lines", "lineOf", self.group, write_copy(self.copy)
        return [self.node.call(*say, loss) for loss in self.losses()]

    def losses(self):
        return self._call("lossesAmong", self._subject(), self.own)

    def form(self):
        return loaded(self._call("asItWas", write_copy(self.copy), self.losses()))

    def _subject(self):
        return {"group": self.group, "copy": write_copy(self.copy)}

    def _call(self, name, *arguments):
        return self.node.call("ledger/losses", name, *arguments)


@pytest.fixture
def phones(node):
    return lambda copy: (Phone(node, copy), Phone(node, copy))


def test_the_form_for_a_lost_total_keeps_the_other_phones_total(phones):
    a, b = phones(begun(result=(Decimal(270), Decimal(100))))
    a.change(edited, result=(Decimal(270), Decimal(110)))
    b.change(edited, result=(Decimal(280), Decimal(100)))
    assert (b.hear(a), a.hear(b)) == ([], ["Ayşe: was 110, now 100"])
    assert a.form().result == (280, 110)
    a.change(edited, result=a.form().result)
    assert a.lines() == b.hear(a) == []


def test_a_lost_substitute_is_told_and_a_later_one_is_no_loss(phones):
    a, b = phones(begun((1, 2), names=FOUR))
    # In the tie, the seating that begins with Ali is the higher text.
    a.change(relieved, 0, "Ada")
    b.change(relieved, 1, "Kaan")
    b.change(phone_edits.reverse_seating)
    assert a.hear(b) == ["Player: was Ali → Ada, now Ali"]
    a.change(relieved, 0, "Ada")
    assert a.lines() == b.hear(a) == []
    b.change(saved, "h2", 3, 4)
    b.change(relieved, 0, "Ece")
    assert a.hear(b) == []


def test_a_lost_note_is_told_however_far_the_other_phone_had_counted(phones):
    a, b = phones(begun())
    a.change(edited, note="Tea")
    for note in ("Cof", "Coffee"):
        b.change(edited, note=note)
    assert (b.hear(a), a.hear(b)) == ([], ["Note: was “Tea”, now “Coffee”"])
    b.change(edited, note="Tea and coffee")
    assert a.hear(b) == []


def test_only_the_rule_that_this_phone_changed_is_lost(phones):
    a, b = phones(begun())
    a.change(edited, rules=rules.HouseRules(target=300))
    b.hear(a)
    b.change(edited, rules=rules.HouseRules(target=300, fiy=15))
    assert a.hear(b) == []
    b.change(edited, rules=rules.HouseRules(fiy=15))
    assert a.hear(b) == ["Total that wins: was 300, now 260"]


@pytest.mark.parametrize("stays", [True, False])
def test_a_reading_that_another_phone_switches_back_is_told(phones, stays):
    ours, theirs = rules.HouseRules(raised_stays=stays), rules.HouseRules(raised_stays=not stays)
    a, b = phones(begun(rules=theirs))
    a.change(edited, rules=ours)
    b.hear(a)
    b.change(edited, rules=theirs)
    assert len(a.hear(b)) == 1


def test_a_lost_correction_is_told_on_its_phone_and_a_new_winner_on_every_phone(phones):
    a, b = phones(begun((200, 200), (10, 10)))
    a.change(phone_edits.correct_hand, "h2", bare(a.copy, 10, 70))
    b.change(phone_edits.correct_hand, "h2", bare(b.copy, 60, 10))
    watcher, winner = phones(a.copy)[0], "Winner: was Ayşe, now Ali"
    assert a.hear(b) == ["Hand 2: was 10 / 70, now 60 / 10", winner]
    assert watcher.hear(b) == [winner]
    a.change(phone_edits.correct_hand, "h2", bare(a.copy, 10, 70))
    assert a.lines() == watcher.hear(a) == []


def test_a_correction_of_a_hand_that_was_merely_entered_is_no_loss(phones):
    a, b = phones(begun())
    b.change(saved, "b", 130, 40)
    a.hear(b)
    for score in (135, 136):
        a.change(phone_edits.correct_hand, "b", bare(a.copy, score, 40))
        assert b.hear(a) == []
    a.change(edits.delete_hand, "b")
    assert b.hear(a) == ["Hand 1: was 136 / 40, now deleted"]
    a.change(phone_edits.restore_hand, "b")
    assert b.hear(a) == []


@pytest.mark.parametrize("answer", [130, 140])
def test_a_hand_that_was_entered_anew_is_one_loss_which_a_correction_answers(phones, answer):
    a, b = phones(begun())
    b.change(saved, "b", 130, 40)
    a.hear(b)
    a.change(edits.delete_hand, "b")
    a.change(saved, "a", 135, 40)
    assert b.hear(a) == ["Hand 1: was 130 / 40, now 135 / 40"]
    assert [loss["at"] for loss in b.losses()] == ["a"]
    b.change(phone_edits.correct_hand, "a", bare(b.copy, answer, 40))
    assert (b.lines(), a.hear(b), scores_on(a.copy)) == ([], [], [(answer, 40)])


def test_a_hand_that_loses_a_clash_is_told_once_that_is_settled(phones):
    a, b = phones(begun())
    a.change(saved, "a", 1, 2)
    b.change(saved, "b", 3, 4)
    assert a.hear(b) == b.hear(a) == []
    b.change(phone_edits.settle_clash, ["a", "b"], ["b"])
    assert (a.hear(b), b.lines()) == (["Hand 1: was 1 / 2, now 3 / 4"], [])


def test_a_deletion_that_did_not_hold_and_a_missed_trump_are_told(phones):
    a, b = phones(begun((1, 2)))
    a.change(edited, next_trump=Card("A", "H"))
    a.change(edits.set_deleted, True)
    b.change(saved, "h2", 3, 4)
    assert a.hear(b) == ["Trump of hand 2: was A♥, now –", "The match is restored."]
    a.change(edits.set_deleted, True)
    assert (a.lines(), b.hear(a)) == ([], ["This match was deleted."])


def test_ordinary_play_on_two_phones_tells_nobody_anything(phones):
    a, b = phones(begun())
    a.change(edited, next_trump=Card("A", "H"))
    assert b.hear(a) == []
    a.change(saved, "a", 41, 42)
    b.change(saved, "b", sides=IN_FULL)
    assert a.hear(b) == b.hear(a) == []
    b.change(saved, "slip", 1, 1)
    assert a.hear(b) == []
    b.change(edits.delete_hand, "slip")
    b.change(saved, "last", 220, 0)
    assert a.hear(b) == []


def test_an_update_is_listed_beforehand(node):
    held = begun((1, 2), (3, 4), (5, 6))
    later = edits.delete_hand(phone_edits.correct_hand(held, "h1", bare(held, 250, 2)), "h2")
    later = saved(relieved(edited(later, note="Tea"), 1, "Nur"), "h4", 7, 8)
    lines = [
        "New hands: 1",
        "Hand 1: was 1 / 2, now 250 / 2",
        "Hand 2: was 3 / 4, now deleted",
        "Player: was Ayşe, now Ayşe → Nur",
        "Note: was –, now “Tea”",
        "Winner: was –, now Ali",
    ]
    both = write_copy(held), write_copy(later)
    assert node.call("ui/change-lines", "changeLines", wired(group_of(later)), *both) == lines
