"""Laying loose cards in the best melds.

Any meld can be cut into legal pieces of three to five cards, so the search lays only those, and
they are joined again afterwards. It is a branch and bound on the points left over, which takes
the card that fits the fewest pieces first, and remembers the positions that failed.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import combinations
from typing import NamedTuple

from scorekeeper.rules.cards import COPIES, JOKER, RANKS, SUITS, Card
from scorekeeper.rules.house import STANDARD, HouseRules
from scorekeeper.rules.melds import HIGH_ACE, SHORTEST_MELD, IllegalMeld, Meld, read_meld
from scorekeeper.rules.opening import Opening, judge_opening
from scorekeeper.rules.points import ZERO
from scorekeeper.rules.problems import Refused

MOST_ARRANGED = 30

_SIZES = (5, 4, 3)
# Costs are in half points, so a card costs 1 to 3. With this added, two cost more than any one.
_SURCHARGE = 2
_PACK = list(COPIES)


@dataclass(frozen=True)
class Arrangement:
    opening: Opening
    left: tuple[Card, ...]

    @property
    def runs_out(self) -> bool:
        """It opens, and leaves at most the discard."""
        return self.opening.opens and len(self.left) <= 1


class _Piece(NamedTuple):
    """`naturals` are places in the pack, a two at home among them. Any wild may be the wild."""

    naturals: tuple[int, ...]
    wild: bool
    wilds: int
    """How many of the hand's wilds it takes, a two at home included."""
    can_open: bool


class _Position(NamedTuple):
    """`held` leaves out the jokers, which are used as wilds before any two is."""

    held: tuple[int, ...]
    wilds_used: int
    needs_run: bool


def arrange(
    cards: Sequence[Card], total: Decimal = ZERO, rules: HouseRules = STANDARD
) -> Arrangement:
    """Running out comes first, then a run that can open, then the most points."""
    if len(cards) > MOST_ARRANGED:
        raise Refused.because("too_large", "too_many_to_arrange", most=MOST_ARRANGED)
    for card, copies in Counter(cards).items():
        if copies > COPIES[card]:
            raise Refused.because("bad_card", "too_many_copies", text=str(card), most=COPIES[card])
    hand = sorted(cards, key=_PACK.index)
    pieces = _pieces(hand)
    has_run = any(piece.can_open for piece in pieces)

    def laid(chosen: list[_Piece]) -> Arrangement:
        melds, left = _melds_of(chosen, hand)
        return Arrangement(judge_opening(_joined(melds), total, rules), tuple(left))

    out = laid(_Search(hand, _SURCHARGE).cheapest(pieces, True, 3 + _SURCHARGE))
    return out if out.runs_out else laid(_Search(hand, 0).cheapest(pieces, has_run, 3 * len(hand)))


def _pieces(hand: Sequence[Card]) -> list[_Piece]:
    """Longest first, and of two readings of the same cards the one that can open."""
    found: dict[tuple[tuple[int, ...], int], _Piece] = {}
    for size in _SIZES:
        for cards, can_open in (*_runs(size, set(hand)), *_sets(size, hand)):
            naturals, wild = tuple(map(_PACK.index, cards)), len(cards) < size
            if can_open or (naturals, size) not in found:
                wilds = wild + sum(card.wild for card in cards)
                found[naturals, size] = _Piece(naturals, wild, wilds, can_open)
    return [piece for piece in found.values() if piece.wilds <= sum(card.wild for card in hand)]


def _runs(size: int, hand: set[Card]) -> Iterator[tuple[Sequence[Card], bool]]:
    for suit in SUITS:
        ladder = [Card(rank, suit) for rank in (*RANKS, "A")]
        for first in range(HIGH_ACE - size + 1):
            row = ladder[first : first + size]
            # A gap past the end is no gap.
            for gap in range(size + 1):
                naturals = row[:gap] + row[gap + 1 :]
                if hand.issuperset(naturals):
                    yield naturals, max(gap, size - gap - 1) >= SHORTEST_MELD


def _sets(size: int, hand: Sequence[Card]) -> Iterator[tuple[Sequence[Card], bool]]:
    for rank in RANKS:
        alike = [card for card in hand if card.rank == rank and not card.wild]
        for naturals in (*combinations(alike, size - 1), *combinations(alike, size)):
            yield naturals, False


def _wilds_left(twos: int, jokers: int) -> int:
    """How many of the spare wilds find no room in melds of twos, which take a joker each."""
    laid = twos + min(jokers, twos // 2)
    return twos + jokers - (laid if laid >= SHORTEST_MELD else 0)


class _Search:
    def __init__(self, hand: Sequence[Card], surcharge: int) -> None:
        self._held = tuple(_PACK.index(card) for card in hand if card != JOKER)
        self._twos = {at for at in self._held if _PACK[at].wild}
        self._jokers = hand.count(JOKER)
        self._costs = [int(2 * card.points) + surcharge for card in _PACK]
        self._failed: dict[_Position, int] = {}
        self._unspent = 0

    def cheapest(self, pieces: list[_Piece], with_run: bool, allowance: int) -> list[_Piece]:
        """The pieces that leave over the least; none if that costs more than `allowance`."""
        start = _Position(self._held, 0, with_run)
        best: list[_Piece] = []
        while (better := self._lay(start, pieces, allowance)) is not None:
            best, allowance = better, allowance - self._unspent - 1
        return best

    def _lay(self, now: _Position, pieces: list[_Piece], allowance: int) -> list[_Piece] | None:
        if allowance <= self._failed.get(now, -1):
            return None
        chosen = self._branch(now, pieces, allowance)
        if chosen is None:
            self._failed[now] = allowance
        return chosen

    def _branch(self, now: _Position, pieces: list[_Piece], allowance: int) -> list[_Piece] | None:
        held, wilds_used, needs_run = now
        naturals = [at for at in held if at not in self._twos]
        spare = len(held) - len(naturals) + self._jokers - wilds_used
        pieces = [piece for piece in pieces if piece.wilds <= spare and _holds(held, piece)]
        if needs_run and not any(piece.can_open for piece in pieces):
            return None
        choices = Counter(at for piece in pieces for at in piece.naturals)
        dead = [at for at in naturals if at not in choices]
        room = allowance - sum(self._costs[at] for at in dead)
        if not pieces:
            jokers = max(self._jokers - wilds_used, 0)
            wilds = _wilds_left(spare - jokers, jokers)
            self._unspent = room - wilds * self._costs[_PACK.index(JOKER)]
            return None if self._unspent < 0 else []
        if dead:
            return self._lay(now._replace(held=_without(held, dead)), pieces, room)
        card = min(naturals, key=choices.__getitem__)
        for piece in (piece for piece in pieces if card in piece.naturals):
            rest = _without(held, piece.naturals)
            after = _Position(rest, wilds_used + piece.wild, needs_run and not piece.can_open)
            if (chosen := self._lay(after, pieces, room)) is not None:
                return [piece, *chosen]
        passed = now._replace(held=_without(held, [card]))
        return self._lay(passed, pieces, room - self._costs[card])


def _holds(held: tuple[int, ...], piece: _Piece) -> bool:
    return all(held.count(at) >= piece.naturals.count(at) for at in piece.naturals)


def _without(held: Sequence[int], taken: Iterable[int]) -> tuple[int, ...]:
    rest = list(held)
    for at in taken:
        rest.remove(at)
    return tuple(rest)


def _melds_of(pieces: list[_Piece], hand: Sequence[Card]) -> tuple[list[list[Card]], list[Card]]:
    """Gives each piece its wild, and lays the spare ones as melds of twos."""
    melds = [[_PACK[at] for at in piece.naturals] for piece in pieces]
    rest = list((Counter(hand) - Counter(card for meld in melds for card in meld)).elements())
    wilds = [card for card in rest if card.wild]
    for piece, meld in zip(pieces, melds, strict=True):
        if piece.wild:
            meld.append(wilds.pop())
    while JOKER in wilds and len(wilds) - wilds.count(JOKER) >= 2:
        melds.append([wilds.pop(0), wilds.pop(0), wilds.pop()])
    twos = [card for card in wilds if card != JOKER]
    if melds and all(card.wild for card in melds[-1]):
        melds[-1] += twos
    elif len(twos) >= SHORTEST_MELD:
        melds.append(twos)
    left = Counter(hand) - Counter(card for meld in melds for card in meld)
    return melds, list(left.elements())


def _joined(pieces: list[list[Card]]) -> list[list[Card]]:
    """Joins the pieces again, the clean ones first."""
    for clean in (True, False):
        for one, other in combinations(range(len(pieces)), 2):
            whole = read_meld(pieces[one] + pieces[other])
            if not isinstance(whole, Meld) or whole.clean != clean:
                continue
            if not any(_spoils(whole, read_meld(pieces[at])) for at in (one, other)):
                rest = [cards for at, cards in enumerate(pieces) if at not in (one, other)]
                return _joined([*rest[:one], list(whole.cards), *rest[one:]])
    return pieces


def _spoils(whole: Meld, part: Meld | IllegalMeld) -> bool:
    return isinstance(part, Meld) and (
        part.can_open > whole.can_open or (part.canasta and part.clean > whole.clean)
    )
