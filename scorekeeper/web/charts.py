"""Where things go in the SVG charts. The templates draw them."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from scorekeeper.rules import HouseRules, teams
from scorekeeper.rules.records import Seats

WIDTH, HEIGHT = 340, 260
_LEFT, _RIGHT, _TOP, _BOTTOM = 38, 326, 12, 236
_MOST_TICKS = 10
_LABEL_HEIGHT = 13


@dataclass(frozen=True)
class TotalsChart:
    """`guides` are the house rule's name, its value, its height and its label's height."""

    lines: list[tuple[Seats, list[tuple[float, float]]]]
    guides: list[tuple[str, Decimal, float, float]]
    ticks: list[tuple[int, float]]
    width: int = WIDTH
    height: int = HEIGHT
    left: int = _LEFT
    right: int = _RIGHT


def totals_chart(totals: Sequence[Sequence[Decimal]], rules: HouseRules) -> TotalsChart:
    """`totals` holds every seat's total at the start and after each hand."""
    marks = {"zero": Decimal(0)} | {
        name: getattr(rules, name) for name in ("raised_above", "rubik_line", "target")
    }
    values = [*marks.values(), *(total for row in totals for total in row)]
    low, high = min(values), max(values)
    last = max(len(totals) - 1, 1)

    def x(hand: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * hand / last, 1)

    def y(total: Decimal) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * float((total - low) / (high - low)), 1)

    guides, label = [], float("inf")
    for name, value in sorted(marks.items(), key=lambda mark: mark[1]):
        label = min(y(value), label - _LABEL_HEIGHT)
        guides.append((name, value, y(value), label))
    every = -(-last // _MOST_TICKS)
    return TotalsChart(
        lines=[
            (team, [(x(hand), y(row[team[0]])) for hand, row in enumerate(totals)])
            for team in teams(len(totals[0]))
        ],
        guides=guides,
        ticks=[(hand, x(hand)) for hand in range(every, len(totals), every)],
    )
