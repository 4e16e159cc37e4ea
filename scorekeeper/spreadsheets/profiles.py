"""What a column holds, taken over its rows."""

import re
from collections import Counter
from decimal import Decimal
from functools import cached_property
from itertools import combinations, pairwise

from scorekeeper.rules import HouseRules
from scorekeeper.spreadsheets.cells import Shape, read_points, shape_of
from scorekeeper.spreadsheets.dates import find_date, read_serial
from scorekeeper.spreadsheets.grid import Row
from scorekeeper.spreadsheets.records import Column
from scorekeeper.spreadsheets.vocabulary import read_heading
from scorekeeper.spreadsheets.words import words_of

# Hands, cups of tea and league points stay below this. Totals seldom do.
FEW = 40
_COMPARED = 8
_NEARLY_A_TOTAL = re.compile(r"[^:]{0,8}\d[\dOo]([^:]{0,8}$| ?\()")


class Profile:
    def __init__(self, column: Column, rows: list[Row]) -> None:
        self.column = column
        self.heading = read_heading(column.heading)
        self.kind = self.heading.kind
        self.cells = [row.cell(column.index) for row in rows]
        self.shapes = Counter(map(shape_of, self.cells))
        self.filled = len(rows) - self.shapes[Shape.EMPTY] - self.shapes[Shape.ABSENT]

    def mostly(self, *shapes: Shape) -> bool:
        return 0 < self.filled <= 2 * sum(self.shapes[shape] for shape in shapes)

    @cached_property
    def numeric(self) -> bool:
        return self.mostly(Shape.NUMBER)

    @cached_property
    def worded(self) -> bool:
        return self.mostly(Shape.TEXT) and not self.numeric

    @cached_property
    def values(self) -> list[Decimal | None]:
        return [read_points(text) if text else None for text in self.cells]

    @cached_property
    def numbers(self) -> list[Decimal]:
        return [value for value in self.values if value is not None]

    @cached_property
    def highest(self) -> Decimal:
        return max(self.numbers, default=Decimal(0))

    @cached_property
    def words(self) -> set[str]:
        return {word for text in set(self.cells) for word in words_of(text[:80]) if len(word) > 1}

    @cached_property
    def holds_dates(self) -> bool:
        """Also those that could be numbers: with no year, or with their format lost."""
        dates = sum(bool(find_date(text) or read_serial(text)) for text in self.cells if text)
        return 0 < self.filled <= 2 * dates

    @cached_property
    def counts_up(self) -> bool:
        """1, 2, 3, perhaps starting again."""
        numbers = self.numbers
        steps = [after - before for before, after in pairwise(numbers) if after != 1]
        return bool(numbers) and numbers[0] == 1 and all(step in (0, 1) for step in steps)


def is_unlike_totals(
    profile: Profile, people: list[Profile], rules: HouseRules, *, by_hand: bool
) -> bool:
    """Whether numbers under an unknown word are too odd to be taken for a player's unasked."""
    numbers = profile.numbers
    others = [other for other in people if other is not profile and other.filled]
    if len(others) < 2 or not numbers:
        return False
    always = len(numbers) == len(profile.cells)
    is_money = always and len(numbers) > 2 and all(it and not it % 50 for it in numbers)
    if is_money or min(numbers) > 3 * rules.target:
        return True
    if len(numbers) > 1 and len(others) <= _COMPARED and _is_worked_out(profile, others):
        return True
    if any(number % 1 or number < 0 for number in numbers) or not any(numbers):
        return False
    if by_hand or not any(other.highest >= rules.target for other in others):
        return len(numbers) > 2 and profile.highest <= 4
    if profile.highest <= FEW:
        return len(numbers) > 2 or (always and (len(numbers) > 1 or profile.highest <= 15))
    return always and len(numbers) > 3 and profile.highest <= rules.rubik_line


def looks_mistyped(profile: Profile) -> bool:
    cells = [text for text in profile.cells if text and not text.startswith("#")]
    rare = len(cells) < 2 or len(cells) * 2 < len(profile.cells)
    return profile.highest > FEW or (rare and all(_NEARLY_A_TOTAL.match(text) for text in cells))


def _is_worked_out(profile: Profile, others: list[Profile]) -> bool:
    """The difference or the sum of two columns to its left, in every row."""
    earlier = [other for other in others if other.column.index < profile.column.index]
    return any(
        all(
            own is not None and one and two and abs(own) in (abs(one - two), one + two)
            for own, one, two in zip(profile.values, first.values, second.values, strict=True)
        )
        for first, second in combinations(earlier, 2)
    )
