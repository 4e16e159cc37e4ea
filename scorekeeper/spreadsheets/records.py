"""What the steps of a reading hand to one another."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from typing import Any, NamedTuple

from scorekeeper.ledger.records import evening_date
from scorekeeper.rules import STANDARD, HouseRules

# By each question's key. One under `every:` and a reason answers all questions of that reason.
Answers = dict[str, str]
Figures = tuple[Decimal, ...]
Totals = frozenset[tuple[str, Decimal]]

KEEP, LEAVE_OUT = "keep", "out"


def digest(*parts: object) -> str:
    return hashlib.sha256("|".join(map(str, parts)).encode()).hexdigest()[:18]


class Spot(NamedTuple):
    """A text file's one sheet has no name. `row` is the one that a spreadsheet program shows."""

    sheet: str
    row: int


@dataclass
class Question:
    """`answer` is the player's, or else the proposal."""

    reason: str
    spot: Spot
    key: str = ""
    choices: Sequence[str] = ()
    answer: str = ""
    facts: Mapping[str, object] = field(default_factory=dict)
    is_optional: bool = False

    @property
    def is_open(self) -> bool:
        return not (self.answer or self.is_optional)


@dataclass
class Subject:
    """A layout, a table or an entry: what is asked about, and keeps its answers under its `key`."""

    spot: Spot
    key: str
    answers: Answers
    questions: list[Question] = field(default_factory=list, init=False)

    def answer_to(self, reason: str) -> str:
        return self.answers.get(f"{self.key}:{reason}") or self.answers.get(f"every:{reason}", "")

    def ask(
        self,
        reason: str,
        *choices: str,
        proposal: str = "",
        at: Spot | None = None,
        **facts: object,
    ) -> str:
        """Gives the player's choice, or else the proposal."""
        answer = self.answer_to(reason) if self.answer_to(reason) in choices else proposal
        key = f"{self.key}:{reason}"
        self.questions.append(Question(reason, at or self.spot, key, choices, answer, facts))
        return answer

    @property
    def is_left_out(self) -> bool:
        return self.answers.get(self.key) == LEAVE_OUT


class Side(NamedTuple):
    """`cells` hold its players' names, as they were written."""

    cells: tuple[str, ...]
    total: Decimal


@dataclass
class Entry(Subject):
    """What the notebook says of one match. `day` is as written, and `started` is local."""

    cells: Sequence[str]
    id: str = ""
    from_our_workbook: bool = False
    day: date | None = None
    started: datetime | None = None
    sides: list[Side] = field(default_factory=list)
    hands: list[Figures] = field(default_factory=list)
    start: Figures = ()
    winner: str = ""
    note: str = ""

    def doubt(self, reason: str, *choices: str, at: Spot | None = None, **facts: Any) -> str:
        """Makes this a row to check, and gives the player's choice if there is one."""
        # One cause at a time: a second is often only the effect of the first.
        if self.is_doubted or any(earlier.reason == reason for earlier in self.questions):
            return self.answer_to(reason)
        return self.ask(reason, *choices, at=at, **facts)

    @property
    def evening(self) -> date | None:
        return evening_date(self.started) if self.started else self.day

    @property
    def is_doubted(self) -> bool:
        return any(not doubt.answer for doubt in self.questions)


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
