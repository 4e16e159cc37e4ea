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
    counts,
    results,
    undo,
    upload,
)
from tests.support.clients import FOUR, Api, Visitor, scores


def test_the_preview_shows_everything_and_stores_nothing(api, member):
    api.start(["Ali", "Deniz"])
    page = upload(member, (CASES / "sides.csv").read_bytes())
    assert page.texts(".notebook-match")[0] == (
        "12 Mar 2021 Row 4 Leave out , Row 4 Ali & Çağrı (Won) 271 Ayşe & Işık 180½ İlk parti"
    )
    assert page.texts("#new-names") == ["New names: Ayşe, Çağrı, İpek, Işık"]
    assert len(results(api)) == 1
    assert "Matches added: 3." in page.press("Import").text
    assert results(api)[2] == ("2021-03-19", {"Işık": 130, "İpek": 260})


def test_pasted_cells_and_hands(api, member):
    cells = (CASES / "yazboz.csv").read_text("utf-8").replace(";", "\t")
    page = member.get("/group/import").press("Preview", {"pasted": cells})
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


def test_an_open_question_holds_the_import_and_its_answer_is_shown_first(api, member):
    page = upload(member, (CASES / "unclear-dates.csv").read_bytes())
    assert page.texts("#questions .check") == ["The day: 3 Apr 2021", "The month: 4 Mar 2021"]
    assert page.texts(".dock button") == ["Use my answers"]
    page = page.press("Use my answers", {"step": "import"})
    page = page.press("Use my answers", {"order": "day"}).press("Import", {"order": "month"})
    assert "Look it over once more" in page.text
    assert results(api) == []
    page.press("Import")
    assert [day for day, _ in results(api)] == ["2021-03-04", "2021-05-04"]


def test_doubtful_rows_and_ticked_rows_are_left_out(api, member):
    page = upload(member, BOOK + "22.05.2021;9;8;\n23.05.2021;1;;\n")
    assert page.texts(".notebook-doubt legend") == [
        "Row 5 Nobody reached 260: the highest total is 9.",
        "Row 6 Only one player has a total, and a match needs two.",
    ]
    page = page.press("Read again", {"row:0.5.0:below_target": "keep"})
    assert counts(page) == {"New matches": 4, "Rows to check, left out for now": 1}
    page.press("Import", {"row:0.3.0": "out"})
    assert [day for day, _ in results(api)] == ["2021-05-14", "2021-05-21", "2021-05-22"]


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
    assert bool(page.texts("#questions legend")) == asked


def test_a_column_can_be_said_to_be_something_else(api, member):
    page = upload(member, "Tarih;Ali;Ayşe;Pide;Yer\n14.05.2021;262;140;180;ev")
    assert page.texts("#unused") == ["Columns not used: E “Yer”"]
    page.press("Read again", {"column:pide:1": "unused", "column:yer:1": "note"}).press("Import")
    (match,) = api.export()["matches"]
    assert (match["result"], match["note"]) == ({"Ali": 262, "Ayşe": 140}, "ev")


def test_names_like_a_known_players_are_asked_about_once(api, member):
    api.start(["Ayşe", "Zeynep", "Mehmet Ali", "Alp"])
    book = "Tarih;Ayse;Zeynap;Mehmet;Ali\n14.05.2021;262;140;;\n15.05.2021;;;262;1"
    page = upload(member, book)
    assert [text.split(" looks like ") for text in page.texts("#questions legend")] == [
        ["Row 2 “Ayse”", "“Ayşe”. Who is it?"],
        ["Row 2 “Zeynap”", "“Zeynep”. Who is it?"],
        ["Row 3 “Mehmet”", "“Mehmet Ali”. Who is it?"],
    ]
    said = {"name:Ayse": "Ayşe", "name:Zeynap": "zeynep", "name:Mehmet": "Mehmet"}
    page.press("Use my answers", said | {"name:Ali": "Alp"}).press("Import")
    assert [result for _, result in results(api)[:2]] == [
        {"Ayşe": 262, "Zeynep": 140},
        {"Mehmet": 262, "Alp": 1},
    ]
    again = upload(member, book)
    assert (counts(again), again.texts("#questions")) == ({"New matches": 0, "Already here": 2}, [])


def test_a_seasons_year_and_an_extra_column_are_answered_on_the_page(api, member):
    page = upload(member, (TO_ASK / "season.csv").read_bytes())
    page.press("Use my answers", {page.html.select_one("#questions input")["name"]: "2025"}).press(
        "Import"
    )
    page = upload(member, (TO_ASK / "extra-column.csv").read_bytes())
    page.press("Use my answers", {"column:iskarta:1": "unused", "date": "2026-02-01"}).press(
        "Import"
    )
    assert [day for day, _ in results(api)] == ["2025-11-14", "2026-01-09", "2026-02-01"]
    assert api.totals(api.export()["matches"][-1]["id"]) == [265, 175]


def test_a_table_is_left_out_and_read_after_all(member):
    page = upload(member, (TO_ASK / "dues.csv").read_bytes()).press("Leave this table out")
    assert (counts(page), page.texts(".notebook-question")) == ({"New matches": 0}, [])
    assert "What is column C “Ocak”?" in page.press("Read it").text


def test_another_games_table_is_left_out_with_one_tap(api, member):
    assert "Leave this table out" not in upload(member, BOOK).text
    okey = HEAD + "01.06.2021;300;20;\n02.06.2021;280;25;\n"
    page = upload(member, as_ods({"Okey": rows_of(okey), "Kanasta": rows_of(HEAD + ROWS[2])}))
    assert counts(page) == {"New matches": 3}
    page.press("Leave this table out").press("Import")
    assert results(api) == [("2021-05-21", {"Ayşe": 100, "Can": 270})]


def test_a_guessed_encoding_is_asked_by_its_spelling(api, member):
    content = "Tarih;Ali;Ayşe\n14.05.2021;262;140\n".encode("cp857")
    page = upload(member, content)
    assert page.texts(".dock button") == ["Use my answers"]
    assert "Ayşe (Turkish, MS-DOS)" in page.texts("#questions .check")
    page = page.press("Use my answers", {"encoding": "cp857"})
    assert page.texts("#letters summary") == ["Letters: Turkish, MS-DOS"]
    page.press("Import")
    upload(member, content + b"15.05.2021;1;262").press("Import")
    assert (len(results(api)), api.export()["players"]) == (2, ["Ali", "Ayşe"])


def test_a_visitor_with_no_group_starts_one_from_a_spreadsheet(app):
    visitor = Visitor(app)
    page = visitor.get("/group/notebook/start").press("Start a group from old results")
    assert "Matches added: 3." in page.press("Preview", {"pasted": BOOK}).press("Import").text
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
    upload(Visitor(app, other.key), member.client.get("/group/export.xlsx").data).press("Import")
    read_back = other.export()["matches"]
    assert sorted(name for match in read_back for name in match["result"]) == sorted(names)
    assert {match["note"] for match in read_back} == {"-"}


def test_the_groups_own_target_is_used(api, member, syncing):
    syncing.set_rules(target=Decimal(150), rubik_line=Decimal(75))
    upload(member, HEAD + "14.05.2021;152;80;").press("Import")
    assert api.export()["matches"][0]["rules"]["target"] == 150


@pytest.mark.parametrize("language", ["en", "tr"])
def test_our_own_workbook_reads_as_results_and_doubles_nothing(app, api, member, language):
    api.start(FOUR, [scores(200, 5, FOUR), scores(70.5, 5, FOUR)], note="=1+1", id="0012")
    api.start(hands=[scores(150, 1)], rules={"target": 100, "rubik_line": 50})
    api.start(hands=[scores(10, 1)])
    workbook = Visitor(app, api.key, language).client.get("/group/export.xlsx").data
    page = upload(member, workbook)
    assert counts(page) == {"New matches": 0, "Already here": 2}
    assert "The JSON export keeps the hands too." in page.text
    assert "the match is not finished" in page.text

    other = Api(app.test_client())
    upload(Visitor(app, other.key), workbook).press("Import")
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
        page = upload(member, file.getvalue())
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
    upload(member, BOOK).press("Import")
    upload(member, (CASES / "yazboz.csv").read_bytes()).press("Import")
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
    assert "Matches added: 3." in upload(member, BOOK).press("Import").text
    assert member.client.get("/sync/matches", query_string=sync | {"id": ids}).json["gone"] == []


def test_undoing_says_what_was_changed_since_even_at_the_last_moment(app, api, member, syncing):
    upload(member, (CASES / "yazboz.csv").read_bytes()).press("Import")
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
    upload(member, BOOK).press("Import")
    stranger = Visitor(app, Api(app.test_client()).key)
    assert stranger.post(undo(member).path).status == 404


def test_a_long_notebook_is_shown_a_page_at_a_time_and_keeps_its_answers(api, member):
    days = (date(2000, 1, 1) + timedelta(number) for number in range(1200))
    rows = (
        f"{day};{262 if day.day > 1 else 9};{day.month % 9};{day:%A} {'ş' * 500}" for day in days
    )
    page = member.get("/group/import").press(
        "Preview", {"pasted": "Tarih;Ali;Can;Not\n" + "\n".join(rows)}
    )
    assert counts(page) == {"New matches": 1160, "Rows to check, left out for now": 40}
    assert len(page.response.data) < 150_000
    page = page.press("Read again", {"every:below_target": "keep", "row:0.3.0": "out"})
    page = page.press("Last page")
    assert "Row 1201" in page.texts(".notebook-match")[-1]
    assert "Matches added: 1198." in page.press("Import", {"row:0.1201.0": "out"}).text


@pytest.mark.parametrize("language", ["en", "tr"])
def test_every_question_and_doubt_has_its_words(app, api, language):
    member = Visitor(app, api.key, language)
    for book in kept_books():
        if book.asked:
            page = upload(member, as_ods(book.sheets))
            assert page.status == 200
            assert page.texts(".notebook-question"), book.title
            assert "%(" not in page.text
            assert page.texts(".notebook-leave"), book.title


def test_cells_stay_text(member):
    page = upload(member, 'Tarih;<b>A;"""><i>";Not\n1.2.21;262;1;<script>\n<u>;1;2', "<s>.csv")
    assert "<script>" in page.text
    assert not page.html.select("main :is(script, i, u, s)")
