"""One hand that two phones saved, alike or differently."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import arrives, offline, scores_of, stored, violations
from tests.support.clients import FOUR, scores

SPILLING = """() => [...document.querySelectorAll("[data-rival] *")].filter(part => {
  const box = part.getBoundingClientRect();
  const card = part.closest("[data-rival]").getBoundingClientRect();
  return box.left < card.left || box.right > card.right || box.bottom > card.bottom;
}).map(part => part.textContent)"""


@pytest.fixture
def match(api):
    return api.start()


@pytest.fixture
def phones(api, match, new_phone):
    return new_phone(api.key, match), new_phone(api.key, match)


def clash(first, second):
    with offline(second):
        first.enter_scores(30, 20)
        second.enter_scores(35, 20)
    for phone in (first, second):
        phone.sees("Hand 1 was saved differently on two phones")


def test_the_same_hand_from_two_phones_counts_once_and_stays_one(api, match, phones):
    first, second = phones
    with offline(second):
        first.enter_scores(30, 20)
        second.enter_scores(30, 20)
    arrives(first, lambda: len(stored(first)["matches"][0]["copy"]["hands"]) == 2)
    arrives(second, lambda: len(stored(second)["matches"][0]["copy"]["hands"]) == 2)
    second.press("Undo")
    second.sees("Another phone saved this hand too, so it stays.")
    assert api.totals(match) == [30, 20]
    second.tap("summary.line")
    second.press("Delete")
    first.shows_totals("0", "0")
    first.sees("Hand 1: was 30 / 20, now deleted")
    first.press("Leave it so")
    expect(first.find("[data-overruled]")).to_have_count(0)


@pytest.mark.parametrize(
    ("choice", "totals", "deleted"),
    [("counted", ("30", "20"), 1), ("aside", ("35", "20"), 1), ("all", ("65", "40"), 0)],
)
def test_a_clash_is_settled_from_any_phone(phones, choice, totals, deleted):
    first, second = phones
    clash(first, second)
    expect(first.find("[data-rival] .sum td")).to_have_text(["30", "20", "35", "20"])
    first.tap(f"[data-settle={choice}]")
    for phone in phones:
        phone.shows_totals(*totals)
        expect(phone.find("[data-settle]")).to_have_count(0)
        expect(phone.find("#removed")).to_have_count(deleted)


def test_a_double_tap_settles_one_of_two_clashes(api, match, new_phone):
    phone = new_phone(api.key, match)
    with offline(phone):
        for score in (1, 2):
            phone.enter_scores(score, 0)
            api.add(match, scores(10 * score, 0))
    phone.double_tap("[data-settle=aside]")
    phone.sees("Hand 2 was saved differently")
    arrives(phone, lambda: scores_of(api, match) == [1, 20])
    phone.sees("Hand 2 was saved differently")


def test_a_hand_that_gave_way_comes_back_when_the_other_was_undone(api, match, phones):
    first, second = phones
    clash(first, second)
    with offline(second):
        first.press("Undo")
        arrives(first, lambda: scores_of(api, match) == [35])
        second.tap("[data-settle=counted]")
        second.shows_totals("30", "20")
    second.shows_totals("35", "20")
    arrives(second, lambda: not stored(second)["matches"][0].get("unsent"))
    assert scores_of(api, match) == [35]


def test_a_hand_opened_before_the_last_was_undone_and_saved_again_follows_it(api, match, phones):
    first, second = phones
    first.enter_scores(30, 20)
    second.shows_totals("30", "20")
    second.open_entry()
    second.fill_hand({"score": 5}, {"score": 6})
    first.press("Undo")
    first.keys("31")
    first.save()
    second.save()
    arrives(second, lambda: scores_of(api, match) == [31, 5])


@pytest.mark.parametrize("locale", ["en-GB", "tr-TR"])
def test_both_versions_of_a_full_hand_are_readable_from_320_px(api, new_phone, locale):
    match = api.start(FOUR)
    phone = new_phone(api.key, match, locale=locale)
    side = {"clean": 1, "dirty_trump": 1, "fiys_played": 1, "table": 31.5, "hand": 4}
    other = {"fiys_unplayed": 1, "table": 18, "hand": 12}
    sides = [side | {"players": FOUR[0::2]}, other | {"players": FOUR[1::2]}]
    with offline(phone):
        api.add(match, {"sides": sides})
        phone.enter(side, other | {"table": 19})
    expect(phone.find("[data-rival]")).to_have_count(2)
    for width in (320, 360, 412):
        phone.page.set_viewport_size({"width": width, "height": 640})
        assert (phone.page.evaluate(SPILLING), violations(phone)) == ([], [])
