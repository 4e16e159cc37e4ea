"""Ranking people: an evening by points, and any longer period by strength."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

WIN_POINTS = 1
RUBIK_POINTS = 2
# What luck alone gives.
EVEN_STRENGTH = 50
STRENGTH_SCALE = 100
# Counted as if already played, at par, so that a few lucky matches move a strength little.
STEADYING_MATCHES = 10
# Par is kept in sixths of a win, which holds both a half and a third exactly.
PAR_PARTS = 6
PAR_BY_PLAYER_COUNT = {2: 3, 3: 2, 4: 3}

# What the scripts are told.
VALUES = {
    "win_points": WIN_POINTS,
    "rubik_points": RUBIK_POINTS,
    "even_strength": EVEN_STRENGTH,
    "strength_scale": STRENGTH_SCALE,
    "steadying_matches": STEADYING_MATCHES,
    "par_parts": PAR_PARTS,
    "par_by_player_count": PAR_BY_PLAYER_COUNT,
}

Members = tuple[int, ...]


class Outcome(NamedTuple):
    """A finished match. Players are numbers that mean the same person in every match."""

    winners: Members
    losers: Members
    rubik: Members = ()


@dataclass
class Line:
    """What one player or one partnership has done.

    A table sets `rank`, and `decimals` where one would not tell its strength from another rank's.
    """

    members: Members
    played: int = 0
    won: int = 0
    rubiks_given: int = 0
    rubiks_suffered: int = 0
    par_parts: int = 0
    rank: int = 0
    decimals: int = 1

    def add(self, outcome: Outcome, times: int = 1) -> None:
        self.played += times
        self.par_parts += times * PAR_BY_PLAYER_COUNT[len(outcome.winners + outcome.losers)]
        if self.members[0] in outcome.winners:
            self.won += times
            self.rubiks_given += times * bool(outcome.rubik)
        elif self.members[0] in outcome.rubik:
            self.rubiks_suffered += times

    @property
    def points(self) -> int:
        return (self.won - self.rubiks_given) * WIN_POINTS + self.rubiks_given * RUBIK_POINTS

    @property
    def strength(self) -> Fraction:
        above_par = self.won * PAR_PARTS - self.par_parts
        parts = (self.played + STEADYING_MATCHES) * PAR_PARTS
        return Fraction(EVEN_STRENGTH * parts + STRENGTH_SCALE * above_par, parts)

    def rounded_strength(self, decimals: int = 1) -> float:
        """A half is rounded up."""
        exact, scale = self.strength, int(10**decimals)
        return (2 * scale * exact.numerator + exact.denominator) // (2 * exact.denominator) / scale


def player_table(outcomes: Mapping[Outcome, int], *, by_points: bool = False) -> list[Line]:
    """Best first. `outcomes` says how often each one happened."""
    return _table(
        outcomes, lambda outcome: [(one,) for one in outcome.winners + outcome.losers], by_points
    )


def partnership_table(outcomes: Mapping[Outcome, int], *, by_points: bool = False) -> list[Line]:
    """Only four players have partners for a whole match."""

    def partners(outcome: Outcome) -> list[Members]:
        sides = (outcome.winners, outcome.losers) if len(outcome.winners) == 2 else ()
        return [tuple(sorted(side)) for side in sides]

    return _table(outcomes, partners, by_points)


def _table(
    outcomes: Mapping[Outcome, int],
    entrants: Callable[[Outcome], Iterable[Members]],
    by_points: bool,
) -> list[Line]:
    lines: dict[Members, Line] = {}
    for outcome, times in outcomes.items():
        for members in entrants(outcome):
            if members not in lines:
                lines[members] = Line(members)
            lines[members].add(outcome, times)
    # As floats, which sort quickly. Equal fractions give equal floats.
    measures = {
        key: float(line.points if by_points else line.strength) for key, line in lines.items()
    }
    ranks: dict[float, int] = {}
    alike: dict[float, list[Line]] = {}
    table = sorted(lines.values(), key=lambda line: (-measures[line.members], line.members))
    for place, line in enumerate(table, 1):
        line.rank = ranks.setdefault(measures[line.members], place)
        alike.setdefault(line.rounded_strength(), []).append(line)
    for close in alike.values():
        if not by_points and close[0].rank != close[-1].rank:
            for line in close:
                line.decimals = 2
    return table
