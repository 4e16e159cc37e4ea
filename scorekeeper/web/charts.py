"""Where things go in the SVG charts. The templates draw them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal

from scorekeeper.rules import HouseRules, teams
from scorekeeper.rules.league import EVEN_STRENGTH
from scorekeeper.rules.records import Seats

WIDTH, HEIGHT = 340, 260
_LEFT, _RIGHT, _TOP, _BOTTOM = 38, 326, 12, 236
_MOST_TICKS = 10
_LABEL_HEIGHT = 13
_MOST_DATE_TICKS = 6
_STRENGTH_STEP = 10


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


@dataclass(frozen=True)
class StrengthChart:
    """`years` are each year's own strength, as its two ends and its height."""

    line: list[tuple[float, float]]
    years: list[tuple[float, float, float]]
    guides: list[tuple[int, float]]
    ticks: list[tuple[date, float]]
    ticks_are_years: bool
    width: int = WIDTH
    height: int = HEIGHT
    left: int = _LEFT
    right: int = _RIGHT


def strength_chart(days: Sequence[tuple[date, float]], years: Mapping[int, float]) -> StrengthChart:
    """A true time axis: a year without a match is as wide as any other."""
    first, last = days[0][0], days[-1][0]
    in_years = first.year != last.year
    if in_years:
        marks = [date(year, 1, 1) for year in range(first.year, last.year + 1)]
        end = date(last.year + 1, 1, 1)
    else:
        marks = [date(first.year, month, 1) for month in range(first.month, last.month + 1)]
        end = (marks[-1] + timedelta(days=31)).replace(day=1)
    values = [*(strength for _, strength in days), *years.values()]
    reach = max(abs(value - EVEN_STRENGTH) for value in values)
    reach = int(reach // _STRENGTH_STEP + 1) * _STRENGTH_STEP

    def x(day: date) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * ((day - marks[0]) / (end - marks[0])), 1)

    def y(strength: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (strength - EVEN_STRENGTH + reach) / 2 / reach, 1)

    # A strength stays as it is until the next match, and one point a pixel is enough.
    line: list[tuple[float, float]] = []
    for across, height in {round(x(day)): y(strength) for day, strength in days}.items():
        line += [(across, line[-1][1] if line else y(EVEN_STRENGTH)), (across, height)]
    steps = range(EVEN_STRENGTH - reach, EVEN_STRENGTH + reach + 1, _STRENGTH_STEP)
    return StrengthChart(
        line=line,
        years=[
            (x(date(year, 1, 1)), x(date(year + 1, 1, 1)), y(strength))
            for year, strength in years.items()
            if in_years
        ],
        guides=[(strength, y(strength)) for strength in steps],
        ticks=[(day, x(day)) for day in marks[:: -(-len(marks) // _MOST_DATE_TICKS)]],
        ticks_are_years=in_years,
    )
