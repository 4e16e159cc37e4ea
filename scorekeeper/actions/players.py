from collections.abc import Sequence

from sqlalchemy import Select, case, select, update
from sqlalchemy.orm import selectinload

from scorekeeper import limits
from scorekeeper.actions.transaction import mark_changed, next_revision, writing
from scorekeeper.models import Group, Match, Player, Seat, db
from scorekeeper.rules import Refused, clean_name, find_name
from scorekeeper.rules.checks import check_name


def enrol(group: Group, names: Sequence[str]) -> list[Player]:
    """The group's players of these names, adding newcomers. Runs inside `writing`."""
    players: list[Player] = []
    for name in names:
        index = find_name(name, [player.name for player in group.players])
        if index is None:
            limits.refuse_over(limits.PLAYERS_PER_GROUP, len(group.players) + 1, "too_many_players")
            group.players.append(Player(name=name))
            db.session.flush()
        player = group.players[-1 if index is None else index]
        if player in players:
            raise Refused.because("bad_players", "same_name", name=name)
        players.append(player)
    return players


def rename_player(group: Group, player: Player, typed: str) -> None:
    with writing(group):
        name = clean_name(typed)
        check_name(name, taken=[other.name for other in group.players if other is not player])
        player.name = name
        now = next_revision()
        db.session.execute(
            update(Match)
            .where(Match.id.in_(_matches_of(player)))
            .values(revision=case((Match.revision < now, now), else_=Match.revision + 1))
        )


def merge_players(group: Group, spare: Player, kept: Player) -> None:
    """Gives `kept` every match of `spare`, who is removed."""
    with writing(group):
        shared = _matches_of(spare).where(Seat.match_id.in_(_matches_of(kept)))
        if spare is kept or db.session.scalar(shared.limit(1)):
            raise Refused.because("bad_players", "shared_a_match", name=spare.name, other=kept.name)
        matches = db.session.scalars(
            select(Match)
            .where(Match.id.in_(_matches_of(spare)))
            .options(selectinload(Match.seats), selectinload(Match.all_hands))
        )
        for match in matches.all():
            next(seat for seat in match.seats if seat.player is spare).player = kept
            mark_changed(match)
        db.session.flush()
        db.session.delete(spare)


def _matches_of(player: Player) -> Select[int]:
    return select(Seat.match_id).where(Seat.player_id == player.id)
