"""The parts of a page that are drawn again whenever a match changes."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from flask import render_template, request
from flask_wtf.csrf import generate_csrf
from markupsafe import Markup

from scorekeeper import rules
from scorekeeper.models import Match
from scorekeeper.stats.series import evening_of, series
from scorekeeper.web.access import can_write
from scorekeeper.web.client_state import match_state
from scorekeeper.web.clients import local_now
from scorekeeper.web.i18n import language

VIEWS = {"sheet": "sheet/_live.html", "table": "table/_live.html"}
_NOTICES = ("saved", "corrected", "deleted")
_LONGEST_KEPT = 30


@dataclass(frozen=True)
class _Drawing:
    """`pieces` is the HTML cut at each CSRF token, so that it holds nothing of one visitor's."""

    state: dict[str, Any]
    pieces: list[str]


def live_view(match: Match, view: str) -> dict[str, Any]:
    """The state for scripts, and the view's HTML. A table's phones share one drawing."""
    token = generate_csrf()
    # A finished match also shows its series, which other matches change.
    personal = match.finished or any(notice in request.args for notice in _NOTICES)
    if personal or match.hand_count > _LONGEST_KEPT:
        slot = []
    else:
        about = (match.id, match.revision, match.group.house_rules)
        slot = _slot(about, (view, language(), can_write(), request.script_root))
    if not slot:
        slot.append(_draw(match, view, token))
    return {"state": slot[0].state, "html": Markup(token.join(slot[0].pieces))}


@lru_cache(maxsize=200)
def _slot(_about: object, _shown_as: object) -> list[_Drawing]:
    return []


def _draw(match: Match, view: str, token: str) -> _Drawing:
    record = match.record()
    context: dict[str, Any] = {
        "match": match,
        "names": record.players,
        "start": record.start,
        "standing": rules.standing(record),
        "deal": match.deal(record),
        "dealers": rules.dealers(record),
    }
    if match.finished:
        now = local_now().replace(tzinfo=None)
        context["series"] = series(match)
        context["tonight"] = evening_of(now) == evening_of(match.started_local)
    html = render_template(VIEWS[view], **context)
    return _Drawing(match_state(match, record), html.split(token))
