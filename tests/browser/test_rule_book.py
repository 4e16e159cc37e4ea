"""The rule book, as a newcomer reads it."""

import re

from PIL import Image
from playwright.sync_api import expect

from tests.browser import pockets
from tests.browser.legibility import hard_to_read, set_text_size
from tests.support.clients import scores

CLAIMS = [
    "Clean run · 2½ points",
    "Set · 3 points",
    "✗ A run cannot turn the corner from the king, past the ace, to the two.",
    "Run · 3 points",
    "✗ A meld can hold only one wild.",
    "Clean run · 4½ points",
    "You can open✓ You have a clean run✓ 5 points, 5 needed",
    "You cannot open✗ No clean run✓ 5 points, 5 needed",
    "Run · 6 points · clean canasta, +20",
    "Set · 7 points · dirty canasta, +10",
    "Clean run · 3 points",
    "Run · 5 points · clean canasta, +20",
    "Meld of twos · 7 points · dirty canasta, +100",
    "Run · 4½ points · clean canasta in trump, +40",
    "Set · 7 points · dirty canasta, +10",
    "Set · 4½ points",
]


folder, host, pocket = pockets.folder, pockets.host, pockets.site


def test_the_pocket_edition_explains_jumps_and_its_examples_show_what_it_claims(new_phone, pocket):
    phone = new_phone(size=(320, 640))
    page = phone.page
    page.goto(f"{pocket}/#/rules")
    phone.loaded()
    expect(page.locator("#steps li")).to_have_count(5)
    text = page.locator("main").inner_text()
    assert re.search(r"(?i)fiy|trump|koz", text).start() == text.index("each is a fiy") + 10
    assert re.search(r"(?i)trump|koz", text).start() == text.index("that is the trump") + 12
    assert page.evaluate("document.documentElement.scrollHeight") < 2400

    for _ in range(2):
        page.evaluate("scrollTo(0, 0)")
        phone.tap(".chips a:text-is('Opening')")
        expect(page.locator("#opening p").first).to_be_in_viewport()
        expect(page.locator("#opening summary")).to_be_focused()
    page.go_back()
    expect(page.get_by_role("link", name="Can I open?")).to_be_in_viewport()
    page.go_forward()
    page.reload()
    expect(page.locator("#opening p").first).to_be_in_viewport()

    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(phone.find("figure :is(p, figcaption)")).to_have_text(CLAIMS)
    expect(page.locator(".working .sum td")).to_have_text(["74½", "57½", "28¾"])
    assert "%(" not in page.locator("main").inner_text()
    set_text_size(phone, 200)
    assert hard_to_read(phone) == []


def test_it_follows_a_match_and_its_card_is_sent_under_those_rules(new_phone, api):
    old = api.start(hands=[scores(151, 3)], rules={"target": 150, "rubik_line": 70})
    playing = api.start(hands=[scores(188.5, 3)], rules={"raised_opening": 12, "clean": 25})
    phone = new_phone(api.key).open("/rules")
    page = phone.page
    expect(page.locator("#this-match li")).to_have_text(
        ["Ali opens with 12 188½", "Ayşe opens with 5 3"]
    )
    expect(page.locator("#opening .conditions li").nth(1)).to_have_text("✓ 12½ points, 12 needed")
    page.get_by_role("button", name="Share").click()
    expect(page.locator("#result-text")).to_contain_text(
        "Clean canasta: 25 (in trump 50, of twos 200)"
    )
    with page.expect_download() as download:
        page.get_by_role("button", name="Save the picture").click()
    assert Image.open(download.value.path()).format == "PNG"
    page.get_by_role("button", name="Close").click()
    phone.press("Can I open?")
    expect(page).to_have_url(re.compile(f"/matches/{playing}/check"))

    phone.open(f"/matches/{old}/rules?at=card")
    expect(page.locator("#card tr").last).to_have_text("Total that wins rubik on 70 or less150")
    expect(page.locator("#card h2")).to_be_in_viewport()
