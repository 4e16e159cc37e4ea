"""A side's score for one hand, item by item."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from scorekeeper.rules.house import PAIR_ROUNDINGS, HouseRules
from scorekeeper.rules.points import ONE, ZERO
from scorekeeper.rules.records import CARD_POINTS, Side


@dataclass(frozen=True)
class Item:
    """One line of the working. `name` is a field of `Side`."""

    name: str
    count: int
    points: Decimal


@dataclass(frozen=True)
class SideScore:
    """`share` is what each of the side's players adds to their total."""

    side: Side
    items: tuple[Item, ...]
    score: Decimal
    share: Decimal
    halved: bool


@lru_cache(maxsize=64)
def weights(rules: HouseRules) -> tuple[tuple[str, Decimal], ...]:
    """What one of each figure is worth to a side that opened."""
    return (
        ("clean", rules.clean),
        ("dirty", rules.dirty),
        ("clean_trump", rules.clean * rules.trump_factor),
        ("dirty_trump", rules.dirty * rules.trump_factor),
        ("clean_twos", rules.clean_twos),
        ("dirty_twos", rules.dirty_twos),
        ("fiys_played", rules.fiy),
        ("fiys_unplayed", ZERO),
        ("went_out", rules.going_out),
        ("table", ONE),
        ("hand", -ONE),
    )


def score_side(side: Side, player_count: int, rules: HouseRules) -> SideScore:
    items = _items(side, rules)
    score = sum((item.points for item in items), ZERO)
    halved = side.is_halved(player_count)
    return SideScore(side, items, score, _half(score, rules) if halved else score, halved)


def score_sides(
    sides: Iterable[Side], player_count: int, rules: HouseRules
) -> tuple[SideScore, ...]:
    return tuple(score_side(side, player_count, rules) for side in sides)


def _items(side: Side, rules: HouseRules) -> tuple[Item, ...]:
    if side.score is not None:
        return (Item("score", 1, side.score),)
    if side.never_opened:
        return (Item("never_opened", 1, rules.never_opened * len(side.seats)),)
    return tuple(
        Item(name, 1 if name in CARD_POINTS else int(figure), figure * weight)
        for name, weight in weights(rules)
        if (figure := getattr(side, name))
    )


def _half(score: Decimal, rules: HouseRules) -> Decimal:
    step = PAIR_ROUNDINGS[rules.pair_rounding]
    return score / 2 if step is None else math.ceil(score / 2 / step) * step
