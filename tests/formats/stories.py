"""Matches that are played and mended at random, and the kinds of file that can hold one."""

import json
from dataclasses import replace
from datetime import datetime
from decimal import Decimal

from scorekeeper import rules
from scorekeeper.formats.catch_up import catch_up
from scorekeeper.formats.group_file import read_group_file
from scorekeeper.formats.history_writer import write_filed
from scorekeeper.formats.match_file import write_match
from scorekeeper.ledger import CopyHand, copy_from, edits, merge, record_of, sheet_of
from scorekeeper.ledger.copy import edited
from scorekeeper.ledger.group import GroupValue
from scorekeeper.ledger.sheet import coming_place, place_before
from scorekeeper.sample import random_hand
from tests.support import phone_edits

NAMES = ("Ali", "Ayşe", "Can", "Işık")
SUBSTITUTES = ("Ece", "İpek", "Zeynep 🃏")
STARTED = datetime.fromisoformat("2026-03-01T21:30:00+03:00")
TRUMPS = (None, rules.parse_trump("3D"), rules.parse_trump("KS"))


def begin(random, match_id="m"):
    return copy_from(rules.Match(NAMES[: random.randint(2, 4)], id=match_id, started=STARTED))


def _hand(random, copy, place):
    sides = random_hand(random, len(copy.seated)).sides
    return CopyHand(id=f"{random.getrandbits(64):016x}", place=place, sides=sides)


def _any(random, hands):
    return random.choice(hands) if hands else None


def save(random, copy):
    hand = _hand(random, copy, coming_place(copy))
    return edits.save_hand(copy, replace(hand, dealer=copy.next_dealer, trump=copy.next_trump))


def insert(random, copy):
    hand = _any(random, sheet_of(copy).hands)
    return hand and edits.insert_hand(copy, _hand(random, copy, place_before(copy, hand.place)))


def correct(random, copy):
    hand = _any(random, sheet_of(copy).hands)
    return hand and phone_edits.correct_hand(copy, hand.id, _hand(random, copy, ()).sides)


def delete(random, copy):
    hand = _any(random, sheet_of(copy).hands)
    return hand and edits.delete_hand(copy, hand.id)


def restore(random, copy):
    hand = _any(random, sheet_of(copy).deleted)
    return hand and phone_edits.restore_hand(copy, hand.id)


def clash(random, copy):
    return merge(save(random, copy), save(random, copy))


def twin(random, copy):
    hand = _hand(random, copy, coming_place(copy))
    again = replace(hand, id=f"{hand.id}b", trump=random.choice(TRUMPS))
    return merge(edits.insert_hand(copy, hand), edits.insert_hand(copy, again))


def settle(random, copy):
    ids = [hand.id for hand in _any(random, sheet_of(copy).clashes) or ()]
    return ids and phone_edits.settle_clash(copy, ids, random.sample(ids, random.randint(1, 2)))


def redeal(random, copy):
    hand, deal = _any(random, copy.hands), {"dealer": 1, "trump": random.choice(TRUMPS)}
    return hand and edits.with_hand(copy, hand.id, lambda one: edited(one, **deal))


def substitute(random, copy):
    name = random.choice([name for name in NAMES + SUBSTITUTES if name not in copy.seated])
    return phone_edits.take_over(copy, random.randrange(len(copy.seated)), name, coming_place(copy))


def swap(random, copy):
    return phone_edits.correct_person(copy, *random.sample(copy.seated, 2))


def turn(_random, copy):
    return phone_edits.reverse_seating(copy)


def note(random, copy):
    carried = Decimal(random.randint(-8, 8)) / 4
    choices = {
        "note": ["", "Çay\nşeker", "=1+1"],
        "next_trump": TRUMPS,
        "next_dealer": [None, 0, 1],
        "first_dealer": [0, 1],
        "abandoned": [False, True],
        "deleted": [False, True],
        "rematch": ["next"],
        "start": [(carried,) * len(copy.seated)],
    }
    detail = random.choice([*choices])
    return edited(copy, **{detail: random.choice(choices[detail])})


PLAYING = (save, save, insert, correct)
ANYTHING = (*PLAYING, save, delete, restore, clash, twin, settle, redeal, substitute, swap, turn)
ANYTHING += (note, note)


def go_on(random, copy, steps=ANYTHING, most=8):
    for _ in range(random.randint(1, most)):
        copy = random.choice(steps)(random, copy) or copy
    return copy


def export(*copies):
    document = {"format": "kanasta-group/1", "matches": [], "deleted_matches": []}
    for copy in copies:
        entry = write_filed(copy)
        document["deleted_matches" if copy.deleted else "matches"].append(entry)
    return json.loads(json.dumps(document))


def match_file(copy):
    return write_match(record_of(copy))


def without_ids(copy):
    document = match_file(copy)
    for hand in document["hands"]:
        del hand["id"]
    return document


def as_released(copy):
    """The first release's export: corrections and deleted hands, but no counts or places."""
    document = export(copy)
    (match,) = document["matches"] + document["deleted_matches"]
    for field in ("rematch", "turned", "stints", "edits", "hands"):
        match.get("history", {}).pop(field, None)
    return document


def read(document):
    """The file's one copy, and the ids that were made up for it."""
    (filed,) = read_group_file(json.dumps(document).encode()).matches
    return filed.copy, filed.unnamed


def caught_up(held, document):
    return catch_up(GroupValue(), held, *read(document))
