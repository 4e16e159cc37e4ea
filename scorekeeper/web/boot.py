"""What every page tells the app about itself, in `data-page`."""

import json
from typing import Any

from flask import get_flashed_messages, request, session

from scorekeeper.web import assets, clients
from scorekeeper.web.access import current_membership
from scorekeeper.web.client_state import group_head, marked_copy

# The blueprints and endpoints that only a server has. At any other address the app draws.
_SERVERS_OWN = {"files", "notebook", "group.links", "group.join", "home.join"}


def page_facts(status: int = 200) -> dict[str, Any]:
    """Nothing of a visitor's for the offline page, which the service worker keeps."""
    facts: dict[str, Any] = {
        "root": request.script_root,
        "version": assets.version(),
        "kind": _kind(status),
    }
    if facts["kind"] == "shell":
        return facts
    facts["messages"] = get_flashed_messages()
    # An error's page must not ask the database, which may be what failed.
    facts["closed"] = status == 200 and not clients.may_create_groups()
    facts["several"] = len(session.get("groups", ())) > 1
    if membership := current_membership():
        group = membership.group
        facts["group"] = group_head(group, membership.can_write) | {"revision": group.revision}
        if match := (request.view_args or {}).get("match"):
            facts["match"] = json.loads(marked_copy(match))
    return facts


def _kind(status: int) -> str:
    if request.endpoint == "offline.page":
        return "shell"
    servers_own = request.endpoint is None or _SERVERS_OWN & {request.blueprint, request.endpoint}
    if request.method != "GET" or servers_own:
        return "plain"
    if status != 200:
        # The phone may hold a match that the server lacks, or cannot read just now.
        return "missing" if status == 404 or status >= 500 else "plain"
    return "page"
