"""What a layout's rows and columns are. A proposal needs plain evidence, and the rest is asked."""

from collections import Counter
from decimal import Decimal

from scorekeeper.rules import find_name
from scorekeeper.spreadsheets.dates import find_month, read_time
from scorekeeper.spreadsheets.grid import Row
from scorekeeper.spreadsheets.layouts import HANDS, MATCHES, PLAYERS, Column, Layout, Role
from scorekeeper.spreadsheets.names import Roster, written_names
from scorekeeper.spreadsheets.records import LEAVE_OUT
from scorekeeper.spreadsheets.vocabulary import FIGURES, NAMES, Kind, fold

_ROLE_OF: dict[Kind | None, Role] = {
    **dict.fromkeys(NAMES, Role.NAMES),
    **dict.fromkeys(FIGURES, Role.POINTS),
    Kind.DATE: Role.DATE,
    Kind.TIME: Role.TIME,
    Kind.YEAR: Role.YEAR,
    Kind.MATCH: Role.MATCH,
    Kind.HAND: Role.HAND,
    Kind.NOTE: Role.NOTE,
}
_OUTCOMES = (Kind.WINNER, Kind.LOSER)


def propose(layout: Layout, roster: Roster, target: Decimal) -> None:
    """First each column by itself, then the columns together, and last by their figures."""
    for column in layout.columns:
        _propose_column(column, layout, roster)
    _set_aside_other_names(layout)
    _set_aside_sums(layout)
    proposal = _what_rows_are(layout, target)
    layout.rows_are = layout.ask("rows", MATCHES, PLAYERS, HANDS, LEAVE_OUT, proposal=proposal)
    if layout.rows_are == PLAYERS:
        _keep_one_player_a_row(layout)
    for column in [*layout.having(Role.DATE)[1:], *_unused_names(layout, roster)]:
        column.propose(Role.UNUSED, is_open=True)
    proven, has_totals = _proven_players(layout, target), bool(layout.having(Role.POINTS))
    for column in layout.having(Role.PERSON):
        # Where the totals have columns of their own, even a known name heads something else.
        column.propose(Role.PERSON, is_open=has_totals or (column.is_open and column not in proven))


def _propose_column(column: Column, layout: Layout, roster: Roster) -> None:
    players = [name for name in layout.answers.get("players", "").split(",") if name]
    names = (column.person, *written_names(column.person))
    if (answer := layout.answers.get(column.key, "")) in list(Role):
        column.answer(Role(answer))
    elif any(find_name(name, players) is not None for name in names):
        column.answer(Role.PERSON)
    elif role := _evident_role(column, roster):
        column.propose(role)
    elif players:
        column.answer(Role.UNUSED)
    else:
        column.propose(Role.PERSON if column.has_figures else Role.UNUSED, is_open=True)


def _evident_role(column: Column, roster: Roster) -> Role | None:
    role = _ROLE_OF.get(column.kind, Role.UNUSED)
    # "Biz" may stand over the scores: who that is, is asked with the names.
    if column.has_figures and (roster.knows(column.person) or column.kind is Kind.TEAM):
        return Role.PERSON
    if not column.cells or (column.kind and _cells_fit(column, role)):
        return role
    if not column.heading and all(cell.is_date for cell in column.cells):
        return Role.DATE
    if not column.heading and [cell.points for cell in column.cells[:2]] == [1, 2]:
        return Role.HAND
    return None


def _cells_fit(column: Column, role: Role) -> bool:
    match role:
        case Role.DATE:
            return any(cell.date for cell in column.cells)
        case Role.TIME:
            return any(read_time(cell.text) for cell in column.cells)
        case Role.POINTS:
            return column.has_figures
        case Role.NAMES:
            return not column.has_figures
    return True


def _set_aside_other_names(layout: Layout) -> None:
    """Where other columns give the sides, "Kazanan" and "Kaybeden" name no further ones."""
    names = layout.having(Role.NAMES)
    has_people = len(layout.having(Role.PERSON)) > 1 and not layout.having(Role.POINTS)
    has_sides = sum(column.kind not in (*_OUTCOMES, Kind.OPPONENT) for column in names) > 1
    for column in names:
        if column.kind is Kind.WINNER and (has_people or has_sides):
            column.propose(Role.WINNER)
        elif has_people or (column.kind is Kind.LOSER and has_sides):
            column.propose(Role.UNUSED, is_open=True)


def _set_aside_sums(layout: Layout) -> None:
    """Beside the people's columns, or two of "Puan", "Toplam" only adds them up."""
    points = layout.having(Role.POINTS)
    has_people = len(layout.having(Role.PERSON)) > 1 and not layout.having(Role.NAMES)
    has_scores = sum(column.kind is Kind.POINTS for column in points) > 1
    for column in points:
        if has_people or (has_scores and column.kind is Kind.TOTAL):
            column.propose(Role.UNUSED)


def _what_rows_are(layout: Layout, target: Decimal) -> str:
    names, points = layout.having(Role.NAMES), layout.having(Role.POINTS)
    is_dated = bool(layout.having(Role.DATE))
    is_league_table = not is_dated and any(it.kind is Kind.TALLY for it in layout.columns)
    if is_league_table or not layout.rows or not (points or len(layout.having(Role.PERSON)) > 1):
        return LEAVE_OUT
    if names and points:
        has_outcomes = any(column.kind in _OUTCOMES for column in names)
        has_two_totals = len(points) > 1 or any(cell.totals for cell in points[0].cells)
        return MATCHES if len(names) > 1 and (has_outcomes or has_two_totals) else PLAYERS
    if points:
        return MATCHES if len(points) > 1 else ""
    best = [max(scores.values()) for row in layout.rows if (scores := _scores(row, layout))]
    won = sum(score >= target for score in best)
    if not won and _ends_in_their_sum(layout):
        return HANDS
    if not layout.having(Role.HAND):
        return MATCHES if 2 * won >= len(best) else ""
    # Where most rows win by themselves, "Tur" numbers matches. But one hand can win a sheet.
    is_one_hand_each = len(best) == len(layout.tables) and not is_dated
    return HANDS if 2 * won <= len(best) or is_one_hand_each else MATCHES


def _ends_in_their_sum(layout: Layout) -> bool:
    added: Counter[Column] = Counter()
    for row in layout.tables[0].rows:
        if row.keyword is Kind.TOTAL:
            return bool(added) and _scores(row, layout) == dict(added)
        added.update(_scores(row, layout))
    return False


def _keep_one_player_a_row(layout: Layout) -> None:
    """Of several columns of names, or of totals, it is asked which is the row's own."""
    for column in layout.having(Role.NAMES):
        if column.kind is Kind.OPPONENT:
            column.propose(Role.OPPONENT)
    names = [column for column in layout.having(Role.NAMES) if column.kind is not Kind.PARTNER]
    for rivals in (names, layout.having(Role.POINTS)):
        for column in rivals:
            column.propose(column.role, is_open=len(rivals) > 1)


def _unused_names(layout: Layout, roster: Roster) -> list[Column]:
    cells = {cell.text for column in layout.having(Role.NAMES) for cell in column.cells}
    cells |= {column.person for column in layout.having(Role.PERSON)}
    playing = {fold(name) for cell in cells for name in written_names(cell)}

    def is_mostly_names(column: Column) -> bool:
        texts = {cell.text for cell in column.cells if cell.is_text}
        return 2 * sum(fold(text) in playing or roster.knows(text) for text in texts) > len(texts)

    return list(filter(is_mostly_names, layout.having(Role.UNUSED)))


def _scores(row: Row, layout: Layout) -> dict[Column, Decimal]:
    people = layout.having(Role.PERSON)
    return {it: points for it in people if (points := row.at(it.index).points) is not None}


def _proven_players(layout: Layout, target: Decimal) -> list[Column]:
    rows = [_scores(row, layout) for row in layout.rows]
    is_of_hands = layout.rows_are == HANDS
    proven = _proven_by_hands(rows) if is_of_hands else _proven_by_matches(rows, target)
    return [column for column in proven if _may_be_a_name(column, layout)]


def _proven_by_matches(rows: list[dict[Column, Decimal]], target: Decimal) -> list[Column]:
    """Only by matches of two or four: a third figure fits any match, and may be the bill."""
    proofs: Counter[Column] = Counter()
    for row in rows:
        totals = sorted(row.values())
        if len(totals) in (2, 4) and _halves_agree(totals) and totals[0] < totals[-1] >= target:
            proofs.update(row.keys())
    # The bill is in every row, and beside a missing total it would pass for an opponent once.
    may_be_bills = [it for it in proofs if len(it.cells) == len(rows) > 3 and proofs[it] == 1]
    return [column for column in proofs if column not in may_be_bills]


def _proven_by_hands(rows: list[dict[Column, Decimal]]) -> list[Column]:
    proofs, repeats_of_the_best = Counter[Column](), Counter[Column]()
    for row in rows:
        scores = sorted(row.values())
        if _halves_agree(scores):
            proofs.update(row.keys())
        if len(scores) == 3 and scores[1] == scores[2]:
            repeats_of_the_best.update(it for it, score in row.items() if score == scores[2])
    # A column that always repeats the best score may be the hand's value.
    if len(rows) in repeats_of_the_best.values():
        return []
    return [column for column, count in proofs.items() if count >= 0.75 * len(column.cells)]


def _halves_agree(scores: list[Decimal]) -> bool:
    """Those who played together have the same score. `scores` are in order."""
    if len(scores) == 4:
        return scores[0] == scores[1] and scores[2] == scores[3]
    return len(scores) < 3 or (len(scores) == 3 and scores[1] in (scores[0], scores[2]))


def _may_be_a_name(column: Column, layout: Layout) -> bool:
    heading = column.heading
    is_repeated = layout.tables[0].headings.count(heading) > 1
    if not heading or "\n" in heading or find_month(heading) or is_repeated:
        return False
    # "Mavi puan" may stand beside the columns that name Mavi's players.
    others = (it for it in layout.columns if it.cells and it.role is not Role.DATE)
    has_unknown_words = any(not (it.kind or it.has_figures) for it in others)
    return column.person == heading or not has_unknown_words
