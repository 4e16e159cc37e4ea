"""Finds the tables on a sheet: under titles, beside one another, and one below the next."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from scorekeeper.spreadsheets.cells import Shape, shape_of
from scorekeeper.spreadsheets.dates import find_date, find_year
from scorekeeper.spreadsheets.grid import Row
from scorekeeper.spreadsheets.vocabulary import FIGURES, NAMES, Kind, read_heading

_SCORES = (Shape.NUMBER, Shape.TOTALS)
_LEADING = (Kind.DATE, Kind.HAND)
_STRUCTURE = (*_LEADING, Kind.MATCH, Kind.COUNTER, Kind.TALLY, Kind.WINNER, *NAMES, *FIGURES)
_COUNTING = (Kind.COUNTER, Kind.MATCH, Kind.MONTH, Kind.YEAR)
_LOOK_AHEAD = 6


@dataclass(frozen=True)
class Table:
    """`header` is row 0, with no cells, where the table has none."""

    titles: list[Row]
    header: Row
    body: list[Row]


def find_tables(rows: Sequence[Row]) -> Iterator[Table]:
    start = 0
    header = next((at for at in range(len(rows)) if _opens_table(rows, at)), None)
    while header is not None:
        while _has_second_line(rows, header):
            header += 1
        lead = _lead(rows[header])
        following = _next_header(rows, header, lead)
        end = len(rows) if following is None else following
        while following and end - 1 > header and _is_title(rows[end - 1]):
            end -= 1
        headless, titles = _split_headless(rows[start:header], alone=False)
        yield from headless
        yield from _side_by_side(Table(titles, rows[header], list(rows[header + 1 : end])))
        start, header = end, following
    yield from _split_headless(rows[start:], alone=True)[0]


def _having(row: Row, *shapes: Shape) -> set[int]:
    return {column for column, text in enumerate(row.cells) if text and shape_of(text) in shapes}


def _structure(row: Row) -> list[Kind | None]:
    headings = (read_heading(row.cells[column]) for column in _having(row, Shape.TEXT))
    return [heading.kind for heading in headings if heading.plain and heading.kind in _STRUCTURE]


def _scores_below(rows: Sequence[Row], at: int) -> set[int]:
    below = (_having(row, *_SCORES) for row in rows[at + 1 : at + _LOOK_AHEAD])
    return next((columns for columns in below if len(columns) > 1), set())


def _opens_table(rows: Sequence[Row], at: int) -> bool:
    row = rows[at]
    texts = _having(row, Shape.TEXT)
    if len(texts) < 2:
        return False
    kinds = _structure(row)
    # Numbers may stand beside the headings, past a gap, but not among them.
    among = _having(row, *_SCORES).intersection(_lead(row))
    if not all(row.cells[column] == str(find_year(row.cells[column])) for column in among):
        numbered = [row.cell(column) for column in sorted(_having(row, *_SCORES))]
        return bool(kinds) and numbered[:2] == ["1", "2"] and len(kinds) == len(texts)
    if dates := _having(row, Shape.DATE):
        # A date may head the hands' numbers. Above other dates, it is a match with no totals.
        around = [*rows[max(at - 1, 0) : at], *rows[at + 1 : at + 3]]
        if any(dates & _having(other, Shape.DATE) for other in around):
            return False
    elif len(kinds) > 1 or (len(texts) > 2 and any(kind in _LEADING for kind in kinds)):
        return True
    return len(texts & _scores_below(rows, at)) > 1


def _has_second_line(rows: Sequence[Row], at: int) -> bool:
    if at + 2 >= len(rows):
        return False
    row = rows[at + 1]
    if _having(row, Shape.DATE, *_SCORES).intersection(_lead(row)):
        return False
    texts = _having(row, Shape.TEXT)
    over_scores = texts & (_scores_below(rows, at + 1) or _having(rows[at + 2], *_SCORES))
    return len(texts) > 1 and (len(over_scores) > 1 or bool(over_scores and _structure(row)))


def _runs(columns: Sequence[int]) -> list[list[int]]:
    together = groupby(enumerate(columns), lambda pair: pair[1] - pair[0])
    return [[column for _, column in run] for _, run in together]


def _lead(header: Row) -> list[int]:
    """The run of headings that is surely the table's own."""
    runs = [run for run in _runs(header.filled()) if len(run) > 1]
    led = [it for it in runs if any(read_heading(header.cells[at]).kind in _LEADING for at in it)]
    return [*led, *runs, header.filled()][0]


def _next_header(rows: Sequence[Row], header: int, lead: list[int]) -> int | None:
    headings = {text for text in rows[header].cells if text}
    for at in range(header + 1, len(rows)):
        row = rows[at]
        shapes = [shape_of(row.cell(column)) for column in lead]
        if Shape.NUMBER in shapes or Shape.TOTALS in shapes or not _opens_table(rows, at):
            continue
        gap = rows[at - 1].number < row.number - 1
        goes_on = not gap or any(other.cell(lead[0]) for other in rows[at + 1 : at + 3])
        if goes_on and not any(map(row.cell, lead)):
            # The headings of another table at the side.
            continue
        # Words where totals belong are a doubtful row, unless something shows a fresh start.
        apart = gap or _is_title(rows[at - 1])
        kinds = _structure(row)
        continues = Shape.DATE in shapes and Kind.DATE in _structure(rows[header])
        repeats = len(headings.intersection(row.cells)) > 1
        if repeats or len(kinds) > 1 or set(kinds) & set(_LEADING) or (apart and not continues):
            return at
    return None


def _is_title(row: Row) -> bool:
    numbers = [row.cells[column] for column in _having(row, *_SCORES)]
    return len(row.filled()) <= 2 and all(find_year(text) for text in numbers)


def _split_headless(rows: Sequence[Row], *, alone: bool) -> tuple[list[Table], list[Row]]:
    """Rows under no heading are titles, unless they look like results."""
    found: list[int] = []
    for at, row in enumerate(rows):
        dated, texts = bool(_having(row, Shape.DATE)), _having(row, Shape.TEXT)
        scores = len(_having(row, *_SCORES)) + len(_having(row, Shape.TOTALS))
        worded = any(read_heading(row.cells[column]).plain for column in texts)
        if scores + (alone and dated and bool(texts)) > 1:
            found += [at] if alone or ((dated or found) and not worded) else []
    if not found:
        return [], list(rows)
    first, end = found[0], len(rows) if alone else found[-1] + 1
    return [Table(list(rows[:first]), Row(0, ()), list(rows[first:end]))], list(rows[end:])


class _Band:
    """Neighbouring columns, between empty ones."""

    def __init__(self, table: Table, columns: list[int]) -> None:
        self.last = columns[-1]
        self.texts = {text for column in columns if (text := table.header.cell(column))}
        self.rows = {row.number for row in table.body if any(map(row.cell, columns))}
        self.figures = self.names = 0
        for column in columns:
            shapes = [shape_of(text) for row in table.body if (text := row.cell(column))]
            kind = read_heading(table.header.cell(column)).kind
            if sum(shape in _SCORES for shape in shapes) * 2 > len(shapes):
                self.figures += kind not in (*_LEADING, *_COUNTING)
            elif Shape.TEXT in shapes:
                self.names += kind in (None, Kind.WINNER, Kind.LOSER, *NAMES)

    def takes(self, other: "_Band") -> bool:
        """Whether the gap before `other` is only spacing within one table."""
        own, its = (set(_structure(Row(0, tuple(it.texts)))) for it in (self, other))
        if Kind.TALLY in own | its or own & its & set(_LEADING):
            return False
        if not (self.figures and other.figures and other.texts):
            return not self.figures or bool(other.texts)
        if len(other.rows - self.rows) * 10 > len(other.rows):
            return False
        if not other.names:
            return self.figures < 2 or not other.texts & self.texts
        third = any({"3", "4"}.intersection(read_heading(text).marks) for text in other.texts)
        as_long = len(other.rows) * 10 >= len(self.rows) * 9
        return third or (as_long and (self.figures < 2 or other.texts <= self.texts))


def _side_by_side(table: Table) -> Iterator[Table]:
    filled = {column for row in (table.header, *table.body) for column in row.filled()}
    runs = _runs(sorted(filled))
    bands: list[_Band] = []
    for band in (_Band(table, run) for run in runs if len(runs) > 1):
        if bands and bands[-1].takes(band):
            left = bands.pop()
            band.texts, band.rows = band.texts | left.texts, band.rows | left.rows
            band.figures += left.figures
        bands.append(band)
    if len(bands) < 2:
        yield table
        return
    rows = [*table.titles, table.header, *table.body]
    edges = [0, *(band.last + 1 for band in bands)]
    for first, end in zip(edges, [*edges[1:-1], None], strict=False):
        cut = (Row(row.number, ("",) * first + row.cells[first:end]) for row in rows)
        for found in find_tables([row for row in cut if any(row.cells)]):
            # Loose figures at the side are someone's sums, unless they are dated.
            if found.header.number or any(find_date(" ".join(row.cells)) for row in found.body):
                yield found
