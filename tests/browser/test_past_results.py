"""Bringing an old notebook in by hand."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.table import arrives, stored
from tests.support.clients import FOUR
from tests.support.steps import seat


def type_total(phone, side, text):
    field = f"[name=total-{side}]"
    if not phone.find(f"{field}:focus").count():
        phone.tap(field)
    phone.page.keyboard.type(text)
    phone.taps += len(text)


def add(phone, *totals):
    for side, text in enumerate(totals):
        type_total(phone, side, text)
    phone.double_tap("#past-result .primary")


def until_stored(phone, api, expected):
    for _ in range(150):
        listed = api.call("GET", "/matches").json["matches"][::-1]
        if (totals := [match["totals"] for match in listed if match["id"] != "m"]) == expected:
            break
        phone.page.wait_for_timeout(100)
    assert totals == expected


def test_a_further_result_takes_at_most_ten_taps_and_keeps_its_order(api, new_phone):
    api.start(FOUR, id="m")
    phone = new_phone(api.key)
    phone.press("Add a past result")
    phone.find("[name=date]").fill("2020-05-05")
    phone.context.set_offline(True)
    for name in FOUR:
        phone.press(name)
    add(phone, "271", "180")
    phone.sees("Saved: 5 May 2020: Ali & Can 271, Ayşe & Elif 180")
    phone.taps = 0
    add(phone, "120", "265")
    phone.sees("Ali & Can 120, Ayşe & Elif 265")
    print(f"A further past result: {phone.taps} taps")
    assert phone.taps == 8
    phone.taps = 0
    phone.press("Swap partners")
    add(phone, "300", "140")
    phone.sees("Ali & Elif 300, Can & Ayşe 140")
    assert phone.taps <= 10

    phone.press("Correct")
    phone.find("[name=total-1]").fill("14,5")
    phone.tap("[name=total-1] + button")
    phone.press("Save")
    phone.sees("Can & Ayşe −14½")
    phone.context.set_offline(False)
    expected = [(271, 180, 271, 180), (120, 265, 120, 265), (300, -14.5, -14.5, 300)]
    until_stored(phone, api, [dict(zip(FOUR, totals, strict=True)) for totals in expected])


def test_the_date_is_asked_for_and_the_saved_result_is_in_view(api, new_phone):
    players = ["Ayşegül Karaosmanoğlu", "Abdurrahman Büyükşahin", "Şükrüye Çağlayangil", "Ali"]
    api.start(players, id="m")
    phone = new_phone(api.key, size=(320, 568)).open("/results/new")
    for name in players:
        phone.press(name)
    add(phone, "271", "180")
    phone.sees("Choose the day it was played.")
    expect(phone.find("[name=date]")).to_be_focused()
    phone.find("[name=date]").fill("2020-05-05")
    phone.press("Save")
    phone.sees("Saved: 5 May 2020: Ayşegül & Şükrüye 271")
    for part in (".notice", "[name=date]", "[name=total-0]", ".primary"):
        expect(phone.find(f"#past-result {part}")).to_be_in_viewport(ratio=0.99)


def test_doubts_are_asked_about_and_nothing_typed_is_lost(api, new_phone):
    api.start(id="m")
    phone = new_phone(api.key).open("/results/new")
    phone.find("[name=date]").fill("2999-01-01")
    seat(phone, ["Ali", "Veli"])
    add(phone, "25", "25")
    phone.sees("level at the top")
    phone.page.reload()
    phone.find("[name=total-0]").fill("250")
    phone.press("Save")
    phone.sees("The winner has 250, but it takes 260 to win.")
    phone.sees("1 Jan 2999 has not come yet.")
    phone.press("Save anyway")
    until_stored(phone, api, [{"Ali": 250, "Veli": 25}])


def test_a_result_added_after_midnight_goes_into_the_evening_that_is_going_on(api, new_phone):
    phone = new_phone(api.key, timezone_id="Europe/Istanbul")
    phone.page.clock.set_fixed_time(datetime(2025, 3, 7, 22, 30, tzinfo=UTC))
    phone.go("/results/new").find("[name=date]").fill("2025-03-08")
    seat(phone, ["Ali", "Veli"])
    add(phone, "270", "200")
    phone.sees("Saved: Tonight: Ali 270, Veli 200")
    phone.go("/evening?date=2025-03-07")
    expect(phone.find("h1")).to_have_text("Tonight")
    expect(phone.find(".evening-table b")).to_have_text(["1", "0"])


def test_a_result_half_typed_in_the_last_release_keeps_its_partners(api, new_phone):
    phone = new_phone(api.key).loaded()
    uid = arrives(phone, lambda: stored(phone)["groups"])[0]["uid"]
    phone.page.evaluate(
        "([key, form]) => localStorage.setItem(key, JSON.stringify(form))",
        [
            f"kanasta.2:in/{uid}/past-result",
            {"date": "2020-05-05", "names": FOUR, "totals": ["271", "", "180", ""]},
        ],
    )
    phone.go("/results/new").press("Save")
    phone.sees("Saved: 5 May 2020: Ali & Ayşe 271, Can & Elif 180")


def test_a_total_in_an_open_correction_does_not_go_to_whoever_is_seated_there(api, new_phone):
    match = api.start(result={"Ali": 270, "Ayşe": 100})
    first, second = (new_phone(api.key).open(f"/results/{match}/edit") for _ in range(2))
    first.find("[name=total-0]").fill("280")
    seat(second, ["Ayşe", "Ali"])
    for side, total in enumerate(["100", "270"]):
        second.find(f"[name=total-{side}]").fill(total)
    second.press("Save")
    expect(first.find("[name=player-0]")).to_have_value("Ayşe")
    expect(first.find("[name=total-0]")).to_have_value("100")
