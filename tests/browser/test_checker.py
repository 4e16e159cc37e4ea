"""The checker and the rule book, as the app draws them."""

import pytest
from playwright.sync_api import expect

from tests.support.clients import THREE, scores


def lay(phone, *cards):
    for card in cards:
        phone.find(f"[value='add:{card}']").tap()


def shows_cards(phone, *ranks):
    expect(phone.find(".laid .card b")).to_have_text(list(ranks))


def in_app(phone):
    expect(phone.page.locator("#app main")).to_be_visible()
    return phone


def test_with_no_server_it_knows_the_players_threshold_and_the_trump(api, new_phone):
    phone = in_app(new_phone(api.key, api.start(THREE, [scores(101, 0, THREE)])))
    phone.context.set_offline(True)
    phone.press("Note the trump")
    phone.tap("[aria-label='3 of hearts']")
    phone.tap(".side-0 .opens")
    phone.sees("must lay down the whole hand")
    phone.tap("[aria-label=hearts]")
    lay(phone, "QH", "8H", "JK", "10H", "9H", "7H", "6H")
    phone.sees("Run · 6 points · dirty canasta in trump, +20")
    shows_cards(phone, "6", "7", "8", "9", "10", "★", "Q")
    ticks = phone.find(".conditions li")
    expect(ticks).to_have_text(["✓ You have a clean run", "✗ 6 points, 9 needed"])
    phone.press("Next meld")
    lay(phone, "KH", "KH", "JK")
    phone.sees("You can open")
    phone.tap("[aria-label='Take back: 6 of hearts']")
    phone.sees("✗ 8½ points, 9 needed")
    phone.page.select_option("[name=seat]", "1")
    phone.sees("✓ 8½ points, 5 needed")

    phone.press("Rules")
    phone.sees("Ali: 101, opens with 9")
    phone.sees("Adding up a hand")
    phone.press("Melds")
    phone.sees("✓ 8½ points, 5 needed")


def test_no_slip_loses_a_card(new_phone):
    phone = in_app(new_phone().go("/check?cards=3S+4S"))
    lay(phone, "5S", "6S", "7S")
    phone.double_tap("[aria-label='Take back: 3 of spades']")
    shows_cards(phone, "4", "5", "6", "7")
    phone.press("Clear")
    shows_cards(phone)
    phone.press("Undo")
    shows_cards(phone, "4", "5", "6", "7")
    phone.press("Türkçe")
    phone.sees("Temiz seri · 2 puan")
    phone.page.reload()
    in_app(phone).press("Geri al")
    shows_cards(phone, "3", "4", "5", "6", "7")


def test_the_meld_being_laid_stays_clear_of_the_picker(new_phone):
    phone = in_app(new_phone().go("/check?cards=3H+4H+5H|3D+4D+5D|3C+4C+5C|KH+KD+KC|"))
    lay(phone, "3S", "4S", "5S")
    shows_cards(phone, *"345345345KKK345")
    meld, picker = (phone.find(part).bounding_box() for part in (".laid.current", ".picker"))
    assert meld["y"] + meld["height"] <= picker["y"]


def test_it_follows_another_phones_trump_and_rematch(api, new_phone):
    match = api.start(hands=[scores(3, 188.5)])
    phone, other = new_phone(api.key, match), new_phone(api.key, match)
    in_app(phone.go(f"/matches/{match}/check?seat=1&cards=6S+7S+8S+9S+10S+JS+QS"))
    phone.sees("✗ 6 points, 9 needed")
    other.press("Note the trump")
    other.tap("[aria-label='3 of spades']")
    phone.sees("clean canasta in trump, +40")
    expect(phone.find(".trump .card")).to_have_accessible_name("3 of spades")
    api.add(match, scores(260, 0))
    other.press("Rematch")
    phone.sees("✓ 6 points, 5 needed")
    phone.sees("clean canasta, +20")
    expect(phone.find("[name=seat]")).to_have_value("1")
    phone.tap(".back")
    phone.shows_totals("0", "0")


@pytest.mark.parametrize("locale", ["en-GB", "tr-TR"])
def test_the_app_and_the_plain_pages_say_the_same(api, new_phone, locale):
    house = {"raised_opening": 14, "dirty": 12.5, "trump_factor": 3, "pair_rounding": "whole"}
    match = api.start(THREE, [scores(188.5, 3, THREE)], rules=house)
    melds = "3D 4D 2D|6C 7C 2C 9C|2H 3H 4H 5H 6H 7H 8H 9H|KS AS 2S 3S|JD QD KD 5D|QS QS|4S 5C 8S"
    pages = {"/rules": ".rule-book", f"/check?cards={melds}": "#laid, .verdict"}
    app = new_phone(api.key, match, locale=locale)
    plain = new_phone(api.key, match, locale=locale, java_script_enabled=False)
    for ending, selector in pages.items():
        in_app(app.go(f"/matches/{match}{ending}"))
        plain.go(f"/matches/{match}{ending}")
        ours, theirs = ("".join(one.find(selector).all_inner_texts()) for one in (app, plain))
        assert ours.split() == theirs.split()


def test_with_no_script_the_suits_still_switch(new_phone):
    phone = new_phone(java_script_enabled=False).go("/check")
    phone.find("[aria-label=hearts]").tap()
    for card in ("KH", "QH", "AH"):
        with phone.page.expect_navigation():
            lay(phone, card)
    phone.sees("Clean run · 3½ points")
