"""A layout is the tables that have the same headings, and how they are all read."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum, auto

from xlsxwriter.utility import xl_col_to_name

from scorekeeper.spreadsheets.cells import Cell
from scorekeeper.spreadsheets.grid import Row
from scorekeeper.spreadsheets.records import LEAVE_OUT, Question, Subject, digest
from scorekeeper.spreadsheets.tables import Table
from scorekeeper.spreadsheets.vocabulary import fold, person_in, read_heading

# What a row can be.
MATCHES, PLAYERS, HANDS = "matches", "players", "hands"


class Role(StrEnum):
    """What a column can be."""

    PERSON = auto()
    NAMES = auto()
    POINTS = auto()
    DATE = auto()
    TIME = auto()
    YEAR = auto()
    MATCH = auto()
    HAND = auto()
    OPPONENT = auto()
    WINNER = auto()
    NOTE = auto()
    UNUSED = auto()


class Column:
    """While it `is_open`, its `role` is a stand-in that lets the other questions be asked."""

    def __init__(self, layout: "Layout", index: int) -> None:
        table = layout.tables[0]
        self.index, self.letter = index, xl_col_to_name(table.left + index)
        self.key, self.spot = f"{layout.key}:{index}", table.spot
        self.heading = table.headings[index] if index < len(table.headings) else ""
        self.kind, self.marks = read_heading(self.heading)
        self.person = person_in(self.heading) or f"[{self.letter}]"
        self.cells = [cell for row in layout.rows if not (cell := row.at(index)).is_blank]
        self.has_figures = 2 * sum(cell.is_figure for cell in self.cells) >= len(self.cells) > 0
        self.role, self.is_open, self._is_answered = Role.UNUSED, False, False

    def answer(self, role: Role) -> None:
        """The player's word stands against any proposal."""
        self.propose(role)
        self._is_answered = True

    def propose(self, role: Role, *, is_open: bool = False) -> None:
        if not self._is_answered:
            self.role, self.is_open = role, is_open

    @property
    def question(self) -> Question:
        answer = "" if self.is_open else self.role
        return Question("column", self.spot, self.key, list(Role), answer, {"column": self})


@dataclass
class Layout(Subject):
    """`rows` are those with figures that are not sums, from the tables that are not left out."""

    tables: list[Table] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)
    rows_are: str = ""

    def having(self, *roles: Role) -> list[Column]:
        return [column for column in self.columns if column.role in roles]

    def cells(self, row: Row, *roles: Role) -> list[Cell]:
        """The filled ones."""
        return [cell for it in self.having(*roles) if not (cell := row.at(it.index)).is_blank]

    def text(self, row: Row, role: Role) -> str:
        return " ".join(cell.text for cell in self.cells(row, role))

    @property
    def is_read(self) -> bool:
        is_refused = any(question.answer == LEAVE_OUT for question in self.questions)
        return not is_refused and not all(table.is_left_out for table in self.tables)

    @property
    def all_questions(self) -> list[Question]:
        """An empty column is not confirmed, or it would stay unused once somebody fills it."""
        if not self.is_read:
            return [question for question in self.questions if LEAVE_OUT in question.choices]
        of_columns = [column.question for column in self.columns if column.cells]
        return of_columns + [it for subject in (self, *self.tables) for it in subject.questions]


def layouts_of(tables: list[Table]) -> list[Layout]:
    layouts: dict[str, Layout] = {}
    seen: Counter[str] = Counter()
    for table in tables:
        key = f"layout:{digest('|'.join(map(fold, table.headings)).rstrip('|'))}"
        layout = layouts.setdefault(key, Layout(table.spot, key, table.answers))
        layout.tables.append(table)
        # Known by its titles and first figures, a table keeps its answers when it moves or grows.
        first = next((row for row in table.rows if row.figures), table.rows[0])
        opening = digest(key, *table.titles, *first.texts)
        seen[opening] += 1
        table.key = f"table:{opening}.{seen[opening]}"
        if not table.is_left_out:
            layout.rows += [row for row in table.rows if row.figures and not row.keyword]
    for layout in layouts.values():
        widths = [len(row.cells) for table in layout.tables for row in table.rows]
        width = max(len(layout.tables[0].headings), *widths)
        layout.columns = [Column(layout, index) for index in range(width)]
    return list(layouts.values())
