"""Whatever is played, the app's figures are Python's."""

from dataclasses import replace
from datetime import datetime, timedelta, timezone
from decimal import Decimal
from random import Random

import pytest

from scorekeeper import rules
from scorekeeper.sample import random_hand
from scorekeeper.store import hands, matches
from scorekeeper.store.tables import Group, db
from tests.stats.in_the_app import AppFigures, served_figures

PEOPLE = ("Ali", "Banu", "Can", "Deniz", "Elif")
NEW_YEAR = datetime(2026, 1, 1, tzinfo=timezone(timedelta(hours=3)))
TWOS = ("clean_twos", "dirty_twos")


def any_hand(random, count):
    """Scores are few and round, so that records are often equalled."""
    hand = random_hand(random, count)
    if random.random() < 0.1:
        first, second = (side.seats for side in hand.sides)
        twos = rules.Side(seats=first, table=Decimal(9), **{random.choice(TWOS): 1})
        return rules.Hand((twos, rules.Side(seats=second, never_opened=True)))
    if random.random() < 0.4:
        return hand
    seating = rules.teams(count) if random.random() < 0.1 else [one.seats for one in hand.sides]
    return rules.Hand(
        tuple(
            rules.Side(seats=seats, score=Decimal(random.choice((-20, 0, 50, 130, 260))))
            for seats in seating
        )
    )


def any_match(random, number):
    count = random.choice((2, 3, 4, 4))
    *players, spare = random.sample(PEOPLE, count + 1)
    started = NEW_YEAR + timedelta(days=random.choice((-40, -1, 0, 1)), hours=random.randrange(9))
    started = started.astimezone(timezone(timedelta(hours=random.choice((3, 3, 3, -5)))))
    match = rules.Match(tuple(players), id=f"m{number}", started=started)
    if random.random() < 0.2:
        totals = random.sample((0, 100, 130, 200, 260, 300), len(rules.teams(count)))
        result = (Decimal(totals[seat % len(totals)]) for seat in range(count))
        return replace(match, result=tuple(result))
    played = [any_hand(random, count) for _ in range(random.randrange(8))]
    if random.random() < 0.4:
        # The one who sat first may have played every hand that counts.
        seat, until = random.randrange(count), random.randrange(1, 6)
        played[:until] = [replace(hand, played_by=((seat, spare),)) for hand in played[:until]]
    return replace(match, hands=tuple(played))


def play_season(random, group):
    stored = [matches.start_match(group, any_match(random, number))[0] for number in range(40)]
    for match in stored:
        mishap = random.randrange(10)
        if mishap == 0:
            matches.delete_match(match)
        elif mishap == 2 and match.copy.hands:
            hands.delete_hand(match, random.choice(match.copy.hands).id)


@pytest.mark.parametrize("seed", range(4))
def test_any_season(app, api, node, seed):
    with app.app_context():
        play_season(Random(seed), db.session.get(Group, 1))
    in_app = AppFigures(app, node)
    for days in ({}, {"since": "2026-01-01"}, {"since": "2025-12-31", "until": "2025-12-31"}):
        assert in_app("groupFigures", days) == served_figures(api, **days)
