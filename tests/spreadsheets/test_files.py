"""Encodings, separators, files of other kinds, and limits."""

import io
import json

import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from scorekeeper.decoding import decode
from scorekeeper.formats.json_text import parse_json
from scorekeeper.rules import Refused
from scorekeeper.spreadsheets import grid
from scorekeeper.web.wording.problems import describe
from tests.spreadsheets.books import (
    CASES,
    altered,
    as_ods,
    as_text,
    as_xlsx,
    asked,
    ods_cell,
    ods_of,
    read,
    read_sheets,
    rows_of,
    summary,
    zipped,
)

TURKISH = {
    "a": [["TARİH", "Çağrı", "Işık", "Not"], ["14.05.2021", "262", "140,5", "öğle üstü; şans"]]
}
AS_READ = ['2021-05-14 Çağrı 262, Işık 140.5 "öğle üstü; şans"']
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)


def matches(content):
    return [summary(match) for match in read(content).matches]


def cells_of(content):
    return [tuple(cell.text for cell in row.cells) for row in read_sheets(content)[0]]


def refusal(content):
    with pytest.raises(Refused) as refused:
        read(content)
    return describe(refused.value.problems[0])


@pytest.mark.parametrize("separator", ";,\t|")
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1254", "cp857", "mac_turkish"]
)
def test_whatever_encoding_and_separator_excel_chose(encoding, separator):
    assert matches(as_text(TURKISH, separator, encoding)) == AS_READ


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1254", "Date,José,Zoë\r2021-05-14,262,140½\r"),
        ("cp1254", "Date;İpek;Ümit\n14.05.2021;262;140"),
        ("cp857", "Date;Ayşe;Ali\n14.05.2021;262;140"),
    ],
)
def test_a_page_that_a_few_letters_cannot_settle_is_called_a_guess_and_can_be_named(encoding, text):
    assert decode(text.encode(encoding)).guessed
    assert decode(text.encode(encoding), encoding) == (text.encode(), encoding, False)


@pytest.mark.parametrize(
    ("encoding", "one", "other"),
    [
        ("mac_turkish", "Ayşe", "Ali"),
        ("mac_turkish", "Yiğit", "Aslı"),
        ("cp857", "Gökhan", "Ali"),
        ("cp1254", "İpek", "Işık"),
        ("cp1252", "José", "Zoë"),
        ("utf-16-le", "Ann", "Bob"),
        ("utf-16-be", "Ann", "Bob"),
        ("cp1251", "Иван", "Ольга"),
        ("cp1253", "Γιάννης", "Μαρία"),
        ("cp1256", "محمد", "فاطمة"),
    ],
)
def test_a_few_names_among_many_figures_keep_their_letters(encoding, one, other):
    text = f"Date;{one};{other}\r\n" + "14.05.2021;262;140\r\n" * 4
    assert matches(text.encode(encoding)) == [f"2021-05-14 {one} 262, {other} 140"] * 4


def test_json_is_decoded_alike_but_never_as_dos_or_macintosh():
    for name, encoding in [
        ("İpek Işık", "cp1254"),
        ("Ольга Иванова", "cp1251"),
        ("Işık", "utf-32"),
    ]:
        assert parse_json(f'["{name}"]'.encode(encoding)) == [name]
    assert parse_json(f'{" " * 300_000}["Işık"]'.encode()) == ["Işık"]
    with pytest.raises(Refused, match="bad_encoding"):
        parse_json('["Ayşe"]'.encode("mac_turkish"))


def written(more=lambda sheet: None):
    with xlsxwriter.Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Tarih", "Biz", "Puan", "Onlar", "Puan"])
        sheet.write_row(1, 0, ["14.05.2021", "Ali\r\nCan", 262, "Ece\r\nOya", 140])
        more(sheet)
    return file.getvalue()


def strict(part):
    for kind in (b"spreadsheetml", b"officeDocument"):
        part = part.replace(
            b"schemas.openxmlformats.org/%s/2006" % kind, b"purl.oclc.org/ooxml/" + kind
        )
    return part


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("", lambda part: part),
        ("styles", lambda part: part.replace(b"</fills>", b"<fill/></fills>")),
        ("styles", lambda part: part.replace(b"<xf ", b'<xf shiny="1" ')),
        ("", strict),
    ],
    ids=["two lines in a cell", "an empty fill", "an unknown style", "Strict Open XML"],
)
def test_a_workbook_from_another_program(name, change):
    assert matches(altered(written(), name, change)) == ["2021-05-14 Ali+Can 262, Ece+Oya 140"]


def test_a_value_under_a_merged_cell_is_not_read():
    def merge(sheet):
        sheet.merge_range(3, 0, 4, 1, "top")
        sheet.write_row(4, 0, ["under", "under", "beside"])

    rows = cells_of(written(merge))[2:]
    assert rows == [("top",), ("", "", "beside")]
    cell = '<table:{0} office:value-type="string"><text:p>{0}</text:p></table:{0}>'
    cells = "".join(map(cell.format, ["table-cell", "covered-table-cell", "table-cell"]))
    book = ods_of(
        f'<table:table table:name="a"><table:table-row>{cells}</table:table-row></table:table>'
    )
    assert cells_of(book)[0] == ("table-cell", "", "table-cell")


def test_partners_share_a_total_that_is_merged_across_their_columns():
    book, file = Workbook(), io.BytesIO()
    book.active.append(["Tarih", "Ali", "Can", "Ece", "Oya"])
    book.active.append(["14.05.2021", 263, 263, 101, 101])
    book.active.append(["21.05.2021", 262, None, 100])
    for cells in ("B3:C3", "D3:E3"):
        book.active.merge_cells(cells)
    book.save(file)
    assert matches(file.getvalue())[1] == "2021-05-21 Ali+Can 262, Ece+Oya 100"


def test_the_line_that_names_the_separator():
    assert matches(b"sep=;\r\n" + as_text(TURKISH)) == AS_READ


@pytest.mark.parametrize(
    "text", ["140,5", "140.50", "140½", "140 ½", "140 1/2", " 140,5\xa0", "1.405E+02", "'140,5"]
)
def test_a_half_however_it_is_written(text):
    assert matches(f"Tarih;Ali;Can\n1.2.21;262;{text}".encode()) == [
        "2021-02-01 Ali 262, Can 140.5"
    ]


@pytest.mark.parametrize("text", ["-12", "−12", "–12", "(12)", "12-", "- 12", "-12.0000000001"])
def test_a_loss_however_it_is_written(text):
    assert matches(f"Tarih;Ali;Can\n1.2.21;262;{text}".encode()) == ["2021-02-01 Ali 262, Can -12"]


@pytest.mark.parametrize(
    "joint", ["-", " - ", "–", "&", " & ", "+", "/", ", ", " ve ", " VE ", " and ", " ile ", "\n"]
)
def test_partners_however_they_are_joined(joint):
    rows = rows_of("Tarih;Biz;Puan;Onlar;Puan\n1.2.21;A;262;B;9")
    rows[1][1::2] = [f"Ali{joint}Can", f"Ece{joint}Veli"]
    assert matches(as_text({"": rows})) == ["2021-02-01 Ali+Can 262, Ece+Veli 9"]


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_workbook_that_libreoffice_saved(kind):
    """It has merged headings and dates, formulas, an error, a comment and a sheet of hands."""
    reading = read((CASES / f"libreoffice.{kind}").read_bytes())
    assert [summary(match) for match in reading.matches] == [
        '2021-03-12 Ali+Çağrı 271, Ayşe+Işık 180.5 "ilk  parti"',
        "2021-03-12 Ali 122, İpek 263.5",
        "2022-02-05 Ali+Çağrı 267.5, Ayşe+Işık 89.5 in 3",
    ]
    assert [(doubt.reason, doubt.spot.row) for doubt in reading.doubts] == [("not_a_total", 7)]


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


@settings(max_examples=300)
@given(
    st.lists(st.text() | st.sampled_from(["Ali", "Zeynep", "<meta charset=cp1251>"]), max_size=3)
)
def test_utf8_and_plain_ascii_are_never_taken_for_a_code_page(names):
    document = {"players": names}
    assert parse_json(json.dumps(document, ensure_ascii=False).encode()) == document


@pytest.mark.parametrize("write", [as_xlsx, as_ods])
def test_an_error_in_a_cell_is_read_as_it_shows_and_not_as_empty(write):
    assert cells_of(write({"a": [["x", "#REF!", "3"]]}))[0] == ("x", "#REF!", "3")


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_hidden_row_is_checked_and_a_formula_may_give_empty_text(kind):
    """LibreOffice saved it. The hidden row is on the second sheet."""
    content = (CASES / f"libreoffice-hidden.{kind}").read_bytes()
    assert [(it.reason, *it.spot) for it in read(content).doubts] == [("hidden", "Yeni", 3)]
    assert matches(content) == [
        "2021-05-07 Ali 262, Ayşe 130",
        "2021-05-14 Ali 262, Ayşe 140",
        "2021-05-28 Ali 100, Can 270.5",
    ]
    assert len(read(content, **{"every:hidden": "keep"}).matches) == 4


def test_the_rows_of_a_hidden_sheet_are_checked():
    rows = rows_of("Tarih;Ali;Ayşe\n14.05.2021;262;140")
    sheets = {"Eski": rows, "Yeni": [rows[0], ["14.05.2021", "262", "104"]]}
    style = (
        b'<office:automatic-styles xmlns:style="urn:oasis:names:tc:opendocument:xmlns:style:1.0">'
        b'<style:style style:name="away" style:family="table">'
        b'<style:table-properties table:display="false"/></style:style></office:automatic-styles>'
    )

    def hide_in_ods(part):
        styled = part.replace(b"<office:body>", style + b"<office:body>")
        return styled.replace(b'table:name="Eski"', b'table:name="Eski" table:style-name="away"')

    def hide_in_xlsx(part):
        return part.replace(b'state="visible"', b'state="hidden"', 1)

    for content in (
        altered(as_ods(sheets), "content", hide_in_ods),
        altered(as_xlsx(sheets), "xl/workbook.xml", hide_in_xlsx),
    ):
        assert [(it.reason, *it.spot) for it in read(content).doubts] == [("hidden", "Eski", 2)]
        assert matches(content) == ["2021-05-14 Ali 262, Ayşe 104"]
        assert len(read(content, hidden="keep").matches) == 2


def test_a_formula_with_no_saved_value_is_no_absent_player():
    rows = "Tarih;Ali;Ayşe;Can\n14.05.2021;262;140;\n15.05.2021;262;;1\n16.05.2021;262;140;=1+299"
    cell = ods_cell("=1+299").encode()
    formula = b'<table:table-cell table:formula="of:=1+299"/>'
    ods = altered(as_ods({"a": rows_of(rows)}), "content", lambda part: part.replace(cell, formula))
    for content in (as_xlsx({"a": rows_of(rows)}), ods):
        assert (asked(read(content)), len(matches(content))) == (["unsaved_formula 4"], 2)


def test_cells_quoted_as_excels_clipboard_quotes_them():
    """It quotes only a cell with a line break or a tab, and leaves other quotation marks bare."""
    pasted = (
        "Tarih\tTakım 1\tPuan\tTakım 2\tPuan\tNot\r\n"
        '01.05.2026\t"Ali\nCan"\t280\t"\nOya & Naz"\t150\t"Kral" kazandı\r\n'
        '"\t"\t270\t"\t140\t"dedi ki\n""yeter"""\r\n'
        '"\tAli\t100\tOya\t262\t"\r\n'
        '"\tAli\t101\tOya\t262\t5" ekran\r\n'
    )
    assert matches(pasted.encode()) == [
        '2026-05-01 Ali+Can 280, Oya+Naz 150 ""Kral" kazandı"',
        '2026-05-01 Ali+Can 270, Oya+Naz 140 "dedi ki\n"yeter""',
        '2026-05-01 Ali 100, Oya 262 "dedi ki\n"yeter""',
        '2026-05-01 Ali 101, Oya 262 "5" ekran"',
    ]


def test_quotation_marks_in_two_pasted_notes_swallow_no_row():
    pasted = 'Tarih\tAli\tCan\tNot\n1.5.21\t262\t1\t"şanslı\n2.5.21\t263\t1\tbitti"\n'
    assert matches(pasted.encode()) == [
        '2021-05-01 Ali 262, Can 1 ""şanslı"',
        '2021-05-02 Ali 263, Can 1 "bitti""',
    ]
