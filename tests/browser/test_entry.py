import pytest
from playwright.sync_api import expect

from tests.browser.legibility import hard_to_read, set_text_size
from tests.browser.table import axe_faults
from tests.cases import load_cases
from tests.support.clients import FOUR, THREE, TWO, scores
from tests.support.servers import wait_until

LONG = ["Mehmet Ali Yılmaz", "Mehmet Ali Yıldırım", "Ayşegül Karaosmanoğlu", "Abdurrahman"]
OPENED = {"dirty": 1, "table": 20}
TOO_SMALL = """() => [...document.querySelectorAll('#pad :is(a, button, input)')]
    .filter(target => target.offsetParent && Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map(target => target.outerHTML)"""
SCROLLS = """() => [document.documentElement, pad.parentNode, ...pad.children]
    .some(box => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1)"""
CUT_OFF = """() => [...document.querySelectorAll('#pad :is(button, label > span, [data-outcome])')]
    .filter(box => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 3)
    .map(box => box.textContent)"""
ACTIVE_FIELD_SHOWS = """() => {
    const field = document.querySelector("[data-active] input");
    const box = field.getBoundingClientRect();
    const shows = y => document.elementFromPoint(box.x + 14, y) === field;
    return shows(box.top + 4) && shows(box.bottom - 4);
}"""


@pytest.fixture
def entry(api, new_phone):
    def open_entry(players=TWO, match=None, **options):
        match = match or api.start(players)
        phone = new_phone(api.key, **options).go(f"/matches/{match}/hands/new").loaded()
        expect(phone.find("#pad")).to_be_visible()
        return phone, match

    return open_entry


def test_the_ordinary_hand_takes_at_most_15_taps(api, entry):
    case = load_cases("matches")[0]
    phone, match = entry(FOUR)
    phone.fill_hand(*case["match"]["hands"][0]["sides"])
    phone.save()
    phone.shows_totals("76½", "32")
    wait_until(lambda: api.hands(match))
    assert api.read(match)["standing"] == case["standing"]
    assert phone.taps == 14


@pytest.mark.parametrize(
    ("count", "locale"), [(2, "tr-TR"), (3, "tr-TR"), (3, "en-GB"), (4, "tr-TR"), (4, "en-GB")]
)
def test_the_whole_hand_fits_one_screen_with_44_px_targets(api, entry, count, locale):
    players = LONG[:count]
    match = api.start(players, [scores(188.5, 222.5, players)])
    phone, _ = entry(match=match, locale=locale)
    phone.fill_hand(
        OPENED, {"fiys_played": 1, "went_out": True, "table": 21.5}, solo=2 if count == 3 else None
    )
    for height in (640, 580):
        phone.page.set_viewport_size({"width": 360, "height": height})
        assert not phone.page.evaluate(SCROLLS)
        assert phone.page.evaluate(TOO_SMALL) == []
        assert phone.page.evaluate(CUT_OFF) == []
    names = phone.find("[data-names]").all_inner_texts()
    assert len(set(names)) == len(names)


@pytest.mark.parametrize(
    ("size", "text"), [((320, 568), 100), ((640, 320), 100), ((320, 568), 200)]
)
def test_it_works_narrow_sideways_and_with_enlarged_text(entry, size, text):
    phone, _ = entry(THREE, size=size)
    set_text_size(phone, text)
    phone.fill_hand(OPENED | {"fiys_played": 1}, OPENED, solo=0)
    assert (hard_to_read(phone), phone.page.evaluate(CUT_OFF)) == ([], [])
    phone.type_points("b", "hand", "1+2+3+4+0+0+0+0+0+0")
    expect(phone.find("[data-active] span")).to_have_text("= 10")
    assert phone.page.evaluate(ACTIVE_FIELD_SHOWS)
    phone.save()
    phone.shows_totals("40", "10", "10")


def test_it_works_by_keyboard_on_a_laptop(entry):
    phone, _ = entry(size=(1280, 720), is_mobile=False)
    keyboard = phone.page.keyboard
    keyboard.type("4+7,5+3")
    keyboard.press("Tab")
    keyboard.type("2")
    keyboard.press("Tab")
    keyboard.press("Space")
    keyboard.type("12.5")
    keyboard.press("Enter")
    phone.shows_totals("12½", "32½")


def test_a_keyboard_edits_in_place_and_a_second_enter_saves_nothing_more(api, entry):
    phone, match = entry(is_mobile=False)
    keyboard = phone.page.keyboard
    phone.choose_mode("scores")
    keyboard.type("130")
    for key in ("ArrowLeft", "Backspace", "2", "Tab", "9", "Shift+Tab", "Tab", "Backspace"):
        keyboard.press(key)
    expect(phone.field("b", "score")).to_have_value("")
    keyboard.type("12-\n\n")
    phone.shows_totals("120", "−12")
    assert len(wait_until(lambda: api.hands(match))) == 1


def test_a_letter_is_never_read_as_points(entry):
    phone, _ = entry(is_mobile=False)
    phone.page.keyboard.type("y")
    phone.sees("“y” is not a number.")


def test_the_preview_follows_every_tap_with_no_server_and_is_read_aloud(server, api, entry):
    phone, _ = entry(match=api.start(THREE, start={"Ali": 98.5}), size=(360, 740))
    server.kill()
    phone.fill_hand({"clean": 1}, {"dirty": 1, "table": 27.5}, solo=1)
    expect(phone.find("[data-outcome] strong")).to_have_text(["+20", "+18¾"])
    expect(phone.find("[data-part=b] [data-total]")).to_have_text(
        ["Ali 117¼ opens with 9", "Can 18¾ opens with 5"]
    )
    expect(phone.page.locator("[data-heard][role=status]")).to_contain_text(
        "Ali: +18¾, total 117¼."
    )
    assert phone.field("a", "table").get_attribute("inputmode") == "none"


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
    phone = new_phone(api.key).go(f"/matches/{match}/hands/h/edit")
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
    phone = new_phone(api.key).go(f"/matches/{match}/hands/h/edit")
    phone.keys("40")
    phone.save()
    phone.press("Undo")
    phone.shows_totals("30", "5")
    phone.go(f"/matches/{match}/hands/h/edit").save()
    phone.sees("No figure was changed.")
    expect(phone.find("button:text-is('Undo')")).to_have_count(0)


def test_a_correction_does_not_replace_another_phones_unseen(api, new_phone):
    match = api.start(hands=[scores(30, 5, id="h")])
    phone = new_phone(api.key).go(f"/matches/{match}/hands/h/edit")
    phone.keys("40")
    api.change("PUT", match, "/hands/h", scores(35, 15))
    phone.sees("Hand 1 was corrected on another phone: Ali +35, Ayşe +15")
    phone.tap(".key-save")
    phone.press("Go back and mend it")
    phone.press("Start again")
    expect(phone.field("a", "score")).to_have_value("35")

    # A side that was left alone here follows the other phone, and needs no question.
    phone.type_points("a", "score", "41")
    api.change("PUT", match, "/hands/h", scores(35, 16))
    expect(phone.field("b", "score")).to_have_value("16")
    phone.save()
    phone.shows_totals("41", "16")


def test_a_hand_saved_meanwhile_is_announced_and_never_counts_twice(api, entry):
    phone, match = entry()
    phone.fill_hand({"score": 30}, {"score": 5})
    api.add(match, scores(30, 5))
    phone.sees("Hand 1 was saved on another phone: Ali +30, Ayşe +5")
    phone.save()
    phone.sees("It counts once.")
    phone.shows_totals("30", "5")

    phone.open_entry()
    api.add(match, scores(10, 10))
    phone.sees("Hand 2 was saved on another phone")
    phone.keys("7")
    api.add(match, scores(10, 10))
    phone.press("Start again")
    expect(phone.find("#pad h1")).to_have_text("Hand 4")
    expect(phone.field("a", "table")).to_have_value("")


def test_a_draft_saved_in_another_tab_is_not_overwritten(api, entry):
    phone, match = entry()
    phone.fill_hand({"score": 30}, {"score": 5})
    first = phone.page
    phone.new_tab()
    phone.go(f"/matches/{match}/hands/new").save()
    phone.page = first
    first.bring_to_front()
    phone.sees("Hand 1 was saved")
    phone.keys("0")
    phone.save()
    phone.shows_totals("30", "5")


def test_a_forgotten_hand_goes_into_a_finished_match_with_that_points_threshold(api, new_phone):
    match = api.start(hands=[scores(20, 20)])
    phone = new_phone(api.key).go(f"/matches/{match}/hands/new")
    api.add(match, scores(250, 20, id="last"))
    phone.sees("The match is already over.")
    phone.go(f"/matches/{match}/hands/new?before=last")
    expect(phone.find("#pad h1")).to_have_text("Hand 2")
    phone.fill_hand({"table": 6}, {"table": 5})
    phone.save()
    phone.shows_totals("276", "45")
    wait_until(lambda: len(api.hands(match)) == 3)
    assert api.hands(match)[2]["id"] == "last"


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_at_any_step(entry, theme):
    phone, _ = entry(THREE, color_scheme=theme)
    for step in (None, "[data-solo='1']", "[data-mode=scores]", "[data-mode=count]", "[data-more]"):
        if step:
            phone.tap(step)
        assert axe_faults(phone.page) == [], step
