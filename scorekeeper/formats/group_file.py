"""The `kanasta-group/1` format: match files, each with its past, and never a key."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from scorekeeper import limits, rules
from scorekeeper.formats import match_file
from scorekeeper.formats.history_reader import FiledCopy, read_filed
from scorekeeper.formats.history_writer import write_filed
from scorekeeper.formats.json_pieces import LongList, parse_in_pieces
from scorekeeper.formats.values import filled, read_flag
from scorekeeper.ledger import Copy, group_wire
from scorekeeper.ledger.copy import Edits, people_in
from scorekeeper.ledger.group import GroupValue, clean_group_name, named
from scorekeeper.ledger.json_values import optional, read_id, read_list, read_object, read_text
from scorekeeper.ledger.people import Alias, Person
from scorekeeper.ledger.wire import compact_json
from scorekeeper.rules.checks import check_name
from scorekeeper.rules.names import stored_name
from scorekeeper.rules.problems import located

T = TypeVar("T")

FORMAT = "kanasta-group/1"

_LISTS = {"matches": False, "deleted_matches": True}
_GROUP_FIELDS = ("format", "name", "rules", "players", "short_names", "history", *_LISTS)
_HISTORY_FIELDS = ("named", "former_names", "ids", "people", "aliases", "edits")


@dataclass(frozen=True)
class GroupFile:
    """What a group export or a match file says. `matches` can be walked more than once.

    `ids` are by name, and `people` are those of whom the other fields do not say everything.
    """

    matches: Iterable[FiledCopy]
    name: str = ""
    named: bool = False
    house_rules: rules.HouseRules | None = None
    players: tuple[str, ...] = ()
    short_names: Mapping[str, str] = field(default_factory=dict)
    former_names: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    ids: Mapping[str, str] = field(default_factory=dict)
    people: tuple[Person, ...] = ()
    aliases: tuple[Alias, ...] = ()
    edits: Edits = field(default_factory=dict)

    @classmethod
    def of(cls, records: Iterable[rules.Match]) -> "GroupFile":
        return cls([*map(FiledCopy.of, records)])


def write_group_file(
    group: GroupValue, matches: Iterable[Copy], deleted_matches: Iterable[Copy]
) -> Iterator[str]:
    """In pieces, with one match on each line."""
    yield compact_json(_head(group)).removesuffix("}")
    for name, copies in zip(_LISTS, (matches, deleted_matches), strict=True):
        yield f',\n"{name}":['
        for index, copy in enumerate(copies):
            yield f"{',' if index else ''}\n{compact_json(_write_match(group, copy))}"
        yield "]"
    yield "}\n"


def _head(group: GroupValue) -> dict[str, Any]:
    players, by_id = group.players, {person.id: person for person in group.people}
    names = [player.name for player in players]
    # Most players are one person, of whom the other fields say everything.
    people = [
        filled(**group_wire.write_person(by_id[one]))
        for player in players
        for one in player.ids
        if player.ids != (one,)
        or by_id[one] != Person(one, player.name, player.short, player.former)
    ]
    history = {"named": group.named} if group.named != _looks_chosen(group.name, names) else {}
    history |= filled(
        former_names={player.name: player.former for player in players if player.former},
        ids={player.name: player.id for player in players},
        people=people,
        aliases=[*map(group_wire.write_alias, group.aliases)],
        edits=filled(name=group.count("name"), rules=group.count("rules")),
    )
    short = {player.name: player.short for player in players if player.short}
    return {
        "format": FORMAT,
        "name": group.name,
        "rules": group.rules.plain(),
        "players": names,
    } | filled(short_names=short, history=history)


def _write_match(group: GroupValue, copy: Copy) -> dict[str, Any]:
    seated_as = sorted(one for one in people_in(copy) if one != group.by_id[one].id)
    return write_filed(named(group, copy), seated_as)


def _looks_chosen(name: str, players: Iterable[str]) -> bool:
    """The first release did not record whether a name was made from the players'."""
    parts, first_names = name.split(", "), {player.split()[0] for player in players}
    return bool(name) and not (2 <= len(parts) <= 4 and first_names.issuperset(parts))


def read_group_file(content: bytes) -> GroupFile:
    """A group export or one match file. To spare memory, a match is checked when it is reached."""
    return _group_file(parse_in_pieces(content, _LISTS))


def _group_file(document: object) -> GroupFile:
    given = read_object(document)
    if given.get("format") != FORMAT and "matches" not in given:
        return GroupFile([_read_match(document, deleted=False)])
    fields = read_object(document, _GROUP_FIELDS)
    if fields.get("format", FORMAT) != FORMAT:
        raise rules.Refused.because("bad_format", "other_format", format=FORMAT)
    lists = {gone: optional(fields, name, _read_entries) or [] for name, gone in _LISTS.items()}
    count = sum(map(len, lists.values()))
    limits.refuse_over(limits.MATCHES_PER_IMPORT, count, "too_many_matches")
    name = clean_group_name(optional(fields, "name", read_text) or "")
    players = optional(fields, "players", _read_players) or ()
    history = optional(fields, "history", lambda by: read_object(by, _HISTORY_FIELDS)) or {}
    chosen = optional(history, "named", read_flag)
    ids = _by_player(history, "ids", players, read_id)
    group_wire.refuse_repeated(ids.values())
    return GroupFile(
        _Matches(lists),
        name=name,
        house_rules=optional(fields, "rules", match_file.read_rules),
        players=players,
        named=_looks_chosen(name, players) if chosen is None else chosen,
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

    def __iter__(self) -> Iterator[FiledCopy]:
        entries = ((entry, deleted) for deleted, found in self.lists.items() for entry in found)
        ids = set()
        for number, (entry, deleted) in enumerate(entries, 1):
            with located(match=_label(entry, number)):
                filed = _read_match(entry, deleted)
                if entry.get("id") and entry["id"] in ids:
                    raise rules.Refused.because("bad_id", "same_id", id=entry["id"])
            ids.add(entry.get("id"))
            yield filed


def _read_match(entry: object, deleted: bool) -> FiledCopy:
    return match_file.read_stored(entry, lambda stored: read_filed(stored, deleted))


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
    fields: dict[str, Any], key: str, players: Sequence[str], read: Callable[[object], T]
) -> dict[str, T]:
    given = optional(fields, key, read_object) or {}
    with located(field=key):
        limits.refuse_over(limits.PLAYERS_PER_GROUP, len(given), "too_many_players")
        by_name = {stored_name(name): read(value) for name, value in given.items()}
    return read_object(by_name, set(players))
