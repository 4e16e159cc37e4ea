"""The one way to take in another replica's group, be it a phone's or a file's."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from scorekeeper.ledger import group as groups
from scorekeeper.ledger.group import GroupValue, join_groups, same_group, suspended_in, with_people
from scorekeeper.ledger.people import (
    DETAILS,
    Alias,
    Detail,
    Person,
    Player,
    among,
    blocked_aliases,
    join_aliases,
    leader,
    names_of,
    set_detail,
    with_detail,
    with_former_names,
)
from scorekeeper.ledger.recognition import Pair, Recognised, Replica, recognise
from scorekeeper.rules import find_name


@dataclass(frozen=True)
class Meeting:
    """What the `held` group has become. `our_ids` is what a file's made-up ids turned out to be."""

    held: GroupValue
    group: GroupValue
    our_ids: Mapping[str, str]

    @property
    def renamed(self) -> list[tuple[str, str]]:
        """Each name that went, by a rename or a merge, with the one that stands for it."""
        renamed = []
        for player, (kept, *spares) in _successors(self.held, self.group):
            if kept.name != player.name:
                renamed.append((kept.name, player.name))
            renamed += [(spare.name, kept.name) for spare in spares]
        return renamed

    @property
    def suspended(self) -> list[tuple[str, str]]:
        """The names of those who were merged on one side, and stay two since they share a match."""
        news = (alias for alias in self.group.aliases if alias not in self.held.aliases)
        return suspended_in(self.group, news)


def meet(ours: Replica, theirs: Replica, *, update: bool = True, adopt: bool = False) -> Meeting:
    """Their new people always join. With `update`, so do their newer names, merges and rules.

    With `adopt`, their name and house rules are taken whether they are newer or not.
    """
    held = ours.group
    incoming, our_ids = _in_our_terms(ours, theirs, recognise(ours, theirs))
    joined = _with_suspensions(join_groups(held, incoming), ours, theirs, our_ids)
    group = _with_ties_settled(held, incoming, joined)
    if not update and _changes_a_player(held, group):
        group = _with_players_as_held(held, group, name_only=theirs.name_only)
    for detail in groups.DETAILS:
        if adopt and _offers(theirs, detail):
            group = _adopted(group, held, theirs.group, detail)
        elif (detail == "rules" and theirs.ruleless) or not (update or _agree(group, held, detail)):
            group = group.with_detail(detail, held.detail(detail), held.count(detail))
    return Meeting(held, held if same_group(group, held) else group, our_ids)


def _offers(theirs: Replica, detail: str) -> bool:
    return bool(theirs.group.name) if detail == "name" else not theirs.ruleless


def _agree(a: GroupValue, b: GroupValue, detail: str) -> bool:
    return a.detail(detail) == b.detail(detail)


def _adopted(group: GroupValue, held: GroupValue, theirs: GroupValue, detail: str) -> GroupValue:
    count = group.count(detail)
    if held.count(detail) and getattr(held, detail) != getattr(theirs, detail):
        # It must outrank the held edit on every phone that has that.
        count = max(count, held.count(detail) + 1)
    return group.with_detail(detail, theirs.detail(detail), count)


def _in_our_terms(
    ours: Replica, theirs: Replica, found: Recognised
) -> tuple[GroupValue, dict[str, str]]:
    """Their group, with those whom we recognised tied to our players."""
    aliases = (*theirs.group.aliases, *found.by_seat)
    if theirs.name_only:
        group, our_ids = _under_our_ids(ours.group, theirs, found.by_name)
        return replace(group, aliases=aliases), our_ids
    by_name = (Alias.of(their.id, our.id, "name") for their, our in found.by_name)
    return replace(theirs.group, aliases=(*aliases, *by_name)), {}


def _under_our_ids(
    held: GroupValue, theirs: Replica, pairs: Sequence[Pair]
) -> tuple[GroupValue, dict[str, str]]:
    """A file's made-up ids are not worth an alias, so ours replace them."""
    if len({our for _, our in pairs}) < len(pairs):
        pairs = _without_table_mates(held, theirs, pairs)
    our_ids = {their.id: our.id for their, our in pairs}
    known = (_with_their_names(held, their, our) for their, our in pairs)
    newcomers = (person for person in theirs.group.people if person.id not in our_ids)
    return replace(theirs.group, people=(*known, *newcomers)), our_ids


def _without_table_mates(held: GroupValue, theirs: Replica, pairs: Sequence[Pair]) -> list[Pair]:
    """Two of their names are not one player of ours if they play in one match."""
    wanted = {Alias.of(their.id, our.id, "name"): (their, our) for their, our in pairs}
    everyone = (*held.people, *theirs.group.people)
    blocked = blocked_aliases(everyone, (*held.aliases, *wanted), _tables(held, {}, theirs))
    return [pair for alias, pair in wanted.items() if alias not in blocked]


def _with_their_names(held: GroupValue, their: Player, our: Player) -> Person:
    circle = among(held.people, our.ids)
    person = next(one for one in circle if one.id == our.id)
    if _is_later(their, our) and not any(one.count("name") for one in circle):
        person = set_detail(person, "name", their.name, 1)
    news = (name for name in names_of(their) if find_name(name, names_of(our)) is None)
    return with_former_names(person, news)


def _is_later(their: Person | Player, our: Player) -> bool:
    """They know our name as a former one, and we do not know theirs as one."""
    return our.name in their.former and their.name not in our.former


def _tables(
    group: GroupValue, our_ids: Mapping[str, str], *replicas: Replica
) -> set[frozenset[str]]:
    every = (lineup for replica in replicas for lineup in replica.lineups.values())
    lineups = (lineup for lineup in every if lineup.id not in group.overlooked)
    return {frozenset(our_ids.get(one, one) for one in lineup.people) for lineup in lineups}


def _with_suspensions(
    group: GroupValue, ours: Replica, theirs: Replica, our_ids: Mapping[str, str]
) -> GroupValue:
    """Two ids that share a match are two players, whatever an alias says."""
    # A replica's own matches fit its own aliases.
    doubted = [one for one in (ours, theirs) if one.group.aliases != group.aliases]
    if not doubted:
        return group
    ranked = sorted(group.aliases, key=lambda alias: alias.rank)
    blocked = blocked_aliases(group.people, ranked, _tables(group, our_ids, *doubted))
    aliases = join_aliases((*group.aliases, *(alias.suspended() for alias in blocked)))
    return with_people(group, group.people, aliases)


def _successors(held: GroupValue, group: GroupValue) -> Iterator[tuple[Player, list[Player]]]:
    """Each player, with those of `held` who are now that player: first whoever had the name."""
    for player in group.players:
        before = dict.fromkeys(held.by_id[one] for one in player.ids if one in held.by_id)
        if whole := [our for our in before if {*our.ids} <= {*player.ids}]:
            yield player, sorted(whole, key=lambda our: our.name != player.name)


def _with_ties_settled(held: GroupValue, incoming: GroupValue, group: GroupValue) -> GroupValue:
    """For a player who gained an id: what nobody has edited stays as it is held."""
    people: Sequence[Person] = group.people
    for player, (our, *_) in _successors(held, group):
        if len(player.ids) == len(our.ids):
            continue
        later = (one.name for one in among(incoming.people, player.ids) if _is_later(one, our))
        wanted = {"name": next(later, held.given(our, "name")), "short": held.given(our, "short")}
        for detail in DETAILS:
            if wanted[detail] and not leader(among(people, player.ids), detail).count(detail):
                people = with_detail(people, player.ids, detail, wanted[detail])
    return with_people(group, people)


def _changes_a_player(held: GroupValue, group: GroupValue) -> bool:
    return any(
        spares or (kept.name, kept.short) != (player.name, player.short)
        for player, (kept, *spares) in _successors(held, group)
    )


def _with_players_as_held(held: GroupValue, met: GroupValue, *, name_only: bool) -> GroupValue:
    """Their renames and merges are left out, not overruled, so nothing is undone on their side."""
    group = _without_merges(held, met)
    people: Sequence[Person] = group.people
    for player, (our, *_) in _successors(held, group):
        for detail in DETAILS:
            value = held.given(our, detail)
            if value != group.given(player, detail):
                people = [
                    _as_held(held, one, detail, value, name_only) if one.id in player.ids else one
                    for one in people
                ]
                people = with_detail(people, player.ids, detail, value)
    return with_people(group, people)


def _without_merges(held: GroupValue, met: GroupValue) -> GroupValue:
    apart = [
        (one.id, other.id)
        for _, before in _successors(held, met)
        for one, other in combinations(before, 2)
    ]
    ours_first = sorted(met.aliases, key=lambda alias: alias not in held.aliases)
    blocked = blocked_aliases(met.people, ours_first, apart)
    wanted = (alias for alias in met.aliases if alias not in blocked)
    return with_people(met, met.people, join_aliases((*held.aliases, *wanted)))


def _as_held(
    held: GroupValue, person: Person, detail: Detail, value: str, name_only: bool
) -> Person:
    before = next(iter(among(held.people, [person.id])), Person(person.id, value, value))
    restored = set_detail(person, detail, getattr(before, detail), before.count(detail))
    # The name that a file without ids has for its player is how it is known next time.
    return with_former_names(restored, [person.name] if name_only else ())
