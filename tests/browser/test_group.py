"""The group's own screens, which need no signal."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import arrives, offline
from tests.support.clients import scores


def test_the_name_the_rules_and_the_players_are_mended_with_no_signal(api, new_phone):
    api.start(["Ali", "Gülşen"], [scores(260, 0, ["Ali", "Gülşen"])])
    api.start(["Ali", "Gulsen"], [scores(0, 260, ["Ali", "Gulsen"])], id="second")
    phone = new_phone(api.key)
    with offline(phone):
        phone.press("Group")
        phone.page.fill("[name=name]", "Salı")
        phone.press("House rules")
        phone.page.fill("[name=target]", "100")
        phone.press("Save")
        phone.sees("Must be below the total that wins, 100.")
        phone.page.fill("[name=target]", "300")
        phone.press("Save")
        phone.press("Players")
        phone.press("Ali")
        phone.page.fill("[name=name]", "GÜLŞEN")
        phone.press("Save")
        phone.sees("Are Ali and Gülşen the same person?")
        phone.press("No, leave them apart")
        phone.page.fill("[name=name]", " Ali  K. ")
        phone.press("Save")
        phone.press("Gulsen")
        phone.press("Ali K.")
        phone.press("Merge")
        phone.press("Yes, merge them")
        phone.sees("played in one match")
        phone.press("Cancel")
        phone.press("Gülşen")
        phone.press("Merge")
        phone.press("Yes, merge them")
        expect(phone.find("#players a")).to_have_text(["Ali K.", "Gülşen"])
    arrives(phone, lambda: api.export()["players"] == ["Ali K.", "Gülşen"])
    export = api.export()
    assert (export["name"], export["rules"]["target"]) == ("Salı", 300)
    assert api.read("second")["standing"]["winners"] == ["Gülşen"]


def test_the_language_is_chosen_in_the_settings_and_lasts(api, new_phone):
    phone = new_phone(api.key).open("/group")
    phone.press("Türkçe")
    expect(phone.find(".places a")).to_have_text(["Partiler", "Sıralama", "Kurallar", "Grup"])
    phone.press("Telefonlar ve linkler")
    expect(phone.find("h1")).to_have_text("Telefonlar ve linkler")


@pytest.mark.parametrize(("path", "title"), [("/", "Kanasta"), ("/rules", "Rules")])
def test_the_first_evenings_steps_need_no_signal(api, new_phone, path, title):
    phone = new_phone(api.key).go(path).loaded()
    with offline(phone):
        phone.press("The first evening")
        steps = ["1. Start", "2. Enter", "3. Correct", "4. Send"]
        expect(phone.find("main li h2")).to_contain_text(steps)
        phone.press("Back")
        expect(phone.find("h1")).to_have_text(title)
