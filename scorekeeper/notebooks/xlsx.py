"""Excel workbooks, streamed a row at a time."""

import io
import warnings
import zipfile
from contextlib import closing, suppress
from typing import Any
from xml.parsers.expat import ExpatError

from openpyxl import load_workbook

from scorekeeper.limits import refuse_over
from scorekeeper.notebooks import grid
from scorekeeper.notebooks.cells import cell_text
from scorekeeper.notebooks.grid import Grid, Sheet
from scorekeeper.notebooks.markup import new_parser
from scorekeeper.notebooks.vocabulary import is_our_hands_sheet
from scorekeeper.rules import Refused

# Cells that are only coloured or ruled cost little, so far more of them are let by.
_BLANK_CELLS = 20 * grid.CELLS
_BLANK_ROWS = 1_100_000
_HELD_ELEMENTS = 300_000
# By the name of a part's root: the element that the library lets go of, and its depth.
_STREAMED = {"worksheet": ("row", 2), "sst": ("si", 1)}


class _Survey:
    """Counts rows, and the elements that the library would hold at once."""

    def __init__(self) -> None:
        self._filled_rows = self._streamed = 0

    def measure(self, part: bytes) -> None:
        self._depth = self._held = 0
        self._unit: tuple[str, int] | None = None
        self._filled = False
        parser = new_parser()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        # A picture is no XML, and a damaged sheet is the library's to refuse.
        with suppress(ExpatError):
            parser.Parse(part, True)

    def _start(self, tag: str, _attributes: object) -> None:
        if not self._depth:
            self._unit = _STREAMED.get(tag.rpartition(":")[2])
        elif self._depth == 4:
            self._filled = True
        self._depth += 1
        self._held += 1
        if self._held > _HELD_ELEMENTS:
            raise _too_many_cells()

    def _end(self, tag: str) -> None:
        self._depth -= 1
        if self._depth < 3 and (tag.rpartition(":")[2], self._depth) == self._unit:
            self._streamed += 1
            self._filled_rows += self._filled and self._depth == 2
            self._held, self._filled = 0, False
            refuse_over(grid.ROWS, self._filled_rows, "many_rows")
            if self._streamed > _BLANK_ROWS:
                raise _too_many_cells()


def _too_many_cells() -> Refused:
    return Refused.because("too_large", "many_cells", most=grid.CELLS)


def read_xlsx(package: zipfile.ZipFile, content: bytes) -> list[Sheet]:
    survey = _Survey()
    for part in package.infolist():
        survey.measure(package.read(part))
    # openpyxl warns of every feature that it would lose on saving, and nothing is saved.
    warnings.filterwarnings("ignore", module="openpyxl")
    collected, passed = Grid(), 0
    book = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    with closing(book):
        refuse_over(grid.SHEETS, len(book.worksheets), "many_sheets")
        sheet: Any
        for sheet in book.worksheets:
            collected.add_sheet(sheet.title)
            # The size that a sheet states may be wrong, in either direction.
            sheet.reset_dimensions()
            for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
                passed += len(values) + 4
                if passed > _BLANK_CELLS:
                    raise _too_many_cells()
                if values.count(None) < len(values):
                    texts = [cell_text(value) for value in values]
                    collected.add_row(number, texts)
                    if number == 1 and is_our_hands_sheet(texts):
                        break
    return collected.sheets
