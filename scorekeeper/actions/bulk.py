"""Many matches scored and encoded beforehand, so that writing them is the database's work alone."""

import pickle
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

from sqlalchemy import delete, select

from scorekeeper.actions.copies import hand_columns, match_columns
from scorekeeper.actions.summaries import Summary
from scorekeeper.ledger import Copy, record_of, sheet_of
from scorekeeper.models import Base, Group, Hand, Match, Seat, StandIn, db

Row = tuple[Any, ...]

_CHILDREN = (Seat, StandIn, Hand)
# Known only under the lock. They lead each row, and the encoded values follow.
_KEYS = ("id", "group_id", "revision", "match_id")


@dataclass(frozen=True)
class Stored:
    """The rows that a changed copy replaces, as they were read."""

    id: int
    revision: int
    positions: Mapping[str, int]

    @classmethod
    def of(cls, match: Match) -> "Stored":
        return cls(
            match.id, match.revision, {row.public_id: row.position for row in match.all_hands}
        )


class _Table:
    def __init__(self, model: type[Base]) -> None:
        self._dialect, self._name = db.engine.dialect, model.__tablename__
        columns = [column for column in model.__table__.columns if column.name not in _KEYS]
        self._encoders = {
            column.name: column.type.dialect_impl(self._dialect).bind_processor(self._dialect)
            for column in columns
        }

    def encode(self, values: Mapping[str, Any]) -> Row:
        encoders = self._encoders.items()
        return tuple(
            [encode(values[name]) if encode else values[name] for name, encode in encoders]
        )

    def insert(self, keys: Sequence[str], rows: Sequence[Row]) -> None:
        """Many rows a statement: for each row on its own, SQLite would queue for Python's lock."""
        names = [*map(self._dialect.identifier_preparer.quote, (*keys, *self._encoders))]
        marks = ",".join(["?" if self._dialect.paramstyle == "qmark" else "%s"] * len(names))
        most = self._dialect.insertmanyvalues_max_parameters // len(names)
        for first in range(0, len(rows), most):
            some = rows[first : first + most]
            values = ",".join([f"({marks})"] * len(some))
            db.session.connection().exec_driver_sql(
                f"INSERT INTO {self._name} ({','.join(names)}) VALUES {values}",
                tuple(chain.from_iterable(some)),
            )


class Bulk:
    def __init__(self) -> None:
        self._matches, self._children = _Table(Match), [_Table(model) for model in _CHILDREN]
        # Pickled, a batch takes about a fifth of the memory.
        self._batches: list[bytes] = []

    def add(
        self,
        copies: Sequence[tuple[Copy, Stored | None]],
        ids: Mapping[str, int],
        seated_as: Mapping[str, list[str]] | None = None,
    ) -> None:
        """`ids` gives each name's player, and `seated_as` that column for each match."""
        batch = []
        for copy, stored in copies:
            match, *children = _rows_of(copy, ids, stored.positions if stored else {})
            match[0]["seated_as"] = (seated_as or {}).get(copy.id, [])
            encoded = [
                [table.encode(row) for row in rows]
                for table, rows in zip(self._children, children, strict=True)
            ]
            replaced = stored and (stored.id, stored.revision)
            batch.append((copy.id, replaced, self._matches.encode(match[0]), encoded))
        if batch:
            self._batches.append(pickle.dumps(batch))

    def write(self, group: Group, leave_out: set[str]) -> None:
        """Runs inside `writing`."""
        group_id, revision = group.id, group.revision
        for pickled in self._batches:
            batch = [entry for entry in pickle.loads(pickled) if entry[0] not in leave_out]
            new = [(group_id, revision, *row) for _, old, row, _ in batch if not old]
            changed = [
                (old[0], group_id, max(revision, old[1] + 1), *row)
                for _, old, row, _ in batch
                if old
            ]
            if changed:
                db.session.execute(delete(Match).where(Match.id.in_([row[0] for row in changed])))
            self._matches.insert(_KEYS[:3], changed)
            self._matches.insert(_KEYS[1:3], new)
            written = select(Match.public_id, Match.id).where(
                Match.group_id == group_id, Match.public_id.in_([entry[0] for entry in batch])
            )
            ids = dict(db.session.connection().execute(written).all())
            for index, table in enumerate(self._children):
                rows = [(ids[key], *row) for key, _, _, each in batch for row in each[index]]
                table.insert(["match_id"], rows)


def _rows_of(
    copy: Copy, ids: Mapping[str, int], positions: Mapping[str, int]
) -> list[list[dict[str, Any]]]:
    """The match's own row, and then those of each of `_CHILDREN`."""
    summary = Summary(record_of(copy), ids)

    def part(seat: int, name: str) -> dict[str, Any]:
        return {"number": seat, "player_id": ids[name]} | summary.of_play(seat, name)

    stints = [{"seat": s.seat, "until": list(s.until), "player": ids[s.name]} for s in copy.stints]
    match = match_columns(copy) | summary.of_match(abandoned=copy.abandoned, deleted=copy.deleted)
    others = {(stint.seat, stint.name) for stint in copy.stints} - {*enumerate(copy.players)}
    return [
        [match | {"public_id": copy.id, "stints": stints}],
        [
            part(seat, name) | summary.of_outcome(seat) | {"start": copy.start[seat]}
            for seat, name in enumerate(copy.players)
        ],
        [part(seat, name) for seat, name in sorted(others)],
        list(_hand_rows(copy, positions)),
    ]


def _hand_rows(copy: Copy, positions: Mapping[str, int]) -> Iterator[dict[str, Any]]:
    on_sheet = {hand.id for hand in sheet_of(copy).hands}
    last = max(positions.values(), default=-1)
    for hand in copy.hands:
        position = next((positions[i] for i in hand.ids if i in positions), None)
        if position is None:
            position = last = last + 1
        yield hand_columns(hand, hand.id in on_sheet) | {"position": position}
