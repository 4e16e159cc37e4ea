"""Column types that store the rules package's values exactly."""

import json
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from typing import Any, TypeVar

from sqlalchemy import BigInteger, Dialect, Text, TypeDecorator

from scorekeeper.ledger.order import plain_sides as plain_sides
from scorekeeper.ledger.places import Place
from scorekeeper.rules import Card, Hand, HouseRules, Side, parse_card, plain_number
from scorekeeper.rules.points import plain_values
from scorekeeper.rules.records import CARD_POINTS

T = TypeVar("T")


@dataclass(frozen=True)
class Correction:
    """What a hand said until it was corrected at `at`, which is None if it lost a tie instead.

    `edits` is how many corrections had led to it, where that is not its index among them.
    """

    at: datetime | None
    before: Hand
    edits: int | None = None


class _Encoded(TypeDecorator[T]):
    impl: Any = Text

    def encode(self, value: T) -> Any:
        raise NotImplementedError

    def decode(self, stored: Any) -> T:
        raise NotImplementedError

    def process_bind_param(self, value: T | None, dialect: Dialect) -> Any:
        return None if value is None else self.encode(value)

    def process_result_value(self, value: Any, dialect: Dialect) -> T | None:
        return None if value is None else self.decode(value)


class Quarters(_Encoded[Decimal]):
    """Points as whole quarters, so that the database's own sums are exact too."""

    impl = BigInteger
    cache_ok = True

    def encode(self, value: Decimal) -> int:
        return int(value * 4)

    def decode(self, stored: int) -> Decimal:
        return Decimal(stored) / 4


class CardText(_Encoded[Card]):
    cache_ok = True

    def encode(self, value: Card) -> str:
        return str(value)

    def decode(self, stored: str) -> Card:
        return parse_card(stored)


class HouseRulesText(_Encoded[HouseRules]):
    cache_ok = True

    def encode(self, value: HouseRules) -> str:
        return _compact(plain_values(vars(value)))

    def decode(self, stored: str) -> HouseRules:
        return _house_rules(stored)


class SidesText(_Encoded[tuple[Side, ...]]):
    cache_ok = True

    def encode(self, value: tuple[Side, ...]) -> str:
        return _compact(plain_sides(value))

    def decode(self, stored: str) -> tuple[Side, ...]:
        return _sides(json.loads(stored))


class CorrectionsText(_Encoded[tuple[Correction, ...]]):
    cache_ok = True

    def encode(self, value: tuple[Correction, ...]) -> str:
        return _compact(
            [
                {
                    "at": correction.at and correction.at.isoformat(),
                    "edits": correction.edits,
                    "sides": plain_sides(correction.before.sides),
                    "dealer": correction.before.dealer,
                    "trump": correction.before.trump and str(correction.before.trump),
                }
                for correction in value
            ]
        )

    def decode(self, stored: str) -> tuple[Correction, ...]:
        return tuple(
            Correction(
                entry["at"] and datetime.fromisoformat(entry["at"]),
                Hand(
                    _sides(entry["sides"]),
                    dealer=entry["dealer"],
                    trump=entry["trump"] and parse_card(entry["trump"]),
                ),
                entry.get("edits"),
            )
            for entry in json.loads(stored)
        )


class PlaceText(_Encoded[Place]):
    cache_ok = True

    def encode(self, value: Place) -> str:
        return ",".join(map(str, value))

    def decode(self, stored: str) -> Place:
        return tuple(map(int, stored.split(",")))


class TotalsText(_Encoded[tuple[Decimal, ...]]):
    cache_ok = True

    def encode(self, value: tuple[Decimal, ...]) -> str:
        return ",".join(str(plain_number(total)) for total in value)

    def decode(self, stored: str) -> tuple[Decimal, ...]:
        return tuple(map(Decimal, stored.split(",")))


def _sides(stored: list[dict[str, Any]]) -> tuple[Side, ...]:
    for side in stored:
        side["seats"] = tuple(side["seats"])
        for name in (*CARD_POINTS, "score"):
            if name in side:
                side[name] = Decimal(side[name])
    return tuple(Side(**side) for side in stored)


@lru_cache(maxsize=256)
def _house_rules(stored: str) -> HouseRules:
    return HouseRules(**json.loads(stored, parse_int=Decimal, parse_float=Decimal))


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
