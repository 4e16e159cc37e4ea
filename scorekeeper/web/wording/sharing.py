"""A result as it is shown around. It never holds a link."""

from typing import Any

from scorekeeper.models import Match
from scorekeeper.rules import format_points, standing, teams
from scorekeeper.web.i18n import _
from scorekeeper.web.wording import game, times


def result_card(match: Match) -> dict[str, Any]:
    names, result = match.names, standing(match.record())
    sides = sorted(teams(len(names)), key=lambda team: -result.totals[team[0]])
    hands = _("Hands: %(count)s", count=match.hand_count)
    return {
        "headline": game.outcome(result, names)[0] if result.finished else _("The score so far"),
        "footer": f"{times.date(match.started_local)} · {hands}",
        "stamp": _("RUBIK"),
        "sides": [
            {
                "names": game.join_names(team, names),
                "total": format_points(result.totals[team[0]]),
                "won": team[0] in result.winners,
                "rubik": team[0] in result.rubik,
            }
            for team in sides
        ],
    }


def result_text(card: dict[str, Any]) -> str:
    lines = [f"🃏 Kanasta: {card['headline']}"]
    for side in card["sides"]:
        mark = " 🏆" if side["won"] else f" ({card['stamp']})" if side["rubik"] else ""
        lines.append(f"{side['names']}: {side['total']}{mark}")
    return "\n".join([*lines, card["footer"]])
