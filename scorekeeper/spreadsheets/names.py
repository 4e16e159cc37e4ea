"""Who the names in a notebook are."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from scorekeeper import limits
from scorekeeper.rules import clean_name
from scorekeeper.rules.names import NameIndex
from scorekeeper.spreadsheets.records import Answers, Entry, Known, Question, Spot
from scorekeeper.spreadsheets.vocabulary import Kind, fold, read_heading, words_of

_JOINED = re.compile(r"[&+/\\,;|\n·•]|\s(?:ve|and|ile|[İI]LE|with|x|[-–—])\s", re.IGNORECASE)
_HYPHEN = re.compile(r"[-‐‑–—]")
# A column with no heading, or what is left of a letter that was saved in the wrong encoding.
_NO_NAME = re.compile(r"^\[|[?\ufffd]|[ÃÄÅ][^\x00-\x7f]|[ýþðÝÞÐ]")
_LONGEST_CELL = 200
_SUGGESTIONS = 3


def written_names(cell: str) -> list[str]:
    """The partners that a cell joins. A hyphen joins them only where nothing else does."""
    parts = _JOINED.split(cell[:_LONGEST_CELL])
    if len(parts) == 1:
        parts = _HYPHEN.split(parts[0])
    return [name for name in map(clean_name, parts) if name]


class Roster:
    """Turns cells into players: the group's own where it has them, and else one spelling each."""

    def __init__(self, known: Known, answers: Answers) -> None:
        self._known, self._answers = known, answers
        self._members, self._spellings = NameIndex[str](), NameIndex[str]()
        for name, player in known.names.items():
            self._members.add(name, player)
        self._written: dict[str, list[str]] = {}
        self._exact: set[str] = set()

    def knows(self, cell: str) -> bool:
        names = self._split(cell)
        return bool(names) and all(map(self._members.find, names))

    def _split(self, cell: str) -> list[str]:
        whole = clean_name(cell[:_LONGEST_CELL])
        is_one = (
            whole in self._exact or self._members.find(whole) or f"name:{whole}" in self._answers
        )
        return [whole] if is_one else written_names(cell)

    def meet(self, entries: Sequence[Entry]) -> None:
        """Settles one spelling for each name. "Ali" is a better one to keep than "ALİ"."""
        cells = {
            cell: it.from_our_workbook for it in entries for side in it.sides for cell in side.cells
        }
        self._exact = {clean_name(cell) for cell, is_ours in cells.items() if is_ours}
        parts = {cell: self._split(cell) for cell in cells}
        names, count = dict.fromkeys(name for it in parts.values() for name in it), 0
        for name in sorted(names, key=lambda name: name.isupper() or name.islower()):
            if not self._spellings.find(name):
                limits.refuse_over(limits.PLAYERS_PER_GROUP, count := count + 1, "too_many_players")
                self._spellings.add(name, name)
        self._written = {cell: [*map(self._spelling, names)] for cell, names in parts.items()}

    def _spelling(self, name: str) -> str:
        return self._spellings.find(name) or name

    def players(self, cells: Sequence[str]) -> list[str]:
        names: list[str] = []
        for name in (name for cell in cells for name in self._written[cell]):
            answer = self._answers.get(f"name:{name}", name)
            names += [name] if answer == name else self._split(answer)
        return [self._members.find(name) or self._spelling(name) for name in names]

    def questions(self, entries: Sequence[Entry]) -> list[Question]:
        """One for each name that the group does not know. It is open if it may be somebody else."""
        spots: dict[str, Spot] = {}
        met: set[frozenset[str]] = set()
        for entry in entries:
            names = [
                name for it in entry.sides for cell in it.cells for name in self._written[cell]
            ]
            met.update(map(frozenset, combinations(names[:4], 2)))
            for name in names:
                spots.setdefault(name, entry.spot)
        alike: dict[str, list[str]] = {}
        for name, player in self._known.names.items():
            for slip in _slips(name):
                alike.setdefault(slip, []).append(player)
        first_words = {words[0] for name in spots if len(words := name.split()) == 2}
        questions = []
        for name, spot in spots.items():
            key = f"name:{name}"
            if self._members.find(name) and self._answers.get(key, name) == name:
                continue
            near = dict.fromkeys(other for slip in _slips(name) for other in alike.get(slip, ()))
            others = [it for it in near if frozenset((name, it)) not in met][:_SUGGESTIONS]
            reason = "like_name" if others else "new_name"
            if name not in self._exact:
                # Among new names, only another spelling of the same letters is worth a question.
                alike.setdefault(_letters(name), []).append(name)
                if _NO_NAME.search(name) or read_heading(name).kind is Kind.TEAM:
                    reason = "who"
                elif len(words := name.split()) == 2 and words[1] in first_words:
                    reason, others = "one_or_two", [" & ".join(words)]
            answer = self._answers.get(key, name if reason == "new_name" else "")
            facts = {"name": name, "other": others[0] if others else ""}
            questions.append(Question(reason, spot, key, others, answer, facts))
        return questions


def _letters(name: str) -> str:
    """The same for Ayşe and AYSE."""
    return "=" + ("".join(words_of(name))[:40] or fold(name))


def _slips(name: str) -> Iterator[str]:
    """Two names that share one differ by accents, one letter or a surname. Ali and Alp do not."""
    yield (letters := _letters(name))
    if len(letters) > 4 and not any(map(str.isdigit, letters)):
        yield from words_of(name)[:1]
        yield from (letters[1:at] + letters[at + 1 :] for at in range(1, len(letters)))
    yield letters[1:]
