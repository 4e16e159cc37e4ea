"""The `kanasta-group/1` format: match files, each with its past, and never a key."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC
from typing import Any

from sqlalchemy import select, tuple_
from sqlalchemy.orm import selectinload

from scorekeeper import limits, rules
from scorekeeper.actions.groups import clean_group_name
from scorekeeper.actions.imports import Archive, ArchivedMatch
from scorekeeper.exchange import match_file
from scorekeeper.exchange.values import (
    optional,
    read_flag,
    read_list,
    read_object,
    read_text,
    read_time,
)
from scorekeeper.models import Correction, Group, Match, db
from scorekeeper.rules.checks import check_name
from scorekeeper.rules.problems import located

FORMAT = "kanasta-group/1"

_GROUP_FIELDS = ("format", "name", "rules", "players", "matches", "deleted_matches")
_HISTORY_FIELDS = ("abandoned", "next_dealer", "next_trump", "deleted_hands", "corrections")
_BATCH = 200


def matches_in_batches(group_id: int, *, deleted: bool = False) -> Iterator[Match]:
    """Oldest first. Only one batch is in memory at a time."""
    order = (Match.started_utc, Match.id)
    everything = (
        select(Match)
        .where(Match.group_id == group_id, Match.deleted == deleted)
        .options(selectinload(Match.seats), selectinload(Match.all_hands))
        .order_by(*order)
        .limit(_BATCH)
    )
    rest = everything
    while batch := db.session.scalars(rest).all():
        yield from batch
        rest = everything.where(tuple_(*order) > (batch[-1].started_utc, batch[-1].id))


def write_group(group: Group) -> Iterator[str]:
    """The document in pieces, one match on each line."""
    head = {
        "format": FORMAT,
        "name": group.name,
        "rules": match_file.write_rules(group.house_rules),
        "players": sorted(player.name for player in group.players),
    }
    return _pieces(head, group.id)


def _pieces(head: dict[str, Any], group_id: int) -> Iterator[str]:
    yield _dump(head).removesuffix("}")
    for name, deleted in (("matches", False), ("deleted_matches", True)):
        yield f',\n"{name}":['
        for index, match in enumerate(matches_in_batches(group_id, deleted=deleted)):
            document = match_file.write_match(match.record())
            if history := _write_history(match):
                document["history"] = history
            yield f"{',' if index else ''}\n{_dump(document)}"
        yield "]"
    yield "}\n"


def _dump(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _write_history(match: Match) -> dict[str, Any]:
    names = match.names
    history = {
        "abandoned": match.abandoned,
        "next_dealer": None if match.next_dealer is None else names[match.next_dealer],
        "next_trump": match.next_trump and str(match.next_trump),
        "deleted_hands": [
            {"position": hand.position, "hand": match_file.write_hand(hand.record(), names)}
            for hand in match.all_hands
            if hand.deleted
        ],
        "corrections": {
            hand.public_id: [
                {
                    "at": correction.at.replace(tzinfo=UTC).isoformat(),
                    "before": match_file.write_hand(correction.before, names),
                }
                for correction in hand.corrections
            ]
            for hand in match.all_hands
            if hand.corrections
        },
    }
    return {name: value for name, value in history.items() if value}


def read_archive(document: object) -> Archive:
    """Reads a group export or one match file, checking all of it before anything is stored."""
    given = read_object(document)
    if given.get("format") != FORMAT and "matches" not in given:
        return Archive([_read_archived(document, deleted=False)])
    fields = read_object(document, _GROUP_FIELDS)
    if fields.get("format", FORMAT) != FORMAT:
        raise rules.Refused.because("bad_format", "other_format", format=FORMAT)
    matches: list[ArchivedMatch] = []
    ids = set()
    for name, deleted in (("matches", False), ("deleted_matches", True)):
        for entry in optional(fields, name, read_list) or []:
            with located(match=_label(entry, len(matches) + 1)):
                matches.append(_read_archived(entry, deleted))
                if entry.get("id") and entry["id"] in ids:
                    raise rules.Refused.because("bad_id", "same_id", id=entry["id"])
            ids.add(entry.get("id"))
    return Archive(
        matches,
        name=clean_group_name(optional(fields, "name", read_text) or ""),
        house_rules=optional(fields, "rules", match_file.read_rules),
        players=optional(fields, "players", _read_players) or (),
    )


def _label(entry: object, number: int) -> str:
    match_id = entry.get("id") if isinstance(entry, dict) else None
    return f"{number} ({match_id[:64]})" if isinstance(match_id, str) else str(number)


def _read_players(value: object) -> tuple[str, ...]:
    names = match_file.read_names(value)
    limits.refuse_over(limits.PLAYERS_PER_GROUP, len(names), "too_many_players")
    for name in names:
        check_name(name)
    return names


def _read_archived(document: object, deleted: bool) -> ArchivedMatch:
    fields = read_object(document)
    with located(field="history"):
        history = read_object(fields.pop("history", None) or {}, _HISTORY_FIELDS)
    record = match_file.read_match(fields)
    record = replace(record, id=record.id or _content_id(record))
    players, hands = record.players, list(record.hands)
    removed = optional(history, "deleted_hands", lambda value: _read_deleted(value, players)) or []
    for position, hand in removed:
        hands.insert(position, hand)
    limits.refuse_over(limits.HANDS_PER_MATCH, len(hands), "too_many_hands")
    record = replace(record, hands=tuple(hands))
    if removed:
        rules.check_match(record)
    return ArchivedMatch(
        record,
        deleted_hands=frozenset(hand.id for _, hand in removed),
        corrections=optional(history, "corrections", lambda by_id: _read_past(by_id, record)) or {},
        next_dealer=optional(
            history, "next_dealer", lambda name: match_file.read_seat(name, players)
        ),
        next_trump=optional(history, "next_trump", match_file.read_trump),
        abandoned=optional(history, "abandoned", read_flag) or False,
        deleted=deleted,
    )


def _content_id(record: rules.Match) -> str:
    """A file with no id gets the same one every time, so importing it twice adds nothing."""
    content = json.dumps(match_file.write_match(record), sort_keys=True)
    return hashlib.sha256(content.encode()).hexdigest()[:16]


def _read_deleted(value: object, players: Sequence[str]) -> list[tuple[int, rules.Hand]]:
    removed = []
    for entry in read_list(value):
        fields = read_object(entry, ("position", "hand"))
        hand, position = match_file.read_hand(fields.get("hand"), players), fields.get("position")
        if not isinstance(position, int) or position not in range(limits.HANDS_PER_MATCH):
            raise rules.Refused.because("bad_number", "not_a_number")
        removed.append((position, replace(hand, id=match_file.read_id(hand.id))))
    return sorted(removed, key=lambda placed: placed[0])


def _read_past(value: object, record: rules.Match) -> dict[str, tuple[Correction, ...]]:
    past = {}
    for hand_id, entries in read_object(value, [hand.id or "" for hand in record.hands]).items():
        limits.refuse_over(
            limits.CORRECTIONS_PER_HAND, len(read_list(entries)), "too_many_corrections"
        )
        past[hand_id] = tuple(_read_correction(entry, record.players) for entry in entries)
    return past


def _read_correction(entry: object, players: Sequence[str]) -> Correction:
    fields = read_object(entry, ("at", "before"))
    at = read_time(fields.get("at")).astimezone(UTC).replace(tzinfo=None)
    return Correction(at, match_file.read_hand(fields.get("before"), players))
