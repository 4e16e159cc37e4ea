"""The edits that only a phone makes, carried out by its own scripts on Python's values.

In these tests a person's id is their name, unless a group is given.
"""

import json

from scorekeeper.ledger.copy import people_in
from scorekeeper.ledger.group import GroupValue
from scorekeeper.ledger.group_wire import read_group, write_group
from scorekeeper.ledger.order import plain_sides
from scorekeeper.ledger.people import Person
from scorekeeper.ledger.wire import load_copy, write_copy
from tests.support.node import running_node

GROUPS = "../../tests/js/groups"
GROUP_FIELDS = ("name", "named", "rules", "edits", "people", "aliases")


def loaded(document):
    return load_copy(json.dumps(document))


def group_of(*copies, also=()):
    names = dict.fromkeys([*(name for copy in copies for name in people_in(copy)), *also])
    return GroupValue(people=tuple(Person(name, name) for name in names))


def wired(group):
    """As the scripts hold a group, with its players."""
    players = [
        {"id": one.id, **vars(one), "ids": [*one.ids], "former": [*one.former]}
        for one in group.players
    ]
    return write_group(group) | {"players": players}


def unwired(document):
    return read_group({field: document[field] for field in GROUP_FIELDS})


def _edit(module, name, copy, *arguments):
    return loaded(running_node().call(f"ledger/{module}", name, write_copy(copy), *arguments))


def _reseat(name, copy, *arguments):
    group = wired(group_of(copy, also=[one for one in arguments if isinstance(one, str)]))
    return loaded(running_node().call("ledger/seating", name, group, write_copy(copy), *arguments))


def correct_hand(copy, hand_id, sides):
    return _edit("edits", "correctHand", copy, hand_id, plain_sides(sides))


def restore_hand(copy, hand_id):
    return _edit("edits", "restoreHand", copy, hand_id)


def settle_clash(copy, seen, chosen):
    return _edit("edits", "settleClash", copy, seen, chosen)


def note_deal(copy, **deal):
    return _edit("edits", "noteDeal", copy, deal)


def reverse_seating(copy):
    return _edit("seating", "reverseSeating", copy)


def take_over(copy, seat, person, place):
    return _reseat("takeOver", copy, seat, person, place)


def correct_person(copy, wrong, right):
    return _reseat("correctPerson", copy, wrong, right)


def credit_hands(copy, seat, person, first, last):
    return _reseat("creditHands", copy, seat, person, first, last)


def rematch_of(previous, house_rules, started, *known):
    wanted = {"seated": previous.seated, "rules": house_rules, "started": started.isoformat()}
    given = wired(group_of(previous)), write_copy(previous), wanted, [*map(write_copy, known)]
    return loaded(running_node().call(GROUPS, "rematch", *given))


def _player_id(group, name):
    return next(player.id for player in group.players if player.name == name)


def renamed(group, name, /, **details):
    typed = {_player_id(group, name): details}
    return unwired(running_node().call(GROUPS, "renamed", wired(group), typed))


def merged(group, spare, kept):
    ids = _player_id(group, spare), _player_id(group, kept)
    return unwired(running_node().call(GROUPS, "merged", wired(group), *ids, []))


def with_name(group, name):
    return unwired(running_node().call("ledger/group", "withName", wired(group), name))


def with_rules(group, house_rules):
    return unwired(running_node().call("ledger/group", "withRules", wired(group), house_rules))
