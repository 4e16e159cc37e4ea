"""What the scripts are told. They hold no rule's value of their own."""

from functools import lru_cache
from typing import Any

from scorekeeper import rules
from scorekeeper.actions.copies import copy_of
from scorekeeper.actions.people import group_document, ids_of
from scorekeeper.actions.sync import mark_of
from scorekeeper.actions.transaction import is_current
from scorekeeper.formats.match_file import write_rules
from scorekeeper.ledger import Copy
from scorekeeper.ledger.wire import abridged, as_released, write_copy
from scorekeeper.models import Group, Hand, Match
from scorekeeper.models.columns import plain_sides
from scorekeeper.rules import plain_number
from scorekeeper.rules.house import PAIR_ROUNDINGS
from scorekeeper.rules.points import plain_values
from scorekeeper.rules.scoring import weights
from scorekeeper.stats.history import recent_players
from scorekeeper.web.access import can_write
from scorekeeper.web.i18n import language
from scorekeeper.web.wording.game import opens_with
from scorekeeper.web.wording.melds import card_name


def match_state(match: Match) -> dict[str, Any]:
    record = match.record()
    return {
        "group": match.group_id,
        "id": match.public_id,
        "revision": match.revision,
        "canWrite": can_write() and not match.deleted,
        "players": record.players,
        "start": [plain_number(total) for total in record.start],
        "dealer": match.deal(record).dealer,
        "trump": match.next_trump and card_name(match.next_trump),
        "hands": [hand_state(hand) for hand in match.hands],
        "rules": rules_state(match.house_rules),
        "nextRules": rules_state(match.group.house_rules),
    }


def hand_state(hand: Hand) -> dict[str, Any]:
    return {"id": hand.public_id, "version": hand.version, "sides": plain_sides(hand.sides)}


def match_copy(match: Match, copy: Copy | None = None) -> dict[str, Any]:
    written = write_copy(abridged(copy or copy_of(match)))
    return {"copy": written, "ids": ids_of(match), "mark": mark_of(match)}


def page_copy(match: Match) -> dict[str, Any] | None:
    """None if it changed while it was read: a phone must never merge halves of two revisions."""
    copy = match_copy(match)
    return copy if is_current(match) else None


def group_head(group: Group, can_write: bool) -> dict[str, Any]:
    """All that a phone keeps of a group besides its matches."""
    return _standing(group, can_write) | group_document(group)


def _standing(group: Group, can_write: bool) -> dict[str, Any]:
    return {"id": group.id, "uid": group.uid, "sample": group.sample, "can_write": can_write}


def released_copy(copy: Copy) -> dict[str, Any]:
    """As a page of release 1.1 knows a match."""
    return write_copy(as_released(abridged(copy)))


def group_copy(group: Group, can_write: bool) -> dict[str, Any]:
    """As a page of release 1.1 knows a group. Who played last comes first."""
    players = [
        {"name": player.name, "short": player.short_name, "former": player.former_names}
        for player in recent_players(group.id, group.players)
    ]
    details = {"name": group.name, "named": group.named, "rules": write_rules(group.house_rules)}
    return _standing(group, can_write) | details | {"players": players}


def group_state(group: Group, names: list[str]) -> dict[str, Any]:
    house_rules = rules_state(group.house_rules)
    return {"id": group.id, "name": group.name, "players": names, "rules": house_rules}


def rules_state(house_rules: rules.HouseRules) -> dict[str, Any]:
    return _rules_state(house_rules, language())


@lru_cache(maxsize=64)
def _rules_state(house_rules: rules.HouseRules, _language: str) -> dict[str, Any]:
    return {
        "values": write_rules(house_rules),
        "weights": plain_values(dict(weights(house_rules))),
        "pairStep": plain_number(PAIR_ROUNDINGS[house_rules.pair_rounding] or 0),
        "opens": [opens_with(house_rules.opening), opens_with(house_rules.raised_opening)],
    }
