"""The group's value as JSON: what phones exchange, the database holds and an export lists."""

import json
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from scorekeeper import limits
from scorekeeper.ledger.copy import Edits
from scorekeeper.ledger.group import DETAILS as GROUP_DETAILS
from scorekeeper.ledger.group import GroupValue, clean_group_name
from scorekeeper.ledger.json_values import (
    optional,
    read_at_most,
    read_id,
    read_object,
    read_stored_name,
    read_text,
    read_whole,
)
from scorekeeper.ledger.people import DETAILS, ORIGINS, Alias, Person, join_aliases
from scorekeeper.ledger.wire import load_rules
from scorekeeper.ledger.wire_reader import read_rules
from scorekeeper.rules import Refused, clean_name
from scorekeeper.rules.problems import refuse_any

_FIELDS = {"name", "named", "rules", "edits", "people", "aliases"}
_LARGEST_COUNT = 2**31


def write_group(group: GroupValue) -> dict[str, Any]:
    return {
        "name": group.name,
        "named": group.named,
        "rules": group.rules.plain(),
        "edits": dict(group.edits),
        "people": [*map(write_person, group.people)],
        "aliases": [*map(write_alias, group.aliases)],
    }


@lru_cache(maxsize=64)
def load_group(document: str) -> GroupValue:
    """What `write_group` wrote, unchecked."""
    stored = json.loads(document)
    people = tuple(Person(**one | {"former": tuple(one["former"])}) for one in stored["people"])
    aliases = tuple(map(_alias, stored["aliases"]))
    house_rules = load_rules(stored["rules"])
    return GroupValue(**stored | {"rules": house_rules, "people": people, "aliases": aliases})


def read_group(document: object) -> GroupValue:
    """A checked group, as a phone sends it."""
    if not (
        isinstance(document, dict)
        and document.keys() == _FIELDS
        and isinstance(document["name"], str)
        and isinstance(document["named"], bool)
    ):
        raise Refused.because("bad_format", "bad_copy")
    name, house_rules = clean_group_name(document["name"]), read_rules(document["rules"])
    refuse_any(house_rules.problems())
    people = read_people(document["people"])
    ids = {person.id for person in people}
    aliases = tuple(one for one in read_aliases(document["aliases"]) if ids >= {*one.ids})
    edits = read_group_edits(document["edits"])
    return GroupValue(name, document["named"] and bool(name), house_rules, edits, people, aliases)


def write_person(person: Person) -> dict[str, Any]:
    edits = {detail: person.count(detail) for detail in DETAILS if person.count(detail)}
    return vars(person) | {"former": [*person.former], "edits": edits}


def write_alias(alias: Alias) -> dict[str, Any]:
    """One number holds the rest: 1, 3 or 5 by origin, 2 more for each edit, 1 more if suspended."""
    number = 1 + 2 * (ORIGINS.index(alias.origin) + alias.edits)
    written = {"ids": [*alias.ids], "edits": number if alias.in_force else number + 1}
    return written | ({"despite": [*alias.despite]} if alias.despite else {})


def read_people(value: object) -> tuple[Person, ...]:
    people = tuple(map(_person, _list(value)))
    refuse_repeated(person.id for person in people)
    return people


def read_aliases(value: object) -> tuple[Alias, ...]:
    return join_aliases(map(_alias, _list(value)))


def read_group_edits(value: object) -> Edits:
    return _edits(value, GROUP_DETAILS)


def read_person_ids(value: object) -> tuple[str, ...]:
    return tuple(map(read_id, _list(value)))


def read_short_name(value: object) -> str:
    short = clean_name(read_text(value, "bad_players"))
    limits.refuse_over(limits.SHORT_NAME_LENGTH, len(short), "long_short_name")
    return short


def refuse_repeated(ids: Iterable[str]) -> None:
    seen = set()
    for one in ids:
        if one in seen:
            raise Refused.because("bad_id", "same_id", id=one)
        seen.add(one)


def _person(value: object) -> Person:
    given = read_object(value, ("id", "name", "short", "former", "edits"))
    former = optional(given, "former", lambda names: [*map(read_stored_name, _list(names))]) or []
    return Person(
        read_id(given.get("id")),
        read_stored_name(given.get("name")),
        optional(given, "short", read_short_name) or "",
        tuple(former[-limits.FORMER_NAMES :]),
        optional(given, "edits", lambda counts: _edits(counts, DETAILS)) or {},
    )


def _alias(value: object) -> Alias:
    given = read_object(value, ("ids", "edits", "despite"))
    if len(ids := read_person_ids(given.get("ids"))) != 2:
        raise Refused.because("bad_players", "choose_two")
    steps, suspended = divmod(_count(given.get("edits")) - 1, 2)
    origin = min(max(steps, 0), len(ORIGINS) - 1)
    alias = Alias.of(ids[0], ids[1], ORIGINS[origin])
    despite = optional(given, "despite", read_person_ids) or ()
    return replace(alias, in_force=not suspended, edits=steps - origin, despite=despite)


def _edits(value: object, details: Collection[str]) -> Edits:
    return {detail: count for detail, count in read_object(value, details).items() if _count(count)}


def _count(value: object) -> int:
    return read_whole(value, 0, _LARGEST_COUNT)


def _list(value: object) -> list[Any]:
    return read_at_most(value, limits.IDS_PER_GROUP, "crowded_file")
