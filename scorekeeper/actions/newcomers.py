"""An import's players, worked out before the lock is taken and stored with the matches."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from sqlalchemy import delete, insert, select

from scorekeeper import limits
from scorekeeper.actions.archives import Archive
from scorekeeper.actions.roster import Roster
from scorekeeper.actions.transaction import transaction
from scorekeeper.ledger import Copy
from scorekeeper.models import Player, db


class Guests:
    """The group's players and the file's, as objects that no session holds."""

    def __init__(self, group_id: int, archive: Archive) -> None:
        self._group_id, self._seen = group_id, _players_of(group_id)
        members = [Player(**row) for row in self._seen]
        self._roster = Roster(members)
        self._by_name = {player.name: player for player in members}
        self._newcomers: list[Player] = []
        # Whom the file's matches name, and whether one of those matches is being stored.
        self._stored: dict[str, bool] = {}
        self._remembering: set[Player] = set()
        self._meet(archive)

    def with_our_names(self, copy: Copy) -> Copy:
        holders = self._roster.table(copy.players, self._newcomer)
        stints = (replace(stint, name=self._find(stint.name).name) for stint in copy.stints)
        copy = replace(
            copy, players=tuple(player.name for player in holders), stints=tuple(sorted(stints))
        )
        for name in _names_in(copy):
            self._stored.setdefault(name, False)
        return copy

    def ids_for(self, copies: Iterable[Copy]) -> dict[str, int]:
        """The ids of everyone in these copies, which are going to be stored."""
        names = {name for copy in copies for name in _names_in(copy)}
        self._stored |= dict.fromkeys(names, True)
        if waiting := [player for player in self._newcomers if player.id is None]:
            for player, reserved in zip(waiting, self._reserve(len(waiting)), strict=True):
                player.id = reserved
        # A name that is missing came with a change made meanwhile, which `is_current` will see.
        return {name: self._by_name[name].id if name in self._by_name else 0 for name in names}

    def is_current(self) -> bool:
        return _players_of(self._group_id) == self._seen

    def store(self) -> list[int]:
        """The new players' ids. A name that only skipped matches use is no new player."""
        joining = [player for player in self._newcomers if self._stored.get(player.name, True)]
        everyone = len(self._seen) + len(joining)
        limits.refuse_over(limits.PLAYERS_PER_GROUP, everyone, "too_many_players")
        if joining:
            columns = Player.__table__.columns.keys()
            rows = [{name: getattr(player, name) for name in columns} for player in joining]
            db.session.execute(insert(Player), rows)
        for player in self._remembering - {*self._newcomers}:
            db.session.get_one(Player, player.id).former_names = player.former_names
        return [player.id for player in joining]

    def _meet(self, archive: Archive) -> None:
        """Takes the file's players in its order, knowing those whom either side has renamed."""
        formerly = {name for names in archive.former_names.values() for name in names}
        # A name that the file gives to one player and used to give to another is a new person's.
        found = {
            name: self._roster.current.find(name) if name in formerly else self._roster.find(name)
            for name in archive.players
        }
        claimed, met = set(found.values()), {}
        for name, player in found.items():
            if player is None:
                earlier = map(self._roster.find, reversed(archive.former_names.get(name, ())))
                player = next((one for one in earlier if one and one not in claimed), None)
            met[name] = player or self._roster.current.find(name) or self._newcomer(name)
            claimed.add(met[name])
        for player in self._newcomers:
            player.short_name = archive.short_names.get(player.name, "")
        for name, former in archive.former_names.items():
            if former:
                self._remember(met[name], [*former, name])

    def _remember(self, player: Player, names: list[str]) -> None:
        known = [name for name in dict.fromkeys(player.former_names + names) if name != player.name]
        if known != player.former_names:
            player.former_names = known[-limits.FORMER_NAMES :]
            self._remembering.add(player)
        for name in names:
            self._roster.former.add(name, player)

    def _find(self, name: str) -> Player:
        return self._roster.find(name) or self._newcomer(name)

    def _newcomer(self, name: str) -> Player:
        limits.refuse_over(limits.PLAYERS_PER_GROUP, len(self._newcomers) + 1, "too_many_players")
        player = Player(group_id=self._group_id, name=name, short_name="", former_names=[])
        self._roster.add(player)
        self._by_name[name] = player
        self._newcomers.append(player)
        return player

    def _reserve(self, count: int) -> list[int]:
        """Summaries hold players' ids. One that was used, even for a moment, is never reused."""
        with transaction():
            blanks = [{"group_id": self._group_id, "name": ""}] * count
            db.session.execute(insert(Player), blanks)
            mine = (Player.group_id == self._group_id, Player.name == "")
            ids = db.session.scalars(select(Player.id).where(*mine).order_by(Player.id)).all()
            db.session.execute(delete(Player).where(*mine))
        return list(ids)


def _players_of(group_id: int) -> list[dict[str, Any]]:
    players = select(Player.id, Player.name, Player.former_names).where(Player.group_id == group_id)
    return [dict(row) for row in db.session.execute(players.order_by(Player.id)).mappings()]


def _names_in(copy: Copy) -> tuple[str, ...]:
    return (*copy.players, *(stint.name for stint in copy.stints))
