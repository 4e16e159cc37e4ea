"""A copy as the JSON that phones exchange and the database holds.

The `load_` functions trust what they are given. `wire_reader` checks what comes from outside.
"""

import json
from dataclasses import replace
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from typing import Any

from scorekeeper import limits, rules
from scorekeeper.ledger.copy import (
    Copy,
    CopyHand,
    Stint,
    Version,
)
from scorekeeper.ledger.order import plain_sides
from scorekeeper.rules import HouseRules, Side, plain_number
from scorekeeper.rules.house import BOUNDS
from scorekeeper.rules.records import CARD_POINTS

OPTIONAL_FIELDS = ("deletion_saw", "sitting_out", "departed")


def write_copy(copy: Copy) -> dict[str, Any]:
    written: dict[str, Any] = vars(copy) | {
        "seated": list(copy.seated),
        "stints": [vars(stint) | {"until": list(stint.until)} for stint in copy.stints],
        "start": [*map(plain_number, copy.start)],
        "result": copy.result and [*map(plain_number, copy.result)],
        "rules": dict(_plain_rules(copy.rules)),
        "started": copy.started.isoformat(),
        "next_trump": copy.next_trump and str(copy.next_trump),
        "edits": dict(copy.edits),
        "hands": [*map(_write_hand, copy.hands)],
    }
    for name in OPTIONAL_FIELDS:
        if (values := written.pop(name)) is not None:
            written[name] = list(values)
    return written


@lru_cache(maxsize=64)
def _plain_rules(house: HouseRules) -> dict[str, Any]:
    return house.plain()


def _write_hand(hand: CopyHand) -> dict[str, Any]:
    written = _write_play(hand)
    if not hand.replacements:
        del written["replacements"]
    return written | {
        "twins": list(hand.twins),
        "place": list(hand.place),
        "edits": dict(hand.edits),
        "corrections": [
            _write_play(past) | {"at": past.at and past.at.isoformat()} for past in hand.corrections
        ],
    }


def _write_play(hand: CopyHand | Version) -> dict[str, Any]:
    return vars(hand) | {"sides": plain_sides(hand.sides), "trump": hand.trump and str(hand.trump)}


def compact_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def load_copy(document: str) -> Copy:
    """What `write_copy` wrote. It may hold more than is let in today, so nothing is checked."""
    stored = json.loads(document)
    loaded = {
        "seated": tuple(stored["seated"]),
        "stints": tuple(
            Stint(one["seat"], tuple(one["until"]), one["person"]) for one in stored["stints"]
        ),
        "start": tuple(map(Decimal, stored["start"])),
        "result": stored["result"] and tuple(map(Decimal, stored["result"])),
        "rules": load_rules(stored["rules"]),
        "started": datetime.fromisoformat(stored["started"]),
        "next_trump": stored["next_trump"] and rules.parse_card(stored["next_trump"]),
        "hands": tuple(map(_load_hand, stored["hands"])),
    }
    optional = {name: tuple(stored[name]) for name in OPTIONAL_FIELDS if name in stored}
    return Copy(**stored | loaded | optional)


def load_rules(stored: dict[str, Any]) -> HouseRules:
    figures: dict[str, Any] = stored | {name: Decimal(stored[name]) for name in BOUNDS}
    return HouseRules(**figures)


def _load_hand(stored: dict[str, Any]) -> CopyHand:
    return CopyHand(
        id=stored["id"],
        twins=tuple(stored["twins"]),
        place=tuple(stored["place"]),
        state=stored["state"],
        corrections=tuple(map(_load_version, stored["corrections"])),
        edits=stored["edits"],
        replacements=stored.get("replacements", 0),
        **_load_play(stored),
    )


def _load_version(stored: dict[str, Any]) -> Version:
    at = stored["at"] and datetime.fromisoformat(stored["at"])
    return Version(stored["edits"], at, **_load_play(stored))


def _load_play(stored: dict[str, Any]) -> dict[str, Any]:
    trump = stored["trump"] and rules.parse_card(stored["trump"])
    sides = tuple(map(_load_side, stored["sides"]))
    return {"sides": sides, "dealer": stored["dealer"], "trump": trump}


def _load_side(stored: dict[str, Any]) -> Side:
    points = {name: Decimal(stored[name]) for name in (*CARD_POINTS, "score") if name in stored}
    figures: dict[str, Any] = stored | points | {"seats": tuple(stored["seats"])}
    return Side(**figures)


def abridged(copy: Copy) -> Copy:
    """Without the oldest corrections, if an earlier release stored more than a match may have.

    Merging only ever adds corrections, so whoever holds them all loses none.
    """
    counts = [len(hand.corrections) for hand in copy.hands if hand.corrections]
    if sum(counts) <= limits.CORRECTIONS_PER_MATCH:
        return copy
    kept = max(limits.CORRECTIONS_PER_MATCH // len(counts), 1)
    hands = (replace(hand, corrections=hand.corrections[-kept:]) for hand in copy.hands)
    return replace(copy, hands=tuple(hands))
