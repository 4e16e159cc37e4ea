"""Strict readers for the values of a JSON document. Each refuses what it cannot take as meant."""

import re
from collections.abc import Callable, Collection, Mapping
from datetime import datetime
from decimal import Decimal
from typing import Any, TypeVar

from scorekeeper import limits
from scorekeeper.ledger.wire import MATCH_YEARS
from scorekeeper.rules import Refused, parse_points
from scorekeeper.rules.problems import located, problem, refuse_any

T = TypeVar("T")

_UNSTORABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def optional(fields: Mapping[str, Any], name: str, read: Callable[[Any], T]) -> T | None:
    """Null counts as left out. Not for figures: JavaScript writes a NaN as null."""
    if fields.get(name) is None:
        return None
    with located(field=name):
        return read(fields[name])


def read_object(value: object, known: Collection[str] | None = None) -> dict[str, Any]:
    """A copy of the fields. With `known`, any other field is refused by name."""
    if not isinstance(value, dict):
        raise Refused.because("bad_format", "not_an_object")
    if known is not None:
        refuse_any(
            problem("unknown_field").at(field=str(name)[:40]) for name in value if name not in known
        )
    return dict(value)


def read_list(value: object, code: str = "bad_format") -> list[Any]:
    if not isinstance(value, list):
        raise Refused.because(code, "not_a_list")
    return value


def read_text(value: object, code: str = "bad_format") -> str:
    if not isinstance(value, str):
        raise Refused.because(code, "not_text")
    return value


def read_note(value: object) -> str:
    note = _UNSTORABLE.sub("", read_text(value)).strip()
    limits.refuse_over(limits.NOTE_LENGTH, len(note), "long_note")
    return note


def read_flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise Refused.because("bad_number", "not_a_flag")
    return value


def read_number(value: object) -> Decimal:
    """A JSON number, or text such as `"12,5"`."""
    if isinstance(value, str):
        return parse_points(value)
    if isinstance(value, int | float | Decimal) and not isinstance(value, bool):
        number = Decimal(value)
        if number.is_finite():
            return number
    raise Refused.because("bad_number", "not_a_number")


def read_time(value: object, years: range = MATCH_YEARS) -> datetime:
    try:
        moment = datetime.fromisoformat(read_text(value, "bad_date").strip())
    except ValueError:
        raise Refused.because("bad_date") from None
    offset = moment.utcoffset()
    if offset is None or offset.total_seconds() % 60 or moment.year not in years:
        raise Refused.because("bad_date")
    return moment


def read_whole(value: object, low: int, high: int) -> int:
    if not isinstance(value, int) or isinstance(value, bool) or not low <= value <= high:
        raise Refused.because("bad_number", "bad_count", low=low, high=high)
    return value
