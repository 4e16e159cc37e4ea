"""A table whose seating was reversed."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from scorekeeper.ledger.copy import Copy, CopyHand, Version

T = TypeVar("T")
Dealt = TypeVar("Dealt", CopyHand, Version)


def renumbered(copy: Copy, moved: Callable[[int], int]) -> Copy:
    """The same match with each seat under the number that `moved` gives it."""

    def by_seat(values: tuple[T, ...]) -> tuple[T, ...]:
        return tuple(values[seat] for seat in sorted(range(len(values)), key=moved))

    def dealt(hand: Dealt) -> Dealt:
        sides = (replace(side, seats=tuple(sorted(map(moved, side.seats)))) for side in hand.sides)
        dealer = None if hand.dealer is None else moved(hand.dealer)
        return replace(hand, sides=tuple(sides), dealer=dealer)

    return replace(
        copy,
        seated=by_seat(copy.seated),
        stints=tuple(sorted(replace(stint, seat=moved(stint.seat)) for stint in copy.stints)),
        start=by_seat(copy.start),
        result=copy.result and by_seat(copy.result),
        first_dealer=moved(copy.first_dealer),
        next_dealer=None if copy.next_dealer is None else moved(copy.next_dealer),
        hands=tuple(
            replace(dealt(hand), corrections=tuple(dealt(past) for past in hand.corrections))
            for hand in copy.hands
        ),
    )


def mirror(copy: Copy) -> Copy:
    """The same match with the seats numbered the other way round. Partners stay partners."""
    return renumbered(copy, lambda seat: -seat % len(copy.seated))


def first_seating(copy: Copy) -> Copy:
    """From the present seating to the first one, in which copies are compared.

    It is its own inverse, so it also leads back.
    """
    return mirror(copy) if copy.turned else copy
