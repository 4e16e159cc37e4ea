"""Feats, each with the match that it happened in. The earliest of equals holds the record."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import datetime
from decimal import Decimal
from typing import Any

from sqlalchemy import Row, bindparam, select

from scorekeeper.models import Match, Seat, StandIn, db
from scorekeeper.stats.results import Results
from scorekeeper.stats.scope import OLDEST_FIRST, PLAY_TABLES, Scope

_ADDRESS = select(Match.public_id, Match.started_local).where(Match.id == bindparam("id"))


@dataclass(frozen=True)
class Feat:
    player_ids: tuple[int, ...]
    value: Decimal | int
    match_id: str
    started_local: datetime
    hand: int | None = None


def biggest_hand(scope: Scope) -> Feat | None:
    """By what was written on the sheet, so a pair among three counts its half."""
    return _feat(
        [
            row
            for table in PLAY_TABLES
            for row in _top(scope, table, table.player_id, table.best_hand, table.best_hand_number)
        ]
    )


def greatest_comeback(scope: Scope) -> Feat | None:
    """The furthest that a winner was behind the leader between two hands."""
    # Winning partners came back together, whichever hand was the best of each.
    feat = _feat(_top(scope, Seat, Seat.credited_id, Seat.comeback, Match.hand_count))
    return feat and replace(feat, hand=None)


def streaks_in(finished: Results) -> tuple[Feat | None, Feat | None]:
    return _longest_run(finished, won=True), _longest_run(finished, won=False)


def _top(
    scope: Scope,
    table: type[Seat | StandIn],
    holder: Any,
    value: Any,
    hand: Any,
) -> list[Row[*tuple[Any, ...]]]:
    """The best four: partners share a feat, and so do opponents who score alike in one hand."""
    query = scope.play(
        table,
        *(value.label("value"), Match.started_utc, Match.id, hand.label("hand"), table.number),
        *(Match.public_id, Match.started_local, holder.label("player_id")),
    ).where(value > 0)
    best_first = query.order_by(value.desc(), *OLDEST_FIRST, hand, table.number)
    return list(db.session.execute(best_first.limit(4)))


def _feat(rows: list[Row[*tuple[Any, ...]]]) -> Feat | None:
    if not rows:
        return None
    rows.sort(key=lambda row: (-row.value, row.started_utc, row.id, row.hand, row.number))
    best = rows[0]
    holders = tuple(row.player_id for row in rows if row[:4] == best[:4])
    return Feat(holders, best.value, best.public_id, best.started_local, best.hand)


def _longest_run(finished: Results, *, won: bool) -> Feat | None:
    runs: dict[int, int] = defaultdict(int)
    length, ended_in, holders = 1, 0, list[int]()
    for match_id, (winners, losers, _) in finished.in_order:
        for player in losers if won else winners:
            runs[player] = 0
        for player in winners if won else losers:
            runs[player] = run = runs[player] + 1
            if run > length:
                length, ended_in, holders = run, match_id, [player]
            elif run == length and ended_in == match_id:
                holders.append(player)
    if not holders:
        return None
    return Feat(tuple(holders), length, *db.session.execute(_ADDRESS, {"id": ended_in}).one())
