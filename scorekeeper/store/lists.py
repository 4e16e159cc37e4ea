"""Lists of matches, and exports of them all."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import IO

from sqlalchemy import select, tuple_

from scorekeeper.formats.group_file import write_group_file
from scorekeeper.formats.spreadsheet import write_workbook
from scorekeeper.ledger.people import Player
from scorekeeper.store.matches import (
    MATCHES,
    NEWEST_FIRST,
    OLDEST_FIRST,
    StoredMatch,
    read,
    summaries,
)
from scorekeeper.store.tables import Group, MatchRow, db
from scorekeeper.store.transaction import one_moment

PAGE_SIZE = 20
_EXPORTED_AT_ONCE = 200
_SHOWN = MATCHES.where(~MatchRow.deleted)


@dataclass(frozen=True)
class Page:
    matches: list[StoredMatch]
    more: bool


def history(group: Group, page: int) -> Page:
    """Unfinished matches first, then the newest."""
    query = _SHOWN.order_by(MatchRow.in_play.desc(), *NEWEST_FIRST)
    found = read(group, query.offset((page - 1) * PAGE_SIZE).limit(PAGE_SIZE + 1))
    return Page(found[:PAGE_SIZE], len(found) > PAGE_SIZE)


def newest_first(group: Group, before: StoredMatch | None, size: int) -> Page:
    """Pages by the last match seen, so that new matches never shift a reader's place."""
    query = _SHOWN.where(tuple_(*OLDEST_FIRST) < _position(before)) if before else _SHOWN
    found = read(group, query.order_by(*NEWEST_FIRST).limit(size + 1))
    return Page(found[:size], len(found) > size)


def newest_in_play(group: Group) -> StoredMatch | None:
    return next(
        iter(read(group, _SHOWN.where(MatchRow.in_play).order_by(*NEWEST_FIRST).limit(1))), None
    )


def players_to_offer(group: Group) -> list[Player]:
    """The recent first, without any whom no match seats, such as a misspelling that was mended."""
    with one_moment(group):
        tables = [summary.people for *_, summary in summaries(group, ~MatchRow.deleted)]
    return [*dict.fromkeys(group.value.by_id[one] for table in tables[::-1] for one in table)]


def played_since(moment: datetime) -> bool:
    """Whether any unfinished match has changed since then. Revisions follow the clock."""
    lately = MatchRow.revision > int(moment.timestamp() * 1_000_000)
    playing = select(MatchRow.id).where(MatchRow.in_play, ~MatchRow.deleted, lately)
    return db.session.scalar(playing.limit(1)) is not None


def export_json(group: Group) -> Iterator[str]:
    with one_moment(group):
        kept = (match.copy for match in _oldest_first(group, deleted=False))
        deleted = (match.copy for match in _oldest_first(group, deleted=True))
        yield from write_group_file(group.value, kept, deleted)


def export_workbook(group: Group, file: IO[bytes], words: Mapping[str, str]) -> None:
    with one_moment(group):
        write_workbook((match.named for match in _oldest_first(group, deleted=False)), file, words)


def _oldest_first(group: Group, *, deleted: bool) -> Iterator[StoredMatch]:
    """Only one batch is in memory at a time."""
    every = MATCHES.where(MatchRow.deleted == deleted).order_by(*OLDEST_FIRST)
    rest = every
    while batch := read(group, rest.limit(_EXPORTED_AT_ONCE)):
        yield from batch
        rest = every.where(tuple_(*OLDEST_FIRST) > _position(batch[-1]))


def _position(match: StoredMatch) -> tuple[datetime, int, bytes]:
    """In the terms of `OLDEST_FIRST`."""
    return match.copy.started.astimezone(UTC).replace(tzinfo=None), len(match.id), match.id.encode()
