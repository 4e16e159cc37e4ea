import pytest
from playwright.sync_api import expect

from tests.browser.table import axe_faults
from tests.spreadsheets.import_page import preview, undo, upload
from tests.support.clients import Visitor

BOOK = """Tarih;Takım 1;Puan;Takım 2;Puan;Kasa;Not
03/04/2021;Ayse & Abdurrahman Karaosmanoğlu;271;Can & Işık;80,5;120;İlk parti
;Ali;262;Can;14O;;
05/04/2021;Ali;200;Can;140;;
""" + "".join(f"06/04/2021;Ali;262;Can;{total};;\n" for total in range(60))
FITS = "document.documentElement.scrollWidth <= innerWidth"


@pytest.mark.parametrize("scripts", [True, False])
def test_a_notebook_is_confirmed_imported_and_undone_on_a_small_phone(new_phone, api, scripts):
    api.start(["Ayşe", "Ali"])
    page = new_phone(api.key, size=(320, 568), java_script_enabled=scripts).go("/group/import").page

    def check(heading):
        expect(page.locator("h1")).to_have_text(heading)
        assert page.evaluate(FITS)
        if scripts:
            assert axe_faults(page) == []

    check("Import")
    file = {"name": "defter.csv", "mimeType": "text/csv", "buffer": BOOK.encode("cp1254")}
    page.locator("[type=file]").set_input_files(file)
    page.get_by_role("button", name="Import").click()
    check("Check the tables")
    page.get_by_label("Kasa").select_option("unused")
    page.get_by_label("day or the month").select_option("day")
    page.get_by_label("“Ayse” looks like").select_option("Ayşe")
    page.get_by_role("button", name="Show the matches").click()
    check("Check the matches")
    page.get_by_label("Row 4", exact=True).select_option("keep")
    page.get_by_role("button", name="Next page").click()
    page.get_by_label("Leave out, Row 64").check()
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.locator("main")).to_contain_text("Matches added: 61.")
    assert api.export()["matches"][0]["result"]["Ayşe"] == 271

    for heading in ("Check the matches", "Check the matches", "Check the tables", "Import"):
        page.go_back()
        expect(page.locator("h1")).to_have_text(heading)
    page.reload()

    page.get_by_role("link", name="Undo").click()
    check("Undo this import?")
    page.get_by_role("button", name="Yes, undo the import").click()
    expect(page.locator("main")).to_contain_text("Matches removed: 61.")
    assert api.export()["players"] == ["Ayşe", "Ali"]


def test_a_question_about_the_last_column_is_on_a_phones_first_screen(new_phone, api):
    page = new_phone(api.key, size=(360, 640), java_script_enabled=False).go("/group/import").page
    page.get_by_label("Or paste cells").fill(BOOK)
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_label("Kasa")).to_be_in_viewport(ratio=1)
    question, dock = page.get_by_label("Kasa").bounding_box(), page.locator(".dock").bounding_box()
    assert question["y"] + question["height"] <= dock["y"]


def test_undoing_lasts_on_a_phone_that_holds_the_import(server, own_app, new_phone):
    api = server.api()
    api.start(["Mehmet", "Ali"])
    member, book = Visitor(own_app, api.key), "Tarih;Mehmt;Ali\n14.05.2021;262;140"
    preview(member, book, {"name:Mehmt": "Mehmt"}).press("Import")
    phone = new_phone(api.key).open("/matches")
    expect(phone.page.locator("#app")).to_contain_text("Mehmt")

    undo(member).press("Yes, undo the import")
    expect(phone.page.locator("#app")).not_to_contain_text("Mehmt")
    players = phone.go("/group/players").loaded().page.locator("#app").aria_snapshot()
    assert ("Mehmet" in players, "Mehmt" in players) == (True, False)
    assert api.export()["players"] == ["Mehmet", "Ali"]
    assert "“Mehmt” looks like “Mehmet”" in upload(member, book).text
