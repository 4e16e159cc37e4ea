import subprocess
import sys
from fractions import Fraction

from hypothesis import given

from scorekeeper.rules import Hand, Match, check_match, dealers, standing
from tests.strategies import matches


def plain_score(side, rules):
    """The scoring table of the rule book, written out in fractions."""
    if side.score is not None:
        return Fraction(side.score)
    if side.never_opened:
        return Fraction(rules.never_opened) * len(side.seats)
    factor = int(rules.trump_factor)
    return (
        Fraction(rules.clean) * (side.clean + factor * side.clean_trump)
        + Fraction(rules.dirty) * (side.dirty + factor * side.dirty_trump)
        + 200 * side.clean_twos
        + 100 * side.dirty_twos
        + Fraction(rules.fiy) * side.fiys_played
        + 5 * side.went_out
        + Fraction(side.table)
        - Fraction(side.hand)
    )


@given(matches())
def test_totals_are_the_exact_sum_of_the_counted_hands(match):
    check_match(match)
    result = standing(match)
    for hand in result.hands:
        assert all(side.score == plain_score(side.side, match.rules) for side in hand.sides)
    for seat, start in enumerate(match.start):
        gained = sum(Fraction(hand.scores[seat]) for hand in result.hands if hand.counted)
        assert result.totals[seat] == Fraction(start) + gained


@given(matches(player_counts=[3], min_hands=1))
def test_the_pair_get_equal_halves_rounded_up_by_less_than_a_step(match):
    step = {"exact": Fraction(1, 4), "half": Fraction(1, 2), "whole": 1}[match.rules.pair_rounding]
    for hand in standing(match).hands:
        for side in hand.sides:
            shares = {Fraction(hand.scores[seat]) for seat in side.side.seats}
            (share,) = shares
            exact = Fraction(side.score) / len(side.side.seats)
            assert 0 <= share - exact < step
            assert share == exact or (side.halved and share % step == 0)


@given(matches())
def test_a_match_ends_at_the_first_hand_with_one_leader_at_the_target(match):
    result = standing(match)
    winners_share = 2 if len(match.players) == 4 else 1
    decisive = [
        max(hand.totals) >= match.rules.target
        and hand.totals.count(max(hand.totals)) == winners_share
        for hand in result.hands
        if hand.counted
    ]
    assert not any(decisive[:-1])
    assert result.finished == any(decisive)
    assert result.finished or len(decisive) == len(match.hands)


def test_the_deal_passes_left_from_whoever_dealt_last():
    hands = (Hand(()), Hand((), dealer=2), Hand(()))
    assert dealers(Match(("A", "B", "C"), hands, first_dealer=2)) == [2, 2, 0, 1]


def test_the_rules_load_with_the_standard_library_alone(pytestconfig):
    command = [sys.executable, "-S", "-c", "import scorekeeper.rules"]
    assert subprocess.run(command, cwd=pytestconfig.rootpath).returncode == 0
