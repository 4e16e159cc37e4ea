"""What an update from a file would change in a match, a line for each change."""

from typing import Any

from scorekeeper.ledger import Copy
from scorekeeper.ledger.changes import Change, changes_between
from scorekeeper.ledger.copy import find_hand
from scorekeeper.ledger.mirror import first_seating
from scorekeeper.ledger.sheet import credited_players, number_at, scores_of
from scorekeeper.rules import HouseRules, format_points
from scorekeeper.rules.records import teams
from scorekeeper.web.i18n import N_, _, isolated
from scorekeeper.web.wording.game import house_rule, house_rule_value, join_names
from scorekeeper.web.wording.melds import card_face
from scorekeeper.web.wording.problems import fill
from scorekeeper.web.wording.times import date_and_time

_SUBJECTS = {
    "hand": N_("Hand %(number)s"),
    "dealer": N_("Dealer of hand %(number)s"),
    "trump": N_("Trump of hand %(number)s"),
    "seat": N_("Player"),
    "note": N_("Note"),
    "started": N_("Began at"),
    "winner": N_("Winner"),
}
_STATEMENTS = {
    ("deleted", True): N_("This match was deleted."),
    ("deleted", False): N_("The match is restored."),
    ("abandoned", True): N_("This match was abandoned."),
    ("abandoned", False): N_("The match is played on."),
    ("turned", True): N_("The seating is reversed."),
    ("turned", False): N_("The seating is reversed."),
    ("clash", True): N_("Hand %(number)s was saved differently on two phones"),
    ("clash", False): N_("Hand %(number)s is settled."),
}


def change_lines(held: Copy, caught_up: Copy) -> list[str]:
    known = {hand.id for old in held.hands if (hand := find_hand(caught_up, old.id))}
    changes = changes_between(held, caught_up)
    others = [change for change in changes if change.kind != "hand" or change.at in known]
    count = len(changes) - len(others)
    added = [_("New hands: %(count)s", count=count)] if count else []
    return added + [_line(first_seating(caught_up), change) for change in others]


def rule_differences(before: HouseRules, after: HouseRules) -> list[str]:
    return [
        f"{house_rule(name)}: {house_rule_value(value)} → {house_rule_value(vars(after)[name])}"
        for name, value in vars(before).items()
        if value != vars(after)[name]
    ]


def _line(copy: Copy, change: Change) -> str:
    kind = change.kind
    hand = find_hand(copy, change.at) if kind == "hand" else None
    place = hand.place if hand else change.at
    facts = {"number": number_at(copy, place) if isinstance(place, tuple) else 0}
    if statement := _STATEMENTS.get((kind, bool(change.now))):
        return fill(statement, facts)
    if kind == "rules":
        return "; ".join(rule_differences(change.was, change.now))
    if kind == "total":
        what = join_names(teams(len(copy.players))[change.at], copy.players)
    else:
        what = fill(_SUBJECTS[kind], facts)
    before, after = (_shown(copy, kind, value) or "–" for value in (change.was, change.now))
    if before != after:
        return _("%(what)s: was %(before)s, now %(after)s", what=what, before=before, after=after)
    return _("%(what)s: details changed", what=what)


def _shown(copy: Copy, kind: str, value: Any) -> str:
    if value is None:
        return _("Deleted").lower() if kind == "hand" else ""
    match kind:
        case "hand":
            scores = scores_of(copy, value)
            return " / ".join(format_points(scores[team[0]]) for team in teams(len(scores)))
        case "seat":
            stints, holder = value
            return " → ".join(map(isolated, [*(stint.name for stint in stints), holder]))
        case "dealer":
            return str(copy.players[value])
        case "trump":
            return card_face(value)
        case "winner":
            return join_names(value, credited_players(copy))
        case "started":
            return date_and_time(value)
        case "note":
            return f"“{value}”" if value else ""
    return format_points(value)
