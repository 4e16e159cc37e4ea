"""The import page, as a person without JavaScript uses it."""

import io
from datetime import date, timedelta

import pytest
from openpyxl import load_workbook

from scorekeeper.models import Group, db
from tests.notebooks.books import CASES, TO_ASK, as_ods, kept_books, rows_of
from tests.support.clients import FOUR, Api, Visitor, scores

HEAD = "Tarih;Ali;Ayşe;Can\n"
ROWS = ["14.05.2021;262;140;\n", "14.05.2021;262;140;\n", "21.05.2021;;100;270\n"]
BOOK = HEAD + "".join(ROWS)


def upload(member, content, name="defter.csv"):
    content = content.encode() if isinstance(content, str) else content
    return member.post("/group/import", {"file": (io.BytesIO(content), name)})


def counts(page):
    return {
        item.span.get_text(): int(item.b.get_text())
        for item in page.html.select(".notebook-counts li")
    }


def results(api):
    return [(match["started"][:10], match.get("result")) for match in api.export()["matches"]]


def player_id(app, name):
    with app.app_context():
        return next(it.id for it in db.session.get(Group, 1).players if it.name == name)


def undo(member, which=0):
    link = member.get("/group/import").html.select(".notebook-batch a")[which]
    return member.get(link["href"])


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


def test_importing_again_adds_only_new_rows_wherever_they_are(api, member):
    upload(member, BOOK).press("Import")
    longer = HEAD + "01.01.2021;261;0;\n" + ROWS[2] + ROWS[0] * 3 + "01.01.2022;0;;261\n"
    page = upload(member, longer)
    assert counts(page) == {"New matches": 3, "Already here": 3}
    page.press("Import")
    assert counts(upload(member, longer)) == {"New matches": 0, "Already here": 6}


def test_renaming_and_merging_players_doubles_nothing(app, api, member):
    api.start(["Cancan", "Efe"])
    upload(member, BOOK).press("Import")
    member.post(f"/group/players/{player_id(app, 'Ali')}", {"name": "Ali Rıza"})
    merge = {"spare": player_id(app, "Can"), "kept": player_id(app, "Cancan")}
    member.post("/group/players/merge", merge)
    renamed = BOOK.replace("Ali", "Ali Rıza").replace("Can", "Cancan")
    for book in (BOOK, renamed):
        assert counts(upload(member, book)) == {"New matches": 0, "Already here": 3}
    upload(member, BOOK + "01.06.2021;262;;5\n").press("Import")
    assert ("2021-06-01", {"Ali Rıza": 262, "Cancan": 5}) in results(api)
    assert sorted(api.export()["players"]) == ["Ali Rıza", "Ayşe", "Cancan", "Efe"]


def test_a_match_that_was_played_or_deleted_in_the_app_is_not_added(api, member):
    api.start(hands=[scores(262, 140)], started="2021-05-15T00:30:00+03:00")
    page = upload(member, BOOK)
    assert counts(page) == {"New matches": 2, "Already here": 1}
    page.press("Import")
    api.change("DELETE", api.export()["matches"][-1]["id"])
    assert counts(upload(member, BOOK)) == {"New matches": 0, "Already here": 3}


def test_a_row_that_cannot_be_read_is_never_taken_for_a_stored_match(member):
    upload(member, BOOK).press("Import")
    page = upload(member, HEAD + "14.05.2021;262;140;9O")
    assert counts(page) == {"New matches": 0, "Rows to check, left out for now": 1}


@pytest.mark.parametrize(
    "mended",
    [
        *("21.05.2021;;110;270", "21.05.2021;;270;100", "28.05.2021;;100;270"),
        *("21.05.2021;100;;270", "21.05.2021;90;100;270", "21.05.2021;;105;280"),
    ],
    ids=["a total", "swapped totals", "the date", "a player", "one more player", "both totals"],
)
def test_a_row_that_was_mended_in_the_sheet_is_queried_once(member, mended):
    upload(member, BOOK).press("Import")
    page = upload(member, book := HEAD + ROWS[0] * 2 + mended)
    assert counts(page)["New matches"] == 0
    assert "imported before as 270–100 (Can, Ayşe; 21 May 2021)" in page.texts("#doubts")[0]
    assert len(page.press("Leave them out").html.select(".notebook-batch")) == 1
    page = upload(member, book)
    assert counts(page) == {"New matches": 0, "Already here": 2, "Left out by you": 1}
    assert counts(page.press("Use my answers", {"row:0.4.0:corrected": "keep"}))["New matches"] == 1


def test_a_match_played_in_the_app_that_differs_by_a_half_is_queried(api, member):
    api.start(hands=[scores(262.5, 140.5)], started="2021-05-14T21:00:00+03:00")
    page = upload(member, HEAD + ROWS[0] + "14.05.2021;99;280;")
    assert counts(page) == {"New matches": 1, "Rows to check, left out for now": 1}
    assert "which ended 262½–140½" in page.text


def test_answers_and_rows_left_out_are_remembered_wherever_the_rows_move(api, member):
    head, rows = (
        "Tarih;Ali;Ayşe;Bardak\n",
        "03/04/2021;262;140;6\n04/04/2021;9;270;4\n05/04/2021;9;8;5\n",
    )
    page = upload(member, head + rows)
    page = page.press("Use my answers", {"order": "day", "column:bardak:1": "unused"})
    page.press("Import", {"row:0.3.0": "out"})

    page = upload(member, "Defter\n" + head + "02/04/2021;261;1;3\n" + rows)
    assert counts(page) == {"New matches": 1, "Already here": 1, "Left out by you": 2}
    assert page.html.select_one('[name="row:0.5.0"][checked]')
    page.press("Import", {"row:0.5.0": ""})
    assert [day for day, _ in results(api)] == ["2021-04-02", "2021-04-03", "2021-04-04"]

    another = upload(member, head + "06/07/2022;262;1;6\n07/07/2022;262;2;6")
    assert another.texts(".dock button") == ["Use my answers"]
    undo(member).press("Yes, undo the import")
    undo(member).press("Yes, undo the import")
    assert upload(member, head + rows).texts(".dock button") == ["Use my answers"]


def test_a_table_left_out_is_not_taken_for_another_with_its_heading(api, member):
    unfinished = "10.01.2025\nEl;Oya;Sarp\n1;50;40\n2;20;35\n\n"
    won = "{}.01.2025\nEl;Oya;Sarp\n1;{};30\n2;200;65\n\n".format
    page = upload(member, unfinished + won(3, 70))
    page.press("Leave this table out").press("Import")
    page = upload(member, won(24, 80) + unfinished + won(3, 70))
    assert counts(page) == {"New matches": 1, "Already here": 1}
    assert page.texts(".notebook-batch .hint") == ["Row 7"]


def test_a_row_stays_out_after_a_note_a_new_column_and_rewritten_dates(member):
    upload(member, BOOK).press("Import", {"row:0.4.0": "out"})
    rows = "2021-05-14;262;140;;;ev\n" * 2 + "2021-05-21;;100;270;sayılmaz;ev"
    page = upload(member, as_ods({"2021": rows_of("Tarih;Ali;Ayşe;Can;Not;Yer\n" + rows)}))
    assert counts(page) == {"New matches": 0, "Already here": 2, "Left out by you": 1}


def test_an_answer_for_all_rows_is_not_taken_for_later_ones(member):
    book = HEAD + "".join(f"0{total}.05.2021;9;{total};\n" for total in range(1, 4))
    upload(member, book).press("Use my answers", {"every:below_target": "keep"}).press("Import")
    assert counts(upload(member, book + "15.05.2021;19;8;")) == {
        "New matches": 0,
        "Already here": 3,
        "Rows to check, left out for now": 1,
    }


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


def test_a_guessed_encoding_is_shown_and_another_is_chosen_by_its_spelling(api, member):
    content = "Tarih;Ali;Ayşe\n14.05.2021;262;140\n".encode("cp857")
    page = upload(member, content)
    assert page.texts("#letters[open] summary") == ["Letters: Turkish, Macintosh"]
    assert "Ayşe (Turkish, MS-DOS)" in page.texts("#letters .check")
    page.press("Read again", {"encoding": "cp857"}).press("Import")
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


def test_the_groups_own_target_is_used(api, member):
    member.post("/group/rules", {"target": "150", "rubik_line": "75"})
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
        sync = {"group": 1, "uid": group.uid, "since": group.revision}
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


def test_undoing_says_what_was_changed_since_even_at_the_last_moment(app, api, member):
    upload(member, (CASES / "yazboz.csv").read_bytes()).press("Import")
    member.post(f"/group/players/{player_id(app, 'Deniz')}", {"name": "Derya"})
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
