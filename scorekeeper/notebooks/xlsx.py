"""Excel workbooks, streamed a row at a time."""

import io
import warnings
from contextlib import closing
from typing import Any

from openpyxl import load_workbook

from scorekeeper.limits import refuse_over
from scorekeeper.notebooks import grid
from scorekeeper.notebooks.cells import cell_text
from scorekeeper.notebooks.grid import Grid, Sheet
from scorekeeper.notebooks.vocabulary import is_our_hands_sheet
from scorekeeper.rules import Refused

# Cells that are only coloured or ruled cost little, so far more of them are let by.
_BLANK_CELLS = 20 * grid.CELLS


def read_xlsx(content: bytes) -> list[Sheet]:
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
                    raise Refused.because("too_large", "many_cells", most=grid.CELLS)
                if values.count(None) < len(values):
                    texts = [cell_text(value) for value in values]
                    collected.add_row(number, texts)
                    if number == 1 and is_our_hands_sheet(texts):
                        break
    return collected.sheets
