import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

BOOK = """Tarih;Takım 1;Puan;Takım 2;Puan;Yer;Not
03/04/2021;Ayse & Abdurrahman Karaosmanoğlu;271;Can & Işık;80,5;ev;İlk parti
;Ali;262;Can;14O;ev;
05/04/2021;Ali;200;Can;140;ev;
""" + "".join(f"06/04/2021;Ali;262;Can;{total};ev;\n" for total in range(60))
FITS = "document.documentElement.scrollWidth <= innerWidth"


@pytest.mark.parametrize("scripts", [True, False])
def test_a_notebook_is_previewed_imported_and_undone_on_a_small_phone(new_phone, api, scripts):
    api.start(["Ayşe", "Ali"])
    page = new_phone(api.key, size=(320, 568), java_script_enabled=scripts).go("/group/import").page

    def check(heading):
        expect(page.locator("h1")).to_have_text(heading)
        assert page.evaluate(FITS)
        if scripts:
            assert Axe().run(page).response["violations"] == []

    check("Import")
    file = {"name": "defter.csv", "mimeType": "text/csv", "buffer": BOOK.encode("cp1254")}
    page.locator("[type=file]").set_input_files(file)
    page.get_by_role("button", name="Import").click()
    check("Preview")
    page.get_by_label("The day: 3 Apr 2021").check()
    page.get_by_label("Ayşe", exact=True).check()
    page.get_by_label("Import it as it is").check()
    page.get_by_role("button", name="Next page").click()
    expect(page.locator("#matches")).to_contain_text("51–62 / 62")
    page.get_by_label("Leave out, Row 64").check()
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.locator("main")).to_contain_text("Matches added: 61.")
    assert api.export()["matches"][0]["result"]["Ayşe"] == 271

    for heading in ("Preview", "Preview", "Import"):
        page.go_back()
        expect(page.locator("h1")).to_have_text(heading)
    page.reload()

    page.get_by_role("link", name="Undo").click()
    check("Undo this import?")
    page.get_by_role("button", name="Yes, undo the import").click()
    expect(page.locator("main")).to_contain_text("Matches removed: 61.")
    assert api.export()["players"] == ["Ayşe", "Ali"]
