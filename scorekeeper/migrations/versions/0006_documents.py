"""A match becomes one JSON document that seats people's ids, and a group's details another.

Row ids and revisions stay, so that no phone has to fetch or send anything again.
Start-up then rebuilds the summaries.
"""

import json
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import timezone
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

Json = dict[str, Any]

_AT_ONCE = 200
_STANDARD_TARGET = 260
_OLD_GROUP_COLUMNS = ("named", "house_rules", "edits", "aliases")
_OLD_MATCH_COLUMNS = (
    *("house_rules", "note", "first_dealer", "next_dealer", "next_trump", "rematch_id"),
    *("abandoned", "deletion_saw", "sitting_out", "result", "stints", "seated_as", "turned"),
    *("edits", "player_count", "hand_count", "finished", "rubiks", "lineup", "winners"),
    *("series_wins", "twos_canastas"),
)


def upgrade() -> None:
    for table, name in (("groups", "document"), ("matches", "summary"), ("matches", "document")):
        op.add_column(table, sa.Column(name, sa.Text(), nullable=False, server_default=""))
    schema = sa.MetaData()
    schema.reflect(
        op.get_bind(), only=("groups", "players", "matches", "seats", "hands", "imports")
    )
    for group in _rows(sa.select(schema.tables["groups"])):
        _Group(schema.tables, group).upgrade()
    for table in ("hands", "stand_ins", "seats", "players", "receipts"):
        op.drop_table(table)
    op.drop_index("ix_matches_series", "matches")
    _drop_columns("matches", _OLD_MATCH_COLUMNS)
    _drop_group_columns()


class _Group:
    def __init__(self, tables: Any, row: Any) -> None:
        self._tables, self._row, self._revision = tables, row, row.revision
        players = tables["players"]
        rows = _rows(sa.select(players).where(players.c.group_id == row.id).order_by(players.c.id))
        self._players = {player.id: player for player in rows}

    def upgrade(self) -> None:
        for match, seats, hands in self._matches():
            self._upgrade_match(match, self._copy(match, seats, hands))
        self._upgrade_imports()
        changes = {"document": _text(self._value())}
        if self._revision != self._row.revision:
            trail = f"{self._row.revision} {self._row.trail}"
            changes |= {"revision": self._revision, "trail": trail}
        self._update("groups", self._row.id, changes)

    def _value(self) -> Json:
        people = [person for player in self._players.values() for person in _people_in(player)]
        ids = {person["id"] for person in people}
        return {
            "name": self._row.name,
            "named": self._row.named,
            "rules": json.loads(self._row.house_rules),
            "edits": self._row.edits,
            "people": people,
            # Undoing an import left the aliases of the players whom it removed.
            "aliases": [alias for alias in self._row.aliases if ids >= {*alias["ids"]}],
        }

    def _matches(self) -> Iterator[tuple[Any, list[Any], list[Any]]]:
        matches = self._tables["matches"]
        own = sa.select(matches).where(matches.c.group_id == self._row.id).order_by(matches.c.id)
        rest = own
        while batch := _rows(rest.limit(_AT_ONCE)):
            seats, hands = self._children("seats", batch), self._children("hands", batch)
            yield from ((match, seats[match.id], hands[match.id]) for match in batch)
            rest = own.where(matches.c.id > batch[-1].id)

    def _children(self, name: str, matches: Sequence[Any]) -> dict[int, list[Any]]:
        table, by_match = self._tables[name], defaultdict(list)
        theirs = sa.select(table).where(table.c.match_id.in_([match.id for match in matches]))
        for row in _rows(theirs.order_by(*table.primary_key)):
            by_match[row.match_id].append(row)
        return by_match

    def _copy(self, match: Any, seats: list[Any], hands: list[Any]) -> Json:
        def person(player_id: int) -> str:
            """The very id that phones were sent beside this match."""
            player = self._players[player_id]
            ids = [one["id"] for one in _people_in(player)]
            return str(next((one for one in match.seated_as if one in ids), player.uid))

        zone = timezone(match.started_local - match.started_utc)
        copy = {
            "id": match.public_id,
            "seated": [person(seat.player_id) for seat in seats],
            "stints": [
                {"seat": stint["seat"], "until": stint["until"], "person": person(stint["player"])}
                for stint in match.stints
            ],
            "start": [_number(seat.start / 4) for seat in seats],
            "result": match.result and json.loads(f"[{match.result}]"),
            "rules": json.loads(match.house_rules),
            "first_dealer": match.first_dealer,
            "started": match.started_local.replace(tzinfo=zone).isoformat(),
            "note": match.note,
            "next_dealer": match.next_dealer,
            "next_trump": match.next_trump,
            "rematch": match.rematch_id,
            "abandoned": match.abandoned,
            "deleted": match.deleted,
            "turned": match.turned,
            "edits": match.edits,
            "hands": sorted(map(_hand, hands), key=_hand_order),
        }
        if match.deletion_saw is not None:
            copy["deletion_saw"] = match.deletion_saw
        if match.sitting_out:
            copy["sitting_out"] = match.sitting_out
        return copy

    def _upgrade_match(self, match: Any, copy: Json) -> None:
        changes: Json = {"summary_version": 0}
        if (start := max(copy["start"])) >= copy["rules"]["target"]:
            # Release 1.1 could merge such a match, and then neither import nor sync it.
            copy["rules"]["target"] = max(_STANDARD_TARGET, math.floor(start) + 1)
            copy["edits"]["rules"] = copy["edits"].get("rules", 0) + 1
            self._revision = changes["revision"] = max(self._revision, match.revision) + 1
        self._update("matches", match.id, changes | {"document": _text(copy)})

    def _upgrade_imports(self) -> None:
        imports = self._tables["imports"]
        for batch in _rows(sa.select(imports).where(imports.c.group_id == self._row.id)):
            players = (self._players[one] for one in batch.player_ids if one in self._players)
            people = [person["id"] for player in players for person in _people_in(player)]
            self._update("imports", batch.id, {"player_ids": people})

    def _update(self, name: str, row_id: int, values: Json) -> None:
        table = self._tables[name]
        op.get_bind().execute(table.update().where(table.c.id == row_id), values)


def _people_in(player: Any) -> list[Json]:
    """Most rows were one person, of whom the other columns said everything."""
    names = {"name": player.name, "short": player.short_name, "former": player.former_names}
    return player.people or [{"id": player.uid, **names, "edits": {}}]


def _hand(row: Any) -> Json:
    return {
        "id": row.public_id,
        "twins": sorted({*row.twin_ids} - {row.public_id}),
        "place": json.loads(f"[{row.place}]"),
        "state": row.state,
        "sides": _sides(json.loads(row.sides)),
        "dealer": row.dealer,
        "trump": row.trump,
        "corrections": [_version(*past) for past in enumerate(json.loads(row.corrections))],
        "edits": row.edits,
    }


def _version(index: int, past: Json) -> Json:
    edits = index if past.get("edits") is None else past["edits"]
    return past | {"edits": edits, "sides": _sides(past["sides"])}


def _sides(sides: list[Json]) -> list[Json]:
    return [side | {"seats": sorted(side["seats"])} for side in sides]


def _hand_order(hand: Json) -> tuple[list[int], int, str]:
    return hand["place"], len(hand["id"]), hand["id"]


def _number(points: float) -> float:
    return int(points) if points.is_integer() else points


def _text(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _rows(query: Any) -> Sequence[Any]:
    return op.get_bind().execute(query).all()


def _drop_columns(table: str, names: Sequence[str], **table_kwargs: bool) -> None:
    with op.batch_alter_table(table, table_kwargs=table_kwargs) as batch:
        for name in names:
            batch.drop_column(name)


def _drop_group_columns() -> None:
    if op.get_bind().dialect.name != "sqlite":
        _drop_columns("groups", _OLD_GROUP_COLUMNS)
        return
    # SQLite makes the table anew, and would then give out the ids of purged groups again.
    counter = sa.table("sqlite_sequence", sa.column("name"), sa.column("seq"))
    highest = _rows(sa.select(counter).where(counter.c.name == "groups"))
    _drop_columns("groups", _OLD_GROUP_COLUMNS, sqlite_autoincrement=True)
    op.execute(counter.delete().where(counter.c.name == "groups"))
    for row in highest:
        op.execute(counter.insert().values(name="groups", seq=row.seq))
