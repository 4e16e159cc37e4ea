"""From an entry to a match: seats its players, and doubts what a finished match cannot be."""

import re
from dataclasses import replace
from decimal import Decimal

from scorekeeper import limits
from scorekeeper.rules import STANDARD, Hand, HouseRules, Match, Side, standing, teams
from scorekeeper.rules.checks import SCORE_SPAN
from scorekeeper.rules.names import LONGEST_NAME
from scorekeeper.rules.points import QUARTER
from scorekeeper.spreadsheets.names import Roster, written_names
from scorekeeper.spreadsheets.records import KEEP, Entry
from scorekeeper.spreadsheets.vocabulary import fold

# In targets. A match ends with the hand that passes one, so totals beyond these are slips or sums.
_HIGHEST, _HIGHEST_LOSING = Decimal("2.5"), Decimal("1.4")

# A player, and the index of the entry's side whose figures are theirs.
Seat = tuple[str, int]


def match_of(entry: Entry, roster: Roster, rules: HouseRules) -> Match | None:
    """The match, with no id or date yet."""
    if not (seats := _seat(entry, roster)):
        return None
    players = tuple(name for name, _ in seats)
    totals = tuple(entry.sides[side].total for _, side in seats)
    _doubt_figures(entry, totals, rules.target)
    winners = {fold(name) for name in written_names(entry.winner)}
    for player, total in zip(players, totals, strict=True):
        if total < max(totals) and fold(player) in winners:
            entry.doubt("other_winner", KEEP, name=player)
    if len(entry.note) > limits.NOTE_LENGTH:
        entry.doubt("long_note", "cut", most=limits.NOTE_LENGTH)
    match = Match(players, rules=rules, result=totals, note=entry.note[: limits.NOTE_LENGTH])
    if entry.hands and not entry.is_doubted and max(totals) >= rules.target:
        return _with_hands(entry, match, seats)
    return match


def _seat(entry: Entry, roster: Roster) -> list[Seat]:
    """Partners sit opposite."""
    sides = [roster.players(side.cells) for side in entry.sides]
    cells = [" & ".join(side.cells) for side in entry.sides]
    joined = [cell for cell, names in zip(cells, sides, strict=True) if len(names) > 1]
    if len(joined) == 1 < len(sides) and re.fullmatch(r"(\w+ )*\w+-\w+( \w+)*", joined[0]):
        entry.doubt("hyphen", "single", text=joined[0])
        sides = [names if len(names) == 1 else joined for names in sides]
    seats = [(name, index) for index, names in enumerate(sides) for name in names]
    names = [name for name, _ in seats]
    if len(sides) < 2:
        entry.doubt("too_few")
    elif len(seats) > 4:
        entry.doubt("five" if len(seats) == 5 else "too_many", count=len(seats))
    elif odd := [name for name in names if not _is_name(name, entry)]:
        entry.doubt("not_a_name", text=odd[0])
    elif twice := [name for name in names if names.count(name) > 1]:
        entry.doubt("named_twice", name=twice[0])
    elif [len(side) for side in sides] == [2, 2]:
        return [seats[0], seats[2], seats[1], seats[3]]
    elif any(len(side) != 1 for side in sides):
        entry.doubt("uneven_sides")
    else:
        return seats if len(seats) < 4 else _by_equal_totals(entry, seats)
    return []


def _is_name(name: str, entry: Entry) -> bool:
    is_figure = any(map(str.isdigit, name)) and not any(map(str.isalpha, name))
    is_odd = is_figure or name.startswith(("#", "?")) or not name.strip('"“”')
    return len(name) <= LONGEST_NAME and (entry.from_our_workbook or not is_odd)


def _by_equal_totals(entry: Entry, seats: list[Seat]) -> list[Seat]:
    totals = [side.total for side in entry.sides]
    for partner in (2, 1, 3):
        one, other = (index for index in (1, 2, 3) if index != partner)
        if totals[0] == totals[partner] and totals[one] == totals[other]:
            return [seats[0], seats[one], seats[partner], seats[other]]
    entry.doubt("no_partners")
    return []


def _doubt_figures(entry: Entry, totals: tuple[Decimal, ...], target: Decimal) -> None:
    for figure in (*(score for hand in entry.hands for score in hand), *entry.start, *totals):
        if not SCORE_SPAN.low <= figure <= SCORE_SPAN.high:
            entry.doubt("far_too_high", total=figure)
        elif figure % QUARTER:
            entry.doubt("not_quarters", text=str(figure))
    *_, second, best = sorted(totals[team[0]] for team in teams(len(totals)))
    if best == second:
        entry.doubt("level", total=best)
    if entry.from_our_workbook:
        return
    furthest, scale = max(totals, key=abs), max(target, STANDARD.target)
    if best < target:
        entry.doubt("below_target", KEEP, total=best, target=target)
    elif second > _HIGHEST_LOSING * scale and not entry.hands:
        entry.doubt("both_past", KEEP, target=target)
    elif abs(furthest) > _HIGHEST * scale and not entry.hands:
        entry.doubt("far_too_high", KEEP, total=furthest)


def hand_id(number: int) -> str:
    return f"h{number}"


def _with_hands(entry: Entry, result: Match, seats: list[Seat]) -> Match:
    """Where the hands do not make this very result, only the totals can be kept."""
    sides = [(team, [seats[at][1] for at in team]) for team in teams(len(seats))]
    rows = [*entry.hands, entry.start] if entry.start else entry.hands
    if any(len({row[at] for at in columns}) > 1 for row in rows for _, columns in sides):
        entry.doubt("partners_differ", "totals")
        return result
    if len(entry.hands) > limits.HANDS_PER_MATCH:
        entry.doubt("many_hands", "totals", most=limits.HANDS_PER_MATCH)
        return result
    hands = tuple(
        Hand(tuple(Side(seats=team, score=row[at[0]]) for team, at in sides), id=hand_id(number))
        for number, row in enumerate(entry.hands, 1)
    )
    start = tuple(entry.start[side] for _, side in seats) if entry.start else ()
    match = replace(result, result=(), hands=hands, start=start)
    counted = sum(hand.counted for hand in standing(match).hands)
    if counted < len(hands) or max(start, default=0) >= match.rules.target:
        entry.doubt("played_on", "totals", hand=counted)
        return result
    return match
