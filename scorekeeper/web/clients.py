"""What is known of the client behind a request, and the limits that apply to it."""

from datetime import datetime, timedelta, timezone
from ipaddress import IPv6Address, ip_address, ip_network

from flask import current_app, request

from scorekeeper.actions.attempts import count_attempt
from scorekeeper.actions.groups import clean_group_name, create_group, group_with_key
from scorekeeper.models import Group
from scorekeeper.rules import STANDARD, HouseRules, Refused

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


def try_key(key: str) -> Group | None:
    """Only wrong keys are counted, so a stale phone cannot lock out the rest of its table."""
    group = group_with_key(key)
    if group is None:
        count_attempt("wrong_keys", _client(), current_app.config["WRONG_KEYS_PER_HOUR"])
    return group


def may_create_groups() -> bool:
    return bool(current_app.config["NEW_GROUPS_PER_HOUR"])


def new_group(name: str = "", house_rules: HouseRules = STANDARD) -> Group:
    if not may_create_groups():
        raise Refused.because("groups_closed")
    name = clean_group_name(name)
    count_attempt("new_groups", _client(), current_app.config["NEW_GROUPS_PER_HOUR"])
    return create_group(name, house_rules=house_rules)


def _client() -> str:
    try:
        address = ip_address(request.remote_addr or "")
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        # One household holds a whole /64.
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)
