"""Counting a hand from the table as it lies."""

import pytest
from playwright.sync_api import expect

from scorekeeper.rules import parse_meld, read_meld
from tests.browser.legibility import set_text_size
from tests.browser.pad import CUT_OFF, SCROLLS, TOO_SMALL
from tests.browser.table import violations
from tests.cases import load_cases
from tests.support.clients import FOUR
from tests.support.servers import wait_until

CANASTA = "[data-meld]:has-text('+')"
PLAY = ("fiys_played", "went_out")


def ranks(phone, *names):
    for name in names:
        phone.tap(f"[data-size='{name[1]}']" if name[0] == "×" else f"[data-rank='{name}']")


def shows_melds(phone, *labels):
    melds = phone.find("[data-meld]")
    expect(melds).to_have_count(len(labels))
    for at, label in enumerate(labels):
        expect(melds.nth(at)).to_have_accessible_name(label)


def read_off(phone, text, trump):
    """Taps nothing but what a player sees in the meld, and answers what is asked."""
    cards, meld = parse_meld(text), read_meld(parse_meld(text))
    run = meld.kind == "run"
    ranks(phone, cards[0].rank, cards[-1].rank if run else f"×{len(cards)}")
    if meld.canasta:
        phone.tap(f"[data-answer={str(meld.in_trump(trump)).lower()}]")
    if not meld.clean:
        ranks(phone, "JK", *([str(meld.first_place + meld.wild_at)] if run else []))


def test_the_counted_hand_takes_at_most_48_taps_and_is_stored_as_a_typed_one(api, new_phone):
    case = load_cases("counted-hand")
    (trump,) = parse_meld(case["trump"])
    match = api.start(case["players"])
    phone = new_phone(api.key, match)
    phone.open_entry()
    phone.choose_mode("count")
    for part, side in zip("ab", case["sides"], strict=True):
        if part == "b":
            phone.page.reload()
            phone.tap("[data-side=b]")
        for meld in side["melds"]:
            read_off(phone, meld, trump)
        phone.tap("[data-pile=hand]")
        ranks(phone, *(card.rank for card in parse_meld(side["left"])))
        phone.fill_side(part, {name: side["answer"].get(name, 0) for name in PLAY})
        for button in phone.find("[data-cards] button").all():
            expect(button).to_be_in_viewport(ratio=0.9)
    points = phone.find("[data-meld] > :last-child > b")
    expect(points).to_have_text(["6½", "4", "3½", "3"])
    assert not phone.page.evaluate(SCROLLS)
    assert (phone.page.evaluate(TOO_SMALL), phone.page.evaluate(CUT_OFF)) == ([], [])
    assert violations(phone) == []
    phone.save()
    phone.shows_totals("64½", "41½")
    assert phone.taps == 44
    assert wait_until(lambda: api.hands(match))[0]["sides"] == [
        side["answer"] for side in case["sides"]
    ]


def test_melds_can_be_mended_and_the_way_of_counting_is_remembered(api, new_phone):
    phone = new_phone(api.key, api.start())
    phone.open_entry()
    phone.fill_side("a", {"clean": 2})
    phone.choose_mode("count")
    ranks(phone, "K")
    phone.double_tap("[data-size='8']")
    phone.page.reload()
    phone.press("In trump")
    ranks(phone, "Q", "A")
    phone.sees("K: 9 are counted, but the pack has 8.")
    phone.tap(CANASTA)
    phone.press("It has a wild")
    shows_melds(phone, "Q–A, 3½", "K × 7 + ★, Dirty in trump, 8")
    expect(phone.find(CANASTA)).to_have_text("KKKKKKK★Dirty in trump +208")
    phone.tap("[data-meld]:first-child")
    phone.press("Change")
    ranks(phone, "J", "A")
    phone.tap("[data-side=b]")
    phone.more("b", "never_opened")
    phone.tap(".key-save")
    phone.sees("Ali: More canastas were tapped than the counted melds hold.")
    phone.press("Save anyway")
    phone.shows_totals("32½", "−10")

    phone.open_entry()
    phone.choose_mode("details")
    phone.page.reload()
    expect(phone.field("a", "table")).to_be_visible()


def test_a_wild_beyond_either_end_lengthens_the_run(api, new_phone):
    phone = new_phone(api.key, api.start())
    phone.open_entry()
    phone.choose_mode("count")
    ranks(phone, "3", "8", "JK", "9")
    phone.press("Not in trump")
    ranks(phone, "Q", "A", "JK", "J")
    shows_melds(phone, "3–9 ★, Dirty canasta, 4½", "J–A ★, 4½")
    ranks(phone, "JK")
    phone.tap(CANASTA)
    phone.press("It has no wild")
    shows_melds(phone, "Q–A, 3½", "3–8, 3½")


def test_undo_brings_the_cards_back_and_a_count_over_a_saved_figure_is_queried(api, new_phone):
    phone = new_phone(api.key, api.start())
    phone.open_entry()
    phone.fill_side("b", {"never_opened": True})
    phone.type_points("a", "table", "3+3")
    phone.choose_mode("count")
    ranks(phone, "8", "K")
    phone.tap("[data-pile=hand]")
    ranks(phone, "K", "Q")
    phone.save()
    phone.press("Undo")
    shows_melds(phone, "8–K, 6")
    expect(phone.find("[data-left] [aria-label]")).to_have_text(["K", "Q"])
    phone.save()
    phone.shows_totals("4", "−10")

    phone.tap(".yazboz summary")
    phone.press("Correct")
    phone.choose_mode("count")
    phone.tap("[data-pile=hand]")
    ranks(phone, "5")
    phone.tap(".key-save")
    phone.sees("Ali: “Left in hand” was 2 before this count.")
    phone.press("Go back and mend it")
    phone.tap("[data-left] [aria-label]")
    expect(phone.find("[data-pile=hand] b")).to_have_text("2")


@pytest.mark.parametrize("size", [130, 200])
def test_large_text_keeps_the_prompt_and_the_last_meld_in_view(api, new_phone, size):
    phone = new_phone(api.key, api.start(FOUR), locale="tr-TR")
    set_text_size(phone, size)
    phone.open_entry()
    phone.choose_mode("count")
    ranks(phone, "K", "×6", "K", "×4")
    note, keys = (phone.find(part).bounding_box() for part in ("[data-note]", "[data-keys]"))
    assert note["y"] + note["height"] <= keys["y"] + 1 < 640 - keys["height"] + 2
    expect(phone.find("[data-meld]").last).to_be_in_viewport(ratio=0.5)


@pytest.fixture
def counting(api, new_phone):
    phone = new_phone(api.key, api.start(id="m"))
    phone.open_entry()
    phone.fill_side("b", {"never_opened": True})
    phone.choose_mode("count")
    return phone


def test_six_kings_and_a_joker_are_asked_about_and_each_answer_can_be_changed(counting):
    ranks(counting, "K", "×6", "JK")
    counting.sees("K ★: How many cards, with the wild?")
    counting.page.reload()
    counting.press("Seven: a canasta")
    counting.press("In trump")
    counting.tap(CANASTA)
    counting.press("It is not in trump")
    ranks(counting, "Q", "×6", "JK")
    counting.press("Six")
    shows_melds(counting, "K × 6 + ★, Dirty canasta, 7", "Q × 5 + ★, 6")
    counting.save()
    counting.shows_totals("23", "−10")


def test_a_run_with_a_wild_is_never_asked_whether_its_two_slid_home(counting):
    ranks(counting, "2", "9")
    counting.press("Not in trump")
    ranks(counting, "JK", "5")
    counting.save()
    counting.shows_totals("16", "−10")


def test_a_run_without_a_wild_is_asked_about_by_save_at_the_latest(counting):
    ranks(counting, "2", "9")
    counting.press("Not in trump")
    counting.tap(".key-save")
    counting.press("No: clean")
    counting.shows_totals("25½", "−10")
    counting.press("Undo")
    counting.tap(CANASTA)
    counting.press("Its two slid home late")
    counting.save()
    counting.shows_totals("15½", "−10")


def test_in_turkish_only_a_fiy_that_was_played_reads_as_worth_ten(api, new_phone):
    phone = new_phone(api.key, api.start(), locale="tr-TR", size=(320, 568))
    phone.open_entry()
    expect(phone.find("[data-row=fiys_played]")).to_have_text("Fiy oynadı 10")
    phone.more("a", "fiys_unplayed")
    expect(phone.find("[data-row=fiys_unplayed]")).to_have_text("Fiyi aldı, oynayamadı 0")
    assert phone.page.evaluate(CUT_OFF) == []
    phone.choose_mode("count")
    expect(phone.find("[data-cards]")).to_be_visible()
    assert phone.page.evaluate(CUT_OFF) == []


def test_a_run_is_asked_about_by_the_noted_trumps_suit(api, new_phone):
    phone = new_phone(api.key, api.start())
    phone.press("Note the trump")
    phone.tap("[data-suit=D]")
    phone.tap("[data-card='6D']")
    phone.open_entry()
    phone.choose_mode("count")
    ranks(phone, "3", "9")
    phone.sees("Is this run in diamonds?")
