"""Who does well with and against whom."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations, product

from scorekeeper.stats.results import Results

Pair = tuple[int, int]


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
