"""The lines of one match as an entry, whether a row is a match, a player's line or a hand."""

import re
from decimal import Decimal

from scorekeeper.spreadsheets.cells import UNSAVED_FORMULA
from scorekeeper.spreadsheets.dates import read_time
from scorekeeper.spreadsheets.hands import add_up
from scorekeeper.spreadsheets.layouts import HANDS, PLAYERS, Layout, Role
from scorekeeper.spreadsheets.lines import Line
from scorekeeper.spreadsheets.records import KEEP, Entry, Side, digest
from scorekeeper.spreadsheets.sides import SideColumns
from scorekeeper.spreadsheets.vocabulary import Kind, fold

_LEAP_YEAR = 2000


def read_entry(
    lines: list[Line], layout: Layout, sides: list[SideColumns], target: Decimal
) -> Entry:
    first = next(line for line in lines if not line.label)
    # Known by its figures alone, a row keeps its answers when it moves or gains a note.
    figures = (it.text for line in lines for it in layout.cells(line, Role.POINTS, Role.PERSON))
    key = f"row:{digest(first.day, *re.findall('[1-9][0-9]*', ' '.join(figures)))}"
    entry = Entry(
        first.spot, key, layout.answers, first.texts, day=first.day, started=first.started
    )
    notes = dict.fromkeys(layout.text(line, Role.NOTE) for line in lines)
    entry.note, entry.winner = "; ".join(filter(None, notes)), layout.text(first, Role.WINNER)
    for line in lines:
        _doubt_cells(entry, line, layout, has_one_total=len(sides) == 1)
    _doubt_date(entry, first)
    if layout.rows_are == HANDS:
        add_up(entry, lines, layout, sides, target)
        return entry
    if layout.rows_are == PLAYERS and len(lines) > 4 and not layout.having(Role.MATCH):
        entry.doubt("unclear_match")
    for line in lines:
        _add_sides(entry, line, sides)
    if layout.rows_are == PLAYERS and len(sides[0].names) > 1:
        entry.sides = _each_pair_once(entry.sides)
    return entry


def _doubt_cells(entry: Entry, line: Line, layout: Layout, *, has_one_total: bool) -> None:
    """What cannot be read must not pass for an empty cell, which means that a player was away."""
    needed = layout.cells(line, Role.POINTS, Role.PERSON, Role.NAMES, Role.DATE)
    if any(cell.text == UNSAVED_FORMULA for cell in needed):
        entry.doubt("unsaved_formula", at=line.spot)
    if line.hidden:
        entry.doubt("hidden", KEEP, at=line.spot)
    if (clock := layout.text(line, Role.TIME)) and not line.label and not read_time(clock):
        entry.doubt("not_a_time", KEEP, at=line.spot, text=clock)
    columns = layout.having(Role.POINTS, Role.PERSON)
    may_hold_both = len(columns) == 1 and not has_one_total
    for column in columns:
        cell = line.at(column.index)
        if cell.points is None and not cell.is_blank and not (cell.totals and may_hold_both):
            reason = "date_for_number" if cell.is_date else "not_a_total"
            entry.doubt(reason, at=line.spot, text=cell.text, column=column.letter)


def _doubt_date(entry: Entry, line: Line) -> None:
    if line.date_doubt and line.day:
        entry.doubt(line.date_doubt, KEEP, text=line.date_text, day=line.day)
    # While the year is asked, only a day that no year has is wrong.
    elif line.date_doubt or not (line.day or (line.written and line.written.on(_LEAP_YEAR))):
        entry.doubt(line.date_doubt or "not_a_date", text=line.date_text)


def _add_sides(entry: Entry, line: Line, sides: list[SideColumns]) -> None:
    totals = [side.cell_in(line).points for side in sides]
    if len(sides) > 1 and (together := [it for side in sides for it in side.cell_in(line).totals]):
        totals = [*together, *[None] * len(sides)]
    for side, total in zip(sides, totals, strict=False):
        names = side.names_in(line)
        if side.is_person and (total is None or (side.zero_is_away and not total)):
            continue
        if names and total is not None:
            entry.sides.append(Side(names, total))
        elif names:
            entry.doubt("no_total", at=line.spot, name=" & ".join(names))
        elif total or (total is not None and len(entry.sides) < 2):
            entry.doubt("no_name", at=line.spot, total=total)
        if len(sides) > 1 and side.names[0].kind is Kind.WINNER:
            entry.winner = " & ".join(names)


def _each_pair_once(sides: list[Side]) -> list[Side]:
    """With a column for the partner, a pair is written on both their lines."""
    pairs: dict[object, Side] = {}
    for side in sides:
        pairs.setdefault((frozenset(map(fold, side.cells)), side.total), side)
    return list(pairs.values())
