"""A table's rows, each under its date."""

from dataclasses import dataclass, field
from datetime import date, datetime, time

from scorekeeper.spreadsheets.dates import WrittenDate, find_date, find_year, read_date
from scorekeeper.spreadsheets.proposal import PLAYERS, Layout, Role
from scorekeeper.spreadsheets.records import Question
from scorekeeper.spreadsheets.tables import Row, Table
from scorekeeper.spreadsheets.vocabulary import Kind, read_heading


@dataclass
class Day:
    """A written date, which the rows below it share. It is `on` a day once that is settled."""

    text: str
    written: WrittenDate | None
    on: date | None = None
    doubt: str = ""
    title_year: int | None = None


@dataclass
class Line:
    row: Row
    day: Day
    has_own_date: bool
    label: Kind | None
    clock: time | None = None
    started: datetime | None = None


@dataclass
class Page:
    """A table's lines of results, the rows that are none, and what is asked about its dates."""

    table: Table
    layout: Layout
    lines: list[Line] = field(default_factory=list)
    remarks: list[Question] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)

    def text(self, row: Row, role: Role) -> str:
        cells = (row.at(column.index) for column in self.layout.columns(role))
        return " ".join(cell.text for cell in cells if not cell.is_blank)

    def pass_over(self, reason: str, row: Row) -> None:
        self.remarks.append(Question(reason, self.table.spot._replace(row=row.number)))

    def ask(self, reason: str, answer: str, **facts: object) -> None:
        key = f"{self.table.key}:{reason}"
        self.questions.append(Question(reason, self.table.spot, key, (), answer, facts))

    def answer(self, reason: str) -> str:
        return self.layout.answers.get(f"{self.table.key}:{reason}", "")

    @property
    def days(self) -> list[Day]:
        return list({id(line.day): line.day for line in self.lines}.values())


def read_lines(table: Table, layout: Layout) -> Page:
    page = Page(table, layout)
    scoring = layout.columns(Role.NAMES, Role.POINTS, Role.PERSON)
    dated = layout.columns(Role.DATE)[:1]
    undated, year = Day("", None), None
    day = _title_day(table) or undated
    for row in table.rows:
        own = row.at(dated[0].index) if dated else None
        is_alone = len(row.texts) == 1
        if is_alone and (written := read_date(row.texts[0])) and not row.figures:
            day = Day(written.text, written)
            continue
        label = None if own and own.date else _label(row, layout)
        year = find_year(page.text(row, Role.YEAR)) or year
        has_date = False
        if own and not own.is_blank and not label:
            written = own.date and own.date._replace(year=own.date.year or year)
            day, has_date = Day(own.text, written), True
        if any(not row.at(column.index).is_blank for column in scoring):
            page.lines.append(Line(row, day, has_date, label))
            continue
        page.pass_over("no_totals", row)
        if is_alone and not row.figures:
            day = undated
    _date_the_undated(page, undated)
    return page


def _label(row: Row, layout: Layout) -> Kind | None:
    first = next(at for at, cell in enumerate(row.cells) if cell.text)
    role, kind = layout.all_columns[first].role, read_heading(row.cells[first].text).kind
    if role is Role.NOTE or (role is Role.NAMES and layout.rows_are != PLAYERS and not kind):
        return None
    if role is not Role.NAMES and kind in (Kind.OTHER, Kind.WINNER):
        return Kind.TALLY
    return Kind.TOTAL if kind is Kind.POINTS else row.label


def _title_day(table: Table) -> Day | None:
    """The one date that its titles and its sheet's name give. Of several, none is taken."""
    dates = [written for text in (*table.titles, table.spot.sheet) if (written := find_date(text))]
    years = {written.year for written in dates} - {None}
    if len({(written.day, written.month) for written in dates}) != 1 or len(years) > 1:
        return None
    written = next((written for written in dates if written.year), dates[0])
    return Day(written.text, written)


def _date_the_undated(page: Page, undated: Day) -> None:
    if any(line.day is undated for line in page.lines if not line.label):
        answer = page.answer("date") or page.layout.answers.get("date", "")
        undated.written = read_date(answer)
        undated.on = undated.written and undated.written.on(undated.written.year or 0)
        undated.doubt = "" if undated.on else "no_date"
        page.ask("date" if len(page.days) == 1 else "some_dates", answer if undated.on else "")
