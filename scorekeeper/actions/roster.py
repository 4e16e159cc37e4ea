"""Finding a group's players by name, and adding newcomers."""

from collections.abc import Callable, Iterable, Sequence

from sqlalchemy import select

from scorekeeper import limits
from scorekeeper.models import Group, Match, Player, db
from scorekeeper.rules import Refused, clean_name
from scorekeeper.rules.names import NameIndex


class Roster:
    """A group's players by their names, and then by their former ones."""

    def __init__(self, players: Iterable[Player]) -> None:
        self.current, self.former, self.size = NameIndex[Player](), NameIndex[Player](), 0
        for player in players:
            self.add(player)

    def add(self, player: Player) -> None:
        self.size += 1
        self.current.add(player.name, player)
        for name in player.former_names:
            self.former.add(name, player)

    def find(self, typed: str) -> Player | None:
        name = clean_name(typed)
        return self.current.find(name) or self.former.find(name)

    def table(self, names: Sequence[str], newcomer: Callable[[str], Player]) -> list[Player]:
        """The players of one table. `newcomer` makes and adds one who is not here yet."""
        found = [self.current.find(clean_name(name)) for name in names]
        players: list[Player] = []
        for name, player in zip(names, found, strict=True):
            if player is None:
                player = self.find(name)
                # Beside the player who once had it, a former name is somebody else's.
                if player is None or player in found or player in players:
                    player = self.current.find(clean_name(name)) or newcomer(name)
            if player in players:
                raise Refused.because("bad_players", "same_name", name=name)
            players.append(player)
        return players


def enrol(group: Group, names: Sequence[str]) -> list[Player]:
    """The players of one table, adding newcomers. Runs inside `writing`."""
    players = _roster(group).table(names, lambda name: _newcomer(group, name))
    _store(players)
    return players


def enrol_each(group: Group, names: Iterable[str]) -> list[Player]:
    """Like `enrol`, for any number of names, of which several may be one player's."""
    roster = _roster(group)
    players = [roster.find(name) or _newcomer(group, name) for name in names]
    _store(players)
    return players


def automatic_name(players: Iterable[str]) -> str:
    return ", ".join(name.split()[0] for name in players)[: limits.GROUP_NAME_LENGTH].rstrip(", ")


def name_automatically(group: Group) -> None:
    """A group that nobody named goes by its newest match's players. Runs inside `writing`."""
    if group.named:
        return
    newest = db.session.scalar(
        select(Match)
        .where(Match.group_id == group.id, ~Match.deleted)
        .order_by(Match.started_utc.desc(), Match.id.desc())
        .limit(1)
    )
    if newest and (name := automatic_name(newest.names)) != group.name:
        group.name, group.named, group.details_revision = name, False, group.revision


def forget_roster(group: Group) -> None:
    db.session.info.pop((Roster, group.id), None)


def _roster(group: Group) -> Roster:
    """Kept until the next lock is taken, so that many matches cost one reading of the players."""
    key = (Roster, group.id)
    if key not in db.session.info:
        db.session.info[key] = Roster(group.players)
    roster: Roster = db.session.info[key]
    return roster


def _newcomer(group: Group, name: str) -> Player:
    roster = _roster(group)
    limits.refuse_over(limits.PLAYERS_PER_GROUP, roster.size + 1, "too_many_players")
    player = Player(group_id=group.id, name=name, former_names=[])
    roster.add(player)
    db.session.add(player)
    db.session.expire(group, ["players"])
    group.details_revision = group.revision
    return player


def _store(players: Iterable[Player]) -> None:
    if any(player.id is None for player in players):
        db.session.flush()
