"""LibreOffice workbooks. The library lays a whole sheet out in memory, so it is measured first."""

import io
import zipfile
from dataclasses import dataclass, field

from python_calamine import CalamineWorkbook

from scorekeeper.limits import refuse_over
from scorekeeper.notebooks import grid
from scorekeeper.notebooks.cells import cell_text
from scorekeeper.notebooks.grid import Grid, Sheet
from scorekeeper.notebooks.markup import new_parser
from scorekeeper.rules import Refused

_ERROR = "#ERROR"


@dataclass
class _Survey:
    """Follows the parser. One element can stand for a million rows, or as many spaces."""

    errors: dict[tuple[int, int], list[int]] = field(default_factory=dict)
    sheets: int = 0
    row: int = 0
    row_span: int = 0
    column: int = 0
    column_span: int = 0
    width: int = 0
    area: int = 0
    earlier_area: int = 0
    characters: int = 0
    spread: int = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition(":")[2]
        if name == "table":
            self.sheets += 1
            refuse_over(grid.SHEETS, self.sheets, "many_sheets")
            self.earlier_area += self.area
            self.row = self.row_span = self.width = self.area = 0
        elif name == "table-row":
            self.row += self.row_span
            self.row_span = _count(attributes, ":number-rows-repeated")
            self.column = self.column_span = 0
        elif name in ("table-cell", "covered-table-cell"):
            self._cell(attributes)
        elif name == "s":
            self._text(_count(attributes, ":c"))

    def data(self, text: str) -> None:
        self._text(len(text))

    def _cell(self, attributes: dict[str, str]) -> None:
        self.column += self.column_span
        self.column_span = _count(attributes, ":number-columns-repeated")
        self.spread = 0
        values = [value for key, value in attributes.items() if "value" in key or "formula" in key]
        if not values:
            return
        self.spread = self.row_span * self.column_span
        self.width = max(self.width, self.column + self.column_span)
        self.area = (self.row + self.row_span) * self.width
        grid.refuse_size(self.row + self.row_span, self.width, self.earlier_area + self.area)
        self._text(max(map(len, values)) if self.spread > 1 else 0)
        # The library reads #REF! as an empty cell, which would mean that a player was away.
        if "error" in values:
            for row in range(self.row, self.row + self.row_span):
                columns = self.errors.setdefault((self.sheets - 1, row), [])
                columns.extend(range(self.column, self.column + self.column_span))

    def _text(self, length: int) -> None:
        self.characters += length * self.spread
        refuse_over(grid.CHARACTERS, self.characters, "much_text")


def _count(attributes: dict[str, str], ending: str) -> int:
    counts = [int(value) for key, value in attributes.items() if key.endswith(ending)]
    if len(counts) > 1 or min(counts, default=1) < 0:
        raise ValueError(ending)
    return counts[0] if counts else 1


def read_ods(package: zipfile.ZipFile) -> list[Sheet]:
    manifest = package.read("META-INF/manifest.xml")
    if b"encryption-data" in manifest:
        raise Refused.because("bad_format", "file_locked")
    content, survey = package.read("content.xml"), _Survey()
    parser = new_parser()
    parser.StartElementHandler, parser.CharacterDataHandler = survey.start, survey.data
    parser.Parse(content, True)
    # The library is handed exactly what was measured, whatever else the file holds or claims.
    measured = io.BytesIO()
    with zipfile.ZipFile(measured, "w") as copy:
        copy.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        copy.writestr("META-INF/manifest.xml", "<manifest/>")
        copy.writestr("content.xml", content)
    measured.seek(0)
    collected = Grid()
    with CalamineWorkbook.from_filelike(measured) as book:
        for index, name in enumerate(book.sheet_names):
            collected.add_sheet(name)
            for row, values in enumerate(book.get_sheet_by_index(index).to_python(False)):
                texts = [cell_text(value) for value in values]
                for column in survey.errors.get((index, row), ()):
                    texts += [""] * (column + 1 - len(texts))
                    texts[column] = _ERROR
                collected.add_row(row + 1, texts)
    return collected.sheets
