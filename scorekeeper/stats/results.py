"""The finished matches of a period, read once for the table, the pairs and the streaks."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache

from sqlalchemy import case, select

from scorekeeper.models import Match, Seat, db
from scorekeeper.rules.league import Line, Outcome, partnership_table, player_table
from scorekeeper.stats.scope import OLDEST_FIRST, Scope

# A rubik is every loser's, except among three, where only the seats say whose it was.
_LONE_RUBIK = case(
    (
        (Match.player_count == 3) & (Match.rubiks == 1),
        select(Seat.credited_id)
        .where(Seat.match_id == Match.id, Seat.rubik == 1)
        .scalar_subquery(),
    )
)


@dataclass(frozen=True)
class Results:
    """`in_order` holds each match's row id and outcome, oldest first."""

    in_order: list[tuple[int, Outcome]]

    @cached_property
    def counted(self) -> Counter[Outcome]:
        return Counter(outcome for _, outcome in self.in_order)

    def players(self) -> list[Line]:
        return player_table(self.counted)

    def partnerships(self) -> list[Line]:
        return partnership_table(self.counted)


def results(scope: Scope) -> Results:
    rows = db.session.connection().execute(
        select(Match.id, Match.lineup, Match.winners, Match.rubiks, _LONE_RUBIK)
        .where(*scope.conditions(), Match.finished)
        .order_by(*OLDEST_FIRST)
    )
    in_order = [
        (match, _outcome(lineup, winners, rubiks, lone))
        for match, lineup, winners, rubiks, lone in rows.all()
    ]
    return Results(in_order)


def player_ids(joined: str) -> list[int]:
    return [int(player_id) for player_id in joined.split(",")]


# The same few outcomes come up again and again.
@lru_cache(maxsize=4096)
def _outcome(lineup: str, winning: str, rubiks: int, lone_rubik: int | None) -> Outcome:
    winners = tuple(player_ids(winning))
    losers = tuple(player for player in player_ids(lineup) if player not in winners)
    return Outcome(winners, losers, (lone_rubik,) if lone_rubik else losers if rubiks else ())
