"""Who may reach a route. One that says nothing is for a group's members alone."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, TypeVar

from flask import abort, current_app, g, has_request_context, redirect, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.rules import STANDARD, HouseRules
from scorekeeper.rules.checks import is_id
from scorekeeper.store.matches import StoredMatch, find_match
from scorekeeper.store.tables import Group
from scorekeeper.web import clients, memberships
from scorekeeper.web.memberships import Membership

View = TypeVar("View", bound=Callable[..., Any])


class Access(Enum):
    NO_GROUP = auto()
    PUBLIC = auto()
    WATCHERS = auto()
    MEMBERS = auto()


def _allow(level: Access) -> Callable[[View], View]:
    def mark(view: View) -> View:
        view.__dict__["access"] = level
        return view

    return mark


groupless = _allow(Access.NO_GROUP)
public = _allow(Access.PUBLIC)
watchable = _allow(Access.WATCHERS)


def current_membership() -> Membership | None:
    membership: Membership | None = g.get("membership")
    return membership


def current_group() -> Group:
    membership = current_membership()
    return membership.group if membership else abort(404)


def current_house_rules() -> HouseRules:
    """The standard ones for a visitor with no group."""
    membership = current_membership()
    return membership.group.value.rules if membership else STANDARD


def can_write() -> bool:
    return bool((membership := current_membership()) and membership.can_write)


def guard() -> ResponseReturnValue | None:
    """Finds the visitor's group, and hands a view its `match` in place of a `match_id`."""
    if request.endpoint is None or request.view_args is None:
        return None
    view = current_app.view_functions[request.endpoint]
    level = getattr(view, "access", Access.MEMBERS)
    if level is Access.NO_GROUP:
        return None
    match_id = request.view_args.pop("match_id", None)
    by_key = request.blueprint == "api"
    candidates = [_bearer()] if by_key else memberships.memberships(_candidate_groups())
    if match_id is None:
        g.membership = next(iter(candidates), None)
    else:
        match = _find_match(match_id, candidates)
        if match is None or (match.deleted and (by_key or not can_write())):
            abort(404)
        request.view_args["match"] = match
    return _admit(level)


def name_the_group(endpoint: str, values: dict[str, Any]) -> None:
    """Ties every link to a match to the group of the page that it is on."""
    to_a_match = "match_id" in values and "group" not in values and not endpoint.startswith("api.")
    if to_a_match and has_request_context() and (membership := current_membership()):
        values |= memberships.naming(membership.group.id)


def _admit(level: Access) -> ResponseReturnValue | None:
    membership = current_membership()
    page_view = request.method == "GET" and not clients.wants_json()
    if membership is None:
        if level is Access.PUBLIC:
            return None
        return redirect(url_for("new_match.form")) if page_view else abort(404)
    if level is Access.MEMBERS and not membership.can_write:
        abort(403)
    if page_view:
        memberships.make_current(membership)
    return None


def _candidate_groups() -> list[int]:
    """Forms and scripts name their group, since another tab may have switched to a second one."""
    named = request.args.get("group")
    return [joined for joined in memberships.joined_ids() if named in (None, str(joined))]


def _find_match(match_id: str, candidates: list[Membership]) -> StoredMatch | None:
    """The visitor's group is then the first that has it."""
    for membership in candidates if is_id(match_id) else ():
        if match := find_match(membership.group, match_id):
            g.membership = membership
            return match
    return None


def _bearer() -> Membership:
    key = clients.bearer_key()
    group = clients.try_key(key) if key else None
    return Membership(group, can_write=key == group.key) if group else abort(401)
