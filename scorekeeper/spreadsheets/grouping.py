"""Which of a table's lines make up each match."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise

from scorekeeper.rules.points import ZERO
from scorekeeper.spreadsheets.layouts import HANDS, PLAYERS, Layout, Role
from scorekeeper.spreadsheets.lines import Line
from scorekeeper.spreadsheets.names import written_names
from scorekeeper.spreadsheets.records import Figures
from scorekeeper.spreadsheets.vocabulary import Kind, fold


def group_lines(lines: list[Line], layout: Layout, target: Decimal) -> list[list[Line]]:
    """Only a score sheet keeps its sums, since its hands are held to them."""
    if layout.rows_are == HANDS:
        sheets = _score_sheets([it for it in lines if it.label is not Kind.TALLY], layout, target)
        return [sheet for sheet in sheets if any(not line.label for line in sheet)]
    results = list(_without_sums(lines, layout))
    if layout.rows_are != PLAYERS:
        return [[line] for line in results]
    if numbered := _by_number(results, layout):
        return [match for lines in numbered for match in _by_opponents(lines, layout)]
    tables = (table for lines in _by_gaps(results) for table in _by_opponents(lines, layout))
    return [match for lines in tables for match in _rematches(lines, layout)]


def hand_number(line: Line, layout: Layout) -> str:
    found = re.search("[0-9]+", layout.text(line, Role.HAND))
    return found[0] if found else ""


def _figures(line: Line, layout: Layout) -> Figures:
    return tuple(line.at(it.index).points or ZERO for it in layout.having(Role.POINTS, Role.PERSON))


def _without_sums(lines: list[Line], layout: Layout) -> Iterator[Line]:
    """A row may add up those above it without saying so."""
    sums, count = (ZERO,) * len(layout.having(Role.POINTS, Role.PERSON)), 0
    for line in lines:
        figures = _figures(line, layout)
        is_sum = count > 1 and figures == sums and not line.has_own_date
        if not line.label and (not is_sum or layout.cells(line, Role.NAMES)):
            sums, count = tuple(map(Decimal.__add__, sums, figures)), count + 1
            yield line


def _score_sheets(lines: list[Line], layout: Layout, target: Decimal) -> Iterator[list[Line]]:
    """One table may hold the hands of a whole evening, or of a year."""
    sheet: list[Line] = []
    has_hands = is_won = False
    number, evening = "", None
    for line in lines:
        if line.label is not Kind.TOTAL:
            above = number, evening
            # With no column for the hands' numbers, "Oyun" is what numbers them.
            number = (layout.text(line, Role.MATCH) or number) if layout.having(Role.HAND) else ""
            evening = line.evening or evening
            restarts = hand_number(line, layout) == "1" or line.label is Kind.START
            if has_hands and (is_won or restarts or (number, evening) != above):
                yield sheet
                sheet, has_hands = [], False
        sheet.append(line)
        has_hands |= not line.label
        is_won = line.label is Kind.TOTAL and max(_figures(line, layout)) >= target
    yield sheet


def _by_number(lines: list[Line], layout: Layout) -> list[list[Line]]:
    """Empty where the matches have none. One that never repeats counts rows, and not matches."""
    columns = layout.having(Role.MATCH, Role.HAND)
    number = ("",) * len(columns)
    matches: dict[object, list[Line]] = {}
    numbers = [tuple(fold(line.at(it.index).text) for it in columns) for line in lines]
    for line, own in zip(lines, numbers, strict=True):
        number = tuple(new or above for new, above in zip(own, number, strict=True))
        matches.setdefault((line.day or line.date_text, number), []).append(line)
    return list(matches.values()) if 0 < len(set(filter(any, numbers))) < len(lines) else []


def _by_gaps(lines: list[Line]) -> list[list[Line]]:
    """An empty row, or a new date or time, begins the next match."""
    all_dated = all(line.has_own_date for line in lines)
    blocks: dict[object, list[Line]] = {}
    gaps, started = 0, None
    for above, line in pairwise(lines[:1] + lines):
        gaps += not line.follows(above) or (line.has_own_date and not all_dated)
        started = line.started or started
        blocks.setdefault((line.day or line.date_text, gaps, started), []).append(line)
    return list(blocks.values())


def _by_opponents(lines: list[Line], layout: Layout) -> list[list[Line]]:
    """Tables of one round are told apart where each row names everybody at its own."""
    if not layout.having(Role.OPPONENT):
        return [lines]
    tables: dict[frozenset[str], list[Line]] = {}
    for line in lines:
        cells = layout.cells(line, Role.NAMES, Role.OPPONENT)
        names = frozenset(fold(name) for cell in cells for name in written_names(cell.text))
        tables.setdefault(names, []).append(line)
    share_nobody = sum(map(len, tables)) == len(frozenset[str]().union(*tables))
    return list(tables.values()) if share_nobody else [lines]


def _rematches(lines: list[Line], layout: Layout) -> list[list[Line]]:
    """The same players again, all of them, are another match."""
    players = [fold(layout.text(line, Role.NAMES)) for line in lines]
    size = len(set(players))
    starts = range(0, len(lines), size)
    if all(len(set(players[at : at + size])) == size for at in starts):
        return [lines[at : at + size] for at in starts]
    return [lines]
