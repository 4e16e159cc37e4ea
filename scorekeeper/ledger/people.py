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
# How two ids came to be one player's. Where a match speaks against several, the last gives way.
Origin = Literal["seat", "name", "merge"]
ORIGINS: tuple[Origin, ...] = ("seat", "name", "merge")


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
    """Two ids of one player, the smaller first. One that is not `in_force` was suspended.

    `edits` counts how often the two were merged again after that. `despite` has the matches that
    had been deleted or reseated when they were merged, and may seat both.
    """

    ids: tuple[str, ...]
    origin: Origin
    in_force: bool = True
    edits: int = 0
    despite: tuple[str, ...] = ()

    @classmethod
    def of(cls, a: str, b: str, origin: Origin) -> "Alias":
        return cls(tuple(sorted((a, b), key=id_order)), origin)

    @property
    def rank(self) -> tuple[int, int, bool]:
        """Of two aliases between the same ids, the higher stands."""
        return ORIGINS.index(self.origin), self.edits, not self.in_force

    def suspended(self) -> "Alias":
        return replace(self, in_force=False)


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


class _Circles:
    """Union-find over people's ids. A circle is the ids that have been joined so far."""

    def __init__(self, people: Iterable[Person]) -> None:
        self.of = {person.id: frozenset([person.id]) for person in people}

    def parted_by(self, alias: Alias) -> tuple[frozenset[str], frozenset[str]] | None:
        """The two circles that the alias would join, if it would join any."""
        a, b = map(self.of.get, alias.ids)
        return (a, b) if alias.in_force and a and b and a is not b else None

    def join(self, a: frozenset[str], b: frozenset[str]) -> None:
        self.of |= dict.fromkeys(joined := a | b, joined)


def blocked_aliases(
    people: Iterable[Person], aliases: Iterable[Alias], tables: Collection[Collection[str]]
) -> list[Alias]:
    """Those that, taken in this order, would make one player of two ids at one table."""
    circles, blocked = _Circles(people), []
    for alias in aliases:
        if not (pair := circles.parted_by(alias)):
            continue
        if any(all(not circle.isdisjoint(table) for circle in pair) for table in tables):
            blocked.append(alias)
        else:
            circles.join(*pair)
    return blocked


def among(people: Iterable[Person], ids: Collection[str]) -> list[Person]:
    return [person for person in people if person.id in ids]


def leader(people: Iterable[Person], detail: Detail) -> Person:
    """Whose detail stands: the most edited, then one that is not empty, then the smallest id."""
    return min(
        people, key=lambda one: (-one.count(detail), not getattr(one, detail), id_order(one.id))
    )


def with_former_names(person: Person, names: Iterable[str]) -> Person:
    return replace(person, former=_former_names((*person.former, *names), person.name))


def set_detail(person: Person, detail: Detail, value: str, edits: int) -> Person:
    counts = {name: number for name, number in {**person.edits, detail: edits}.items() if number}
    changes: dict[str, Any] = {detail: value, "edits": counts}
    return replace(person, **changes)


def players_of(people: Sequence[Person], aliases: Iterable[Alias]) -> tuple[Player, ...]:
    """In the order of joining. Of those with one name, all but the smallest id get a suffix."""
    circles, members = _Circles(people), dict[frozenset[str], list[Person]]()
    for alias in aliases:
        if pair := circles.parted_by(alias):
            circles.join(*pair)
    for person in people:
        members.setdefault(circles.of[person.id], []).append(person)
    by_id = [sorted(circle, key=lambda one: id_order(one.id)) for circle in members.values()]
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
    return [with_former_names(changed, [bearer.name]) if one is bearer else one for one in people]


def join_aliases(aliases: Iterable[Alias]) -> tuple[Alias, ...]:
    newest: dict[tuple[str, ...], Alias] = {}
    for alias in sorted(aliases, key=lambda alias: alias.rank):
        despite = {*alias.despite, *newest.get(alias.ids, alias).despite}
        newest[alias.ids] = replace(alias, despite=tuple(sorted(despite)))
    return tuple(sorted(newest.values(), key=lambda alias: [*map(id_order, alias.ids)]))


def join_people(people: Iterable[Person]) -> tuple[Person, ...]:
    """The higher count stands, and a tie goes to the higher text.

    What nobody has edited stays as it comes first. No name is forgotten.
    """
    joined: dict[str, Person] = {}
    for person in people:
        joined[person.id] = _join(joined.get(person.id, person), person)
    return tuple(joined.values())


def _join(a: Person, b: Person) -> Person:
    if a == b:
        return a
    joined = a
    for detail in DETAILS:
        lead, values = a.count(detail) - b.count(detail), (getattr(a, detail), getattr(b, detail))
        value = values[1] if lead < 0 else values[0]
        if lead == 0 and a.count(detail):
            value = higher(*values)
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
        for number in count(2):
            if claim(f"{stem} ({number})", person_id):
                break
    return names
