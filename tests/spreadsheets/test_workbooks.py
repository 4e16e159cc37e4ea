"""XLSX and ODS: other programs, merged cells, formulas and what is hidden."""

import io

import pytest
from openpyxl import Workbook

from tests.spreadsheets.books import (
    CASES,
    altered,
    as_ods,
    as_xlsx,
    asked,
    matches,
    ods_cell,
    ods_of,
    read,
    read_sheets,
    rows_of,
    summary,
    written,
)


def cells_of(content):
    return [tuple(cell.text for cell in row.cells) for row in read_sheets(content)[0]]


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
