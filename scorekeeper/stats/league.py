"""The league table, and who does well with and against whom."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from decimal import Decimal
from itertools import combinations, product

from sqlalchemy import func

from scorekeeper.models import db
from scorekeeper.rules.league import Line
from scorekeeper.rules.points import ZERO
from scorekeeper.stats.results import Results, results
from scorekeeper.stats.results import player_ids as player_ids
from scorekeeper.stats.scope import PLAY_TABLES, Scope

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
    """In the table's order, and then those who have played but finished no match."""
    hands: Counter[int] = Counter()
    points: dict[int, Decimal] = defaultdict(lambda: ZERO)
    for table in PLAY_TABLES:
        sums = scope.play(table, table.player_id, func.sum(table.hands), func.sum(table.points))
        for player, count, scored in db.session.execute(sums.group_by(table.player_id)):
            hands[player] += count
            points[player] += scored
    lines = {line.members[0]: line for line in results(scope).players()}
    lines |= {player: Line((player,)) for player in sorted(hands) if player not in lines}
    return [
        LeagueRow(
            player,
            *(line.played, line.won, line.rubiks_given, line.rubiks_suffered),
            hands=hands[player],
            points=points[player],
        )
        for player, line in lines.items()
    ]


def pairings(scope: Scope) -> Pairings:
    return pairings_in(results(scope))


def pairings_in(finished: Results) -> Pairings:
    found = Pairings(defaultdict(Tally), defaultdict(Tally))
    for (winners, losers, _), count in finished.counted.items():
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


def _add(tally: Tally, count: int, *, won: bool) -> None:
    tally.played += count
    if won:
        tally.won += count
    else:
        tally.lost += count
