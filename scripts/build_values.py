"""Writes rule values, limits and shared wording as TypeScript, so that Python alone states them.

Run it after changing one: python -m scripts.build_values
"""

import json
from collections.abc import Mapping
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
from scorekeeper.web.wording import game, problems
from scorekeeper.web.wording import melds as meld_wording

SCRIPTS = Path(__file__).resolve().parent.parent / "static/js"
HEADING = "// Generated from the Python by `python -m scripts.build_values`. Do not edit.\n"

_NAMES = {
    arranging: "MOST_ARRANGED",
    cards: "RANKS SUITS LOW_CARD HIGH_CARD ACE PACK_SIZE PACK_POINTS",
    checks: "FIYS LONGEST_ID COUNT_SPAN CARD_POINTS_SPAN SCORE_SPAN PAIR_SCORE_SPAN",
    deal: "HAND_SIZE FIRST_FIY_FOR_THREE",
    house: "BOUNDS PAIR_ROUNDINGS",
    melds: "SHORTEST_MELD CANASTA_SIZE HIGH_ACE NEARLY_ACE_TO_ACE LAST_PLACE_TO_SLIDE",
    names: "LONGEST_NAME LONGEST_CLEANED",
    points: "LONGEST_SUM",
    queries: "LEAST_TABLE",
    records: "CANASTAS COUNTS FLAGS CARD_POINTS SIDE_FIELDS",
}
# These keep their exact types, because they name fields.
_EXACT = {*_NAMES[records].split(), "MOST_CANASTAS"}

_WORDING = {
    game: "FIGURES QUERIES HOUSE_RULES RAISED_STAYS PAIR_ROUNDINGS",
    meld_wording: "ILLEGAL_MELDS MELD_KINDS CANASTA_BONUSES SLIDES ANSWERS CARD_NAMES SUIT_NAMES"
    " RANK_NAMES",
    problems: "ABOUT_A_TOTAL PLACES",
}
# The scripts look these up by any text. The other tables keep their exact keys, for tsc to check.
_OPEN_TABLES = {"FIGURES", "QUERIES", "PAIR_ROUNDINGS", "RANK_NAMES"}
# Of all the reasons for a refusal, those that the app says too.
_REASONS = """
    unreadable_number bad_count bad_points line_above_target raised_below_opening player_count
    empty_name long_name same_name unknown_player player_gone two_seats bad_seat long_short_name
    blank_side too_many_fiys two_twos_canastas level_result hand_deleted finished match_deleted
    unreadable_card too_many_cards other_match unknown_field other_format same_id
    days_reversed bad_day large_file long_note long_group_name too_many_to_arrange too_many_hands
    too_many_corrections too_many_match_corrections too_many_players groups_closed short_link
    watch_only
"""


def sources() -> dict[Path, str]:
    return {
        SCRIPTS / "rules/values.ts": HEADING + _values(),
        SCRIPTS / "ui/wording.ts": HEADING + _wording(),
    }


def _wording() -> str:
    tables = {
        name: getattr(module, name)
        for module, listed in _WORDING.items()
        for name in listed.split()
    }
    tables["REASONS"] = {reason: problems.REASONS[reason] for reason in _REASONS.split()}
    return 'import { N_ } from "./words";\n' + "".join(
        _table(name, messages) for name, messages in tables.items()
    )


def _table(name: str, messages: Mapping[str, str]) -> str:
    annotation = ": Record<string, string>" if name in _OPEN_TABLES else ""
    rows = "".join(
        f"  {key}: N_({json.dumps(message, ensure_ascii=False)}),\n"
        for key, message in messages.items()
    )
    return f"\nexport const {name}{annotation} = {{\n{rows}}};\n"


def _values() -> str:
    values = {
        name: getattr(module, name) for module, listed in _NAMES.items() for name in listed.split()
    }
    values["STANDARD"] = house.STANDARD.plain()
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
