"""The group's players: renaming, merging two spellings of one, and who sits where in a match."""

from flask import Blueprint, abort, flash, request
from flask.typing import ResponseReturnValue

from scorekeeper.actions.matches import change_match
from scorekeeper.actions.players import (
    merge_players,
    rename_player,
    rename_players,
)
from scorekeeper.models import Match, Player
from scorekeeper.rules import Refused
from scorekeeper.web.access import current_group, even_deleted
from scorekeeper.web.i18n import _
from scorekeeper.web.once import even_unmarked
from scorekeeper.web.pages import to_screen, to_sheet
from scorekeeper.web.released import ask_again, name_boxes
from scorekeeper.web.released.seen import touched_fields

blueprint = Blueprint("players", __name__)


@blueprint.post("/group/players")
def save() -> ResponseReturnValue:
    """Merge is a button of this form too, and leads to the screen that asks."""
    group = current_group()
    try:
        rename_players(group, lambda: name_boxes.renamed(group.players))
    except Refused as refusal:
        stored, touched = name_boxes.players_shown(group.players), touched_fields()
        boxes = {name: text or _("Short name") for name, text in stored.items() if name in touched}
        return ask_again(refusal, boxes, stored)
    if request.form.get("then") == "merge":
        return confirm_merge()
    flash(_("The names are saved."))
    return to_screen("/group/players")


@blueprint.post("/group/players/<int:player_id>")
def rename(player_id: int) -> ResponseReturnValue:
    player = _player(player_id) or abort(404)
    try:
        rename_player(current_group(), player, request.form.get("name", ""))
    except Refused as refusal:
        return ask_again(refusal, {"name": _("Name")})
    flash(_("The name is saved."))
    return to_screen("/group/players")


@blueprint.get("/group/players/merge")
def confirm_merge() -> ResponseReturnValue:
    spare, kept = _chosen_pair()
    return to_screen(
        "/group/player", {"name": spare.name, "same": kept.name, "group": spare.group_id}
    )


@blueprint.post("/group/players/merge")
@even_unmarked()
def merge() -> ResponseReturnValue:
    spare, kept = _chosen_pair()
    merge_players(current_group(), spare, kept)
    flash(_("Their matches now all belong to %(name)s.", name=kept.name))
    return to_screen("/group/players")


@blueprint.post("/matches/<match_id>/players")
@even_deleted
def seats(match: Match) -> ResponseReturnValue:
    """In a deleted match too, since a wrong name there stands in the way of a merge."""
    try:
        change_match(match, lambda copy: name_boxes.reseated(copy, current_group().players))
    except Refused as refusal:
        stored = name_boxes.seats_shown(match.names)
        return ask_again(refusal, stored, stored)
    return to_sheet(match)


def _player(player_id: int | None) -> Player | None:
    return next((player for player in current_group().players if player.id == player_id), None)


def _chosen_pair() -> tuple[Player, Player]:
    chosen = [request.values.get(role, type=int) for role in ("spare", "kept")]
    if None in chosen or chosen[0] == chosen[1]:
        raise Refused.because("bad_players", "choose_two")
    spare, kept = map(_player, chosen)
    if spare is None or kept is None:
        raise Refused.because("not_found", "player_gone")
    return spare, kept
