"""The checker, as the app draws it."""

from playwright.sync_api import expect

from tests.browser.table import violations
from tests.support.clients import FOUR, THREE, scores
from tests.support.servers import wait_until
from tests.support.steps import pick_card

LARGEST = """() => [...document.querySelectorAll("#app *")]
    .filter(node => node.offsetParent && node.textContent)
    .sort((...two) => two.map(node => parseFloat(getComputedStyle(node).fontSize))
    .reduce((one, other) => other - one))[0].id"""
# Each card by its name, without what a tap on it would do, and then the words.
SAID = """() => [
    ...[...document.querySelectorAll("#laid [aria-label]:has(b)")]
        .map(card => card.ariaLabel.split(": ").pop()),
    ...["#laid p", "[role=status]:has(#verdict) :is(p, li)"]
        .flatMap(lines => [...document.querySelectorAll(lines)].map(line => line.innerText)),
]"""
CARDS = "#laid [data-once] > button"


def lay(phone, cards):
    for card in cards.split():
        if not phone.find(f"[data-card='{card}']").count():
            phone.find(f"[data-suit={card[-1]}]").tap()
        phone.find(f"[data-card='{card}']").tap()


def shows_cards(phone, ranks):
    expect(phone.find("#laid [data-once] b")).to_have_text(ranks.split())


def in_app(phone):
    expect(phone.find("#checker [data-tray]")).to_be_visible()
    return phone.lettered()


def look_at_the_rules(phone):
    expect(phone.find("#sheet, .masthead")).not_to_have_count(0)
    if phone.find("#sheet").count():
        phone.tap("[data-act=more]")
        phone.press("Rules")
    else:
        phone.tap(":is(.places, header) a:has-text('Rules'):not(.back)")
    phone.tap("main a[href*='/check']")
    in_app(phone)


def test_with_no_signal_it_lays_the_cards_and_says_whether_they_open_and_run_out(api, new_phone):
    phone = new_phone(api.key, api.start(THREE, [scores(101, 0, THREE)])).loaded()
    phone.context.set_offline(True)
    phone.tap("header .back")
    look_at_the_rules(phone)
    lay(phone, "KS QH 8H JK 10H 9H KD KC")
    expect(phone.find("#verdict")).to_have_text("You cannot open: 1 short")
    assert phone.page.evaluate(LARGEST) == "verdict"
    phone.tap("[data-seat='1']")
    expect(phone.find("[data-verdict=maybe] #runs-out")).to_contain_text("Give your whole hand")
    lay(phone, "3C 4C 7D 9S")
    phone.sees("Not as the first to open")
    phone.sees("✓ 8 points, 5 needed")
    phone.tap("[aria-label='Take back: 9 of spades']")
    lay(phone, "5C")
    look_at_the_rules(phone)
    expect(phone.find("[data-verdict=yes] p")).to_have_text(["You can open", "You run out too."])
    expect(phone.find("[data-act=choose-trump]")).to_have_count(0)
    assert violations(phone) == []


def test_no_slip_loses_a_card_the_threshold_or_the_trump(new_phone):
    phone = in_app(new_phone().go("/check?cards=3S+4S+5S"))
    phone.press("opens with 9")
    lay(phone, "6S 7S 8S 9S 10S")
    phone.tap("[data-act=choose-trump]")
    phone.tap("[role=dialog] [data-card='3S']")
    phone.double_tap("[aria-label='Take back: 3 of spades']")
    phone.press("Clear")
    shows_cards(phone, "")
    phone.press("Undo")
    phone.page.reload()
    look_at_the_rules(in_app(phone))
    phone.sees("Run · 5 points · clean canasta in trump, +40")
    phone.sees("You cannot open: 4 short")
    lay(phone, "4S 4S")
    phone.sees("The pack has only two of each card")
    shows_cards(phone, "4 5 6 7 8 9 10 4")


def test_a_meld_of_the_players_own_gets_its_reason_clear_of_the_picker(new_phone):
    phone = in_app(new_phone().go("/check?cards=3H+4H+5H|3D+4D+5D|3C+4C+5C|KH+KD+KC|"))
    lay(phone, "KS AS 2S 3S")
    phone.sees("A run cannot turn the corner")
    meld, picker = (phone.find(part).bounding_box() for part in ("[data-current]", "[data-tray]"))
    assert meld["y"] + meld["height"] <= picker["y"]
    phone.press("Lay them for me")
    phone.sees("You run out too.")
    phone.press("Lay it myself")
    for name in ("king of spades", "3 of hearts", "4 of clubs"):
        phone.tap(f"[data-left-over] [aria-label='{name}']")
    phone.sees("A run is all one suit")
    expect(phone.find(CARDS)).to_have_count(16)


def test_it_follows_an_old_match_and_another_phones_trump_and_rematch(api, new_phone):
    old = api.start(FOUR, [scores(260, 0, FOUR)], rules={"raised_opening": 14})
    match = api.start(hands=[scores(3, 188.5)])
    phone, other = new_phone(api.key, old), new_phone(api.key, match)
    look_at_the_rules(phone)
    phone.sees("0 points, 14 needed")
    in_app(phone.go("/check?seat=1&cards=6S+7S+8S+9S+10S+JS+QS"))
    phone.sees("✗ 6 points, 9 needed")
    other.press("Note the trump")
    pick_card(other, "3S")
    phone.sees("clean canasta in trump, +40")
    api.add(match, scores(260, 0))
    other.press("Rematch")
    phone.sees("✓ 6 points, 5 needed")
    phone.sees("clean canasta, +20")
    expect(phone.find("[data-seat='1']")).to_have_attribute("aria-pressed", "true")
    phone.tap(".back")
    phone.shows_totals("0", "0")


def test_the_app_and_the_plain_page_say_the_same(api, new_phone):
    house = {"raised_opening": 14, "dirty": 12.5, "trump_factor": 3, "pair_rounding": "whole"}
    match = api.start(THREE, [scores(188.5, 3, THREE)], rules=house)
    melds = "3D 4D 2D|6C 7C 2C 9C|2H 3H 4H 5H 6H 7H 8H 9H|KS AS 2S 3S|JD QD KD 5D|QS QS|4S 5C 8S"
    app = new_phone(api.key, match, locale="tr-TR")
    plain = new_phone(api.key, match, locale="tr-TR", java_script_enabled=False)
    for cards in (melds, melds.replace("|", " "), "KS KD KC 3H"):
        in_app(app.go(f"/matches/{match}/check?cards={cards}"))
        plain.go(f"/matches/{match}/check?cards={cards}")
        assert app.page.evaluate(SAID) == plain.page.evaluate(SAID)


def test_the_other_side_is_not_shown_the_cards_and_nothing_laid_has_no_verdict(api, new_phone):
    phone = new_phone(api.key, api.start(FOUR))
    phone.tap(".side-0 .opens")
    lay(in_app(phone), "JS QS KS AS 10S")
    phone.press("Lay it myself")
    expect(phone.page.locator("#verdict")).to_have_text("")
    for side, cards in ((0, 5), (1, 0)):
        phone.tap(".back")
        phone.tap(f".side-{side} .opens")
        expect(in_app(phone).find(CARDS)).to_have_count(cards)


def test_a_raised_opening_that_stays_is_followed_from_the_form_to_the_book(api, new_phone):
    match = api.start(hands=[scores(101, 0), scores(-10, 0)])
    phone = new_phone(api.key).open(f"/matches/{match}/check?seat=0&cards=8H+9H+10H+JK+QH")
    expect(phone.find("#verdict")).to_have_text("You can open")
    phone.open(f"/matches/{match}/edit").tap("summary:has-text('House rules in this match')")
    phone.page.select_option("[name=raised_stays]", "true")
    phone.press("Save")
    phone.sees("opens with 9")
    wait_until(lambda: api.read(match)["match"]["rules"].get("raised_stays"))
    phone.open(f"/matches/{match}/check?seat=0&cards=8H+9H+10H+JK+QH")
    expect(phone.find("#verdict")).to_have_text("You cannot open: 4 short")
    phone.open(f"/matches/{match}/rules?at=opening").sees("After that it stays 9")
