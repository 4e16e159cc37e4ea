"""The `kanasta-group/1` format: match files, each with its past, and never a key."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from sqlalchemy import select, tuple_
from sqlalchemy.orm import selectinload

from scorekeeper import limits, rules
from scorekeeper.actions.archives import Archive, ArchivedMatch, archived_from
from scorekeeper.actions.copies import copy_of
from scorekeeper.actions.groups import clean_group_name
from scorekeeper.actions.people import ids_of, value_of
from scorekeeper.actions.transaction import one_moment
from scorekeeper.formats import match_file
from scorekeeper.formats.history import read_archived, write_archived
from scorekeeper.formats.json_pieces import LongList, parse_in_pieces
from scorekeeper.formats.values import optional, read_flag, read_list, read_object, read_text
from scorekeeper.ledger import group_wire
from scorekeeper.ledger.group import GroupValue
from scorekeeper.ledger.people import Person
from scorekeeper.models import Group, Match, db
from scorekeeper.rules.checks import check_name
from scorekeeper.rules.names import stored_name
from scorekeeper.rules.problems import located

T = TypeVar("T")

FORMAT = "kanasta-group/1"

_LISTS = {"matches": False, "deleted_matches": True}
_GROUP_FIELDS = ("format", "name", "rules", "players", "short_names", "history", *_LISTS)
_HISTORY_FIELDS = ("named", "former_names", "ids", "people", "aliases", "edits")
_BATCH = 200


def matches_in_batches(group_id: int, *, deleted: bool = False) -> Iterator[Match]:
    """Oldest first. Only one batch is in memory at a time."""
    order = (Match.started_utc, Match.id)
    everything = (
        select(Match)
        .where(Match.group_id == group_id, Match.deleted == deleted)
        .options(selectinload(Match.seats), selectinload(Match.all_hands))
        .order_by(*order)
        .limit(_BATCH)
    )
    rest = everything
    while batch := db.session.scalars(rest).all():
        yield from batch
        rest = everything.where(tuple_(*order) > (batch[-1].started_utc, batch[-1].id))


def write_group(group: Group) -> Iterator[str]:
    """The group at one moment, in pieces, with one match on each line."""
    group_id = group.id
    with one_moment():
        value = value_of(db.session.get_one(Group, group_id))
        yield compact_json(_head(value)).removesuffix("}")
        for name, deleted in _LISTS.items():
            yield f',\n"{name}":['
            for index, match in enumerate(matches_in_batches(group_id, deleted=deleted)):
                yield f"{',' if index else ''}\n{compact_json(_write_match(match, value))}"
            yield "]"
    yield "}\n"


def _head(group: GroupValue) -> dict[str, Any]:
    players, by_id = group.players, {person.id: person for person in group.people}
    names = [player.name for player in players]
    # Most players are one person, of whom the other fields say everything.
    people = [
        _filled(group_wire.write_person(by_id[one]))
        for player in players
        for one in player.ids
        if player.ids != (one,)
        or by_id[one] != Person(one, player.name, player.short, player.former)
    ]
    history = {"named": group.named} if group.named != _looks_chosen(group.name, names) else {}
    history |= _filled(
        {
            "former_names": _filled({player.name: player.former for player in players}),
            "ids": {player.name: player.id for player in players},
            "people": people,
            "aliases": [*map(group_wire.write_alias, group.aliases)],
            "edits": _filled({detail: group.count(detail) for detail in ("name", "rules")}),
        }
    )
    short = _filled({player.name: player.short for player in players})
    return {
        "format": FORMAT,
        "name": group.name,
        "rules": match_file.write_rules(group.rules),
        "players": names,
    } | _filled({"short_names": short, "history": history})


def _write_match(match: Match, group: GroupValue) -> dict[str, Any]:
    document = write_archived(archived_from(copy_of(match)))
    if group.aliases and (
        others := sorted(one for one in ids_of(match).values() if one != group.by_id[one].id)
    ):
        document["history"] = document.get("history", {}) | {"seated_as": others}
    return document


def _filled(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


def _looks_chosen(name: str, players: Iterable[str]) -> bool:
    """The first release did not record whether a name was made from the players'."""
    parts, first_names = name.split(", "), {player.split()[0] for player in players}
    return bool(name) and not (2 <= len(parts) <= 4 and first_names.issuperset(parts))


def compact_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def read_archive(document: object) -> Archive:
    """Reads a group export or one match file, checking all of it before anything is stored."""
    archive = _archive(document)
    return replace(archive, matches=list(archive.matches))


def open_archive(content: bytes) -> Archive:
    """As `read_archive`, in little memory: each match is read, or refused, when it is reached."""
    return _archive(parse_in_pieces(content, _LISTS))


def _archive(document: object) -> Archive:
    given = read_object(document)
    if given.get("format") != FORMAT and "matches" not in given:
        return Archive([_read_match(document, deleted=False)])
    fields = read_object(document, _GROUP_FIELDS)
    if fields.get("format", FORMAT) != FORMAT:
        raise rules.Refused.because("bad_format", "other_format", format=FORMAT)
    lists = {gone: optional(fields, name, _read_entries) or [] for name, gone in _LISTS.items()}
    count = sum(map(len, lists.values()))
    limits.refuse_over(limits.MATCHES_PER_IMPORT, count, "too_many_matches")
    name = clean_group_name(optional(fields, "name", read_text) or "")
    players = optional(fields, "players", _read_players) or ()
    history = optional(fields, "history", lambda by: read_object(by, _HISTORY_FIELDS)) or {}
    named = optional(history, "named", read_flag)
    ids = _by_player(history, "ids", players, match_file.read_id)
    group_wire.refuse_repeated(ids.values())
    return Archive(
        _Matches(lists),
        name=name,
        house_rules=optional(fields, "rules", match_file.read_rules),
        players=players,
        named=_looks_chosen(name, players) if named is None else named,
        short_names=_by_player(fields, "short_names", players, group_wire.read_short_name),
        former_names=_by_player(history, "former_names", players, _read_players),
        ids=ids,
        people=optional(history, "people", group_wire.read_people) or (),
        aliases=optional(history, "aliases", group_wire.read_aliases) or (),
        edits=optional(history, "edits", group_wire.read_group_edits) or {},
    )


@dataclass(frozen=True)
class _Matches:
    """The entries of both lists, by whether they are deleted."""

    lists: dict[bool, LongList | list[Any]]

    def __iter__(self) -> Iterator[ArchivedMatch]:
        entries = ((entry, deleted) for deleted, found in self.lists.items() for entry in found)
        ids = set()
        for number, (entry, deleted) in enumerate(entries, 1):
            with located(match=_label(entry, number)):
                archived = _read_match(entry, deleted)
                if entry.get("id") and entry["id"] in ids:
                    raise rules.Refused.because("bad_id", "same_id", id=entry["id"])
            ids.add(entry.get("id"))
            yield archived


def _read_match(entry: object, deleted: bool) -> ArchivedMatch:
    fields, seated_as = read_object(entry), None
    if isinstance(history := fields.get("history"), dict) and "seated_as" in history:
        seated_as = optional(history, "seated_as", group_wire.read_person_ids)
        fields["history"] = {name: history[name] for name in history.keys() - {"seated_as"}}
    archived = match_file.read_stored(fields, lambda stored: read_archived(stored, deleted))
    return replace(archived, seated_as=seated_as) if seated_as else archived


def _read_entries(value: object) -> LongList | list[Any]:
    return value if isinstance(value, LongList) else read_list(value)


def _label(entry: object, number: int) -> str:
    match_id = entry.get("id") if isinstance(entry, dict) else None
    return f"{number} ({match_id[:64]})" if isinstance(match_id, str) else str(number)


def _read_players(value: object) -> tuple[str, ...]:
    names = match_file.read_names(match_file.with_placeholders(value))
    for name in names:
        check_name(name)
    return names


def _by_player(
    fields: dict[str, Any], field: str, players: Sequence[str], read: Callable[[object], T]
) -> dict[str, T]:
    given = optional(fields, field, read_object) or {}
    with located(field=field):
        limits.refuse_over(limits.PLAYERS_PER_GROUP, len(given), "too_many_players")
        by_name = {stored_name(name): read(value) for name, value in given.items()}
    return read_object(by_name, set(players))
