"""The three layouts that hold final totals: by sides, by people, and a row for each player."""

from collections.abc import Iterator
from decimal import Decimal

from xlsxwriter.utility import xl_col_to_name

from scorekeeper.rules.points import ZERO
from scorekeeper.spreadsheets.cells import NOTHING, Shape, read_points, read_totals, shape_of
from scorekeeper.spreadsheets.grid import Row
from scorekeeper.spreadsheets.lines import Line, Page
from scorekeeper.spreadsheets.names import written_names
from scorekeeper.spreadsheets.pairing import name_columns
from scorekeeper.spreadsheets.records import Column, Entry, Role, Written
from scorekeeper.spreadsheets.vocabulary import Kind, person_in, read_heading
from scorekeeper.spreadsheets.words import fold


def person_of(column: Column) -> str:
    return person_in(column.heading) or f"[{xl_col_to_name(column.index)}]"


def side_names(page: Page, filled: list[Column]) -> list[tuple[str, ...]]:
    """Four names over two columns of figures may be cells merged across partners."""
    headed = page.columns(Role.PERSON)
    if len(headed) == 4 and filled == headed[::2]:
        first, second, third, fourth = names = [*map(person_of, headed)]
        key = f"empty_columns:{fold(' '.join(names))}"
        facts = {"first": f"{first} & {second}", "second": f"{third} & {fourth}"}
        answer = page.reading.ask("empty_columns", key, page.spot, "partners", "away", **facts)
        if answer == "partners":
            return [(first, second), (third, fourth)]
    return [(person_of(column),) for column in filled]


def figure(entry: Entry, row: Row, column: int) -> Decimal | None:
    """None for an empty cell or a dash. What cannot be read puts the entry in doubt."""
    text = row.cell(column)
    if shape_of(text) in NOTHING:
        return None
    points = read_points(text)
    if points is None:
        reason = "date_for_number" if shape_of(text) is Shape.DATE else "not_a_total"
        entry.ask(reason, row=row.number, text=text[:40], column=xl_col_to_name(column))
    return points


def _matches(page: Page) -> Iterator[Line]:
    """Passes over the rows that add up those above, whether they say so or not."""
    columns = [column.index for column in page.columns(Role.POINTS, Role.PERSON)]
    sums, count = [ZERO] * len(columns), 0
    for line in page.lines():
        figures = [read_points(line.row.cell(at)) or ZERO for at in columns]
        named = any(line.row.cell(column.index) for column in page.columns(Role.NAMES))
        adds_up = count > 1 and figures == sums and not (line.own_date or named)
        if line.label or adds_up:
            page.remark("sums", line.row)
        else:
            sums, count = [*map(Decimal.__add__, sums, figures)], count + 1
            yield line


def _names(row: Row, columns: list[Column]) -> tuple[str, ...]:
    cells = (row.cell(column.index) for column in columns)
    return tuple(text for text in cells if shape_of(text) not in NOTHING)


def _add_side(entry: Entry, row: Row, names: tuple[str, ...], total: Decimal | None) -> None:
    if names and total is not None:
        entry.sides.append(Written(names, total))
    elif names:
        entry.ask("no_total", row=row.number, name=" & ".join(names)[:80])
    elif total or (total is not None and len(entry.sides) < 2):
        entry.ask("no_name", row=row.number, total=total)


def read_sides(page: Page) -> Iterator[Entry]:
    points = page.columns(Role.POINTS)
    together = len(points) == 1
    counts = [len(read_totals(row.cell(points[0].index)) or ()) for row in page.table.body]
    seats = name_columns(page, max(2, *counts) if together else len(points))
    above: dict[int, tuple[str, ...]] = {}
    for line in _matches(page):
        entry, row = page.entry([line], "sides"), line.row
        totals: list[Decimal | None]
        if not together:
            totals = [figure(entry, row, column.index) for column in points]
        elif not (totals := [*(read_totals(text := row.cell(points[0].index)) or ())]) and text:
            entry.ask("not_a_total", text=text[:40], column=xl_col_to_name(points[0].index))
        if seats is None:
            entry.ask("unclear_columns")
        for index, seat in enumerate(seats or ()):
            names, total = _names(row, seat), totals[index] if index < len(totals) else None
            if not names and above.get(index) and (total or (total == 0 and index < 2)):
                # Names may be merged down over several rematches.
                names = above[index]
                entry.ask("no_name", "above", total=total)
            above[index] = names
            _add_side(entry, row, names, total)
            if read_heading(seat[0].heading).kind is Kind.WINNER:
                entry.winner = " & ".join(names)
        yield entry


def read_people(page: Page) -> Iterator[Entry]:
    people = page.columns(Role.PERSON)
    lines = list(_matches(page))
    zero_is_away = _zero_is_away(page, lines, people)
    people = [it for it in people if any(line.row.cell(it.index) for line in lines)]
    names = side_names(page, people)
    for line in lines:
        entry = page.entry([line], "people")
        for column, name in zip(people, names, strict=True):
            total = figure(entry, line.row, column.index)
            if total or (total is not None and not zero_is_away):
                entry.sides.append(Written(name, total))
        yield entry


def _zero_is_away(page: Page, lines: list[Line], people: list[Column]) -> bool:
    """Asked only where nobody is ever shown as away in another manner."""
    cells = [(line.row, line.row.cell(column.index)) for line in lines for column in people]
    zeros = [row for row, text in cells if text and read_points(text) == 0]
    if len(people) < 3 or len(zeros) < 2 or any(shape_of(text) in NOTHING for _, text in cells):
        return False
    spot = page.spot._replace(row=zeros[0].number)
    return page.reading.ask("zeros", "zeros", spot, "away", "scored") != "scored"


def read_seats(page: Page) -> Iterator[Entry]:
    names, points = page.columns(Role.NAMES), page.columns(Role.POINTS)[0]
    for lines, clear in _tables_of_players(page, list(_matches(page))):
        entry = page.entry(lines, "seats")
        if not clear:
            entry.ask("unclear_match")
        teams: dict[str, Decimal] = {}
        for line in lines:
            total, team = (
                figure(entry, line.row, points.index),
                fold(page.text(line.row, Role.TEAM)),
            )
            # Partners may have their total written once.
            total = teams.get(team) if total is None else total
            if team and total is not None and teams.setdefault(team, total) != total:
                entry.ask("partners_differ", row=line.row.number)
            _add_side(entry, line.row, _names(line.row, names), total)
        if len(names) > 1:
            # With a column for the partner, each pair is written twice.
            pairs: dict[object, Written] = {}
            for side in entry.sides:
                pairs.setdefault((frozenset(map(fold, side.names)), side.total), side)
            entry.sides = list(pairs.values())
        yield entry


def _tables_of_players(page: Page, lines: list[Line]) -> Iterator[tuple[list[Line], bool]]:
    """The rows of each match, and whether it is clear that they are one match."""
    # With no hands in this layout, a "Round" numbers matches too, perhaps with a "Table".
    columns = page.columns(Role.MATCH, Role.HAND)
    labels = [tuple(fold(line.row.cell(it.index)) for it in columns) for line in lines]
    # A number on every row that never repeats counts rows, and not matches.
    filled = [label for label in labels if any(label)]
    numbered = 0 < len(set(filled)) < len(labels)
    groups: dict[tuple[object, ...], list[Line]] = {}
    label, block = ("",) * len(columns), 0
    every_row_dated = all(line.own_date for line in lines)
    for line, own in zip(lines, labels, strict=True):
        if numbered:
            label = tuple(new or old for new, old in zip(own, label, strict=True))
        elif line.after_gap or (line.own_date and not every_row_dated):
            block += 1
        day = line.date and (line.date.day, line.date.month, line.date.year)
        clock = numbered or (line.date and line.date.clock, page.text(line.row, Role.TIME))
        groups.setdefault((label, day, block, clock), []).append(line)
    for rows in (part for group in groups.values() for part in _by_opponents(page, group)):
        parts = _cut_at_repeats(page, rows)
        players = [{fold(page.text(line.row, Role.NAMES)) for line in part} for part in parts]
        if len(parts) > 1 and not numbered and all(names == players[0] for names in players):
            yield from ((part, True) for part in parts)
        else:
            yield rows, numbered or (len(parts) == 1 and len(rows) <= 4)


def _by_opponents(page: Page, lines: list[Line]) -> list[list[Line]]:
    """Tables of one round are told apart where each row names everybody at its own."""
    opponents = [it.column for it in page.profiles if "opponent" in it.heading.marks and it.worded]
    tables: dict[frozenset[str], list[Line]] = {}
    for line in lines if opponents else ():
        cells = _names(line.row, [*page.columns(Role.NAMES), *opponents])
        company = frozenset(fold(name) for cell in cells for name in written_names(cell))
        tables.setdefault(company, []).append(line)
    apart = tables and sum(map(len, tables)) == len(frozenset[str]().union(*tables))
    return list(tables.values()) if apart else [lines]


def _cut_at_repeats(page: Page, lines: list[Line]) -> list[list[Line]]:
    parts: list[list[Line]] = [[]]
    seen: set[str] = set()
    for line in lines:
        if (name := fold(page.text(line.row, Role.NAMES))) in seen:
            parts.append([])
            seen.clear()
        seen.add(name)
        parts[-1].append(line)
    return parts
