"""Finds the tables on a sheet: under titles, beside one another, and one below the next."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, zip_longest

from scorekeeper.spreadsheets.cells import EMPTY, Cell
from scorekeeper.spreadsheets.dates import find_date, is_year_title
from scorekeeper.spreadsheets.grid import Row, Sheet
from scorekeeper.spreadsheets.records import Answers, Subject
from scorekeeper.spreadsheets.vocabulary import FIGURES, NAMES, Kind, read_heading

_TITLES = 20
# The headings that a table begins with, and all those that make one.
_LEADING = {Kind.DATE, Kind.HAND}
_STRUCTURE = {*_LEADING, Kind.MATCH, Kind.TALLY, *NAMES, *FIGURES}
_OF_A_SIDE = (Kind.TEAM, Kind.WINNER, Kind.LOSER, Kind.OPPONENT)


@dataclass
class Table(Subject):
    """It begins at the sheet's column `left`. One that `continues` has the headings above it."""

    titles: list[str] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    continues: bool = False
    rows: list[Row] = field(default_factory=list)
    left: int = 0


def find_tables(sheet: Sheet, answers: Answers) -> Iterator[Table]:
    for left, rows in _side_by_side(sheet):
        for table in _one_below_another(rows, answers):
            if table.rows:
                margin = _margin(table)
                table.left, table.headings = left + margin, table.headings[margin:]
                table.rows = list(_without_dittos(_cut(table.rows, margin)))
                yield table


def _cut(rows: list[Row], left: int, right: int | None = None) -> list[Row]:
    cut = (Row(row.spot, row.cells[left:right], row.hidden) for row in rows)
    return [row for row in cut if row.texts]


def _kinds(row: Row) -> set[Kind | None]:
    """None stands for an unknown heading, which may be a player's name."""
    return {read_heading(cell.text).kind for cell in row.cells if cell.is_text}


def _is_header(rows: list[Row], at: int) -> bool:
    row, below = rows[at], rows[min(at + 1, len(rows) - 1)]
    words = [column for column, cell in enumerate(row.cells) if cell.is_text]
    dates = [column for column, cell in enumerate(row.cells) if cell.is_date]
    if len(words) < 2 or any(below.at(column).is_date for column in dates):
        return False
    known = _kinds(row) & _STRUCTURE
    if not dates and (len(known) > 1 or (known & _LEADING and len(words) > 2)):
        return True
    # Unknown words head a table where they stand over figures, and not in the middle of some.
    is_among_figures = at > 0 and row.follows(rows[at - 1]) and rows[at - 1].figures > 1
    has_scores = any(cell.is_figure and not is_year_title(cell.text) for cell in row.cells)
    is_over_figures = sum(below.at(column).is_figure for column in words) > 1
    return is_over_figures and not is_among_figures and not has_scores


def _side_by_side(rows: list[Row]) -> Iterator[tuple[int, list[Row]]]:
    """An empty column parts two tables only where each side has the headings of a whole one."""
    filled = {column for row in rows for column, cell in enumerate(row.cells) if cell.text}
    left, kinds = 0, set[Kind | None]()
    for is_filled, run in groupby(range(max(filled) + 1), filled.__contains__):
        columns = list(run)
        band = _cut(rows, columns[0], columns[-1] + 1) if is_filled else []
        own = next((_kinds(row) for at, row in enumerate(band) if _is_header(band, at)), set())
        if own and _is_another_table(kinds, own):
            yield left, _cut(rows, left, columns[0])
            left, kinds = columns[0], set()
        kinds |= own
    yield left, _cut(rows, left)


def _is_another_table(left: set[Kind | None], right: set[Kind | None]) -> bool:
    has_results = not left.isdisjoint([None, *FIGURES])
    begins_anew = bool(right & _LEADING or (right - left) & {*NAMES, Kind.TALLY})
    return Kind.TALLY in left or (has_results and begins_anew)


def _one_below_another(rows: list[Row], answers: Answers) -> Iterator[Table]:
    """A table begins at its headings, or at a year on a row of its own, under the same ones."""
    table = Table(rows[0].spot, "", answers)
    for at, row in enumerate(rows):
        continues = False
        if len(row.texts) == 1 and is_year_title(row.texts[0]):
            titles, headings = _take_titles(table) + row.texts, table.headings
            if continues := bool(table.rows):
                # It may be only a number, so the years above it stay to be compared.
                titles = [title for title in table.titles if not find_date(title)] + titles
        elif _is_header(rows, at):
            titles = _take_titles(table)
            if not titles and Kind.HAND in _kinds(row):
                # An evening's score sheets stand under one date.
                titles = table.titles
            # The corner above the hands' numbers may hold the date.
            titles = titles + [cell.text for cell in row.cells if cell.is_date or cell.is_figure]
            headings = _headings(row, above=rows[at - 1])
        else:
            table.rows.append(row)
            continue
        yield table
        table = Table(row.spot, "", answers, titles[-_TITLES:], headings, continues)
    yield table


def _take_titles(table: Table) -> list[str]:
    """The rows at the end of a table that belong to the next one."""
    titles: list[str] = []
    while table.rows and _is_title(table.rows[-1], table):
        titles.append(" ".join(table.rows.pop().texts))
    titles.reverse()
    return titles if table.rows else table.titles + titles


def _is_title(row: Row, table: Table) -> bool:
    if not table.headings:
        return row.figures < 2 or row.keyword is not None
    return len(row.texts) <= 2 and (not row.figures or is_year_title(row.texts[-1]))


def _headings(row: Row, above: Row) -> list[str]:
    """They may take two rows. An upper one spans the empty cells on its right."""
    is_words = len(above.texts) > 1 and all(it.is_text or it.is_blank for it in above.cells)
    uppers = [cell.text for cell in above.cells] if is_words and row.follows(above) else []
    lowers = [cell.text if cell.is_text else "" for cell in row.cells]
    headings, spanning = [], ""
    for upper, lower in zip_longest(uppers, lowers, fillvalue=""):
        spanning = upper or spanning
        headings.append(_joined(upper, lower, spanning))
    return headings


def _joined(upper: str, lower: str, spanning: str) -> str:
    upper_kind, lower_kind = read_heading(spanning).kind, read_heading(lower).kind
    if lower_kind in (*FIGURES, Kind.PLAYER) and upper_kind in _OF_A_SIDE:
        return f"{spanning} {lower}"
    if not (upper and lower):
        return upper or lower
    if not (upper_kind or lower_kind):
        # Perhaps partners, whom a line break joins.
        return f"{upper}\n{lower}"
    is_over_a_hint = upper_kind in (Kind.DATE, Kind.NOTE) and not lower_kind
    is_name_over_points = not upper_kind and lower_kind in FIGURES
    return upper if is_over_a_hint or is_name_over_points else lower


def _margin(table: Table) -> int:
    """How many columns on its left are empty."""
    lines = [table.headings, *([cell.text for cell in row.cells] for row in table.rows)]
    return min(at for line in lines for at, text in enumerate(line) if text)


def _without_dittos(rows: list[Row]) -> Iterator[Row]:
    """A ditto mark repeats the cell above, even an empty one, but no sum's and no remark's."""
    above: dict[int, Cell] = {}
    for row in rows:
        if above:
            cells = enumerate(row.cells)
            row.cells = [above.get(at, EMPTY) if it.is_ditto else it for at, it in cells]
        if not row.texts:
            continue
        if row.figures and not row.keyword:
            above = dict(enumerate(row.cells))
        elif not row.keyword:
            above |= {at: cell for at, cell in enumerate(row.cells) if cell.is_date}
        yield row
