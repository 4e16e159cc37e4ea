"""The plain pages, as a browser with no scripts gets them."""

from decimal import Decimal

import pytest

from scorekeeper.limits import CHECKER_TAPS
from scorekeeper.rules import STANDARD, HouseRules, Meld, parse_meld, parse_trump
from scorekeeper.web.pages.rule_book import judged
from scorekeeper.web.wording.rule_book import LESSONS
from tests.support.clients import Visitor, scores

PASSAGES = [passage for lesson in LESSONS for passage in lesson.passages]
EXAMPLES = {example.name: example for passage in PASSAGES for example in passage.examples}


def check(app, cards, **query):
    return Visitor(app).get("/check", query_string={"cards": cards, **query})


def laid(page):
    return page.texts(".laid .card b")


@pytest.mark.parametrize(
    ("cards", "summary", "run", "points"),
    [
        ("KH KS KD", "Set · 3 points", "✗ No clean run", "✗ 3"),
        ("8H 9H 10H JK QH", "Clean run · 5 points", "✓ You have a clean run", "✓ 5"),
        ("9C 10C JK QC KC", "Run · 5 points", "✗ No clean run", "✓ 5"),
        ("3D 4D 5D", "Clean run · 1½ points", "✓ You have a clean run", "✗ 1½"),
        (
            "6H 7H 8H 9H 10H JK QH",
            "Run · 6 points · dirty canasta, +10",
            "✓ You have a clean run",
            "✓ 6",
        ),
    ],
)
def test_the_two_conditions_are_two_ticks(app, cards, summary, run, points):
    page = check(app, cards)
    assert page.texts(".laid p b") == [summary]
    assert page.texts(".conditions li") == [run, f"{points} points, 5 needed"]
    opens = run[0] == points[0] == "✓"
    assert page.texts("#verdict") == ["You can open" if opens else "You cannot open"]


def test_an_illegal_meld_stops_an_opening_that_has_both_ticks(app):
    page = check(app, "8H 9H 10H JK QH|3S 4S KS")
    assert page.texts("#verdict") == ["You cannot open: a meld is not legal"]


def test_undo_takes_back_each_action_in_turn(app):
    page = check(app, "3S 4S 5S")
    seen = []
    for action in ("Take back: 4 of spades", "Next meld", "Joker", "Add to this meld", "Clear"):
        seen.append(page.texts(".laid"))
        page = page.press(action)
    assert laid(page) == []
    for before in reversed(seen):
        page = page.press("Undo")
        assert page.texts(".laid") == before
    assert page.html.select_one("[value=undo]").has_attr("disabled")


def test_a_long_sitting_forgets_its_oldest_taps_and_keeps_its_cards(app):
    taps = ["add:KS", *["add:JK", "remove:0:JK"] * CHECKER_TAPS][:CHECKER_TAPS]
    page = check(app, "", tap=taps).press("3 of spades").press("4 of spades").press("Undo")
    assert sorted(laid(page)) == ["3", "K", "★"]


def test_a_change_of_language_keeps_the_cards(app):
    page = check(app, "3S 4S").press("5 of spades").press("Clear").press("Undo")
    turkish = page.visitor.get(page.html.select_one(".language")["href"])
    assert turkish.texts(".laid p b") == ["Temiz seri · 1½ puan"]


def test_in_a_match_both_pages_use_its_totals_trump_and_rules(api, member):
    match = api.start(hands=[scores(188.5, 3)], rules={"raised_opening": 12, "clean": 25})
    member.get(f"/matches/{match}/deal").press("3 of spades")
    page = member.get(f"/matches/{match}/check?cards=6S+7S+8S+9S+10S+JS+QS&trump=3H")
    assert page.texts(".laid p b") == ["Run · 6 points · clean canasta in trump, +50"]
    assert "✗ 6 points, 12 needed" in page.text
    assert "✓ 6 points, 5 needed" in page.press("Show", {"seat": "1"}).text
    book = member.get(f"/matches/{match}/rules")
    assert book.texts(".this-match li") == ["Ali: 188½ , opens with 12", "Ayşe: 3 , opens with 5"]
    assert "clean canasta in trump, +50" in book.texts("[data-example=clean_canasta]")[0]
    assert book.texts("[data-example=opens] .conditions li")[1] == "✓ 17 points, 12 needed"


def test_the_tabs_of_a_match_lead_to_its_own_checker_and_rules(api, member):
    address = f"/matches/{api.start()}"
    for ending in ("", "/check", "/rules"):
        tabs = {
            tab["href"].split("?")[0] for tab in member.get(address + ending).html.select("nav a")
        }
        assert {f"{address}/check", f"{address}/rules"} <= tabs


def test_after_a_rematch_both_pages_judge_by_it(api, member):
    match = api.start(hands=[scores(260, 188.5)])
    page = member.get(f"/matches/{match}/check?seat=1&cards=8H+9H+10H+JK")
    assert "4 points, 9 needed" in page.text
    member.get(f"/matches/{match}").press("Rematch")
    page = page.press("queen of hearts")
    assert page.texts("#verdict") == ["You can open"]
    assert page.texts("[name=seat] [selected]") == ["Ayşe · opens with 5"]
    assert "Ayşe: 0 , opens with 5" in member.get(f"/matches/{match}/rules").text


def test_the_rule_books_examples_show_what_its_text_claims(app):
    claims = {
        "run": ["Clean run · 2½ points"],
        "set": ["Set · 3 points"],
        "wild": ["Run · 3 points"],
        "natural_two": ["Clean run · 4½ points"],
        "wraps": ["✗ A run cannot turn the corner from the king, past the ace, to the two."],
        "two_wilds": ["✗ A meld can hold only one wild."],
        "clean_canasta": ["Run · 6 points · clean canasta, +20"],
        "dirty_canasta": ["Set · 7 points · dirty canasta, +10"],
        "twos": ["Meld of twos · 7 points · dirty canasta, +100"],
        "sliding": ["Clean run · 3 points"],
        "slid": ["Run · 5 points · clean canasta, +20"],
        "opens": ["You can open ✓ You have a clean run ✓ 5 points, 5 needed"],
        "split_run": ["You cannot open ✗ No clean run ✓ 5 points, 5 needed"],
        "added_up": [
            "Run · 4½ points · clean canasta in trump, +40",
            "Set · 7 points · dirty canasta, +10",
            "Set · 4½ points",
        ],
    }
    book = Visitor(app).get("/rules")
    assert {
        name: book.texts(f"[data-example={name}] :is(p, figcaption)") for name in EXAMPLES
    } == claims
    assert book.texts(".working .sum td") == ["74½", "57½", "28¾"]


@pytest.mark.parametrize("threshold", ["0", "5.5", "9", "15", "40", "90.5", "91"])
def test_the_examples_of_opening_stay_true_under_any_threshold(threshold):
    house = HouseRules(opening=Decimal(threshold))
    assert judged(EXAMPLES["opens"], Decimal(0), house).opens
    assert judged(EXAMPLES["split_run"], Decimal(0), house).obstacles == ["no_natural_run"]


def test_the_hand_that_is_added_up_has_the_figures_of_its_cards():
    example = EXAMPLES["added_up"]
    (side,) = (passage.worked.side for passage in PASSAGES if example in passage.examples)
    opening, trump = judged(example, Decimal(0), STANDARD), parse_trump(example.trump)
    assert all(isinstance(meld, Meld) for meld in opening.melds)
    canastas = [(meld.clean, meld.in_trump(trump)) for meld in opening.legal if meld.canasta]
    assert canastas == [(True, True), (False, False)]
    assert (side.clean_trump, side.dirty, side.canastas, side.table) == (1, 1, 2, opening.points)
    assert side.hand == sum(card.points for card in parse_meld("KS 5D"))
