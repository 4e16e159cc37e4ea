"""From a sheet to its entries: finds each table, and reads it by the layout that it has."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from scorekeeper.rules import HouseRules
from scorekeeper.spreadsheets.cells import Shape, read_points, shape_of
from scorekeeper.spreadsheets.columns import read_columns
from scorekeeper.spreadsheets.dates import WrittenDate, find_date, find_year, read_serial
from scorekeeper.spreadsheets.grid import Sheet
from scorekeeper.spreadsheets.hands import holds_hands, read_hands
from scorekeeper.spreadsheets.lines import Page, plain_rows
from scorekeeper.spreadsheets.own_workbook import is_own, read_own
from scorekeeper.spreadsheets.records import LEAVE_OUT, Entry, Reading, Remark, Role, Spot
from scorekeeper.spreadsheets.results import read_people, read_seats, read_sides
from scorekeeper.spreadsheets.tables import Table, find_tables
from scorekeeper.spreadsheets.vocabulary import Kind, is_our_hands_sheet, read_heading


def read_entries(sheets: Sequence[Sheet], reading: Reading, rules: HouseRules) -> list[Entry]:
    pages: list[Page] = []
    entries: list[Entry] = []
    for index, sheet in enumerate(sheets):
        if sheet.rows and is_own(sheet):
            entries += read_own(index, sheet, reading)
        elif sheet.rows and not is_our_hands_sheet(sheet.rows[0].cells):
            pages += _pages(index, sheet, reading, rules)
    # A table that might be a summary is taken for results only where nothing else is.
    results = [page for page in pages if _has_layout(page) and not _may_be_summary(page)]
    others = [] if reading.from_our_workbook else [page for page in pages if _has_layout(page)]
    chosen = {id(page) for page in results or others}
    for page in pages:
        if reading.answers.get(page.spot.table_key) == LEAVE_OUT:
            reading.tables_left_out.append(page.spot)
        elif id(page) in chosen:
            entries.extend(_read_page(page))
            _note_columns(page)
        elif _may_hold_results(page) or not (chosen or reading.from_our_workbook):
            _note_columns(page)
            row = page.table.header if page.table.header.number else page.table.body[0]
            entries.append(Entry(page.spot, row.cells, reading.answers, "unknown"))
            entries[-1].ask("unclear_table")
        else:
            reading.remarks.append(Remark("other_table", page.spot))
    return entries


def _pages(index: int, sheet: Sheet, reading: Reading, rules: HouseRules) -> Iterator[Page]:
    tables = [table for table in find_tables(sheet.rows) if table.body]
    if not tables:
        reading.remarks.append(Remark("other_table", Spot(index, sheet.name, sheet.rows[0].number)))
    named = find_date(sheet.name)
    above: list[WrittenDate] = []
    for table in tables:
        first = table.header if table.header.number else table.body[0]
        spot = Spot(index, sheet.name, first.number, first.filled()[0], first.number)
        titles = [text for row in reversed(table.titles) for text in row.cells if text]
        years = set(map(find_year, [sheet.name, *titles])) - {None}
        year = years.pop() if len(years) == 1 else None
        dates = _title_dates(table, titles)
        if named and (len(tables) == 1 or not (dates or above)):
            dates.append(named)
        dates = dates or _footer_dates(table)
        dates = [date.in_year(year) for date in dates]
        dated = {date[1:4]: date for date in dates if date.year}
        above = [*dated.values()] or dates[:1] or above
        profiles = read_columns(table, plain_rows(table), spot, reading.answers, rules)
        yield Page(table, spot, profiles, reading, rules, above, year)


def _title_dates(table: Table, titles: list[str]) -> list[WrittenDate]:
    found = [find_date(text) for text in table.header.cells if shape_of(text) is Shape.DATE]
    found += [find_date(text) or read_serial(text) for text in titles]
    return [date for date in found if date and (date.year or not read_points(date.text))]


def _footer_dates(table: Table) -> list[WrittenDate]:
    below = takewhile(lambda row: Shape.NUMBER not in map(shape_of, row.cells), table.body[::-1])
    return [date for row in below for date in map(find_date, row.cells) if date and date.year]


def _has_layout(page: Page) -> bool:
    if page.columns(Role.NAMES):
        return bool(page.columns(Role.POINTS))
    headless = not page.table.header.number and not page.columns(Role.DATE)
    # With people down the side and dates across, the columns are nobody's.
    turned = headless and any(profile.worded for profile in page.profiles)
    return len(page.columns(Role.PERSON)) > 1 and not turned


def _may_be_summary(page: Page) -> bool:
    if page.columns(Role.DATE, Role.HAND):
        return False
    if any(read_heading(text).kind is Kind.TALLY for text in page.table.header.cells):
        return True
    target = page.rules.target
    if len(page.columns(Role.NAMES)) == 1:
        labels = next((it for it in page.profiles if it.column.role is Role.MATCH), None)
        numbered = labels and labels.counts_up and len(set(labels.cells)) < len(labels.cells)
        wins = any(it.mostly(Shape.TOTALS) or it.highest >= target for it in page.profiles)
        return not numbered and not (page.table.titles and page.titled and wins)
    if page.columns(Role.NAMES, Role.MATCH) or _has_dated_rows(page) or page.titled:
        return False
    labelled = any(it.worded and not (it.column.heading or it.holds_dates) for it in page.profiles)
    adds_up = any(sum(profile.numbers) >= target for profile in page.profiles)
    return labelled or bool(page.columns(Role.YEAR, Role.MONTH)) or not adds_up


def _has_dated_rows(page: Page) -> bool:
    return any(shape_of(text) is Shape.DATE for row in page.table.body for text in row.cells)


def _may_hold_results(page: Page) -> bool:
    """Dated rows of large figures are asked about, even where no layout fits them."""
    figures = [it for it in page.profiles if it.mostly(Shape.NUMBER, Shape.TOTALS)]
    large = [it for it in figures if it.highest > page.rules.rubik_line]
    several = len(large) > 1 or any(profile.mostly(Shape.TOTALS) for profile in figures)
    headless = not page.table.header.number and bool(page.titled)
    return several and (headless or _has_dated_rows(page))


def _note_columns(page: Page) -> None:
    reading = page.reading
    for column in (profile.column for profile in page.profiles if profile.filled):
        reading.columns.setdefault(column.key, column)
        if column.unsure:
            samples = "; ".join(column.samples)
            reading.ask("column", column.key, page.spot, *Role, column=column, samples=samples)


def _read_page(page: Page) -> Iterator[Entry]:
    names, points = page.columns(Role.NAMES), page.columns(Role.POINTS)
    if not names:
        return read_hands(page) if holds_hands(page) else read_people(page)
    together = any(it.mostly(Shape.TOTALS) for it in page.profiles if it.column in points)
    return read_sides(page) if len(points) > 1 or together else read_seats(page)
