"""Points as people type and read them. Every value is an exact multiple of a quarter."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from scorekeeper.rules.problems import Problem, Refused, problem

ZERO = Decimal(0)
QUARTER = Decimal("0.25")
HALF = Decimal("0.5")
ONE = Decimal(1)
LONGEST_SUM = 200

_GLYPHS = {"¼": QUARTER, "½": HALF, "¾": Decimal("0.75")}
_GLYPH_OF = {value: glyph for glyph, value in _GLYPHS.items()}
_FRACTIONS = _GLYPHS | {"1/4": QUARTER, "1/2": HALF, "2/4": HALF, "3/4": _GLYPHS["¾"]}
_PLAIN_SIGNS = str.maketrans("−–—⁄,", "---/.")
# Two decimals at most: "1.000" and "1,500" are thousands to some readers and not to others.
_DECIMAL = re.compile(r"[0-9]+(\.[0-9]{0,2})?|\.[0-9]{1,2}")
_MIXED = re.compile(r"(?:([0-9]+) ?)?([¼½¾])|(?:([0-9]+) )?([0-9]/[0-9])")


def parse_points(text: str) -> Decimal:
    """Reads `12,5`, `12.5`, `12½`, `12 1/2` or a sum of those, the same in every language."""
    unreadable = Refused.because("bad_number", "unreadable_number", text=text[:40])
    if len(text) > LONGEST_SUM:
        raise Refused.because("bad_number", "sum_too_long", most=LONGEST_SUM)
    plain = " ".join(text.translate(_PLAIN_SIGNS).split())
    signed = plain if plain.startswith(("+", "-")) else f"+{plain}"
    pieces = re.split(r"([+-])", signed)[1:]
    total = ZERO
    for sign, term in zip(pieces[::2], pieces[1::2], strict=True):
        value = _term(term.strip())
        if value is None:
            raise unreadable
        total += value if sign == "+" else -value
    return total


def _term(text: str) -> Decimal | None:
    if _DECIMAL.fullmatch(text):
        return Decimal(text)
    if mixed := _MIXED.fullmatch(text):
        fraction = _FRACTIONS.get(mixed[2] or mixed[4])
        if fraction is not None:
            return Decimal(mixed[1] or mixed[3] or 0) + fraction
    return None


def format_points(points: Decimal | float, *, signed: bool = False) -> str:
    """`18¾`, `−5½` or `½`; with `signed`, a gain has a plus."""
    whole, part = divmod(abs(Decimal(points)), 1)
    sign = "−" if points < 0 else "+" if signed and points > 0 else ""
    if part and part not in _GLYPH_OF:
        return f"{sign}{abs(points)}"
    return f"{sign}{int(whole) if whole or not part else ''}{_GLYPH_OF.get(part, '')}"


def plain_number(points: Decimal | int) -> int | float:
    """For JSON. A float holds any number of quarters exactly."""
    whole = int(points)
    return whole if whole == points else float(points)


def plain_values(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: plain_number(value) if isinstance(value, Decimal) else value
        for name, value in fields.items()
    }


@dataclass(frozen=True)
class Span:
    """The values that a figure may take."""

    low: int
    high: int
    step: Decimal = ONE

    def __contains__(self, value: Decimal | int) -> bool:
        if not Decimal(value).is_finite() or not self.low <= value <= self.high:
            return False
        # Compared, not divided: a remainder rounds away a long tail of digits.
        return value == int(value / self.step) * self.step

    def problems(self, value: Decimal | int, field: str) -> Iterator[Problem]:
        if value not in self:
            reason = "bad_count" if self.step == ONE else "bad_points"
            facts = {"low": self.low, "high": self.high, "step": self.step}
            yield problem("bad_number", reason, **facts).at(field=field)
