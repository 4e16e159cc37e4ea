"""The calls by which the app on a phone exchanges its group and whole matches with the server."""

from collections.abc import Iterable
from typing import Any

from flask import Blueprint, Response, abort, json, request
from flask.typing import ResponseReturnValue

from scorekeeper.formats.json_text import parse_json
from scorekeeper.ledger.copy import new_id
from scorekeeper.ledger.group import GroupValue
from scorekeeper.ledger.group_wire import read_group, write_group
from scorekeeper.ledger.wire import compact_json
from scorekeeper.ledger.wire_reader import read_copy
from scorekeeper.rules.checks import is_id
from scorekeeper.rules.problems import located
from scorekeeper.store import sync
from scorekeeper.store.matches import StoredMatch, matches_named
from scorekeeper.store.tables import Group
from scorekeeper.store.transaction import Conflict, one_moment
from scorekeeper.web import clients, memberships
from scorekeeper.web.access import can_write, current_group, groupless, watchable
from scorekeeper.web.client_state import group_head, group_news, marked_copy
from scorekeeper.web.errors import problem_json

blueprint = Blueprint("sync", __name__, url_prefix="/sync")

# The app sends it as `v`. It changes whenever the shapes of these calls do.
PROTOCOL = "3"
MOST_IDS = 100


def refuse_outdated_pages() -> Response | None:
    """A page of an earlier release then keeps its unsent hands, and delivers them once reloaded."""
    if request.args.get("v") == PROTOCOL or not _is_a_sync_call():
        return None
    return problem_json(Conflict.because("outdated"), 409)


def _is_a_sync_call() -> bool:
    if request.blueprint == "sync" or request.endpoint == "offline.group":
        return True
    # The first release's scripts posted to the plain forms, and polled an address that is gone.
    by_script = clients.wants_json() and not request.path.startswith("/api/")
    return by_script and (request.method == "POST" or request.endpoint is None)


@blueprint.get("")
@watchable
def poll() -> ResponseReturnValue:
    """204 while the revision is still `since`; else what has changed, or the first matches."""
    group, since = _group(), request.args.get("since", type=int)
    seen = request.args.getlist("seen", type=int)
    # The browser has been let in by the other link meanwhile.
    if request.args.get("writes", type=int) not in (None, int(can_write())):
        since = None
    if {since, *seen} == {group.revision}:
        return Response(status=204)
    with one_moment(group):
        changed = sync.changed_since(group, since, seen)
        news: dict[str, Any] = {"revision": group.revision, "full": changed is None}
        if changed is None or since is None or group.details_revision > since:
            news["group"] = group_head(group, can_write())
        if changed is None:
            changed = sync.first_matches(group)
        return _reply(news, changed)


@blueprint.get("/marks")
@watchable
def survey() -> ResponseReturnValue:
    """Tells a phone which matches it lacks or has otherwise, from the sums of its marks."""
    group, sums = _group(), request.args.get("sums", type=_numbers)
    if sums is None or len(sums) != sync.BUCKETS:
        abort(400)
    with one_moment(group):
        buckets, marks = sync.survey(group, sums, deleted_too=can_write())
        return {"revision": group.revision, "buckets": buckets, "marks": marks}


@blueprint.get("/matches")
@watchable
def fetch() -> ResponseReturnValue:
    group, asked = _group(), request.args.getlist("id")
    if len(asked) > MOST_IDS:
        abort(400)
    ids = set(filter(is_id, asked))
    with one_moment(group):
        found = matches_named(group, ids)
        missing = ids - {match.id for match in found}
        gone = sorted(sync.withdrawn(group, missing))
        return _reply(group_news(group, can_write()), found, gone)


@blueprint.post("/matches")
def receive() -> ResponseReturnValue:
    group, sent = _group(), parse_json(request.get_data(cache=False), "utf-8")
    if not isinstance(sent, dict):
        abort(400)
    theirs = _their_group(group.value, sent.get("group"))
    if "match" not in sent:
        sync.receive_group(group, theirs)
        return _reply(group_news(group, True), [])
    match = sync.receive_match(group, theirs, read_copy(sent["match"]))
    return _reply(group_news(group, True), [match])


@blueprint.post("/groups")
@groupless
def start() -> ResponseReturnValue:
    """A new group with a phone's name, rules and players. Its matches follow one by one."""
    sent = parse_json(request.form["group"].encode(), "utf-8")
    # Checked first: an empty group left behind would keep a laptop's first visitor out.
    theirs = read_group(sent)
    once = request.form.get("once") or new_id()
    group = clients.start_group_once(once + request.form["group"])
    sync.receive_group(group, theirs)
    return group_news(group, True)


@blueprint.after_request
def say_why_not(response: Response) -> Response:
    if response.status_code == 404 and response.is_json:
        why = memberships.why_shut_out(request.args.get("uid", ""))
        response.set_data(json.dumps(response.get_json() | {"why": why}))
    return response


def _their_group(ours: GroupValue, sent: object) -> GroupValue:
    # Nearly every hand comes with the group as it is here, which was checked when it was stored.
    if sent == write_group(ours):
        return ours
    with located(field="group"):
        return read_group(sent)


def _numbers(text: str) -> list[int]:
    return [int(part) for part in text.split(",")]


def _group() -> Group:
    """A new database gives out old ids again, so a phone also says which group it means."""
    group = current_group()
    return group if request.args.get("uid") == group.uid else abort(404)


def _reply(
    news: dict[str, Any], matches: Iterable[StoredMatch], gone: Iterable[str] = ()
) -> Response:
    """A watcher is told only that a deleted match has gone."""
    copies, gone = [], [*gone]
    for match in matches:
        if match.deleted and not can_write():
            gone.append(match.id)
        else:
            copies.append(marked_copy(match))
    head = compact_json(news | {"gone": gone}).removesuffix("}")
    return Response(f'{head},"matches":[{",".join(copies)}]}}', mimetype="application/json")
