"""The league table, and who does well with and against whom."""

from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal
from itertools import combinations, product

from sqlalchemy import case, func, select, type_coerce

from scorekeeper.models import Match, Seat, db
from scorekeeper.models.columns import Quarters
from scorekeeper.stats.scope import Scope

Pair = tuple[int, int]


@dataclass(frozen=True)
class LeagueRow:
    """`played` counts finished matches; `hands` and `points` count unfinished ones too."""

    player_id: int
    played: int
    won: int
    rubiks_given: int
    rubiks_suffered: int
    hands: int
    points: Decimal

    @property
    def average_hand(self) -> Decimal | None:
        return self.points / self.hands if self.hands else None


@dataclass
class Tally:
    played: int = 0
    won: int = 0
    lost: int = 0


@dataclass(frozen=True)
class Pairings:
    """Keyed by two player ids. `against` holds both orders, from the first one's side."""

    partners: dict[Pair, Tally]
    against: dict[Pair, Tally]

    def best_partners(self, player_id: int | None = None) -> list[tuple[Pair, Tally]]:
        found = [item for item in self.partners.items() if player_id in (None, *item[0])]
        return sorted(found, key=lambda item: (-item[1].won, item[1].played))

    def rivals(self, player_id: int | None = None) -> list[tuple[Pair, Tally]]:
        """One player's opponents; or each rivalry once, from the side of whoever leads it."""
        found = [
            (pair, tally)
            for pair, tally in self.against.items()
            if pair[0] == player_id
            or (player_id is None and (tally.won, pair[1]) > (tally.lost, pair[0]))
        ]
        return sorted(found, key=lambda item: (-item[1].played, item[0]))


def league(scope: Scope) -> list[LeagueRow]:
    rows = db.session.execute(
        scope.seats(
            Seat.player_id,
            func.sum(case((Match.finished, 1), else_=0)),
            func.sum(Seat.won),
            func.sum(case((Match.rubiks > 0, Seat.won), else_=0)),
            func.sum(Seat.rubik),
            func.sum(Match.hand_count),
            type_coerce(func.sum(Seat.total - Seat.start), Quarters),
        ).group_by(Seat.player_id)
    )
    return sorted(
        (LeagueRow(*row) for row in rows),
        key=lambda row: (-row.won, -row.rubiks_given, row.played, row.player_id),
    )


def pairings(scope: Scope) -> Pairings:
    found = Pairings(defaultdict(Tally), defaultdict(Tally))
    results = (
        select(Match.lineup, Match.winners, func.count())
        .where(*scope.conditions(), Match.finished)
        .group_by(Match.lineup, Match.winners)
        .order_by(Match.lineup, Match.winners)
    )
    for lineup, winning, count in db.session.execute(results):
        winners = player_ids(winning)
        losers = [player for player in player_ids(lineup) if player not in winners]
        for winner, loser in product(winners, losers):
            _add(found.against[winner, loser], count, won=True)
            _add(found.against[loser, winner], count, won=False)
        if len(winners) == 2:
            _add(found.partners[winners[0], winners[1]], count, won=True)
            _add(found.partners[losers[0], losers[1]], count, won=False)
        else:
            for one, other in combinations(losers, 2):
                found.against[one, other].played += count
                found.against[other, one].played += count
    return Pairings(dict(found.partners), dict(found.against))


def player_ids(joined: str) -> list[int]:
    return [int(player_id) for player_id in joined.split(",")]


def _add(tally: Tally, count: int, *, won: bool) -> None:
    tally.played += count
    if won:
        tally.won += count
    else:
        tally.lost += count
