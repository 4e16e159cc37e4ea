"""Telling which of our players another replica's unknown ids are: by seats, names, or asking."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from scorekeeper.ledger.copy import Copy, edits_of
from scorekeeper.ledger.group import GroupValue, Ids
from scorekeeper.ledger.people import BY_SEAT, Alias, Player, names_of
from scorekeeper.rules.names import NameIndex, looks_alike

# For each of their names, one of ours, or None for a new player.
Answers = Mapping[str, str | None]
# Theirs and ours.
Pair = tuple[Player, Player]


@dataclass(frozen=True)
class Lineup:
    """All of a match that says who is who."""

    id: str
    started: datetime | None
    players: Sequence[str]
    ids: Ids
    turned: bool = False
    edited: bool = False

    @classmethod
    def of(cls, copy: Copy, ids: Ids) -> "Lineup":
        edited = bool(edits_of(copy, "players"))
        return cls(copy.id, copy.started, copy.players, ids, copy.turned, edited)

    @property
    def first_seating(self) -> Sequence[str]:
        return [self.players[0], *self.players[:0:-1]] if self.turned else self.players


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
class Question:
    """Who is `name`? The rest are our players' names. A `guess` of None is a new player."""

    name: str
    likely: list[str]
    others: list[str]
    guess: str | None


class Recognition:
    """`pairs` are by names or by answers.

    `strangers` have no match and no player in common, and then every name is a question.
    """

    def __init__(self, ours: Replica, theirs: Replica, answers: Answers) -> None:
        self.pairs: list[Pair] = []
        self.by_seat: list[Alias] = []
        self.questions: list[Question] = []
        self.strangers = False
        self._ours, self._theirs = ours, theirs
        # Whomever both know by id, both know to be somebody else.
        self._unknown = _without(theirs.group.players, ours.group)
        self._free = _without(ours.group.players, theirs.group)
        if not ours.group.players or theirs.group.by_id.keys() <= ours.group.by_id.keys():
            return
        self._current = _index(ours.group.players, lambda player: [player.name])
        self._ever = _index(ours.group.players, names_of)
        if not theirs.name_only:
            self.by_seat = [Alias.of(a, b, BY_SEAT) for a, b in self._seats]
            for their in [*self._unknown]:
                for our in self._seated_as(their):
                    self._unknown.pop(their, None)
                    self._free.pop(our, None)
        self._pair_by_names()
        # Anybody can edit a file that has no ids, so there a seat only chooses among such names.
        for their in [*self._unknown]:
            for our in self._related(their):
                if our in self._free and our in self._seated_as(their):
                    self._pair(their, our)
                    break
        if self._unknown:
            self._ask(answers)

    def _pair(self, their: Player, our: Player) -> None:
        self.pairs.append((their, our))
        self._unknown.pop(their, None)
        self._free.pop(our, None)

    def _namesake(self, their: Player) -> Player | None:
        return next((our for our in self._current.all(their.name) if our in self._free), None)

    def _related(self, their: Player) -> list[Player]:
        return [*dict.fromkeys(our for name in names_of(their) for our in self._ever.all(name))]

    def _seated_as(self, their: Player) -> list[Player]:
        return [self._ours.group.by_id[our] for one, our in self._seats if one in their.ids]

    @cached_property
    def _seats(self) -> list[tuple[str, str]]:
        """Their id and ours for each seat of a match that both have, its seating unedited."""
        found: dict[tuple[str, str], None] = {}
        for filed in self._theirs.lineups.values():
            own = self._ours.lineups.get(filed.id)
            if not own or own.edited or filed.edited or own.started != filed.started:
                continue
            a, b = filed.first_seating, own.first_seating
            seats = [*zip(a, b, strict=False)]
            # A file may list the same table from another seat.
            if len(a) == len(b) and sum(x != y and x in b for x, y in seats) < 2:
                found |= {(filed.ids.get(x, ""), own.ids.get(y, "")): None for x, y in seats}
        known, theirs = self._ours.group.by_id, self._theirs.group.by_id
        return [(a, b) for a, b in found if a in theirs and a not in known and b in known]

    def _pair_by_names(self) -> None:
        """Names settle it unless they point two ways, leaving aside those who have a namesake."""
        namesakes = {their: self._namesake(their) for their in self._unknown}
        spoken = {*namesakes.values()}
        links = [
            (their, our)
            for their, namesake in namesakes.items()
            for our in self._related(their)
            if our in self._free and (our == namesake or not (namesake and our in spoken))
        ]
        ends = Counter(end for link in links for end in link)
        for their, our in links:
            if ends[their] == ends[our] == 1:
                self._pair(their, our)

    def _guesses(self) -> dict[Player, Player]:
        formerly = _index(self._theirs.group.players, lambda player: player.former)

        def once_called(their: Player) -> Player | None:
            return next((our for our in self._related(their) if our in self._free), None)

        def called_twice(their: Player) -> Player | None:
            """A file written by hand may call one player by an old name and by a new one."""
            plain = self._theirs.name_only and not formerly.find(their.name)
            return self._ever.find(their.name) if plain else None

        guesses: dict[Player, Player] = {}
        for way in (self._namesake, once_called, called_twice):
            for their in self._unknown:
                if their not in guesses and (our := way(their)):
                    guesses[their] = our
                    self._free.pop(our, None)
        return guesses

    def _ask(self, answers: Answers) -> None:
        players, lineups = self._ours.group.players, self._theirs.lineups
        self.strangers = (
            len(self._free) == len(players)
            and not any(map(self._related, self._unknown))
            and lineups.keys().isdisjoint(self._ours.lineups)
        )
        playing = {one for lineup in lineups.values() for one in lineup.ids.values()}
        free, guesses = {**self._free}, self._guesses()
        by_name = {player.name: player for player in players}
        for their in self._unknown:
            guess = guesses.get(their)
            hints = [*self._related(their), *self._seated_as(their)]
            alike = [our for our in free if looks_alike(our.name, their.name)]
            hinted = [*([guess] if guess else []), *(our for our in hints if our in free), *alike]
            likely = [*dict.fromkeys(our.name for our in hinted)]
            if (likely or self.strangers) and not playing.isdisjoint(their.ids):
                others = [our.name for our in free if our.name not in likely]
                guessed = guess.name if guess else None
                self.questions.append(Question(their.name, likely, others, guessed))
            if their.name in answers:
                guess = by_name.get(answers[their.name] or "")
            elif guess and guess.name in answers.values():
                guess = None
            if guess:
                self.pairs.append((their, guess))


def _without(players: Iterable[Player], known: GroupValue) -> dict[Player, None]:
    return {player: None for player in players if known.by_id.keys().isdisjoint(player.ids)}


def _index(
    players: Iterable[Player], names: Callable[[Player], Iterable[str]]
) -> NameIndex[Player]:
    index = NameIndex[Player]()
    for player in players:
        for name in names(player):
            index.add(name, player)
    return index
