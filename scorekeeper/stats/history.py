"""Lists of matches."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select, tuple_, union
from sqlalchemy.orm import selectinload

from scorekeeper.models import Match, Player, Seat, db
from scorekeeper.stats.scope import PLAY_TABLES, Scope

PAGE_SIZE = 20
_RECENT_SEATS = 200


@dataclass(frozen=True)
class Page:
    matches: list[Match]
    more: bool


def history(group_id: int, page: int) -> Page:
    """Unfinished matches first, then the newest."""
    found = db.session.scalars(
        select(Match)
        .where(*Scope(group_id).conditions())
        .order_by(Match.in_play.desc(), Match.started_utc.desc(), Match.id.desc())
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


def played_since(moment: datetime) -> bool:
    """Whether any unfinished match has changed since then. Revisions follow the clock."""
    lately = Match.revision > int(moment.timestamp() * 1_000_000)
    playing = select(Match.id).where(Match.in_play, ~Match.deleted, lately)
    return db.session.scalar(playing.limit(1)) is not None
