"""Lists of matches."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import func, select, tuple_, union, union_all
from sqlalchemy.orm import selectinload

from scorekeeper.models import Match, Player, Seat, db
from scorekeeper.stats.scope import PLAY_TABLES, Scope

PAGE_SIZE = 20
_RECENT_SEATS = 200

_RESULTS = {
    "in_play": Match.in_play,
    "finished": Match.finished,
    "rubik": Match.rubiks > 0,
    "abandoned": ~Match.in_play & ~Match.finished,
}
_RESULTS_OF_A_PLAYER = {
    "won": Seat.won == 1,
    "lost": Match.finished & (Seat.won == 0),
    "rubik": Seat.rubik == 1,
}


@dataclass(frozen=True)
class Page:
    matches: list[Match]
    more: bool


def history(
    scope: Scope,
    page: int = 1,
    *,
    player_id: int | None = None,
    player_count: int | None = None,
    result: str = "",
) -> Page:
    """Unfinished matches first, then the newest. With a player, `result` is that player's."""
    query = select(Match).where(*scope.conditions(deleted=result == "deleted"))
    if player_id and result in _RESULTS_OF_A_PLAYER:
        query = query.join(Seat).where(Seat.credited_id == player_id, _RESULTS_OF_A_PLAYER[result])
    elif result in _RESULTS:
        query = query.where(_RESULTS[result])
    if player_id:
        parts = (select(part.match_id).where(part.player_id == player_id) for part in PLAY_TABLES)
        query = query.where(Match.id.in_(union_all(*parts)))
    if player_count:
        query = query.where(Match.player_count == player_count)
    if result != "deleted":
        query = query.order_by(Match.in_play.desc())
    found = db.session.scalars(
        query.order_by(Match.started_utc.desc(), Match.id.desc())
        .options(selectinload(Match.seats))
        .offset((page - 1) * PAGE_SIZE)
        .limit(PAGE_SIZE + 1)
    ).all()
    return Page(list(found[:PAGE_SIZE]), len(found) > PAGE_SIZE)


def newest_first(group_id: int, before: Match | None, size: int) -> Page:
    """Pages by the last match seen, so that new matches never shift a reader's place."""
    query = select(Match).where(*Scope(group_id).conditions())
    if before:
        query = query.where(tuple_(Match.started_utc, Match.id) < (before.started_utc, before.id))
    found = db.session.scalars(
        query.order_by(Match.started_utc.desc(), Match.id.desc())
        .options(selectinload(Match.seats))
        .limit(size + 1)
    ).all()
    return Page(list(found[:size]), len(found) > size)


def recent_players(group_id: int, players: list[Player]) -> list[Player]:
    """Those who played last come first."""
    seated = db.session.scalars(
        Scope(group_id)
        .seats(Seat.player_id)
        .order_by(Match.started_utc.desc(), Match.id.desc(), Seat.number)
        .limit(_RECENT_SEATS)
    ).all()
    return sorted(players, key=lambda player: [*seated, player.id].index(player.id))


def players_to_offer(group_id: int, players: list[Player]) -> list[Player]:
    """The recent first, without any whom no match names, such as a misspelling that was mended."""
    scope = Scope(group_id)
    parts = (scope.play(table, table.player_id) for table in PLAY_TABLES)
    named = set(db.session.scalars(union(*parts)))
    return recent_players(group_id, [player for player in players if player.id in named])


def match_count(group_id: int) -> int:
    counted = select(func.count()).where(*Scope(group_id).conditions())
    return db.session.execute(counted).scalar_one()


def played_since(moment: datetime) -> bool:
    """Whether any unfinished match has changed since then. Revisions follow the clock."""
    lately = Match.revision > int(moment.timestamp() * 1_000_000)
    playing = select(Match.id).where(Match.in_play, ~Match.deleted, lately)
    return db.session.scalar(playing.limit(1)) is not None
