"""Walks down a table: sets sums and remarks aside, and carries dates down to empty cells."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from scorekeeper.rules import HouseRules
from scorekeeper.spreadsheets import dates
from scorekeeper.spreadsheets.cells import Shape, shape_of
from scorekeeper.spreadsheets.dates import WrittenDate
from scorekeeper.spreadsheets.grid import Row
from scorekeeper.spreadsheets.profiles import Profile
from scorekeeper.spreadsheets.records import Column, Entry, Reading, Remark, Role, Spot
from scorekeeper.spreadsheets.tables import Table
from scorekeeper.spreadsheets.vocabulary import Kind, read_heading, says_total
from scorekeeper.spreadsheets.words import words_of

_NOT_A_MATCH = (Kind.OTHER, Kind.EITHER, Kind.WINNER, Kind.LOSER)
_LABELLED = (Role.DATE, Role.MATCH, Role.HAND, Role.MONTH, Role.YEAR)


class Line(NamedTuple):
    """`label` is TOTAL, START or TALLY where the row says that it is no match or hand."""

    row: Row
    date: WrittenDate | None
    own_date: bool
    label: Kind | None
    after_gap: bool


def label_of(text: str) -> Kind | None:
    if shape_of(text) is not Shape.TEXT:
        return None
    heading = read_heading(text)
    if heading.kind is Kind.START:
        return Kind.START
    if says_total(text) or (heading.plain and heading.kind in (Kind.RESULT, Kind.POINTS)):
        return Kind.TOTAL
    if (
        heading.kind is Kind.TALLY
        or "played" in words_of(text)
        or (heading.plain and heading.kind in _NOT_A_MATCH)
    ):
        return Kind.TALLY
    return None


def plain_rows(table: Table) -> list[Row]:
    """The rows by which a column is judged."""

    def is_plain(row: Row) -> bool:
        cells = [text for text in row.cells if text]
        if any(shape_of(text) is Shape.DATE for text in cells):
            return True
        return len(cells) > 1 and not label_of(cells[0]) and label_of(cells[-1]) is not Kind.TOTAL

    return [row for row in table.body if is_plain(row)]


@dataclass
class Page:
    """One table with its columns read. `titled` are the dates that it could be headed by."""

    table: Table
    spot: Spot
    profiles: list[Profile]
    reading: Reading
    rules: HouseRules
    titled: list[WrittenDate]
    year: int | None
    _by_role: dict[tuple[Role, ...], list[Column]] = field(default_factory=dict)

    def columns(self, *roles: Role) -> list[Column]:
        if roles not in self._by_role:
            self._by_role[roles] = [it.column for it in self.profiles if it.column.role in roles]
        return self._by_role[roles]

    def text(self, row: Row, role: Role) -> str:
        columns = self.columns(role)
        return row.cell(columns[0].index) if columns else ""

    def remark(self, reason: str, row: Row) -> None:
        self.reading.remarks.append(Remark(reason, self.spot._replace(row=row.number)))

    def entry(self, lines: list[Line], layout: str) -> Entry:
        first = lines[0]
        spot = self.spot._replace(row=first.row.number)
        entry = Entry(spot, first.row.cells, self.reading.answers, layout)
        entry.written_date = first.date
        if columns := self.columns(Role.DATE):
            entry.dates_column = (spot.sheet, columns[0].index)
        elif len(self.titled) > 1 and first.date is self.titled[0]:
            one, other = self.titled[:2]
            taken = entry.ask("two_dates", "first", "second", first=one.text, second=other.text)
            if taken == "second":
                entry.written_date = other
        if entry.written_date and (clock := dates.read_time(self.text(first.row, Role.TIME))):
            entry.written_date = entry.written_date._replace(clock=clock)
        notes = (line.row.cell(at.index) for line in lines for at in self.columns(Role.NOTE))
        entry.note = " · ".join(note for note in dict.fromkeys(notes) if note.strip("-–— "))
        entry.winner = self.text(first.row, Role.WINNER) if len(lines) == 1 else ""
        return entry

    def lines(self) -> Iterator[Line]:
        """The rows that hold a figure, or the names of a match."""
        days = _Dates(self)
        previous = self.table.header.number
        for row in self.table.body:
            if not self._is_played(row):
                days.pass_over(row)
                if len(row.filled()) > 1:
                    self.remark("no_totals", row)
                continue
            label = self._label(row)
            own = not label and days.read(row)
            yield Line(row, days.current, own, label, row.number > previous + 1)
            previous = row.number

    def _is_played(self, row: Row) -> bool:
        shapes = {shape_of(row.cell(at.index)) for at in self.columns(Role.POINTS, Role.PERSON)}
        names = self.columns(Role.NAMES)
        named = sum(shape_of(row.cell(column.index)) is Shape.TEXT for column in names)
        if len(row.filled()) > 1:
            return bool(shapes - {Shape.EMPTY, Shape.ABSENT}) or 0 < min(2, len(names)) <= named
        # A lone cell is a remark, unless it is a figure or, in a list of players, a name.
        text = row.cells[-1]
        is_player = named == len(names) == 1 and not dates.find_date(text)
        return Shape.NUMBER in shapes or text.startswith("#") or is_player

    def _label(self, row: Row) -> Kind | None:
        dated = shape_of(self.text(row, Role.DATE)) is Shape.DATE
        named = any(row.cell(column.index) for column in self.columns(Role.NAMES))
        for profile in self.profiles:
            text, role = row.cell(profile.column.index), profile.column.role
            if role in (Role.POINTS, Role.PERSON) or not (label := label_of(text)):
                continue
            heading = read_heading(text)
            if role is Role.NAMES:
                is_label = heading.plain and heading.kind in (Kind.TOTAL, Kind.TALLY)
            elif role in _LABELLED:
                is_label = role is Role.HAND or not (dated and named)
            else:
                # Here the word may belong to a note on an ordinary match.
                bare = not profile.column.heading and not self.columns(Role.DATE)
                is_label = not (dated or named) and (heading.kind is Kind.TOTAL or bare)
                is_label &= heading.plain
            if is_label:
                return label
        return None


class _Dates:
    """An empty date means the one above. One that cannot be read is carried down as it is."""

    def __init__(self, page: Page) -> None:
        self._page, self._year, self._month = page, page.year, ""
        self._has_column = bool(page.columns(Role.DATE))
        self.current = page.titled[0] if page.titled and not self._has_column else None

    def read(self, row: Row) -> bool:
        page = self._page
        own_year = dates.find_year(page.text(row, Role.YEAR))
        self._year = own_year or self._year
        self._month = page.text(row, Role.MONTH) or self._month
        text = page.text(row, Role.DATE)
        if text.lower() in ("", '"', "''", "”", "〃", "//", "aynı", "same", "ditto"):
            return False
        if self._month and text.isdigit() and len(text) < 3:
            text = f"{text}.{self._month.zfill(2)}"
        written = dates.read_date(text) or dates.read_serial(text)
        if written is None and (found := dates.find_date(text)) and found.year:
            written = found
        written = written or WrittenDate(text, 0, 0, None)
        self.current = written._replace(year=written.year or own_year).in_year(self._year)
        return True

    def pass_over(self, row: Row) -> None:
        """A row with no totals may still head those below with a date or a year."""
        cells = [text for text in row.cells if text]
        for text in cells:
            found = dates.read_date(text) if self._has_column else dates.find_date(text)
            if found and found.year:
                self.current = found
                return
        # "Mayıs 2021" heads the rows below it. A remark that happens to hold a year does not.
        if len(cells) == 1 and (cells[0].isdigit() or dates.names_month(cells[0])):
            self._year = dates.find_year(cells[0]) or self._year
        if self._has_column:
            # A date inside a remark may or may not be meant for the rows below, so they are asked.
            text = self._page.text(row, Role.DATE)
            remark = self.read(row) and not (text.isdigit() or dates.read_date(text))
            if remark or (self.current and not self.current.day):
                self.current = None
        elif len(cells) == 1 and (found := dates.read_date(cells[0])):
            self.current = found.in_year(self._year)
