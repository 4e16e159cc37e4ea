"""Two versions of one hand, side by side."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import offline, violations
from tests.support.clients import FOUR

SPILLING = """() => [...document.querySelectorAll("[data-rival] *")].filter(part => {
  const box = part.getBoundingClientRect();
  const card = part.closest("[data-rival]").getBoundingClientRect();
  return box.left < card.left || box.right > card.right || box.bottom > card.bottom;
}).map(part => part.textContent)"""


@pytest.mark.parametrize("locale", ["en-GB", "tr-TR"])
def test_both_versions_of_a_full_hand_are_readable_from_320_px(api, new_phone, locale):
    match = api.start(FOUR)
    first, second = (new_phone(api.key, match, locale=locale) for _ in range(2))
    side = {"clean": 1, "dirty_trump": 1, "fiys_played": 1, "table": 31.5, "hand": 4}
    with offline(second):
        first.enter(side, {"fiys_unplayed": 1, "table": 18, "hand": 12})
        second.enter(side, {"fiys_unplayed": 1, "table": 19, "hand": 12})
    expect(second.find("[data-rival]")).to_have_count(2)
    for width in (320, 360, 412):
        second.page.set_viewport_size({"width": width, "height": 640})
        assert (second.page.evaluate(SPILLING), violations(second)) == ([], [])
