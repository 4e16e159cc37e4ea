import random
from collections import Counter
from decimal import Decimal
from functools import cache
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.rules import STANDARD, Meld, Refused, arrange, parse_meld, read_meld
from scorekeeper.rules.cards import COPIES, RANKS

PACK = [*Counter(COPIES).elements()]
WILDS = [card for card in PACK if card.wild]
read = cache(read_meld)


def some_hand(chance, size):
    """Cards that lie close together, so that melds compete for them, and any share of wilds."""
    first, suits = chance.randrange(13), chance.sample("SHDC", chance.randint(1, 4))
    ranks = (RANKS * 2)[first : first + chance.randint(2, 13)]
    near = [card for card in PACK if not card.wild and card.rank in ranks and card.suit in suits]
    pool = near + chance.sample(WILDS, chance.choice([0, 1, 2, 3, 5, 11]))
    return chance.sample(pool, min(size, len(pool)))


@cache
def every_outcome(cards):
    """(points, cards laid, a run that opens) for each way to lay melds of any length."""
    if not cards:
        return {(0, 0, False)}
    first, rest = cards[0], cards[1:]
    found = set(every_outcome(rest))
    for size in range(2, len(cards)):
        for others in set(combinations(rest, size)):
            if isinstance(meld := read((first, *others)), Meld):
                after = tuple((Counter(rest) - Counter(others)).elements())
                found |= {
                    (points + meld.points, laid + size + 1, run or meld.can_open)
                    for points, laid, run in every_outcome(after)
                }
    return found


def laid_out(cards):
    return [" ".join(map(str, meld.cards)) for meld in arrange(parse_meld(cards)).opening.melds]


@settings(max_examples=200)
@given(seed=st.integers(), total=st.sampled_from([0, 101]))
def test_no_way_of_laying_a_small_hand_is_better(seed, total):
    chance = random.Random(seed)
    hand = some_hand(chance, chance.randint(5, 9))
    best = arrange(hand, Decimal(total))
    opening = best.opening
    assert (best.runs_out, opening.has_clean_run, opening.points) == max(
        (run and points >= opening.needed and laid >= len(hand) - 1, run, points)
        for points, laid, run in every_outcome(tuple(sorted(hand, key=PACK.index)))
    )


def test_the_script_lays_the_same_legal_melds_from_every_card_once(node):
    chance = random.Random(21)
    hands = [some_hand(chance, chance.randint(0, 30)) for _ in range(100)]
    for hand in hands + [chance.sample(PACK, 30) for _ in range(20)]:
        total = chance.choice([0, 101])
        best = arrange(hand, Decimal(total))
        melds = [[*map(str, meld.cards)] for meld in best.opening.melds]
        left = [*map(str, best.left)]
        assert len(best.opening.legal) == len(melds)
        assert Counter(card for cards in (left, *melds) for card in cards) == Counter(
            map(str, hand)
        )
        theirs = node.call("rules/arranging", "arrange", hand[::-1], total, STANDARD)
        assert [meld["cards"] for meld in theirs["opening"]["melds"]] == melds
        assert (theirs["left"], theirs["runs_out"]) == (left, best.runs_out)


@pytest.mark.parametrize(
    ("cards", "melds"),
    [
        ("KC 8H KS JK 9H QH 10H KD", ["8H 9H 10H JK QH", "KC KD KS"]),
        ("9S 3S 4S 5S 6S 7S 8S 10S JS QS", ["3S 4S 5S 6S 7S 8S 9S 10S JS QS"]),
        ("KS KS KH KH KD KD KC", ["KC KD KD KH KH KS KS"]),
        ("2S 2S 2H 2H 2D 2C JK", ["2C 2D 2H 2H 2S 2S JK"]),
    ],
)
def test_the_pieces_are_shown_joined(cards, melds):
    assert sorted(laid_out(cards)) == melds


@pytest.mark.parametrize(
    ("cards", "reason"), [(PACK[:31], "too_many_to_arrange"), (PACK[:1] * 3, "too_many_copies")]
)
def test_both_refuse_what_no_hand_holds(node, cards, reason):
    for call in (arrange, lambda hand: node.call("rules/arranging", "arrange", hand, 0, STANDARD)):
        with pytest.raises(Refused) as refusal:
            call(cards)
        assert refusal.value.problems[0].reason == reason
