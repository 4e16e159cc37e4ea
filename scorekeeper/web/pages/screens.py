"""The addresses at which only the app draws. Each answers with a page that loads it."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, render_template

from scorekeeper.web.access import public, watchable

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


@_at("/open", "/rules", "/rules/first-evening", "/evening/seat")
@public
def for_anyone() -> str:
    return app_page()


@_at(*(f"{_MATCH}/{screen}" for screen in ("rules", "story", "table")))
@_at("/evening", "/stats/player", "/stats/year")
@watchable
def for_watchers(**_address: object) -> str:
    return app_page()


@_at(*(f"{_MATCH}/{screen}" for screen in ("deal", "edit", "players")))
@_at("/group/players", "/group/player", "/group/rules")
@_at("/results/new", "/results/<match_id>/edit")
def for_members(**_address: object) -> str:
    return app_page()
