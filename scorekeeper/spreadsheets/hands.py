"""The paper score sheet (yazboz): a column for each side, and a row for each hand."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import pairwise

from xlsxwriter.utility import xl_col_to_name

from scorekeeper.rules.points import ZERO
from scorekeeper.spreadsheets.cells import NOTHING, is_dash, read_points, shape_of
from scorekeeper.spreadsheets.lines import Line, Page
from scorekeeper.spreadsheets.records import KEEP, Column, Entry, Role, Written
from scorekeeper.spreadsheets.results import figure, person_of, side_names
from scorekeeper.spreadsheets.vocabulary import Kind
from scorekeeper.spreadsheets.words import fold

Figures = tuple[Decimal, ...]
# A match may go on past midnight.
_MORNING = 6


def holds_hands(page: Page) -> bool:
    """Whether the rows under people's names are hands, and not whole matches."""
    people = page.columns(Role.PERSON)
    every_line = list(page.lines())
    lines = [line for line in every_line if not line.label]
    rows = [_plain_figures(line, people) for line in lines]
    winning = sum(max(figures) >= page.rules.target for figures in rows)
    if page.columns(Role.HAND):
        numbers = [_hand_number(page, line) for line in lines]
        if not page.columns(Role.DATE):
            return len(rows) < 2 or winning < len(rows)
        return numbers[:1] == [1] and winning * 2 <= len(rows)
    headings = [fold(column.heading) for column in page.columns(Role.MATCH)]
    if headings and re.fullmatch(r"(parti|mac|match)\b\D*", headings[0]):
        return False
    if sum(line.own_date for line in lines) > 1:
        if winning or len({line.date and line.date[1:4] for line in lines}) == len(lines):
            return False
        sums = (_plain_figures(it, people) for it in every_line if it.label is Kind.TOTAL)
        if _sums(rows) in sums:
            return True
        key = f"{page.spot.key}:hands"
        return page.reading.ask("hands", key, page.spot, "hands", "matches") != "matches"
    if page.columns(Role.DATE) and (winning or len(rows) < 2):
        return False
    if len(rows) > 2 and rows[-1] == _sums(rows[:-1]):
        return winning * 2 <= len(rows)
    return winning * 2 < len(rows)


def _plain_figures(line: Line, people: Sequence[Column]) -> Figures:
    return tuple(read_points(line.row.cell(column.index)) or ZERO for column in people)


def _sums(rows: Sequence[Figures]) -> Figures:
    return tuple(sum(column, ZERO) for column in zip(*rows, strict=True))


def _hand_number(page: Page, line: Line) -> int | None:
    label = page.text(line.row, Role.HAND if page.columns(Role.HAND) else Role.MATCH)
    found = re.search(r"[0-9]{1,4}", label)
    return int(found[0]) if found else None


def _doubt_third_player(page: Page) -> None:
    """Among three, the two who play together share a score in nearly every hand."""
    people = [it for it in page.profiles if it.column.role is Role.PERSON and it.filled]
    if len(people) == 3:
        hands = [row for row in zip(*(it.values for it in people), strict=True) if any(row)]
        unlike = sum(len(set(row) - {None}) == 3 for row in hands)
        # One who misses whole matches is surely a player.
        if unlike * 4 > len(hands) and all(it.filled * 3 > len(hands) * 2 for it in people):
            min(people, key=lambda it: sum(it.numbers)).column.unsure = True


def read_hands(page: Page) -> Iterator[Entry]:
    _doubt_third_player(page)
    for lines in _each_match(page):
        entry = page.entry(lines, "hands")
        people = [
            column
            for column in page.columns(Role.PERSON)
            if any(shape_of(line.row.cell(column.index)) not in NOTHING for line in lines)
        ]
        entry.cells = [person_of(column) for column in people]
        names = side_names(page, people)
        totals = _Sheet(page, entry, people).read(lines)
        entry.sides = [Written(*side) for side in zip(names, totals, strict=True)]
        yield entry


def _each_match(page: Page) -> Iterator[list[Line]]:
    """One table may hold a whole evening, or a year."""
    lines: list[Line] = []
    people = page.columns(Role.PERSON)
    labelled = bool(page.columns(Role.HAND))
    match, closed, hands = "", False, 0
    for line in page.lines():
        if line.label is Kind.TALLY:
            continue
        own = page.text(line.row, Role.MATCH) if labelled else ""
        if line.label is not Kind.TOTAL and hands:
            restarts = _hand_number(page, line) == 1 or line.label is Kind.START
            moved = line.date and lines[0].date and line.date[1:4] != lines[0].date[1:4]
            if line.date and line.date.clock and line.date.clock.hour < _MORNING:
                moved = False
            if closed or restarts or moved or own not in ("", match):
                yield lines
                lines, hands = [], 0
        lines.append(line)
        match, hands = own or match, hands + (not line.label)
        closed = line.label is Kind.TOTAL and max(_plain_figures(line, people)) >= page.rules.target
    if hands:
        yield lines


class _Sheet:
    """Adds up one match's hands, and holds them to every sum that was written."""

    def __init__(self, page: Page, entry: Entry, people: list[Column]) -> None:
        self._page, self._entry, self._people = page, entry, people

    def read(self, lines: list[Line]) -> Figures:
        page, entry = self._page, self._entry
        numbered = any(_hand_number(page, line) for line in lines if not line.label)
        running = (ZERO,) * len(self._people)
        checks: list[tuple[Line, Figures, Figures]] = []
        gaps: list[tuple[int, Column]] = []
        for line in lines:
            written = [figure(entry, line.row, column.index) for column in self._people]
            if all(points is None for points in written):
                continue
            figures = tuple(points or ZERO for points in written)
            unnumbered = (
                not line.label and _hand_number(page, line) is None and len(entry.hands) > 1
            )
            wins = max(figures) >= page.rules.target
            is_sum = unnumbered and (
                figures == running or (numbered and line is lines[-1] and wins)
            )
            if line.label is Kind.TOTAL or is_sum:
                stated = (
                    own if at is None else at for at, own in zip(written, running, strict=True)
                )
                checks.append((line, tuple(stated), running))
                continue
            if line.label is Kind.START:
                entry.start = figures
            else:
                entry.hands.append(figures)
                empty = (at for at, it in zip(self._people, written, strict=True) if it is None)
                gaps += [
                    (line.row.number, at) for at in empty if not is_dash(line.row.cell(at.index))
                ]
            running = _sums([running, figures])
        # A totals row may stand above the hands, as it does under frozen headings.
        checks = [(line, stated, sums if any(sums) else running) for line, stated, sums in checks]
        confirmed = any(stated == running for _, stated, _ in checks)
        if gaps and not confirmed:
            row, column = gaps[0]
            entry.ask("empty_score", "zero", row=row, column=xl_col_to_name(column.index))
        if not confirmed and self._are_running_totals(checks):
            return self._from_running_totals()
        return self._checked(checks, running)

    def _are_running_totals(self, checks: list[tuple[Line, Figures, Figures]]) -> bool:
        hands = self._entry.hands
        if len(hands) < 2 or max(hands[-1]) < self._page.rules.target:
            return False
        if checks:
            return checks[-1][1] == hands[-1]
        return self._entry.ask("running_totals", "running", KEEP) == "running"

    def _from_running_totals(self) -> Figures:
        entry = self._entry
        rows = [entry.start or (ZERO,) * len(self._people), *entry.hands]
        entry.hands = [tuple(map(Decimal.__sub__, now, before)) for before, now in pairwise(rows)]
        return rows[-1]

    def _checked(self, checks: list[tuple[Line, Figures, Figures]], totals: Figures) -> Figures:
        entry = self._entry
        for line, stated, sums in checks:
            for column, written, added in zip(self._people, stated, sums, strict=True):
                if written == added:
                    continue
                choices = ("hands", "written") if line is checks[-1][0] else ("hands",)
                entry.cells = line.row.cells
                facts = {"name": person_of(column), "added": added, "written": written}
                if entry.ask("wrong_sum", *choices, row=line.row.number, **facts) == "written":
                    entry.hands, entry.start = [], ()
                    return checks[-1][1]
        return totals
