"""Entering and correcting a hand by taps."""

from playwright.sync_api import expect

from tests.browser.pad import LONG, OPENED
from tests.cases import load_cases
from tests.support.clients import FOUR, THREE, scores
from tests.support.servers import wait_until


def test_the_ordinary_hand_takes_at_most_15_taps(api, entry):
    case = load_cases("matches")[0]
    phone, match = entry(FOUR)
    phone.fill_hand(*case["match"]["hands"][0]["sides"])
    phone.save()
    phone.shows_totals("76½", "32")
    wait_until(lambda: api.hands(match))
    assert api.read(match)["standing"] == case["standing"]
    assert phone.taps == 14


def test_save_asks_whose_the_missing_fiy_was(api, entry):
    phone, match = entry(FOUR)
    phone.fill_hand(OPENED | {"went_out": True, "fiys_played": 1}, OPENED)
    phone.tap(".key-save")
    expect(phone.find("#ask h3 > :last-child")).to_have_text(["Ali & Can", "Ayşe & Elif"])
    phone.tap("#ask [data-part=b] button:text-is('Took it, unplayed')")
    phone.shows_totals("45", "30")
    assert wait_until(lambda: api.hands(match))[0]["sides"][1]["fiys_unplayed"] == 1


def test_only_certain_fiys_are_filled_in_and_never_opened_quiets_its_side(entry):
    phone, _ = entry()
    phone.fill_hand(OPENED | {"went_out": True}, OPENED)
    expect(phone.find("[data-outcome] strong")).to_have_text(["+35", "+30"])
    phone.fill_side("b", {"never_opened": True})
    phone.choose_mode("scores")
    phone.choose_mode("details")
    expect(phone.find("[data-part=b] [data-add=dirty]")).to_be_disabled()
    phone.save()
    phone.shows_totals("55", "−10")


def test_a_blank_side_and_a_bad_number_are_refused_and_a_doubt_is_queried(entry):
    phone, _ = entry()
    phone.keys("315")
    phone.tap(".key-save")
    phone.sees("Ali, On the table: Must be from 0 to 91")
    phone.sees("Ayşe: Nothing is entered here.")
    phone.press("Go back and mend it")
    phone.tap("[data-key=Backspace]")
    phone.type_points("b", "table", "1+2+")
    phone.tap(".key-save")
    phone.sees("Ayşe: Opening takes 5, but the table shows 3.")
    phone.press("Save anyway")
    phone.shows_totals("31", "3")


def test_twos_a_negative_score_and_three_lone_sides(entry):
    phone, _ = entry(THREE)
    phone.choose_solo(0)
    phone.more("a", "clean_twos")
    phone.more("a", "dirty_twos")
    expect(phone.find("[data-row$=twos]")).to_have_text(["Dirty twos canasta 100"])
    phone.fill_hand({"fiys_played": 1, "table": 9}, {"score": -5.5}, solo=2)
    phone.save()
    phone.shows_totals("−2¾", "−2¾", "119")
    phone.open_entry()
    phone.choose_solo("none")
    phone.type_points("lone0", "score", "3¼")
    for part in ("lone1", "lone2"):
        phone.tap(f"[data-part={part}] [data-toggle]")
    phone.save()
    phone.shows_totals("½", "−12¾", "109")


def test_a_half_entered_hand_survives_a_reload_back_and_a_closed_tab(api, new_phone):
    match = api.start()
    phone = new_phone(api.key, match)
    phone.open_entry()
    phone.fill_side("a", {"clean": 1, "table": 1})
    phone.page.go_back()
    phone.open_entry()
    phone.keys("2")
    phone.page.reload()
    expect(phone.field("a", "table")).to_have_value("12")
    phone.keys("½")
    phone.page.close()
    phone.new_tab()
    phone.go(f"/matches/{match}").open_entry()
    phone.fill_side("b", OPENED)
    phone.save()
    phone.shows_totals("32½", "30")
    phone.open_entry()
    expect(phone.field("a", "table")).to_have_value("")


def test_undo_takes_the_hand_back_into_the_form(api, entry):
    phone, match = entry()
    phone.fill_hand(OPENED, OPENED)
    phone.double_tap(".key-save")
    phone.double_tap("button:text-is('Undo')")
    expect(phone.find("[data-outcome] strong")).to_have_text(["+30", "+30"])
    wait_until(lambda: api.hands(match) == [])
    phone.keys("9")
    phone.save()
    phone.shows_totals("19", "30")


def test_a_double_tap_on_save_presses_nothing_that_appears_under_it(api, new_phone):
    match = api.start(start={"Ali": 250})
    phone = new_phone(api.key, match, reduced_motion="no-preference")
    phone.open_entry()
    phone.fill_hand(OPENED, {"table": 2})
    phone.double_tap(".key-save")
    phone.sees("Is this right?")
    assert api.hands(match) == []
    phone.press("Save anyway")
    phone.sees("Ali won!")


def test_save_asks_whether_the_solo_played_the_first_fiy(entry):
    phone, _ = entry(THREE)
    phone.fill_hand(OPENED, OPENED, solo=0)
    phone.tap(".key-save")
    phone.press("Played it")
    phone.shows_totals("40", "15", "15")


def test_minus_restarts_a_filled_score_and_an_abandoned_correction_is_announced(api, new_phone):
    match = api.start(hands=[scores(30, 5, id="h")])
    phone = new_phone(api.key).open(f"/matches/{match}/hands/h/edit")
    phone.keys("−20")
    expect(phone.field("a", "score")).to_have_value("−20")
    phone.go(f"/matches/{match}/hands/h/edit").press("Start again")
    expect(phone.field("a", "score")).to_have_value("30")


def test_just_the_scores_is_one_tap_is_remembered_and_then_takes_seven(entry):
    phone, _ = entry()
    phone.choose_mode("scores")
    phone.page.reload()
    expect(phone.find("[data-part] input")).to_have_count(2)
    expect(phone.find("[data-part] button, [data-key='¼'], [data-key='¾']")).to_have_count(0)
    phone.taps = 0
    phone.fill_hand({"score": 76.5}, {"score": 32})
    phone.save()
    assert phone.taps == 7
    phone.shows_totals("76½", "32")

    phone.open_entry()
    phone.keys("12−")
    phone.type_points("b", "score", "−")
    phone.tap(".key-save")
    phone.sees("Ayşe, Score only: “−” is not a number.")
    phone.press("Go back and mend it")
    phone.keys("2")
    phone.save()
    phone.shows_totals("64½", "30")


def test_rows_show_their_worth_under_house_rules_and_a_minus_takes_one_off(api, entry):
    phone, _ = entry(match=api.start(FOUR, rules={"clean": 25, "trump_factor": 3}))
    expect(phone.find("[data-row] small")).to_have_text(["25", "10", "75", "30", "10"])
    expect(phone.find("[data-take]")).to_have_count(0)
    phone.fill_side("a", {"clean": 1, "dirty": 2})
    phone.tap("[data-take=clean]")
    phone.tap("[data-take=dirty]")
    phone.fill_side("b", {"fiys_played": 3})
    expect(phone.find("[data-outcome] strong")).to_have_text(["+10", "+20"])
    phone.tap("[data-take=fiys_played]")
    phone.double_tap("[data-take=fiys_played]")
    phone.more("b", "fiys_unplayed")
    phone.tap("[data-take=fiys_unplayed]")
    expect(phone.find("[data-row]")).to_have_count(5)
    expect(phone.find("[data-outcome] strong")).to_have_text(["+10", "0"])


def test_who_was_solo_comes_first_under_the_hands_number(api, entry):
    phone, _ = entry(match=api.start(LONG[:3], [scores(250, 20, LONG[:3])]), size=(360, 740))
    expect(phone.find("[data-solo]")).to_contain_text([*LONG[:3], "Nobody took a fiy"])
    expect(phone.find("[data-key]")).to_have_count(0)
    phone.double_tap("[data-solo='0']")
    expect(phone.find("#pad h1")).to_have_text("Hand 2")
    expect(phone.find("[data-outcome] strong")).to_have_text(["0", "0"])
    phone.keys("10")
    expect(phone.find("[data-part=a] [data-total]")).to_have_text("Total 260 wins!")
    phone.sees("With this hand the match goes to Mehmet Ali Yılmaz.")


def test_no_slip_of_the_thumb_changes_a_figure(entry):
    phone, _ = entry()
    table = phone.field("a", "table")
    phone.keys("3+4+")
    phone.tap("[data-part=b] [data-field=table]")
    phone.type_points("a", "table", "5")
    expect(table).to_have_value("3+4+5")

    phone.page.reload()
    phone.tap("[data-part=a] [data-field=table]")
    phone.keys("14")
    phone.tap("[data-more]")
    phone.double_tap("#ask [data-part=b] button:has-text('Dirty twos canasta')")
    phone.keys("9")
    expect(phone.find("[data-outcome] strong")).to_have_text(["+14", "+109"])


def test_a_correction_that_changes_nothing_offers_no_undo(api, new_phone):
    match = api.start(hands=[scores(30, 5, id="h")])
    phone = new_phone(api.key).open(f"/matches/{match}/hands/h/edit")
    phone.keys("40")
    phone.save()
    phone.press("Undo")
    phone.shows_totals("30", "5")
    phone.go(f"/matches/{match}/hands/h/edit").save()
    phone.sees("No figure was changed.")
    expect(phone.find("button:text-is('Undo')")).to_have_count(0)
