"""The calls by which the app on a phone exchanges whole matches with the server."""

from collections.abc import Iterable
from typing import Any

from flask import Blueprint, Response, abort, request
from flask.typing import ResponseReturnValue

from scorekeeper.actions import sync
from scorekeeper.actions.transaction import one_moment
from scorekeeper.exchange.json_text import parse_json
from scorekeeper.ledger.wire import abridged, write_copy
from scorekeeper.models import Group, Match
from scorekeeper.rules.checks import is_id
from scorekeeper.stats.series import series
from scorekeeper.web.access import can_write, current_group, watchable
from scorekeeper.web.client_state import group_copy, match_copy

blueprint = Blueprint("sync", __name__, url_prefix="/sync")

MOST_IDS = 100


@blueprint.get("")
@watchable
def poll() -> ResponseReturnValue:
    """204 while the revision is still `since`; else what has changed, or the latest matches."""
    group, since = _group(), request.args.get("since", type=int)
    if since == group.revision:
        return Response(status=204)
    with one_moment(group):
        changed = sync.changed_since(group, since)
        news: dict[str, Any] = {"revision": group.revision, "full": changed is None}
        if changed is None or since is None or group.details_revision > since:
            news["group"] = group_copy(group, can_write())
        return news | _copies(sync.latest_matches(group) if changed is None else changed)


@blueprint.get("/matches")
@watchable
def fetch() -> ResponseReturnValue:
    group, asked = _group(), request.args.getlist("id")
    if len(asked) > MOST_IDS:
        abort(400)
    ids = set(filter(is_id, asked))
    with one_moment(group):
        found = sync.matches_named(group, ids)
        missing = ids - {match.public_id for match in found}
        return _copies(found, gone=sorted(sync.withdrawn(group, missing)))


@blueprint.post("/matches")
def receive() -> ResponseReturnValue:
    copy = sync.receive_copy(_group(), parse_json(request.get_data(cache=False)))
    return {"match": write_copy(abridged(copy))}


@blueprint.get("/series/<match_id>")
@watchable
def wins(match: Match) -> ResponseReturnValue:
    _group()
    return {
        period: [won[seat.player_id] for seat in match.seats]
        for period, won in vars(series(match)).items()
    }


def _group() -> Group:
    """A new database gives out old ids again, so a phone also says which group it means."""
    group = current_group()
    return group if request.args.get("uid") == group.uid else abort(404)


def _copies(matches: Iterable[Match], gone: Iterable[str] = ()) -> dict[str, Any]:
    """A watcher is told only that a deleted match has gone."""
    reply: dict[str, Any] = {"matches": [], "gone": [*gone]}
    for match in matches:
        if match.deleted and not can_write():
            reply["gone"].append(match.public_id)
        else:
            reply["matches"].append(match_copy(match))
    return reply
