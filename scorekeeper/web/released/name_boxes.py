"""The two forms that are a box for each name: the group's players, and a match's seats."""

from collections.abc import Sequence

from flask import request

from scorekeeper.actions.hands import HandConflict
from scorekeeper.actions.transaction import Conflict
from scorekeeper.ledger import Copy, record_of
from scorekeeper.ledger.places import Place
from scorekeeper.ledger.seating import correct_name, take_over
from scorekeeper.ledger.sheet import coming_place, places_of
from scorekeeper.models import Player
from scorekeeper.rules import clean_name, find_name, standing
from scorekeeper.rules.checks import check_name
from scorekeeper.rules.problems import located
from scorekeeper.web.released.seen import changed_fields, touched_fields


def players_shown(players: Sequence[Player]) -> dict[str, str]:
    return {
        field: text
        for player in players
        for field, text in zip(_fields(player), (player.name, player.short_name), strict=True)
    }


def renamed(players: Sequence[Player]) -> dict[Player, tuple[str, str]]:
    """The name and short name of each player for whom the sender changed either."""
    stored = players_shown(players)
    if touched_fields() - stored.keys():
        raise Conflict.because("stale", "player_gone")
    changed = changed_fields(stored)
    wanted = stored | {field: request.form[field] for field in changed}
    return {
        player: (wanted[name], wanted[short])
        for player in players
        for name, short in [_fields(player)]
        if name in changed or short in changed
    }


def seats_shown(names: Sequence[str]) -> dict[str, str]:
    return {f"seat-{seat}": name for seat, name in enumerate(names)}


def reseated(copy: Copy, players: Sequence[Player]) -> Copy:
    """Each name that the sender changed takes over its seat, or mends it from the start."""
    known, stored = [player.name for player in players], seats_shown(copy.players)
    changed = changed_fields(stored)
    for seat, field in enumerate(stored):
        if field not in changed:
            continue
        name = clean_name(request.form[field])
        with located(field=field):
            check_name(name)
        if (index := find_name(name, known)) is not None:
            name = known[index]
        if "from_the_start" in request.form:
            copy = correct_name(copy, copy.players[seat], name)
        else:
            copy = take_over(copy, seat, name, _place_of_the_takeover(copy))
    return copy


def _place_of_the_takeover(copy: Copy) -> Place:
    """That of the hand which the button named, even if it has been played since."""
    places, number = places_of(copy), request.form.get("from_hand", 0, type=int)
    if copy.deleted:
        raise Conflict.because("match_deleted")
    if 0 < number <= len(places):
        return places[number - 1]
    if standing(record_of(copy)).finished:
        raise HandConflict("finished", None)
    return coming_place(copy)


def _fields(player: Player) -> tuple[str, str]:
    return f"name-{player.id}", f"short-{player.id}"
