"""Files of other kinds, and files past a limit."""

import io

import pytest
from openpyxl import Workbook

from scorekeeper.rules import Refused
from scorekeeper.spreadsheets import grid
from scorekeeper.web.wording.problems import describe
from tests.spreadsheets.books import (
    AS_READ,
    TURKISH,
    altered,
    as_ods,
    as_xlsx,
    matches,
    ods_of,
    read,
    written,
    zipped,
)

OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)


def refusal(content):
    with pytest.raises(Refused) as refused:
        read(content)
    return describe(refused.value.problems[0])


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"%PDF-1.7\n", "a PDF"),
        (b"\x89PNG\r\n\x1a\n", "a picture"),
        (b"\xff\xd8\xff\xe0" + bytes(9_000_000), "a picture"),
        (b"\0\0\0\x18ftypheic", "a picture"),
        (b"\0\0\0\x18ftypmp42", "a video"),
        (b"SQLite format 3\0", "SQLite database"),
        (b"\x1f\x8b\x08", "archive"),
        (zipped({"defter.csv": "a"}), "ZIP"),
        (zipped({"word/document.xml": "a"}), "a document"),
        (zipped({"ppt/presentation.xml": "a"}), "presentation"),
        (zipped({"Index/Document.iwa": "a"}), "Numbers"),
        (zipped({"mimetype": "application/vnd.oasis.opendocument.text"}), "a document"),
        (zipped({"xl/workbook.bin": "a"}), "XLSB"),
        (OLD_OFFICE, "save it as XLSX"),
        (OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "password"),
        (OLD_OFFICE + "WordDocument".encode("utf-16-le"), "a document"),
        (b'\xef\xbb\xbf {"players": []}', "JSON"),
        (b"<!DOCTYPE html><table>", "web page"),
        (b'<?xml version="1.0"?><Workbook>', "XML"),
        (bytes(range(256)), "This file is not a spreadsheet"),
        (b"", "No results"),
        (b"Dear diary,\nwe played.", "No results"),
        (as_xlsx(TURKISH)[:900], "damaged"),
        (zipped({"xl/workbook.xml": "<a"}), "damaged"),
        (ods_of("<table:table>"), "damaged"),
        (ods_of("&a;", '<!DOCTYPE a [<!ENTITY a "b">]>'), "damaged"),
        (b'Date,Ann,Bob\n1.2.21,262,"1\n2.2.21,262,1\n', "Row 2 has a quotation mark"),
        (b"Date,Ann,Bob,Cy\n1.2.21,262,140,5,\n", "Row 2 has too many cells"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_named(content, words):
    assert words in refusal(content)


def far_cell(address):
    book, file = Workbook(), io.BytesIO()
    book.active["A1"] = book.active[address] = 1
    book.save(file)
    return file.getvalue()


def repeated(rows=1, columns=1, text="a"):
    cell = f'table:number-columns-repeated="{columns}" office:value-type="string"'
    return ods_of(
        f'<table:table table:name="a"><table:table-row table:number-rows-repeated="{rows}">'
        f"<table:table-cell {cell}><text:p>{text}</text:p></table:table-cell>"
        "</table:table-row></table:table>"
    )


def with_its_sheet_listed_again(part):
    again = b"".join(b'<sheet name="%d" sheetId="1" r:id="rId1"/>' % it for it in range(2000))
    return part.replace(b"</sheets>", again + b"</sheets>")


def padded(content, name):
    return altered(content, name, lambda part: part + b" " * (grid.UNPACKED_MEGABYTES << 20))


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: b"a;1\n" * 2_100_000, "at most 8 MB"),
        (lambda: b"a;1\n" * 50_001, "50000 rows"),
        (lambda: b"1;" * 201, "200 columns"),
        (lambda: (b";" * 199 + b"1\n") * 5001, "1000000 cells"),
        (lambda: far_cell("XFD1048576"), "50000 rows"),
        (lambda: far_cell("XFD2"), "200 columns"),
        (lambda: padded(as_xlsx(TURKISH), "xl/worksheets/sheet1.xml"), "40 MB once it is unpacked"),
        (lambda: padded(as_ods(TURKISH), "content.xml"), "40 MB once it is unpacked"),
        (lambda: zipped({"xl/workbook.xml": f"<a>{'<b/>' * 400_000}</a>"}), "1000000 cells"),
        (lambda: written(lambda sheet: sheet.write(49_999, 199, 1)), "1000000 cells"),
        (
            lambda: written(lambda sheet: sheet.write_column(3, 0, ["a" * 30_000] * 300)),
            "characters",
        ),
        (lambda: altered(written(), "xl/workbook.xml", with_its_sheet_listed_again), "2000 sheets"),
        (lambda: repeated(rows=10**9), "50000 rows"),
        (lambda: repeated(columns=16_384), "200 columns"),
        (lambda: repeated(rows=50_000, columns=200), "1000000 cells"),
        (lambda: repeated(rows=1000, columns=100, text="a" * 1000), "characters"),
        (lambda: repeated(text='<text:s text:c="4000000000"/>'), "characters"),
        (lambda: ods_of('<table:table table:name="a"/>' * 2001), "2000 sheets"),
    ],
)
def test_past_a_limit_a_file_is_refused_by_that_limit(make, words):
    assert words in refusal(make())


def test_a_coloured_cell_far_away_is_not_held_against_a_workbook():
    book, file = Workbook(), io.BytesIO()
    for row in TURKISH["a"]:
        book.active.append(row)
    book.active["XFD1048576"].number_format = "0.0"
    book.save(file)
    assert matches(file.getvalue()) == AS_READ
