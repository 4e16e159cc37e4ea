"""The pack: two decks and three jokers."""

from dataclasses import dataclass
from decimal import Decimal

from scorekeeper.rules.points import HALF, ONE
from scorekeeper.rules.problems import Refused

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
LOW_CARD, HIGH_CARD, ACE = HALF, ONE, Decimal("1.5")
PACK_SIZE = 107
PACK_POINTS = 91

# Phones follow a suit with a selector that asks for its emoji or its text form.
_SUIT_LETTERS = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0e\ufe0f")


@dataclass(frozen=True)
class Card:
    """A rank and a suit's letter; the joker has no suit."""

    rank: str
    suit: str = ""

    def __str__(self) -> str:
        return self.rank + self.suit

    @property
    def wild(self) -> bool:
        return self.rank in ("2", "JK")

    @property
    def points(self) -> Decimal:
        if self.rank == "A":
            return ACE
        return LOW_CARD if self.rank in ("3", "4", "5", "6", "7") else HIGH_CARD


JOKER = Card("JK")
COPIES = {Card(rank, suit): 2 for suit in SUITS for rank in RANKS} | {JOKER: 3}
TRUMPS = tuple(card for suit in SUITS for rank in RANKS if not (card := Card(rank, suit)).wild)


def parse_card(text: str) -> Card:
    """Reads `10H`, `10♥` or `JK`, in either letter case."""
    plain = text.strip().upper().translate(_SUIT_LETTERS)
    if plain == "JK":
        return JOKER
    if plain[:-1] not in RANKS or plain[-1] not in SUITS:
        raise Refused.because("bad_card", "unreadable_card", text=text[:40])
    return Card(plain[:-1], plain[-1])


def parse_trump(text: str) -> Card:
    card = parse_card(text)
    if card.wild:
        raise Refused.because("bad_card", "wild_trump", text=str(card))
    return card
