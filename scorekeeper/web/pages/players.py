"""Renaming players, and merging two spellings of one."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.actions.players import merge_players, rename_player
from scorekeeper.models import Player
from scorekeeper.rules import Refused
from scorekeeper.web.access import current_group
from scorekeeper.web.i18n import _
from scorekeeper.web.wording.problems import cause

blueprint = Blueprint("players", __name__, url_prefix="/group/players")


def find_player(player_id: int | None) -> Player:
    found = (player for player in current_group().players if player.id == player_id)
    return next(found, None) or abort(404)


@blueprint.get("")
def index() -> str:
    return render_template("group/players.html", group=current_group())


@blueprint.post("/<int:player_id>")
def rename(player_id: int) -> ResponseReturnValue:
    try:
        rename_player(current_group(), find_player(player_id), request.form.get("name", ""))
    except Refused as refusal:
        return _refused(refusal, renaming=player_id)
    flash(_("The name is saved."))
    return redirect(url_for(".index"), 303)


@blueprint.post("/merge")
def merge() -> ResponseReturnValue:
    chosen = [request.form.get(role, type=int) for role in ("spare", "kept")]
    if None in chosen or chosen[0] == chosen[1]:
        return _refused(Refused.because("bad_players", "choose_two"))
    spare, kept = map(find_player, chosen)
    try:
        merge_players(current_group(), spare, kept)
    except Refused as refusal:
        return _refused(refusal)
    flash(_("Their matches now all belong to %(name)s.", name=kept.name))
    return redirect(url_for(".index"), 303)


def _refused(refusal: Refused, renaming: int | None = None) -> ResponseReturnValue:
    messages = [cause(found) for found in refusal.problems]
    page = render_template(
        "group/players.html", group=current_group(), messages=messages, renaming=renaming
    )
    return page, 422
