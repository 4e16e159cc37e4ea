"""What the reader finds, and what it asks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from scorekeeper.rules import STANDARD, HouseRules, Match
from scorekeeper.spreadsheets.dates import WrittenDate

# Each answer is kept under the `key` of the question, doubt, column, name or row that it is for.
Answers = Mapping[str, str]
LEAVE_OUT = "out"
KEEP = "keep"
# The layout of the app's own workbook.
OWN = "own"


class Role(StrEnum):
    DATE = "date"
    TIME = "time"
    MONTH = "month"
    YEAR = "year"
    MATCH = "match"
    HAND = "hand"
    NAMES = "names"
    POINTS = "points"
    PERSON = "person"
    TEAM = "team"
    WINNER = "winner"
    NOTE = "note"
    UNUSED = "unused"


class Spot(NamedTuple):
    """`column` is the table's first, which tells tables side by side apart, and `table` its row."""

    sheet: int
    sheet_name: str
    row: int
    column: int = 0
    table: int = 0

    @property
    def key(self) -> str:
        return f"row:{self.sheet}.{self.row}.{self.column}"

    @property
    def table_key(self) -> str:
        return f"row:{self.sheet}.{self.table}.{self.column}:table"


@dataclass(frozen=True)
class Question:
    """About the whole notebook, a column or a name. Nothing is stored while one is open."""

    reason: str
    key: str
    spot: Spot
    choices: Sequence[str] = ()
    facts: Mapping[str, object] = field(default_factory=dict)
    answer: str = ""
    # For a name, where any other is an answer too. The last is the name itself, as a new player.
    offered: Sequence[str] = ()


@dataclass(frozen=True)
class Doubt(Question):
    """About one match, which is left out unless one of `choices` is taken."""

    cells: Sequence[str] = ()


class Remark(NamedTuple):
    """Something that was passed over because it is not a result."""

    reason: str
    spot: Spot


@dataclass
class Column:
    index: int
    key: str
    heading: str
    spot: Spot
    samples: list[str]
    role: Role = Role.UNUSED
    unsure: bool = False


class Written(NamedTuple):
    """One side of a match: the cells that name it, and its total."""

    names: tuple[str, ...]
    total: Decimal


@dataclass
class Entry:
    """One match as the notebook has it. `hands` and `start` have a figure for each side."""

    spot: Spot
    cells: Sequence[str]
    answers: dict[str, str]
    layout: str
    sides: list[Written] = field(default_factory=list)
    hands: list[tuple[Decimal, ...]] = field(default_factory=list)
    start: tuple[Decimal, ...] = ()
    written_date: WrittenDate | None = None
    dates_column: tuple[int, int] | None = None
    day: date | None = None
    note: str = ""
    winner: str = ""
    id: str | None = None
    doubt: Doubt | None = None

    @property
    def is_whole(self) -> bool:
        """False once something was found that no answer can mend."""
        return self.doubt is None or bool(self.doubt.choices)

    def ask(self, reason: str, *choices: str, row: int = 0, **facts: object) -> str | None:
        """The choice that was taken. Without one, the entry is left in doubt."""
        key = f"{self.spot.key}:{reason}"
        answer = self.answers.get(key) or self.answers.get(f"every:{reason}", "")
        if answer in choices:
            # Kept for this row alone, so that rows which are added later are asked afresh.
            self.answers[key] = answer
            return answer
        spot = self.spot._replace(row=row or self.spot.row)
        if self.doubt is None or (self.is_whole and not choices):
            self.doubt = Doubt(reason, key, spot, choices, facts, cells=self.cells)
        return None


class Stored(NamedTuple):
    """A match that the group has. `days` are its date and that of its evening."""

    id: str
    days: tuple[date, ...]
    totals: frozenset[tuple[str, Decimal]]


@dataclass(frozen=True)
class Known:
    """The group that the notebook is for. `former_names` lead to current ones."""

    rules: HouseRules = STANDARD
    players: Sequence[str] = ()
    former_names: Mapping[str, str] = field(default_factory=dict)
    matches: Sequence[Stored] = ()


class Found(NamedTuple):
    spot: Spot
    match: Match
    left_out: bool


@dataclass
class Name:
    """`player` is who the name was taken for, and `like` who else it might be."""

    written: str
    player: str
    spot: Spot
    new: bool
    matches: int = 0
    like: Sequence[str] = ()

    @property
    def key(self) -> str:
        return f"name:{self.written}"


@dataclass
class Reading:
    answers: dict[str, str]
    found: list[Found] = field(default_factory=list)
    already_here: int = 0
    questions: dict[str, Question] = field(default_factory=dict)
    doubts: list[Doubt] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    columns: dict[str, Column] = field(default_factory=dict)
    names: list[Name] = field(default_factory=list)
    tables_left_out: list[Spot] = field(default_factory=list)
    from_our_workbook: bool = False

    @property
    def matches(self) -> list[Match]:
        """What an import would add."""
        return [found.match for found in self.found if not found.left_out]

    @property
    def open_questions(self) -> list[Question]:
        return [question for question in self.questions.values() if not question.answer]

    @property
    def unused_columns(self) -> list[Column]:
        return [column for column in self.columns.values() if column.role is Role.UNUSED]

    def ask(self, reason: str, key: str, spot: Spot, *choices: str, **facts: object) -> str:
        """The answer, or nothing while the question is open. It is asked once for each key."""
        answer = self.answers.get(key, "")
        if answer not in choices:
            answer = ""
        self.questions.setdefault(key, Question(reason, key, spot, choices, facts, answer))
        return answer
