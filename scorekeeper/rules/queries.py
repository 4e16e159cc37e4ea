"""Queries: hands that proper play cannot produce, but that the table may insist on."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from scorekeeper.rules.cards import PACK_POINTS
from scorekeeper.rules.checks import FIYS
from scorekeeper.rules.records import Hand, Seats, Side

# The card points of the cheapest seven cards that make each kind of canasta.
LEAST_TABLE = {
    "clean": Decimal("3.5"),
    "clean_trump": Decimal("3.5"),
    "dirty": Decimal(4),
    "dirty_trump": Decimal(4),
    "clean_twos": Decimal(7),
    "dirty_twos": Decimal(7),
}
# The most that one pack holds: of all kinds, of dirty ones, and in trump.
MOST_CANASTAS = {
    tuple(LEAST_TABLE): 15,
    ("dirty", "dirty_trump", "dirty_twos"): 11,
    ("clean_trump", "dirty_trump"): 5,
}


@dataclass(frozen=True)
class Query:
    """`seats` is the side in question, or empty for the hand as a whole."""

    code: str
    seats: Seats = ()
    facts: Mapping[str, Decimal | int] = field(default_factory=dict)


def queries(hand: Hand, openings: Sequence[Decimal]) -> Iterator[Query]:
    """`openings` holds each seat's threshold before this hand."""
    sides = [side for side in hand.sides if not side.bare]
    opened = [side for side in sides if not side.never_opened]
    cards = sum(side.table + side.hand for side in opened)
    if cards > PACK_POINTS:
        yield Query("over_pack", facts={"points": cards, "most": PACK_POINTS})
    if any(
        sum(getattr(side, kind) for side in opened for kind in kinds) > most
        for kinds, most in MOST_CANASTAS.items()
    ):
        yield Query("too_many_canastas")
    somebody_out = any(side.went_out for side in sides)
    if somebody_out and len(sides) == len(hand.sides) and sum(side.fiys for side in sides) < FIYS:
        yield Query("out_before_fiys")
    for side in opened:
        yield from _side_queries(side, min(openings[seat] for seat in side.seats))
    if (solo := hand.solo) and not solo.bare and not solo.fiys:
        yield Query("solo_without_fiy", solo.seats)


def slips(hand: Hand, target: Decimal) -> Iterator[Query]:
    """Bare scores that look like a slip of the thumb. A form asks; no standing holds them."""
    for side in hand.sides:
        if side.score is None:
            continue
        if side.score >= target:
            yield Query("score_too_high", side.seats, {"points": side.score})
        elif side.score < -PACK_POINTS:
            yield Query("score_too_low", side.seats, {"points": side.score})


def _side_queries(side: Side, opening: Decimal) -> Iterator[Query]:
    least = sum(getattr(side, kind) * points for kind, points in LEAST_TABLE.items())
    if side.table < least:
        yield Query("table_too_low", side.seats, {"points": side.table, "least": least})
    if side.table < opening:
        yield Query("below_opening", side.seats, {"points": side.table, "least": opening})
    if side.went_out and not side.canastas:
        yield Query("out_without_canasta", side.seats)
    if side.went_out and len(side.seats) == 1 and (side.hand or side.fiys_unplayed):
        yield Query("out_holding_cards", side.seats)
