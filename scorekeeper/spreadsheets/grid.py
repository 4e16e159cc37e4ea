"""A spreadsheet as rows of cells, whatever file it came from, and the limits on its size."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from scorekeeper.limits import MEGABYTE, refuse_over
from scorekeeper.rules import Refused
from scorekeeper.spreadsheets.cells import EMPTY, Cell, read_cell
from scorekeeper.spreadsheets.records import Spot
from scorekeeper.spreadsheets.vocabulary import Kind, kinds_in

FILE_MEGABYTES = 8
UNPACKED_MEGABYTES = 40
SHEETS = 2000
ROWS = 50_000
COLUMNS = 200
CELLS = 1_000_000
CHARACTERS = FILE_MEGABYTES * MEGABYTE

_UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\ufeff\ud800-\udfff]")


@dataclass
class Row:
    spot: Spot
    cells: Sequence[Cell]
    hidden: bool

    def at(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else EMPTY

    def follows(self, other: "Row") -> bool:
        """With no empty row between them."""
        return self.spot.row == other.spot.row + 1

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells if cell.text]

    @property
    def figures(self) -> int:
        return sum(len(cell.totals) or cell.is_figure for cell in self.cells)

    @property
    def keyword(self) -> Kind | None:
        """Whether it opens with a word such as Toplam, Ortalama or Devreden."""
        first = next(cell for cell in self.cells if cell.text)
        kinds = kinds_in(first.text) if first.is_text else set()
        return next((kind for kind in (Kind.TALLY, Kind.START, Kind.TOTAL) if kind in kinds), None)


# Only the rows that hold something.
Sheet = list[Row]


class Grid:
    """Collects sheets, and refuses as soon as they pass a limit."""

    def __init__(self) -> None:
        self.sheets: dict[str, Sheet] = {}
        self._read_cell = cache(read_cell)
        self._rows = self._cells = self._characters = 0

    def add_row(self, spot: Spot, values: Sequence[str], *, hidden: bool = False) -> None:
        self._characters += sum(map(len, values))
        refuse_over(CHARACTERS, self._characters, "much_text")
        texts = [text and tidy(text) for text in values] if any(values) else []
        while texts and not texts[-1]:
            texts.pop()
        if texts:
            self._rows += 1
            self._cells += len(texts)
            refuse_size(max(spot.row, self._rows), len(texts), self._cells)
            row = Row(spot, tuple(map(self._read_cell, texts)), hidden)
            self.sheets.setdefault(spot.sheet, []).append(row)


def refuse_size(rows: int, columns: int, cells: int) -> None:
    refuse_over(ROWS, rows, "many_rows")
    refuse_over(COLUMNS, columns, "many_columns")
    refuse_over(CELLS, cells, "many_cells")


def refuse_megabytes(most: int, size: int, reason: str) -> None:
    if size > most * MEGABYTE:
        raise Refused.because("too_large", reason, most=most)


def tidy(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text.strip()
    visible = _UNSEEN.sub("", text)
    # Composing takes quadratic time on a long run of accents, and only names need it.
    return (unicodedata.normalize("NFC", visible) if len(text) < 200 else visible).strip()
