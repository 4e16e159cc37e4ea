"""Tells which entries the group has already, however its players have been renamed since."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from functools import cache

from scorekeeper.spreadsheets.names import Roster, written_names
from scorekeeper.spreadsheets.records import KEEP, OWN, Entry, Stored
from scorekeeper.spreadsheets.words import fold

_PREFIX = "nb"

Totals = frozenset[tuple[str, Decimal]]


def give_ids(entries: Sequence[Entry]) -> None:
    """An id comes from what the notebook says, never from where, so rows can be added anywhere."""
    seen: Counter[str] = Counter()
    first: dict[str, Entry] = {}
    names = cache(lambda cells: [fold(name) for cell in cells for name in written_names(cell)])
    for entry in entries:
        figures = [
            f"{name}={float(it.total) + 0}" for it in entry.sides for name in names(it.names)
        ]
        content = f"{entry.day}|{'|'.join(sorted(figures))}"
        seen[content] += 1
        # Two identical rows are two matches.
        digest = hashlib.sha256(f"{content}|{seen[content]}".encode()).hexdigest()
        entry.id = entry.id or f"{_PREFIX}{digest[:18]}"
        if (earlier := first.setdefault(content, entry)).spot.sheet != entry.spot.sheet:
            entry.ask("on_two_sheets", KEEP, sheet=earlier.spot.sheet_name)


class Doubles:
    """Each stored match answers for one entry: by its id, or else by its day and totals."""

    def __init__(self, stored: Sequence[Stored], entries: Sequence[Entry], roster: Roster) -> None:
        self._roster = roster
        self._by_id = {match.id: match for match in stored}
        claimed = {entry.id for entry in entries}
        self._spare: dict[tuple[date, Totals], list[str]] = {}
        self._alike: dict[object, list[Stored]] = {}
        self._taken: set[str] = set()
        for match in stored:
            for day in () if match.id in claimed else match.days:
                self._spare.setdefault((day, match.totals), []).append(match.id)
                for likeness in _likenesses(day, match.totals):
                    self._alike.setdefault(likeness, []).append(match)

    def _totals(self, entry: Entry) -> Totals:
        players = self._roster.players
        return frozenset((name, side.total) for side in entry.sides for name in players(side.names))

    def is_stored(self, entry: Entry) -> bool:
        if match := self._by_id.get(entry.id or ""):
            # A row of our own workbook keeps its id when it is mended.
            if mended := entry.layout == OWN and self._totals(entry) != match.totals:
                _query(entry, match)
            return not mended
        spare = self._spare.get((entry.day, self._totals(entry)), []) if entry.day else []
        while spare:
            if (match_id := spare.pop()) not in self._taken:
                self._taken.add(match_id)
                return True
        return False

    def query_corrected(self, entry: Entry) -> None:
        """A row that was mended, or copied wrongly from the app, would come in twice."""
        if not self._alike or entry.day is None:
            return
        totals = self._totals(entry)
        for likeness in _likenesses(entry.day, totals):
            for match in self._alike.get(likeness, [])[:20]:
                if match.id not in self._taken and _is_near(totals, match):
                    _query(entry, match, KEEP)
                    return


def _query(entry: Entry, match: Stored, *choices: str) -> None:
    was = sorted(match.totals, key=lambda seat: (-seat[1], seat[0]))
    names, totals = ", ".join(name for name, _ in was), list(dict.fromkeys(it for _, it in was))
    reason = "corrected" if match.id.startswith(_PREFIX) else "played"
    entry.ask(reason, *choices, totals=totals, names=names, day=max(match.days))


def _likenesses(day: date, totals: Totals) -> list[object]:
    """What a mended row may keep, the most telling first."""
    return [totals, (day, frozenset(dict(totals))), (day, _figures(totals)), day]


def _figures(totals: Totals) -> tuple[Decimal, ...]:
    return tuple(sorted(total for _, total in totals))


def _is_near(totals: Totals, match: Stored) -> bool:
    shared = dict(totals).keys() & dict(match.totals).keys()
    gaps = map(Decimal.__sub__, _figures(totals), _figures(match.totals))
    # An imported match that no row accounts for has most likely been rewritten in the sheet.
    rewritten = len(shared) > 1 and match.id.startswith(_PREFIX)
    return bool(totals & match.totals or rewritten or (shared and all(abs(it) <= 1 for it in gaps)))
