"""Notebooks for the tests, and ways to save one in each format.

A notebook in `tests/cases/notebooks/kept/` has a title after `==`, and rows with `;` between the
cells. `#` starts a named sheet, `??` is what is asked and where, `!!` an answer, and `->`
a match that is read once the answers are given. All of them are model-labelled.
"""

import csv
import io
import re
import zipfile
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

import xlsxwriter
from openpyxl import Workbook

from scorekeeper.rules import check_match, plain_number, standing, teams
from scorekeeper.spreadsheets.files import read_file
from scorekeeper.spreadsheets.reading import read_notebook
from scorekeeper.spreadsheets.records import Known

CASES = Path(__file__).parents[1] / "cases" / "notebooks"
TO_ASK = CASES.with_name("notebooks-to-ask")
NOW = datetime(2026, 12, 1, 20, tzinfo=UTC)
TURKISH = {
    "a": [["TARİH", "Çağrı", "Işık", "Not"], ["14.05.2021", "262", "140,5", "öğle üstü; şans"]]
}
AS_READ = ['2021-05-14 Çağrı 262, Işık 140.5 "öğle üstü; şans"']


@dataclass
class Book:
    title: str
    sheets: dict[str, list[list[str]]] = field(default_factory=dict)
    asked: list[str] = field(default_factory=list)
    answers: dict[str, str] = field(default_factory=dict)
    matches: list[str] = field(default_factory=list)


def kept_books():
    for path in sorted((CASES / "kept").glob("*.txt")):
        for text in re.split(r"^== ", path.read_text("utf-8"), flags=re.MULTILINE)[1:]:
            title, *lines = text.strip().splitlines()
            book, sheet = Book(f"{path.stem}: {title}"), "Sayfa1"
            for line in lines:
                mark, _, rest = line.partition(" ")
                if mark == "#":
                    book.sheets[sheet := rest] = []
                elif mark == "!!":
                    book.answers.update([rest.split(" = ")])
                elif mark in ("??", "->"):
                    (book.asked if mark == "??" else book.matches).append(rest)
                else:
                    book.sheets.setdefault(sheet, []).append(line.split(";"))
            yield book


def rows_of(text):
    return [line.split(";") for line in text.strip().splitlines()]


def typed(text):
    """What a spreadsheet program makes of a cell that is typed into it."""
    if re.fullmatch(r"-?[0-9]+([.,](5|[27]5))?", text):
        return plain_number(float(text.replace(",", ".")))
    for pattern in ("%d.%m.%Y", "%Y-%m-%d"):
        try:
            return datetime.strptime(f"{text}Z", f"{pattern}%z").date()
        except ValueError:
            continue
    return text or None


def as_text(sheets, separator=";", encoding="utf-8"):
    (rows,) = sheets.values()
    file, width = io.StringIO(), max(map(len, rows))
    csv.writer(file, delimiter=separator).writerows(row + [""] * (width - len(row)) for row in rows)
    return file.getvalue().encode(encoding)


def as_xlsx(sheets):
    book, file = Workbook(write_only=True), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([typed(text) for text in row])
    book.save(file)
    return file.getvalue()


def ods_cell(text):
    value = typed(text)
    if value is None:
        return "<table:table-cell/>"
    if isinstance(value, date):
        kind = f'"date" office:date-value="{value}"'
    elif text.startswith("#REF"):
        kind = '"string" office:string-value="" calcext:value-type="error"'
    else:
        kind = '"string"' if value == text else f'"float" office:value="{value}"'
    shown = f"<text:p>{escape(text)}</text:p>"
    return f"<table:table-cell office:value-type={kind}>{shown}</table:table-cell>"


def as_ods(sheets):
    """With the blank million rows that LibreOffice writes below a formatted table."""
    blank = '<table:table-cell table:number-columns-repeated="1000"/>'
    below = f'<table:table-row table:number-rows-repeated="1048000">{blank}</table:table-row>'
    return ods_of(
        "".join(
            f"<table:table table:name={quoteattr(name)}>"
            + "".join(
                f"<table:table-row>{''.join(map(ods_cell, row))}{blank}</table:table-row>"
                for row in rows
            )
            + f"{below}</table:table>"
            for name, rows in sheets.items()
        )
    )


def ods_of(tables, prologue=""):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "calcext")
    )
    content = (
        f"{prologue}<office:document-content {spaces}><office:body><office:spreadsheet>{tables}"
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<m/>", "content.xml": content})


def written(more=lambda sheet: None):
    with xlsxwriter.Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Tarih", "Biz", "Puan", "Onlar", "Puan"])
        sheet.write_row(1, 0, ["14.05.2021", "Ali\r\nCan", 262, "Ece\r\nOya", 140])
        more(sheet)
    return file.getvalue()


def altered(content, name, change):
    with zipfile.ZipFile(io.BytesIO(content)) as package:
        parts = {part: package.read(part) for part in package.namelist()}
    return zipped({part: change(it) if name in part else it for part, it in parts.items()})


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as package:
        for name, content in parts.items():
            package.writestr(name, content)
    return file.getvalue()


def read_sheets(content):
    return read_file(content)[0]


def read(content, **answers):
    """A bare reason, such as `year`, answers every such question."""
    answers = {key if ":" in key else f"every:{key}": it for key, it in answers.items()}
    return read_notebook(read_sheets(content), answers, NOW, Known())


def answered(content, answers):
    """A column's letter, `2C` for the second layout's, or a question's reason names an answer."""
    given = dict(answers)
    for number, layout in enumerate(read(content).layouts, 1):
        prefix = str(number) if number > 1 else ""
        keys = {column.letter: column.key for column in layout.columns}
        for name, key in (keys | {"rows": f"{layout.key}:rows"}).items():
            if answer := given.pop(prefix + name, None):
                given[key] = answer
    if year := given.pop("new_year", None):
        questions = read(content, **given).questions
        given |= {it.key: year for it in questions if it.reason == "new_year"}
    return read(content, **given)


def asked(reading):
    """The open questions, or else the rows to check."""
    found = reading.open_questions or reading.doubts
    return [
        f"column {it.facts['column'].letter}"
        if it.reason == "column"
        else f"{it.reason} {it.spot.row}"
        for it in found
    ]


def summary(match):
    check_match(match)
    totals = standing(match).totals
    sides = ", ".join(
        f"{'+'.join(match.players[seat] for seat in team)} {plain_number(totals[team[0]])}"
        for team in teams(len(totals))
    )
    when = f"{match.started:%Y-%m-%dT%H:%M}".removesuffix("T12:00")
    hands = f" in {len(match.hands)}" if match.hands else ""
    return f"{when} {sides}{hands}" + (f' "{match.note}"' if match.note else "")


def matches(content):
    return [summary(match) for match in read(content).matches]
