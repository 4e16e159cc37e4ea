"""What players write down: a match, its hands, and each side's figures."""

from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from scorekeeper.rules.cards import Card
from scorekeeper.rules.house import STANDARD, HouseRules
from scorekeeper.rules.points import ZERO

CANASTAS = ("clean", "dirty", "clean_trump", "dirty_trump", "clean_twos", "dirty_twos")
COUNTS = (*CANASTAS, "fiys_played", "fiys_unplayed")
FLAGS = ("went_out", "never_opened")
CARD_POINTS = ("table", "hand")
SIDE_FIELDS = (*COUNTS, *FLAGS, *CARD_POINTS, "score")

Seats = tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class Side:
    """One player or two partners in one hand. A `score` stands instead of all other figures."""

    seats: Seats
    clean: int = 0
    dirty: int = 0
    clean_trump: int = 0
    dirty_trump: int = 0
    clean_twos: int = 0
    dirty_twos: int = 0
    fiys_played: int = 0
    fiys_unplayed: int = 0
    went_out: bool = False
    never_opened: bool = False
    table: Decimal = ZERO
    hand: Decimal = ZERO
    score: Decimal | None = None

    @property
    def bare(self) -> bool:
        return self.score is not None

    @property
    def canastas(self) -> int:
        return self.clean + self.dirty + self.clean_trump + self.dirty_trump + self.twos

    @property
    def twos(self) -> int:
        return self.clean_twos + self.dirty_twos

    @property
    def fiys(self) -> int:
        return self.fiys_played + self.fiys_unplayed

    def is_halved(self, player_count: int) -> bool:
        """Whether this is the pair among three, who split their score."""
        return player_count == 3 and len(self.seats) == 2

    def figures(self) -> dict[str, int | Decimal]:
        """The fields that were filled in."""
        filled = {name: value for name in SIDE_FIELDS if (value := getattr(self, name))}
        return filled if self.score is None else filled | {"score": self.score}


@dataclass(frozen=True)
class Hand:
    """`played_by` names who played a seat, where that was not its present holder."""

    sides: tuple[Side, ...]
    id: str | None = None
    dealer: int | None = None
    trump: Card | None = None
    played_by: tuple[tuple[int, str], ...] = ()

    @property
    def solo(self) -> Side | None:
        """With three players, the side that played alone against a pair."""
        if sorted(len(side.seats) for side in self.sides) != [1, 2]:
            return None
        return min(self.sides, key=lambda side: len(side.seats))


@dataclass(frozen=True)
class Match:
    """`start` is empty, or holds a total carried over from paper for every seat.

    A past match has every seat's final total in `result`, in place of hands and a start.
    """

    players: tuple[str, ...]
    hands: tuple[Hand, ...] = ()
    start: tuple[Decimal, ...] = ()
    rules: HouseRules = STANDARD
    first_dealer: int = 0
    id: str | None = None
    started: datetime | None = None
    note: str = ""
    result: tuple[Decimal, ...] = ()

    @property
    def starting_totals(self) -> tuple[Decimal, ...]:
        return self.start or (ZERO,) * len(self.players)

    def players_of(self, hand: Hand) -> tuple[str, ...]:
        """Who played each seat in this hand."""
        others = dict(hand.played_by)
        return tuple(others.get(seat, holder) for seat, holder in enumerate(self.players))


def teams(player_count: int) -> tuple[Seats, ...]:
    """The seats that share a total for the whole match."""
    if player_count == 4:
        return (0, 2), (1, 3)
    return tuple((seat,) for seat in range(player_count))
