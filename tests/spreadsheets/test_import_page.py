"""The import page, as a person without JavaScript uses it."""

import io
from datetime import date, timedelta
from decimal import Decimal

import pytest
from openpyxl import load_workbook

from scorekeeper.store.tables import Group, db
from scorekeeper.web.pages.sync import PROTOCOL
from tests.spreadsheets.books import CASES, TO_ASK, as_ods, kept_books, rows_of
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
from tests.support import copies
from tests.support.clients import FOUR, Api, Visitor, scores


def test_pasted_cells_and_hands(api, member):
    cells = (CASES / "yazboz.csv").read_text("utf-8").replace(";", "\t")
    page = member.get("/group/import").press("Preview", {"pasted": cells}).press(SHOW)
    assert "Hands: 3" in page.text
    page.press("Import")
    (match,) = api.export()["matches"]
    assert api.totals(match["id"]) == [267.5, 89.5, 267.5, 89.5]
    assert len(match["hands"]) == 3


def test_what_was_pasted_is_kept_when_it_is_refused(member):
    page = member.get("/group/import").press("Preview", {"pasted": "</textarea> hello"})
    assert page.status == 422
    assert "No results were found" in page.text
    assert page.texts("textarea") == ["</textarea> hello"]


def test_a_file_of_another_kind_is_named(member):
    page = upload(member, b"%PDF-1.4", "defter.xlsx")
    assert (page.status, "This is a PDF" in page.text) == (422, True)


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


def test_a_visitor_with_no_group_starts_one_from_a_spreadsheet(app):
    visitor = Visitor(app)
    page = visitor.get("/group/notebook/start").press("Start a group from old results")
    assert (
        "Matches added: 3."
        in page.press("Preview", {"pasted": BOOK}).press(SHOW).press("Import").text
    )
    assert visitor.get("/group/notebook/start").path == "/group/import"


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


def test_the_groups_own_target_is_used(api, member, syncing):
    syncing.set_rules(target=Decimal(150), rubik_line=Decimal(75))
    preview(member, HEAD + "14.05.2021;152;80;").press("Import")
    assert api.export()["matches"][0]["rules"]["target"] == 150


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


def test_an_import_is_undone_as_a_whole_and_then_made_afresh(make_app, database_url):
    app = make_app(DATABASE_URL=database_url)
    api = Api(app.test_client())
    member = Visitor(app, api.key)
    api.start(["Ali", "Efe"], id="own")
    before = api.export()
    preview(member, BOOK).press("Import")
    preview(member, (CASES / "yazboz.csv").read_bytes()).press("Import")
    with app.app_context():
        group = db.session.get(Group, 1)
        sync = {"group": 1, "uid": group.uid, "since": group.revision, "v": PROTOCOL}
    ids = [match["id"] for match in api.export()["matches"][:3]]

    page = undo(member, 1)
    assert len(results(api)) == 5
    assert "changed in the app" not in page.text
    assert "Matches removed: 3." in page.press("Yes, undo the import").text
    assert api.export()["players"] == ["Ali", "Efe", "Ayşe", "Can", "Deniz"]
    assert member.client.get("/sync", query_string=sync).json["full"]
    gone = member.client.get("/sync/matches", query_string=sync | {"id": ids}).json["gone"]
    assert sorted(gone) == sorted(ids)

    undo(member).press("Yes, undo the import")
    assert api.export() == before
    assert "Matches added: 3." in preview(member, BOOK).press("Import").text
    assert member.client.get("/sync/matches", query_string=sync | {"id": ids}).json["gone"] == []


def test_undoing_says_what_was_changed_since_even_at_the_last_moment(app, api, member, syncing):
    preview(member, (CASES / "yazboz.csv").read_bytes()).press("Import")
    syncing.rename("Deniz", "Derya")
    page = undo(member)
    assert "changed in the app" not in page.text
    (match,) = api.export()["matches"]
    api.change("PUT", match["id"], "/hands/h1", scores(90, 0, match["players"]))
    page = page.press("Yes, undo the import")
    assert page.status == 409
    assert "Matches changed in the app since: 1." in page.text
    page.press("Yes, undo the import")
    assert results(api) == []


def test_another_group_cannot_undo_it(app, member):
    preview(member, BOOK).press("Import")
    stranger = Visitor(app, Api(app.test_client()).key)
    assert stranger.post(undo(member).path).status == 404


def chosen(page, selector):
    return page.texts(f"{selector} option[selected]")


def test_the_two_steps_show_everything_and_store_nothing(api, member):
    api.start(["Ali", "Deniz"])
    page = upload(member, (CASES / "sides.csv").read_bytes())
    names, total = "Players' names", "Their total"
    assert chosen(page, ".notebook-grid") == ["Date", names, total, names, total, "Note"]
    assert (
        page.texts(".notebook-grid tr")[2] == "12.03.2021 Ali-Çağrı 271 Ayşe-Işık 180,5 İlk parti"
    )
    assert "A whole match" in chosen(page, "label.field")
    assert page.texts("#names label > span") == ["Çağrı", "Ayşe", "Işık", "İpek"]
    page = page.press(SHOW)
    assert page.texts(".notebook-evening h2") == ["12 Mar 2021", "19 Mar 2021"]
    assert page.texts(".notebook-match")[0].startswith("Ali & Çağrı (Won) 271 Ayşe & Işık 180½ İlk")
    assert len(results(api)) == 1
    assert "Matches added: 3." in page.press("Import").text
    assert results(api)[2] == ("2021-03-19", {"Işık": 130, "İpek": 260})


def test_an_open_question_holds_the_import_and_an_answer_can_be_changed(api, member):
    page = upload(member, (CASES / "unclear-dates.csv").read_bytes())
    order = field(page, "day or the month")
    page = page.press(SHOW, {"step": "import"}).press(SHOW, {order: "day"})
    assert (results(api), page.texts("h2")) == ([], ["3 Apr 2021", "5 Apr 2021"])
    page.press("Back to the tables").press(SHOW, {order: "month"}).press("Import")
    assert [day for day, _ in results(api)] == ["2021-03-04", "2021-05-04"]


def test_doubtful_rows_and_ticked_rows_are_left_out(api, member):
    page = preview(member, BOOK + "22.05.2021;9;8;\n23.05.2021;1;;\n")
    assert page.texts(".notebook-doubt p:first-child") == [
        "Row 5 Nobody reached 260: the highest total is 9.",
        "Row 6 A total is missing: a match needs two.",
    ]
    page = page.press("Import", {field(page, "Row 5"): "keep"})
    assert "Look it over once more" in page.text
    assert counts(page) == {"New matches": 4, "Rows to check, left out for now": 1}
    page.press("Import", {field(page, "Row 3"): "out"})
    assert [day for day, _ in results(api)] == ["2021-05-14", "2021-05-21", "2021-05-22"]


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


def test_a_long_notebook_is_shown_a_page_at_a_time_and_keeps_its_answers(member):
    days = (date(2000, 1, 1) + timedelta(number) for number in range(120))
    rows = (f"{day};{262 if day.day > 1 else 9};{day.month}" for day in days)
    page = preview(member, "Tarih;Ali;Can\n" + "\n".join(rows))
    assert counts(page) == {"New matches": 116, "Rows to check, left out for now": 4}
    page = page.press("Previous page", {"every:below_target": "keep", field(page, "Row 3"): "out"})
    assert "Row 121" in page.texts(".notebook-match")[-1]
    assert "Matches added: 118." in page.press("Import", {field(page, "Row 121"): "out"}).text


def test_every_question_and_doubt_has_its_words(app, api):
    member = Visitor(app, api.key, "tr")
    for book in kept_books():
        if book.asked:
            page = upload(member, as_ods(book.sheets)).press("Partileri göster")
            assert page.texts(".notebook-open, .notebook-doubt"), book.title
            assert "%(" not in page.text


def test_cells_stay_text(member):
    page = upload(member, 'Tarih;<b>A;"""><i>";Not\n1.2.21;262;1;<script>\n<u>;1;2', "<s>.csv")
    for step in (page, page.press(SHOW)):
        assert "<script>" in step.text
        assert not step.html.select("main :is(script, i, u, s)")


def test_a_phone_does_not_bring_back_the_players_of_an_undone_import(api, member, syncing):
    api.start(["Mehmet", "Ali"])
    book = "Tarih;Mehmt;Ali\n14.05.2021;262;140"
    preview(member, book, {"name:Mehmt": "Mehmt"}).press("Import")
    held = syncing.held_group()
    offline = syncing.envelope(copies.match(copies.hand("h", 0, 1, 2), seated=["Mehmt", "Ali"]))
    undo(member).press("Yes, undo the import")
    assert syncing.post({"group": held}).status_code == 200
    assert api.export()["players"] == ["Mehmet", "Ali"]
    assert "“Mehmt” looks like “Mehmet”" in upload(member, book).text
    # But a match that was played meanwhile is never lost.
    assert syncing.post(offline).status_code == 200
    assert api.export()["players"] == ["Mehmet", "Ali", "Mehmt"]
