"""Made-up but believable matches, for the demo and the benchmark."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from decimal import Decimal
from random import Random

from scorekeeper.rules import Hand, Match, Side, standing, teams
from scorekeeper.rules.records import Seats

PLAYERS = ("Ayşe", "Ali", "Elif", "Can", "Işık", "İpek")
_KEENNESS = (6, 6, 5, 5, 2, 2)
_MATCHES_AN_EVENING = 3
_CANASTA_ODDS = {"dirty": 52, "clean": 26, "dirty_trump": 14, "clean_trump": 8}


def season(count: int, end: datetime, days: int = 270, seed: int = 260) -> Iterator[Match]:
    """`count` finished matches, a few each evening, over the `days` before `end`."""
    random = Random(seed)
    evenings = -(-count // _MATCHES_AN_EVENING)
    for number in range(count):
        evening, turn = divmod(number, _MATCHES_AN_EVENING)
        if not turn:
            players = _table(random)
            day = end - timedelta(days=1 + days * (evenings - 1 - evening) // evenings)
        started = day.replace(hour=19 + turn, minute=random.randrange(30), second=0, microsecond=0)
        match = Match(players, id=f"sample-{number + 1}", started=started)
        while not standing(match).finished:
            match = replace(match, hands=(*match.hands, random_hand(random, len(players))))
        yield match


def random_hand(random: Random, player_count: int) -> Hand:
    """A hand that proper play could produce."""
    seating = teams(player_count)
    if player_count == 3:
        solo = random.randrange(3)
        seating = ((solo,), tuple(seat for seat in range(3) if seat != solo))
    out = random.randrange(2)
    first_fiy = 0 if player_count == 3 else random.choice((out, out, 1 - out))
    fiys = [first_fiy, random.choice((out, out, 1 - out))]
    return Hand(
        tuple(
            _side(random, seats, went_out=index == out, fiys=fiys.count(index))
            for index, seats in enumerate(seating)
        )
    )


def _table(random: Random) -> tuple[str, ...]:
    size = random.choice((2, 3, 3, 4, 4, 4))
    seated: dict[str, None] = {}
    while len(seated) < size:
        seated[random.choices(PLAYERS, _KEENNESS)[0]] = None
    return tuple(seated)


def _side(random: Random, seats: Seats, *, went_out: bool, fiys: int) -> Side:
    if not (went_out or fiys) and random.random() < 0.15:
        return Side(seats=seats, never_opened=True)
    count = random.choice((1, 1, 2, 2, 3) if went_out else (0, 1, 1, 2))
    kinds = random.choices([*_CANASTA_ODDS], [*_CANASTA_ODDS.values()], k=count)
    twos = int(went_out and random.random() < 0.01)
    unplayed = int(bool(fiys) and not went_out and random.random() < 0.15)
    holding = not went_out or len(seats) == 2
    return Side(
        seats=seats,
        clean=kinds.count("clean"),
        dirty=kinds.count("dirty"),
        clean_trump=kinds.count("clean_trump"),
        dirty_trump=kinds.count("dirty_trump"),
        dirty_twos=twos,
        fiys_played=fiys - unplayed,
        fiys_unplayed=unplayed,
        went_out=went_out,
        table=Decimal(random.randint(18, 30)) / 2 + 5 * count + 7 * twos,
        hand=Decimal(random.randint(1, 14)) / 2 + 8 * unplayed if holding else Decimal(0),
    )
