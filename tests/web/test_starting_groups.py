"""Who may start a group: on a laptop that has one, only a member or the laptop itself."""

import json
from dataclasses import asdict

import pytest
from sqlalchemy import func, select

from scorekeeper.rules import STANDARD
from scorekeeper.store.tables import Group, db
from scorekeeper.web.pages.sync import PROTOCOL
from tests.support.clients import Api, Visitor

STRANGER, LAPTOP = "192.0.2.66", "192.0.2.1"
NAMES = {"player-0": "Ali", "player-1": "Ayşe"}
JSON = {"Accept": "application/json"}


@pytest.fixture(autouse=True)
def laptops_address(monkeypatch):
    monkeypatch.setattr("scorekeeper.web.clients.local_addresses", lambda: [LAPTOP])


def visitor(app, key=None, address=STRANGER, language="en"):
    one = Visitor(app, key, language)
    one.client.environ_base["REMOTE_ADDR"] = address
    return one


def by_the_form(one, key):
    return one.post("/new", NAMES).response


def for_an_import(one, key):
    return one.post("/new/for-import").response


def by_the_app(one, key):
    rules = asdict(STANDARD)
    blank = {"name": "", "named": False, "rules": rules, "edits": {}, "people": [], "aliases": []}
    data = {"csrf_token": one.token(), "group": json.dumps(blank, default=float)}
    return one.client.post(f"/sync/groups?v={PROTOCOL}", data=data, headers=JSON)


def by_the_api(one, key):
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    return one.client.post("/api/v1/groups", json={}, headers=headers)


every_way = pytest.mark.parametrize("way", [by_the_form, for_an_import, by_the_app, by_the_api])


def count(app):
    with app.app_context():
        return db.session.scalar(select(func.count(Group.id)))


def starts_one(app, way, key=None, address=STRANGER):
    before = count(app)
    status = way(visitor(app, key, address), key).status_code
    started = count(app) - before
    assert (started, status) in ((1, 200), (1, 201), (0, 403))
    return bool(started)


@every_way
def test_a_stranger_starts_the_first_group_and_no_other(app, way):
    assert [starts_one(app, way) for _ in range(2)] == [True, False]


@every_way
def test_a_member_starts_another_and_a_watcher_does_not(app, api, way):
    assert [starts_one(app, way, key) for key in (api.key, api.watch_key)] == [True, False]


@every_way
def test_a_replaced_link_starts_nothing(app, api, member, way):
    former = visitor(app, api.key)
    member.replace_link("full")
    assert (way(former, api.key).status_code, count(app)) == (403, 1)


@every_way
def test_the_laptop_starts_another_at_any_of_its_addresses(app, api, way):
    assert all(starts_one(app, way, address=own) for own in ("127.0.0.1", "::1", LAPTOP))


@every_way
def test_behind_a_proxy_anybody_starts_one(make_app, way):
    app = make_app(PROXIES=1)
    Api(app.test_client())
    assert starts_one(app, way)


def test_the_phone_that_deleted_the_only_group_starts_afresh(app, member):
    member.post("/group/delete")
    assert starts_one(app, by_the_form)


def test_a_start_that_was_refused_leaves_no_group_in_the_way(app):
    assert visitor(app).post(f"/sync/groups?v={PROTOCOL}", {"group": "{}"}).status == 422
    assert visitor(app).post("/new", {"player-0": "Ali"}).status == 422
    assert starts_one(app, by_the_app)


def test_a_header_does_not_make_a_stranger_the_laptop(app, api):
    headers = {"X-Forwarded-For": "127.0.0.1", "Host": "localhost"}
    reply = visitor(app).client.post("/api/v1/groups", json={}, headers=headers)
    assert (reply.status_code, reply.json["code"]) == (403, "groups_closed")


def test_a_stranger_is_offered_joining_in_place_of_the_form(app, api):
    page = visitor(app).get("/")
    assert ("Scan a friend's code" in page.text, page.html.select("form")) == (True, [])
    assert visitor(app, api.key).get("/new?group=new").html.select("form")


@pytest.mark.parametrize(
    ("language", "message"), [("en", "Only a group's member"), ("tr", "bir gruba üye olan")]
)
def test_a_refused_form_says_why_and_keeps_the_names(app, api, language, message):
    page = visitor(app, language=language).post("/new", NAMES)
    assert message in page.text
    assert {name: page.html.find(attrs={"name": name})["value"] for name in NAMES} == NAMES
