"""A match in a group export: a match file, with its past and its merge data under `history`."""

import hashlib
import json
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, get_args

from scorekeeper import limits, rules
from scorekeeper.actions.archives import ArchivedMatch, archived_from, copy_of_archived
from scorekeeper.formats.match_file import (
    read_hand,
    read_id,
    read_match,
    read_name,
    read_rules,
    read_seat,
    read_trump,
    write_hand,
    write_match,
)
from scorekeeper.formats.values import (
    optional,
    read_flag,
    read_list,
    read_object,
    read_text,
    read_time,
    read_whole,
)
from scorekeeper.ledger import Stint
from scorekeeper.ledger.copy import State
from scorekeeper.ledger.merging import DETAILS, HAND_DETAILS, MOST_SITTING_OUT, MOST_TWINS, fitted
from scorekeeper.ledger.places import Place
from scorekeeper.ledger.wire import CORRECTION_YEARS, LARGEST_COUNT
from scorekeeper.models import Correction
from scorekeeper.rules.checks import check_name
from scorekeeper.rules.house import BOUNDS
from scorekeeper.rules.names import stored_name
from scorekeeper.rules.problems import located

_FIELDS = (
    *("abandoned", "next_dealer", "next_trump", "deleted_hands", "corrections"),
    *("rematch", "turned", "stints", "edits", "hands", "deletion_saw", "sitting_out", "departed"),
)


def write_archived(archived: ArchivedMatch) -> dict[str, Any]:
    record, names = archived.record, archived.record.players
    shown = tuple(hand for hand in record.hands if hand.id not in archived.deleted_hands)
    history = {
        "abandoned": archived.abandoned,
        "next_dealer": None if archived.next_dealer is None else names[archived.next_dealer],
        "next_trump": archived.next_trump and str(archived.next_trump),
        "deleted_hands": [
            {"position": position, "hand": write_hand(hand, names)}
            for position, hand in enumerate(record.hands)
            if hand.id in archived.deleted_hands
        ],
        "corrections": {
            hand_id: [_write_correction(correction, names) for correction in corrections]
            for hand_id, corrections in archived.corrections.items()
        },
        "rematch": archived.rematch,
        "turned": archived.turned,
        "stints": [vars(stint) | {"seat": names[stint.seat]} for stint in archived.stints],
        "edits": archived.edits,
        "hands": archived.unusual_hands,
        "sitting_out": list(archived.sitting_out or ()),
        "departed": list(archived.departed or ()),
    }
    filled: dict[str, Any] = {name: value for name, value in history.items() if value}
    if archived.deletion_saw is not None:
        filled["deletion_saw"] = list(archived.deletion_saw)
    return write_match(replace(record, hands=shown)) | ({"history": filled} if filled else {})


def _write_correction(correction: Correction, names: Sequence[str]) -> dict[str, Any]:
    fields = {
        "at": correction.at and correction.at.replace(tzinfo=UTC).isoformat(),
        "edits": correction.edits,
        "before": write_hand(correction.before, names),
    }
    return {name: value for name, value in fields.items() if value is not None}


def read_archived(document: object, deleted: bool) -> ArchivedMatch:
    fields = read_object(document)
    with located(field="history"):
        history = read_object(fields.pop("history", None) or {}, _FIELDS)
    edits = optional(history, "edits", lambda by: _read_edits(by, ("players", *DETAILS))) or {}
    if not (edits.get("start") and edits.get("rules")):
        return _read_with_history(fields, history, edits, deleted)
    # Release 1.1 merged a start and a target that were edited apart, even if they did not fit.
    house = optional(fields, "rules", read_rules) or rules.STANDARD
    fields["rules"] = {"target": BOUNDS["target"].high}
    archived = _read_with_history(fields, history, edits, deleted)
    archived = replace(archived, record=replace(archived.record, rules=house))
    if max(archived.record.starting_totals) < house.target:
        return archived
    return archived_from(fitted(copy_of_archived(archived)))


def _read_with_history(
    fields: dict[str, Any], history: dict[str, Any], edits: dict[str, int], deleted: bool
) -> ArchivedMatch:
    record = read_match(fields)
    players, hands = record.players, list(record.hands)
    removed = optional(history, "deleted_hands", lambda value: _read_deleted(value, players)) or []
    for position, hand in removed:
        hands.insert(position, hand)
    limits.refuse_over(limits.HANDS_PER_MATCH, len(hands), "too_many_hands")
    record = replace(record, id=record.id or _content_id(record), hands=tuple(hands))
    if removed:
        rules.check_match(record)
    ids = {hand.id for hand in hands if hand.id}
    return ArchivedMatch(
        record,
        deleted_hands=frozenset(hand.id for _, hand in removed),
        corrections=optional(history, "corrections", lambda by: _read_past(by, ids, players)) or {},
        next_dealer=optional(history, "next_dealer", lambda name: read_seat(name, players)),
        next_trump=optional(history, "next_trump", read_trump),
        abandoned=optional(history, "abandoned", read_flag) or False,
        deleted=deleted,
        deletion_saw=optional(history, "deletion_saw", _read_ids) if deleted else None,
        sitting_out=optional(history, "sitting_out", _read_absent) or None,
        departed=optional(history, "departed", _read_absent) or None,
        rematch=optional(history, "rematch", read_id),
        turned=optional(history, "turned", read_flag) or False,
        stints=optional(history, "stints", lambda stints: _read_stints(stints, players)) or (),
        edits=edits,
        unusual_hands=optional(history, "hands", lambda by_id: _read_unusual(by_id, ids)) or {},
    )


def _content_id(record: rules.Match) -> str:
    """A file with no id gets the same one every time, so importing it twice adds nothing."""
    content = json.dumps(write_match(record), sort_keys=True)
    return hashlib.sha256(content.encode()).hexdigest()[:16]


def _few(value: object, most: int, reason: str) -> list[Any]:
    items = read_list(value)
    limits.refuse_over(most, len(items), reason)
    return items


def _read_ids(value: object) -> tuple[str, ...]:
    return tuple(sorted({*map(read_id, _few(value, limits.HANDS_PER_MATCH, "too_many_hands"))}))


def _read_absent(value: object) -> tuple[str, ...]:
    names = []
    for entry in _few(value, MOST_SITTING_OUT, "crowded_file"):
        check_name(name := stored_name(read_text(entry, "bad_players")))
        names.append(name)
    return tuple(names)


def _read_deleted(value: object, players: Sequence[str]) -> list[tuple[int, rules.Hand]]:
    removed = []
    for entry in _few(value, limits.HANDS_PER_MATCH, "too_many_hands"):
        fields = read_object(entry, ("position", "hand"))
        hand = read_hand(fields.get("hand"), players)
        position = read_whole(fields.get("position"), 0, limits.HANDS_PER_MATCH - 1)
        removed.append((position, replace(hand, id=read_id(hand.id))))
    return sorted(removed, key=lambda placed: placed[0])


def _read_past(
    value: object, ids: Collection[str], players: Sequence[str]
) -> dict[str, tuple[Correction, ...]]:
    return {
        hand_id: tuple(
            _read_correction(entry, players)
            for entry in _few(entries, limits.CORRECTIONS_PER_HAND, "too_many_corrections")
        )
        for hand_id, entries in read_object(value, ids).items()
    }


def _read_correction(entry: object, players: Sequence[str]) -> Correction:
    fields = read_object(entry, ("at", "edits", "before"))
    return Correction(
        optional(fields, "at", _read_utc),
        read_hand(fields.get("before"), players),
        optional(fields, "edits", _read_count),
    )


def _read_utc(value: object) -> datetime:
    utc = read_time(value, CORRECTION_YEARS).astimezone(UTC)
    if utc.year not in CORRECTION_YEARS:
        raise rules.Refused.because("bad_date")
    return utc.replace(tzinfo=None)


def _read_count(value: object) -> int:
    return read_whole(value, 0, LARGEST_COUNT)


def _read_edits(value: object, details: Collection[str]) -> dict[str, int]:
    return {detail: _read_count(count) for detail, count in read_object(value, details).items()}


def _read_place(value: object) -> Place:
    numbers = _few(value, limits.HANDS_PER_MATCH, "too_many_hands") or [None]
    return tuple(read_whole(number, -LARGEST_COUNT, LARGEST_COUNT) for number in numbers)


def _read_stints(value: object, players: Sequence[str]) -> tuple[Stint, ...]:
    stints = []
    for entry in _few(value, 4 * limits.HANDS_PER_MATCH, "too_many_hands"):
        fields = read_object(entry, ("seat", "until", "name"))
        check_name(name := read_name(fields.get("name")))
        seat = read_seat(fields.get("seat"), players)
        stints.append(Stint(seat, _read_place(fields.get("until")), name))
    return tuple(stints)


def _read_state(value: object) -> object:
    if value not in (states := get_args(State)):
        raise rules.Refused.because("bad_format", "bad_choice", choices=", ".join(states))
    return value


def _read_unusual(value: object, ids: Collection[str]) -> dict[str, dict[str, Any]]:
    taken = set(ids)

    def read_twins(value: object) -> tuple[str, ...]:
        # Release 1.1 let a hand repeat a twin.
        twins = sorted({*map(read_id, _few(value, MOST_TWINS, "crowded_file"))})
        if repeated := taken.intersection(twins):
            raise rules.Refused.because("bad_id", "same_id", id=min(repeated))
        taken.update(twins)
        return tuple(twins)

    readers = {
        "place": _read_place,
        "state": _read_state,
        "twins": read_twins,
        "edits": lambda edits: _read_edits(edits, ("sides", *HAND_DETAILS)),
    }
    return {
        hand_id: {
            name: optional(fields, name, readers[name])
            for name, given in read_object(fields, readers).items()
            if given is not None
        }
        for hand_id, fields in read_object(value, ids).items()
    }
