"""Rows of final totals as entries: by sides, by people, or a row for each player."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import groupby

from scorekeeper.rules.points import ZERO
from scorekeeper.spreadsheets.grid import UNSAVED_FORMULA
from scorekeeper.spreadsheets.lines import Line, Page
from scorekeeper.spreadsheets.names import written_names
from scorekeeper.spreadsheets.proposal import Column, Layout, Role
from scorekeeper.spreadsheets.records import KEEP, Entry, Side
from scorekeeper.spreadsheets.tables import Row, digest
from scorekeeper.spreadsheets.vocabulary import Kind, fold

# Each side's columns of names, and its column of totals if it has one of its own.
Seats = list[tuple[list[Column], Column | None]]
# The names that stand over each column of scores.
People = list[tuple[tuple[str, ...], Column]]


def new_entry(page: Page, lines: Sequence[Line]) -> Entry:
    first, layout = next((line for line in lines if not line.label), lines[0]), page.layout
    day, scoring = first.day, layout.columns(Role.POINTS, Role.PERSON)
    # Known by its figures alone, a row keeps its answers when it moves or gains a note.
    figures = " ".join(line.row.at(column.index).text for line in lines for column in scoring)
    key = f"row:{digest(day.on, *re.findall('[1-9][0-9]*', figures))}"
    spot = page.table.spot._replace(row=first.row.number)
    entry = Entry(spot, key, first.row.texts, layout.answers, day=day.on, started=first.started)
    notes = dict.fromkeys(page.text(line.row, Role.NOTE) for line in lines)
    entry.note, entry.winner = "; ".join(filter(None, notes)), page.text(first.row, Role.WINNER)
    needed = layout.columns(Role.POINTS, Role.PERSON, Role.NAMES, Role.DATE)
    for line in lines:
        if any(line.row.at(column.index).text == UNSAVED_FORMULA for column in needed):
            entry.doubt("unsaved_formula", row=line.row.number)
        if line.row.hidden:
            entry.doubt("hidden", KEEP, row=line.row.number)
    if day.doubt and day.on:
        entry.doubt(day.doubt, KEEP, text=day.text, day=day.on, year=day.title_year)
    elif day.doubt or not day.written:
        entry.doubt(day.doubt or "not_a_date", text=day.text[:40])
    return entry


def figure(entry: Entry, row: Row, column: Column) -> Decimal | None:
    """None for an empty cell or a dash. What cannot be read puts the entry in doubt."""
    cell = row.at(column.index)
    if cell.points is None and not cell.is_blank:
        reason = "date_for_number" if cell.is_date else "not_a_total"
        entry.doubt(reason, row=row.number, text=cell.text[:40], column=column.letter)
    return cell.points


def _names(row: Row, columns: Sequence[Column]) -> tuple[str, ...]:
    return tuple(cell.text for it in columns if not (cell := row.at(it.index)).is_blank)


def _without_sums(page: Page) -> Iterator[Line]:
    """Passes over the rows that add up those above, whether they say so or not."""
    columns, names = page.layout.columns(Role.POINTS, Role.PERSON), page.layout.columns(Role.NAMES)
    sums, count = [ZERO] * len(columns), 0
    for line in page.lines:
        figures = [line.row.at(column.index).points or ZERO for column in columns]
        is_bare = not (line.has_own_date or _names(line.row, names))
        if line.label or (count > 1 and figures == sums and is_bare):
            page.pass_over("sums", line.row)
        else:
            sums, count = [*map(Decimal.__add__, sums, figures)], count + 1
            yield line


def _add_side(entry: Entry, row: Row, names: tuple[str, ...], total: Decimal | None) -> None:
    if names and total is not None:
        entry.sides.append(Side(names, total))
    elif names:
        entry.doubt("no_total", row=row.number, name=" & ".join(names)[:80])
    elif total or (total is not None and len(entry.sides) < 2):
        entry.doubt("no_name", row=row.number, total=total)


def seats_of(layout: Layout) -> Seats:
    """Which names go with which total. Empty where that cannot be told."""
    names, points = layout.columns(Role.NAMES), layout.columns(Role.POINTS)
    count = (
        len(points) if len(points) > 1 else max([2, *(len(it.totals) for it in points[0].cells)])
    )
    in_order = groupby(layout.columns(Role.NAMES, Role.POINTS), lambda column: column.role)
    runs = [list(run) for role, run in in_order if role is Role.NAMES]
    if len(names) == count:
        sides = [[column] for column in names]
    elif len(runs) == count:
        sides = runs
    elif len(names) != 4 or count != 2:
        return []
    else:
        marks = [column.marks[:1] for column in names]
        is_plain = marks[0] == marks[1] != marks[2] == marks[3] or names[1].kind is Kind.PARTNER
        examples = [column.cells[0].text if column.cells else "?" for column in names]
        facts = dict(zip(("name", "next", "opposite"), examples, strict=False))
        answer = layout.ask("partners", "next", "opposite", proposal="next" * is_plain, **facts)
        sides = [names[::2], names[1::2]] if answer == "opposite" else [names[:2], names[2:]]
    # "Team A, Team B, Score B, Score A", or a total for the losers alone.
    marked = {column.marks[:1]: column for column in points}
    marks = [side[0].marks[:1] for side in sides]
    if len(marked) == len(points) and len(set(marks)) == count and marked.keys() <= set(marks):
        return [(side, marked.get(mark)) for side, mark in zip(sides, marks, strict=True)]
    return list(zip(sides, [*points, *[None] * count], strict=False))


def read_sides(page: Page, seats: Seats) -> Iterator[Entry]:
    points = page.layout.columns(Role.POINTS)
    above: dict[int, tuple[str, ...]] = {}
    for line in _without_sums(page):
        entry, row = new_entry(page, [line]), line.row
        together = row.at(points[0].index).totals if len(points) == 1 else ()
        for index, (columns, own) in enumerate(seats):
            if together:
                total = together[index] if index < len(together) else None
            else:
                total = figure(entry, row, own) if own else None
            names = _names(row, columns)
            if not names and above.get(index) and (total or (total == 0 and index < 2)):
                # Names may be merged down over several rematches.
                names = above[index]
                entry.doubt("no_name", "above", total=total)
            above[index] = names
            _add_side(entry, row, names, total)
            if columns[0].kind is Kind.WINNER:
                entry.winner = " & ".join(names)
        yield entry


def people_of(layout: Layout) -> People:
    """Four names over two columns of figures may be cells merged across partners."""
    people = layout.columns(Role.PERSON)
    beside = [it for one in people for it in layout.all_columns[one.index + 1 : one.index + 2]]
    if len(people) == len(beside) == 2 and all(
        it.heading and not (it.cells or it.kind) for it in beside
    ):
        pairs = [(one.person, other.person) for one, other in zip(people, beside, strict=True)]
        first, second = map(" & ".join, pairs)
        if layout.ask("merged", "pairs", "singles", first=first, second=second) == "pairs":
            return list(zip(pairs, people, strict=True))
    return [((column.person,), column) for column in people]


def zero_is_away(layout: Layout) -> bool:
    """Asked only where nobody is ever shown as away in another manner."""
    people = layout.columns(Role.PERSON)
    zeros = sum(cell.points == 0 for column in people for cell in column.cells)
    if len(people) < 3 or zeros < 2 or len({len(column.cells) for column in people}) > 1:
        return False
    return layout.ask("zeros", "away", "scored") != "scored"


def read_people(page: Page, people: People, *, skip_zeros: bool) -> Iterator[Entry]:
    for line in _without_sums(page):
        entry = new_entry(page, [line])
        for names, column in people:
            total = figure(entry, line.row, column)
            if total or (total is not None and not skip_zeros):
                entry.sides.append(Side(names, total))
        yield entry


def read_players(page: Page) -> Iterator[Entry]:
    names, points = page.layout.columns(Role.NAMES), page.layout.columns(Role.POINTS)[0]
    for lines, is_clear in _matches_of_players(page):
        entry = new_entry(page, lines)
        if not is_clear:
            entry.doubt("unclear_match")
        for line in lines:
            _add_side(entry, line.row, _names(line.row, names), figure(entry, line.row, points))
        if len(names) > 1:
            # With a column for the partner, each pair is written twice.
            pairs: dict[object, Side] = {}
            for side in entry.sides:
                pairs.setdefault((frozenset(map(fold, side.cells)), side.total), side)
            entry.sides = list(pairs.values())
        yield entry


def _matches_of_players(page: Page) -> Iterator[tuple[list[Line], bool]]:
    """The rows of each match, and whether it is clear that they are one match."""
    lines, columns = list(_without_sums(page)), page.layout.columns(Role.MATCH, Role.HAND)
    numbers = [tuple(fold(line.row.at(it.index).text) for it in columns) for line in lines]
    # A number on every row that never repeats counts rows, and not matches.
    is_numbered = 0 < len(set(filter(any, numbers))) < len(numbers)
    all_dated = all(line.has_own_date for line in lines)
    groups: dict[object, list[Line]] = {}
    number, block, above, clock = ("",) * len(columns), 0, 0, None
    for line, own in zip(lines, numbers, strict=True):
        if is_numbered:
            number = tuple(new or old for new, old in zip(own, number, strict=True))
        else:
            block += line.row.number > above + 1 or (line.has_own_date and not all_dated)
            clock = line.clock or clock
        groups.setdefault((number, line.day.on or line.day.text, block, clock), []).append(line)
        above = line.row.number
    for rows in (part for group in groups.values() for part in _by_opponents(page, group)):
        players = [fold(page.text(line.row, Role.NAMES)) for line in rows]
        size = len(set(players))
        starts = range(0, len(rows), size)
        if not is_numbered and all(len(set(players[at : at + size])) == size for at in starts):
            yield from ((rows[at : at + size], size <= 4) for at in starts)
        else:
            yield rows, is_numbered


def _by_opponents(page: Page, lines: list[Line]) -> list[list[Line]]:
    """Tables of one round are told apart where each row names everybody at its own."""
    columns = page.layout.columns(Role.NAMES, Role.OPPONENT)
    tables: dict[frozenset[str], list[Line]] = {}
    for line in lines if page.layout.columns(Role.OPPONENT) else ():
        names = (name for cell in _names(line.row, columns) for name in written_names(cell))
        tables.setdefault(frozenset(map(fold, names)), []).append(line)
    are_apart = tables and sum(map(len, tables)) == len(frozenset[str]().union(*tables))
    return list(tables.values()) if are_apart else [lines]
