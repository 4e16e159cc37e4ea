"""Tells which entries the group has already, and which look like one that was mended."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from functools import cache

from scorekeeper.ledger.doubles import double_key
from scorekeeper.spreadsheets.names import Roster, written_names
from scorekeeper.spreadsheets.records import KEEP, Entry, Stored, Totals, digest
from scorekeeper.spreadsheets.vocabulary import fold

_COMPARED = 20


def give_ids(entries: Sequence[Entry]) -> None:
    """An id comes from what the notebook says, never from where, so rows can be added anywhere."""
    seen: Counter[str] = Counter()
    sheets: dict[str, str] = {}
    names = cache(lambda cells: [fold(name) for cell in cells for name in written_names(cell)])
    for entry in entries:
        figures = (
            f"{name}={float(it.total) + 0}" for it in entry.sides for name in names(it.cells)
        )
        content = f"{entry.day}|{'|'.join(sorted(figures))}"
        # Two identical rows are two matches.
        seen[content] += 1
        entry.id = entry.id or f"nb{digest(content, seen[content])}"
        if (sheet := sheets.setdefault(content, entry.spot.sheet)) != entry.spot.sheet:
            entry.doubt("on_two_sheets", KEEP, sheet=sheet)


def new_entries(entries: Sequence[Entry], stored: Sequence[Stored], roster: Roster) -> list[Entry]:
    """Each stored match answers for one entry: by its id, or else as its double."""
    by_id, claimed = {match.id: match for match in stored}, {entry.id for entry in entries}
    # Names are unique in a group, so here they serve as the players' ids.
    spare: dict[str, list[Stored]] = {}
    for match in stored:
        if match.id not in claimed:
            spare.setdefault(double_key(match.evening, match.totals), []).append(match)
    new = []
    for entry in entries:
        totals, evening = _totals(entry, roster), entry.evening
        if held := by_id.get(entry.id):
            # A row of our own workbook keeps its id when it is mended.
            if entry.from_our_workbook and totals != held.totals:
                _doubt(entry, held)
                new.append(entry)
        elif entry.id and evening and (doubles := spare.get(double_key(evening, totals))):
            doubles.pop()
        else:
            new.append(entry)
    batches = {match.batch for match in stored if match.id in claimed} - {None}
    _doubt_mended(new, [match for it in spare.values() for match in it], batches, roster)
    return new


def _totals(entry: Entry, roster: Roster) -> Totals:
    return frozenset((name, it.total) for it in entry.sides for name in roster.players(it.cells))


def _doubt_mended(
    entries: list[Entry], spare: list[Stored], batches: set[int | None], roster: Roster
) -> None:
    """A row that was mended would come in twice. `batches` are this notebook's earlier imports."""
    alike: dict[object, list[Stored]] = {}
    for match in spare:
        for likeness in _likenesses(match.evening, match.totals, loosely=match.batch in batches):
            alike.setdefault(likeness, []).append(match)
    for entry in entries if alike else ():
        if evening := entry.evening:
            totals = _totals(entry, roster)
            likenesses = _likenesses(evening, totals, loosely=True)
            near = (match for it in likenesses for match in alike.get(it, [])[:_COMPARED])
            if found := next((match for match in near if _is_near(totals, match)), None):
                _doubt(entry, found, KEEP)


def _likenesses(evening: date, totals: Totals, *, loosely: bool) -> Iterator[object]:
    """What a mended row may keep, the most telling first."""
    players = frozenset(dict(totals))
    yield from (totals, (evening, players), evening)
    if loosely:
        yield players, tuple(sorted(total for _, total in totals))
        yield from ((players, seat) for seat in sorted(totals))


def _is_near(totals: Totals, match: Stored) -> bool:
    shared = dict(totals).keys() & dict(match.totals).keys()
    ours, theirs = (sorted(total for _, total in it) for it in (totals, match.totals))
    is_close = all(abs(gap) <= 1 for gap in map(Decimal.__sub__, ours, theirs))
    # An imported match that no row accounts for has most likely been rewritten in the sheet.
    is_rewritten = len(shared) > 1 and match.batch is not None
    return bool(totals & match.totals or is_rewritten or (shared and is_close))


def _doubt(entry: Entry, match: Stored, *choices: str) -> None:
    was = sorted(match.totals, key=lambda seat: (-seat[1], seat[0]))
    names, totals = ", ".join(name for name, _ in was), list(dict.fromkeys(it for _, it in was))
    entry.doubt("mended", *choices, totals=totals, names=names, day=match.evening)
