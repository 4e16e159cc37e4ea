"""The orders that break ties. The script must agree with them to the letter."""

import json
from collections.abc import Iterable
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from typing import Any, TypeVar

from scorekeeper.rules import Card, HouseRules, Side, plain_number
from scorekeeper.rules.points import plain_values

T = TypeVar("T")


def plain_sides(sides: Iterable[Side]) -> list[dict[str, Any]]:
    return [{"seats": sorted(side.seats)} | plain_values(side.figures()) for side in sides]


def _plain(value: object) -> object:
    match value:
        case Decimal():
            return plain_number(value)
        case datetime():
            return value.isoformat()
        case Card():
            return str(value)
        case HouseRules():
            return value.plain()
        case Side():
            return plain_sides([value])[0]
    return vars(value)


_CANONICAL = json.JSONEncoder(sort_keys=True, separators=(",", ":"), default=_plain)


def canonical(value: object) -> str:
    """The value's JSON on the wire, with sorted keys, no spaces and only ASCII."""
    return _CANONICAL.encode(value)


def same(a: object, b: object) -> bool:
    # Python calls one instant in two zones equal, but the players' clocks differ.
    return a == b and not (isinstance(a, datetime) and canonical(a) != canonical(b))


def higher(a: T, b: T) -> T:
    """None is the lowest, so that a trump noted on one phone outlasts its clearing on another."""
    if a is None:
        return b
    return b if b is not None and not same(a, b) and canonical(b) > canonical(a) else a


def id_order(hand_id: str) -> tuple[int, str]:
    return len(hand_id), hand_id


@lru_cache(maxsize=1024)
def play_of(sides: tuple[Side, ...]) -> str:
    """Equal for two hands exactly when they record the same play."""
    plain = plain_sides(sides)
    for side in plain:
        if side.get("never_opened"):
            side.pop("hand", None)
    return ",".join(sorted(map(canonical, plain)))
