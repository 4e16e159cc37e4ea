"""A notebook that comes again, longer or mended, adds only what is new."""

import io

import pytest
from openpyxl import load_workbook

from tests.spreadsheets.books import as_ods, rows_of
from tests.spreadsheets.import_page import (
    BOOK,
    HEAD,
    ROWS,
    SHOW,
    counts,
    field,
    preview,
    results,
    undo,
    upload,
)
from tests.support.clients import scores
from tests.support.copies import SyncClient, hand, match

WORKBOOK = "/group/export.xlsx"


def test_importing_again_adds_only_new_rows_wherever_they_are(api, member):
    preview(member, BOOK).press("Import")
    longer = HEAD + "01.01.2021;261;0;\n" + ROWS[2] + ROWS[0] * 3 + "01.07.2021;0;;261\n"
    page = preview(member, longer)
    assert counts(page) == {"New matches": 3, "Already here": 3}
    page.press("Import")
    assert counts(preview(member, longer)) == {"New matches": 0, "Already here": 6}


def test_renaming_and_merging_players_doubles_nothing(app, api, member):
    api.start(["Cancan", "Efe"])
    preview(member, BOOK).press("Import")
    SyncClient(app, api.key).rename("Ali", "Ali Rıza")
    SyncClient(app, api.key).merge("Can", "Cancan")
    renamed = BOOK.replace("Ali", "Ali Rıza").replace("Can", "Cancan")
    for book in (BOOK, renamed):
        assert counts(preview(member, book)) == {"New matches": 0, "Already here": 3}
    preview(member, BOOK + "01.06.2021;262;;5\n").press("Import")
    assert ("2021-06-01", {"Ali Rıza": 262, "Cancan": 5}) in results(api)
    assert sorted(api.export()["players"]) == ["Ali Rıza", "Ayşe", "Cancan", "Efe"]


def test_a_match_that_was_played_or_deleted_in_the_app_is_not_added(api, member):
    api.start(hands=[scores(262, 140)], started="2021-05-15T00:30:00+03:00")
    page = preview(member, BOOK)
    assert counts(page) == {"New matches": 2, "Already here": 1}
    page.press("Import")
    api.change("DELETE", api.export()["matches"][-1]["id"])
    assert counts(preview(member, BOOK)) == {"New matches": 0, "Already here": 3}


def test_a_row_that_cannot_be_read_is_never_taken_for_a_stored_match(member):
    preview(member, BOOK).press("Import")
    page = preview(member, HEAD + "14.05.2021;262;140;9O\n" + ROWS[2])
    assert counts(page) == {
        "New matches": 0,
        "Already here": 1,
        "Rows to check, left out for now": 1,
    }


def test_a_match_played_in_the_app_that_differs_by_a_half_is_queried(api, member):
    api.start(hands=[scores(262.5, 140.5)], started="2021-05-14T21:00:00+03:00")
    page = preview(member, HEAD + ROWS[0] + "14.05.2021;99;280;")
    assert counts(page) == {"New matches": 1, "Rows to check, left out for now": 1}
    assert "which ended 262½–140½" in page.text


def test_a_row_stays_out_after_a_note_a_new_column_and_rewritten_dates(member):
    page = preview(member, BOOK)
    page.press("Import", {field(page, "Row 4"): "out"})
    rows = "2021-05-14;262;140;;;ev\n" * 2 + "2021-05-21;;100;270;2. parti sayılmaz;ev"
    page = preview(member, as_ods({"2021": rows_of("Tarih;Ali;Ayşe;Can;Not;Yer\n" + rows)}))
    assert counts(page) == {"New matches": 0, "Already here": 2, "Left out by you": 1}


@pytest.mark.parametrize(
    "cells",
    [{"E2": 265}, {"E2": 140, "E3": 262}, {"C3": "Can"}],
    ids=["a total", "swapped totals", "a player"],
)
def test_a_row_that_was_mended_in_our_own_workbook_is_queried(member, api, cells):
    api.start(hands=[scores(262, 140)])
    book, file = load_workbook(io.BytesIO(member.client.get(WORKBOOK).data)), io.BytesIO()
    for address, value in cells.items():
        book.worksheets[0][address] = value
    book.save(file)
    page = preview(member, file.getvalue())
    assert counts(page) == {"New matches": 0, "Rows to check, left out for now": 1}
    assert "which ended 262–140 (Ali, Ayşe;" in page.texts("#doubts")[0]


def test_our_own_workbook_is_here_already_after_a_rename_and_a_late_substitute(app, api, member):
    won_before_ali_sat_down = [{"seat": 0, "until": [1], "person": "Nur"}]
    SyncClient(app, api.key).send(match(hand("h", 0, 262, 140), stints=won_before_ali_sat_down))
    workbook = member.client.get(WORKBOOK).data
    SyncClient(app, api.key).rename("Ayşe", "Ayşe K.")
    for book in (workbook, "Tarih;Nur;Ayşe K.\n01.03.2026;262;140"):
        assert counts(preview(member, book)) == {"New matches": 0, "Already here": 1}


@pytest.mark.parametrize(
    "mended",
    [
        *("21.05.2021;;110;270", "21.05.2021;;270;100", "28.05.2021;;100;270"),
        *("21.05.2021;100;;270", "21.05.2021;90;100;270", "21.05.2021;;105;280"),
        *("28.05.2021;;110;270", "28.05.2021;;270;100"),
    ],
    ids=[
        *("a total", "swapped", "the date", "a player", "one more", "both totals"),
        *("date and total", "date and swapped"),
    ],
)
def test_a_row_that_was_mended_in_the_sheet_is_checked_against_its_match(member, mended):
    preview(member, BOOK).press("Import")
    page = preview(member, HEAD + ROWS[0] * 2 + mended)
    assert counts(page)["New matches"] == 0
    assert "which ended 270–100 (Can, Ayşe; 21 May 2021)" in page.texts("#doubts")[0]
    assert counts(page.press("Import", {field(page, "Row 4"): "keep"}))["New matches"] == 1


def test_another_notebooks_match_with_one_total_alike_is_new(member):
    preview(member, BOOK).press("Import")
    assert counts(preview(member, HEAD + "28.05.2022;;110;270")) == {"New matches": 1}


def test_a_row_past_midnight_is_the_double_of_that_evenings_match(api, member):
    api.start(hands=[scores(262, 140)], started="2021-05-14T23:00:00+03:00")
    page = preview(member, "Tarih;Saat;Ali;Ayşe\n14.05.2021;00:45;262;140")
    assert counts(page) == {"New matches": 0, "Already here": 1}


def test_choices_and_rows_left_out_are_remembered_until_the_import_is_undone(api, member):
    head, rows = "Tarih;Ali;Ayşe\n", "03/04/2021;262;140\n04/04/2021;9;270\n"
    page = upload(member, head + rows)
    page = page.press(SHOW, {field(page, "day or the month"): "day"})
    page.press("Import", {field(page, "Row 3"): "out"})

    page = preview(member, "Defter\n" + head + "02/04/2021;261;1\n" + rows)
    assert counts(page) == {"New matches": 1, "Already here": 1, "Left out by you": 1}
    page.press("Import", {field(page, "Row 5"): ""})
    assert [day for day, _ in results(api)] == ["2021-04-02", "2021-04-03", "2021-04-04"]

    undo(member).press("Yes, undo the import")
    undo(member).press("Yes, undo the import")
    assert upload(member, head + rows).texts(".notebook-open")


def test_a_table_left_out_is_not_taken_for_another_with_its_headings(member):
    unfinished = "10.01.2025\nEl;Oya;Sarp\n1;50;40\n2;20;35\n\n"
    won = "{}.01.2025\nEl;Oya;Sarp\n1;50;40\n2;{};65\n\n".format
    page = upload(member, unfinished + won(3, 210))
    page.press(SHOW, {field(page, "Row 2"): "out"}).press("Import")
    page = preview(member, won(24, 220) + unfinished + won(3, 210))
    assert counts(page) == {"New matches": 1, "Already here": 1}
    assert page.texts("#remarks p") == ["Row 7: This table is left out."]


def test_an_answer_for_all_rows_is_not_taken_for_later_ones(member):
    book = BOOK + "".join(f"0{total}.06.2021;9;{total};\n" for total in range(1, 4))
    preview(member, book).press("Import", {"every:below_target": "keep"}).press("Import")
    assert counts(preview(member, book + "15.06.2021;19;8;")) == {
        "New matches": 0,
        "Already here": 6,
        "Rows to check, left out for now": 1,
    }
