"""The group as a value that merges: its name, its house rules and its people."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from typing import Any

from scorekeeper import limits
from scorekeeper.ledger.copy import Copy, Edits, relabelled
from scorekeeper.ledger.order import higher
from scorekeeper.ledger.people import (
    Alias,
    Detail,
    Person,
    Player,
    among,
    join_aliases,
    join_people,
    leader,
    players_of,
)
from scorekeeper.rules import STANDARD, HouseRules, clean_name, find_name
from scorekeeper.rules.names import LONGEST_NAME
from scorekeeper.rules.problems import located

# Each detail's fields.
DETAILS = {"name": ("name", "named"), "rules": ("rules",)}


@dataclass(frozen=True)
class GroupValue:
    """`named` is False for a name that was made from the players'."""

    name: str = ""
    named: bool = False
    rules: HouseRules = STANDARD
    edits: Edits = field(default_factory=dict)
    people: tuple[Person, ...] = ()
    aliases: tuple[Alias, ...] = ()

    @cached_property
    def players(self) -> tuple[Player, ...]:
        return players_of(self.people, self.aliases)

    @cached_property
    def by_id(self) -> dict[str, Player]:
        return {one: player for player in self.players for one in player.ids}

    @cached_property
    def overlooked(self) -> frozenset[str]:
        """The ids of the matches that do not tell players apart."""
        return frozenset(match_id for alias in self.aliases for match_id in alias.despite)

    def name_of(self, person_id: str) -> str:
        return self.by_id[person_id].name

    def count(self, detail: str) -> int:
        return self.edits.get(detail, 0)

    def detail(self, detail: str) -> dict[str, Any]:
        return {name: getattr(self, name) for name in DETAILS[detail]}

    def with_detail(self, detail: str, values: Mapping[str, Any], edits: int) -> "GroupValue":
        counts = {name: number for name, number in {**self.edits, detail: edits}.items() if number}
        return replace(self, edits=counts, **values)

    def given(self, player: Player, detail: Detail) -> str:
        """Without any suffix."""
        return str(getattr(leader(among(self.people, player.ids), detail), detail))


def same_group(a: GroupValue, b: GroupValue) -> bool:
    """Whatever the order in which people joined."""
    people = [{person.id: person for person in group.people} for group in (a, b)]
    return people[0] == people[1] and replace(a, people=()) == replace(b, people=())


def with_people(
    group: GroupValue, people: Iterable[Person], aliases: Iterable[Alias] | None = None
) -> GroupValue:
    changed = replace(
        group, people=tuple(people), aliases=group.aliases if aliases is None else tuple(aliases)
    )
    if changed == group:
        return group
    if len(changed.people) > len(group.people):
        limits.refuse_over(limits.IDS_PER_GROUP, len(changed.people), "too_many_players")
    if len(changed.people) > limits.PLAYERS_PER_GROUP and len(changed.players) > len(group.players):
        limits.refuse_over(limits.PLAYERS_PER_GROUP, len(changed.players), "too_many_players")
    return changed


def named(group: GroupValue, copy: Copy) -> Copy:
    """For drawing, and for files: the copy with each person's present name in place of their id."""
    return relabelled(copy, group.name_of)


def told_apart(names: Sequence[str], others: Iterable[str] = ()) -> tuple[str, ...]:
    """A name that comes again in a later seat gets a number, so that it is none of the `others`."""
    labels, taken = [*names], [*names, *others]
    for seat, name in enumerate(names):
        if name in names[seat + 1 :]:
            numbered = (f"{name[: LONGEST_NAME - 7].rstrip()} ({number})" for number in count(2))
            labels[seat] = next(one for one in numbered if find_name(one, taken) is None)
            taken.append(labels[seat])
    return tuple(labels)


def with_seats_named_apart(copy: Copy) -> Copy:
    """For a `named` copy, which may seat one player twice."""
    return replace(copy, seated=told_apart(copy.seated, (stint.person for stint in copy.stints)))


def automatic_name(players: Iterable[str]) -> str:
    """What a group that nobody has named goes by, given its newest match's players."""
    return ", ".join(name.split()[0] for name in players)[: limits.GROUP_NAME_LENGTH].rstrip(", ")


def clean_group_name(typed: str) -> str:
    name = clean_name(typed)
    with located(field="name"):
        limits.refuse_over(limits.GROUP_NAME_LENGTH, len(name), "long_group_name")
    return name


def suspended_in(group: GroupValue, aliases: Iterable[Alias]) -> list[tuple[str, str]]:
    """The names of players who were merged somewhere, but share a match."""
    pairs = (map(group.by_id.get, alias.ids) for alias in aliases if not alias.in_force)
    return [(a.name, b.name) for a, b in pairs if a and b and a != b]


def join_groups(a: GroupValue, b: GroupValue) -> GroupValue:
    """By ids alone. Where a name or the rules were never edited, the first group's stand."""
    group = with_people(
        a, join_people((*a.people, *b.people)), join_aliases((*a.aliases, *b.aliases))
    )
    for detail in DETAILS:
        lead, ours, theirs = a.count(detail) - b.count(detail), a.detail(detail), b.detail(detail)
        if lead < 0:
            group = group.with_detail(detail, theirs, b.count(detail))
        elif not lead and a.count(detail) and (detail == "rules" or a.named or b.named):
            group = group.with_detail(detail, higher(ours, theirs), a.count(detail))
    return a if group == a else group
