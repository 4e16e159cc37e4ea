"""A name that runs from right to left never parts a figure such as 270½."""

import json

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from scorekeeper.cli import main
from scorekeeper.web.i18n import _
from scorekeeper.web.wording.problems import fill
from tests.support.clients import scores
from tests.support.share_sheet import shared, with_share_sheet

PLAYERS = ["محمد", "שרה"]
# For each figure with a fraction in the element, whether its two parts are drawn side by side.
WHOLE = r"""element => {
  const whole = [], walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); )
    for (const {index} of node.data.matchAll(/\d[¼½¾]/g)) {
      const [digit, fraction] = [index, index + 1].map(at => {
        const range = new Range();
        range.setStart(node, at);
        range.setEnd(node, at + 1);
        return range.getBoundingClientRect();
      });
      whole.push(Math.abs(fraction.left - digit.right) < 2);
    }
  return whole;
}"""


def whole_on_screen(phone):
    return {*phone.page.locator("body").evaluate(WHOLE)}


def whole_in(phone, text):
    """As a chat or a terminal would lay the text out."""
    phone.page.goto("about:blank")
    phone.page.set_content("<pre></pre>")
    phone.page.locator("pre").evaluate("(element, text) => element.append(text)", text)
    return whole_on_screen(phone)


def test_on_the_screens_and_in_a_shared_message(api, new_phone):
    match = api.start(PLAYERS, [scores(270.5, 30.5, PLAYERS)])
    phone = with_share_sheet(new_phone()).join(api.key, match)
    for screen in ("/story", "/table", ""):
        phone.open(f"/matches/{match}{screen}").sees("270½")
        assert whole_on_screen(phone) == {True}, screen
    phone.press("Share")
    expect(phone.find("#result-text")).to_contain_text("270½")
    assert whole_on_screen(phone) == {True}
    phone.press("Send the message")
    assert whole_in(phone, shared(phone)["text"]) == {True}
    assert whole_in(phone, f"{PLAYERS[0]}: 270½") == {False}


@pytest.mark.parametrize("name", PLAYERS)
def test_in_a_message_of_either_language(node, new_phone, name):
    message, facts = "%(name)s: %(points)s", {"name": name, "points": "270½"}
    text = node.call("ui/words", "_", message, facts)
    assert text == _(message, **facts) == fill(message, facts)
    assert whole_in(new_phone(), fill("(%(text)s)", {"text": text})) == {True}
    assert "�" not in fill("(%(text)s)", {"text": text})


def test_in_the_terminal(new_phone):
    match = {"players": PLAYERS, "hands": [scores(170.5, 30.5, PLAYERS)]}
    sheet = CliRunner().invoke(main, ["score", "-"], json.dumps(match)).stdout
    header, rule = sheet.splitlines()[:2]
    assert header.count("\u2068") == 2
    assert len(header.replace("\u2068", "").replace("\u2069", "")) == len(rule)
    assert whole_in(new_phone(), sheet) == {True}
