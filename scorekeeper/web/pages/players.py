"""The group's players: renaming, merging two spellings of one, and who sits where in a match."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.actions.matches import change_match, find_match
from scorekeeper.actions.players import (
    match_in_the_way,
    merge_players,
    rename_player,
    rename_players,
)
from scorekeeper.models import Match, Player
from scorekeeper.rules import Refused
from scorekeeper.rules.problems import problem
from scorekeeper.stats.history import history, recent_players
from scorekeeper.stats.scope import Scope
from scorekeeper.web.access import current_group, even_deleted
from scorekeeper.web.errors import status_of
from scorekeeper.web.forms import names
from scorekeeper.web.i18n import _
from scorekeeper.web.once import even_unmarked
from scorekeeper.web.pages import to_sheet
from scorekeeper.web.wording import times
from scorekeeper.web.wording.problems import cause

blueprint = Blueprint("players", __name__)

# As many as one evening has tables.
_MATCHES_OFFERED = 3


def find_player(player_id: int | None) -> Player:
    return _player(player_id) or abort(404)


@blueprint.get("/group/players")
def index() -> str:
    return _page()


@blueprint.post("/group/players")
def save() -> ResponseReturnValue:
    """Merge is a button of this form too, so that it saves what was typed before it asks."""
    group = current_group()
    try:
        rename_players(group, lambda: names.renamed(group.players))
    except Refused as refusal:
        return _page(refusal), status_of(refusal)
    if request.form.get("then") == "merge":
        spare, kept = request.form.get("spare"), request.form.get("kept")
        return redirect(url_for(".confirm_merge", group=group.id, spare=spare, kept=kept), 303)
    flash(_("The names are saved."))
    return redirect(url_for(".index"), 303)


@blueprint.post("/group/players/<int:player_id>")
def rename(player_id: int) -> ResponseReturnValue:
    try:
        rename_player(current_group(), find_player(player_id), request.form.get("name", ""))
    except Refused as refusal:
        return _page(refusal), status_of(refusal)
    flash(_("The name is saved."))
    return redirect(url_for(".index"), 303)


@blueprint.get("/group/players/merge")
def confirm_merge() -> ResponseReturnValue:
    try:
        spare, kept = _chosen_pair()
        if shared := match_in_the_way(spare, kept):
            two_people = problem("bad_players", "shared_a_match", name=spare.name, other=kept.name)
            raise Refused(two_people.at(match=shared.public_id))
    except Refused as refusal:
        return _page(refusal), status_of(refusal)
    return render_template("group/merge.html", spare=spare, kept=kept)


@blueprint.post("/group/players/merge")
@even_unmarked()
def merge() -> ResponseReturnValue:
    try:
        spare, kept = _chosen_pair()
        merge_players(current_group(), spare, kept)
    except Refused as refusal:
        return _page(refusal), status_of(refusal)
    flash(_("Their matches now all belong to %(name)s.", name=kept.name))
    return redirect(url_for(".index"), 303)


@blueprint.route("/matches/<match_id>/players", methods=["GET", "POST"])
@even_deleted
def seats(match: Match) -> ResponseReturnValue:
    """In a deleted match too, since a wrong name there stands in the way of a merge."""
    group, status = current_group(), 200
    messages: list[str] = []
    errors: dict[str, str] = {}
    if request.method == "POST":
        try:
            change_match(match, lambda copy: names.reseated(copy, group.players))
            return to_sheet(match)
        except Refused as refusal:
            messages, errors = _explained(refusal, names.seats_shown(match.names))
            status = status_of(refusal)
    page = render_template(
        "match/seats.html",
        match=match,
        stored=names.seats_shown(match.names),
        coming=None if match.finished or match.deleted else len(match.hands) + 1,
        known=recent_players(group.id, group.players),
        messages=messages,
        errors=errors,
    )
    return page, status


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


def _explained(refusal: Refused, stored: dict[str, str]) -> tuple[list[str], dict[str, str]]:
    """The messages for the top of the page, and those for its boxes."""
    errors = {
        str(found.place.field): cause(found)
        for found in refusal.problems
        if found.place.field in stored
    }
    messages = [cause(found) for found in refusal.problems if found.place.field not in stored]
    return messages or [_("Nothing was saved. Check the marked fields.")], errors


def _page(refusal: Refused | None = None) -> str:
    group = current_group()
    stored = names.players_shown(group.players)
    messages, errors = _explained(refusal, stored) if refusal else ([], {})
    in_the_way = find_match(group, refusal.problems[0].place.match) if refusal else None
    if in_the_way:
        date = times.date_and_time(in_the_way.started_local)
        messages.append(
            _("That match began on %(date)s, and is among the deleted ones.", date=date)
            if in_the_way.deleted
            else _("That match began on %(date)s.", date=date)
        )
    return render_template(
        "group/players.html",
        group=group,
        stored=stored,
        messages=messages,
        errors=errors,
        in_the_way=in_the_way,
        in_play=history(Scope(group.id), result="in_play").matches[:_MATCHES_OFFERED],
    )
