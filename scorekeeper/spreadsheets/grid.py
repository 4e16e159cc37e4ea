"""A spreadsheet as rows of text, whatever file it came from, and the limits on its size."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from scorekeeper.limits import MEGABYTE, refuse_over
from scorekeeper.rules import Refused

FILE_MEGABYTES = 8
UNPACKED_MEGABYTES = 40
SHEETS = 2000
ROWS = 50_000
COLUMNS = 200
CELLS = 1_000_000
CHARACTERS = FILE_MEGABYTES * MEGABYTE
# Stands in the cell of a formula that was saved without its value.
UNSAVED_FORMULA = "=?"

_UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\ufeff\ud800-\udfff]")


class Row(NamedTuple):
    """`number` is the one that a spreadsheet program shows."""

    number: int
    cells: tuple[str, ...]
    hidden: bool = False


class Sheet(NamedTuple):
    """Only the rows that hold something. A text file's one sheet has no name."""

    name: str
    rows: list[Row]


@dataclass
class Grid:
    """Collects sheets, and refuses as soon as they pass a limit."""

    sheets: list[Sheet] = field(default_factory=list)
    _rows: int = 0
    _cells: int = 0
    _characters: int = 0

    def add_sheet(self, name: str) -> None:
        refuse_over(SHEETS, len(self.sheets) + 1, "many_sheets")
        self.sheets.append(Sheet(_tidy(name[:100]), []))

    def add_row(self, number: int, texts: Sequence[str], *, hidden: bool = False) -> None:
        self._characters += sum(map(len, texts))
        refuse_over(CHARACTERS, self._characters, "much_text")
        cells = [text and _tidy(text) for text in texts] if any(texts) else []
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            self._rows += 1
            self._cells += len(cells)
            refuse_size(max(number, self._rows), len(cells), self._cells)
            self.sheets[-1].rows.append(Row(number, tuple(cells), hidden))


def refuse_size(rows: int, columns: int, cells: int) -> None:
    refuse_over(ROWS, rows, "many_rows")
    refuse_over(COLUMNS, columns, "many_columns")
    refuse_over(CELLS, cells, "many_cells")


def refuse_megabytes(most: int, size: int, reason: str) -> None:
    if size > most * MEGABYTE:
        raise Refused.because("too_large", reason, most=most)


def _tidy(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text.strip()
    visible = _UNSEEN.sub("", text)
    # Composing takes quadratic time on a long run of accents, and only names need it.
    return (unicodedata.normalize("NFC", visible) if len(text) < 200 else visible).strip()
