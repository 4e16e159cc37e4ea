"""Telling which of our players another replica's unknown ids are: by their seats, then by name."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from scorekeeper.ledger.copy import Copy, edits_of, people_in
from scorekeeper.ledger.group import GroupValue
from scorekeeper.ledger.mirror import first_seating
from scorekeeper.ledger.people import Alias, Player, names_of
from scorekeeper.rules.names import NameIndex

# Theirs and ours.
Pair = tuple[Player, Player]


@dataclass(frozen=True)
class Lineup:
    """All of a match that says who is who. `dealt_in` is its first seating, unless edited."""

    id: str
    started: datetime
    people: Sequence[str]
    dealt_in: Sequence[str] | None

    @classmethod
    def of(cls, copy: Copy) -> "Lineup":
        dealt_in = None if edits_of(copy, "players") else first_seating(copy).seated
        return cls(copy.id, copy.started, people_in(copy), dealt_in)


@dataclass(frozen=True)
class Replica:
    """A group as a phone, a server or a file has it. Its matches are read only if they matter.

    One that is `name_only` got its ids while it was read. A match file is also `ruleless`.
    """

    group: GroupValue
    read_lineups: Callable[[], Iterable[Lineup]] = tuple
    name_only: bool = False
    ruleless: bool = False

    @cached_property
    def lineups(self) -> dict[str, Lineup]:
        return {lineup.id: lineup for lineup in self.read_lineups()}


@dataclass(frozen=True)
class Recognised:
    by_seat: Sequence[Alias] = ()
    by_name: Sequence[Pair] = ()


def recognise(ours: Replica, theirs: Replica) -> Recognised:
    if not ours.group.players or theirs.group.by_id.keys() <= ours.group.by_id.keys():
        return Recognised()
    matching = _Matching(ours, theirs)
    # Anybody can edit a file that has no ids, so there a seat only chooses among likely names.
    by_seat = [] if theirs.name_only else matching.take_those_in_the_same_seats()
    matching.pair_unambiguous_names()
    by_seat += matching.pair_related_names_in_the_same_seats()
    matching.pair_the_likeliest_names()
    return Recognised(by_seat, matching.pairs)


class _Matching:
    """Each step takes players out of `unknown`, which are theirs, and `free`, which are ours."""

    def __init__(self, ours: Replica, theirs: Replica) -> None:
        self.pairs: list[Pair] = []
        self._ours, self._theirs = ours, theirs
        # A player whose id both sides have is matched already.
        self._unknown = _strangers_to(ours.group, theirs.group.players)
        self._free = _strangers_to(theirs.group, ours.group.players)
        self._current = _index(ours.group.players, lambda player: [player.name])
        self._ever = _index(ours.group.players, names_of)

    def take_those_in_the_same_seats(self) -> list[Alias]:
        for their in [*self._unknown]:
            for our in self._seated_as(their):
                self._take(their, our)
        return [Alias.of(their, our, "seat") for their, our in self._seats]

    def pair_unambiguous_names(self) -> None:
        """Names settle it unless they point two ways, leaving aside those who have a namesake."""
        namesakes = {their: self._namesake(their) for their in self._unknown}
        spoken_for = {*namesakes.values()}
        links = [
            (their, our)
            for their, namesake in namesakes.items()
            for our in self._related(their)
            if our in self._free and (our == namesake or not (namesake and our in spoken_for))
        ]
        ends = Counter(end for link in links for end in link)
        for their, our in links:
            if ends[their] == ends[our] == 1:
                self._pair(their, our)

    def pair_related_names_in_the_same_seats(self) -> list[Alias]:
        """One who has the seats of two of ours was merged from them, which the aliases say."""
        merges = []
        for their in [*self._unknown]:
            related = (our for our in self._related(their) if our in self._free)
            if not (found := [our for our in related if our in self._seated_as(their)]):
                continue
            kept = next((our for our in found if our == self._namesake(their)), found[0])
            self._pair(their, kept)
            for our in found:
                if our != kept:
                    merges.append(Alias.of(our.id, kept.id, "merge"))
                    self._take(their, our)
        return merges

    def pair_the_likeliest_names(self) -> None:
        """A phone would ask its player, and offer these first."""
        formerly = _index(self._theirs.group.players, lambda player: player.former)

        def called_twice(their: Player) -> Player | None:
            """A file written by hand may call one player by an old name and by a new one."""
            return None if formerly.find(their.name) else self._ever.find(their.name)

        self._pair_each(self._namesake)
        self._pair_each(lambda their: self._first_free(self._related(their)))
        if self._theirs.name_only:
            self._pair_each(called_twice)

    def _pair_each(self, find: Callable[[Player], Player | None]) -> None:
        for their in [*self._unknown]:
            if our := find(their):
                self._pair(their, our)

    def _pair(self, their: Player, our: Player) -> None:
        self.pairs.append((their, our))
        self._take(their, our)

    def _take(self, their: Player, our: Player) -> None:
        self._unknown.pop(their, None)
        self._free.pop(our, None)

    def _first_free(self, players: Iterable[Player]) -> Player | None:
        return next((our for our in players if our in self._free), None)

    def _namesake(self, their: Player) -> Player | None:
        return self._first_free(self._current.all(their.name))

    def _related(self, their: Player) -> list[Player]:
        """Our players who have or had a name that this one has or had."""
        return [*dict.fromkeys(our for name in names_of(their) for our in self._ever.all(name))]

    def _seated_as(self, their: Player) -> list[Player]:
        return [self._ours.group.by_id[our] for one, our in self._seats if one in their.ids]

    @cached_property
    def _seats(self) -> list[tuple[str, str]]:
        """An id that we lack and ours, for each seat of a match that both sides have."""
        seats = dict.fromkeys(
            seat for lineup in self._theirs.lineups.values() for seat in self._seats_in(lineup)
        )
        return [(their, our) for their, our in seats if their not in self._ours.group.by_id]

    def _seats_in(self, filed: Lineup) -> list[tuple[str, str]]:
        own = self._ours.lineups.get(filed.id)
        if not (own and own.dealt_in and filed.dealt_in and own.started == filed.started):
            return []
        theirs = [*map(self._theirs.group.name_of, filed.dealt_in)]
        ours = [*map(self._ours.group.name_of, own.dealt_in)]
        if len(theirs) != len(ours) or _is_listed_from_another_seat(theirs, ours):
            return []
        return [*zip(filed.dealt_in, own.dealt_in, strict=True)]


def _is_listed_from_another_seat(theirs: Sequence[str], ours: Sequence[str]) -> bool:
    return sum(their != our and their in ours for their, our in zip(theirs, ours, strict=True)) > 1


def _strangers_to(group: GroupValue, players: Iterable[Player]) -> dict[Player, None]:
    """As an ordered set."""
    return {player: None for player in players if group.by_id.keys().isdisjoint(player.ids)}


def _index(
    players: Iterable[Player], names: Callable[[Player], Iterable[str]]
) -> NameIndex[Player]:
    index = NameIndex[Player]()
    for player in players:
        for name in names(player):
            index.add(name, player)
    return index
