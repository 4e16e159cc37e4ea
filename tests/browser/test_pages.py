import gzip
import re

import pytest
from playwright.sync_api import expect

from scorekeeper.web.pocket import pocket_files
from tests.browser.legibility import hard_to_read, set_text_size
from tests.browser.table import violations
from tests.support.clients import FOUR, scores

LONG = ["Mehmet Ali Yılmaz", "Mehmet Ali Yıldırım", "Ayşegül Karaosmanoğlu"]
TWOS = {
    "sides": [
        {"players": ["Ali", "Can"], "clean_twos": 1, "table": 70},
        {"players": ["Ayşe", "Elif"], "table": 2},
    ]
}
SCREENS = [
    *("/matches", "/matches?players=3", "/new", "/evening", "/evening/seat", "/results/new"),
    *("/stats", f"/stats/player?name={LONG[2]}", "/stats/year", "/rules", "/check", "/open"),
    *("/group", "/group/players", f"/group/player?name={LONG[2]}", "/group/rules"),
    *(f"/matches/won{screen}" for screen in ("", "/share", "/story")),
    *("/matches/three", "/results/past/edit"),
    *(f"/matches/m{screen}" for screen in ("", "/table", "/deal", "/invite", "/hand-over")),
    *(f"/matches/m/{screen}" for screen in ("edit", "players", "check", "rules")),
    *("/matches/m/hands/a/edit", "/matches/m/hands/new"),
]
SERVERS_PAGES = ["/group/links", "/group/import", "/join", "/nowhere"]
OPEN_FOLDS = "document.querySelectorAll('details').forEach(fold => fold.open = true)"


@pytest.fixture
def season(api):
    api.start(FOUR, [TWOS], id="won", note="Çay", rules={"fiy": 15})
    api.start(LONG, [scores(288.5, -137.5, LONG)], id="three")
    for day in range(1, 7):
        totals = dict(zip(LONG, (101.25, 188.75, 270.5), strict=True))
        api.start(
            LONG, result=totals, started=f"2020-03-0{day}T12:00+03:00", id=f"past{day}".rstrip("1")
        )
    api.start(LONG, [scores(120, 37.5, LONG, id="a"), scores(1, 1, LONG, id="b")], id="m")
    api.change("PUT", "m", "/hands/a", scores(121.5, 37.5, LONG, trump="3D"))
    api.change("DELETE", "m", "/hands/b")
    return api


@pytest.mark.parametrize(("theme", "locale"), [("light", "tr-TR"), ("dark", "en-GB")])
def test_every_screen_can_be_read_at_320_px_with_text_at_200_percent(
    season, new_phone, theme, locale
):
    options = {"color_scheme": theme, "locale": locale, "reduced_motion": "reduce"}
    phone = new_phone(season.key, size=(320, 640), **options)
    found = {}

    def audit(name):
        phone.page.evaluate(OPEN_FOLDS)
        found[name] = violations(phone) + hard_to_read(phone)
        found[f"{name}'s headings"] = phone.find("h1").all_inner_texts()[1:]
        set_text_size(phone, 200)
        phone.page.wait_for_function(
            "getComputedStyle(document.documentElement).fontSize == '32px'"
        )
        found[f"{name} at 200%"] = hard_to_read(phone)
        set_text_size(phone, 100)

    for path in (*SERVERS_PAGES, *SCREENS):
        reply = phone.page.goto(phone.site + path)
        assert reply.ok == (path != "/nowhere"), path
        phone.loaded()
        audit(path)
    phone.fill_hand({"clean_trump": 1, "fiys_played": 1}, {"never_opened": True}, solo=0)
    audit("filled")
    phone.tap(".key-save")
    expect(phone.find("#ask")).to_be_visible()
    audit("question")
    season.add("m", scores(2, 2, LONG))
    phone.tap("#ask button >> nth=1")
    expect(phone.find(".clash")).to_be_visible()
    audit("clash")
    report = [f"{name}: {faults}" for name, faults in found.items() if faults]
    assert not report, "\n".join(report)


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
    expect(page.locator(".victory")).to_have_text("Ali won!")
    page.click(".places a >> nth=1")
    expect(page.locator("tr:has(td) th")).to_have_text(["1. Ali", "2. Ayşe"])
    page.click(".places a >> nth=3")
    expect(page.locator("main")).to_contain_text("This screen needs JavaScript.")
    page.click("main a:text-is('Matches')")
    expect(page.locator(".match.in-play, .match .won")).to_contain_text("260")


def test_the_whole_app_weighs_at_most_140_kb():
    files = [content for name, content in pocket_files().items() if not name.endswith(".png")]
    weight = sum(len(gzip.compress(content)) for content in files)
    print(f"The app, compressed, icons aside: {weight / 1000:.1f} kB")
    assert weight <= 140_000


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
    assert new_phone(api.key, match).loaded().page.evaluate(animated) == "stamp"
    assert (
        new_phone(api.key, match, reduced_motion="reduce").loaded().page.evaluate(animated)
        == "none"
    )


@pytest.mark.parametrize("hands", [12, 25, 60])
def test_the_score_sheet_prints_on_one_page(api, new_phone, hands):
    phone = new_phone(api.key, api.start(LONG, [scores(3.5, 7.5, LONG)] * hands), is_mobile=False)
    assert len(re.findall(rb"/Type /Page\b", phone.loaded().page.pdf(format="A4"))) == 1


def test_the_scoring_card_fits_one_screen(new_phone):
    box = new_phone(locale="tr-TR").go("/rules").loaded().find(".scoring-card").bounding_box()
    assert box["height"] <= 640 - 52
