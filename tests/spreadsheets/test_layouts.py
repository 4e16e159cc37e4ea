"""Notebooks as people keep them, each saved in every format that can hold it."""

import json
from random import Random

import pytest

from scorekeeper.rules import Refused, standing
from tests.spreadsheets.books import (
    CASES,
    answered,
    as_ods,
    as_text,
    as_xlsx,
    asked,
    kept_books,
    read,
    summary,
)

BOOKS = list(kept_books())
EXPECTED = json.loads((CASES / "expected.json").read_text("utf-8"))


def files_of(sheets):
    yield "xlsx", as_xlsx(sheets)
    yield "ods", as_ods(sheets)
    if list(sheets) == ["Sayfa1"]:
        yield "csv", as_text(sheets, ",", "utf-8-sig")
        yield "semicolons", as_text(sheets, ";")
        yield "tabs", as_text(sheets, "\t", "utf-16")


@pytest.mark.parametrize("book", BOOKS, ids=lambda book: book.title)
def test_a_notebook_is_read_alike_in_every_format(book):
    for kind, content in files_of(book.sheets):
        assert asked(read(content)) == book.asked, kind
        reading = answered(content, book.answers)
        assert not reading.open_questions, kind
        assert [summary(match) for match in reading.matches] == book.matches, kind


@pytest.mark.parametrize("book", [it for it in BOOKS if not it.asked], ids=lambda book: book.title)
def test_moving_a_table_down_and_right_under_a_title_changes_nothing(book):
    moved = {
        name: [[], ["", "Bizim defter"], [], *(["", "", "", *row] for row in rows)]
        for name, rows in book.sheets.items()
    }
    reading = read(as_ods(moved))
    assert (asked(reading), [summary(match) for match in reading.matches]) == ([], book.matches)


@pytest.mark.parametrize("name", [name for name, it in EXPECTED.items() if isinstance(it, list)])
def test_the_worked_notebooks(name):
    reading = read((CASES / name).read_bytes())
    assert asked(reading) == []
    for match, expected in zip(reading.matches, EXPECTED[name], strict=True):
        result = standing(match)
        assert {
            "date": match.started.date().isoformat(),
            "totals": dict(zip(match.players, result.totals, strict=True)),
            "winners": [match.players[seat] for seat in result.winners],
            "rubik": [match.players[seat] for seat in result.rubik],
            "note": match.note,
            "hands": len(match.hands),
        } == {"note": "", "hands": 0} | expected


def test_a_date_alone_means_noon_and_a_days_matches_keep_their_order():
    first, second, *_ = read((CASES / "people.csv").read_bytes()).matches
    assert first.started.isoformat() == "2023-10-08T12:00:00+00:00"
    assert first.started < second.started < first.started.replace(minute=1)
    assert first.id != second.id


def test_ids_do_not_depend_on_the_layout_the_order_or_the_letter_case():
    by_people = read("Tarih;Ali;Ayşe\n14.05.2021;262;140,5\n15.05.2021;1;262".encode())
    by_sides = read(
        "Date,Us,Pts,Them,Pts\n2021-05-15,AYŞE,262,ALİ,1\n2021-05-14,ali,262.0,Ayşe,140½".encode()
    )
    assert [it.id for it in by_people.matches] == [it.id for it in reversed(by_sides.matches)]


def test_a_spoilt_cell_never_breaks_the_reader_or_makes_an_unsound_match():
    random = Random(13)
    spoilers = ["", "-", "0", "x", "260", "Ali", "Toplam", "Tarih", "1.1.2020", "9" * 30, "1e99"]
    spoilers += ["El", "Puan", "&", "3/4", "271-180", "?", "²", "٣", "a" * 300, "Devreden", "1"]
    answers = {f"every:{it}": "keep" for it in ("below_target", "far_too_high")}
    refusals = set()
    for _ in range(600):
        rows = [[*row] for row in random.choice([*random.choice(BOOKS).sheets.values()])] or [[""]]
        for _ in range(random.randint(1, 4)):
            row = random.choice(rows)
            row[random.randrange(len(row))] = random.choice(spoilers)
        try:
            reading = read(as_text({"": rows}), date="2020-01-01", **answers)
        except Refused as refusal:
            refusals.add(refusal.problems[0].reason)
        else:
            assert all(map(summary, reading.matches))
    assert refusals <= {"no_results"}
