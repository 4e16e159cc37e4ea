"""Feats, each with the match that it happened in. The earliest of equals holds the record."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import datetime
from decimal import Decimal
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import InstrumentedAttribute

from scorekeeper.models import Match, Seat, db
from scorekeeper.stats.league import player_ids
from scorekeeper.stats.scope import Scope

_OLDEST_FIRST = (Match.started_utc, Match.id)


@dataclass(frozen=True)
class Feat:
    player_ids: tuple[int, ...]
    value: Decimal | int
    match_id: str
    started_local: datetime
    hand: int | None = None


def biggest_hand(scope: Scope, player_id: int | None = None) -> Feat | None:
    """By what was written on the sheet, so a pair among three counts its half."""
    return _highest(scope, Seat.best_hand, player_id)


def greatest_comeback(scope: Scope) -> Feat | None:
    """The furthest that a winner was behind the leader between two hands."""
    feat = _highest(scope, Seat.comeback)
    return feat and replace(feat, hand=None)


def longest_streaks(scope: Scope) -> tuple[Feat | None, Feat | None]:
    """The longest run of wins, and of losses, over a player's own finished matches."""
    results = db.session.execute(
        select(Match.id, Match.lineup, Match.winners)
        .where(*scope.conditions(), Match.finished)
        .order_by(*_OLDEST_FIRST)
    )
    runs: dict[tuple[int, bool], int] = defaultdict(int)
    best: dict[bool, tuple[int, int, list[int]]] = {True: (1, 0, []), False: (1, 0, [])}
    for match_id, lineup, winning in results:
        winners = player_ids(winning)
        for player in player_ids(lineup):
            won = player in winners
            runs[player, not won] = 0
            runs[player, won] += 1
            length, ended_in, holders = best[won]
            if runs[player, won] > length:
                best[won] = (runs[player, won], match_id, [player])
            elif runs[player, won] == length and ended_in == match_id:
                holders.append(player)
    return _streak(*best[True]), _streak(*best[False])


def twos_canastas(scope: Scope) -> list[Feat]:
    """Newest first. The value is 1 for a clean one and 0 for a dirty one."""
    rows = db.session.execute(
        scope.seats(
            Match.public_id, Match.started_local, Match.twos_canastas, Seat.number, Seat.player_id
        )
        .where(Match.twos_canastas.is_not(None))
        .order_by(*_OLDEST_FIRST, Seat.number)
    )
    feats: dict[tuple[str, int], Feat] = {}
    for match_id, started, canastas, seat, player_id in rows:
        for made in canastas:
            blank = Feat((), int(made["clean"]), match_id, started, made["hand"])
            feat = feats.setdefault((match_id, made["hand"]), blank)
            if seat in made["seats"]:
                makers = (*feat.player_ids, player_id)
                feats[match_id, made["hand"]] = replace(feat, player_ids=makers)
    return list(reversed(feats.values()))


def _highest(
    scope: Scope, column: InstrumentedAttribute[Any], player_id: int | None = None
) -> Feat | None:
    query = scope.seats(
        column, Seat.best_hand_number, Match.public_id, Match.started_local, Seat.player_id
    ).where(column > 0)
    if player_id:
        query = query.where(Seat.player_id == player_id)
    # Partners share a feat, so the next row may be the same one.
    top = db.session.execute(
        query.order_by(column.desc(), *_OLDEST_FIRST, Seat.best_hand_number, Seat.number).limit(2)
    ).all()
    if not top:
        return None
    value, hand, match_id, started, _ = top[0]
    holders = tuple(row[-1] for row in top if row[:-1] == top[0][:-1])
    return Feat(holders, value, match_id, started, hand)


def _streak(length: int, ended_in: int, holders: list[int]) -> Feat | None:
    match = db.session.get(Match, ended_in) if holders else None
    return Feat(tuple(holders), length, match.public_id, match.started_local) if match else None
