"""Where the system forces its own colours, whatever is lit or chosen still shows it."""

from playwright.sync_api import expect

from tests.support.clients import THREE, scores

MARK = "name => getComputedStyle(name, '::before').backgroundColor"


def test_what_is_lit_is_ringed_and_its_neighbour_is_not(api, new_phone):
    api.start(THREE, [scores(3, 2, THREE)] * 2, id="m")
    phone = new_phone(api.key, forced_colors="active")
    for path, lit, plain in (
        ("/matches/m", "[data-newest]", "[data-hand] >> nth=0"),
        ("/matches/m/deal", "[data-suit=S]", "[data-suit=H]"),
        ("/check?cards=8H+9H+10H+|+KS+KD", "[data-current]", "section:has([aria-label*='8'])"),
        ("/stats", ".places [aria-current]", ".places a >> nth=0"),
    ):
        phone.open(path)
        expect(phone.find(lit)).to_have_css("outline-style", "solid")
        expect(phone.find(plain)).to_have_css("outline-style", "none")


def test_the_charts_legend_keeps_the_colours_of_its_lines(api, new_phone):
    api.start(THREE, [scores(3, 2, THREE)], id="m")
    phone = new_phone(api.key, forced_colors="active").open("/matches/m/story")
    for side in range(3):
        mark = phone.find(f"figcaption .side-{side}").evaluate(MARK)
        expect(phone.find(f"[data-chart] .side-{side} polyline")).to_have_css("stroke", mark)
