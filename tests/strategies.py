"""Hypothesis strategies for hands and matches that the rules accept."""

from decimal import Decimal

from hypothesis import strategies as st

from scorekeeper.rules import Hand, HouseRules, Match, Side, teams

NAMES = ("Ali", "Ayşe", "Can", "Elif")


def multiples(low, high, parts=2):
    return st.integers(low * parts, high * parts).map(lambda count: Decimal(count) / parts)


house_rules = st.just(HouseRules()) | st.builds(
    HouseRules,
    target=multiples(150, 400),
    rubik_line=multiples(0, 140),
    raised_above=multiples(0, 140),
    raised_opening=multiples(5, 15),
    clean=multiples(0, 40),
    fiy=multiples(0, 20),
    trump_factor=multiples(1, 3, parts=1),
    never_opened=multiples(-20, 0),
    pair_rounding=st.sampled_from(["exact", "half", "whole"]),
    raised_stays=st.booleans(),
)


@st.composite
def hands(draw, player_count):
    seating = teams(player_count)
    if player_count == 3 and (solo := draw(st.sampled_from([0, 1, 2, None]))) is not None:
        seating = ((solo,), tuple(seat for seat in range(3) if seat != solo))
    kinds = ["bare", "unopened"] if len(seating) == 3 else ["full"] * 5 + ["bare", "unopened"]
    out, twos = draw(st.integers(0, 2)), draw(st.integers(0, 12))
    fiys = draw(st.lists(st.tuples(st.integers(0, 1), st.booleans()), max_size=2))
    sides = []
    for index, seats in enumerate(seating):
        kind = draw(st.sampled_from(kinds))
        if kind == "bare":
            sides.append(Side(seats=seats, score=draw(multiples(-30, 150))))
        elif kind == "unopened":
            sides.append(Side(seats=seats, never_opened=True))
        else:
            sides.append(
                Side(
                    seats=seats,
                    clean=draw(st.integers(0, 2)),
                    dirty=draw(st.integers(0, 6)),
                    clean_trump=draw(st.integers(0, 1)),
                    dirty_trump=draw(st.integers(0, 2)),
                    clean_twos=int(twos == index + 9),
                    dirty_twos=int(twos == index + 11),
                    fiys_played=fiys.count((index, True)),
                    fiys_unplayed=fiys.count((index, False)),
                    went_out=out == index,
                    table=draw(multiples(0, 50)),
                    hand=draw(multiples(0, 20)),
                )
            )
    return Hand(tuple(sides))


@st.composite
def matches(draw, player_counts=(2, 3, 4), min_hands=0):
    count = draw(st.sampled_from(player_counts))
    start = draw(st.lists(multiples(-20, 140, parts=4), min_size=3, max_size=3))
    return Match(
        players=NAMES[:count],
        hands=tuple(draw(st.lists(hands(count), min_size=min_hands, max_size=6))),
        start=tuple(start[:2] * 2 if count == 4 else start[:count]),
        rules=draw(house_rules),
    )
