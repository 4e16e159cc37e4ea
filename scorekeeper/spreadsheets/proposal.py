"""What a table's rows and columns are. A proposal needs plain evidence, and the rest is asked."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from enum import Enum

from xlsxwriter.utility import xl_col_to_name

from scorekeeper.rules import find_name
from scorekeeper.spreadsheets.cells import Cell
from scorekeeper.spreadsheets.dates import is_month, read_time
from scorekeeper.spreadsheets.names import Roster, written_names
from scorekeeper.spreadsheets.records import LEAVE_OUT, Answers, Question
from scorekeeper.spreadsheets.tables import Row, Table
from scorekeeper.spreadsheets.vocabulary import FIGURES, NAMES, Kind, fold, person_in, read_heading

MATCHES, PLAYERS, HANDS = "matches", "players", "hands"


class Role(Enum):
    PERSON = "person"
    NAMES = "names"
    POINTS = "points"
    DATE = "date"
    TIME = "time"
    YEAR = "year"
    MATCH = "match"
    HAND = "hand"
    OPPONENT = "opponent"
    WINNER = "winner"
    NOTE = "note"
    UNUSED = "unused"


_ROLES = {role.value: role for role in Role}
_ROLE_OF = dict.fromkeys(NAMES, Role.NAMES) | dict.fromkeys(FIGURES, Role.POINTS)
_ROLE_OF |= {Kind.DATE: Role.DATE, Kind.TIME: Role.TIME, Kind.YEAR: Role.YEAR}
_ROLE_OF |= {Kind.MATCH: Role.MATCH, Kind.HAND: Role.HAND, Kind.NOTE: Role.NOTE}


@dataclass
class Column:
    """`cells` are the filled ones. While it `is_open`, its `role` is only for finding bad rows."""

    index: int
    letter: str
    heading: str
    cells: list[Cell]
    role: Role = Role.UNUSED
    is_open: bool = False
    question: Question | None = None

    def __post_init__(self) -> None:
        self.kind, self.marks = read_heading(self.heading)
        self.has_figures = 2 * sum(cell.is_figure for cell in self.cells) >= len(self.cells) > 0
        self.person = person_in(self.heading) or f"[{self.letter}]"


@dataclass
class Layout:
    """The tables that have the same headings, and how they are all read."""

    key: str
    tables: list[Table]
    answers: Answers
    all_columns: list[Column] = field(default_factory=list)
    rows_are: str = ""
    questions: list[Question] = field(default_factory=list)

    def columns(self, *roles: Role) -> list[Column]:
        return [column for column in self.all_columns if column.role in roles]

    def ask(self, reason: str, *choices: str, proposal: str = "", **facts: object) -> str:
        """Gives the player's answer, or else the proposal."""
        key = f"{self.key}:{reason}"
        answer = self.answers.get(key) or self.answers.get(reason, "")
        answer = answer if answer in choices else proposal
        self.questions.append(Question(reason, self.tables[0].spot, key, choices, answer, facts))
        return answer

    @property
    def tables_read(self) -> list[Table]:
        return [table for table in self.tables if self.answers.get(table.key) != LEAVE_OUT]


def propose(layout: Layout, roster: Roster, target: Decimal) -> None:
    """Fills in the layout, with the player's answers in place of proposals."""
    first, every_row = layout.tables[0], [row for it in layout.tables_read for row in it.rows]
    rows = [row for row in every_row if row.figures and not row.label]
    widest = max(len(row.cells) for table in layout.tables for row in table.rows)
    for index, heading in enumerate(first.headings + [""] * (widest - len(first.headings))):
        cells = [cell for row in rows if not (cell := row.at(index)).is_blank]
        layout.all_columns.append(Column(index, xl_col_to_name(first.left + index), heading, cells))
    for column in layout.all_columns:
        _propose_by_heading(column, roster)
    _weigh_headings_together(layout, roster)
    _take_answers(layout)
    proposal = _propose_rows(layout, rows, every_row, target)
    layout.rows_are = layout.ask("rows", MATCHES, PLAYERS, HANDS, LEAVE_OUT, proposal=proposal)
    if not first.is_stacked:
        _prove_players(layout, rows, target)
    if layout.rows_are == PLAYERS:
        _propose_for_players_rows(layout)
    _take_answers(layout)
    for column in layout.all_columns:
        # An empty column is not confirmed, or it would stay unused once somebody fills it.
        if column.cells:
            answer = "" if column.is_open else column.role.value
            key, facts = f"{layout.key}:{column.index}", {"column": column}
            column.question = Question("column", first.spot, key, [*_ROLES], answer, facts)


def _propose_by_heading(column: Column, roster: Roster) -> None:
    role = _ROLE_OF.get(column.kind, Role.UNUSED) if column.kind else None
    if column.has_figures and roster.knows(column.person):
        column.role = Role.PERSON
    elif not column.cells:
        column.role = role or Role.UNUSED
    elif role and _fits(role, column):
        column.role = role
    elif column.has_figures and column.kind in (Kind.TEAM, Kind.PLAYER):
        # "Biz" over the scores: who that is, is asked with the names.
        column.role = Role.PERSON
    elif not column.heading and all(cell.is_date for cell in column.cells):
        column.role = Role.DATE
    elif not column.heading and [cell.points for cell in column.cells[:2]] == [1, 2]:
        column.role = Role.HAND
    else:
        column.role, column.is_open = Role.PERSON if column.has_figures else Role.UNUSED, True


def _fits(role: Role, column: Column) -> bool:
    if role is Role.DATE:
        return any(cell.date for cell in column.cells)
    if role is Role.TIME:
        return any(read_time(cell.text) for cell in column.cells)
    return column.has_figures == (role is Role.POINTS) or role not in (Role.POINTS, Role.NAMES)


def _weigh_headings_together(layout: Layout, roster: Roster) -> None:
    names, points = layout.columns(Role.NAMES), layout.columns(Role.POINTS)
    by_people = len(layout.columns(Role.PERSON)) > 1 and not (points and len(names) > 1)
    sides = [it for it in names if it.kind not in (Kind.WINNER, Kind.LOSER)]
    has_sides = by_people or sum(it.kind is not Kind.OPPONENT for it in sides) > 1
    for column in names:
        if column.kind is Kind.WINNER and has_sides:
            column.role = Role.WINNER
        elif (by_people and not points) or (column.kind is Kind.LOSER and has_sides):
            column.role, column.is_open = Role.UNUSED, True
    sums = [column for column in points if column.kind is Kind.TOTAL]
    if by_people and not layout.columns(Role.NAMES):
        sums = points
    for column in sums if by_people or len(points) - len(sums) > 1 else ():
        column.role = Role.UNUSED
    for column in layout.columns(Role.DATE)[1:]:
        column.role, column.is_open = Role.UNUSED, True
    cells = {cell.text for column in layout.columns(Role.NAMES) for cell in column.cells}
    cells |= {column.person for column in layout.columns(Role.PERSON)}
    playing = {fold(name) for cell in cells for name in written_names(cell)}
    for column in layout.columns(Role.UNUSED):
        texts = {cell.text for cell in column.cells if cell.is_text}
        named = sum(fold(text) in playing or roster.knows(text) for text in texts)
        column.is_open |= 2 * named > len(texts)


def _take_answers(layout: Layout) -> None:
    players = [name for name in layout.answers.get("players", "").split(",") if name]
    for column in layout.all_columns:
        if role := _ROLES.get(layout.answers.get(f"{layout.key}:{column.index}", "")):
            column.role, column.is_open = role, False
        elif players and _is_among(column.person, players):
            column.role, column.is_open = Role.PERSON, False
        elif players and column.is_open and column.role in (Role.PERSON, Role.UNUSED):
            column.role, column.is_open = Role.UNUSED, False


def _is_among(heading: str, players: Sequence[str]) -> bool:
    names = [heading, *written_names(heading)]
    return any(find_name(name, players) is not None for name in names)


def _scores(row: Row, columns: Sequence[Column]) -> dict[int, Decimal]:
    return {it.index: points for it in columns if (points := row.at(it.index).points) is not None}


def _propose_rows(layout: Layout, rows: list[Row], every_row: list[Row], target: Decimal) -> str:
    points, people = layout.columns(Role.POINTS), layout.columns(Role.PERSON)
    names, dates = layout.columns(Role.NAMES), layout.columns(Role.DATE)
    is_tally = any(column.kind is Kind.TALLY for column in layout.all_columns) and not dates
    if is_tally or not rows or not (points or len(people) > 1):
        return LEAVE_OUT
    if points and names:
        has_sides = any(column.kind in (Kind.WINNER, Kind.LOSER) for column in names)
        has_totals = len(points) > 1 or any(cell.totals for cell in points[0].cells)
        return MATCHES if len(names) > 1 and (has_sides or has_totals) else PLAYERS
    won = sum(max(_scores(row, people).values(), default=0) >= target for row in rows)
    if layout.columns(Role.HAND) and (
        2 * won <= len(rows) or (len(rows) == len(layout.tables) and not dates)
    ):
        return HANDS
    if 2 * won >= len(rows):
        return MATCHES
    added: Counter[int] = Counter()
    for row in every_row:
        scores = _scores(row, people)
        if row.label is Kind.TOTAL and not won and scores == dict(added):
            return HANDS
        added.update(scores)
    days = {cell.date[1:4] for column in dates for cell in column.cells if cell.date}
    return MATCHES if len(days) == len(rows) else ""


def _prove_players(layout: Layout, rows: list[Row], target: Decimal) -> None:
    """A third figure fits any match, so it proves nothing: it may be the evening's bill."""
    people = layout.columns(Role.PERSON)
    if layout.columns(Role.POINTS):
        return
    proofs, leads = Counter[int](), Counter[int]()
    for row in rows:
        scores = _scores(row, people)
        figures = sorted(scores.values())
        if _halves_agree(figures) if layout.rows_are == HANDS else _is_match(figures, target):
            proofs.update(scores.keys())
        if len(figures) == 3 and figures[1] == figures[2]:
            leads.update(index for index, score in scores.items() if score == figures[2])
    # A column that always repeats the best score is the hand's value.
    if layout.rows_are == HANDS and len(rows) in leads.values():
        return
    for column in people:
        needed = 1.0
        if layout.rows_are == HANDS:
            needed = 0.75 * len(column.cells)
        elif len(column.cells) == len(rows) > 3:
            # Beside a missing total, the bill would pass for an opponent once.
            needed = 2
        if proofs[column.index] >= needed and _may_be_a_name(column, layout):
            column.is_open = False


def _may_be_a_name(column: Column, layout: Layout) -> bool:
    """Not a month, a repeated heading, or "Mavi puan" beside what may be Mavi's players."""
    has_unknown_words = any(
        it.cells and not (it.kind or it.has_figures) and it.role is not Role.DATE
        for it in layout.all_columns
    )
    if column.person != column.heading and (has_unknown_words or not column.heading):
        return False
    return not is_month(column.heading) and layout.tables[0].headings.count(column.heading) == 1


def _is_match(totals: list[Decimal], target: Decimal) -> bool:
    is_paired = len(totals) == 4 and _halves_agree(totals)
    return (len(totals) == 2 or is_paired) and totals[0] < totals[-1] >= target


def _halves_agree(scores: list[Decimal]) -> bool:
    """Those who played a hand together have the same score. `scores` are in order."""
    if len(scores) == 4:
        return scores[0] == scores[1] and scores[2] == scores[3]
    return len(scores) < 3 or (len(scores) == 3 and scores[1] in (scores[0], scores[2]))


def _propose_for_players_rows(layout: Layout) -> None:
    for column in layout.columns(Role.NAMES):
        if column.kind is Kind.OPPONENT:
            column.role = Role.OPPONENT
    names = [column for column in layout.columns(Role.NAMES) if column.kind is not Kind.PARTNER]
    for rivals in (names, layout.columns(Role.POINTS)):
        for column in rivals:
            column.is_open |= len(rivals) > 1
