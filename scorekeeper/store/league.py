"""The league table and the records, from summaries alone.

A summary names people. Here they become players, each numbered by their place in the group.
"""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from itertools import combinations, product

from sqlalchemy import ColumnElement

from scorekeeper.ledger.records import DAWN
from scorekeeper.rules.league import Line, Outcome, partnership_table, player_table
from scorekeeper.store.matches import summaries
from scorekeeper.store.summaries import Summary
from scorekeeper.store.tables import Group, MatchRow
from scorekeeper.store.transaction import one_moment


@dataclass(frozen=True)
class Feat:
    """The earliest of equals holds a record."""

    players: tuple[int, ...]
    value: Decimal | int
    match_id: str


@dataclass
class Tally:
    played: int = 0
    won: int = 0
    lost: int = 0


class League:
    """A group's matches from one evening to another, both included."""

    def __init__(self, group: Group, first: date | None = None, last: date | None = None) -> None:
        with one_moment(group):
            found = [*summaries(group, ~MatchRow.deleted, *_between(first, last))]
        players = group.value.players
        self.names = {number: player.name for number, player in enumerate(players)}
        self._numbers = {one: number for number, player in enumerate(players) for one in player.ids}
        # By the match's id, oldest first. Only a finished match has an outcome.
        self._summaries: dict[str, Summary] = {}
        self._outcomes: dict[str, Outcome] = {}
        for match_id, _, summary in found:
            self._add(match_id, summary)
        self._counted = Counter(self._outcomes.values())

    def players(self) -> list[Line]:
        """By rank. Equals go by the alphabet, not by who came first."""

        def spelling(line: Line) -> str:
            return unicodedata.normalize("NFD", self.names[line.members[0]]).casefold()

        return sorted(player_table(self._counted), key=lambda line: (line.rank, spelling(line)))

    def partnerships(self) -> list[Line]:
        return partnership_table(self._counted)

    def head_to_head(self) -> dict[tuple[int, int], Tally]:
        """Each two opponents in both orders, from the first one's side."""
        tallies = defaultdict[tuple[int, int], Tally](Tally)
        for (winners, losers, _), count in self._counted.items():
            for winner, loser in product(winners, losers):
                tallies[winner, loser].won += count
                tallies[loser, winner].lost += count
            # Among three, the two who lost were opponents too.
            others = combinations(losers, 2) if len(winners) == 1 else ()
            for one, other in (*product(winners, losers), *others):
                tallies[one, other].played += count
                tallies[other, one].played += count
        return tallies

    def biggest_hand(self) -> Feat | None:
        """By what was written on the sheet, so a pair among three counts its half."""
        if (match_id := self._highest(lambda summary: summary.best_hand)) is None:
            return None
        summary = self._summaries[match_id]
        players = tuple(self._numbers[one] for one in summary.best_hand_by)
        return Feat(players, Decimal(summary.best_hand), match_id)

    def greatest_comeback(self) -> Feat | None:
        if (match_id := self._highest(lambda summary: summary.comeback)) is None:
            return None
        behind = Decimal(self._summaries[match_id].comeback)
        return Feat(self._outcomes[match_id].winners, behind, match_id)

    def longest_streak(self, *, won: bool) -> Feat | None:
        """Over a player's own finished matches. One match is no streak."""
        runs, best = Counter[int](), None
        for match_id, (winners, losers, _) in self._outcomes.items():
            going_on, ended = (winners, losers) if won else (losers, winners)
            for player in ended:
                runs[player] = 0
            runs.update(going_on)
            length = max(runs[player] for player in going_on)
            if length > (best.value if best else 1):
                best = Feat(tuple(one for one in going_on if runs[one] == length), length, match_id)
        return best

    def _highest(self, figure: Callable[[Summary], float]) -> str | None:
        """The id of the earliest match with the highest figure, if that is above zero."""
        figures = {key: figure(one) for key, one in self._summaries.items() if figure(one) > 0}
        return max(figures, key=figures.__getitem__, default=None)

    def _add(self, match_id: str, summary: Summary) -> None:
        seated = [self._numbers[one] for one in summary.credited]
        # A match that seats one player twice counts for nobody.
        if len(players := set(seated)) < len(seated):
            return
        self._summaries[match_id] = summary
        if summary.finished:
            winners = sorted([seated[seat] for seat in summary.winners])
            losers = sorted(players.difference(winners))
            rubik = sorted([seated[seat] for seat in summary.rubik])
            self._outcomes[match_id] = Outcome(tuple(winners), tuple(losers), tuple(rubik))


def _between(first: date | None, last: date | None) -> list[ColumnElement[bool]]:
    conditions = [MatchRow.started_local >= _dawn_of(first)] if first else []
    if last and last < date.max:
        conditions.append(MatchRow.started_local < _dawn_of(last + timedelta(days=1)))
    return conditions


def _dawn_of(day: date) -> datetime:
    return datetime.combine(day, time.min) + DAWN
