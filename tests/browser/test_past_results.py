"""Bringing an old notebook in by hand, and the league table that comes of it."""

from playwright.sync_api import expect

from tests.support.clients import FOUR, scores


def type_total(phone, place, text):
    field = f"[name=total-{place}]"
    if not phone.find(f"{field}:focus").count():
        phone.tap(field)
    phone.page.keyboard.type(text)
    phone.taps += len(text)


def add(phone, first, second, places=(0, 2)):
    for place, text in zip(places, (first, second), strict=True):
        type_total(phone, place, text)
    phone.double_tap(".past-result .primary")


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
    for name in ("Ali", "Can", "Ayşe", "Elif"):
        phone.press(name)
    add(phone, "271", "180")
    phone.sees("Saved: 5 May 2020: Ali & Can 271, Ayşe & Elif 180")
    phone.taps = 0
    add(phone, "120", "265")
    phone.sees("Ali & Can 120, Ayşe & Elif 265")
    print(f"A further past result: {phone.taps} taps")
    assert phone.taps == 8
    phone.taps = 0
    for _ in range(2):
        phone.press("Other partners")
    add(phone, "300", "140")
    phone.sees("Ali & Elif 300, Can & Ayşe 140")
    assert phone.taps <= 10

    phone.press("Correct")
    phone.find("[name=total-2]").fill("14,5")
    phone.tap(".result-side:has([name=total-2]) button")
    phone.press("Save")
    phone.sees("Can & Ayşe −14½")
    phone.context.set_offline(False)
    expected = [(271, 180, 271, 180), (120, 265, 120, 265), (300, -14.5, -14.5, 300)]
    until_stored(phone, api, [dict(zip(FOUR, totals, strict=True)) for totals in expected])


def test_the_date_is_asked_for_and_the_saved_result_is_in_view(api, new_phone):
    players = ["Ayşegül Karaosmanoğlu", "Abdurrahman Büyükşahin", "Şükrüye Çağlayangil", "Ali"]
    api.start(players, id="m")
    phone = new_phone(api.key, size=(320, 568)).go("/results/new")
    for name in players:
        phone.press(name)
    add(phone, "271", "180")
    phone.sees("Choose the day it was played.")
    expect(phone.find("[name=date]")).to_be_focused()
    phone.find("[name=date]").fill("2020-05-05")
    phone.press("Save")
    phone.sees("Saved: 5 May 2020: Ayşegül & Abdurrahman 271")
    for part in (".notice", "[name=date]", "[name=total-0]", ".primary"):
        expect(phone.find(f".past-result {part}")).to_be_in_viewport(ratio=0.99)


def test_doubts_are_asked_about_and_nothing_typed_is_lost(api, new_phone):
    api.start(id="m")
    phone = new_phone(api.key).go("/results/new")
    phone.find("[name=date]").fill("2999-01-01")
    for name in ("Ali", "Ayşe"):
        phone.press(name)
    add(phone, "25", "25", (0, 1))
    phone.sees("level at the top")
    phone.page.reload()
    phone.find("[name=total-0]").fill("250")
    phone.press("Save")
    phone.sees("The winner has 250, but it takes 260 to win.")
    phone.sees("1 Jan 2999 has not come yet.")
    phone.press("Save anyway")
    until_stored(phone, api, [{"Ali": 250, "Ayşe": 25}])


def test_the_league_table_fits_a_small_phone_and_is_shared_as_a_picture(api, new_phone):
    players = ["Ayşegül Karaosmanoğlu Yıldırım", "Ali"]
    api.start(players, [scores(260, 0, players)])
    phone = new_phone(api.key, size=(320, 640), locale="tr-TR").go("/stats")
    spilling = "cell => cell.scrollWidth > cell.clientWidth || cell.offsetWidth < 44"
    assert not phone.find(".league a").evaluate_all(f"all => all.filter({spilling}).length")
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 320
    phone.page.set_viewport_size({"width": 360, "height": 640})
    text_box = """link => {
        const range = new Range();
        range.selectNodeContents(link);
        return range.getBoundingClientRect().toJSON();
    }"""
    given, suffered = (
        link.evaluate(text_box) for link in phone.find(".league [scope=col] a").all()[-2:]
    )
    assert suffered["left"] - given["right"] >= 8
    phone.press("Tabloyu paylaş")
    expect(phone.find("#result-text")).to_contain_text(f"1. {players[0]}: 54,5")
    expect(phone.find("#picture canvas")).to_be_visible()
