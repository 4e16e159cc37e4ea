import pytest
from playwright.sync_api import expect

from tests.cases import load_cases
from tests.support.clients import FOUR, THREE, TWO, scores

LONG = ["Mehmet Ali Yılmaz", "Mehmet Ali Yıldırım", "Ayşegül Karaosmanoğlu", "Abdurrahman"]
OPENED = {"dirty": 1, "table": 20}
TOO_SMALL = """() => [...document.querySelectorAll('#pad :is(button, input)')]
    .filter(target => target.offsetParent && Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map(target => target.outerHTML)"""
PAGE_SIZE = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"


@pytest.fixture
def entry(api, new_phone):
    def open_entry(players=TWO, match=None, **options):
        match = match or api.start(players)
        phone = new_phone(api.key, **options).go(f"/matches/{match}/hands/new")
        expect(phone.find("#pad")).to_be_visible()
        return phone, match

    return open_entry


def test_the_ordinary_hand_takes_at_most_15_taps(api, entry):
    case = load_cases("matches")[0]
    phone, match = entry(FOUR)
    phone.fill_hand(*case["match"]["hands"][0]["sides"])
    phone.save()
    phone.shows_totals("76½", "32")
    assert api.read(match)["standing"] == case["standing"]
    assert phone.taps == 14


@pytest.mark.parametrize("count", [2, 3, 4])
@pytest.mark.parametrize("locale", ["tr-TR", "en-GB"])
def test_the_whole_hand_fits_one_screen_with_44_px_targets(api, entry, count, locale):
    players = LONG[:count]
    match = api.start(players, [scores(188.5, 222.5, players)])
    phone, _ = entry(match=match, locale=locale)
    phone.fill_hand(OPENED, {"fiys_unplayed": 1, "table": 31.5}, solo=2 if count == 3 else None)
    for height in (640, 560):
        phone.page.set_viewport_size({"width": 360, "height": height})
        assert phone.page.evaluate(PAGE_SIZE) == [360, height]
        assert phone.page.evaluate(TOO_SMALL) == []
    names = phone.find("[data-solo]" if count == 3 else ".preview > b").all_inner_texts()
    assert len(set(names)) == len(names)


@pytest.mark.parametrize(
    ("size", "text"), [((320, 568), 100), ((640, 320), 100), ((360, 640), 200)]
)
def test_it_works_narrow_sideways_and_with_enlarged_text(entry, size, text):
    phone, _ = entry(THREE, size=size)
    phone.page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
    phone.fill_hand(OPENED | {"fiys_played": 1}, OPENED, solo=0)
    assert phone.page.evaluate(PAGE_SIZE)[0] == size[0]
    phone.save()
    phone.shows_totals("40", "15", "15")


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


def test_a_letter_is_never_read_as_points(entry):
    phone, _ = entry(is_mobile=False)
    phone.page.keyboard.type("y")
    phone.sees("“y” is not a number.")


def test_the_preview_follows_every_tap_with_no_server_and_is_read_aloud(server, api, entry):
    phone, _ = entry(match=api.start(THREE, start={"Ali": 98.5}))
    server.kill()
    phone.fill_hand({"clean": 1}, {"dirty": 1, "table": 27.5}, solo=1)
    expect(phone.find(".preview strong")).to_have_text(["+20", "+18¾"])
    expect(phone.find("[data-part=b] .preview p")).to_have_text(
        ["Ali 117¼opens with 9", "Can 18¾opens with 5"]
    )
    expect(phone.page.locator(".pad-heard[role=status]")).to_contain_text("Ali: +18¾, total 117¼.")
    assert phone.field("a", "table").get_attribute("inputmode") == "none"


def test_the_card_counter_adds_up_low_high_and_aces(entry):
    phone, _ = entry()
    phone.press("Count cards")
    phone.keys("11")
    for kind, count in (("high", "9"), ("ace", "2")):
        phone.tap(f"[data-field={kind}]")
        phone.keys(count)
    phone.tap(".key-save")
    expect(phone.field("a", "table")).to_have_value("17½")


def test_the_card_counter_points_out_more_cards_than_the_pack_has(entry):
    phone, _ = entry()
    phone.press("Count cards")
    for kind, most in (("low", 40), ("high", 59), ("ace", 8)):
        phone.tap(f"[data-field={kind}]")
        phone.keys(str(most))
        phone.sees("Type how many cards")
        phone.keys("+1")
        phone.sees(f"The pack has only {most} cards of this kind, not {most + 1}.")
        expect(phone.find("[aria-invalid=true]")).to_have_attribute("data-field", kind)
        phone.page.fill(f"[data-field={kind}]", "")


def test_save_asks_whose_the_missing_fiy_was(api, entry):
    phone, match = entry(FOUR)
    phone.fill_hand(OPENED | {"went_out": True, "fiys_played": 1}, OPENED)
    phone.tap(".key-save")
    phone.press("Ayşe & Elif took it, unplayed")
    phone.shows_totals("45", "30")
    assert api.hands(match)[0]["sides"][1]["fiys_unplayed"] == 1


def test_only_certain_fiys_are_filled_in_and_never_opened_quiets_its_side(entry):
    phone, _ = entry()
    phone.fill_hand(OPENED | {"went_out": True}, OPENED)
    expect(phone.find(".preview strong")).to_have_text(["+35", "+30"])
    phone.tap("[data-part=b] [data-toggle=never_opened]")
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
    phone.tap(".key-erase")
    phone.type_points("b", "table", "1+2+")
    phone.tap(".key-save")
    phone.sees("Ayşe: Opening takes 5, but the table shows 3.")
    phone.press("Save anyway")
    phone.shows_totals("31", "3")


def test_twos_a_negative_score_and_three_lone_sides(entry):
    phone, _ = entry(THREE)
    phone.tap("[data-part=a] [data-more]")
    phone.press("Dirty twos canasta +100")
    phone.fill_hand({"fiys_played": 1, "table": 9}, {"score": -5.5})
    phone.tap(".key-save")
    phone.tap("#ask button:text-is('Can')")
    phone.shows_totals("−2¾", "−2¾", "119")
    phone.open_entry()
    phone.tap("[data-solo=none]")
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
    phone.find(".key-save").dblclick()
    phone.press("Undo")
    expect(phone.field("b", "table")).to_have_value("20")
    assert api.hands(match) == []
    phone.keys("9")
    phone.save()
    phone.shows_totals("19", "30")


def test_a_first_visit_is_at_most_30_kb_and_a_later_one_a_single_request(api, new_phone):
    match = api.start(LONG, [scores(30, 20, LONG)] * 5)
    phone = new_phone(locale="tr-TR")
    phone.context.add_cookies(new_phone(api.key).context.cookies())
    network = phone.context.new_cdp_session(phone.page)
    network.send("Network.enable")
    sizes = []
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    # The clock is stopped so that no poll is counted.
    phone.page.clock.install(time=0)
    phone.page.clock.pause_at(1)
    for most_requests in (30, 1):
        sizes.clear()
        phone.page.goto(f"{phone.site}/matches/{match}/hands/new", wait_until="networkidle")
        expect(phone.find("#pad")).to_be_visible()
        print(f"{sum(sizes)} bytes in {sum(map(bool, sizes))} requests")
        assert 0 < sum(map(bool, sizes)) <= most_requests
        assert sum(sizes) <= 30_000
        phone.page.goto("about:blank")


def test_a_double_tap_on_save_presses_nothing_that_appears_under_it(api, new_phone):
    match = api.start(start={"Ali": 250})
    phone = new_phone(api.key, match)
    phone.open_entry()
    phone.fill_hand(OPENED, {"table": 2})
    phone.find(".key-save").dblclick()
    phone.sees("Is this right?")
    assert api.hands(match) == []
    phone.press("Save anyway")
    phone.sees("Ali won!")


def test_save_asks_whether_the_solo_played_the_first_fiy(entry):
    phone, _ = entry(THREE)
    phone.fill_hand(OPENED, OPENED, solo=0)
    phone.tap(".key-save")
    phone.press("Ali played it")
    phone.shows_totals("40", "15", "15")


def test_minus_restarts_a_filled_score_and_an_abandoned_correction_is_announced(api, new_phone):
    match = api.start(hands=[scores(30, 5, id="h")])
    phone = new_phone(api.key).go(f"/matches/{match}/hands/h/edit")
    phone.keys("−20")
    expect(phone.field("a", "score")).to_have_value("−20")
    phone.go(f"/matches/{match}/hands/h/edit").press("Start again")
    expect(phone.field("a", "score")).to_have_value("30")


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Ayşegül Büyükşahin", "Ayşegül Büyükkaya"], ["Büyükşahin", "Büyükkaya"]),
        (["Mehmet Ali Yılmaz", "Mehmet Ali Yıldırım"], ["Me…Yılmaz", "Yıldırım"]),
        (["Ayşegül Büyükşahinler", "Ayşegül Büyükkayalar"], ["Ay…Büyükşa", "Ay…Büyükka"]),
        (["Abdurrahman 1", "Abdurrahman 2"], ["Ab…1", "Ab…2"]),
    ],
)
def test_similar_long_names_are_cut_at_the_word_that_differs(entry, names, shown):
    phone, _ = entry([*names, "Can"])
    expect(phone.find("#pad [data-solo]")).to_have_text([*shown, "Can", "Nobody"])
