"""What the steps of a reading hand to one another."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from typing import NamedTuple

from scorekeeper.ledger.records import evening_date
from scorekeeper.rules import STANDARD, HouseRules

# By each question's key. "order", "year", "date" and "players" answer for every table.
Answers = dict[str, str]
Figures = tuple[Decimal, ...]
Totals = frozenset[tuple[str, Decimal]]

KEEP, LEAVE_OUT = "keep", "out"


class Spot(NamedTuple):
    sheet: str
    row: int


@dataclass
class Question:
    """`answer` is the player's, or else the proposal. With neither, the question is open."""

    reason: str
    spot: Spot
    key: str = ""
    choices: Sequence[str] = ()
    answer: str = ""
    facts: Mapping[str, object] = field(default_factory=dict)


class Side(NamedTuple):
    """`cells` hold its players' names, as they were written."""

    cells: tuple[str, ...]
    total: Decimal


@dataclass
class Entry:
    """What the notebook says of one match. `day` is as written, and `started` is local."""

    spot: Spot
    key: str
    cells: Sequence[str]
    answers: Answers
    id: str = ""
    from_our_workbook: bool = False
    day: date | None = None
    started: datetime | None = None
    sides: list[Side] = field(default_factory=list)
    hands: list[Figures] = field(default_factory=list)
    start: Figures = ()
    winner: str = ""
    note: str = ""
    doubts: list[Question] = field(default_factory=list)

    def doubt(self, reason: str, *choices: str, row: int = 0, **facts: object) -> str:
        """Makes this a row to check, and gives the player's choice if there is one."""
        key = f"{self.key}:{reason}"
        answer = self.answers.get(key) or self.answers.get(f"every:{reason}", "")
        answer = answer if answer in choices else ""
        # One cause at a time: a second is often only the effect of the first.
        if not self.is_doubted and all(earlier.key != key for earlier in self.doubts):
            spot = self.spot._replace(row=row or self.spot.row)
            self.doubts.append(Question(reason, spot, key, choices, answer, facts))
        return answer

    @property
    def evening(self) -> date | None:
        return evening_date(self.started) if self.started else self.day

    @property
    def is_doubted(self) -> bool:
        return any(not doubt.answer for doubt in self.doubts)

    @property
    def is_left_out(self) -> bool:
        return self.answers.get(self.key) == LEAVE_OUT


class Stored(NamedTuple):
    """A match that the group has. `batch` is the import of spreadsheets that brought it."""

    id: str
    evening: date
    totals: Totals
    batch: int | None


class Known(NamedTuple):
    """What the group has already. `names` gives the player for each present or former name."""

    rules: HouseRules = STANDARD
    names: Mapping[str, str] = {}
    matches: Sequence[Stored] = ()
