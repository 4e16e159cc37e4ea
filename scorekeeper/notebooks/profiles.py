"""What a column holds, taken over its rows."""

from collections import Counter
from decimal import Decimal
from functools import cached_property
from itertools import pairwise

from scorekeeper.notebooks.cells import Shape, read_points, shape_of
from scorekeeper.notebooks.dates import read_date, read_serial
from scorekeeper.notebooks.grid import Row
from scorekeeper.notebooks.records import Column
from scorekeeper.notebooks.vocabulary import read_heading
from scorekeeper.notebooks.words import words_of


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
    def words(self) -> set[str]:
        return {word for text in set(self.cells) for word in words_of(text[:80]) if len(word) > 1}

    @cached_property
    def holds_dates(self) -> bool:
        """Also those that could be numbers: with no year, or with their format lost."""
        dates = sum(bool(read_date(text) or read_serial(text)) for text in self.cells if text)
        return 0 < self.filled <= 2 * dates

    @cached_property
    def counts_up(self) -> bool:
        """1, 2, 3, perhaps starting again."""
        numbers = self.numbers
        steps = [after - before for before, after in pairwise(numbers) if after != 1]
        return bool(numbers) and numbers[0] == 1 and all(step in (0, 1) for step in steps)
