"""XLSX and ODS. The library lays a whole sheet out in memory, so the XML is measured first."""

import io
import re
import zipfile
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, NoReturn
from xml.parsers import expat

from python_calamine import CalamineWorkbook, SheetVisibleEnum
from xlsxwriter.utility import xl_cell_to_rowcol

from scorekeeper.limits import refuse_over
from scorekeeper.rules import Refused
from scorekeeper.spreadsheets import grid
from scorekeeper.spreadsheets.cells import MERGED_LEFT, UNSAVED_FORMULA
from scorekeeper.spreadsheets.own_workbook import is_our_hands_sheet
from scorekeeper.spreadsheets.records import Spot

_ODS = "application/vnd.oasis.opendocument.spreadsheet"
_HELD_ELEMENTS = 300_000
_ADDRESS = re.compile("^[A-Z]{1,3}[0-9]{1,9}$")

Address = tuple[int, int]


@dataclass
class _Marks:
    """What the library does not tell of a sheet. It does tell an XLSX's merged cells."""

    hidden_rows: set[int] = field(default_factory=set)
    unsaved_formulas: set[Address] = field(default_factory=set)
    merged: list[tuple[Address, Address]] = field(default_factory=list)


class _Survey:
    """Follows the parser. One element can stand for a million rows, or as many spaces."""

    def __init__(self) -> None:
        # By an XLSX part's file name, or by an ODS sheet's index.
        self._marks: defaultdict[str, _Marks] = defaultdict(_Marks)
        self._sheet_ids: list[str] = []
        self._parts: dict[str, str] = {}
        self._lengths: Counter[int] = Counter()
        self._uses: Counter[int] = Counter()
        self._sheets = self._cells = self._characters = self._area = self._earlier_area = 0
        self._row = self._rows = self._column = self._columns = self._height = self._width = 0

    def marks(self, sheet: int) -> _Marks:
        return self._marks[self._parts[self._sheet_ids[sheet]] if self._sheet_ids else str(sheet)]

    def measure(self, name: str, part: bytes) -> None:
        self._name, self._sheet = name, _Marks()
        self._hidden = self._lacks_value = self._in_value = False
        self._spread, self._string, self._type, self._value = 0, -1, "", ""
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
            self._in_value = True
        elif name == "f":
            self._fill()
            # A formula whose value is empty text says so by its type.
            self._lacks_value = self._type not in ("str", "inlineStr")
        elif name in ("row", "table-row"):
            visibility = attributes.get("hidden") or attributes.get("table:visibility")
            self._hidden = visibility in ("1", "true", "collapse", "filter")
            self._row = int(attributes["r"]) - 1 if "r" in attributes else self._row + self._rows
            self._rows = _count(attributes, ":number-rows-repeated")
            self._column = self._columns = 0
        elif name == "sheet" and self._name == "xl/workbook.xml":
            self._sheet_ids += [it for key, it in attributes.items() if key.endswith(":id")]
        elif name == "Relationship" and self._name == "xl/_rels/workbook.xml.rels":
            self._parts[attributes["Id"]] = attributes["Target"].rpartition("/")[2]
        elif name == "si":
            self._string += 1
        elif name == "p":
            self._lacks_value = False
        elif name == "s":
            self._add_text(self._spread * _count(attributes, ":c"))
        elif name == "sheetData" or (name == "table" and "ref" not in attributes):
            self._sheets += 1
            refuse_over(grid.SHEETS, self._sheets, "many_sheets")
            part = self._name.rpartition("/")[2] if name == "sheetData" else str(self._sheets - 1)
            self._sheet = self._marks[part]
            self._earlier_area += self._area
            self._row = self._rows = self._height = self._width = self._area = 0

    def _cell(self, name: str, attributes: dict[str, str]) -> None:
        self._column, self._columns, self._spread = self._column + self._columns, 1, 0
        if name == "c":
            self._type, self._value = attributes.get("t", ""), ""
            if "r" in attributes:
                self._row, self._column = xl_cell_to_rowcol(
                    _ADDRESS.findall(attributes["r"].upper())[0]
                )
            return
        self._columns = _count(attributes, ":number-columns-repeated")
        if values := [it for key, it in attributes.items() if "value" in key or "formula" in key]:
            self._fill()
            self._add_text(self._spread * max(map(len, values)) if self._spread > 1 else 0)
            # LibreOffice gives empty text no type either, but does write its paragraph.
            self._lacks_value = not any("value" in key for key in attributes)
            if name == "covered-table-cell":
                left, right = self._column - 1, self._column + self._columns - 1
                for row in range(self._row, self._row + self._rows):
                    self._sheet.merged.append(((row, left), (row, right)))

    def _fill(self) -> None:
        if self._spread:
            return
        self._spread = max(self._rows * self._columns, 1)
        self._cells += self._spread
        self._height = max(self._height, self._row + max(self._rows, 1))
        self._width = max(self._width, self._column + self._columns)
        self._area = self._height * self._width
        # Empty cells among the filled ones take memory too, though less.
        cells = max(self._cells, (self._earlier_area + self._area) // 3)
        grid.refuse_size(self._height, self._width, cells)
        if self._hidden:
            self._sheet.hidden_rows.update(range(self._row, self._row + self._rows))

    def _data(self, text: str) -> None:
        if self._in_value:
            self._lacks_value = False
        if self._type == "s":
            self._value += text
        elif self._string >= 0:
            self._lengths[self._string] += len(text)
        elif self._spread > 1:
            self._add_text(self._spread * len(text))

    def _end(self, tag: str) -> None:
        self._in_value = False
        if self._lacks_value and tag.rpartition(":")[2] in ("c", "table-cell"):
            self._sheet.unsaved_formulas.add((self._row, self._column))
            self._lacks_value = False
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
                survey.measure(name, part := package.read(name))
                copy.writestr(name, part)
    measured.seek(0)
    collected = grid.Grid()
    with CalamineWorkbook.from_filelike(measured) as book:
        refuse_over(grid.SHEETS, len(book.sheet_names), "many_sheets")
        for index, about in enumerate(book.sheets_metadata):
            sheet = book.get_sheet_by_index(index, load_merged_cells=is_xlsx)
            marks = survey.marks(index)
            if is_xlsx:
                marks.merged = sheet.merged_cell_ranges or []
            # As an empty cell, #REF! would mean that a player was away.
            rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
            if about.visible != SheetVisibleEnum.Visible:
                marks.hidden_rows.update(range(len(rows)))
            _collect(grid.tidy(about.name[:100]), rows, marks, collected)
    return [*collected.sheets.values()]


def _collect(sheet: str, rows: list[list[Any]], marks: _Marks, collected: grid.Grid) -> None:
    for row, column in marks.unsaved_formulas:
        rows += [[] for _ in range(len(rows), row + 1)]
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = UNSAVED_FORMULA
    covered = 0
    for (top, left), (bottom, right) in marks.merged:
        for number, values in enumerate(rows[top : bottom + 1]):
            under = slice(left + (not number), right + 1)
            is_figure = not number and isinstance(next(iter(values[left:]), None), float | int)
            values[under] = [MERGED_LEFT if is_figure else ""] * len(values[under])
            refuse_over(grid.CELLS, covered := covered + 1, "many_cells")
    for number, values in enumerate(rows):
        texts = [it if isinstance(it, str) else _as_typed(it) or "#ERROR" for it in values]
        if not number and is_our_hands_sheet(texts):
            return
        collected.add_row(Spot(sheet, number + 1), texts, hidden=number in marks.hidden_rows)


def _as_typed(value: object) -> str:
    """As text, every format is read by the same code."""
    if isinstance(value, float):
        return f"{value:.6f}".rstrip("0").rstrip(".") if abs(value) < 1e15 else str(value)
    if isinstance(value, datetime):
        # Excel keeps a time as a fraction of a day, so 21:30 can come back as 21:29:59.999.
        value = (value + timedelta(milliseconds=500)).replace(microsecond=0)
        return value.isoformat(" ").removesuffix(" 00:00:00")
    return str(value)
