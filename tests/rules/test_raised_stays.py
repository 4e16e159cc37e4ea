"""The house rule under which a total that has once been above 100 keeps the 9."""

import json
from dataclasses import replace
from decimal import Decimal

import pytest
from click.testing import CliRunner

from scorekeeper.cli import main
from scorekeeper.formats.match_file import read_match, read_rules, write_match
from scorekeeper.ledger.order import higher
from scorekeeper.rules import STANDARD, Refused, standing
from tests.rules.test_typescript import assert_same_standing
from tests.support.clients import TWO, Visitor, scores

STAYS = {"raised_stays": True}
OPENS_WITH_SIX = {"sides": [{"players": [name], "table": 6} for name in TWO]}


def up_and_down(rules, *later):
    """The first player goes to 101 and back to 91. The second reaches exactly 100."""
    return {"players": TWO, "rules": rules, "hands": [scores(101, 100), scores(-10, -10), *later]}


@pytest.mark.parametrize(
    ("rules", "opening", "queries", "raised_again"),
    [({}, (5, 5), [], (0,)), (STAYS, (9, 5), ["below_opening"], ())],
)
def test_a_total_that_falls_back(node, rules, opening, queries, raised_again):
    assert standing(read_match(up_and_down(rules))).opening == opening
    match = read_match(up_and_down(rules, OPENS_WITH_SIX, scores(10, 0)))
    *_, third, fourth = standing(match).hands
    assert [query.code for query in third.queries] == queries
    assert fourth.raised == raised_again
    assert_same_standing(node, match)


def test_a_total_from_paper_counts_as_once_above(node):
    start = {TWO[0]: 105}
    match = read_match({"players": TWO, "rules": STAYS, "start": start, "hands": [scores(-10, 0)]})
    assert standing(match).opening == (9, 5)
    assert_same_standing(node, match)


@pytest.mark.parametrize("stays", [True, False])
def test_a_file_says_it_only_when_true(node, stays):
    document = up_and_down({"raised_stays": stays})
    written = write_match(read_match(document))["rules"]
    assert written == STANDARD.plain() | (STAYS if stays else {})
    assert ("raised_stays" in written) == stays
    assert node.call("formats/match-file", "readMatch", document)["rules"] == written


@pytest.mark.parametrize("value", [1, "true", None])
def test_only_a_flag_is_taken(node, value):
    with pytest.raises(Refused) as ours:
        read_rules({"raised_stays": value})
    with pytest.raises(Refused) as theirs:
        node.call("formats/match-file", "readRules", {"raised_stays": value})
    assert ours.value.problems == theirs.value.problems
    assert ours.value.problems[0].place.field == "rules.raised_stays"


def test_rules_in_full_mean_the_same_in_a_group_that_has_it():
    house = replace(STANDARD, raised_stays=True)
    assert read_rules(STANDARD.plain(), house) == STANDARD
    assert read_rules({"target": 300}, house) == replace(house, target=Decimal(300))


def test_both_languages_break_a_tie_of_rules_alike(node):
    stays = replace(STANDARD, raised_stays=True)
    for other in (STANDARD, replace(STANDARD, target=Decimal(300))):
        assert node.call("ledger/order", "higher", stays, other) == higher(stays, other).plain()


def test_the_api_and_the_plain_pages_follow_it(api, member):
    match_id = api.start(**up_and_down(STAYS))
    read = api.read(match_id)
    assert read["match"]["rules"]["raised_stays"] is True
    assert [*read["standing"]["opening"].values()] == [9, 5]
    sheet = member.get(f"/matches/{match_id}")
    assert sheet.texts(".opens.raised b") == ["opens with 9"]
    assert "A raised opening: Stays for the whole match" in sheet.text
    checked = member.get(f"/matches/{match_id}/check?seat=0&cards=8H 9H 10H JK QH")
    assert checked.texts("#verdict") == ["You cannot open: 4 short"]


@pytest.mark.parametrize("chosen", [{}, {"house-raised_stays": "True"}])
def test_the_plain_form_sets_it(app, chosen):
    fields = {"player-0": "A", "player-1": "B"} | chosen
    sheet = Visitor(app).get("/").press("Start the match", fields)
    assert sheet.group["rules"] == STANDARD.plain() | (STAYS if chosen else {})


def test_the_command_follows_it(tmp_path):
    path = tmp_path / "match.json"
    path.write_text(json.dumps(up_and_down(STAYS)))
    answer = json.loads(CliRunner().invoke(main, ["score", "--json", str(path)]).output)
    assert [*answer["opening"].values()] == [9, 5]
