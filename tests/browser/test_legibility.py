"""Every screen at 320 px, with text at 100% and 200%, in both languages and themes."""

import pytest
from playwright.sync_api import expect

from tests.browser import pockets
from tests.browser.legibility import hard_to_read, set_text_size
from tests.browser.table import offline, violations
from tests.support.clients import FOUR, scores
from tests.support.phone import Phone

folder, host = pockets.folder, pockets.host

LONG = ["Mehmet Ali Yılmaz", "Mehmet Ali Yıldırım", "Ayşegül Karaosmanoğlu"]
# No short form makes these any narrower.
WIDE = ["Abdurrahman", "Muhammed", "Şerafettin", "Gülümser"]
TWOS = {
    "sides": [
        {"players": ["Ali", "Can"], "clean_twos": 1, "table": 70},
        {"players": ["Ayşe", "Elif"], "table": 2},
    ]
}
SCREENS = [
    *("/matches", "/matches?players=3", "/new", "/evening", "/evening/seat", "/results/new"),
    *("/stats", f"/stats/player?name={LONG[2]}", "/stats/year", "/rules", "/check", "/open"),
    "/matches/m/check?cards=8H+9H+10H+JK+QH+KS+KD+KC+4C",
    *("/group", "/group/players", f"/group/player?name={LONG[2]}", "/group/rules"),
    "/rules/first-evening",
    *(f"/matches/won{screen}" for screen in ("", "/story")),
    *("/matches/three", "/results/past/edit"),
    *(f"/matches/wide{screen}" for screen in ("", "/story", "/rules", "/hands/new")),
    *("/new?from=wide", "/stats?period=2019"),
    *(f"/matches/m{screen}" for screen in ("", "/table", "/deal")),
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
    api.start(WIDE, [scores(260, 1, WIDE)], started="2019-03-01T12:00+03:00")
    api.start(WIDE, [scores(20, 1, WIDE)], id="wide")
    api.start(LONG, [scores(120, 37.5, LONG, id="a"), scores(1, 1, LONG, id="b")], id="m")
    api.change("PUT", "m", "/hands/a", scores(121.5, 37.5, LONG, trump="3D"))
    api.change("DELETE", "m", "/hands/b")
    return api


def by_address(phone, path):
    reply = phone.page.goto(phone.site + path)
    assert reply.ok == (path != "/nowhere"), path
    phone.loaded()


@pytest.mark.long
@pytest.mark.parametrize(
    ("theme", "locale", "reach"), [("light", "tr-TR", by_address), ("dark", "en-GB", Phone.open)]
)
def test_every_screen_can_be_read_at_320_px_with_text_at_200_percent(
    season, new_phone, host, theme, locale, reach
):
    phone = new_phone(season.key, size=(320, 640), color_scheme=theme, locale=locale)
    found = {}

    def audit(name, awaited="main"):
        expect(phone.find(awaited).first).to_be_visible()
        phone.page.evaluate(OPEN_FOLDS)
        found[name] = violations(phone) + hard_to_read(phone)
        found[f"{name}'s headings"] = phone.find("h1").all_inner_texts()[1:]
        set_text_size(phone, 200)
        phone.page.wait_for_function(
            "getComputedStyle(document.documentElement).fontSize == '32px'"
        )
        found[f"{name} at 200%"] = hard_to_read(phone)
        set_text_size(phone, 100)

    for path in (*SERVERS_PAGES, "/"):
        by_address(phone, path)
        audit(path)
    for path in SCREENS:
        reach(phone, path)
        audit(path)
    phone.fill_hand({"clean_trump": 1, "fiys_played": 1}, {"never_opened": True}, solo=0)
    audit("filled")
    phone.tap(".key-save")
    audit("question", "#ask")
    season.add("m", scores(2, 2, LONG))
    phone.tap("#ask button >> nth=1")
    audit("clash", "[data-clash]")

    phone.open("/matches/m/hands/a/edit")
    with offline(phone):
        phone.keys("122")
        phone.save()
        season.change("PUT", "m", "/hands/a", scores(123, 37.5, LONG))
    audit("overruled", "[data-overruled]")

    phone.open("/matches/m/hands/new").choose_solo(0)
    for key in (
        "[data-mode=count]",
        *(f"[data-rank='{rank}']" for rank in "48K"),
        "[data-size='4']",
    ):
        phone.tap(key)
    audit("counting")

    phone.open("/matches/m").tap("[data-act=more]")
    phone.tap("#more b:text-matches('^(Invite|Davet)')")
    audit("invite", "#link")
    phone.tap("#invite .chip >> nth=-1")
    audit("hand over", "#invite [role=img]")
    phone.page.keyboard.press("Escape")

    phone.open("/matches/three").tap("[data-act=share]")
    audit("share", "#share canvas")
    phone.tap("#share [data-act=send-link]")
    message = phone.page.get_by_role("textbox").input_value()
    phone.page.keyboard.press("Escape")
    phone.context.clear_cookies()
    audit("shut out", "#link-locked")

    phone.site = f"{host.url}/oyun/kanasta"
    phone.go("/").loaded()
    audit("the pocket's first screen")
    phone.go("/#/open").find("textarea[name=link]").fill(message)
    phone.tap("#paste button")
    audit("a link", "[data-linked-match]")
    pockets.take(phone)
    phone.go("/#/group")
    audit("the pocket's group", "[data-act=save-copy]")

    report = [f"{name}: {faults}" for name, faults in found.items() if faults]
    assert not report, "\n".join(report)
