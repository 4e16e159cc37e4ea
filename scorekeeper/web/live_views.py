"""What the plain score sheet shows."""

from typing import Any

from flask import render_template
from markupsafe import Markup

from scorekeeper import limits, rules
from scorekeeper.actions.copies import copy_of
from scorekeeper.ledger import CopyHand, Version, record_of, sheet_of
from scorekeeper.ledger.records import coming_dealer, coming_trump, hand_record
from scorekeeper.ledger.sheet import credited_in, history_of
from scorekeeper.models import Match
from scorekeeper.web.client_state import match_state
from scorekeeper.web.wording.changes import rule_differences

VIEWS = {"sheet": "sheet/_live.html", "table": "sheet/_board.html"}
_CORRECTIONS_SHOWN = 3


def live_view(match: Match, view: str) -> dict[str, Any]:
    """The state and the view's HTML, as a page of the first release asks for them."""
    html = render_template(VIEWS[view], **view_context(match))
    return {"state": match_state(match), "html": Markup(html)}


def view_context(match: Match) -> dict[str, Any]:
    copy = copy_of(match)
    record = record_of(copy)
    standing = rules.standing(record)
    # The first release let a match gather far more corrections than a page can show.
    crowded = sum(len(hand.corrections) for hand in copy.hands) > limits.CORRECTIONS_PER_MATCH

    def latest_history(hand: CopyHand) -> tuple[list[Version], bool]:
        """The newest first, and whether there is more."""
        history = history_of(hand)[::-1]
        shown = history[: 1 if crowded else _CORRECTIONS_SHOWN]
        return shown, len(shown) < len(history)

    return {
        "match": match,
        "names": record.players,
        "credited": credited_in(record, standing),
        "start": record.start,
        "sides": rules.teams(len(record.players)),
        "sheet": sheet_of(copy),
        "standing": standing,
        "dealer": coming_dealer(copy),
        "trump": coming_trump(copy),
        "dealers": rules.dealers(record),
        "players_of": lambda hand: record.players_of(hand_record(copy, hand)),
        "rematch_differences": rule_differences(copy.rules, match.group.house_rules),
        "latest_history": latest_history,
    }
