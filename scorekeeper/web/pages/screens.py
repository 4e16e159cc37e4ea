"""The addresses at which only the app draws. Each answers with a page that loads it."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.web.access import current_group, public, watchable
from scorekeeper.web.pages import to_screen

blueprint = Blueprint("screens", __name__)

_MATCH = "/matches/<match_id>"


def _at(*addresses: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    def register(view: Callable[..., Any]) -> Callable[..., Any]:
        for address in addresses:
            blueprint.get(address)(view)
        return view

    return register


def app_page() -> str:
    return render_template("app.html")


@_at("/open", "/rules", "/evening/seat")
@public
def for_anyone() -> str:
    return app_page()


@_at(*(f"{_MATCH}/{screen}" for screen in ("rules", "share", "story", "table")))
@_at("/stats/player", "/stats/year")
@watchable
def for_watchers(**_address: object) -> str:
    return app_page()


@_at(*(f"{_MATCH}/{screen}" for screen in ("deal", "edit", "hand-over", "players")))
@_at("/group/players", "/group/player", "/group/rules")
@_at("/results/new", "/results/<match_id>/edit")
def for_members(**_address: object) -> str:
    return app_page()


@blueprint.get("/stats/players/<int:player_id>")
@watchable
def player(player_id: int) -> ResponseReturnValue:
    """The app knows a player by name, and not by this server's number."""
    names = {player.id: player.name for player in current_group().players}
    query: dict[str, Any] = request.args.to_dict() | {"name": names.get(player_id) or abort(404)}
    return to_screen("/stats/player", query)
