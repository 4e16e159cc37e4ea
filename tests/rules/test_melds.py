from itertools import combinations, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.rules import Card, Deal, IllegalMeld, judge_opening, parse_meld, read_meld
from scorekeeper.rules.cards import JOKER, PACK_POINTS, RANKS, SUITS

LADDER = [*RANKS, "A"]


def every_reading(cards):
    """(kind, clean, opens) for each way to lay the cards in a row, trying every order."""
    for rank in RANKS:
        wilds = [card for card in cards if card.rank != rank]
        if len(wilds) <= 1 and all(card.wild for card in wilds):
            yield "twos" if rank == "2" else "set", not wilds, False
    for suit in {card.suit for card in cards} - {""}:
        for start in range(len(LADDER) - len(cards) + 1):
            wanted = [Card(rank, suit) for rank in LADDER[start : start + len(cards)]]
            for row in set(permutations(cards)):
                wilds = [card for card, want in zip(row, wanted, strict=True) if card != want]
                if len(wilds) <= 1 and all(card.wild for card in wilds):
                    marks = "".join(
                        "n" if a == b else "w" for a, b in zip(row, wanted, strict=True)
                    )
                    yield "run", not wilds, "nnn" in marks


@st.composite
def nearly_melds(draw):
    size, start = draw(st.integers(3, 6)), draw(st.integers(0, 12))
    if draw(st.integers(0, 3)):
        cards = [Card(RANKS[(start + step) % 13], "D") for step in range(size)]
    else:
        cards = [Card(RANKS[start], draw(st.sampled_from([*SUITS]))) for _ in range(size)]
    odd = st.sampled_from([JOKER, Card("2", "D"), Card("2", "D"), Card("2", "S"), Card("A", "D")])
    for place in draw(st.sets(st.integers(0, size - 1), max_size=2)):
        cards[place] = draw(odd)
    return draw(st.permutations(cards))


@settings(max_examples=400)
@given(nearly_melds())
def test_the_reading_is_the_best_that_trying_every_order_finds(cards):
    best = max(every_reading(cards), key=lambda reading: reading[1:], default=None)
    meld = read_meld(cards)
    if best is None:
        assert isinstance(meld, IllegalMeld)
    else:
        assert (meld.kind, meld.clean, meld.can_open) == best
        assert sorted(meld.cards, key=str) == sorted(cards, key=str)


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("KH KS", "too_short"),
        ("KS AS 2S 3S", "wraps"),
        ("4H 5S 6H", "mixed_suits"),
        ("4H 5H 8H", "gap"),
        ("4H 5H 5H 6H", "repeated_rank"),
        ("4H 5H JK 2S", "too_many_wilds"),
        ("7H 7S JK 2C", "too_many_wilds"),
        ("JK JK JK", "too_many_wilds"),
        ("AH 2H 3H JK 6H", "gap"),
        ("AH 2H JK 6H", "gap"),
        ("2H 3H 4H JK 7H", "gap"),
        ("8H 9H 10H 2H JK", "too_many_wilds"),
        ("QS KS AS 2S JK", "too_many_wilds"),
        ("JS QS KS 3S", "gap"),
        ("3S 4S KS", "gap"),
        ("QS KS AS AS", "repeated_rank"),
        ("AS AS 2S 3S", "repeated_rank"),
        ("AS 2S 3S 4S 5S 6S 8S 9S 10S JS QS KS AS", "gap"),
        ("KS AS 2S 3S 4S 5S 6S 7S", "wraps"),
        ("QS KS JK 2S 3S", "wraps"),
        ("KS AS 2S JK 4S", "wraps"),
        ("2H 2S JK JK", "too_many_jokers"),
        (" ".join(f"{rank}H" for rank in LADDER) + " JK", "too_long"),
    ],
)
def test_an_illegal_meld_says_why(cards, reason):
    assert read_meld(parse_meld(cards)).reason == reason


def test_the_reason_for_natural_cards_of_one_suit_is_true():
    """They turn the corner if they follow each other round a ring, and otherwise have a gap."""
    ring = RANKS * 2
    for size in (3, 4):
        following = {frozenset(ring[start : start + size]) for start in range(len(RANKS))}
        for ranks in combinations([rank for rank in RANKS if rank != "2"], size):
            with_two = [Card(rank, "S") for rank in (*ranks, "2")]
            meld = read_meld(with_two[:-1])
            if isinstance(meld, IllegalMeld):
                assert (meld.reason, frozenset(ranks) in following) == ("gap", False)
            meld = read_meld(with_two)
            if isinstance(meld, IllegalMeld):
                arcs = (ring[start : start + size + 1] for start in range(len(RANKS)))
                fits_the_ring = any({*ranks} <= {*arc} for arc in arcs)
                assert meld.reason == ("wraps" if fits_the_ring else "gap"), ranks


@pytest.mark.parametrize(
    ("cards", "slide"),
    [
        ("3D 4D 5D 2D 7D", "can_slide"),
        ("6D 7D 8D 2D", "can_slide"),
        ("6D 7D 2D 9D", "too_late"),
        ("3D 4D 5D 2S 7D", None),
        ("2D 3D 4D 2D 6D", None),
        ("2D 3D 4D 5D 6D 7D 8D", None),
        ("2D 3D 4D 5D 6D 7D 8D 9D", "dirty_if_late"),
    ],
)
def test_a_two_slides_home_only_up_to_the_eight(cards, slide):
    assert read_meld(parse_meld(cards)).slide == slide


def test_a_run_may_have_an_ace_at_each_end():
    assert read_meld([Card(rank, "H") for rank in LADDER]).clean


def test_melds_together_cannot_hold_more_copies_than_the_pack():
    opening = judge_opening([parse_meld("JH QH KH"), parse_meld("KH KH KS")])
    assert (opening.melds[1].reason, opening.opens) == ("too_many_copies", False)


def test_the_pack_adds_up():
    deck = sum(Card(rank, suit).points for rank in RANKS for suit in SUITS)
    assert 2 * deck + 3 * JOKER.points == PACK_POINTS


@pytest.mark.parametrize(
    ("players", "roles"), [(2, (1, 1, 1, 11)), (3, (2, 2, 1, 18)), (4, (3, 2, 1, 11))]
)
def test_who_cuts_turns_trump_and_starts(players, roles):
    deal = Deal(0, players)
    assert (deal.cutter, deal.trump_cutter, deal.starter, deal.fiys[0]) == roles
