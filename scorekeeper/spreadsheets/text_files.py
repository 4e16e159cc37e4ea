"""CSV and tab-separated text, with whatever separator Excel chose."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, pairwise

from scorekeeper.rules import Refused
from scorekeeper.spreadsheets.cells import read_cell
from scorekeeper.spreadsheets.grid import COLUMNS, Grid, Sheet
from scorekeeper.spreadsheets.records import Spot

_SEPARATORS = "\t;,|"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[;,\t]*(?:\r\n|\r|\n)', re.IGNORECASE)
_SAMPLE_ROWS = 50
_SAMPLE_CHARACTERS = 50_000


def read_text(text: str) -> list[Sheet]:
    if re.search("[\0-\x08\x0e-\x19]", text[:_SAMPLE_CHARACTERS]):
        raise Refused.because("bad_format", "file_unknown")
    if stated := _SEPARATOR_LINE.match(text):
        separator, text = stated[1], text[stated.end() :]
    if not stated or separator not in _SEPARATORS:
        separator = max(_SEPARATORS, key=lambda mark: _figures(text[:_SAMPLE_CHARACTERS], mark))
    grid, number = Grid(), 0
    widths: Counter[int] = Counter()
    halves: dict[int, int] = {}
    try:
        for number, cells in enumerate(_records(text, separator), 1):
            grid.add_row(Spot("", number), cells)
            if separator == "," and 1 < len(cells) <= COLUMNS and any(cells):
                if _has_stray_decimals(cells):
                    halves.setdefault(len(cells), number)
                elif sum(map(bool, cells)) > 1:
                    widths[len(cells)] += 1
    except csv.Error:
        raise Refused.because("bad_format", "stray_quote", row=number + 1) from None
    if too_wide := [row for width, row in halves.items() if widths and width > max(widths)]:
        raise Refused.because("bad_format", "comma_twice", row=min(too_wide))
    return [*grid.sheets.values()]


def _records(text: str, separator: str) -> Iterator[list[str]]:
    stream = io.StringIO(_with_loose_quotes_escaped(text, separator), newline="")
    return csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=True)


def _with_loose_quotes_escaped(text: str, separator: str) -> str:
    """A ditto mark opens no quoted cell. Nor does `"Kral" Ali`, as Excel's clipboard gives it."""
    edge = re.escape(separator) + r"\r\n"
    # Among pasted cells, quotation marks with a tab between them belong to two cells.
    inside = '[^"\t]*' if separator == "\t" else '[^"]*'
    cell_forms = (
        rf'"\r?\n[^"{edge}]+"',
        '(?P<ditto>")',
        f'"{inside}(?:""{inside})*"',
        *([r'(?P<loose>"[^\t\r\n]*)'] if separator == "\t" else []),
    )

    def escaped(cell: re.Match[str]) -> str:
        return '"{}"'.format(cell[0].replace('"', '""')) if cell.lastgroup else cell[0]

    return re.sub(rf"(?<![^{edge}]) *(?:{'|'.join(cell_forms)})(?![^{edge}])", escaped, text)


def _figures(sample: str, separator: str) -> tuple[int, bool]:
    """The right separator sets the most numbers and dates free. Sniffers trip over 180,5."""
    found = 0
    with suppress(csv.Error):
        for cells in islice(_records(sample, separator), _SAMPLE_ROWS):
            if len(cells) > 1:
                read = (read_cell(cell.strip()) for cell in cells)
                found += sum(cell.points is not None or cell.is_date for cell in read)
    return found, separator in sample


def _has_stray_decimals(cells: list[str]) -> bool:
    """Whether an unquoted 180,5 may have been cut in two."""
    return any(
        right in ("5", "50", "25", "75") and left[-1:].isdigit() for left, right in pairwise(cells)
    )
