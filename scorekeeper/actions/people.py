"""Between a group's rows and its value. Every change is: value, pure edit or meeting, store."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC
from typing import Any

from sqlalchemy import CompoundSelect, case, select, union, union_all, update
from sqlalchemy.orm import selectinload

from scorekeeper import limits, rules
from scorekeeper.actions.copies import seat_players
from scorekeeper.actions.roster import forget_roster, name_automatically
from scorekeeper.actions.transaction import Conflict, mark_changed, writing
from scorekeeper.ledger import Copy, group_wire, people, wire
from scorekeeper.ledger.group import GroupValue, Ids, names_in, under_current_names
from scorekeeper.ledger.meeting import Choices, meet
from scorekeeper.ledger.people import Alias, Person
from scorekeeper.ledger.recognition import Lineup, Replica
from scorekeeper.models import Group, Match, Player, Seat, StandIn, db
from scorekeeper.rules.points import plain_values
from scorekeeper.rules.problems import located, refuse_any

_FIELDS = {"name", "named", "rules", "edits", "people", "aliases"}


def value_of(group: Group) -> GroupValue:
    everyone = tuple(person for row in group.players for person in _people_in(row))
    ids = {person.id for person in everyone}
    # Undoing an import removes the players whom it brought.
    aliases = (Alias(tuple(a["ids"]), a["edits"]) for a in group.aliases if ids >= {*a["ids"]})
    return GroupValue(
        group.name, group.named, group.house_rules, group.edits, everyone, tuple(aliases)
    )


def replica_of(group: Group) -> Replica:
    group_id = group.id
    return Replica(value_of(group), lambda: _lineups(group_id))


def ids_of(match: Match) -> dict[str, str]:
    return {part.player.name: _seated_as(part.player, match.seated_as) for part in match.parts}


def note_ids(match: Match, ids: Ids) -> None:
    """Remembers under which of their ids a phone seated the players. Runs under the lock."""
    noted = [*match.seated_as, *ids.values()]
    others = {_seated_as(part.player, noted) for part in match.parts}
    if (others := others - {part.player.uid for part in match.parts}) != {*match.seated_as}:
        match.seated_as = sorted(others)


def matches_of(player: Player) -> CompoundSelect[int]:
    """The row ids of the matches in which the player holds a seat or once did."""
    return union(
        *(select(part.match_id).where(part.player_id == player.id) for part in (Seat, StandIn))
    )


def heirs_of(rows: Sequence[Player], value: GroupValue) -> dict[str, Player]:
    """By standing id, the row that each player of `value` keeps: rather one with the name."""
    ranked = sorted(rows, key=lambda row: (row.name == value.by_id[row.uid].name, -row.id))
    return {value.by_id[row.uid].id: row for row in ranked}


def store_value(
    group: Group, value: GroupValue, reserved: Mapping[str, int] | None = None
) -> list[int]:
    """Makes the rows say what `value` does, and gives the new rows' ids. Runs inside `writing`.

    `reserved` has row ids for newcomers, by the ids that stand for them.
    """
    rows, by_id = [*group.players], {person.id: person for person in value.people}
    heirs = heirs_of(rows, value)
    newcomers = {
        player.id: Player(
            id=(reserved or {}).get(player.id), group_id=group.id, uid=player.id, name=player.name
        )
        for player in value.players
        if player.id not in heirs
    }
    db.session.add_all(newcomers.values())
    db.session.flush()
    heirs |= newcomers
    row_for = {one: heirs[player.id] for one, player in value.by_id.items()}
    # Merged into another, or two again because an alias was suspended.
    changing = [row for row in rows if any(row_for[one] is not row for one in _ids_in(row))]
    matches = _matches_with(changing)
    with db.session.no_autoflush:
        handed = [match for match in matches if _hand_over(match, row_for)]
        for player in value.players:
            _set_player(group, heirs[player.id], player, [by_id[one] for one in player.ids])
        for match in handed:
            mark_changed(match)
    db.session.flush()
    for row in changing:
        if row_for[row.uid] is not row:
            db.session.delete(row)
    group.name, group.house_rules = value.name, value.rules
    group.named = value.named
    group.edits, group.aliases = {**value.edits}, [*map(group_wire.write_alias, value.aliases)]
    db.session.flush()
    db.session.expire(group, ["players"])
    forget_roster(group)
    name_automatically(group)
    return [row.id for row in newcomers.values()]


def group_document(value: GroupValue) -> dict[str, Any]:
    """The group's value as phones send and receive it."""
    return {
        "name": value.name,
        "named": value.named,
        "rules": plain_values(vars(value.rules)),
        "edits": value.edits,
        "people": [*map(group_wire.write_person, value.people)],
        "aliases": [*map(group_wire.write_alias, value.aliases)],
    }


def take_group(group: Group, document: object, matches: Iterable[tuple[Copy, Ids]] = ()) -> None:
    """Stores what is new in a phone's group. `matches` came with it, and may tell who is who."""
    lineups = [Lineup.of(copy, ids) for copy, ids in matches]
    with located(field="group"):
        theirs = Replica(read_group(document), lambda: lineups)

    def news() -> GroupValue | None:
        ours = replica_of(group)
        blank = not (ours.group.people or ours.group.edits or ours.group.named)
        met = meet(ours, theirs, Choices(details="theirs" if blank else "newer")).group
        return None if met is ours.group else met

    if news():
        with writing(group):
            if value := news():
                store_value(group, value)


def read_ids(document: object, copy: Copy) -> dict[str, str]:
    """The ids that a phone sends beside a copy."""
    with located(field="ids"):
        if not isinstance(document, dict):
            raise rules.Refused.because("bad_format", "bad_copy")
        named = {name: document[name] for name in names_in(copy) if document.get(name)}
        return dict(zip(named, group_wire.read_person_ids([*named.values()]), strict=True))


def under_our_names(group: Group, copy: Copy, ids: Ids) -> Copy:
    """Runs under the lock, after `take_group`."""
    value = value_of(group)
    known = {one for one in ids.values() if one in value.by_id}
    if len({value.by_id[one] for one in known}) < len(known):
        # They were merged a moment ago. The phone's next try suspends that.
        raise Conflict.because("stale")
    return under_current_names(value, copy, ids)[0]


def read_group(document: object) -> GroupValue:
    if not (
        isinstance(document, dict)
        and document.keys() == _FIELDS
        and isinstance(document["name"], str)
        and isinstance(document["named"], bool)
    ):
        raise rules.Refused.because("bad_format", "bad_copy")
    name, house_rules = rules.clean_name(document["name"]), wire.read_rules(document["rules"])
    limits.refuse_over(limits.GROUP_NAME_LENGTH, len(name), "long_group_name")
    refuse_any(house_rules.problems())
    everyone = group_wire.read_people(document["people"])
    ids = {person.id for person in everyone}
    aliases = (one for one in group_wire.read_aliases(document["aliases"]) if ids >= {*one.ids})
    edits = group_wire.read_group_edits(document["edits"])
    named = document["named"] and bool(name)
    return GroupValue(name, named, house_rules, edits, everyone, tuple(aliases))


def _people_in(row: Player) -> list[Person]:
    stored = (Person(**{**one, "former": tuple(one["former"])}) for one in row.people)
    return [*stored] or [Person(row.uid, row.name, row.short_name, tuple(row.former_names))]


def _ids_in(row: Player) -> list[str]:
    return [person["id"] for person in row.people] or [row.uid]


def _seated_as(row: Player, noted: Iterable[str]) -> str:
    return next((one for one in noted if one in _ids_in(row)), row.uid)


def _lineups(group_id: int) -> Iterator[Lineup]:
    rows = {row.id: row for row in db.session.get_one(Group, group_id).players}
    parts = union_all(
        *(
            select(part.match_id, part.number + after, part.player_id)
            .join(Match, Match.id == part.match_id)
            .where(Match.group_id == group_id)
            for part, after in ((Seat, 0), (StandIn, 4))
        )
    )
    seated = defaultdict[int, list[Player]](list)
    for match_id, _, player_id in sorted(map(tuple, db.session.execute(parts))):
        if player_id in rows:
            seated[match_id].append(rows[player_id])
    columns = (Match.id, Match.public_id, Match.started_utc, Match.player_count)
    matches = select(*columns, Match.seated_as, Match.turned, Match.edits)
    for match in db.session.execute(matches.where(Match.group_id == group_id)).all():
        yield Lineup(
            match.public_id,
            match.started_utc.replace(tzinfo=UTC),
            [row.name for row in seated[match.id][: match.player_count]],
            {row.name: _seated_as(row, match.seated_as) for row in seated[match.id]},
            match.turned,
            bool(match.edits.get("players")),
        )


def _matches_with(rows: Iterable[Player]) -> set[Match]:
    whole = select(Match).options(selectinload(Match.seats), selectinload(Match.all_hands))
    found = (db.session.scalars(whole.where(Match.id.in_(matches_of(row)))) for row in rows)
    return {match for matches in found for match in matches}


def _hand_over(match: Match, row_for: Mapping[str, Player]) -> bool:
    """Gives each seat to whoever now has the id that it was taken under. False if nobody moved."""
    ids = {part.player.id: _seated_as(part.player, match.seated_as) for part in match.parts}
    heirs = {row_id: row_for[one] for row_id, one in ids.items()}
    if len({*heirs.values()}) < len(heirs):
        raise Conflict.because("stale")
    if all(heir.id == row_id for row_id, heir in heirs.items()):
        return False
    stints = [stint | {"player": heirs[stint["player"]]} for stint in match.stints]
    seat_players(match, [heirs[seat.player.id] for seat in match.seats], stints)
    match.seated_as = sorted({*ids.values()} - {heir.uid for heir in heirs.values()})
    return True


def _set_player(group: Group, row: Player, player: people.Player, circle: list[Person]) -> None:
    if row.name != player.name:
        # A page of the last release hears of a rename only through the matches.
        now = group.revision
        db.session.execute(
            update(Match)
            .where(Match.id.in_(matches_of(row)))
            .values(revision=case((Match.revision < now, now), else_=Match.revision + 1))
        )
    plain = circle == [Person(row.uid, player.name, player.short, player.former)]
    row.name, row.short_name, row.former_names = player.name, player.short, [*player.former]
    row.people = [] if plain else [*map(group_wire.write_person, circle)]
