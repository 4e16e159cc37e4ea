"""The browser's rules, held to the Python's."""

from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper import rules
from scorekeeper.formats.match_file import read_match
from scorekeeper.ledger.order import plain_sides, play_of
from scorekeeper.rules import STANDARD, Card, Hand, IllegalMeld, Match, Refused, Side
from scorekeeper.rules.cards import COPIES, JOKER, RANKS, SUITS, TRUMPS
from scorekeeper.rules.records import CARD_POINTS, COUNTS, FLAGS
from scripts import build_values
from tests.cases import load_cases
from tests.strategies import hands, house_rules, matches, multiples


def test_the_generated_scripts_are_fresh():
    for path, source in build_values.sources().items():
        assert path.read_text("utf-8") == source, "Run: python -m scripts.build_values"


def sent(match):
    return vars(match) | {"result": match.result or None}


def fields(record, names):
    """As JSON holds them. A Decimal equals the float of the same value."""
    found = {name: getattr(record, name) for name in names.split()}
    return {name: [*value] if isinstance(value, tuple) else value for name, value in found.items()}


def outcome(function, *arguments):
    try:
        return function(*arguments)
    except Refused as refusal:
        return refusal.problems


def assert_same_standing(node, match):
    truth, ours = rules.standing(match), node.call("rules/standings", "standing", sent(match))
    assert fields(truth, "totals deciding raised opening").items() <= ours.items()
    assert fields(truth, "winners rubik finished tied").items() <= ours.items()
    for seat in range(len(match.players)):
        assert node.call("rules/standings", "toWin", ours, seat) == truth.to_win(seat)
        escape = node.call("rules/standings", "toEscapeRubik", ours, seat)
        assert escape == truth.to_escape_rubik(seat)
    for hand, scored in zip(truth.hands, ours["hands"], strict=True):
        assert fields(hand, "scores before deciding totals counted").items() <= scored.items()
        for side, working in zip(hand.sides, scored["sides"], strict=True):
            assert fields(side, "score share halved").items() <= working.items()
            assert working["items"] == [vars(item) for item in side.items]
        assert node.call("rules/standings", "raisedBy", scored, match.rules) == [*hand.raised]
        asked = node.call("rules/queries", "queriesOf", scored, match.rules)
        assert asked == [fields(query, "code seats facts") for query in hand.queries]


@pytest.mark.parametrize("case", load_cases("matches"), ids=lambda case: case["name"])
def test_a_worked_match_has_the_same_standing(node, case):
    assert_same_standing(node, read_match(case["match"]))


@settings(max_examples=120)
@given(match=matches())
def test_a_random_match_has_the_same_standing(node, match):
    assert_same_standing(node, match)
    assert node.call("rules/house", "ruleChanges", match.rules) == match.rules.changes()


@settings(max_examples=200)
@given(totals=st.lists(st.sampled_from([0, 130, 130.5, 200, 260, 10_000]), min_size=2, max_size=4))
def test_a_past_result_is_refused_or_won_alike(node, totals):
    match = Match(players=tuple("ABCD"[: len(totals)]), result=tuple(map(Decimal, totals)))
    refused = outcome(rules.check_match, match)
    assert outcome(node.call, "rules/checks", "checkMatch", sent(match)) == refused
    if not refused:
        assert_same_standing(node, match)


@pytest.mark.parametrize("case", load_cases("refused"), ids=lambda case: case["code"])
def test_a_worked_refusal_has_its_code(node, case):
    players, (hand,) = case["match"]["players"], case["match"]["hands"]
    sides = [{"seats": [*map(players.index, side["players"])], **side} for side in hand["sides"]]
    problems = outcome(node.call, "rules/hand-checks", "checkHand", {"sides": sides}, len(players))
    assert problems[0].code == case["code"]


SIDE_SLIPS = st.one_of(
    st.tuples(st.sampled_from(COUNTS), st.sampled_from([-1, 1, 2, 3, 16])),
    st.tuples(st.sampled_from(FLAGS), st.just(True)),
    st.tuples(st.sampled_from([*CARD_POINTS, "score"]), multiples(-1, 93, parts=8)),
    st.tuples(st.just("seats"), st.lists(st.integers(0, 3), max_size=3).map(tuple)),
)
MATCH_SLIPS = st.one_of(
    st.tuples(st.just("first_dealer"), st.integers(-1, 4)),
    st.tuples(st.just("players"), st.lists(st.sampled_from(["Ali", "ALİ", "", "Can", "x" * 41]))),
    st.tuples(st.just("start"), st.lists(multiples(255, 262, parts=8), max_size=4)),
    st.tuples(st.just("result"), st.lists(multiples(0, 300), min_size=2, max_size=4)),
    st.tuples(st.just("rules"), multiples(-1, 11, parts=4).map(lambda x: replace(STANDARD, fiy=x))),
    st.just(("rules", replace(STANDARD, pair_rounding="down"))),
)


@st.composite
def slipped_matches(draw):
    match = draw(matches(min_hands=1))
    sides = [*match.hands[0].sides]
    for name, value in draw(st.lists(SIDE_SLIPS, max_size=3)):
        index = draw(st.integers(0, len(sides) - 1))
        sides[index] = replace(sides[index], **{name: value})
    first = Hand(tuple(sides), "a", dealer=draw(st.none() | st.integers(0, 3)))
    later = [replace(hand, id=draw(st.sampled_from("abcdef"))) for hand in match.hands[1:3]]
    return replace(match, hands=(first, *later), **dict(draw(st.lists(MATCH_SLIPS, max_size=1))))


@settings(max_examples=250)
@given(match=slipped_matches())
def test_both_refuse_the_same_problems_at_the_same_places(node, match):
    refused = outcome(rules.check_match, match)
    assert outcome(node.call, "rules/checks", "checkMatch", sent(match)) == refused
    if not refused:
        assert node.call("rules/deal", "dealers", sent(match)) == rules.dealers(match)


def figures_that_count(hand):
    return {
        replace(side, seats=tuple(sorted(side.seats)), hand=0 if side.never_opened else side.hand)
        for side in hand.sides
    }


@settings(max_examples=50)
@given(one=hands(4), other=hands(4), held=multiples(0, 1))
def test_both_know_the_same_play_in_another_order(node, one, other, held):
    turned = [replace(side, seats=side.seats[::-1]) for side in one.sides[::-1]]
    holding = [replace(side, hand=side.hand if side.bare else side.hand + held) for side in turned]
    nothing = Hand((Side(seats=(0, 2), score=Decimal(0)), Side(seats=(1, 3))))
    for hand in (other, nothing, Hand(tuple(turned)), Hand(tuple(holding))):
        plays = {node.call("ledger/order", "playOf", plain_sides(it.sides)) for it in (one, hand)}
        assert plays == {play_of(it.sides) for it in (one, hand)}
        assert (len(plays) == 1) == (figures_that_count(one) == figures_that_count(hand))


def test_both_give_the_same_roles_in_a_deal(node):
    for count in (2, 3, 4):
        for dealer in range(count):
            roles = "dealer cutter starter trump_cutter hand_size fiys"
            truth = fields(rules.Deal(dealer, count), roles)
            assert node.call("rules/deal", "dealOf", dealer, count) == truth


def texts(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=6).map("".join)


@settings(max_examples=500)
@given(text=texts(*"0125 ,.+-−½¼¾/⁄x\u00a0", "1/2", "2/4", "25", "12", "1+" * 50))
def test_both_read_typed_points_alike(node, text):
    value = node.call("rules/points", "parsePoints", text)
    try:
        points = rules.parse_points(text)
    except Refused:
        assert value is None
    else:
        assert value == float(points)
        shown = node.call("rules/points", "formatPoints", value, True)
        assert points * 4 % 1 or shown == rules.format_points(points, signed=True)


@settings(max_examples=300)
@given(
    typed=texts(*"aIİıisSşßẞΣς \t\x1c\x85\ufeff\u0307\u0327\u200b\u200c\u200d\u3164🏴\U000e0067"),
    others=st.lists(texts(*"aIİıisSş"), max_size=3),
)
def test_both_clean_and_find_names_alike(node, typed, others):
    name = rules.clean_name(typed)
    assert node.call("rules/names", "cleanName", typed) == name
    for spelt in (name.upper(), name.lower(), name.replace("\u200c", "")):
        index = rules.find_name(typed, [*others, spelt])
        found = node.call("rules/names", "findName", typed, [*others, spelt])
        assert found == (-1 if index is None else index)


@given(text=texts(*"1023ajkJKhS ,♥♤\ufe0f", "JK", "10", "3H ", "q♣,"))
def test_both_read_typed_cards_alike(node, text):
    truth = outcome(lambda: [*map(str, rules.parse_meld(text))])
    assert outcome(node.call, "rules/opening", "parseMeld", text) == truth


def assert_same_opening(node, melds, total, trump, house):
    truth = rules.judge_opening(melds, total, house)
    ours = node.call("rules/opening", "judgeOpening", melds, total, house)
    assert fields(truth, "needed points has_clean_run has_points opens").items() <= ours.items()
    for meld, read in zip(truth.melds, ours["melds"], strict=True):
        expected = {"cards": [*map(str, meld.cards)]}
        if isinstance(meld, IllegalMeld):
            assert read == expected | {"reason": meld.reason}
        else:
            told = "kind wild_at first_place clean points canasta can_open slide"
            assert read == expected | fields(meld, told)
            bonus = node.call("rules/melds", "bonusOf", read, trump, house)
            assert bonus == meld.bonus(trump, house)


@pytest.mark.parametrize("case", load_cases("melds"), ids=lambda case: case["name"])
def test_a_worked_meld_has_the_same_answer(node, case):
    melds = [rules.parse_meld(meld) for meld in case["melds"]]
    trump = case["trump"] and rules.parse_trump(case["trump"])
    assert_same_opening(node, melds, Decimal(case["total"]), trump, STANDARD)


@st.composite
def nearly_melds(draw):
    start = draw(st.integers(0, 12))
    if draw(st.integers(0, 3)):
        cards = [Card(RANKS[(start + step) % 13], "D") for step in range(draw(st.integers(2, 15)))]
    else:
        cards = [Card(RANKS[start], suit) for suit in [*SUITS] * 2][: draw(st.integers(2, 8))]
    odd = st.sampled_from([JOKER, Card("2", "D"), Card("2", "S"), Card("A", "D")])
    for place in draw(st.sets(st.integers(0, len(cards) - 1), max_size=3)):
        cards[place] = draw(odd | odd | st.sampled_from([*COPIES]))
    return draw(st.permutations(cards))


@settings(max_examples=400)
@given(
    melds=st.lists(nearly_melds(), min_size=1, max_size=2),
    total=multiples(0, 200),
    trump=st.none() | st.sampled_from(TRUMPS),
    house=house_rules,
)
def test_random_melds_have_the_same_answer(node, melds, total, trump, house):
    assert_same_opening(node, melds, total, trump, house)
