"""Reading a match's document, and the one way to write it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from sqlalchemy import (
    ColumnElement,
    LargeBinary,
    Row,
    Select,
    bindparam,
    cast,
    func,
    insert,
    select,
    update,
)

from scorekeeper import limits, rules
from scorekeeper.ledger import Copy, copy_from, edits, record_of
from scorekeeper.ledger.enrolling import Enrolment
from scorekeeper.ledger.group import GroupValue, automatic_name, named, with_seats_named_apart
from scorekeeper.ledger.order import same
from scorekeeper.ledger.recognition import Lineup, Replica
from scorekeeper.ledger.wire import abridged, compact_json, load_copy, write_copy
from scorekeeper.store.summaries import VERSION, Summary
from scorekeeper.store.tables import Group, MatchRow, db
from scorekeeper.store.transaction import Conflict, refresh, transaction, writing

# Matches of one moment go by `id_order`, as on a phone. Bytes compare alike in every locale.
OLDEST_FIRST = (
    MatchRow.started_utc,
    func.length(MatchRow.public_id),
    cast(MatchRow.public_id, LargeBinary),
)
NEWEST_FIRST = tuple(key.desc() for key in OLDEST_FIRST)

# In the order of `StoredMatch`'s fields.
_COLUMNS = (
    *(MatchRow.id, MatchRow.public_id, MatchRow.revision, MatchRow.deleted, MatchRow.in_play),
    *(MatchRow.summary, MatchRow.document),
)
# Statements that every poll or save runs are built once.
MATCHES = select(*_COLUMNS).where(MatchRow.group_id == bindparam("group"))
_ONE = MATCHES.where(MatchRow.public_id == bindparam("id"))
_NAMED = MATCHES.where(MatchRow.public_id.in_(bindparam("ids", expanding=True)))
_NEWEST = MATCHES.where(~MatchRow.deleted).order_by(*NEWEST_FIRST).limit(1)
_REPLACE = update(MatchRow).where(MatchRow.id == bindparam("row"))
_REBUILT_AT_ONCE = 200


@dataclass(frozen=True)
class StoredMatch:
    """A match at one revision. Its texts are decoded only if they are asked for, and only once."""

    group: Group
    row_id: int
    id: str
    revision: int
    deleted: bool
    in_play: bool
    summary_text: str
    document: str

    @cached_property
    def summary(self) -> Summary:
        return Summary.load(self.summary_text)

    @cached_property
    def copy(self) -> Copy:
        return load_copy(self.document)

    @cached_property
    def named(self) -> Copy:
        return with_seats_named_apart(named(self.group.value, self.copy))

    @cached_property
    def record(self) -> rules.Match:
        """By the players' present names."""
        return record_of(self.named)

    @property
    def names(self) -> tuple[str, ...]:
        return self.named.seated

    @property
    def credited_names(self) -> list[str]:
        return [*map(self.group.value.name_of, self.summary.credited)]

    @property
    def finished(self) -> bool:
        return self.summary.finished

    @property
    def mark(self) -> int:
        """Tells this state from every other. Imported matches share a revision, but not a row."""
        return self.revision + self.row_id

    @property
    def for_phones(self) -> str:
        """The document as it is stored, unless it has more corrections than a phone takes."""
        if self.summary.corrections <= limits.CORRECTIONS_PER_MATCH:
            return self.document
        return compact_json(write_copy(abridged(self.copy)))


def read(group: Group, query: Select[*tuple[Any, ...]], **values: object) -> list[StoredMatch]:
    """`query` narrows `MATCHES`."""
    rows = db.session.connection().execute(query, {"group": group.id, **values}).all()
    if any(row.revision > group.revision for row in rows):
        # It may seat somebody who has joined since the group was read.
        refresh(group)
    return [StoredMatch(group, *row) for row in rows]


def find_match(group: Group, match_id: str | None) -> StoredMatch | None:
    """Finds deleted matches too."""
    return next(iter(read(group, _ONE, id=match_id)), None) if match_id else None


def matches_named(group: Group, ids: Collection[str]) -> list[StoredMatch]:
    return read(group, _NAMED, ids=list(ids))


def newest_match(group: Group) -> StoredMatch | None:
    return next(iter(read(group, _NEWEST)), None)


def summaries(
    group: Group, *conditions: ColumnElement[bool]
) -> Iterator[tuple[str, datetime, Summary]]:
    """Each match's id, local start and summary, oldest first. No document is read."""
    columns = select(MatchRow.public_id, MatchRow.started_local, MatchRow.summary)
    query = columns.where(MatchRow.group_id == group.id, *conditions).order_by(*OLDEST_FIRST)
    rows = db.session.connection().execute(query).all()
    loaded = Summary.load_all(text for _, _, text in rows)
    for (match_id, started, _), summary in zip(rows, loaded, strict=True):
        yield match_id, started, summary


def replica_of(group: Group) -> Replica:
    def lineups() -> Iterator[Lineup]:
        columns = select(MatchRow.public_id, MatchRow.started_utc, MatchRow.summary)
        rows = db.session.connection().execute(columns.where(MatchRow.group_id == group.id))
        for match_id, started, text in rows.all():
            summary = Summary.load(text)
            yield Lineup(match_id, started.replace(tzinfo=UTC), summary.people, summary.dealt_in)

    return Replica(group.value, lineups)


@contextmanager
def editing(match: StoredMatch, revision: int | None = None) -> Iterator[StoredMatch]:
    """The match as it is under the lock. With `revision`, refuses if it has changed since."""
    with writing(match.group):
        held = find_match(match.group, match.id)
        if held is None or revision not in (None, held.revision):
            raise Conflict.because("stale")
        # The one that was read before may have been decoded already.
        yield match if held == match else held


def put(group: Group, copy: Copy, held: StoredMatch | None = None) -> StoredMatch:
    """Checks, scores and stores a new match, or one in place of `held`. Runs inside `writing`."""
    if held and same_copy(copy, held.copy):
        return held
    refuse_growth(held.copy if held else None, copy)
    columns = scored_columns(copy)
    if held:
        row_id, revision = held.row_id, replace_row(group, held.row_id, held.revision, columns)
    else:
        revision = group.revision
        row = columns | {"group_id": group.id, "revision": revision}
        inserted: Any = db.session.connection().execute(insert(MatchRow), row).inserted_primary_key
        row_id = inserted.id
    if held is None or _may_rename_the_group(held.copy, copy):
        name_automatically(group)
    stored = (columns[name] for name in ("deleted", "in_play", "summary", "document"))
    return StoredMatch(group, row_id, copy.id, revision, *stored)


def same_copy(a: Copy, b: Copy) -> bool:
    return a == b and same(a.started, b.started)


def scored_columns(copy: Copy) -> dict[str, Any]:
    """A copy's row without its keys. An import works them out before its lock."""
    return _derived(copy) | {"public_id": copy.id, "document": compact_json(write_copy(copy))}


def insert_rows(group: Group, rows: Sequence[Mapping[str, Any]]) -> None:
    keys = {"group_id": group.id, "revision": group.revision}
    if rows:
        db.session.connection().execute(insert(MatchRow), [{**row, **keys} for row in rows])


def replace_row(group: Group, row_id: int, revision: int, columns: Mapping[str, Any]) -> int:
    """Gives the row's new revision."""
    revision = max(revision + 1, group.revision)
    db.session.connection().execute(_REPLACE, {**columns, "row": row_id, "revision": revision})
    return revision


def put_group(group: Group, value: GroupValue) -> None:
    """Runs inside `writing`. Matches seat ids, so none of them changes."""
    if value != group.value:
        group.value = value
        name_automatically(group)


def name_automatically(group: Group) -> None:
    """A group that nobody named goes by its newest match's players. Runs inside `writing`."""
    if not group.value.named and (newest := newest_match(group)):
        name = automatic_name(newest.names)
        if name != group.name:
            group.value = replace(group.value, name=name)


def start_match(
    group: Group, record: rules.Match, shown: Mapping[str, str] | None = None
) -> tuple[StoredMatch, bool]:
    """The match, and whether it is new: a known id changes nothing.

    `shown` has the id of each name that the sender was offered.
    """
    rules.check_match(record)
    with writing(group):
        if known := find_match(group, record.id):
            return known, False
        enrolment = Enrolment(group.value, shown)
        copy = enrolment.seat(copy_from(record))
        put_group(group, enrolment.group)
        return put(group, copy), True


def delete_match(match: StoredMatch, revision: int | None = None) -> None:
    with editing(match, revision) as held:
        put(held.group, edits.set_deleted(held.copy, True), held)


def rebuild_summaries() -> None:
    """Scores again the matches that another version summarized. No revision changes."""
    stale = select(MatchRow.id, MatchRow.revision, MatchRow.document)
    stale = stale.where(MatchRow.summary_version != VERSION).order_by(MatchRow.id)
    # Another process may have started, and saved a hand, since the batch was read.
    unless_changed = _REPLACE.where(MatchRow.revision == bindparam("seen"))
    rows: Sequence[Row[int, int, str]] = ()
    while True:
        rest = stale.where(MatchRow.id > rows[-1].id) if rows else stale
        with transaction():
            connection = db.session.connection()
            if not (rows := connection.execute(rest.limit(_REBUILT_AT_ONCE)).all()):
                return
            rebuilt = [
                _derived(load_copy(document)) | {"row": row_id, "seen": revision}
                for row_id, revision, document in rows
            ]
            connection.execute(unless_changed, rebuilt)


def _derived(copy: Copy) -> dict[str, Any]:
    summary = Summary.of(copy)
    return {
        "started_local": copy.started.replace(tzinfo=None),
        "started_utc": copy.started.astimezone(UTC).replace(tzinfo=None),
        "deleted": copy.deleted,
        "in_play": not (summary.finished or copy.abandoned),
        "summary_version": VERSION,
        "summary": summary.dump(),
    }


def _may_rename_the_group(a: Copy, b: Copy) -> bool:
    return (a.seated, a.started, a.deleted) != (b.seated, b.started, b.deleted)


def refuse_growth(before: Copy | None, copy: Copy) -> None:
    """Refuses a change that takes a match past a limit. One that is past it already may stay."""
    limited = (
        (limits.HANDS_PER_MATCH, "too_many_hands"),
        (limits.CORRECTIONS_PER_HAND, "too_many_corrections"),
        (limits.CORRECTIONS_PER_MATCH, "too_many_match_corrections"),
    )
    for (most, reason), had, has in zip(limited, _sizes(before), _sizes(copy), strict=True):
        if has > had:
            limits.refuse_over(most, has, reason)


def _sizes(copy: Copy | None) -> tuple[int, int, int]:
    corrections = [len(hand.corrections) for hand in copy.hands] if copy else []
    return len(corrections), max(corrections, default=0), sum(corrections)
