"""A table's rows of results, each under the date that is written for it."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime

from scorekeeper.ledger.records import evening_date
from scorekeeper.spreadsheets.cells import EMPTY, Cell
from scorekeeper.spreadsheets.dates import WrittenDate, find_date, find_year
from scorekeeper.spreadsheets.grid import Row
from scorekeeper.spreadsheets.layouts import PLAYERS, Layout, Role
from scorekeeper.spreadsheets.records import Question
from scorekeeper.spreadsheets.tables import Table
from scorekeeper.spreadsheets.vocabulary import Kind, read_heading


@dataclass
class Line(Row):
    """One with a `label` is a sum, a tally or the starting totals. The calendar sets the rest."""

    label: Kind | None
    has_own_date: bool
    date_text: str
    written: WrittenDate | None
    day: date | None = None
    started: datetime | None = None
    date_doubt: str = ""

    @property
    def evening(self) -> date | None:
        return evening_date(self.started) if self.started else self.day


def read_lines(table: Table, layout: Layout, remarks: list[Question]) -> Iterator[Line]:
    """A date holds for the rows below it, as far as a remark."""
    dated, year = _title_date(table), None
    for row in table.rows:
        own = next(iter(layout.cells(row, Role.DATE)), EMPTY)
        is_remark = len(row.texts) == 1 and not row.figures
        if is_remark and (lone_date := next((it for it in row.cells if it.date), None)):
            dated = lone_date
            continue
        label = None if own.date else _label(row, layout)
        has_own_date = bool(own.text) and not label
        dated = own if has_own_date else dated
        year = find_year(layout.text(row, Role.YEAR)) or year
        if layout.cells(row, Role.NAMES, Role.POINTS, Role.PERSON):
            written = dated.date and dated.date._replace(year=dated.date.year or year)
            yield Line(row.spot, row.cells, row.hidden, label, has_own_date, dated.text, written)
            # The rows below may pass New Year.
            year = None
        else:
            remarks.append(Question("no_totals", row.spot))
            dated = EMPTY if is_remark else dated


def _label(row: Row, layout: Layout) -> Kind | None:
    first = next(at for at, cell in enumerate(row.cells) if cell.text)
    role, kind = layout.columns[first].role, read_heading(row.cells[first].text).kind
    if role is Role.NOTE or (role is Role.NAMES and layout.rows_are != PLAYERS and not kind):
        return None
    if role is not Role.NAMES and kind in (Kind.OTHER, Kind.WINNER):
        return Kind.TALLY
    return Kind.TOTAL if kind is Kind.POINTS else row.keyword


def _title_date(table: Table) -> Cell:
    """The one date that its titles and its sheet's name give. Of several, none is taken."""
    titles = (*table.titles, table.spot.sheet)
    dates = {written: text for text in titles if (written := find_date(text))}
    years = {written.year for written in dates} - {None}
    if len({(written.day, written.month) for written in dates}) != 1 or len(years) > 1:
        return EMPTY
    fullest = max(dates, key=lambda written: written.year or 0)
    return Cell(dates[fullest], date=fullest)
