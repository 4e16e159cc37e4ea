"""A reading as the preview shows it: a page at a time, however long the notebook is."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Generic, NamedTuple, TypeVar

from scorekeeper.rules import standing, teams
from scorekeeper.spreadsheets import Reading, days
from scorekeeper.spreadsheets.records import LEAVE_OUT, Doubt, Found, Spot

T = TypeVar("T")

_SIZES = {"matches": 50, "doubts": 20, "old_doubts": 20, "names": 50, "columns": 50, "remarks": 50}
_QUESTIONS = 30


@dataclass(frozen=True)
class Paged(Generic[T]):
    """`name` and a page's number make the `step` that turns to it."""

    name: str
    items: Sequence[T]
    first: int
    count: int
    number: int
    last_number: int
    turned: bool


class SideShown(NamedTuple):
    names: str
    total: Decimal
    won: bool
    rubik: bool


class Preview:
    def __init__(self, reading: Reading, step: str, *, asks_letters: bool) -> None:
        self.reading, self._step, self.asks_letters = reading, step, asks_letters
        self.to_add = len(reading.matches)
        self.left_out = len(reading.found) - self.to_add
        self.new_names = sum(name.new for name in reading.names)
        self.open_count = len(reading.open_questions) + asks_letters
        self.unshown_questions = len(reading.open_questions) - _QUESTIONS
        self.must_look_again = step == "import"
        questions = sorted(reading.questions.values(), key=lambda asked: bool(asked.answer))
        self.questions = questions[:_QUESTIONS]
        self.asked = {question.key for question in self.questions}
        undated = any(doubt.reason == "no_date" for doubt in reading.doubts)
        self.asks_date = undated or days.DATE in reading.answers
        self.matches = self._paged("matches", reading.found)
        doubts: dict[bool, list[Doubt]] = {False: [], True: []}
        for doubt in reading.doubts:
            doubts[reading.answers.get(doubt.key) == LEAVE_OUT].append(doubt)
        self.doubts = self._paged("doubts", doubts[False])
        self.old_doubts = self._paged("old_doubts", doubts[True])
        self.left_out += self.old_doubts.count
        self._tables_met: set[str] = set()
        self._table_sizes = Counter(found.spot.table_key for found in reading.found)
        self.names = self._paged("names", reading.names)
        self.columns = self._paged("columns", list(reading.columns.values()))
        self.remarks = self._paged("remarks", reading.remarks)

    def _paged(self, name: str, items: Sequence[T]) -> Paged[T]:
        size = _SIZES[name]
        last = max(len(items) - 1, 0) // size
        turned, _, digits = self._step.partition(":")
        asked = turned == name and digits.isdecimal() and len(digits) < 9
        number = min(int(digits), last) if asked else 0
        first = number * size
        return Paged(name, items[first : first + size], first + 1, len(items), number, last, asked)

    def is_first_of_table(self, spot: Spot) -> bool:
        """The page offers to leave a table out once, beside the first thing that it asks of it."""
        first = spot.table_key not in self._tables_met
        self._tables_met.add(spot.table_key)
        return first

    def is_one_of_several(self, spot: Spot) -> bool:
        """Another game's scores can look just like ours, and should not take a tick each."""
        return len(self._table_sizes) > 1 and self._table_sizes[spot.table_key] > 1

    def common_doubts(self) -> list[tuple[Doubt, int]]:
        """One of each kind that is frequent enough to be answered for all at once."""
        answerable = [
            doubt
            for doubt in self.reading.doubts
            if doubt.choices and doubt.key not in self.reading.answers
        ]
        counts = Counter(doubt.reason for doubt in answerable)
        first = {doubt.reason: doubt for doubt in reversed(answerable)}
        # The choices for two dates quote one row's own cells.
        return [(first[it], n) for it, n in counts.items() if n > 2 and it != "two_dates"]

    @staticmethod
    def sides(found: Found) -> list[SideShown]:
        players, result = found.match.players, standing(found.match)
        return [
            SideShown(
                " & ".join(players[seat] for seat in team),
                result.totals[team[0]],
                team[0] in result.winners,
                team[0] in result.rubik,
            )
            for team in teams(len(players))
        ]
