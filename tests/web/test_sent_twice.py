"""Every writing route, with its form sent twice, at once, and late."""

import io
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import func, select

from scorekeeper.store.lists import export_json
from scorekeeper.store.tables import Group, Import, db
from scorekeeper.web.pages.sync import PROTOCOL
from tests.spreadsheets.import_page import confirmed
from tests.support.clients import Visitor, scores

SEATS = {"player-0": "Ali", "player-1": "Veli"}
HAND = {"a-score": "7", "b-score": "8"}
EXPORT = json.dumps({"players": ["Ali", "Ayşe"]}).encode()

# For each page route that takes a POST, a form that succeeds in `group`. A new route needs one.
FORMS = {
    "files.group_for_import": ("/new/for-import", {"once": "a"}),
    "files.import_file": ("/group/import", {"file": EXPORT}),
    "group.delete": ("/group/delete?group=1", {}),
    "group.join": ("/join", {"link": "/join/{key}"}),
    "group.leave": ("/group/leave?group=1", {}),
    "group.replace_link": ("/group/links/full?group=1", {"replaces": "{key}"}),
    "hands.add": ("/matches/m/hands/new", HAND | {"hand_id": "b", "after": "a"}),
    "hands.correct": ("/matches/m/hands/a/edit", HAND | {"version": "0"}),
    "hands.delete": ("/matches/m/hands/a/delete", {"version": "0"}),
    "new_match.create": ("/new?group=1", SEATS | {"match_id": "new"}),
    "notebook.answer": ("/group/notebook/import", confirmed("Tarih;Ali;Efe\n14.05.2021;262;140")),
    "notebook.undo": ("/group/notebook/batch/undo", {}),
}
# Their bodies are JSON, and ids and edit counts make a repeat harmless. Their own tests show it.
NOT_FORMS = ("api.", "sync.")


@pytest.fixture
def group(app, api, member):
    api.start(id="m", hands=[scores(1, 2, id="a")])
    with app.app_context():
        db.session.add(Import(group_id=1, public_id="batch"))
        db.session.commit()
    return api


class Sending:
    """A form as it left the phone. Each `send` is from the cookie of that moment."""

    def __init__(self, app, visitor, path, fields):
        self.app, self.path = app, path
        self.fields = fields | {"csrf_token": visitor.token()}
        self.cookie = visitor.client.get_cookie("kanasta").value

    def send(self):
        self.phone = phone = Visitor(self.app)
        phone.client.set_cookie("kanasta", self.cookie)
        data = {
            name: (io.BytesIO(value), "a.json") if isinstance(value, bytes) else value
            for name, value in self.fields.items()
        }
        reply = phone.client.post(self.path, data=data)
        with phone.client.session_transaction() as cookie:
            return reply.status_code, reply.location, cookie.get("groups")


def stored(app):
    """Each group's links and export."""
    with app.app_context():
        return [
            (group.key, group.watch_key, group.deleted_at, "".join(export_json(group)))
            for group in db.session.scalars(select(Group).order_by(Group.id)).all()
        ]


def group_count(app):
    with app.app_context():
        return db.session.scalar(select(func.count(Group.id)))


def test_every_writing_route_has_a_form_here(app):
    writing = {
        rule.endpoint
        for rule in app.url_map.iter_rules()
        if rule.methods - {"GET", "HEAD", "OPTIONS"} and not rule.endpoint.startswith(NOT_FORMS)
    }
    # Pasting only shows a preview.
    assert writing == {*FORMS, "notebook.paste"}
    for endpoint, (path, _) in FORMS.items():
        assert app.url_map.bind("").match(path.partition("?")[0], "POST")[0] == endpoint


def test_every_form_of_every_template_has_its_csrf_token(app):
    for name in app.jinja_env.list_templates():
        source = app.jinja_loader.get_source(app.jinja_env, name)[0]
        assert source.count('method="post"') <= source.count("csrf("), name


@pytest.mark.parametrize("endpoint", FORMS)
def test_a_form_sent_again_counts_once(app, group, member, endpoint):
    path, fields = FORMS[endpoint]
    fields = {
        name: value.replace("{key}", group.key) if isinstance(value, str) else value
        for name, value in fields.items()
    }
    form = Sending(app, member, path, fields)
    first = form.send()
    assert first[0] in (200, 303)
    after_the_first = stored(app)
    again = form.send()
    assert stored(app) == after_the_first
    assert again == first


@pytest.mark.parametrize("kind", ["full", "watch"])
def test_replacing_a_link_twice_keeps_this_phone_in_and_the_others_out(app, api, member, kind):
    old = api.key if kind == "full" else api.watch_key
    other = Visitor(app, old)
    form = Sending(app, member, f"/group/links/{kind}?group=1", {"replaces": old})
    assert form.send() == form.send()
    page = form.phone.get("/group/links")
    assert ("replaced. Everyone" in page.text, page.group["can_write"]) == (True, True)
    assert other.get("/group/links").path == "/new"


def test_a_late_replacement_does_not_bring_back_a_link_that_was_replaced_since(app, member):
    first = member.get("/group/links")
    first.press("Yes, replace it").press("Yes, replace it")
    before = stored(app)
    assert (first.press("Yes, replace it").path, stored(app)) == ("/group/links", before)


def test_another_browser_gets_nothing_by_sending_the_same_form(app, api, member):
    other = Visitor(app, api.key)
    Sending(app, member, "/group/links/full", {"replaces": api.key}).send()
    assert Sending(app, other, "/group/links/full", {"replaces": api.key}).send()[0] == 404


def test_a_new_visitors_double_tap_starts_one_group(either_app):
    form = Sending(either_app, Visitor(either_app), "/new", SEATS | {"match_id": "m"})
    with ThreadPoolExecutor() as pool:
        first, second = [tap.result() for tap in [pool.submit(form.send) for _ in range(2)]]
    assert (first, first[0], group_count(either_app)) == (second, 303, 1)
    assert form.phone.get("/matches/m").status == 200


def test_the_app_starts_one_group_for_each_key(app, syncing):
    visitor, sent = Visitor(app), {"group": json.dumps(syncing.held_group())}
    for once, groups in (("a", 2), ("a", 2), ("b", 3)):
        form = Sending(app, visitor, f"/sync/groups?v={PROTOCOL}", sent | {"once": once})
        assert (form.send()[0], group_count(app)) == (200, groups)


def test_a_form_whose_group_was_deleted_starts_another(app):
    visitor = Visitor(app)
    form = visitor.get("/new")
    form.press("Start the match", SEATS)
    visitor.get("/group/links").press("Yes, delete it")
    assert (form.press("Start the match", SEATS).group["id"], group_count(app)) == (2, 2)
