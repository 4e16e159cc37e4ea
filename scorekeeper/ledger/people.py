"""Who is who. A person is an id whose details merge. A player is the people that aliases join."""

import secrets
import time
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, Literal

from scorekeeper import limits
from scorekeeper.ledger.copy import Edits
from scorekeeper.ledger.order import higher, id_order
from scorekeeper.rules.names import LONGEST_NAME, NameIndex

Detail = Literal["name", "short"]
DETAILS: tuple[Detail, ...] = ("name", "short")
# An alias's first count. Where a match speaks against several, the highest is suspended.
BY_SEAT, BY_NAME, BY_MERGING = 1, 3, 5


def new_person_id() -> str:
    """Led by the time, so that of two with one name the earlier keeps it."""
    return f"{int(time.time()):08x}{secrets.token_hex(4)}"


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    short: str = ""
    former: tuple[str, ...] = ()
    edits: Edits = field(default_factory=dict)

    def count(self, detail: Detail) -> int:
        return self.edits.get(detail, 0)


@dataclass(frozen=True)
class Alias:
    """Two ids of one player, the smaller first. An odd count is in force, an even one suspended."""

    ids: tuple[str, ...]
    edits: int

    @classmethod
    def of(cls, a: str, b: str, edits: int) -> "Alias":
        return cls(tuple(sorted((a, b), key=id_order)), edits)

    @property
    def in_force(self) -> bool:
        return self.edits % 2 == 1

    def toggled(self) -> "Alias":
        return Alias(self.ids, self.edits + 1)


@dataclass(frozen=True)
class Player:
    """No other player of the group has the `name`."""

    ids: tuple[str, ...]
    name: str
    short: str
    former: tuple[str, ...]

    @property
    def id(self) -> str:
        """The smallest stands for them all."""
        return self.ids[0]


def names_of(one: Person | Player) -> tuple[str, ...]:
    return (*one.former, one.name)


def linked(
    people: Iterable[Person], aliases: Iterable[Alias], tables: Collection[Collection[str]] = ()
) -> tuple[dict[str, set[str]], list[Alias]]:
    """Union-find: each id's set, and the aliases that would have joined two ids of one table."""
    sets, blocked = {person.id: {person.id} for person in people}, []
    for alias in aliases:
        a, b = map(sets.get, alias.ids)
        if not (alias.in_force and a and b) or a is b:
            continue
        if any(not (a.isdisjoint(table) or b.isdisjoint(table)) for table in tables):
            blocked.append(alias)
        else:
            a |= b
            sets |= dict.fromkeys(b, a)
    return sets, blocked


def among(people: Iterable[Person], ids: Collection[str]) -> list[Person]:
    return [person for person in people if person.id in ids]


def leader(people: Iterable[Person], detail: Detail) -> Person:
    """Whose detail stands: the most edited, then one that is not empty, then the smallest id."""
    return min(
        people, key=lambda one: (-one.count(detail), not getattr(one, detail), id_order(one.id))
    )


def remembering(person: Person, names: Iterable[str]) -> Person:
    return replace(person, former=_former_names((*person.former, *names), person.name))


def set_detail(person: Person, detail: Detail, value: str, edits: int) -> Person:
    counts = {name: number for name, number in {**person.edits, detail: edits}.items() if number}
    changes: dict[str, Any] = {detail: value, "edits": counts}
    return replace(person, **changes)


def players_of(people: Sequence[Person], aliases: Iterable[Alias]) -> tuple[Player, ...]:
    """In the order of joining. Of those with one name, all but the smallest id get a suffix."""
    sets, _ = linked(people, aliases)
    circles: dict[int, list[Person]] = {}
    for person in people:
        circles.setdefault(id(sets[person.id]), []).append(person)
    by_id = [sorted(circle, key=lambda one: id_order(one.id)) for circle in circles.values()]
    names = _told_apart({circle[0].id: leader(circle, "name").name for circle in by_id})
    return tuple(
        Player(
            tuple(person.id for person in circle),
            names[circle[0].id],
            leader(circle, "short").short,
            _former_names((name for one in circle for name in names_of(one)), names[circle[0].id]),
        )
        for circle in by_id
    )


def with_detail(
    people: Sequence[Person], ids: Collection[str], detail: Detail, value: str
) -> Sequence[Person]:
    """Gives a player's detail a value, by an edit that outranks those of all their `ids`."""
    circle = among(people, ids)
    leading = leader(circle, detail)
    # A value that leads only by its id would lose to the first phone that settles on the other.
    disputed = not leading.count(detail) and any(
        getattr(one, detail) not in ("", value) for one in circle
    )
    if getattr(leading, detail) == value and not disputed:
        return people
    bearer = next((one for one in circle if getattr(one, detail) == value), leading)
    changed = set_detail(bearer, detail, value, leading.count(detail) + 1)
    return [remembering(changed, [bearer.name]) if one is bearer else one for one in people]


def join_aliases(aliases: Iterable[Alias]) -> tuple[Alias, ...]:
    newest = {alias.ids: alias for alias in sorted(aliases, key=lambda alias: alias.edits)}
    return tuple(sorted(newest.values(), key=lambda alias: [*map(id_order, alias.ids)]))


def join_people(people: Iterable[Person]) -> tuple[Person, ...]:
    """The higher count stands, and a tie goes to the higher text.

    What nobody has edited stays as it comes first. No name is forgotten.
    """
    joined: dict[str, Person] = {}
    for person in people:
        joined[person.id] = _join(joined.get(person.id, person), person)
    return tuple(joined.values())


class Roster:
    """Finds people's ids by their names, and then by their former ones."""

    def __init__(self, people: Iterable[Person | Player]) -> None:
        self._current, self._former = NameIndex[str](), NameIndex[str]()
        for person in people:
            self.add(person)

    def add(self, person: Person | Player) -> None:
        self._current.add(person.name, person.id)
        for name in person.former:
            self._former.add(name, person.id)

    def table(self, names: Sequence[str]) -> list[str | None]:
        """Beside the player who once had it, a former name is somebody else's."""
        ids = [*map(self._current.find, names)]
        for at, name in enumerate(names):
            ids[at] = ids[at] or next(
                (one for one in self._former.all(name) if one not in ids), None
            )
        return ids


def _join(a: Person, b: Person) -> Person:
    if a == b:
        return a
    joined = a
    for detail in DETAILS:
        lead, values = a.count(detail) - b.count(detail), (getattr(a, detail), getattr(b, detail))
        value = higher(*values) if a.count(detail) and not lead else values[lead < 0]
        joined = set_detail(joined, detail, value, max(a.count(detail), b.count(detail)))
    names = {*names_of(a), *names_of(b)} - {joined.name}
    whole = {one.former for one in (a, b) if {*one.former} == names}
    # As a script sorts them.
    in_order = sorted(names, key=lambda name: name.encode("utf-16-be"))
    return replace(joined, former=_former_names(whole.pop() if len(whole) == 1 else in_order, ""))


def _former_names(names: Iterable[str], current: str) -> tuple[str, ...]:
    return tuple(name for name in dict.fromkeys(names) if name != current)[-limits.FORMER_NAMES :]


def _told_apart(wanted: dict[str, str]) -> dict[str, str]:
    taken, names = NameIndex[str](), {}

    def claim(name: str, person_id: str) -> bool:
        if free := not taken.find(name):
            taken.add(name, person_id)
            names[person_id] = name
        return free

    for person_id in [one for one in sorted(wanted, key=id_order) if not claim(wanted[one], one)]:
        stem = wanted[person_id][: LONGEST_NAME - 7].rstrip()
        any(claim(f"{stem} ({number})", person_id) for number in count(2))
    return names
