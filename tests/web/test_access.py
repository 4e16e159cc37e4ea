import logging

import pytest

from scorekeeper.store.sync import BUCKETS
from scorekeeper.store.tables import Group, db
from scorekeeper.web.pages.sync import PROTOCOL
from tests.support.clients import Api, Visitor, scores

# Written out here, not read from the app, so that a new route is private until a test says not.
OPEN_TO_ALL = {
    *("api.create_group", "api.openapi", "assets.serve", "checker.check", "files.group_for_import"),
    *("home.health", "home.index", "home.join", "home.switch_language", "new_match.form"),
    *("group.join", "group.show", "notebook.start", "sync.start"),
    *("offline.page", "offline.service_worker", "offline.token", "screens.for_anyone"),
}
OPEN_TO_WATCHERS = {
    *("api.get_league", "api.get_records"),
    *("api.get_match", "api.list_matches", "checker.in_match", "group.leave", "group.links"),
    *("history.index", "sheet.invite", "screens.for_watchers"),
    *("league.show", "sheet.show"),
    *("sync.fetch", "sync.poll", "sync.survey"),
}
PRIVATE = ["Gizli", "Saklı"]
FORM = {"player-0": "A", "player-1": "B", "name": "X", "a-score": 1, "b-score": 1, "seat": 1}


@pytest.fixture
def group(api):
    api.start(PRIVATE, [scores(1, 2, PRIVATE, id="h")], id="m")
    return api


def routes(app):
    values = {"match_id": "m", "hand_id": "h", "kind": "full", "code": "en"}
    values |= {"import_id": "i", "key": "wrong", "wanted": "1", "name": "app/main.css"}
    for rule in app.url_map.iter_rules():
        arguments = {name: values[name] for name in rule.arguments}
        _, path = rule.build(arguments)
        for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
            yield rule.endpoint, method, path


def walk(app, key):
    """Tries every route on group 1, each from a fresh browser that holds `key`."""
    with app.app_context():
        named = {"group": 1, "uid": db.session.get(Group, 1).uid, "id": "m", "v": PROTOCOL}
    named["sums"] = ",".join("0" * BUCKETS)
    for endpoint, method, path in routes(app):
        visitor = Visitor(app, key)
        if endpoint.startswith("api."):
            headers = {"Authorization": f"Bearer {key}", "If-Match": "*"}
            sent = {"json": scores(5, 5, PRIVATE), "headers": headers}
        else:
            sent = {"data": FORM | {"csrf_token": visitor.token()}, "query_string": named}
        reply = visitor.client.open(path, method=method, **sent)
        yield endpoint, path, reply, reply.get_data().decode(errors="ignore")


@pytest.mark.parametrize("who", ["stranger", "member of another group"])
def test_an_outsider_sees_and_changes_nothing_on_any_route(app, group, who):
    before = group.export()
    key = None if who == "stranger" else Api(app.test_client()).key
    for endpoint, path, reply, body in walk(app, key):
        assert not any(secret in body for secret in (*PRIVATE, group.key, group.watch_key)), path
        about_their_own_group = key and endpoint.startswith("api.") and "/matches/m" not in path
        if endpoint not in OPEN_TO_ALL and not about_their_own_group:
            assert reply.status_code in (401, 404) or reply.location == "/new", path
    assert group.export() == before


def test_a_watcher_reads_but_never_writes_exports_or_sees_the_key(app, group):
    before = group.export()
    for endpoint, path, reply, body in walk(app, group.watch_key):
        assert group.key not in body, path
        if endpoint in OPEN_TO_WATCHERS:
            assert reply.status_code in (200, 303), path
        elif endpoint not in OPEN_TO_ALL:
            assert reply.status_code == 403, path
    assert group.export() == before


def test_every_form_needs_its_csrf_token(app, group, member):
    for endpoint, method, path in routes(app):
        if method == "POST" and not endpoint.startswith("api."):
            assert member.client.post(f"{path}?v={PROTOCOL}", data=FORM).status_code == 400, path


def test_every_page_is_uncached_strict_and_free_of_inline_script(app, group, member):
    for endpoint, method, path in routes(app):
        is_file = endpoint.startswith(("assets.", "files.", "notebook.template"))
        if method == "GET" and not is_file:
            page = member.get(path)
            headers = page.response.headers
            assert (headers["Cache-Control"], headers["Referrer-Policy"]) == (
                "no-store",
                "no-referrer",
            )
            assert headers["Content-Security-Policy"].startswith("default-src 'none'")
            if page.response.mimetype == "text/html":
                assert not page.html.select("script:not([src^='/']), style, [style]"), path


def test_a_link_is_remembered_for_over_a_year_and_leaves_the_address(app, group):
    for scheme in ("http", "https"):
        reply = app.test_client().get(f"/join/{group.key}", base_url=f"{scheme}://localhost")
        cookie = reply.headers["Set-Cookie"]
        assert reply.location == "/"
        assert all(part in cookie for part in ("HttpOnly", "SameSite=Lax", "Expires="))
        assert ("Secure" in cookie) == (scheme == "https")
    assert app.permanent_session_lifetime.days > 366
    assert len(group.key) * 6 >= 128


def test_a_watch_link_never_demotes_a_member(group, member):
    assert "Enter hand 2" in member.get(f"/join/{group.watch_key}?match=m").text


@pytest.mark.parametrize(("kind", "dead"), [("full", {"full", "watch"}), ("watch", {"watch"})])
def test_replacing_a_link_kills_every_link_that_its_holders_saw(app, group, member, kind, dead):
    keys = {"full": group.key, "watch": group.watch_key}
    holders = {name: Visitor(app, key) for name, key in keys.items()}
    member.replace_link(kind)
    assert member.get("/matches/m").status == 200
    for name, key in keys.items():
        assert holders[name].get("/matches/m").status == (404 if name in dead else 200)
        status = Api(app.test_client(), key).call("GET", "/matches").status_code
        assert status == (401 if name in dead else 200)
        assert Visitor(app).get(f"/join/{key}").status == (404 if name in dead else 200)


def test_a_form_stays_with_its_group_when_another_tab_switches(app, group, member):
    other = Api(app.test_client())
    other.start(id="m")
    form = member.get("/matches/m/hands/new")
    assert "Ayşe" in member.get(f"/join/{other.key}?match=m").text
    form.press("Save", {"a-score": "10", "b-score": "10"})
    assert (group.totals("m"), other.totals("m")) == ([11, 12], [0, 0])


def test_wrong_keys_are_limited_but_a_right_one_is_never_slowed(make_app):
    app = make_app(WRONG_KEYS_PER_HOUR=2)
    api, stale = Api(app.test_client()), Api(app.test_client(), "old")
    assert [stale.call("GET", "/matches").status_code for _ in range(3)] == [401, 401, 429]
    assert Visitor(app).get("/join/old").status == 429
    assert api.call("GET", "/matches").status_code == 200
    assert Visitor(app).get(f"/join/{api.key}").status == 200


@pytest.mark.parametrize(("proxies", "statuses"), [(0, [201, 429]), (1, [201, 201])])
def test_forwarded_headers_count_only_when_configured(make_app, proxies, statuses):
    client = make_app(NEW_GROUPS_PER_HOUR=1, PROXIES=proxies).test_client()
    assert statuses == [
        client.post("/api/v1/groups", json={}, headers={"X-Forwarded-For": address}).status_code
        for address in ("192.0.2.1", "192.0.2.2")
    ]


def test_an_operator_can_close_the_creation_of_groups(make_app):
    app = make_app(NEW_GROUPS_PER_HOUR=0)
    assert app.test_client().post("/api/v1/groups", json={}).json["code"] == "groups_closed"
    assert Visitor(app).post("/new", FORM).status == 403
    assert not Visitor(app).get("/").html.select("form")


def test_a_key_in_a_logged_address_is_hidden(app, caplog):
    for logger in (app.logger, logging.getLogger("werkzeug"), logging.getLogger("waitress")):
        logger.error("Exception on %s [GET]", "/join/s3cret")
    assert caplog.messages == ["Exception on /join/[key] [GET]"] * 3


@pytest.mark.parametrize("target", ["//evil.test", "/\\evil.test", "/\t/evil.test", "http://evil"])
def test_the_language_switch_stays_on_this_site(app, target):
    location = app.test_client().get("/language/en", query_string={"next": target}).location
    assert location[0] == "/"
    assert location[1] not in "/\\\t"
