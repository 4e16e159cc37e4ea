"""The app's own workbook and its blank template, read back."""

import io
from datetime import date

import pytest
from openpyxl import load_workbook

from tests.spreadsheets.import_page import (
    SHOW,
    counts,
    preview,
    results,
    upload,
)
from tests.support.clients import FOUR, Api, Visitor, scores


def test_our_own_workbook_keeps_any_name(app, api, member):
    names = [
        "Ayşe-Nur",
        "Mehmet-Ali",
        "=1+1",
        "007",
        "Toplam",
        "-",
        "Ali & Can",
        "Biz",
        "Ay?e",
        "#1",
    ]
    names += [
        "Ayşe",
        "Ayse",
        "12.03.2021",
        "x",
        "_x000D_",
        "<r>a</r>",
        "Ali Can",
        "Ali",
        "Can",
        "[A]",
    ]
    for pair in zip(names[::2], names[1::2], strict=True):
        api.start(list(pair), [scores(262, 1, pair)], note="-")
    other = Api(app.test_client())
    preview(Visitor(app, other.key), member.client.get("/group/export.xlsx").data).press("Import")
    read_back = other.export()["matches"]
    assert sorted(name for match in read_back for name in match["result"]) == sorted(names)
    assert {match["note"] for match in read_back} == {"-"}


@pytest.mark.parametrize("language", ["en", "tr"])
def test_our_own_workbook_reads_as_results_and_doubles_nothing(app, api, member, language):
    api.start(FOUR, [scores(200, 5, FOUR), scores(70.5, 5, FOUR)], note="=1+1", id="0012")
    api.start(hands=[scores(150, 1)], rules={"target": 100, "rubik_line": 50})
    api.start(hands=[scores(10, 1)])
    workbook = Visitor(app, api.key, language).client.get("/group/export.xlsx").data
    page = upload(member, workbook)
    assert "The JSON export keeps the hands too." in page.text
    page = page.press(SHOW)
    assert counts(page) == {"New matches": 0, "Already here": 2}
    assert "the match is not finished" in page.text

    other = Api(app.test_client())
    preview(Visitor(app, other.key), workbook).press("Import")
    four, two = other.export()["matches"]
    assert (four["id"], four["players"], four["note"]) == ("0012", FOUR, "=1+1")
    assert four["started"] == api.export()["matches"][0]["started"]
    assert list(four["result"].values()) == [270.5, 10, 270.5, 10]
    assert two["result"] == {"Ali": 150, "Ayşe": 1}


@pytest.mark.parametrize(("language", "heading"), [("en", "Player 1"), ("tr", "1. oyuncu")])
def test_the_blank_template_reads_back_once_filled(app, api, member, language, heading):
    blank = Visitor(app, api.key, language).client.get("/group/notebook/template.xlsx").data
    assert "No results were found" in upload(member, blank).text
    book, file = load_workbook(io.BytesIO(blank)), io.BytesIO()
    assert book.active["B1"].value == heading
    rows = [
        [date(2021, 5, 14), "Ali", "Can", 262, "Ece", "Efe", 9, None, None, "ilk"],
        [None, "Ali", None, 1, "Ece", None, 2, "Can", 262],
        [None, "Ali", None, 1, "Ece", None, 262],
    ]
    for row in rows:
        book.active.append(row)
        book.save(file := io.BytesIO())
        page = preview(member, file.getvalue())
        assert counts(page)["New matches"] == 1
        page.press("Import")
    assert [result for _, result in results(api)] == [
        {"Ali": 262, "Ece": 9, "Can": 262, "Efe": 9},
        {"Ali": 1, "Ece": 2, "Can": 262},
        {"Ali": 1, "Ece": 262},
    ]
