"""What every page tells the app about itself, in `data-page`."""

from typing import Any

from flask import request, session

from scorekeeper.web import assets, clients
from scorekeeper.web.access import current_membership
from scorekeeper.web.client_state import group_head, page_copy

# These are hidden for a moment, since the app is about to draw them afresh.
_DRAWN = {
    *("sheet", "hands", "deal", "match_details", "checker"),
    *("rule_book", "new_match", "home", "evening", "results", "players.seats"),
}


def page_facts(status: int = 200) -> dict[str, Any]:
    """Nothing of a visitor's for the offline page, which the service worker keeps."""
    facts: dict[str, Any] = {
        "root": request.script_root,
        "version": assets.version(),
        "sheets": f"{assets.asset_root()}/{assets.LATER_SHEETS}",
        "kind": _kind(status),
    }
    if facts["kind"] == "shell":
        return facts
    facts["drawn"] = facts["kind"] == "page" and bool(
        _DRAWN & {request.blueprint, request.endpoint}
    )
    facts["several"] = len(session.get("groups", ())) > 1
    if membership := current_membership():
        group = membership.group
        facts["group"] = group_head(group, membership.can_write) | {"revision": group.revision}
        if (match := (request.view_args or {}).get("match")) and (copy := page_copy(match)):
            facts["match"] = copy
    return facts


def _kind(status: int) -> str:
    if request.endpoint == "offline.page":
        return "shell"
    if request.method != "GET":
        return "plain"
    if status != 200:
        # The phone may hold a match that the server lacks, or cannot read just now.
        return "missing" if status == 404 or status >= 500 else "plain"
    starting = request.blueprint in ("new_match", "home") and not current_membership()
    return "plain" if starting and not clients.may_create_groups() else "page"
