"""What is known of the client behind a request, and the limits that apply to it."""

from datetime import datetime, timedelta, timezone
from ipaddress import IPv6Address, ip_address, ip_network

from flask import current_app, request

from scorekeeper.ledger.group import clean_group_name
from scorekeeper.network import is_loopback, local_addresses
from scorekeeper.rules import STANDARD, HouseRules, Refused
from scorekeeper.store.attempts import count_attempt
from scorekeeper.store.groups import create_group, create_group_once, group_with_key, has_a_group
from scorekeeper.store.tables import Group
from scorekeeper.web.idempotency import derived_key
from scorekeeper.web.memberships import join, memberships

_LARGEST_OFFSET = 14 * 60


def wants_json() -> bool:
    return request.path.startswith("/api/") or request.headers.get("Accept") == "application/json"


def local_now() -> datetime:
    """The players' own time: a script on every page notes their offset in a cookie."""
    now = datetime.now().astimezone().replace(microsecond=0)
    minutes = request.cookies.get("utc_offset", type=int)
    if minutes is None or abs(minutes) > _LARGEST_OFFSET:
        return now
    return now.astimezone(timezone(timedelta(minutes=minutes)))


def bearer_key() -> str:
    """Empty when the request has none."""
    scheme, _, key = request.headers.get("Authorization", "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else ""


def try_key(key: str) -> Group | None:
    """Only wrong keys are counted, so a stale phone cannot lock out the rest of its table."""
    group = group_with_key(key)
    if group is None:
        count_attempt("wrong_keys", _client(), current_app.config["WRONG_KEYS_PER_HOUR"])
    return group


def may_create_groups() -> bool:
    """Behind a proxy the server is public on purpose. A laptop may be on a café's Wi-Fi."""
    config = current_app.config
    if not config["NEW_GROUPS_PER_HOUR"]:
        return False
    return bool(config["PROXIES"]) or _is_this_computer() or _is_member() or not has_a_group()


def new_group(name: str = "") -> Group:
    name = clean_group_name(name)
    _admit_new_group()
    return create_group(name)


def start_group_once(idempotency_key: str, house_rules: HouseRules = STANDARD) -> Group:
    """Joins this browser to a new group, or to the one that the same form has already started."""
    key = derived_key("new group", idempotency_key)
    if (group := group_with_key(key)) is None:
        group = _new_group_with(key, house_rules)
    join(group, group.key)
    return group


def _new_group_with(key: str, house_rules: HouseRules) -> Group:
    try:
        _admit_new_group()
    except Refused:
        # On a laptop, the first sending's group closes the door to visitors.
        if (started := group_with_key(key)) is None:
            raise
        return started
    return create_group_once(key, house_rules)


def _admit_new_group() -> None:
    if not current_app.config["NEW_GROUPS_PER_HOUR"]:
        raise Refused.because("groups_closed")
    if not may_create_groups():
        raise Refused.because("groups_closed", "members_only")
    count_attempt("new_groups", _client(), current_app.config["NEW_GROUPS_PER_HOUR"])


def _is_this_computer() -> bool:
    """Its own browser may have opened the address that is printed for phones."""
    address = request.remote_addr or ""
    return is_loopback(address) or address in local_addresses()


def _is_member() -> bool:
    """Of any group. One who only watches is not."""
    if request.blueprint != "api":
        return any(held.can_write for held in memberships())
    key = bearer_key()
    group = try_key(key) if key else None
    return group is not None and key == group.key


def _client() -> str:
    try:
        address = ip_address(request.remote_addr or "")
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        # One household holds a whole /64.
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)
