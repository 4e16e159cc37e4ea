"""Ranked lines as people read them: with names, in the order asked for, and as a card to share."""

import unicodedata
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from babel.numbers import get_decimal_symbol

from scorekeeper.rules import league
from scorekeeper.rules.league import Line
from scorekeeper.web.i18n import _, language
from scorekeeper.web.wording.game import join_names

Names = Mapping[int, str]

SORTS: dict[str, Callable[[Line], float]] = {
    "played": lambda line: line.played,
    "won": lambda line: line.won,
    "share": lambda line: line.share_won or 0,
    "given": lambda line: line.rubiks_given,
    "suffered": lambda line: line.rubiks_suffered,
}
# More rows than this make a picture too small to read in a chat.
CARD_ROWS = 16


def ordered(table: list[Line], names: Names, sort: str = "") -> list[Line]:
    """By rank unless `sort` names a column. Equals go by the alphabet, not by who came first."""
    column = SORTS.get(sort, lambda _line: 0)

    def spelling(line: Line) -> list[str]:
        return [unicodedata.normalize("NFD", names[one]).casefold() for one in line.members]

    return sorted(table, key=lambda line: (-column(line), line.rank, spelling(line)))


def measure(line: Line, by_points: bool = False) -> str:
    if by_points:
        return str(line.points)
    return f"{line.rounded_strength(line.decimals):.{line.decimals}f}".replace(
        ".", _point(language())
    )


@cache
def _point(code: str) -> str:
    return get_decimal_symbol(code)


def explanation(by_points: bool) -> str:
    if by_points:
        return _(
            "A win is %(win)s point, and %(rubik)s when somebody goes rubik.",
            win=league.WIN_POINTS,
            rubik=league.RUBIK_POINTS,
        )
    return _(
        "Strength is %(even)s if you win as often as luck would give, and moves further"
        " the more matches prove you better or worse.",
        even=league.EVEN_STRENGTH,
    )


def card(table: list[Line], names: Names, period: str, by_points: bool) -> dict[str, Any]:
    """What the script that draws pictures takes."""
    footer = [period, _("Points") if by_points else _("Strength")]
    if len(table) > CARD_ROWS:
        footer.append(_("The first %(shown)s of %(count)s", shown=CARD_ROWS, count=len(table)))
    return {
        "headline": _("League table"),
        "footer": " · ".join(footer),
        "fileName": "kanasta-league.png",
        "rows": [
            {
                "names": f"{line.rank}. {join_names(line.members, names)}",
                "figure": measure(line, by_points),
                "detail": _("won %(won)s of %(played)s", won=line.won, played=line.played),
                "won": line.rank == 1,
            }
            for line in ordered(table, names)[:CARD_ROWS]
        ],
    }
