"""Players and the group's details merge, in Python and TypeScript alike."""

from dataclasses import replace
from decimal import Decimal
from itertools import permutations
from random import Random

import pytest

from scorekeeper.ledger.group import GroupValue, join_groups, same_group
from scorekeeper.ledger.wire import write_copy
from scorekeeper.rules import STANDARD, Refused, find_name
from tests.cases import load_cases
from tests.ledger.replicas import Phone
from tests.support.phone_edits import GROUPS, wired, with_name, with_rules

NAMES = ["Ali", "ALİ", "Ali K.", "Işık", "Işıl", "Gülşen", "Gulsen", "Can", "constructor", "Nur"]


def target(points):
    return replace(STANDARD, target=Decimal(points))


@pytest.fixture(params=["together", "upgraded apart"])
def phones(request, node):
    """Two phones with the same two matches, whose players have the same ids or different ones."""
    a, b = Phone(node, "a"), Phone(node, "b")
    for phone in (a, b) if request.param == "upgraded apart" else (a,):
        phone.play("1", ["Mehmet", "Işık"])
        phone.play("2", ["Mehmet", "Can", "Işık"])
    if request.param == "together":
        b.take(a)
    return a, b


def exchange(a, b):
    b.take(a)
    a.take(b)
    assert same_group(a.group, b.group)
    assert a.tables() == b.tables()


def said(met):
    return [(one["kind"], one["from"], one["to"], one["taken"]) for one in met["changes"]]


@pytest.mark.parametrize("case", load_cases("people"), ids=lambda case: case["name"])
def test_who_is_who(node, case):
    # Ids that are made up while a file is read are the latest.
    plain = case.get("name_only", False)
    ours, theirs = Phone(node, "b"), Phone(node, "c" if plain else "a", name_only=plain)
    for phone, side in ((ours, case["ours"]), (theirs, case["theirs"])):
        for name, former in side.get("former", {}).items():
            phone.join(name, former=tuple(former))
        for match_id, names in side["matches"].items():
            phone.play(match_id, names, edits={"players": 1} if side.get("reseated") else {})
    met = ours.take(theirs, answers=case.get("answers", {}))
    assert met["asked"] == case["asked"]
    assert ours.tables() == case["tables"]
    assert not ours.take(theirs)["questions"]
    assert ours.tables() == case["tables"]


def test_a_rename_travels_and_an_older_copy_does_not_turn_it_back(phones):
    a, b = phones
    older = a.copied()
    a.rename("Işık", "Işıl")
    assert said(b.take(a)) == [("rename", "Işık", "Işıl", True)]
    for phone in phones:
        assert said(phone.take(older)) == []
        assert phone.tables()["1"] == ["Mehmet", "Işıl"]


def test_a_rename_in_a_file_without_ids_travels_unless_the_name_was_edited_here(node):
    older, later = (Phone(node, label, name_only=True) for label in "yz")
    later.join("Işıl", former=("Işık",))
    plain, edited = Phone(node, "a"), Phone(node, "b")
    for phone in (older, plain):
        phone.play("1", ["Işık", "Can"])
    later.play("1", ["Işıl", "Can"])
    edited.play("1", ["Işk", "Can"])
    edited.rename("Işk", "Işık")
    assert said(plain.take(later)) == [("rename", "Işık", "Işıl", True)]
    assert said(plain.take(older)) == said(edited.take(later)) == []
    assert (plain.tables()["1"][0], edited.tables()["1"][0]) == ("Işıl", "Işık")


@pytest.mark.parametrize("first", [0, 1])
def test_wins_stay_with_a_renamed_player_whose_name_goes_to_a_newcomer(phones, first):
    a, b = phones
    a.rename("Mehmet", "Mehmet Amca")
    a.play("3", ["Mehmet", "Can"])
    b.play("4", ["Mehmet", "Can"])
    exchange(phones[first], phones[1 - first])
    firsts = {match_id: names[0] for match_id, names in b.tables().items()}
    assert firsts == {"1": "Mehmet Amca", "2": "Mehmet Amca", "3": "Mehmet", "4": "Mehmet Amca"}


def test_two_who_come_to_have_one_name_get_the_same_suffix_everywhere_until_one_is_renamed(phones):
    a, b = phones
    a.rename("Can", "Deniz")
    b.rename("Işık", "deniz")
    exchange(a, b)
    assert a.tables()["2"] == ["Mehmet", "Deniz (2)", "deniz"]
    b.rename("deniz", "Deniz Hanım")
    exchange(b, a)
    assert a.tables()["2"] == ["Mehmet", "Deniz", "Deniz Hanım"]


def test_a_merge_travels_and_is_suspended_once_the_two_share_a_match(phones):
    a, b = phones
    a.play("3", ["Memet", "Can"])
    b.take(a, answers={"Memet": None})
    third = b.copied()
    a.merge("Memet", "Mehmet")
    assert said(third.take(a)) == [("merge", "Memet", "Mehmet", True)]
    assert third.tables()["3"] == ["Mehmet", "Can"]
    b.play("4", ["Mehmet", "Memet"])
    assert [{*pair} for pair in a.take(b)["suspended"]] == [{"Mehmet", "Memet"}]
    exchange(a, b)
    assert third.take(a)["suspended"]
    for phone in (a, b, third):
        assert [phone.tables()[one][0] for one in "123"] == ["Mehmet", "Mehmet", "Memet"]


def test_what_is_declined_stays_as_it_was_here_and_is_not_undone_there(phones):
    a, b = phones
    a.play("3", ["Memet", "Can"])
    b.take(a, answers={"Memet": None})
    a.merge("Memet", "Mehmet")
    a.rename("Işık", "Işıl", "Iş")
    before, keys = b.tables(), [one["key"] for one in b.copied().take(a)["changes"]]
    assert [one["taken"] for one in b.take(a, declined=keys)["changes"]] == [False] * 3
    assert (b.tables(), b.player("Işık").short) == (before, "")
    assert said(a.take(b)) == []
    assert [one["key"] for one in b.take(a)["changes"]] == keys


def test_other_rules_and_short_names_are_told_and_the_newer_taken(phones):
    a, b = phones
    a.group = with_name(with_rules(a.group, target(300)), "Cuma")
    a.rename("Mehmet", short="Memo")
    new_rules = ("rules", STANDARD.plain(), target(300).plain())
    b.group = with_name(with_name(b.group, "Salı"), "Pazar")
    assert said(b.copied().take(a, declined=["name", "rules"]))[-1] == (*new_rules, False)
    assert said(b.take(a)) == [
        ("short", "", "Memo", True),
        ("name", "Pazar", "Cuma", False),
        (*new_rules, True),
    ]
    exchange(b, a)
    assert (a.group.name, b.group.rules, b.player("Mehmet").short) == ("Pazar", target(300), "Memo")


def test_what_nobody_has_edited_stays_as_it_is_held_unless_the_phone_is_new(node):
    a, b = Phone(node, "a", GroupValue("Cuma", True, target(300))), Phone(node, "b")
    assert [one["newer"] for one in b.take(a)["changes"]] == [False, False]
    assert b.group == GroupValue()
    b.take(a, details="theirs")
    assert b.group == a.group


def test_a_name_that_no_match_uses_is_given_up_to_a_player_who_is_renamed(node):
    phone = Phone(node, "a")
    phone.join("Sarp")
    phone.play("1", ["Sarpp", "Can"])
    copies = [write_copy(copy) for copy in phone.matches.values()]
    sarpp = phone.player("Sarpp").id

    def rename(name):
        group = node.call(GROUPS, "renamed", wired(phone.group), {sarpp: {"name": name}}, copies)
        return [player["name"] for player in group["players"]]

    assert rename("Sarp") == ["Sarp", "Can"]
    with pytest.raises(Refused) as refusal:
        rename("CAN")
    assert [(one.reason, one.place.field) for one in refusal.value.problems] == [
        ("same_name", "Sarpp")
    ]


def go_on(random, phone, number):
    names = [player.name for player in phone.group.players]
    fresh = [name for name in NAMES if find_name(name, names) is None]
    act, (one, other) = random.randrange(7), random.sample(names, 2)
    if act < 2:
        phone.play(f"{phone.label}{number}", [one, random.choice([other, *fresh])])
    elif act < 4 and fresh:
        phone.rename(one, random.choice(fresh))
    elif act == 4:
        phone.rename(one, short=random.choice(["", f"{phone.label}{number}"]))
    elif act == 5:
        if not any({one, other} <= {*table} for table in phone.tables().values()):
            phone.merge(one, other)
    else:
        phone.group = with_rules(phone.group, target(random.choice([200, 300, 400])))
        phone.group = with_name(phone.group, random.choice(["Cuma", "Salı"]))


def lived_apart(node, seed):
    random, phones = Random(seed), [Phone(node, label) for label in "abc"]
    for phone in phones:
        if seed % 2 and phone is not phones[0]:
            phone.take(phones[0])
        else:
            phone.play("1", ["Ali", "Can"])
            phone.play("2", ["Işık", "Nur"])
    for number in range(18):
        phone, other = random.sample(phones, 2)
        if random.random() < 0.2:
            phone.take(other)
        else:
            go_on(random, phone, number)
    return random, phones


def test_three_phones_come_to_agree_and_every_step_is_valid(node):
    for seed in range(16):
        random, phones = lived_apart(node, seed)
        older = [phone.copied() for phone in phones]
        pairs = [*permutations(phones, 2)]
        for _ in range(3):
            for phone, other in random.sample(pairs, len(pairs)):
                phone.take(other)
        a, b, c = phones
        assert same_group(a.group, b.group), seed
        assert same_group(a.group, c.group), seed
        assert a.tables() == b.tables() == c.tables(), seed
        for copy in older:
            agreed = a.group
            a.take(copy)
            assert a.group == agreed, seed


def test_groups_join_alike_in_any_order_and_however_often(node):
    def as_sets(group):
        people = {one.id: replace(one, former={*one.former}) for one in group.people}
        return replace(group, people=()), people

    for seed in range(16):
        values = [phone.group for phone in lived_apart(node, seed)[1]]
        joined = [join_groups(join_groups(a, b), c) for a, b, c in permutations(values)]
        assert all(as_sets(one) == as_sets(joined[0]) for one in joined), seed
        again = join_groups(joined[0], values[seed % 3])
        assert as_sets(again) == as_sets(joined[0]), seed
