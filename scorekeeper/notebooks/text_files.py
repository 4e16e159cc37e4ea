"""CSV and tab-separated text, in whatever encoding and with whatever separator Excel chose."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, pairwise

from scorekeeper.notebooks.cells import Shape, shape_of
from scorekeeper.notebooks.grid import COLUMNS, Grid, Sheet
from scorekeeper.notebooks.memory import one_reading
from scorekeeper.rules import Refused

# Excel's "CSV", "CSV (MS-DOS)" and "CSV (Macintosh)". The first reads Western text too.
_CODE_PAGES = ("cp1254", "cp857", "mac_turkish")
_EXPECTED = re.compile("[çğıöşüÇĞİÖŞÜâ¼½¾–—’“”…\xa0]")
_SEPARATORS = "\t;,|"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[;,\t]*(?:\r\n|\r|\n)', re.IGNORECASE)
_SAMPLE_ROWS = 200
_SAMPLE_CHARACTERS = 50_000


def decode(content: bytes) -> str:
    encoding = json.detect_encoding(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise Refused.because("bad_format", "file_unknown") from None
        sample = content[:_SAMPLE_CHARACTERS]
        page = max(_CODE_PAGES, key=lambda page: _likeness(sample.decode(page, "replace")))
        text = content.decode(page, "replace")
        if not _is_binary(text) and re.search(r"[À-ÅÈ-Ïà-åè-ï]{3}", text):
            # Another alphabet's code page comes out as whole words of accents.
            raise Refused.because("bad_encoding") from None
    if _is_binary(text):
        raise Refused.because("bad_format", "file_unknown")
    return text


def _likeness(text: str) -> int:
    accented = sum(letter.islower() and not letter.isascii() for letter in _EXPECTED.sub("", text))
    return 2 * len(_EXPECTED.findall(text)) + 2 * accented - len(re.findall("[a-z][À-Þİ]", text))


def _is_binary(text: str) -> bool:
    return re.search("[\0-\x08\x0e-\x19]", text[:_SAMPLE_CHARACTERS]) is not None


@one_reading()
def read_text(text: str) -> list[Sheet]:
    text = text.lstrip("\ufeff")
    if stated := _SEPARATOR_LINE.match(text):
        separator, text = stated[1], text[stated.end() :]
    if not stated or separator not in _SEPARATORS:
        separator = max(_SEPARATORS, key=lambda mark: _figures(text[:_SAMPLE_CHARACTERS], mark))
    grid, number = Grid(), 0
    grid.add_sheet("")
    widths: Counter[int] = Counter()
    halves: dict[int, int] = {}
    try:
        for number, cells in enumerate(_records(text, separator), 1):
            grid.add_row(number, cells)
            if separator == "," and 1 < len(cells) <= COLUMNS and any(cells):
                if _has_stray_decimals(cells):
                    halves.setdefault(len(cells), number)
                elif sum(map(bool, cells)) > 1:
                    widths[len(cells)] += 1
    except csv.Error:
        raise Refused.because("bad_format", "stray_quote", row=number + 1) from None
    if too_wide := [row for width, row in halves.items() if widths and width > max(widths)]:
        raise Refused.because("bad_format", "comma_twice", row=min(too_wide))
    return grid.sheets


def _records(text: str, separator: str) -> Iterator[list[str]]:
    stream = io.StringIO(text, newline="")
    return csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=True)


def _figures(sample: str, separator: str) -> tuple[int, bool]:
    """The right separator sets the most numbers and dates free."""
    found = 0
    with suppress(csv.Error):
        for cells in islice(_records(sample, separator), _SAMPLE_ROWS):
            if len(cells) > 1:
                found += sum(shape_of(cell.strip()) in (Shape.NUMBER, Shape.DATE) for cell in cells)
    return found, separator in sample


def _has_stray_decimals(cells: list[str]) -> bool:
    """Whether an unquoted 180,5 may have been cut in two."""
    return any(
        right in ("5", "50", "25", "75") and left[-1:].isdigit() for left, right in pairwise(cells)
    )
