"""A copy from the JSON that a phone sent, with every value checked."""

import re
from collections.abc import Callable, Collection
from dataclasses import fields, replace
from datetime import datetime
from decimal import Decimal
from typing import Any, TypeVar, get_args

from scorekeeper import limits, rules
from scorekeeper.ledger.copy import (
    Copy,
    CopyHand,
    Edits,
    State,
    Stint,
    Version,
    edited,
    edits_of,
    hand_order,
)
from scorekeeper.ledger.join import HAND_DETAILS, MOST_TWINS
from scorekeeper.ledger.merge import DETAILS, MOST_SITTING_OUT, fitted
from scorekeeper.ledger.places import Place
from scorekeeper.ledger.wire import OPTIONAL_FIELDS
from scorekeeper.rules import Card, HouseRules, Refused, Side
from scorekeeper.rules.checks import SCORE_SPAN, check_id, check_name, check_terms
from scorekeeper.rules.house import BOUNDS
from scorekeeper.rules.names import stored_name
from scorekeeper.rules.problems import located
from scorekeeper.rules.records import COUNTS, FLAGS, SIDE_FIELDS

T = TypeVar("T")

# Release 1.1 took counts and places up to half of this, and could then count on from there.
LARGEST_COUNT = 2**32
MATCH_YEARS = range(1900, 9001)
# Release 1.1 took these for a correction's time, which it had moved to UTC.
CORRECTION_YEARS = range(1899, 9002)
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_DEFAULTS: dict[type, dict[str, Any]] = {
    Copy: dict.fromkeys(OPTIONAL_FIELDS),
    CopyHand: {"replacements": 0},
}
_FIELDS: dict[type, set[str]] = {
    kind: {field.name for field in fields(kind)}
    for kind in (Copy, CopyHand, Stint, Version, HouseRules)
}


def read_copy(document: object) -> Copy:
    """A checked copy. Only fields that have `_DEFAULTS` may be left out."""
    given = _object(document, Copy)
    seated = _field(given, "seated", _seated)
    count = len(seated)

    def seat(value: object) -> int:
        return _whole(value, 0, count - 1)

    def stint(value: object) -> Stint:
        parts = _object(value, Stint)
        return Stint(seat(parts["seat"]), _place(parts["until"]), _id(parts["person"]))

    def totals(value: object) -> tuple[Decimal, ...]:
        if len(_of(list, value)) != count:
            raise _bad_copy()
        return _each(value, _number, count)

    readers: dict[str, Callable[[Any], Any]] = {
        "id": _id,
        "stints": lambda value: tuple(sorted(_each(value, stint, 4 * limits.HANDS_PER_MATCH))),
        "start": totals,
        "result": _or_null(totals),
        "rules": read_rules,
        "first_dealer": seat,
        "started": _started,
        "note": _note,
        "next_dealer": _or_null(seat),
        "next_trump": _or_null(_trump),
        "rematch": _or_null(_id),
        **dict.fromkeys(("abandoned", "deleted", "turned"), lambda value: _of(bool, value)),
        "deletion_saw": _or_null(lambda ids: _each(ids, _id, limits.HANDS_PER_MATCH)),
        "sitting_out": _or_null(_absent),
        "departed": _or_null(_absent),
        "edits": lambda value: _edits(value, (*DETAILS, "players")),
    }
    details = {field: _field(given, field, read) for field, read in readers.items()}
    copy = Copy(seated=seated, hands=_hands(given["hands"], count), **details)
    # Fitting a target to a start such as 1e999999999 would never end.
    in_range = all(total in SCORE_SPAN for total in copy.start)
    if edits_of(copy, "start") and edits_of(copy, "rules") and in_range:
        # Release 1.1 merged a start and a target that were edited apart, even if they did not fit.
        copy = fitted(copy)
    check_details(copy)
    # As an edit, so that the sender takes the mended note in place of its own.
    return edited(copy, note=_UNSTORABLE.sub("", copy.note))


def check_details(copy: Copy) -> None:
    """Raises `Refused` unless the rules, the start and a past result fit one another."""
    hands = tuple(rules.Hand(hand.sides) for hand in copy.hands if copy.result)
    record = rules.Match(copy.seated, hands, copy.start, copy.rules, result=copy.result or ())
    check_terms(record)


def _seated(value: object) -> tuple[str, ...]:
    seated = _each(value, _id, 4)
    if len(seated) < 2:
        raise Refused.because("bad_players", "player_count")
    return seated


def _absent(value: object) -> tuple[str, ...] | None:
    names = _each(value, lambda name: stored_name(_of(str, name)), MOST_SITTING_OUT)
    for name in names:
        check_name(name)
    return names or None


def _hands(value: object, count: int) -> tuple[CopyHand, ...]:
    limits.refuse_over(limits.HANDS_PER_MATCH, len(_of(list, value)), "too_many_hands")
    hands = []
    for number, hand in enumerate(_of(list, value), 1):
        with located(hand=number):
            hands.append(_hand(_object(hand, CopyHand), count))
    return tuple(sorted(hands, key=hand_order))


def _hand(given: dict[str, Any], count: int) -> CopyHand:
    if given["state"] not in get_args(State):
        raise _bad_copy()
    hand = CopyHand(
        id=_id(given["id"]),
        twins=tuple(sorted(_each(given["twins"], _id, MOST_TWINS))),
        place=_place(given["place"]),
        state=given["state"],
        edits=_edits(given["edits"], (*HAND_DETAILS, "sides")),
        replacements=_whole(given["replacements"], 0),
        **_play(given, count),
    )
    if not (history := _of(list, given["corrections"])):
        return hand
    limits.refuse_over(limits.CORRECTIONS_PER_HAND, len(history), "too_many_corrections")
    corrections = (
        Version(
            _whole(past["edits"], 0, edits_of(hand, "sides")),
            None if past["at"] is None else _time(past["at"], zoned=False),
            **_play(past, count),
        )
        for past in (_object(entry, Version) for entry in history)
    )
    return replace(hand, corrections=tuple(corrections))


def _play(given: dict[str, Any], count: int) -> dict[str, Any]:
    sides = _each(given["sides"], _side, 3)
    dealer = None if given["dealer"] is None else _whole(given["dealer"], 0, count - 1)
    rules.check_hand(rules.Hand(sides), count)
    return {"sides": sides, "dealer": dealer, "trump": _or_null(_trump)(given["trump"])}


def _side(value: object) -> Side:
    given = dict(_of(dict, value))
    seats = _each(given.pop("seats", None), lambda seat: _whole(seat, 0, 3), 2)
    for name, figure in given.items():
        if name not in SIDE_FIELDS:
            raise _bad_copy()
        if name in FLAGS:
            _of(bool, figure)
        else:
            given[name] = _whole(figure) if name in COUNTS else _number(figure)
    return Side(seats=tuple(sorted(seats)), **given)


def read_rules(value: object) -> HouseRules:
    given = _object({"raised_stays": False} | _of(dict, value), HouseRules)
    return HouseRules(
        pair_rounding=_of(str, given["pair_rounding"]),
        raised_stays=_of(bool, given["raised_stays"]),
        **{name: _number(given[name]) for name in BOUNDS},
    )


def _edits(value: object, details: Collection[str]) -> Edits:
    if any(detail not in details for detail in _of(dict, value)):
        raise _bad_copy()
    return {detail: count for detail, count in _of(dict, value).items() if _whole(count, 0)}


def _place(value: object) -> Place:
    if place := _each(value, _whole, limits.HANDS_PER_MATCH):
        return place
    raise _bad_copy()


def _started(value: object) -> datetime:
    return _time(value, zoned=True)


def _time(value: object, *, zoned: bool) -> datetime:
    try:
        moment = datetime.fromisoformat(_of(str, value))
    except ValueError:
        raise Refused.because("bad_date") from None
    offset = moment.utcoffset()
    odd_zone = offset is not None and offset.total_seconds() % 60
    years = MATCH_YEARS if zoned else CORRECTION_YEARS
    if (offset is not None) != zoned or odd_zone or moment.year not in years:
        raise Refused.because("bad_date")
    return moment


def _note(value: object) -> str:
    limits.refuse_over(limits.NOTE_LENGTH, len(note := _of(str, value)), "long_note")
    return note


def _trump(value: object) -> Card:
    return rules.parse_trump(_of(str, value))


def _id(value: object) -> str:
    check_id(text := _of(str, value))
    return text


def _number(value: Any) -> Decimal:
    if type(value) not in (int, float, Decimal) or not (number := Decimal(value)).is_finite():
        raise _bad_copy()
    return number


def _whole(value: object, low: int = -LARGEST_COUNT, high: int = LARGEST_COUNT) -> int:
    if not low <= (number := _of(int, value)) <= high:
        raise _bad_copy()
    return number


def _each(value: object, read: Callable[[Any], T], most: int) -> tuple[T, ...]:
    if len(values := _of(list, value)) > most:
        raise _bad_copy()
    return tuple(map(read, values))


def _or_null(read: Callable[[Any], T]) -> Callable[[Any], T | None]:
    return lambda value: None if value is None else read(value)


def _field(given: dict[str, Any], name: str, read: Callable[[Any], T]) -> T:
    with located(field=name):
        return read(given[name])


def _object(value: object, kind: type) -> dict[str, Any]:
    given: dict[str, Any] = _DEFAULTS.get(kind, {}) | _of(dict, value)
    if given.keys() != _FIELDS[kind]:
        raise _bad_copy()
    return given


def _of(kind: type[T], value: object) -> T:
    if type(value) is not kind:
        raise _bad_copy()
    return value


def _bad_copy() -> Refused:
    """Only a faulty program sends such a thing, so one message serves."""
    return Refused.because("bad_format", "bad_copy")
