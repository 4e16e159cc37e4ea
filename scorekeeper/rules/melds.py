"""The best legal reading of some cards, or why there is none."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import product
from typing import Literal

from scorekeeper.rules.cards import JOKER, RANKS, Card
from scorekeeper.rules.house import HouseRules
from scorekeeper.rules.points import ZERO

SHORTEST_MELD = 3
CANASTA_SIZE = 7
# A run's places go from the low ace, 1, to the high ace.
HIGH_ACE = 14
NEARLY_ACE_TO_ACE = 12
LAST_PLACE_TO_SLIDE = 8

Kind = Literal["run", "set", "twos"]
Slide = Literal["can_slide", "too_late", "dirty_if_late"]


@dataclass(frozen=True)
class Meld:
    """`cards` lie in table order, with the wild, if any, at `wild_at`."""

    kind: Kind
    cards: tuple[Card, ...]
    wild_at: int | None = None
    first_place: int = 0

    @property
    def clean(self) -> bool:
        return self.wild_at is None

    @property
    def points(self) -> Decimal:
        return sum((card.points for card in self.cards), ZERO)

    @property
    def canasta(self) -> bool:
        return len(self.cards) >= CANASTA_SIZE

    @property
    def can_open(self) -> bool:
        """A run with three natural cards in a row."""
        if self.kind != "run" or self.wild_at is None:
            return self.kind == "run"
        return max(self.wild_at, len(self.cards) - self.wild_at - 1) >= SHORTEST_MELD

    @property
    def slide(self) -> Slide | None:
        """What can be said of a two of the run's own suit."""
        own_two = Card("2", self._natural.suit)
        if self.kind != "run" or own_two not in self.cards:
            return None
        past_the_eight = self.first_place + len(self.cards) - 1 > LAST_PLACE_TO_SLIDE
        if self.wild_at is None:
            return "dirty_if_late" if past_the_eight else None
        if self.cards[self.wild_at] != own_two or self.cards.count(own_two) > 1:
            return None
        return "too_late" if past_the_eight else "can_slide"

    @property
    def _natural(self) -> Card:
        return self.cards[1 if self.wild_at == 0 else 0]

    def in_trump(self, trump: Card | None) -> bool:
        if trump is None or self.kind == "twos":
            return False
        card = self._natural
        return card.suit == trump.suit if self.kind == "run" else card.rank == trump.rank

    def bonus(self, trump: Card | None, rules: HouseRules) -> Decimal:
        if not self.canasta:
            return ZERO
        if self.kind == "twos":
            return rules.clean_twos if self.clean else rules.dirty_twos
        plain = rules.clean if self.clean else rules.dirty
        return plain * rules.trump_factor if self.in_trump(trump) else plain


@dataclass(frozen=True)
class IllegalMeld:
    cards: tuple[Card, ...]
    reason: str


def read_meld(cards: Sequence[Card]) -> Meld | IllegalMeld:
    """Cards come in any order. Clean beats dirty, then a reading that can open wins."""
    if len(cards) < SHORTEST_MELD:
        return IllegalMeld(tuple(cards), "too_short")
    readings = [*_sets(cards), *_runs(cards)]
    if not readings:
        return IllegalMeld(tuple(cards), _why_not(cards))
    return max(
        readings,
        key=lambda meld: (meld.clean, meld.can_open, meld.slide == "can_slide", meld.first_place),
    )


def _sets(cards: Sequence[Card]) -> Iterator[Meld]:
    rank = next((card.rank for card in cards if not card.wild), "2")
    naturals = sorted((card for card in cards if card.rank == rank), key=str)
    wilds = [card for card in cards if card.rank != rank]
    if len(wilds) <= 1 and all(card.wild for card in wilds):
        kind: Kind = "twos" if rank == "2" else "set"
        yield Meld(kind, (*naturals, *wilds), len(naturals) if wilds else None)


def _runs(cards: Sequence[Card], last_place: int = HIGH_ACE) -> Iterator[Meld]:
    suits = {card.suit for card in cards if not card.wild}
    if len(suits) != 1:
        return
    (suit,) = suits
    for first, wild in product(range(1, last_place - len(cards) + 2), {None, *cards}):
        if wild is None or wild.wild:
            wanted = [_card_at(place, suit) for place in range(first, first + len(cards))]
            yield from _lay_out(cards, wanted, wild, first)


def _lay_out(
    cards: Sequence[Card], wanted: Sequence[Card], wild: Card | None, first: int
) -> Iterator[Meld]:
    naturals = list(cards)
    if wild:
        naturals.remove(wild)
    laid, wild_at = [], None
    for index, card in enumerate(wanted):
        if card in naturals:
            naturals.remove(card)
            laid.append(card)
        elif wild and wild_at is None:
            laid.append(wild)
            wild_at = index
        else:
            return
    yield Meld("run", tuple(laid), wild_at, first)


def _card_at(place: int, suit: str) -> Card:
    return Card(RANKS[(place - 1) % len(RANKS)], suit)


def _why_not(cards: Sequence[Card]) -> str:
    naturals = [card for card in cards if not card.wild]
    ranks = [card.rank for card in naturals]
    if not naturals:
        return "too_many_jokers" if cards.count(JOKER) < len(cards) else "too_many_wilds"
    if len({card.suit for card in naturals}) > 1:
        return "mixed_suits" if len(set(ranks)) > 1 else "too_many_wilds"
    if len(cards) > HIGH_ACE:
        return "too_long"
    own_two = Card("2", naturals[0].suit) in cards
    wilds = len(cards) - len(naturals)
    if wilds - own_two > 1 or len(set(ranks)) == 1:
        return "too_many_wilds"
    # A second ace has a place only in a run from ace to ace, or one that nearly is.
    aces = 2 if len(cards) >= NEARLY_ACE_TO_ACE else 1
    if any(ranks.count(rank) > (aces if rank == "A" else 1) for rank in ranks):
        return "repeated_rank"
    if _turns_the_corner(cards):
        return "wraps"
    two_at_home = "3" in ranks or ("A" in ranks and not {"J", "Q", "K"} & set(ranks))
    return "too_many_wilds" if wilds > 1 and not two_at_home else "gap"


def _turns_the_corner(cards: Sequence[Card]) -> bool:
    """Whether this would be a run, with a natural card past the ace, if the ranks were a ring."""
    return any(
        not card.wild and run.first_place + index > HIGH_ACE
        for run in _runs(cards, last_place=2 * len(RANKS))
        for index, card in enumerate(run.cards)
    )
