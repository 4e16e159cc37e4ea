"""Three copies that are edited at random and sometimes meet, in Python and in the script."""

import re
from dataclasses import replace
from datetime import timedelta, timezone
from decimal import Decimal
from functools import cache, reduce
from itertools import permutations
from random import Random

import pytest

from scorekeeper import rules, sample
from scorekeeper.ledger import (
    CopyHand,
    copy_from,
    edits,
    merge,
    record_of,
    sheet_of,
)
from scorekeeper.ledger.copy import edited, relabelled
from scorekeeper.ledger.mirror import first_seating
from scorekeeper.ledger.order import canonical, plain_sides, play_of
from scorekeeper.ledger.places import place_between
from scorekeeper.ledger.records import coming_dealer
from scorekeeper.ledger.sheet import coming_place, credited_in, find_hand, place_before
from scorekeeper.ledger.wire import write_copy
from scorekeeper.ledger.wire_reader import read_copy
from scorekeeper.rules.scoring import score_side
from tests.strategies import NAMES
from tests.support import phone_edits
from tests.support.copies import WHEN, sheet_ids
from tests.support.phone_edits import loaded

seeds = pytest.mark.parametrize("seed", range(30))
STEPS = 36
TEXTS = ("", "a", "Z", "çay", "😀", "ﬁ", '"\\\n', "\x7f", "\u2028")
TIMES = (WHEN, WHEN.astimezone(timezone(timedelta(hours=3))), WHEN + timedelta(hours=9))


def step(random, copy, plays):
    """A random edit: what comes of it, and where Python made it, the script's call for the same."""
    if copy.deleted:
        return edits.set_deleted(copy, False), ("edits", "setDeleted", False)
    count, sheet, sides = len(copy.seated), sheet_of(copy), random.choice(plays)
    new_id = f"{random.getrandbits(random.choice([28, 32])):x}"
    kind = random.choice(["save", "save", "insert", "correct", "delete", "restore", "seat", "note"])
    if sheet.clashes and random.random() < 0.4:
        seen = [hand.id for hand in random.choice(sheet.clashes)]
        chosen = random.sample(seen, random.randint(1, len(seen)))
        return phone_edits.settle_clash(copy, seen, chosen), None
    if kind == "save" or not sheet.hands:
        hand = CopyHand(id=new_id, place=coming_place(copy), sides=sides)
        entered = {"id": new_id, "place": hand.place, "sides": plain_sides(sides)}
        return edits.save_hand(copy, hand), ("edits", "saveHand", entered)
    shown, held = random.choice(sheet.hands), random.choice(random.choice(copy.hands).ids)
    if kind == "insert":
        hand = CopyHand(id=new_id, place=place_before(copy, shown.place), sides=sides)
        entered = {"id": new_id, "place": hand.place, "sides": plain_sides(sides)}
        return edits.insert_hand(copy, hand), ("edits", "saveHand", entered)
    if kind == "correct":
        return phone_edits.correct_hand(copy, held, sides), None
    if kind == "delete":
        return edits.delete_hand(copy, held), ("edits", "deleteHand", held)
    if kind == "restore":
        return phone_edits.restore_hand(copy, held), None
    if kind == "seat":
        return reseat(random, copy, random.choice([shown.place, coming_place(copy)]))
    if random.random() < 0.25:
        return edits.set_deleted(copy, True), ("edits", "setDeleted", True)
    detail, values = random.choice(
        [
            ("note", TEXTS),
            ("started", TIMES),
            ("next_dealer", [None, *range(count)]),
            ("next_trump", [None, rules.Card("10", "H"), rules.Card("3", "D")]),
            ("start", [(Decimal(total),) * count for total in ("9", "10.5", "-1", "200", "300")]),
            ("rules", [rules.HouseRules(target=Decimal(target)) for target in (150, 260, 500)]),
        ]
    )
    changed = edited(copy, **{detail: random.choice(values)})
    if max(changed.start) >= changed.rules.target:
        changed = copy
    return changed, ("copy", "edited", {detail: write_copy(changed)[detail]})


def reseat(random, copy, place):
    seat = random.randrange(len(copy.seated))
    name = random.choice([name for name in (*NAMES, "Işık", "Zoë") if name not in copy.seated])
    wrong, right = copy.seated[seat], random.choice([name, *copy.seated])
    edit, *arguments = random.choice(
        [
            (phone_edits.take_over, seat, name, place),
            (phone_edits.correct_person, wrong, right),
            (phone_edits.reverse_seating,),
        ]
    )
    try:
        return edit(copy, *arguments), None
    except rules.Refused:
        return reseat(random, copy, place)


def as_scores(sides, count):
    """The same hand, as someone who types just the scores enters it."""
    scored = (score_side(side, count, rules.STANDARD) for side in sides)
    return tuple(rules.Side(seats=one.side.seats, score=one.score) for one in scored)


@cache
def played(seed):
    """The three copies at the end, and each step as the copy before, the one after, the call."""
    random, count = Random(seed), 2 + seed % 3
    # Few enough that two copies often record the same play.
    plays = [sample.random_hand(random, count).sides for _ in range(3)]
    plays.append(as_scores(plays[0], count))
    copies = [copy_from(rules.Match(NAMES[:count], id="m", started=WHEN))] * 3
    steps = []
    for _ in range(STEPS):
        own, other = random.sample(range(3), 2)
        if random.random() < 0.3:
            after = merge(copies[own], copies[other])
            call = ("merge", "merge", write_copy(copies[other]))
        else:
            after, call = step(random, copies[own], plays)
        steps.append((copies[own], after, call))
        copies[own] = after
    return copies, steps


def timeless(copy):
    """The two languages read the clock a moment apart."""
    return re.sub(r'"at":"[^"]+"', '"at":true', canonical(copy))


def exchanged(copies, order):
    """The copies once they have met two by two, in this order, until nothing is new."""
    copies = list(copies)
    for _ in range(3):
        for own, other in order:
            copies[own] = merge(copies[own], copies[other])
    return copies


@seeds
def test_copies_end_alike_in_whatever_order_they_meet_and_a_repeat_changes_nothing(seed):
    copies, _ = played(seed)
    for order in (Random(seed + n).sample([*permutations(range(3), 2)], 6) for n in range(4)):
        whole, *others = exchanged(copies, order)
        assert [*map(canonical, others)] == [canonical(whole)] * 2
        assert all(merge(whole, copy) == whole for copy in (whole, *copies))


@seeds
def test_the_merge_is_commutative_and_idempotent(seed):
    for a, b in permutations(played(seed)[0], 2):
        assert canonical(once := merge(a, b)) == canonical(merge(b, a))
        assert merge(a, a) == a
        assert merge(once, b) == merge(once, a) == once


@seeds
def test_the_merge_is_associative(seed):
    copies, _ = played(seed)
    whole = canonical(reduce(merge, copies))
    for a, b, c in permutations(copies):
        assert canonical(merge(merge(a, b), c)) == canonical(merge(a, merge(b, c))) == whole


@seeds
def test_nothing_that_was_saved_is_lost_and_an_older_copy_undoes_nothing(seed):
    copies, steps = played(seed)
    whole = reduce(merge, copies)
    sheet = sheet_of(whole)
    visible = {hand.id for hands in (sheet.hands, sheet.deleted, *sheet.clashes) for hand in hands}
    for _, earlier, _ in steps:
        assert merge(whole, earlier) == whole
        for hand in first_seating(earlier).hands:
            kept = find_hand(first_seating(whole), hand.id)
            assert kept.id in visible
            assert play_of(hand.sides) in {
                play_of(said.sides) for said in (kept, *kept.corrections)
            }


@seeds
def test_every_copy_survives_the_wire_and_makes_a_sound_record(seed):
    for copy in (*played(seed)[0], reduce(merge, played(seed)[0])):
        seated = relabelled(copy, lambda name: name.encode().hex())
        assert read_copy(write_copy(seated)) == loaded(write_copy(seated)) == seated
        rules.check_match(record := record_of(copy))
        assert record_of(copy_from(record)) == record


@seeds
def test_the_script_edits_merges_and_reads_as_python_does(node, seed):
    copies, steps = played(seed)
    for before, after, (module, name, *arguments) in (one for one in steps if one[2]):
        theirs = node.call(f"ledger/{module}", name, write_copy(before), *arguments)
        assert timeless(theirs) == timeless(write_copy(after)), name
    for a, b in permutations(copies, 2):
        ours = merge(a, b)
        merged = node.call("ledger/merge", "merge", write_copy(a), write_copy(b))
        assert merged == write_copy(ours)
        assert sheet_ids(node.call("ledger/sheet", "sheetOf", merged)) == sheet_ids(sheet_of(ours))
        credited = credited_in(record := record_of(ours), rules.standing(record))
        assert node.call("ledger/sheet", "creditedPlayers", merged) == [*credited]
        assert node.call("ledger/sheet", "comingDealer", merged) == coming_dealer(ours)


def test_a_rematch_from_an_older_screen_is_the_one_in_play():
    known = {}

    def rematch(previous, hours=0):
        started = WHEN + timedelta(hours=hours)
        return phone_edits.rematch_of(previous, rules.STANDARD, started, *known.values())

    first = copy_from(rules.Match(NAMES[:2], id="m", started=WHEN, result=(Decimal(260), 0)))
    second = rematch(first)
    assert rematch(first, hours=0.1).id == second.id != rematch(first, hours=1.5).id
    assert rematch(replace(first, seated=("Alican", "Ayşe"))).id == second.id
    assert rematch(phone_edits.correct_person(first, "Ali", "Ayşe")).id != second.id
    known[second.id] = replace(second, abandoned=True)
    third = known[rematch(second).id] = rematch(second)
    assert rematch(first) == third


def test_deleting_the_leavers_last_hand_does_not_give_them_the_substitutes_first(node):
    hands = [replace(sample.random_hand(Random(1), 2), id=name) for name in "ab"]
    copy = copy_from(rules.Match(NAMES[:2], tuple(hands), id="m", started=WHEN))
    copy = edits.delete_hand(phone_edits.take_over(copy, 0, "Can", coming_place(copy)), "b")
    assert (
        [*coming_place(copy)] == node.call("ledger/sheet", "comingPlace", write_copy(copy)) == [2]
    )


def test_there_is_always_a_place_between_two(node):
    random, places = Random(1), []
    for _ in range(150):
        at = random.choice(
            [0, len(places), *[len(places) // 2] * 4, random.randint(0, len(places))]
        )
        before, after = places[at - 1] if at else None, places[at] if at < len(places) else None
        places.insert(at, place_between(before, after))
        assert node.call("ledger/places", "placeBetween", before, after) == list(places[at])
    assert places == sorted(set(places))
