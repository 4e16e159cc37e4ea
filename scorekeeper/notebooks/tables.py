"""Finds the tables on a sheet: under titles, beside one another, and one below the next."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from scorekeeper.notebooks.cells import Shape, shape_of
from scorekeeper.notebooks.dates import find_date, find_year
from scorekeeper.notebooks.grid import Row
from scorekeeper.notebooks.vocabulary import FIGURES, NAMES, Kind, read_heading

_SCORES = (Shape.NUMBER, Shape.TOTALS)
_LEADING = (Kind.DATE, Kind.HAND)
_STRUCTURE = (*_LEADING, Kind.MATCH, Kind.COUNTER, Kind.TALLY, Kind.WINNER, *NAMES, *FIGURES)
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

    def weight(run: list[int]) -> tuple[bool, bool]:
        leads = any(read_heading(header.cells[column]).kind in _LEADING for column in run)
        return len(run) > 1 and leads, len(run) > 1

    runs = _runs(header.filled())
    best = max(runs, key=weight)
    return best if len(best) > 1 else header.filled()


def _next_header(rows: Sequence[Row], header: int, lead: list[int]) -> int | None:
    headings = {text for text in rows[header].cells if text}
    for at in range(header + 1, len(rows)):
        row = rows[at]
        shapes = [shape_of(row.cell(column)) for column in lead]
        if Shape.NUMBER in shapes or Shape.TOTALS in shapes or not _opens_table(rows, at):
            continue
        if not any(map(row.cell, lead)) and rows[at - 1].number == row.number - 1:
            # The headings of another table at the side, unless this one has ended.
            continue
        if not any(map(row.cell, lead)) and any(
            other.cell(column) for other in rows[at + 1 : at + 3] for column in lead[:1]
        ):
            continue
        # Words where totals belong are a doubtful row, unless something shows a fresh start.
        apart = rows[at - 1].number < row.number - 1 or _is_title(rows[at - 1])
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

    def is_result(row: Row) -> bool:
        scores = len(_having(row, Shape.NUMBER)) + 2 * len(_having(row, Shape.TOTALS))
        if alone and _having(row, Shape.DATE) and _having(row, Shape.TEXT):
            scores += 1
        worded = any(read_heading(row.cells[at]).plain for at in _having(row, Shape.TEXT))
        return scores > 1 and (alone or (bool(_having(row, Shape.DATE)) and not worded))

    found = [at for at, row in enumerate(rows) if is_result(row)]
    if not found:
        return [], list(rows)
    end = len(rows) if alone else found[-1] + 1
    table = Table(list(rows[: found[0]]), Row(0, ()), list(rows[found[0] : end]))
    return [table], list(rows[end:])


class _Band:
    """Neighbouring columns, between empty ones."""

    def __init__(self, table: Table, columns: list[int]) -> None:
        self.last = columns[-1]
        self.texts = [text for column in columns if (text := table.header.cell(column))]
        self.headings = [read_heading(text) for text in self.texts]
        self.kinds = {heading.kind for heading in self.headings if heading.plain}
        self.rows: set[int] = set()
        self.scored: set[int] = set()
        self.figures = self.names = 0
        for column in columns:
            cells = {row.number: shape_of(text) for row in table.body if (text := row.cell(column))}
            numbers = {number for number, shape in cells.items() if shape in _SCORES}
            kind = read_heading(table.header.cell(column)).kind
            self.rows |= cells.keys()
            if len(numbers) * 2 > len(cells) and kind not in (*_LEADING, Kind.COUNTER, Kind.MATCH):
                self.scored |= numbers
                self.figures += 1
            elif Shape.TEXT in cells.values() and kind in (None, Kind.WINNER, Kind.LOSER, *NAMES):
                self.names += 1

    def takes(self, other: "_Band") -> bool:
        """Whether the gap before `other` is only spacing within one table."""
        if Kind.TALLY in self.kinds | other.kinds or self.kinds & other.kinds & set(_LEADING):
            return False
        if not self.figures:
            return bool(self.texts) or len(self.rows) <= len(other.rows) + 1
        if not other.texts or not self.texts:
            return False
        if len(other.scored - self.rows) * 10 > len(other.scored):
            return False
        if not other.figures:
            return True
        if not other.names:
            return self.figures < 2 or not set(other.texts) & set(self.texts)
        if any(mark in ("3", "4") for heading in other.headings for mark in heading.marks):
            return True
        return self.figures < 2 and len(other.scored) * 10 >= len(self.scored) * 9

    def extend(self, other: "_Band") -> None:
        self.last = other.last
        self.texts += other.texts
        self.kinds |= other.kinds
        self.rows |= other.rows
        self.scored |= other.scored
        self.figures += other.figures


def _side_by_side(table: Table) -> Iterator[Table]:
    filled = {column for row in (table.header, *table.body) for column in row.filled()}
    runs = _runs(sorted(filled))
    bands: list[_Band] = []
    for band in (_Band(table, run) for run in runs if len(runs) > 1):
        if bands and bands[-1].takes(band):
            bands[-1].extend(band)
        else:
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
