import pytest

from scorekeeper.formats.match_file import read_match, write_match, write_standing
from scorekeeper.rules import Refused, standing
from tests.cases import load_cases


@pytest.mark.parametrize("case", load_cases("matches"), ids=lambda case: case["name"])
def test_a_worked_match_has_its_standing(case):
    match = read_match(case["match"])
    assert write_standing(match.players, standing(match)) == case["standing"]
    assert standing(read_match(write_match(match))) == standing(match)


@pytest.mark.parametrize("case", load_cases("refused"), ids=lambda case: case["code"])
def test_a_contradictory_hand_is_refused_with_its_code_and_place(case):
    with pytest.raises(Refused) as refusal:
        read_match(case["match"])
    assert refusal.value.code == case["code"]
    assert refusal.value.problems[0].place.hand == 1
