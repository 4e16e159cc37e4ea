"""What the import page's first step asks, and what the answers do."""

import pytest

from tests.spreadsheets.books import CASES, TO_ASK, as_ods, kept_books, rows_of
from tests.spreadsheets.import_page import (
    HEAD,
    ROWS,
    SHOW,
    counts,
    field,
    preview,
    results,
    upload,
)
from tests.support.clients import Visitor


@pytest.mark.parametrize(
    ("known", "written", "asked"),
    [
        ("Mehmet", "Mehmt", True),
        ("Hasan", "Hasan abi", True),
        ("Oya Er", "Oya", True),
        ("Ali", "Alp", False),
        ("Oyuncu 11", "Oyuncu 12", False),
    ],
)
def test_which_names_look_alike(api, member, known, written, asked):
    api.start([known, "Deniz"])
    page = upload(member, f"Tarih;Biz;Puan;Onlar;Puan\n14.05.2021;{written};262;Deniz;140")
    assert bool(page.texts(".notebook-open")) == asked


def test_an_open_question_holds_the_import_and_an_answer_can_be_changed(api, member):
    page = upload(member, (CASES / "unclear-dates.csv").read_bytes())
    order = field(page, "day or the month")
    page = page.press(SHOW, {"step": "import"}).press(SHOW, {order: "day"})
    assert (results(api), page.texts("h2")) == ([], ["3 Apr 2021", "5 Apr 2021"])
    page.press("Back to the tables").press(SHOW, {order: "month"}).press("Import")
    assert [day for day, _ in results(api)] == ["2021-03-04", "2021-05-04"]


def test_known_names_prove_their_columns_and_the_rest_is_asked_once(api, member):
    api.start(["Nermin", "Şükrü", "Hayri"])
    book = (TO_ASK / "money-column.csv").read_text("utf-8")
    page = upload(member, book)
    assert page.texts("th.notebook-open") == ["Kasa"]
    page.press(SHOW, {field(page, "Kasa"): "unused"}).press("Import")
    assert api.export()["players"] == ["Nermin", "Şükrü", "Hayri"]
    page = preview(member, "Tarih;Nermin;Şükrü;Hayri;Kasa\n28.08.2021;270;1;;100")
    assert page.texts(".notebook-match p") == ["Nermin (Won) 270", "Şükrü 1"]


def test_money_that_passes_for_an_opponent_is_shown_as_a_new_player_first(api, member):
    api.start(["Nermin", "Şükrü"])
    page = upload(member, "Tarih;Nermin;Şükrü;Kasa\n07.08.2026;271;180;\n14.08.2026;262;;145")
    assert page.texts("#names label > span") == ["Kasa"]
    page = page.press(SHOW, {field(page, "column D"): "unused"})
    assert page.texts(".notebook-doubt p:first-child") == [
        "Row 3 A total is missing: a match needs two."
    ]
    page.press("Import")
    assert api.export()["players"] == ["Nermin", "Şükrü"]


def test_a_column_that_was_empty_is_not_remembered_as_unused(member):
    preview(member, HEAD + ROWS[0]).press("Import")
    assert upload(member, HEAD + "21.05.2021;1;262;50").texts("th.notebook-open") == ["Can"]


def test_names_like_a_known_players_are_asked_about_once(api, member):
    api.start(["Ayşe", "Zeynep", "Mehmet Ali", "Alp"])
    book = "Tarih;Ayse;Zeynap;Mehmet;Ali\n14.05.2021;262;140;;\n15.05.2021;;;262;1"
    page = upload(member, book)
    assert page.texts(".notebook-open > span") == [
        "“Ayse” looks like “Ayşe”. Who is it?",
        "“Zeynap” looks like “Zeynep”. Who is it?",
        "“Mehmet” looks like “Mehmet Ali”. Who is it?",
    ]
    said = {"name:Ayse": "Ayşe", "name:Zeynap": "Zeynep", "name:Mehmet": "Mehmet"}
    page.press(SHOW, said | {"name:Ali": "Alp"}).press("Import")
    preview(member, book + "\n16.05.2021;262;;;2").press("Import")
    assert [result for _, result in results(api)[:3]] == [
        {"Ayşe": 262, "Zeynep": 140},
        {"Mehmet": 262, "Alp": 1},
        {"Ayşe": 262, "Alp": 2},
    ]


def test_a_tables_year_is_shown_and_can_be_changed(api, member):
    page = upload(member, (TO_ASK / "remark.csv").read_bytes())
    assert page.value(field(page, "which year")) == "2026"
    page.press(SHOW, {field(page, "which year"): "2019"}).press("Import")
    assert [day[:7] for day, _ in results(api)] == ["2019-01"] * 3


def test_where_the_dates_start_again_their_year_is_asked(api, member):
    page = upload(member, "2021\nTarih;Oya;Sarp\n5 Kasım;280;1\n4 Şubat;270;1")
    assert page.texts(".notebook-open > span") == [
        "The dates start again at “4 Şubat”. In which year was that?"
    ]
    page.press(SHOW, {field(page, "start again"): "2022"}).press("Import")
    assert [day for day, _ in results(api)] == ["2021-11-05", "2022-02-04"]


def test_an_extra_column_and_a_missing_date_are_answered(api, member):
    page = upload(member, (TO_ASK / "extra-column.csv").read_bytes())
    answers = {"Oya": "person", "Sarp": "person", "Iskarta": "unused", "no date": "2026-02-01"}
    assert page.texts("#names") == []
    page = page.press(SHOW, {field(page, words): it for words, it in answers.items()})
    assert page.texts("#names label > span") == ["Oya", "Sarp"]
    page.press(SHOW).press("Import")
    (match,) = api.export()["matches"]
    assert (match["started"][:10], api.totals(match["id"])) == ("2026-02-01", [265, 175])


def test_a_table_is_left_out_and_read_after_all(member):
    page = upload(member, (TO_ASK / "dues.csv").read_bytes())
    rows = field(page, "each row")
    page = page.press(SHOW, {rows: "out"})
    assert (counts(page), "This table is left out." in page.text) == ({"New matches": 0}, True)
    page = page.press("Back to the tables").press(SHOW, {rows: "matches"})
    assert "Ocak" in page.texts("th.notebook-open")


def test_tables_with_the_same_headings_share_their_choices_but_one_can_be_left_out(api, member):
    okey = HEAD + "01.06.2021;300;20;\n02.06.2021;280;25;\n"
    page = upload(member, as_ods({"Okey": rows_of(okey), "Kanasta": rows_of(HEAD + ROWS[2])}))
    assert len(page.texts(".notebook-grid")) == 1
    page.press(SHOW, {field(page, "Okey"): "out"}).press("Import")
    assert results(api) == [("2021-05-21", {"Ayşe": 100, "Can": 270})]


def test_an_encoding_in_doubt_is_asked_by_its_spelling(api, member):
    page = preview(member, "Tarih;İlker;Ali\n5.6.2021;262;2".encode("cp1254"))
    assert "İlker (Turkish, Windows)" in page.texts(".notebook-open option")
    page = page.press(SHOW, {"encoding": "cp1254"})
    assert page.texts("#names label > span") == ["İlker", "Ali"]
    page.press(SHOW).press("Import")
    assert api.export()["players"] == ["İlker", "Ali"]


def test_every_question_and_doubt_has_its_words(app, api):
    member = Visitor(app, api.key, "tr")
    for book in kept_books():
        if book.asked:
            page = upload(member, as_ods(book.sheets)).press("Partileri göster")
            assert page.texts(".notebook-open, .notebook-doubt"), book.title
            assert "%(" not in page.text
