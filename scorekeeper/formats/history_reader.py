"""A match from a group export, as `history_writer` wrote it or somebody edited it."""

import hashlib
import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any, get_args

from scorekeeper import limits, rules
from scorekeeper.formats.match_file import (
    read_hand,
    read_match,
    read_name,
    read_rules,
    read_seat,
    read_trump,
    write_match,
)
from scorekeeper.formats.two_seats import with_seats_told_apart
from scorekeeper.formats.values import filled, read_flag, read_time
from scorekeeper.ledger import Copy, CopyHand, Stint, Version, copy_from
from scorekeeper.ledger.copy import Edits, State, hand_order, new_id
from scorekeeper.ledger.group_wire import read_person_ids
from scorekeeper.ledger.join import HAND_DETAILS, MOST_TWINS
from scorekeeper.ledger.json_values import (
    optional,
    read_at_most,
    read_id,
    read_object,
    read_stored_name,
    read_whole,
)
from scorekeeper.ledger.merge import DETAILS, MOST_SITTING_OUT, fitted
from scorekeeper.ledger.places import Place, place_between
from scorekeeper.ledger.records import stints_from
from scorekeeper.ledger.wire_reader import CORRECTION_YEARS, LARGEST_COUNT
from scorekeeper.rules.checks import check_name
from scorekeeper.rules.house import BOUNDS

_FIELDS = (
    *("abandoned", "next_dealer", "next_trump", "deleted_hands", "corrections"),
    *("rematch", "turned", "stints", "edits", "hands", "deletion_saw", "sitting_out", "departed"),
    *("seated_as", "same_player"),
)


@dataclass(frozen=True)
class FiledCopy:
    """`unnamed` holds the ids made up for hands that had none.

    `seated_as` has the ids under which players sit, where the file lists them under others.
    A match that had no id has a `noteless` one too, which its content gives without the note.
    """

    copy: Copy
    unnamed: frozenset[str] = frozenset()
    seated_as: tuple[str, ...] = ()
    noteless: str | None = None

    @classmethod
    def of(cls, record: rules.Match) -> "FiledCopy":
        copy = copy_from(record)
        return cls(copy, _made_up_ids(copy, record))


def read_filed(document: object, deleted: bool) -> FiledCopy:
    fields = with_seats_told_apart(read_object(document))
    history = optional(fields, "history", lambda by: read_object(by, _FIELDS)) or {}
    fields.pop("history", None)
    edits = optional(history, "edits", lambda by: _read_edits(by, ("players", *DETAILS))) or {}
    record = _read_record(fields, edits)
    noteless = None if record.id else _content_id(replace(record, note=""))
    record = replace(record, id=record.id or _content_id(record))
    removed = optional(history, "deleted_hands", lambda by: _read_deleted(by, record.players)) or []
    record = _with_hands_put_back(record, removed)
    copy = _copy_with_hands(record, history, {hand.id for _, hand in removed})
    abandoned = optional(history, "abandoned", read_flag) or False
    same = optional(history, "same_player", lambda by: _read_same(by, record.players)) or {}
    was_deleted = deleted or edits.get("deleted")
    copy = replace(
        copy,
        seated=tuple(same.get(label, label) for label in copy.seated),
        next_dealer=optional(history, "next_dealer", lambda name: read_seat(name, record.players)),
        next_trump=optional(history, "next_trump", read_trump),
        abandoned=abandoned,
        deleted=deleted,
        deletion_saw=optional(history, "deletion_saw", _read_ids) if was_deleted else None,
        sitting_out=optional(history, "sitting_out", _read_absent) or None,
        departed=optional(history, "departed", _read_absent) or None,
        rematch=optional(history, "rematch", read_id),
        turned=optional(history, "turned", read_flag) or False,
        edits=filled(**{"abandoned": int(abandoned), "deleted": int(deleted)} | edits),
    )
    seated_as = optional(history, "seated_as", read_person_ids) or ()
    return FiledCopy(fitted(copy), _made_up_ids(copy, record), seated_as, noteless)


def _read_record(fields: dict[str, Any], edits: Edits) -> rules.Match:
    if edits.get("start") and edits.get("rules"):
        # Release 1.1 merged a start and a target that were edited apart, even if they did not fit.
        house = optional(fields, "rules", read_rules) or rules.STANDARD
        unbounded = read_match(fields | {"rules": {"target": BOUNDS["target"].high}})
        return replace(unbounded, rules=house)
    return read_match(fields)


def _with_hands_put_back(
    record: rules.Match, removed: Sequence[tuple[int, rules.Hand]]
) -> rules.Match:
    if not removed:
        return record
    hands = list(record.hands)
    for position, hand in removed:
        hands.insert(position, hand)
    limits.refuse_over(limits.HANDS_PER_MATCH, len(hands), "too_many_hands")
    whole = replace(record, hands=tuple(hands))
    # The start was checked against the target already, or is about to be fitted to it.
    rules.check_match(replace(whole, start=()))
    return whole


def _copy_with_hands(
    record: rules.Match, history: dict[str, Any], deleted: Collection[str | None]
) -> Copy:
    """`record` holds the deleted hands too."""
    ids, players = {hand.id for hand in record.hands if hand.id}, record.players
    pasts = optional(history, "corrections", lambda by: _read_past(by, ids, players)) or {}
    unusual = optional(history, "hands", lambda by: _read_unusual(by, ids)) or {}
    hands: list[CopyHand] = []
    for hand in record.hands:
        usual = CopyHand(
            id=hand.id or new_id(),
            place=place_between(hands[-1].place if hands else None, None),
            state="deleted" if hand.id in deleted else "live",
            sides=hand.sides,
            dealer=hand.dealer,
            trump=hand.trump,
            corrections=pasts.get(hand.id or "", ()),
        )
        hands.append(_with_unusual(usual, unusual.get(usual.id, {})))
    shown = [at for at, hand in enumerate(record.hands) if hand.id not in deleted]
    played = replace(record, hands=tuple(record.hands[at] for at in shown))
    stints = optional(history, "stints", lambda stints: _read_stints(stints, players))
    return replace(
        copy_from(replace(record, hands=())),
        stints=stints or stints_from(played, [hands[at].place for at in shown]),
        hands=tuple(sorted(hands, key=hand_order)),
    )


def _with_unusual(usual: CopyHand, unusual: Mapping[str, Any]) -> CopyHand:
    deleted = unusual.get("state", usual.state) == "deleted"
    edits = {"sides": len(usual.corrections), "state": int(deleted)} | unusual.get("edits", {})
    # No earlier version may outrank what the hand says now.
    edits["sides"] = max([edits["sides"], *(past.edits for past in usual.corrections)])
    return replace(usual, **{**unusual, "edits": filled(**edits)})


def _made_up_ids(copy: Copy, record: rules.Match) -> frozenset[str]:
    given = {hand.id for hand in record.hands}
    return frozenset(hand.id for hand in copy.hands if hand.id not in given)


def _content_id(record: rules.Match) -> str:
    """A file with no id gets the same one every time, so importing it twice adds nothing."""
    content = json.dumps(write_match(record), sort_keys=True)
    return hashlib.sha256(content.encode()).hexdigest()[:16]


def _read_ids(value: object) -> tuple[str, ...]:
    return tuple(
        sorted({*map(read_id, read_at_most(value, limits.HANDS_PER_MATCH, "too_many_hands"))})
    )


def _read_same(value: object, players: Sequence[str]) -> dict[str, str]:
    given = read_object(value, players)
    return {label: players[read_seat(name, players)] for label, name in given.items()}


def _read_absent(value: object) -> tuple[str, ...]:
    return tuple(map(read_stored_name, read_at_most(value, MOST_SITTING_OUT, "crowded_file")))


def _read_deleted(value: object, players: Sequence[str]) -> list[tuple[int, rules.Hand]]:
    removed = []
    for entry in read_at_most(value, limits.HANDS_PER_MATCH, "too_many_hands"):
        fields = read_object(entry, ("position", "hand"))
        hand = read_hand(fields.get("hand"), players)
        position = read_whole(fields.get("position"), 0, limits.HANDS_PER_MATCH - 1)
        removed.append((position, replace(hand, id=read_id(hand.id))))
    return sorted(removed, key=lambda placed: placed[0])


def _read_past(
    value: object, ids: Collection[str], players: Sequence[str]
) -> dict[str, tuple[Version, ...]]:
    return {
        hand_id: tuple(
            _read_version(*entry, players)
            for entry in enumerate(
                read_at_most(entries, limits.CORRECTIONS_PER_HAND, "too_many_corrections")
            )
        )
        for hand_id, entries in read_object(value, ids).items()
    }


def _read_version(index: int, entry: object, players: Sequence[str]) -> Version:
    fields = read_object(entry, ("at", "edits", "before"))
    at, before = optional(fields, "at", _read_utc), read_hand(fields.get("before"), players)
    edits = optional(fields, "edits", _read_count)
    return Version(index if edits is None else edits, at, before.sides, before.dealer, before.trump)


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
    numbers = read_at_most(value, limits.HANDS_PER_MATCH, "too_many_hands") or [None]
    return tuple(read_whole(number, -LARGEST_COUNT, LARGEST_COUNT) for number in numbers)


def _read_stints(value: object, players: Sequence[str]) -> tuple[Stint, ...]:
    stints = []
    for entry in read_at_most(value, 4 * limits.HANDS_PER_MATCH, "too_many_hands"):
        fields = read_object(entry, ("seat", "until", "name"))
        check_name(name := read_name(fields.get("name")))
        seat = read_seat(fields.get("seat"), players)
        stints.append(Stint(seat, _read_place(fields.get("until")), name))
    return tuple(sorted(stints))


def _read_state(value: object) -> object:
    if value not in (states := get_args(State)):
        raise rules.Refused.because("bad_format", "bad_choice", choices=", ".join(states))
    return value


def _read_unusual(value: object, ids: Collection[str]) -> dict[str, dict[str, Any]]:
    taken = set(ids)

    def read_twins(value: object) -> tuple[str, ...]:
        # Release 1.1 let a hand repeat a twin.
        twins = sorted({*map(read_id, read_at_most(value, MOST_TWINS, "crowded_file"))})
        if repeated := taken.intersection(twins):
            raise rules.Refused.because("bad_id", "same_id", id=min(repeated))
        taken.update(twins)
        return tuple(twins)

    readers = {
        "place": _read_place,
        "state": _read_state,
        "twins": read_twins,
        "replacements": _read_count,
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
