"""Finds the tables on a sheet: under titles, beside one another, and one below the next."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import groupby
from typing import NamedTuple

from scorekeeper.spreadsheets.cells import EMPTY, Cell, read_cell
from scorekeeper.spreadsheets.dates import is_year_title
from scorekeeper.spreadsheets.grid import Sheet
from scorekeeper.spreadsheets.records import Spot
from scorekeeper.spreadsheets.vocabulary import FIGURES, NAMES, Kind, kinds_in, read_heading

_TITLES = 20
_LEADING = {Kind.DATE, Kind.HAND}
_STRUCTURE = {*_LEADING, Kind.MATCH, Kind.TALLY, *NAMES, *FIGURES}
_OF_A_SIDE = (Kind.TEAM, Kind.WINNER, Kind.LOSER, Kind.OPPONENT)


class Row(NamedTuple):
    number: int
    cells: tuple[Cell, ...]
    hidden: bool = False

    def at(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else EMPTY

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells if cell.text]

    @property
    def figures(self) -> int:
        return sum(len(cell.totals) or cell.is_figure for cell in self.cells)

    @property
    def label(self) -> Kind | None:
        """Whether it opens with a word such as Toplam, Ortalama or Devreden."""
        first = next((cell for cell in self.cells if cell.text), EMPTY)
        kinds = kinds_in(first.text) if first.is_text else set()
        return next((kind for kind in (Kind.TALLY, Kind.START, Kind.TOTAL) if kind in kinds), None)


@dataclass
class Table:
    """Its rows begin at the sheet's column `left`. `is_stacked` headings are names over names."""

    spot: Spot
    titles: list[str]
    headings: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    left: int = 0
    is_stacked: bool = False
    key: str = ""


def digest(*parts: object) -> str:
    return hashlib.sha256("|".join(map(str, parts)).encode()).hexdigest()[:18]


def find_tables(sheet: Sheet) -> Iterator[Table]:
    cell = cache(read_cell)
    rows = [Row(row.number, tuple(map(cell, row.cells)), row.hidden) for row in sheet.rows]
    for left, band in _side_by_side(rows):
        for table in _one_below_another(sheet.name, band):
            if table.rows:
                yield from _cut_at_years(_trimmed(table, left))


def _kinds(row: Row) -> set[Kind | None]:
    return {read_heading(cell.text).kind for cell in row.cells if cell.is_text}


def _is_header(rows: Sequence[Row], at: int) -> bool:
    """Known headings, or words over figures where a table can begin."""
    row, below = rows[at], rows[min(at + 1, len(rows) - 1)]
    words = [column for column, cell in enumerate(row.cells) if cell.is_text]
    if len(words) < 2 or any(it.is_date and below.at(i).is_date for i, it in enumerate(row.cells)):
        return False
    kinds, is_dated = _kinds(row) & _STRUCTURE, any(cell.is_date for cell in row.cells)
    if not is_dated and (len(kinds) > 1 or (kinds & _LEADING and len(words) > 2)):
        return True
    goes_on = at > 0 and rows[at - 1].number == row.number - 1 and rows[at - 1].figures > 1
    if goes_on or any(cell.is_figure and not is_year_title(cell.text) for cell in row.cells):
        return False
    return sum(below.at(column).is_figure for column in words) > 1


def _cut(rows: Sequence[Row], left: int, right: int | None = None) -> list[Row]:
    cut = (row._replace(cells=row.cells[left:right]) for row in rows)
    return [row for row in cut if row.texts]


def _side_by_side(rows: list[Row]) -> Iterator[tuple[int, list[Row]]]:
    """An empty column parts two tables only where each side has the headings of a whole one."""
    filled = {column for row in rows for column, cell in enumerate(row.cells) if cell.text}
    left, kinds = 0, set[Kind | None]()
    for is_filled, run in groupby(range(max(filled, default=0) + 1), filled.__contains__):
        columns = list(run)
        band = _cut(rows, columns[0], columns[-1] + 1) if is_filled else []
        own = next((_kinds(row) for at, row in enumerate(band) if _is_header(band, at)), set())
        has_results = None in kinds or not kinds.isdisjoint(FIGURES)
        is_new = own & _LEADING or (own & {*NAMES, Kind.TALLY}) - kinds
        if own and ((has_results and is_new) or Kind.TALLY in kinds):
            yield left, _cut(rows, left, columns[0])
            left, kinds = columns[0], set()
        kinds |= own
    yield left, _cut(rows, left)


def _one_below_another(sheet: str, rows: list[Row]) -> Iterator[Table]:
    table = Table(Spot(sheet, 0), [])
    for at, row in enumerate(rows):
        if not _is_header(rows, at):
            table.rows.append(row)
            continue
        above = rows[at - 1] if at and rows[at - 1].number == row.number - 1 else None
        titles = _take_titles(table) if table.rows else table.titles
        if not titles and Kind.HAND in _kinds(row):
            # An evening's score sheets stand under one date.
            titles = table.titles
        yield table
        table = Table(Spot(sheet, row.number), titles[-_TITLES:])
        # The corner above the hands' numbers may hold the date.
        table.titles += [cell.text for cell in row.cells if cell.is_date or cell.is_figure]
        table.headings = [cell.text if cell.is_text else "" for cell in row.cells]
        if above and len(above.texts) > 1 and all(it.is_text or it.is_blank for it in above.cells):
            _join_headings(table, above)
    yield table


def _take_titles(table: Table) -> list[str]:
    """The rows at the end of a table that belong to the next one."""
    titles: list[str] = []
    while table.rows:
        row = table.rows[-1]
        if table.headings:
            is_title = len(row.texts) <= 2 and (not row.figures or is_year_title(row.texts[-1]))
        else:
            is_title = row.figures < 2 or row.label is not None
        if not is_title:
            break
        titles.append(" ".join(table.rows.pop().texts))
    return titles[::-1]


def _join_headings(table: Table, above: Row) -> None:
    """Headings on two rows. An upper one spans the empty cells on its right."""
    lower = table.headings + [""] * (len(above.cells) - len(table.headings))
    table.headings, spanning = [], ""
    for column, low in enumerate(lower):
        own = above.at(column).text
        spanning = own or spanning
        upper, kind = read_heading(spanning).kind, read_heading(low).kind
        if not low or (own and upper in (Kind.DATE, Kind.NOTE) and not kind):
            low = own
        elif upper in _OF_A_SIDE and kind in (*FIGURES, Kind.PLAYER):
            low = f"{spanning} {low}"
        elif own and not upper and kind in FIGURES:
            low = own
        elif own and not upper and not kind:
            low, table.is_stacked = f"{own} & {low}", True
        table.headings.append(low)


def _trimmed(table: Table, left: int) -> Table:
    """Without its left margin, and with what each ditto mark stands for."""
    lines = [table.headings, *([cell.text for cell in row.cells] for row in table.rows)]
    margin = min(next(at for at, text in enumerate(it) if text) for it in lines if any(it))
    rows, above = [], dict[int, Cell]()
    for row in _cut(table.rows, margin):
        cells = [above.get(at, it) if it.is_ditto else it for at, it in enumerate(row.cells)]
        rows.append(row := row._replace(cells=tuple(cells)))
        if not row.label:
            above |= {at: it for at, it in enumerate(cells) if it.text and row.figures + it.is_date}
    spot = table.spot._replace(row=table.spot.row or rows[0].number)
    headings = table.headings[margin:]
    return replace(table, spot=spot, headings=headings, rows=rows, left=left + margin)


def _cut_at_years(table: Table) -> Iterator[Table]:
    """A year on a row of its own is the title of another table, with the same headings."""
    part = replace(table, rows=[])
    for row in table.rows:
        if len(row.texts) > 1 or not is_year_title(row.texts[0]):
            part.rows.append(row)
        elif part.rows:
            yield part
            part = replace(table, spot=table.spot._replace(row=row.number), rows=[])
            part.titles = [*table.titles, *row.texts]
        else:
            part.titles = [*part.titles, *row.texts]
    if part.rows:
        yield part
