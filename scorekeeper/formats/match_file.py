"""The `kanasta-match/1` format, from and to parsed JSON."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any, TypeVar

from scorekeeper import limits
from scorekeeper.formats.values import filled, read_flag, read_note, read_number, read_time
from scorekeeper.ledger.json_values import optional, read_id, read_list, read_object, read_text
from scorekeeper.rules import (
    STANDARD,
    Card,
    Hand,
    HouseRules,
    Match,
    Refused,
    Side,
    Standing,
    check_hand,
    check_match,
    clean_name,
    find_name,
    parse_trump,
    plain_number,
    teams,
)
from scorekeeper.rules.checks import COUNT_SPAN, check_played_by, check_players
from scorekeeper.rules.names import stored_name
from scorekeeper.rules.points import ZERO, plain_values
from scorekeeper.rules.problems import located, refuse_any
from scorekeeper.rules.records import COUNTS, FLAGS, SIDE_FIELDS

T = TypeVar("T")

FORMAT = "kanasta-match/1"

_MATCH_FIELDS = (
    *("format", "id", "started", "note"),
    *("players", "first_dealer", "start", "result", "rules", "hands"),
)
_HAND_FIELDS = ("id", "dealer", "trump", "played_by", "sides")


def read_match(document: object, house: HouseRules = STANDARD) -> Match:
    """A checked match. `house` supplies the rules that the file leaves out."""
    fields = read_object(document, _MATCH_FIELDS)
    optional(fields, "format", _check_format)
    with located(field="players"):
        players = read_names(fields.get("players", []))
    check_players(players)
    hands = optional(fields, "hands", read_list) or []
    limits.refuse_over(limits.HANDS_PER_MATCH, len(hands), "too_many_hands")
    match = Match(
        players=players,
        hands=tuple(_numbered_hand(number, hand, players) for number, hand in enumerate(hands, 1)),
        start=optional(fields, "start", lambda start: _read_start(start, players)) or (),
        rules=optional(fields, "rules", lambda rules: read_rules(rules, house)) or house,
        first_dealer=optional(fields, "first_dealer", lambda name: read_seat(name, players)) or 0,
        id=optional(fields, "id", read_id),
        started=optional(fields, "started", read_time),
        note=optional(fields, "note", read_note) or "",
        result=optional(fields, "result", lambda result: _read_result(result, players)) or (),
    )
    check_match(match)
    return match


def read_stored(document: object, read: Callable[[object], T]) -> T:
    """For a file, which unlike what is typed may hold a name that shows as nothing."""
    try:
        return read(document)
    except Refused as refusal:
        if all(found.reason != "empty_name" for found in refusal.problems):
            raise
    return read(with_placeholders(document))


def with_placeholders(value: Any) -> Any:
    """Only a name or a note can be text that shows as nothing."""
    if isinstance(value, dict):
        return {
            with_placeholders(key): item if key == "note" else with_placeholders(item)
            for key, item in value.items()
        }
    if isinstance(value, list):
        return [*map(with_placeholders, value)]
    return stored_name(value) if isinstance(value, str) and not clean_name(value) else value


def read_hand(document: object, players: Sequence[str]) -> Hand:
    """One checked hand among these players."""
    hand = _unchecked_hand(document, players)
    check_hand(hand, len(players))
    check_played_by(hand, players)
    return hand


def read_rules(document: object, house: HouseRules = STANDARD) -> HouseRules:
    changes: dict[str, Any] = {}
    for name, value in read_object(document, vars(STANDARD)).items():
        with located(field=f"rules.{name}"):
            changes[name] = _read_rule(name, value)
    # Rules that are written in full leave out a false `raised_stays`, and mean it in any group.
    in_full = changes.keys() >= STANDARD.plain().keys()
    rules = replace(STANDARD if in_full else house, **changes)
    refuse_any(rules.problems())
    return rules


def _read_rule(name: str, value: object) -> Decimal | str | bool:
    if name == "pair_rounding":
        return read_text(value, "bad_number").strip().lower()
    return read_flag(value) if name == "raised_stays" else read_number(value)


def read_trump(value: object) -> Card:
    return parse_trump(read_text(value, "bad_card"))


def _check_format(value: object) -> None:
    if value != FORMAT:
        raise Refused.because("bad_format", "other_format", format=FORMAT)


def read_names(value: object) -> tuple[str, ...]:
    names = read_list(value, "bad_players")
    limits.refuse_over(limits.PLAYERS_PER_GROUP, len(names), "too_many_players")
    return tuple(map(read_name, names))


def read_name(value: object) -> str:
    return clean_name(read_text(value, "bad_players"))


def read_seat(name: object, players: Sequence[str]) -> int:
    typed = read_text(name, "bad_players")
    seat = players.index(typed) if typed in players else find_name(typed, players)
    if seat is None:
        raise Refused.because("bad_players", "unknown_player", name=clean_name(typed[:40]))
    return seat


def _by_seat(document: object, players: Sequence[str]) -> Iterator[tuple[int, object]]:
    seen = set()
    for name, value in read_object(document).items():
        seat = read_seat(name, players)
        if seat in seen:
            raise Refused.because("bad_players", "same_name", name=players[seat])
        seen.add(seat)
        yield seat, value


def _read_totals(document: object, players: Sequence[str], field: str) -> dict[int, Decimal]:
    """One partner speaks for both."""
    totals: dict[int, Decimal] = {}
    for seat, total in _by_seat(document, players):
        with located(field=f"{field}.{players[seat]}"):
            totals[seat] = read_number(total)
    for team in teams(len(players)):
        if given := [totals[seat] for seat in team if seat in totals]:
            totals = dict.fromkeys(team, given[0]) | totals
    return totals


def _read_start(document: object, players: Sequence[str]) -> tuple[Decimal, ...]:
    totals = _read_totals(document, players, "start")
    return tuple(totals.get(seat, ZERO) for seat in range(len(players)))


def _read_result(document: object, players: Sequence[str]) -> tuple[Decimal, ...]:
    totals = _read_totals(document, players, "result")
    for seat, name in enumerate(players):
        if seat not in totals:
            raise Refused.because("bad_players", "no_total", name=name)
    return tuple(totals[seat] for seat in range(len(players)))


def _read_played_by(document: object, players: Sequence[str]) -> tuple[tuple[int, str], ...]:
    played = sorted((seat, read_name(name)) for seat, name in _by_seat(document, players))
    return tuple((seat, name) for seat, name in played if find_name(name, players) != seat)


def _numbered_hand(number: int, document: object, players: Sequence[str]) -> Hand:
    with located(hand=number):
        return _unchecked_hand(document, players)


def _unchecked_hand(document: object, players: Sequence[str]) -> Hand:
    fields = read_object(document, _HAND_FIELDS)
    sides = []
    for number, side in enumerate(optional(fields, "sides", read_list) or [], 1):
        with located(side=number):
            sides.append(_read_side(side, players))
    return Hand(
        sides=tuple(sides),
        id=optional(fields, "id", read_id),
        dealer=optional(fields, "dealer", lambda name: read_seat(name, players)),
        trump=optional(fields, "trump", read_trump),
        played_by=optional(fields, "played_by", lambda by: _read_played_by(by, players)) or (),
    )


def _read_side(document: object, players: Sequence[str]) -> Side:
    fields = read_object(document, ("players", *SIDE_FIELDS))
    with located(field="players"):
        names = read_list(fields.pop("players", []), "bad_sides")
        seats = tuple(sorted(read_seat(name, players) for name in names))
    if fields.get("score", 0) is None:
        del fields["score"]
    return Side(seats=seats, **{name: _read_figure(name, fields[name]) for name in fields})


def _read_figure(name: str, value: object) -> Any:
    with located(field=name):
        if name in FLAGS:
            return read_flag(value)
        number = read_number(value)
    if name not in COUNTS:
        return number
    refuse_any(COUNT_SPAN.problems(number, name))
    return int(number)


def write_match(match: Match) -> dict[str, Any]:
    """The rules are written in full, so that the file means the same in any group."""
    start = zip(match.players, match.starting_totals, strict=True)
    document = filled(
        format=FORMAT,
        id=match.id,
        started=match.started and match.started.isoformat(),
        note=match.note,
        players=list(match.players),
        first_dealer=match.first_dealer and match.players[match.first_dealer],
        start={name: plain_number(total) for name, total in start if total},
        rules=match.rules.plain(),
    )
    if match.result:
        totals = zip(match.players, map(plain_number, match.result), strict=True)
        return document | {"result": dict(totals)}
    return document | {"hands": [write_hand(hand, match.players) for hand in match.hands]}


def write_hand(hand: Hand, players: Sequence[str]) -> dict[str, Any]:
    document = {
        "id": hand.id,
        "dealer": None if hand.dealer is None else players[hand.dealer],
        "trump": hand.trump and str(hand.trump),
        "played_by": {players[seat]: name for seat, name in hand.played_by} or None,
        "sides": [
            {"players": [players[seat] for seat in side.seats]} | plain_values(side.figures())
            for side in hand.sides
        ],
    }
    return {name: value for name, value in document.items() if value is not None}


def write_standing(players: Sequence[str], standing: Standing) -> dict[str, Any]:
    def by_name(points: Sequence[Decimal]) -> dict[str, int | float]:
        return {name: plain_number(value) for name, value in zip(players, points, strict=True)}

    return {
        "hands": [
            {
                "scores": by_name(hand.scores),
                "counted": hand.counted,
                "queries": sorted({query.code for query in hand.queries}),
            }
            for hand in standing.hands
        ],
        "totals": by_name(standing.totals),
        "opening": by_name(standing.opening),
        "finished": standing.finished,
        "winners": [players[seat] for seat in standing.winners],
        "rubik": [players[seat] for seat in standing.rubik],
    }
