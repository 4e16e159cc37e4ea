"""Evenings whose dates have no year, made up at random."""

from datetime import date, timedelta
from random import Random

import pytest

from tests.spreadsheets.books import read


def evenings(random):
    """A week or two apart, and often over a New Year."""
    days = [date(2019, 1, 1) + timedelta(random.randrange(365))]
    for _ in range(random.randint(5, 40)):
        days.append(days[-1] + timedelta(random.choice([7, 7, 14])))
    return days


def reading_of(days, year):
    """The loser's total numbers the row."""
    rows = (f"{day:%d.%m};262;{number}" for number, day in enumerate(days))
    return read("\n".join(["Tarih;Oya;Sarp", *rows]).encode(), year=str(year))


def days_read(reading):
    return {int(min(match.result)): match.started.date() for match in reading.matches}


@pytest.mark.parametrize("order", [1, -1], ids=["oldest first", "newest first"])
def test_they_are_all_read_from_the_first_ones_year(order):
    for seed in range(30):
        days = evenings(Random(seed))[::order]
        reading = reading_of(days, days[0].year)
        assert (reading.open_questions, days_read(reading)) == ([], dict(enumerate(days))), seed


@pytest.mark.parametrize("order", [1, -1], ids=["oldest first", "newest first"])
def test_a_mistyped_month_moves_no_other_row_unasked(order):
    unasked = 0
    for seed in range(100):
        random = Random(seed)
        days = evenings(random)[::order]
        slip = random.randrange(1, len(days))
        typed = [*days]
        typed[slip] = days[slip].replace(day=min(days[slip].day, 28), month=random.randint(1, 12))
        reading = reading_of(typed, days[0].year)
        if not reading.open_questions:
            unasked += 1
            others = {number: day for number, day in enumerate(days) if number != slip}
            assert days_read(reading).items() >= others.items(), seed
    assert unasked > 60
