import gzip
import re

import pytest
from playwright.sync_api import expect

from scorekeeper.web.pocket import pocket_files
from tests.support.clients import scores

LONG = ["Mehmet Ali Yılmaz", "Mehmet Ali Yıldırım", "Ayşegül Karaosmanoğlu"]


def test_without_scripts_a_match_is_started_scored_corrected_and_ranked(new_phone):
    phone = new_phone(java_script_enabled=False)
    page = phone.go("/").page

    def submit(button, **typed):
        for name, text in typed.items():
            page.fill(f"[name={name.replace('_', '-')}]", text)
        page.get_by_role("button", name=button, exact=True).click()

    submit("Start the match", player_0="Ali", player_1="Ayşe")
    page.click("#enter")
    submit("Save", a_score="2x0", b_score="100")
    expect(page.locator(".error")).to_contain_text("“2x0” is not a number")
    submit("Save", a_score="200")
    page.click(".yazboz summary")
    page.get_by_role("link", name="Correct").click()
    submit("Save", a_score="260")
    submit("Save anyway")
    expect(page.locator(".victory")).to_have_text("Ali won!")
    page.click(".places a >> nth=1")
    expect(page.locator("tr:has(td) th")).to_have_text(["1. Ali", "2. Ayşe"])
    page.click(".places a >> nth=3")
    expect(page.locator("main")).to_contain_text("This screen needs JavaScript.")
    page.click("main a:text-is('Matches')")
    expect(page.locator(".match.in-play, .match .won")).to_contain_text("260")


def test_the_whole_app_weighs_at_most_240_kb():
    files = [content for name, content in pocket_files().items() if not name.endswith(".png")]
    weight = sum(len(gzip.compress(content)) for content in files)
    print(f"The app, compressed, icons aside: {weight / 1000:.1f} kB")
    assert weight <= 240_000


def test_back_returns_to_the_same_place_in_a_long_list(api, new_phone):
    for day in range(1, 29):
        api.start(result={"Ali": 260 + day, "Ayşe": 1}, started=f"2020-02-{day:02}T12:00+03:00")
    phone = new_phone(api.key).loaded()
    for back in (phone.page.go_back, lambda: phone.tap(".masthead .back")):
        match = phone.find("a.match:has-text('270')")
        match.scroll_into_view_if_needed()
        scrolled = phone.page.evaluate("scrollY")
        assert scrolled > 1000
        phone.tap("a.match:has-text('270')")
        phone.shows_totals("270", "1")
        back()
        expect(match).to_be_in_viewport()
        assert phone.page.evaluate("scrollY") == pytest.approx(scrolled, abs=60)


def test_a_page_translator_is_told_to_leave_the_app_alone(api, new_phone):
    phone = new_phone(api.key, api.start()).loaded()
    assert (
        phone.find(".tile-total").evaluate_all("totals => totals.map(one => one.translate)")
        == [False] * 2
    )


def test_the_celebration_stands_still_for_reduced_motion(api, new_phone):
    match = api.start(hands=[scores(260, 0)])
    animated = "getComputedStyle(document.querySelector('#sheet .stamp')).animationName"
    for motion, animation in (("no-preference", "stamp"), ("reduce", "none")):
        phone = new_phone(api.key, match, reduced_motion=motion).loaded()
        assert phone.page.evaluate(animated) == animation


@pytest.mark.parametrize("hands", [12, 25, 60])
def test_the_score_sheet_prints_on_one_page(api, new_phone, hands):
    phone = new_phone(api.key, api.start(LONG, [scores(3.5, 7.5, LONG)] * hands), is_mobile=False)
    assert len(re.findall(rb"/Type /Page\b", phone.loaded().page.pdf(format="A4"))) == 1


def test_the_scoring_card_fits_one_screen(new_phone):
    box = new_phone(locale="tr-TR").go("/rules").loaded().find("#card").bounding_box()
    assert box["height"] <= 640 - 52
