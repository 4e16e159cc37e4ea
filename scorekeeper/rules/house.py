"""The values that differ from one table to another."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from scorekeeper.rules.cards import PACK_POINTS
from scorekeeper.rules.points import HALF, ONE, Span, plain_values
from scorekeeper.rules.problems import Problem, problem

# The multiple that each of a pair's halves is rounded up to.
PAIR_ROUNDINGS = {"exact": None, "half": HALF, "whole": ONE}

_OPENING = Span(0, PACK_POINTS, HALF)
_BONUS = Span(0, 1000, HALF)
BOUNDS = {
    "target": Span(1, 9999, HALF),
    "rubik_line": Span(0, 9999, HALF),
    "opening": _OPENING,
    "raised_opening": _OPENING,
    "raised_above": Span(0, 9999, HALF),
    "clean": _BONUS,
    "dirty": _BONUS,
    "clean_twos": _BONUS,
    "dirty_twos": _BONUS,
    "trump_factor": Span(1, 10),
    "going_out": _BONUS,
    "fiy": _BONUS,
    "never_opened": Span(-1000, 0, HALF),
}


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    target: Decimal = Decimal(260)
    rubik_line: Decimal = Decimal(130)
    opening: Decimal = Decimal(5)
    raised_opening: Decimal = Decimal(9)
    raised_above: Decimal = Decimal(100)
    clean: Decimal = Decimal(20)
    dirty: Decimal = Decimal(10)
    clean_twos: Decimal = Decimal(200)
    dirty_twos: Decimal = Decimal(100)
    trump_factor: Decimal = Decimal(2)
    going_out: Decimal = Decimal(5)
    fiy: Decimal = Decimal(10)
    never_opened: Decimal = Decimal(-10)
    pair_rounding: str = "exact"
    # A total that has once been above `raised_above` keeps the raised opening.
    raised_stays: bool = False

    def opening_for(self, total: Decimal) -> Decimal:
        """The card points that a player with this total needs in order to open."""
        return self.raised_opening if total > self.raised_above else self.opening

    def plain(self) -> dict[str, Any]:
        """As JSON. Saying `raised_stays` only when true keeps every other document's content id."""
        values = plain_values(vars(self))
        if not self.raised_stays:
            del values["raised_stays"]
        return values

    def changes(self) -> dict[str, Decimal | str | bool]:
        """The values that differ from the standard game."""
        return {
            name: value for name, value in vars(self).items() if value != getattr(STANDARD, name)
        }

    def problems(self) -> Iterator[Problem]:
        for name, span in BOUNDS.items():
            yield from span.problems(getattr(self, name), f"rules.{name}")
        if self.pair_rounding not in PAIR_ROUNDINGS:
            choices = ", ".join(PAIR_ROUNDINGS)
            yield problem("bad_number", "bad_choice", choices=choices).at(
                field="rules.pair_rounding"
            )


STANDARD = HouseRules()
