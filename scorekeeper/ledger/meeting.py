"""The one way to take in another replica's group, be it a phone's, a server's or a file's."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from scorekeeper.ledger import group as groups
from scorekeeper.ledger.group import GroupValue, join_groups, same_group, suspended_in, with_people
from scorekeeper.ledger.people import (
    BY_NAME,
    DETAILS,
    Alias,
    Person,
    Player,
    among,
    join_aliases,
    leader,
    linked,
    names_of,
    remembering,
    set_detail,
    with_detail,
)
from scorekeeper.ledger.recognition import Answers, Pair, Question, Recognition, Replica
from scorekeeper.rules import HouseRules, find_name


@dataclass(frozen=True)
class Choices:
    """`declined` holds changes' keys. `details` says whose name and house rules are wanted.

    With `as_held`, all that a player could decline is declined.
    """

    answers: Answers = field(default_factory=dict)
    declined: Collection[str] = ()
    details: Literal["newer", "ours", "theirs"] = "newer"
    as_held: bool = False

    def allow(self, key: str) -> bool:
        return not (self.as_held or key in self.declined)


@dataclass(frozen=True)
class Change:
    """Something that differs. Unless theirs is `newer`, ours stands.

    `kind` is rename, merge, short, name or rules.
    """

    key: str
    kind: str
    before: str | HouseRules
    after: str | HouseRules
    player: str = ""
    newer: bool = True
    taken: bool = False


@dataclass(frozen=True)
class Meeting:
    """`our_ids` is what the made-up ids of a file turned out to be.

    The `suspended` were merged on one side, and stay two because they share a match.
    """

    group: GroupValue
    our_ids: Mapping[str, str]
    questions: list[Question]
    changes: list[Change]
    suspended: list[tuple[str, str]]
    strangers: bool


def meet(ours: Replica, theirs: Replica, choices: Choices | None = None) -> Meeting:
    choices, held = choices or Choices(), ours.group
    found = Recognition(ours, theirs, choices.answers)
    if theirs.name_only:
        incoming, our_ids = _in_our_ids(ours, theirs, found.pairs)
    else:
        by_name = (Alias.of(a.id, b.id, BY_NAME) for a, b in found.pairs)
        aliases = (*theirs.group.aliases, *found.by_seat, *by_name)
        incoming, our_ids = replace(theirs.group, aliases=aliases), {}
    joined = join_groups(held, incoming)
    group = _with_ties_settled(held, incoming, _with_suspensions(joined, ours, theirs, our_ids))

    shorts = {our_ids.get(one, one): their.short for one, their in theirs.group.by_id.items()}
    changes = [
        replace(change, taken=change.newer and choices.allow(change.key))
        for change in _differences(held, group, shorts)
    ]
    if any(change.newer and not change.taken for change in changes):
        wanted = {change.key for change in changes if change.taken}
        group = _without_declined(held, group, wanted, name_only=theirs.name_only)

    for kind in groups.DETAILS:
        offered = theirs.group.named if kind == "name" else not theirs.ruleless
        before, after = getattr(held, kind), getattr(theirs.group, kind)
        forced = choices.details == "theirs" and (offered or (kind == "name" and bool(after)))
        told = offered or kind == "name"
        newer = forced or (told and joined.detail(kind) != held.detail(kind))
        allowed = kind not in choices.declined if forced else choices.allow(kind)
        taken = newer and allowed and choices.details != "ours"
        source = held if not taken else theirs.group if forced else joined
        # What is forced on an edited detail must outrank that edit wherever it has gone.
        lead = bool(forced and taken and held.count(kind) and before != after)
        left_out = not told or (newer and not taken)
        count = max(held.count(kind) + lead, 0 if left_out else joined.count(kind))
        group = group.with_detail(kind, source.detail(kind), count)
        if (offered or newer) and before != after:
            changes.append(Change(kind, kind, before, after, newer=newer, taken=taken))

    group = held if same_group(group, held) else group
    suspended = suspended_in(group, (one for one in group.aliases if one not in held.aliases))
    return Meeting(group, our_ids, found.questions, changes, suspended, found.strangers)


def _tables(our_ids: Mapping[str, str], *replicas: Replica) -> set[frozenset[str]]:
    lineups = (lineup for replica in replicas for lineup in replica.lineups.values())
    return {frozenset(our_ids.get(one, one) for one in lineup.ids.values()) for lineup in lineups}


def _in_our_ids(
    ours: Replica, theirs: Replica, pairs: list[Pair]
) -> tuple[GroupValue, dict[str, str]]:
    """Made-up ids are not worth an alias. Their names are remembered, so nobody is asked twice."""
    held, group = ours.group, theirs.group
    if len({our for _, our in pairs}) < len(pairs):
        wanted = [Alias.of(a.id, b.id, BY_NAME) for a, b in pairs]
        everyone = (*held.people, *group.people)
        _, blocked = linked(everyone, (*held.aliases, *wanted), _tables({}, theirs))
        pairs = [pair for pair, alias in zip(pairs, wanted, strict=True) if alias not in blocked]
    our_ids = {their.id: our.id for their, our in pairs}
    by_id = {person.id: person for person in held.people}

    def known(their: Player, our: Player) -> Person:
        person = by_id[our.id]
        if _is_later(their, our) and not any(by_id[one].count("name") for one in our.ids):
            person = set_detail(person, "name", their.name, 1)
        names = (name for name in names_of(their) if find_name(name, names_of(our)) is None)
        return remembering(person, names)

    newcomers = (person for person in group.people if person.id not in our_ids)
    return replace(group, people=(*(known(*pair) for pair in pairs), *newcomers)), our_ids


def _is_later(their: Person | Player, our: Player) -> bool:
    """They know our name as a former one, and we do not know theirs as one."""
    return our.name in their.former and their.name not in our.former


def _with_suspensions(
    group: GroupValue, ours: Replica, theirs: Replica, our_ids: Mapping[str, str]
) -> GroupValue:
    # A replica's own matches fit its own aliases.
    doubted = [one for one in (ours, theirs) if one.group.aliases != group.aliases]
    if not doubted:
        return group
    ranked = sorted(group.aliases, key=lambda alias: alias.edits)
    _, blocked = linked(group.people, ranked, _tables(our_ids, *doubted))
    aliases = join_aliases((*group.aliases, *(alias.toggled() for alias in blocked)))
    return with_people(group, group.people, aliases)


def _successors(held: GroupValue, group: GroupValue) -> Iterator[tuple[Player, list[Player]]]:
    """Each player, with those of `held` who are now that player: first whoever had the name."""
    for player in group.players:
        before = dict.fromkeys(held.by_id[one] for one in player.ids if one in held.by_id)
        if whole := [our for our in before if {*our.ids} <= {*player.ids}]:
            yield player, sorted(whole, key=lambda our: our.name != player.name)


def _with_ties_settled(held: GroupValue, incoming: GroupValue, group: GroupValue) -> GroupValue:
    """What nobody has edited stays as it is held, unless their name is a later one."""
    people = [*group.people]
    for player, (our, *_) in _successors(held, group):
        for detail in DETAILS if len(player.ids) > len(our.ids) else ():
            if leader(among(people, player.ids), detail).count(detail):
                continue
            later = (
                one.name
                for one in among(incoming.people, player.ids)
                if detail == "name" and _is_later(one, our)
            )
            if value := next(later, held.given(our, detail)):
                people = [*with_detail(people, player.ids, detail, value)]
    return with_people(group, people)


def _differences(
    held: GroupValue, group: GroupValue, their_shorts: Mapping[str, str]
) -> Iterator[Change]:
    for player, (kept, *spares) in _successors(held, group):
        if kept.name != player.name:
            yield Change(f"rename {kept.id}", "rename", kept.name, player.name, kept.name)
        for spare in spares:
            yield Change(f"merge {spare.id}", "merge", spare.name, kept.name, spare.name)
        newer = player.short != kept.short
        theirs = next((their_shorts[one] for one in player.ids if one in their_shorts), "")
        if (short := player.short if newer else theirs or kept.short) != kept.short:
            yield Change(f"short {kept.id}", "short", kept.short, short, kept.name, newer)


def _without_declined(
    held: GroupValue, full: GroupValue, taken: Collection[str], *, name_only: bool
) -> GroupValue:
    """What is declined is left out, not overruled, so it undoes nothing on the other side.

    A file without ids leaves the declined name as a former one, by which its player is known.
    """
    apart = [
        (other.id, spare.id)
        for _, before in _successors(held, full)
        for spare in before[1:]
        for other in before
        if other != spare and f"merge {spare.id}" not in taken
    ]
    ranked = sorted(full.aliases, key=lambda alias: alias not in held.aliases)
    _, blocked = linked(full.people, ranked, apart)
    wanted = (alias for alias in full.aliases if alias not in blocked)
    group = with_people(full, full.people, join_aliases((*held.aliases, *wanted)))
    people, was = [*group.people], {person.id: person for person in held.people}
    for player, (our, *_) in _successors(held, group):
        for detail, kind in zip(DETAILS, ("rename", "short"), strict=True):
            value = held.given(our, detail)
            if f"{kind} {our.id}" in taken or value == group.given(player, detail):
                continue
            for at, person in enumerate(people):
                if person.id in player.ids:
                    old = was.get(person.id, Person(person.id, value, value))
                    as_held = set_detail(person, detail, getattr(old, detail), old.count(detail))
                    people[at] = remembering(as_held, [person.name] if name_only else ())
            people = [*with_detail(people, player.ids, detail, value)]
    return with_people(group, people)
