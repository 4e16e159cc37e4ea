"""A result as it is shown around. It never holds a link."""

from typing import Any

from scorekeeper.models import Match
from scorekeeper.rules import format_points, standing, teams
from scorekeeper.web.i18n import _
from scorekeeper.web.wording import game, times


def result_card(match: Match) -> dict[str, Any]:
    names, result = match.names, standing(match.record())
    sides = sorted(teams(len(names)), key=lambda team: -result.totals[team[0]])
    footer = [times.date(match.started_local)]
    if not match.result:
        footer.append(_("Hands: %(count)s", count=match.hand_count))
    outcome = game.outcome(result, names)[0] if result.finished else _("The score so far")
    return {
        "headline": _why_it_does_not_count(match) or outcome,
        "footer": " · ".join(footer),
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


def _why_it_does_not_count(match: Match) -> str | None:
    if match.deleted:
        return _("This match is deleted. It counts for nothing.")
    return _("This match was abandoned.") if match.abandoned and not match.finished else None


def result_text(card: dict[str, Any]) -> str:
    lines = [f"🃏 Kanasta: {card['headline']}"]
    for side in card["sides"]:
        mark = " 🏆" if side["won"] else f" ({card['stamp']})" if side["rubik"] else ""
        lines.append(f"{side['names']}: {side['total']}{mark}")
    return "\n".join([*lines, card["footer"]])
