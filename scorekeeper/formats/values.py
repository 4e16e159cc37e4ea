"""Strict readers for the values of a JSON document. Each refuses what it cannot take as meant."""

import re
from datetime import datetime
from decimal import Decimal
from typing import Any

from scorekeeper import limits
from scorekeeper.ledger.json_values import read_text
from scorekeeper.ledger.wire_reader import MATCH_YEARS
from scorekeeper.rules import Refused, parse_points

_UNSTORABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def filled(**fields: Any) -> dict[str, Any]:
    """A file leaves out what is empty."""
    return {name: value for name, value in fields.items() if value}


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
