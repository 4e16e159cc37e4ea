import re
from decimal import Decimal

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from scorekeeper.web.pages.rule_book import EXAMPLES
from scorekeeper.web.wording.game import opens_with
from scorekeeper.web.wording.problems import REASONS
from tests.support.clients import Visitor
from tests.support.servers import ROOT


def test_every_message_has_turkish_with_the_same_placeholders():
    sources = {"scorekeeper": ("**.py", "python"), "templates": ("**.html", "jinja2")}
    used = {
        found[2]
        for folder, method in sources.items()
        for found in extract_from_dir(ROOT / folder, [method], {"**.html": {"silent": "false"}})
    }
    with (ROOT / "scorekeeper/translations/tr.po").open("rb") as file:
        turkish = {message.id: message.string for message in read_po(file) if message.id}
    assert set(turkish) == used
    for english, translated in turkish.items():
        assert translated
        assert set(re.findall(r"%\S{0,20}?s", english)) == set(
            re.findall(r"%\S{0,20}?s", translated)
        )


def test_every_reason_for_a_refusal_has_words():
    code = "".join(path.read_text("utf-8") for path in (ROOT / "scorekeeper").rglob("*.py"))
    named = re.findall(r'(?:because|problem)\(\s*"(\w+)"(?:,\s*"(\w+)"|(?=\)|, \w+=))', code)
    assert len(named) > 40
    assert {reason or code for code, reason in named} <= set(REASONS)


@pytest.mark.parametrize(
    ("header", "heading"),
    [("tr-TR,en;q=0.5", "Yeni parti"), ("de,en-US;q=0.7", "New match"), ("", "Yeni parti")],
)
def test_the_language_comes_from_the_browser(app, header, heading):
    assert Visitor(app, language=header).get("/").texts("h1") == [heading]


def test_the_switch_is_remembered_and_returns_to_the_page(app):
    visitor = Visitor(app)
    page = visitor.get(visitor.get("/rules").html.select_one(".language")["href"])
    assert page.texts("h1") == ["Bir bakışta Kanasta"]
    assert visitor.get("/").texts("h1") == ["Yeni parti"]


@pytest.mark.parametrize("said", ["5'le", "9'la", "7'yle", "6'yla", "10'la", "20'yle", "7½'la"])
def test_the_turkish_ending_follows_the_number(monkeypatch, said):
    monkeypatch.setenv("LC_ALL", "tr_TR.UTF-8")
    assert opens_with(Decimal(said.partition("'")[0].replace("½", ".5"))) == f"{said} açar"


def test_the_rule_books_examples_show_what_its_text_claims(app):
    claims = {
        "run": "Clean run · 2½ points",
        "set": "Clean set · 3 points",
        "wild": "Dirty run · 3 points",
        "natural_two": "Dirty run · 4½ points",
        "wraps": "A run cannot turn the corner from the king, past the ace, to the two.",
        "two_wilds": "A meld can hold only one wild.",
        "clean_canasta": "Clean run · 6 points · canasta, +20",
        "dirty_canasta": "Dirty set · 7 points · canasta, +10",
        "twos": "Dirty meld of twos · 7 points · canasta, +100",
        "sliding": "Dirty run · 3 points",
        "slid": "Clean run · 5 points · canasta, +20",
        "opens": "You can open: 7½ points, and 5 are needed.",
        "split_run": "You cannot open: no three natural cards in a row.",
    }
    visitor = Visitor(app)
    book = visitor.get("/rules")
    for name, melds in EXAMPLES.items():
        (caption,) = book.texts(f"[data-example={name}] figcaption")
        assert caption.removeprefix("✗ ") == claims[name]
        assert claims[name] in visitor.get("/check", query_string={"cards": "|".join(melds)}).text


def test_no_rule_value_is_written_into_a_template_a_script_or_a_message():
    texts = [path.read_text("utf-8") for path in (ROOT / "templates").rglob("*.html")]
    texts += [(ROOT / f"static/js/{name}.js").read_text("utf-8") for name in ("preview", "waiting")]
    texts.append((ROOT / "scorekeeper/translations/tr.po").read_text("utf-8"))
    assert not [
        found for text in texts for found in re.findall(r"\b(?:260|130|100)\b|with [59]", text)
    ]
