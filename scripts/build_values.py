"""Writes rule values and limits as TypeScript, so that Python alone states them.

Run it after changing one: python -m scripts.build_values
"""

import json
from dataclasses import is_dataclass
from decimal import Decimal
from pathlib import Path

from scorekeeper import limits
from scorekeeper.rules import (
    arranging,
    cards,
    checks,
    deal,
    house,
    league,
    melds,
    names,
    points,
    queries,
    records,
)

SCRIPTS = Path(__file__).resolve().parent.parent / "static/js"
HEADING = "// Generated from the Python by `python -m scripts.build_values`. Do not edit.\n"

_NAMES = {
    arranging: "MOST_ARRANGED",
    cards: "RANKS SUITS LOW_CARD HIGH_CARD ACE PACK_SIZE PACK_POINTS",
    checks: "FIYS LONGEST_ID COUNT_SPAN CARD_POINTS_SPAN SCORE_SPAN PAIR_SCORE_SPAN",
    deal: "HAND_SIZE FIRST_FIY_FOR_THREE",
    house: "STANDARD BOUNDS PAIR_ROUNDINGS",
    melds: "SHORTEST_MELD CANASTA_SIZE HIGH_ACE NEARLY_ACE_TO_ACE LAST_PLACE_TO_SLIDE",
    names: "LONGEST_NAME LONGEST_CLEANED",
    points: "LONGEST_SUM",
    queries: "LEAST_TABLE",
    records: "CANASTAS COUNTS FLAGS CARD_POINTS SIDE_FIELDS",
}
# These keep their exact types, because they name fields.
_EXACT = {*_NAMES[records].split(), "MOST_CANASTAS"}


def sources() -> dict[Path, str]:
    return {SCRIPTS / "rules/values.ts": HEADING + _values()}


def _values() -> str:
    values = {
        name: getattr(module, name) for module, listed in _NAMES.items() for name in listed.split()
    }
    values["CARD_COPIES"] = cards.COPIES[cards.TRUMPS[0]]
    values["JOKER_COPIES"] = cards.COPIES[cards.JOKER]
    values["MOST_CANASTAS"] = list(queries.MOST_CANASTAS.items())
    values["league"] = league.VALUES
    values |= {name: value for name, value in vars(limits).items() if name.isupper()}
    return "".join(_declaration(name, value) for name, value in values.items())


def _declaration(name: str, value: object) -> str:
    literal = json.dumps(value, default=_plain, ensure_ascii=False)
    return f"export const {name} = {literal}{' as const' if name in _EXACT else ''};\n"


def _plain(value: object) -> object:
    if isinstance(value, Decimal):
        return points.plain_number(value)
    if is_dataclass(value) and not isinstance(value, type):
        return vars(value)
    raise TypeError(f"{value!r} has no form in TypeScript")


if __name__ == "__main__":
    for path, source in sources().items():
        path.write_text(source, encoding="utf-8", newline="\n")
