"""The import page's ways in and its two steps, as a person without JavaScript uses them."""

from datetime import date, timedelta
from decimal import Decimal

from tests.spreadsheets.books import CASES
from tests.spreadsheets.import_page import (
    BOOK,
    HEAD,
    SHOW,
    counts,
    field,
    preview,
    results,
    upload,
)
from tests.support.clients import Visitor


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


def test_a_visitor_with_no_group_starts_one_from_a_spreadsheet(app):
    visitor = Visitor(app)
    page = visitor.get("/group/notebook/start").press("Start a group from old results")
    assert (
        "Matches added: 3."
        in page.press("Preview", {"pasted": BOOK}).press(SHOW).press("Import").text
    )
    assert visitor.get("/group/notebook/start").path == "/group/import"


def test_the_groups_own_target_is_used(api, member, syncing):
    syncing.set_rules(target=Decimal(150), rubik_line=Decimal(75))
    preview(member, HEAD + "14.05.2021;152;80;").press("Import")
    assert api.export()["matches"][0]["rules"]["target"] == 150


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


def test_a_long_notebook_is_shown_a_page_at_a_time_and_keeps_its_answers(member):
    days = (date(2000, 1, 1) + timedelta(number) for number in range(120))
    rows = (f"{day};{262 if day.day > 1 else 9};{day.month}" for day in days)
    page = preview(member, "Tarih;Ali;Can\n" + "\n".join(rows))
    assert counts(page) == {"New matches": 116, "Rows to check, left out for now": 4}
    page = page.press("Previous page", {"every:below_target": "keep", field(page, "Row 3"): "out"})
    assert "Row 121" in page.texts(".notebook-match")[-1]
    assert "Matches added: 118." in page.press("Import", {field(page, "Row 121"): "out"}).text


def test_cells_stay_text(member):
    page = upload(member, 'Tarih;<b>A;"""><i>";Not\n1.2.21;262;1;<script>\n<u>;1;2', "<s>.csv")
    for step in (page, page.press(SHOW)):
        assert "<script>" in step.text
        assert not step.html.select("main :is(script, i, u, s)")
