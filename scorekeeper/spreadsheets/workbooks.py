"""XLSX and ODS. The library lays a whole sheet out in memory, so the XML is measured first."""

import io
import re
import zipfile
from collections import Counter
from contextlib import suppress
from typing import Any, NoReturn
from xml.parsers import expat

from python_calamine import CalamineWorkbook

from scorekeeper.limits import refuse_over
from scorekeeper.rules import Refused
from scorekeeper.spreadsheets import grid
from scorekeeper.spreadsheets.cells import cell_text
from scorekeeper.spreadsheets.vocabulary import is_our_hands_sheet

_ODS = "application/vnd.oasis.opendocument.spreadsheet"
_HELD_ELEMENTS = 300_000
_ADDRESS = re.compile("([A-Z]{1,9})([0-9]{1,9})")


class _Survey:
    """Follows the parser. One element can stand for a million rows, or as many spaces."""

    def __init__(self) -> None:
        # The library tells only an XLSX's. A covered ODS cell is merged with the one on its left.
        self.merged: dict[int, list[tuple[tuple[int, int], tuple[int, int]]]] = {}
        self._lengths: Counter[int] = Counter()
        self._uses: Counter[int] = Counter()
        self._sheets = self._cells = self._characters = self._area = self._earlier_area = 0
        self._row = self._rows = self._column = self._columns = self._height = self._width = 0

    def measure(self, part: bytes) -> None:
        self._spread, self._string, self._shared, self._value = 0, -1, False, ""
        parser = expat.ParserCreate()
        parser.buffer_text, parser.EntityDeclHandler = True, _refuse_entity
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._data
        parser.Parse(part, True)
        # The library copies a shared string into every cell that uses it.
        self._add_text(sum(self._lengths[at] * uses for at, uses in self._uses.items()))
        self._uses.clear()

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition(":")[2]
        if name in ("c", "table-cell", "covered-table-cell"):
            self._cell(name, attributes)
        elif name in ("v", "is"):
            self._fill()
        elif name in ("row", "table-row"):
            self._row = int(attributes["r"]) - 1 if "r" in attributes else self._row + self._rows
            self._rows = _count(attributes, ":number-rows-repeated")
            self._column = self._columns = 0
        elif name == "si":
            self._string += 1
        elif name == "s":
            self._add_text(self._spread * _count(attributes, ":c"))
        elif name == "sheetData" or (name == "table" and "ref" not in attributes):
            self._sheets += 1
            refuse_over(grid.SHEETS, self._sheets, "many_sheets")
            self._earlier_area += self._area
            self._row = self._rows = self._height = self._width = self._area = 0

    def _cell(self, name: str, attributes: dict[str, str]) -> None:
        self._column, self._columns, self._spread = self._column + self._columns, 1, 0
        if name == "c":
            self._shared, self._value = attributes.get("t") == "s", ""
            if "r" in attributes:
                ((letters, number),) = _ADDRESS.findall(attributes["r"].upper())
                self._row, self._column = int(number) - 1, grid.column_index(letters)
            return
        self._columns = _count(attributes, ":number-columns-repeated")
        if values := [it for key, it in attributes.items() if "value" in key or "formula" in key]:
            self._fill()
            self._add_text(self._spread * max(map(len, values)) if self._spread > 1 else 0)
            if name == "covered-table-cell":
                left, right = self._column - 1, self._column + self._columns - 1
                for row in range(self._row, self._row + self._rows):
                    self.merged.setdefault(self._sheets - 1, []).append(((row, left), (row, right)))

    def _fill(self) -> None:
        self._spread = max(self._rows * self._columns, 1)
        self._cells += self._spread
        self._height = max(self._height, self._row + max(self._rows, 1))
        self._width = max(self._width, self._column + self._columns)
        self._area = self._height * self._width
        # Empty cells among the filled ones take memory too, though less.
        cells = max(self._cells, (self._earlier_area + self._area) // 3)
        grid.refuse_size(self._height, self._width, cells)

    def _data(self, text: str) -> None:
        if self._shared:
            self._value += text
        elif self._string >= 0:
            self._lengths[self._string] += len(text)
        elif self._spread > 1:
            self._add_text(self._spread * len(text))

    def _end(self, _tag: str) -> None:
        if self._value.strip().isdecimal():
            self._uses[int(self._value)] += 1
        self._value = ""

    def _add_text(self, characters: int) -> None:
        self._characters += characters
        refuse_over(grid.CHARACTERS, self._characters, "much_text")


def _refuse_entity(*_declaration: object) -> NoReturn:
    raise ValueError("an entity could swell unmeasured")


def _count(attributes: dict[str, str], ending: str) -> int:
    counts = [int(value) for key, value in attributes.items() if key.endswith(ending)]
    if len(counts) > 1 or min(counts, default=1) < 0:
        raise ValueError(ending)
    return counts[0] if counts else 1


def read_workbook(package: zipfile.ZipFile, *, is_xlsx: bool) -> list[grid.Sheet]:
    survey, measured = _Survey(), io.BytesIO()
    # The library is handed exactly what was measured, whatever else the file holds or claims.
    with zipfile.ZipFile(measured, "w") as copy:
        names = [
            name for name in dict.fromkeys(package.namelist()) if name.endswith((".xml", ".rels"))
        ]
        if not is_xlsx:
            if b"encryption-data" in package.read("META-INF/manifest.xml"):
                raise Refused.because("bad_format", "file_locked")
            copy.writestr("mimetype", _ODS)
            names = ["META-INF/manifest.xml", "content.xml"]
        elif package.read("xl/workbook.xml").count(b"<") > _HELD_ELEMENTS:
            raise Refused.because("too_large", "many_cells", most=grid.CELLS)
        for name in sorted(names, key=lambda name: "sharedstrings" not in name.lower()):
            # The library refuses a workbook that lacks a part which it needs.
            with suppress(expat.ExpatError):
                survey.measure(part := package.read(name))
                copy.writestr(name, part)
    measured.seek(0)
    collected = grid.Grid()
    with CalamineWorkbook.from_filelike(measured) as book:
        for index, name in enumerate(book.sheet_names):
            collected.add_sheet(name)
            sheet = book.get_sheet_by_index(index, load_merged_cells=is_xlsx)
            # As an empty cell, #REF! would mean that a player was away.
            rows: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
            covered = 0
            merged = sheet.merged_cell_ranges if is_xlsx else survey.merged.get(index, [])
            for (top, left), (bottom, right) in merged:
                for number, row in enumerate(rows[top : bottom + 1]):
                    under = slice(left + (not number), right + 1)
                    row[under] = [""] * len(row[under])
                    refuse_over(grid.CELLS, covered := covered + 1, "many_cells")
            for number, values in enumerate(rows):
                texts = [it if isinstance(it, str) else cell_text(it) or "#ERROR" for it in values]
                collected.add_row(number + 1, texts)
                if not number and is_our_hands_sheet(texts):
                    break
    return collected.sheets
