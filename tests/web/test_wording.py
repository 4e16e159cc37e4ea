import ast
import re
from decimal import Decimal

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from scorekeeper.web.wording.game import opens_with
from scorekeeper.web.wording.problems import REASONS
from tests.support.clients import Visitor
from tests.support.servers import ROOT

SCRIPTS = {path: path.read_text("utf-8") for path in (ROOT / "static/js").rglob("*.ts*")}
# What scripts/build.mjs translates.
MESSAGE = re.compile(r"""\bN?_\(\s*("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')""")


def test_every_message_has_turkish_with_the_same_placeholders():
    sources = {"scorekeeper": ("**.py", "python"), "templates": ("**.html", "jinja2")}
    used = {
        found[2]
        for folder, method in sources.items()
        for found in extract_from_dir(ROOT / folder, [method], {"**.html": {"silent": "false"}})
    }
    used |= {ast.literal_eval(text) for code in SCRIPTS.values() for text in MESSAGE.findall(code)}
    with (ROOT / "scorekeeper/translations/tr.po").open("rb") as file:
        turkish = {message.id: message.string for message in read_po(file) if message.id}
    assert set(turkish) == used
    for english, translated in turkish.items():
        assert translated
        assert set(re.findall(r"%\S{0,20}?s", english)) == set(
            re.findall(r"%\S{0,20}?s", translated)
        )


def test_no_script_words_a_message_in_a_way_that_the_build_cannot_translate():
    hidden = re.compile(r"""\bN?_\(\s*(?:`|"[^"\n]*"\s*\+|[\w.!]+\s+\?\s+["'])""")
    assert [path.name for path, code in SCRIPTS.items() if hidden.search(code)] == []


def test_every_reason_that_a_script_refuses_for_is_one_of_the_servers():
    code = "".join(code for path, code in SCRIPTS.items() if path.parent.name == "rules")
    named = re.findall(r'(?:refused?|problem)\(\s*"(\w+)"(?:,\s*"(\w+)"|(?=\)|, undefined))', code)
    assert len(named) > 20
    assert {reason or code for code, reason in named} <= set(REASONS)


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


def test_the_switch_is_remembered_and_returns_to_the_page(app, api):
    visitor = Visitor(app, api.key)
    page = visitor.get(visitor.get("/stats").html.select_one(".language")["href"])
    assert page.texts("h1") == ["Sıralama"]
    assert visitor.get("/").texts("h1") == ["Yeni parti"]


@pytest.mark.parametrize("said", ["5'le", "9'la", "7'yle", "6'yla", "10'la", "20'yle", "7½'la"])
def test_the_turkish_ending_follows_the_number(monkeypatch, said):
    monkeypatch.setenv("LC_ALL", "tr_TR.UTF-8")
    assert opens_with(Decimal(said.partition("'")[0].replace("½", ".5"))) == f"{said} açar"


def test_no_rule_value_is_written_into_a_template_a_script_or_a_message():
    texts = [path.read_text("utf-8") for path in (ROOT / "templates").rglob("*.html")]
    texts.append((ROOT / "scorekeeper/translations/tr.po").read_text("utf-8"))
    assert not [
        found for text in texts for found in re.findall(r"\b(?:260|130|100)\b|with [59]", text)
    ]
    scripts = [
        re.sub(r'viewBox="[^"]*"', "", code)
        for path, code in SCRIPTS.items()
        # A link's dictionary is frozen, whatever the rules become.
        if path.name not in ("values.ts", "link-dictionary.ts")
    ]
    assert not [found for code in scripts for found in re.findall(r"\b(?:260|130)\b", code)]
