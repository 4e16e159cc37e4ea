"""Whether some melds, laid together, open."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from scorekeeper.rules.cards import COPIES, PACK_SIZE, Card, parse_card
from scorekeeper.rules.house import STANDARD, HouseRules
from scorekeeper.rules.melds import IllegalMeld, Meld, read_meld
from scorekeeper.rules.points import ZERO
from scorekeeper.rules.problems import Refused


@dataclass(frozen=True)
class Opening:
    melds: tuple[Meld | IllegalMeld, ...]
    needed: Decimal

    @property
    def legal(self) -> list[Meld]:
        return [meld for meld in self.melds if isinstance(meld, Meld)]

    @property
    def points(self) -> Decimal:
        return sum((meld.points for meld in self.legal), ZERO)

    @property
    def has_clean_run(self) -> bool:
        return any(meld.can_open for meld in self.legal)

    @property
    def has_points(self) -> bool:
        return self.points >= self.needed

    @property
    def obstacles(self) -> list[str]:
        found = {
            "illegal_meld": len(self.legal) < len(self.melds),
            "short": not self.has_points,
            "no_natural_run": not self.has_clean_run,
        }
        return [obstacle for obstacle, present in found.items() if present]

    @property
    def opens(self) -> bool:
        return not self.obstacles


def parse_meld(text: str) -> tuple[Card, ...]:
    words = text.replace(",", " ").replace("\ufeff", " ").split()
    if len(words) > PACK_SIZE:
        raise Refused.because("too_large", "too_many_cards", most=PACK_SIZE)
    return tuple(parse_card(word) for word in words)


def judge_opening(
    melds: Sequence[Sequence[Card]], total: Decimal = ZERO, rules: HouseRules = STANDARD
) -> Opening:
    """`total` is the player's total in the match, which sets the threshold."""
    if sum(map(len, melds)) > PACK_SIZE:
        raise Refused.because("too_large", "too_many_cards", most=PACK_SIZE)
    used: Counter[Card] = Counter()
    read = []
    for cards in melds:
        used.update(cards)
        in_pack = all(used[card] <= COPIES[card] for card in cards)
        read.append(read_meld(cards) if in_pack else IllegalMeld(tuple(cards), "too_many_copies"))
    return Opening(tuple(read), rules.opening_for(total))
