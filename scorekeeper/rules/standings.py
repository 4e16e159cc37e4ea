"""A whole match: running totals, thresholds, the win and rubik."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from scorekeeper.rules.house import HouseRules
from scorekeeper.rules.points import HALF, QUARTER, ZERO
from scorekeeper.rules.queries import Query, queries
from scorekeeper.rules.records import Hand, Match, Seats, teams
from scorekeeper.rules.scoring import SideScore, score_sides

Totals = tuple[Decimal, ...]


@dataclass(frozen=True)
class ScoredHand:
    """Each tuple of points has one value for each seat."""

    hand: Hand
    rules: HouseRules
    sides: tuple[SideScore, ...]
    scores: Totals
    before: Totals
    # As `Standing.deciding`, before this hand.
    deciding: Totals
    totals: Totals
    counted: bool

    @cached_property
    def queries(self) -> tuple[Query, ...]:
        if not self.counted:
            return ()
        return tuple(queries(self.hand, [*map(self.rules.opening_for, self.deciding)]))

    @property
    def raised(self) -> Seats:
        """The seats that this hand took past the line for the raised opening."""
        return tuple(
            seat
            for seat, total in enumerate(self.totals)
            if self.deciding[seat] <= self.rules.raised_above < total
        )


@dataclass(frozen=True)
class Standing:
    rules: HouseRules
    hands: tuple[ScoredHand, ...]
    totals: Totals
    # The totals that set the thresholds: the present ones, or under `raised_stays` the highest yet.
    deciding: Totals
    winners: Seats

    @property
    def finished(self) -> bool:
        return bool(self.winners)

    @property
    def opening(self) -> Totals:
        return tuple(self.rules.opening_for(total) for total in self.deciding)

    @property
    def raised(self) -> Seats:
        """The seats that need the raised opening."""
        line = self.rules.raised_above
        return tuple(seat for seat, total in enumerate(self.deciding) if total > line)

    @property
    def rubik(self) -> Seats:
        if not self.finished or self.queries:
            return ()
        return tuple(
            seat
            for seat, total in enumerate(self.totals)
            if seat not in self.winners and total <= self.rules.rubik_line
        )

    @property
    def queries(self) -> tuple[Query, ...]:
        """About the match as a whole: only a past result can be won below the target."""
        highest, target = max(self.totals), self.rules.target
        if not self.finished or highest >= target:
            return ()
        return (Query("below_target", self.winners, {"points": highest, "least": target}),)

    @property
    def tied(self) -> bool:
        """Opponents share a winning total, so play goes on."""
        return not self.finished and max(self.totals) >= self.rules.target

    def to_win(self, seat: int) -> Decimal:
        return max(self.rules.target - self.totals[seat], ZERO)

    def to_escape_rubik(self, seat: int) -> Decimal:
        """The least that lifts this seat above the rubik line; zero once it is there."""
        short = self.rules.rubik_line - self.totals[seat]
        step = QUARTER if len(self.totals) == 3 else HALF
        return ZERO if short < 0 else (short // step + 1) * step


def standing(match: Match) -> Standing:
    """Scores a match that `check_match` accepts."""
    if match.result:
        return Standing(match.rules, (), match.result, match.result, _leaders(match.result))
    totals = deciding = match.starting_totals
    winners: Seats = ()
    scored = []
    for hand in match.hands:
        sides = score_sides(hand.sides, len(totals), match.rules)
        shares = {seat: side.share for side in sides for seat in side.side.seats}
        scores = tuple(shares[seat] for seat in range(len(totals)))
        before, counted = totals, not winners
        if counted:
            totals = tuple(total + score for total, score in zip(before, scores, strict=True))
            winners = _winners(totals, match.rules)
        scored.append(
            ScoredHand(hand, match.rules, sides, scores, before, deciding, totals, counted)
        )
        deciding = tuple(map(max, deciding, totals)) if match.rules.raised_stays else totals
    return Standing(match.rules, tuple(scored), totals, deciding, winners)


def _winners(totals: Totals, rules: HouseRules) -> Seats:
    return _leaders(totals) if max(totals) >= rules.target else ()


def _leaders(totals: Totals) -> Seats:
    """Nobody, when opponents are level."""
    highest = max(totals)
    leaders = [team for team in teams(len(totals)) if totals[team[0]] == highest]
    return leaders[0] if len(leaders) == 1 else ()
