"""Short matches, played with Python's edits."""

from decimal import Decimal

from scorekeeper import rules
from scorekeeper.ledger import CopyHand, copy_from, edits, record_of
from scorekeeper.ledger.sheet import coming_place
from scorekeeper.rules import Side
from scorekeeper.rules.records import teams
from tests.support import phone_edits
from tests.support.copies import WHEN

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


def scores_on(copy):
    return [hand.scores[:2] for hand in rules.standing(record_of(copy)).hands]
