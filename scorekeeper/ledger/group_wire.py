"""The group's value as JSON: what phones send and receive, and its people in an export."""

from collections.abc import Collection, Iterable
from typing import Any

from scorekeeper import limits
from scorekeeper.ledger.copy import Edits
from scorekeeper.ledger.group import DETAILS as GROUP_DETAILS
from scorekeeper.ledger.json_values import optional, read_list, read_object, read_text
from scorekeeper.ledger.people import DETAILS, Alias, Person, join_aliases
from scorekeeper.rules import Refused, clean_name
from scorekeeper.rules.checks import check_id, check_name
from scorekeeper.rules.names import stored_name

_LARGEST_COUNT = 2**31


def write_person(person: Person) -> dict[str, Any]:
    edits = {detail: person.count(detail) for detail in DETAILS if person.count(detail)}
    return vars(person) | {"former": [*person.former], "edits": edits}


def write_alias(alias: Alias) -> dict[str, Any]:
    return {"ids": [*alias.ids], "edits": alias.edits}


def read_people(value: object) -> tuple[Person, ...]:
    people = tuple(map(_person, _list(value)))
    refuse_repeated(person.id for person in people)
    return people


def read_aliases(value: object) -> tuple[Alias, ...]:
    return join_aliases(map(_alias, _list(value)))


def read_group_edits(value: object) -> Edits:
    return _edits(value, GROUP_DETAILS)


def read_person_ids(value: object) -> tuple[str, ...]:
    return tuple(map(_id, _list(value)))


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
    former = optional(given, "former", lambda names: [*map(_name, _list(names))]) or []
    return Person(
        _id(given.get("id")),
        _name(given.get("name")),
        optional(given, "short", read_short_name) or "",
        tuple(former[-limits.FORMER_NAMES :]),
        optional(given, "edits", lambda counts: _edits(counts, DETAILS)) or {},
    )


def _alias(value: object) -> Alias:
    given = read_object(value, ("ids", "edits"))
    if len(ids := read_person_ids(given.get("ids"))) != 2:
        raise Refused.because("bad_players", "choose_two")
    return Alias.of(ids[0], ids[1], _count(given.get("edits")))


def _edits(value: object, details: Collection[str]) -> Edits:
    return {detail: count for detail, count in read_object(value, details).items() if _count(count)}


def _count(value: object) -> int:
    if type(value) is not int or not 0 <= value <= _LARGEST_COUNT:
        raise Refused.because("bad_number", "bad_count", low=0, high=_LARGEST_COUNT)
    return value


def _name(value: object) -> str:
    check_name(name := stored_name(read_text(value, "bad_players")))
    return name


def _id(value: object) -> str:
    check_id(text := read_text(value, "bad_id"))
    return text


def _list(value: object) -> list[Any]:
    items = read_list(value)
    limits.refuse_over(limits.IDS_PER_GROUP, len(items), "crowded_file")
    return items
