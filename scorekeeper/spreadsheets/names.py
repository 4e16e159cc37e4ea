"""Who the names in a notebook are."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, count

from scorekeeper import limits
from scorekeeper.rules import clean_name
from scorekeeper.rules.names import NameIndex
from scorekeeper.spreadsheets.records import OWN, Entry, Known, Name, Question, Reading, Spot
from scorekeeper.spreadsheets.vocabulary import FIGURES, NAMES, Kind, read_heading
from scorekeeper.spreadsheets.words import fold, words_of

_JOINED = re.compile(r"[&+/\\,;|\n·•]|\s(?:ve|and|ile|[İI]LE|with|x|[-–—])\s", re.IGNORECASE)
_HYPHEN = re.compile(r"[-‐‑–—]")
# What is left of a Turkish letter that was saved in the wrong encoding.
_GARBLED = re.compile(r"[?\ufffd]|[ÃÄÅ][^\x00-\x7f]|[ýþðÝÞÐ]")
_LONGEST_CELL = 200
_SUGGESTIONS, _COMPARED = 3, 10
_IN_HEADINGS = (*NAMES, *FIGURES, Kind.WINNER, Kind.LOSER)


def skeleton(name: str) -> str:
    """The same for Ayşe, AYSE and "Ayşe (R)"."""
    return "".join(words_of(re.sub(r"\(.*\)", "", name))) or fold(name)


def written_names(cell: str) -> list[str]:
    """The partners that a cell joins. A hyphen joins them only where nothing else does."""
    cell = cell[:_LONGEST_CELL]
    parts = _JOINED.split(cell)
    if len(parts) == 1:
        parts = _HYPHEN.split(cell)
    return [name for name in map(clean_name, parts) if name]


class Roster:
    """Turns cells into players: the group's own where it has them, and else one spelling each."""

    def __init__(self, entries: Sequence[Entry], known: Known, reading: Reading) -> None:
        self._known, self._reading = known, reading
        cells = {cell: it.layout for it in entries for side in it.sides for cell in side.names}
        self._exact = {clean_name(cell) for cell, layout in cells.items() if layout == OWN}
        self._in_headings = {
            cell for cell, layout in cells.items() if layout in ("people", "hands")
        }
        self._current, self._former, self._written, self._new = (NameIndex[str]() for _ in range(4))
        for name in known.players:
            self._current.add(name, name)
        for name, player in known.former_names.items():
            self._former.add(name, player)
        self._parts = {cell: self._split(cell) for cell in cells}
        self._players: dict[str, list[str]] = {}
        self._names: dict[str, Name] = {}
        self._met: set[frozenset[str]] = set()
        self._proven_single: set[str] = set()
        spellings = dict.fromkeys(name for parts in self._parts.values() for name in parts)
        # "Ali" is a better spelling to keep than "ALİ" or "ali".
        people = count(1)
        for name in sorted(spellings, key=lambda name: name.isupper() or name.islower()):
            if self._written.find(name) is None:
                limits.refuse_over(limits.PLAYERS_PER_GROUP, next(people), "too_many_players")
                self._written.add(name, name)
        self._spelling = {name: self._written.find(name) or name for name in spellings}

    def _split(self, cell: str) -> list[str]:
        whole = clean_name(cell[:_LONGEST_CELL])
        return [whole] if whole in self._exact or self._member(whole) else written_names(cell)

    def _member(self, name: str) -> str | None:
        return self._current.find(name) or self._former.find(name)

    def written(self, cells: Sequence[str]) -> list[str]:
        return [self._spelling[name] for cell in cells for name in self._parts[cell]]

    def players(self, cells: Sequence[str]) -> list[str]:
        return [player for name in self.written(cells) for player in self._players_of(name)]

    def _players_of(self, written: str) -> list[str]:
        if written not in self._players:
            answer = self._reading.answers.get(f"name:{written}", "")
            names = self._split(answer) if answer.strip() != written else []
            self._players[written] = [self.player(name) for name in names or [written]]
        return self._players[written]

    def player(self, name: str) -> str:
        if found := self._member(name) or self._new.find(name):
            return found
        spelling = self._written.find(name) or name
        self._new.add(spelling, spelling)
        return spelling

    def count(self, sides: Sequence[Sequence[str]], spot: Spot) -> None:
        """Notes the names of a match that is to be added."""
        written = [self.written(cells) for cells in sides]
        names = [name for side in written for name in side]
        for name in names:
            if name not in self._names:
                players = self._players_of(name)
                new = any(self._member(player) is None for player in players)
                self._names[name] = Name(name, " & ".join(players), spot, new)
            self._names[name].matches += 1
        if len(names) <= 4:
            self._met.update(map(frozenset, combinations(names, 2)))
        if len(names) != 2 or not all(len(name.split()) == 2 for name in names):
            self._proven_single.update(names)

    def ask(self) -> None:
        """Lists the names, and asks about each that could be somebody else."""
        names = sorted(self._names.values(), key=lambda name: -name.matches)
        earlier = _Lookalikes(self._known.players, self._known.former_names.items())
        own = _Lookalikes()
        couples = self._couples()
        for name in names:
            if self._member(name.written) is None:
                self._ask_about(name, earlier, own, couples)
            own.add(name.written, name.written)
        self._reading.names = sorted(names, key=lambda name: (not name.new, fold(name.written)))

    def _ask_about(
        self, name: Name, earlier: "_Lookalikes", own: "_Lookalikes", couples: set[str]
    ) -> None:
        written = name.written

        def apart(others: Iterable[str]) -> list[str]:
            distinct = (it for it in others if frozenset((written, it)) not in self._met)
            return list(dict.fromkeys(distinct))[:_SUGGESTIONS]

        def ask(reason: str, *offered: str) -> None:
            facts = {"name": written, "other": next(iter(offered), "")}
            answer = self._reading.answers.get(name.key, "")
            question = Question(reason, name.key, name.spot, (), facts, answer, offered)
            self._reading.questions[name.key] = question

        same = (it for it in own.near(written) if _is_respelt(written, it))
        likely = apart([*earlier.near(written), *(() if written in self._exact else same)])
        name.like = likely or apart(own.near(written))
        heading = read_heading(written)
        placeholders = _IN_HEADINGS if written in self._in_headings else (Kind.TEAM,)
        if written in self._exact:
            if likely:
                ask("like_name", *likely, written)
        elif written.startswith("[") or (heading.plain and heading.kind in placeholders):
            ask("who")
        elif _GARBLED.search(written):
            ask("garbled_name")
        elif written in couples:
            ask("one_or_two", " & ".join(written.split()), written)
        elif likely:
            ask("like_name", *likely, written)

    def _couples(self) -> set[str]:
        """Names such as "Ali Can", whose words also turn up alone, or on either side of others."""
        doubles = {
            name: fold(name).split() for name in self._names if name not in self._proven_single
        }
        alone = {fold(name) for name in (*self._names, *self._known.players)}
        uses = Counter(word for words in doubles.values() for word in words)
        either_side = {words[0] for words in doubles.values() if words}
        either_side &= {words[-1] for words in doubles.values() if words}
        return {
            name
            for name, words in doubles.items()
            if alone.issuperset(words)
            or (not either_side.isdisjoint(words) and all(uses[word] > 1 for word in words))
        }


class _Lookalikes:
    """Finds names that differ by accents, by a slip of one letter, or by a surname."""

    def __init__(self, names: Iterable[str] = (), former: Iterable[tuple[str, str]] = ()) -> None:
        self._players: dict[str, list[str]] = {}
        for spelling, player in (*((name, name) for name in names), *former):
            self.add(spelling, player)

    def add(self, spelling: str, player: str) -> None:
        for slip in _slips(spelling):
            self._players.setdefault(slip, []).append(player)

    def near(self, name: str) -> list[str]:
        return [it for slip in _slips(name) for it in self._players.get(slip, [])[:_COMPARED]]


def _slips(name: str) -> list[str]:
    """Two names that share one of these are alike. Ali and Alp are not."""
    letters = skeleton(name)[:40]
    if len(letters) < 4 or any(map(str.isdigit, letters)):
        return [letters]
    dropped = (letters[:at] + letters[at + 1 :] for at in range(len(letters)))
    return [letters, *words_of(name)[:1], *dropped]


def _is_respelt(name: str, other: str) -> bool:
    # "Ali (büyük)" and "Ali (küçük)" were told apart on purpose.
    return skeleton(name) == skeleton(other) and not ("(" in name and "(" in other)
