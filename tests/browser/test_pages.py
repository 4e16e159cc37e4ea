import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import violations
from tests.support.clients import FOUR, scores

LONG = ["Mehmet Ali Yılmaz", "Mehmet Ali Yıldırım", "Ayşegül Karaosmanoğlu"]
TWOS = {
    "sides": [
        {"players": ["Ali", "Can"], "clean_twos": 1, "table": 70},
        {"players": ["Ayşe", "Elif"], "table": 2},
    ]
}


@pytest.mark.parametrize(("theme", "locale"), [("light", "tr-TR"), ("dark", "en-GB")])
def test_axe_finds_nothing_and_nothing_overflows_on_any_page(server, api, new_phone, theme, locale):
    options = {"color_scheme": theme, "locale": locale, "reduced_motion": "reduce"}
    phone = new_phone(api.key, size=(320, 640), **options)
    found = {}

    def audit(*paths):
        for path in paths:
            phone.go(path)
            if "no-script" not in path:
                phone.loaded()
            phone.page.evaluate(
                "document.querySelectorAll('details').forEach(fold => fold.open = true)"
            )
            found[path] = violations(phone)

    audit("/", "/matches", "/stats", "/group/players", "/nowhere", "/join/wrong")
    api.start(FOUR, [TWOS], id="won", note="Çay", rules={"fiy": 15})
    api.start(LONG, [scores(120, 37.5, LONG, id="a"), scores(1, 1, LONG, id="b")], id="m")
    api.change("PUT", "m", "/hands/a", scores(121, 37.5, LONG, trump="3D"))
    api.change("DELETE", "m", "/hands/b")
    audit("/matches?players=3", "/new", "/stats", "/stats/players/1", "/rules", "/matches")
    audit(
        "/group",
        "/group/players",
        "/group/rules",
        "/group/import",
        "/check?cards=3D+4D+2D|KS+4H+5H",
    )
    audit("/matches/won", "/matches/won/share", "/matches/won/story", "/matches/won/table")
    audit("/matches/m?saved=a", *(f"/matches/m/{page}" for page in ("table", "deal", "invite")))
    audit(
        *(
            f"/matches/m/{page}"
            for page in ("edit", "players", "check", "hands/a/edit", "hands/new")
        )
    )
    phone.fill_hand({"clean_trump": 1, "fiys_played": 1}, {"never_opened": True}, solo=0)
    found["filled"] = violations(phone)
    phone.tap(".key-save")
    found["dialog"] = violations(phone)
    api.add("m", scores(2, 2, LONG))
    phone.tap("#ask button >> nth=1")
    expect(phone.find(".clash")).to_be_visible()
    found["conflict"] = violations(phone)

    phone.page.route("**/app/*.js", lambda route: route.abort())
    audit("/matches/m?no-script", "/matches/m/hands/new?no-script")
    phone.page.check("[name=solo][value='0']")
    phone.page.fill("[name=a-score]", "x")
    phone.tap("#plain .primary")
    expect(phone.find("#plain .error")).to_be_visible()
    found["plain refusal"] = violations(phone)
    api.add("m", scores(3, 3, LONG))
    for part in "ab":
        phone.page.fill(f"[name={part}-score]", "4")
    phone.tap("#plain .primary")
    expect(phone.find(".working")).to_have_count(4)
    found["plain conflict"] = violations(phone)
    assert {page: faults for page, faults in found.items() if faults} == {}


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
    assert box["y"] + box["height"] <= 640
