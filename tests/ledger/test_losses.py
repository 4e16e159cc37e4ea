"""What a phone tells its player when another phone's change has won."""

from decimal import Decimal

import pytest

from scorekeeper import rules
from scorekeeper.ledger import edits, merge
from scorekeeper.ledger.copy import edited
from scorekeeper.ledger.wire import write_copy
from scorekeeper.rules import Card
from tests.ledger.playing import FOUR, IN_FULL, bare, begun, relieved, saved, scores_on
from tests.support import phone_edits
from tests.support.phone_edits import group_of, loaded, wired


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


def test_corrected_rules_merge_with_hands_played_meanwhile_and_are_told(phones):
    a, b = phones(begun((1, 2)))
    a.change(edited, rules=rules.HouseRules(target=Decimal(300), fiy=Decimal(5)))
    b.change(saved, "h2", 3, 4)
    told = ["Total that wins: was 260, now 300", "Each fiy played: was 10, now 5"]
    assert (b.hear(a), a.hear(b)) == (told, [])
    assert (a.copy.rules.target, scores_on(a.copy)) == (300, [(1, 2), (3, 4)])
    assert a.copy == b.copy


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
