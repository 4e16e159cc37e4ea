"""Where a row has each side of a match: in which columns its names, and in which its figure."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from scorekeeper.spreadsheets.cells import EMPTY, Cell
from scorekeeper.spreadsheets.grid import Row
from scorekeeper.spreadsheets.layouts import HANDS, PLAYERS, Column, Layout, Role
from scorekeeper.spreadsheets.records import LEAVE_OUT
from scorekeeper.spreadsheets.vocabulary import Kind


class SideColumns(NamedTuple):
    """A side that `is_person` is named by its headings, and is away where it has no figure."""

    names: Sequence[Column]
    points: Column | None
    is_person: bool = False
    zero_is_away: bool = False

    def cell_in(self, row: Row) -> Cell:
        """Partners may share a figure that is merged across their columns."""
        if not self.points:
            return EMPTY
        cell = row.at(self.points.index)
        return row.at(self.points.index - 1) if cell.is_merged_left and self.is_person else cell

    def names_in(self, row: Row) -> tuple[str, ...]:
        if self.is_person:
            return tuple(column.person for column in self.names)
        return tuple(cell.text for it in self.names if not (cell := row.at(it.index)).is_blank)


def find_sides(layout: Layout) -> list[SideColumns]:
    """Empty where the columns do not make a match."""
    names, points = layout.having(Role.NAMES), layout.having(Role.POINTS)
    people, sides = layout.having(Role.PERSON), []
    if names and points and all(column.is_open for column in people):
        if layout.rows_are == PLAYERS:
            sides = [SideColumns(names, points[0])]
        elif layout.rows_are != HANDS:
            sides = _with_their_totals(_partners(layout, names, points), points)
    elif len(people) > 1 and not (names or points) and layout.rows_are != PLAYERS:
        sides = _people(layout, people)
    if not sides and not any(column.is_open for column in layout.columns):
        layout.ask("unclear_table", LEAVE_OUT)
    return sides


def _partners(layout: Layout, names: list[Column], points: list[Column]) -> list[list[Column]]:
    """The columns of names, in as many sides as there are totals."""
    in_one_cell = max([2, *(len(cell.totals) for cell in points[0].cells)])
    count = len(points) if len(points) > 1 else in_one_cell
    if len(names) == count:
        return [[column] for column in names]
    in_order = groupby(layout.having(Role.NAMES, Role.POINTS), lambda column: column.role)
    between_totals = [list(run) for role, run in in_order if role is Role.NAMES]
    if len(between_totals) == count:
        return between_totals
    if len(names) != 4 or count != 2:
        return []
    marks = [column.marks[:1] for column in names]
    is_plain = marks[0] == marks[1] != marks[2] == marks[3] or names[1].kind is Kind.PARTNER
    first, second, third, _ = (it.cells[0].text if it.cells else "?" for it in names)
    proposal = "next" if is_plain else ""
    answer = layout.ask(
        "partners", "next", "opposite", proposal=proposal, name=first, next=second, opposite=third
    )
    return [names[::2], names[1::2]] if answer == "opposite" else [names[:2], names[2:]]


def _with_their_totals(sides: list[list[Column]], points: list[Column]) -> list[SideColumns]:
    """By their marks, as in "Team A, Team B, Score B, Score A", or else in order."""
    marked = {column.marks[:1]: column for column in points}
    marks = {names[0].marks[:1] for names in sides}
    if len(marked) == len(points) and len(marks) == len(sides) and marks >= marked.keys():
        return [SideColumns(names, marked.get(names[0].marks[:1])) for names in sides]
    return [SideColumns(*side) for side in zip(sides, [*points, None, None, None], strict=False)]


def _people(layout: Layout, people: list[Column]) -> list[SideColumns]:
    # Four names over two columns of figures may be cells merged across partners.
    pairs = [layout.columns[column.index : column.index + 2] for column in people]
    empty = [it for pair in pairs for it in pair if it.heading and not (it.cells or it.kind)]
    if len(people) == len(empty) == 2:
        first, second = (" & ".join(column.person for column in pair) for pair in pairs)
        if layout.ask("merged", "pairs", "singles", first=first, second=second) == "pairs":
            return [SideColumns(pair, pair[0], is_person=True) for pair in pairs]
    zeros = sum(cell.points == 0 for column in people for cell in column.cells)
    nobody_is_away = len({len(column.cells) for column in people}) == 1
    is_asked = len(people) > 2 and zeros > 1 and nobody_is_away and layout.rows_are != HANDS
    zero_is_away = is_asked and layout.ask("zeros", "away", "scored") != "scored"
    return [SideColumns([it], it, is_person=True, zero_is_away=zero_is_away) for it in people]
