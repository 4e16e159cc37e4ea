"""The group as a value that merges, and its edits."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from scorekeeper import limits
from scorekeeper.ledger.copy import Copy, Edits
from scorekeeper.ledger.order import higher
from scorekeeper.ledger.people import (
    BY_MERGING,
    Alias,
    Detail,
    Person,
    Player,
    among,
    join_aliases,
    join_people,
    leader,
    players_of,
    with_detail,
)
from scorekeeper.rules import STANDARD, HouseRules

# The id under which each name of a copy was seated. A merge leaves it, so that it can be undone.
Ids = Mapping[str, str]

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


def names_in(copy: Copy) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*copy.players, *(stint.name for stint in copy.stints))))


def under_current_names(group: GroupValue, copy: Copy, ids: Ids) -> tuple[Copy, Ids]:
    """A rename is no edit of a match: its copy is only read anew."""
    players = {name: group.by_id.get(ids.get(name, "")) for name in names_in(copy)}
    now = {name: player.name if player else name for name, player in players.items()}
    # Two names are one player's only until `meet` has seen this match and suspended their alias.
    if [*now] == [*now.values()] or len({*now.values()}) < len({ids.get(n, n) for n in now}):
        return copy, ids
    stints = tuple(replace(stint, name=now[stint.name]) for stint in copy.stints)
    renamed = replace(copy, players=tuple(now[name] for name in copy.players), stints=stints)
    return renamed, {now[name]: ids[name] for name in now if name in ids}


def with_name(group: GroupValue, name: str) -> GroupValue:
    """With an empty name, the group goes by its players'."""
    return _edited(group, "name", name=name, named=bool(name)) if name or group.named else group


def with_rules(group: GroupValue, rules: HouseRules) -> GroupValue:
    return _edited(group, "rules", rules=rules)


def with_names(group: GroupValue, wanted: Mapping[str, tuple[str, str]]) -> GroupValue:
    """Each player's checked name and short name, by any of their ids."""
    people = [*group.people]
    for player_id, (name, short) in wanted.items():
        player = group.by_id[player_id]
        if name != player.name:
            people = [*with_detail(people, player.ids, "name", name)]
        people = [*with_detail(people, player.ids, "short", short)]
    return with_people(group, people)


def with_merged(group: GroupValue, spare: Player, kept: Player) -> GroupValue:
    """Puts a suspended alias between them in force again, or else adds one."""
    whole = (*spare.ids, *kept.ids)
    people = with_detail(group.people, whole, "name", group.given(kept, "name"))
    if kept.short:
        people = with_detail(people, whole, "short", kept.short)
    between = [one for one in group.aliases if {*map(group.by_id.get, one.ids)} == {spare, kept}]
    joining = [alias.toggled() for alias in between] or [Alias.of(spare.id, kept.id, BY_MERGING)]
    return with_people(group, people, join_aliases((*group.aliases, *joining)))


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


def _edited(group: GroupValue, detail: str, **values: Any) -> GroupValue:
    if group.detail(detail) == values:
        return group
    return group.with_detail(detail, values, group.count(detail) + 1)
