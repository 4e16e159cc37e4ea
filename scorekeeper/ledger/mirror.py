"""A table whose seating was reversed."""

from dataclasses import replace
from typing import TypeVar

from scorekeeper.ledger.copy import Copy, CopyHand, Version

T = TypeVar("T")
Dealt = TypeVar("Dealt", CopyHand, Version)


def mirror(copy: Copy) -> Copy:
    """The same match with the seats numbered the other way round. Partners stay partners."""

    def across(seat: int) -> int:
        return -seat % len(copy.seated)

    def dealt(hand: Dealt) -> Dealt:
        sides = (replace(side, seats=tuple(sorted(map(across, side.seats)))) for side in hand.sides)
        return replace(hand, sides=tuple(sides), dealer=hand.dealer and across(hand.dealer))

    return replace(
        copy,
        seated=_by_seat(copy.seated),
        stints=tuple(sorted(replace(stint, seat=across(stint.seat)) for stint in copy.stints)),
        start=_by_seat(copy.start),
        result=copy.result and _by_seat(copy.result),
        first_dealer=across(copy.first_dealer),
        next_dealer=copy.next_dealer and across(copy.next_dealer),
        hands=tuple(
            replace(dealt(hand), corrections=tuple(dealt(past) for past in hand.corrections))
            for hand in copy.hands
        ),
    )


def first_seating(copy: Copy) -> Copy:
    """From the present seating to the first one, in which copies are compared.

    It is its own inverse, so it also leads back.
    """
    return mirror(copy) if copy.turned else copy


def _by_seat(values: tuple[T, ...]) -> tuple[T, ...]:
    return (values[0], *values[:0:-1])
