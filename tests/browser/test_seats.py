"""Totals, the deal and played hands stay with the right people when the seats change."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.legibility import set_text_size
from tests.browser.table import arrives, offline, violations
from tests.support.clients import FOUR, THREE, scores
from tests.support.steps import more, seat, substitute, wrong_name

LINES = """button => {
  const words = new Range();
  words.selectNode(button.lastChild);
  return [...words.getClientRects()].map(line => line.toJSON());
}"""


def answer(phone, question, label):
    expect(phone.find("#ask-title")).to_have_text(question)
    phone.tap(f"#ask button:text-is('{label}')")


def someone_else(phone, number, replaced):
    if not phone.find(f"details:has(> summary.line) >> nth={number - 1} >> [data-mending]").count():
        phone.tap(f"summary.line >> nth={number - 1}")
    phone.press("Who played")
    phone.tap(f"button:has-text('Someone else: {replaced}')")


def name_is(phone, name):
    phone.page.fill("[name=name]", name)
    phone.press("Save")


def played(api, match):
    return [hand.get("played_by") for hand in api.hands(match)]


def test_new_partners_are_asked_what_they_start_from_and_the_deal_passes_on(api, new_phone):
    match = api.start(THREE, [scores(15, 30, THREE)], start={"Can": 105})
    phone = new_phone(api.key, match).loaded()
    phone.shows_totals("15", "15", "120")
    more(phone, "Change a player")
    phone.press("Someone joins or leaves")
    phone.page.fill("[name=player-3]", "Nur")
    expect(phone.find("[name=start-0]")).to_have_value("")
    phone.double_tap(".dock .primary")
    expect(phone.find("#ask p")).to_have_text(["Ali: 15", "Ayşe: 15", "Can: 120"])
    assert violations(phone) == []
    answer(phone, "Ali & Can: start from what total?", "120")
    answer(phone, "Ayşe & Nur: start from what total?", "Another total")
    expect(phone.find("[name=start-0]")).to_have_value("120")
    expect(phone.find("[name=start-1]")).to_be_focused()
    phone.page.keyboard.type("40")
    phone.press("Start the match")
    phone.shows_totals("120", "40")
    phone.sees("Ayşe deals")


def test_the_first_dealer_stays_the_same_person(api, new_phone):
    phone = new_phone(api.key).open("/new")
    seat(phone, ["Ali", "Ayşee", "Can", "Elif"])
    phone.page.check("[name=dealer][value='1']")
    phone.page.fill("[name=player-1]", "Ayşe")
    phone.press("Swap partners")
    expect(phone.find("[name=player-3]")).to_have_value("Ayşe")
    expect(phone.find("[name=dealer][value='3']")).to_be_checked()
    phone.press("Start the match")
    phone.sees("Ayşe deals")
    wrong_name(phone, "Ayşe", "Elif")
    expect(phone.find(".tile-names")).to_have_text(["Ali & Ayşe", "Can & Elif"])
    phone.sees("Ayşe deals")
    phone.press("Undo")
    expect(phone.find(".tile-names")).to_have_text(["Ali & Elif", "Can & Ayşe"])
    phone.sees("Ayşe deals")


def test_a_forgotten_hand_can_be_the_substitutes(api, new_phone):
    match = api.start(FOUR, [scores(10, 20, FOUR)])
    phone = new_phone(api.key, match)
    with offline(phone):
        substitute(phone, "Can", "Ece")
        phone.enter_scores(1, 2)
        phone.tap("summary.line >> nth=1")
        phone.press("Add a hand before it")
        phone.fill_hand({"score": 3}, {"score": 4})
        phone.save()
        someone_else(phone, 2, "Can")
        phone.double_tap(".chip:text-is('Ece')")
        phone.sees("Ece played in place of Can.")
    arrives(phone, lambda: played(api, match) == [{"Ece": "Can"}, None, None])
    phone.press("Undo")
    arrives(phone, lambda: played(api, match) == [{"Ece": "Can"}, {"Ece": "Can"}, None])


def test_a_substitution_noted_after_the_match_moves_the_win(api, new_phone):
    match = api.start(FOUR, [scores(100, 50, FOUR)] * 3)
    phone, other = (new_phone(api.key, match).loaded() for _ in range(2))
    more(phone, "Change a player")
    phone.tap("button:has-text('Substitute: Can')")
    phone.page.select_option("[name=first-hand]", label="Hand 2")
    assert violations(phone) == []
    name_is(phone, "Ece")
    other.sees("Ali & Ece won!")
    assert played(api, match) == [{"Ece": "Can"}, None, None]
    table = api.call("GET", "/league").json["league"]
    assert {row["player"] for row in table if row["points"]} == {"Ali", "Ece"}

    someone_else(other, 2, "Ece")
    name_is(other, "Can")
    answer(other, "Which hands did Can play?", "From hand 2 on")
    phone.sees("Ali & Can won!")
    assert played(api, match) == [None] * 3


def test_one_hand_is_credited_through_a_rename_and_a_deletion_on_another_phone(api, new_phone):
    match = api.start(FOUR, [scores(10, number, FOUR) for number in (1, 2, 3)])
    phone, other = (new_phone(api.key, match).loaded() for _ in range(2))
    someone_else(phone, 2, "Can")
    other.open("/group/player?name=Can")
    name_is(other, "Cansu")
    phone.sees("Who is it, if not Cansu?")
    name_is(phone, "Ece")
    expect(phone.find("#ask-title")).to_have_text("Which hands did Ece play?")
    other.open(f"/matches/{match}")
    other.tap("summary.line >> nth=0")
    other.press("Delete")
    expect(phone.find("h1")).to_have_text("Who played hand 1?")
    phone.tap("#ask button:text-is('Only hand 2')")
    arrives(phone, lambda: played(api, match) == [{"Cansu": "Ece"}, None])
    other.press("Deleted hands (1)")
    other.press("Restore")
    arrives(phone, lambda: played(api, match) == [None, {"Cansu": "Ece"}, None])


@pytest.mark.parametrize("locale", ["en-GB", "tr-TR"])
def test_the_buttons_on_the_table_keep_to_one_line_between_the_seats(api, new_phone, locale):
    match = api.start(FOUR)
    phone = new_phone(api.key, locale=locale).open(f"/new?from={match}")
    swap = phone.page.get_by_role("button", name=re.compile("partners|Eşleri"))
    for width, percent in product((320, 360), (100, 200)):
        phone.page.set_viewport_size({"width": width, "height": 640})
        set_text_size(phone, percent)
        (line,) = swap.evaluate(LINES)
        left, right = (phone.find(f"[name=player-{place}]").bounding_box() for place in (1, 3))
        assert left["x"] + left["width"] <= line["left"] < line["right"] <= right["x"]
