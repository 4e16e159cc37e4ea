"""Every writing route, with its form sent twice, at once, and late."""

import io
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import func, select, update

from scorekeeper.actions import groups, receipts
from scorekeeper.models import Group, Import, db, utc_now
from scorekeeper.models.receipts import Receipt
from scorekeeper.spreadsheets import read_pasted
from scorekeeper.web import once
from scorekeeper.web.pages.notebook_form import pack
from tests.support.clients import Api, Visitor, scores

SEATS = {"player-0": "Ali", "player-1": "Veli"}
RESULT = SEATS | {"date": "2020-05-05", "total-0": "271", "total-1": "180"}
HAND = {"a-score": "7", "b-score": "8"}
EXPORT = json.dumps({"id": "brought", "players": ["Ali", "Ayşe"]}).encode()

# For each page route that takes a POST, a form that succeeds in `group`. A new route needs one.
SHEETS = read_pasted("Tarih;Ali;Efe\n14.05.2021;262;140")
FORMS = {
    "deal.dealer": ("/matches/m/dealer", {"seat": "1"}),
    "deal.trump": ("/matches/m/trump", {"card": "3D"}),
    "files.group_for_import": ("/new/for-import", {}),
    "files.import_file": ("/group/import", {"file": EXPORT}),
    "group.delete": ("/group/delete", {}),
    "group.join": ("/join", {"link": "/join/{key}"}),
    "group.leave": ("/group/leave", {}),
    "group.rename": ("/group/name", {"name": "Salı"}),
    "group.replace_link": ("/group/links/full", {}),
    "hands.add": ("/matches/m/hands/new", HAND),
    "hands.correct": ("/matches/m/hands/a/edit", HAND | {"version": "1"}),
    "hands.delete": ("/matches/m/hands/a/delete", {"version": "1"}),
    "hands.restore": ("/matches/m/hands/gone/restore", {}),
    "hands.revert": ("/matches/m/hands/a/revert", {"version": "1"}),
    "hands.withdraw": ("/matches/m/hands/a/withdraw", {"version": "1"}),
    "house_rules.edit": ("/group/rules", {"target": "300"}),
    "sheet.abandon": ("/matches/m/abandon", {}),
    "sheet.delete": ("/matches/m/delete", {}),
    "match_details.edit": ("/matches/m/edit", {"note": "Çay", "then": "delete"}),
    "new_match.create": ("/new", SEATS),
    "new_match.rematch": ("/matches/won/rematch", {}),
    "notebook.answer": ("/group/notebook/import", {"cells": pack(SHEETS), "step": "import"}),
    "notebook.undo": ("/group/notebook/batch/undo", {}),
    "players.merge": ("/group/players/merge", {"spare": "3", "kept": "1"}),
    "players.rename": ("/group/players/1", {"name": "Alican"}),
    "players.save": ("/group/players", {"name-1": "Alican"}),
    "players.seats": ("/matches/m/players", {"seat-0": "Ece"}),
    "sheet.settle": ("/matches/m/clash", {"seen": "a b", "keep": "a"}),
    "results.create": ("/results/new", RESULT),
    "results.edit": ("/results/old/edit", RESULT | {"total-1": "3"}),
}
# Their bodies are JSON, and ids and edit counts make a repeat harmless. Their own tests show it.
NOT_FORMS = ("api.", "sync.")


@pytest.fixture
def group(app, api, member):
    api.start(id="m", hands=[scores(1, 2, id="a"), scores(3, 4, id="gone")])
    api.change("PUT", "m", "/hands/a", scores(5, 6))
    api.change("DELETE", "m", "/hands/gone")
    api.start(["Aly", "Ayşe"], [scores(260, 0, ["Aly", "Ayşe"])], id="won")
    member.post("/results/new", RESULT | {"match_id": "old"})
    with app.app_context():
        db.session.add(Import(group_id=1, public_id="batch"))
        db.session.commit()
    return api


class Sending:
    """A form as it left the phone. Each `send` is from the cookie of that moment."""

    def __init__(self, app, visitor, path, fields, marked=True):
        self.app, self.path = app, path
        self.fields = fields | {"csrf_token": visitor.token()} | ({"once": "a"} if marked else {})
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
            kept = {name: cookie.get(name) for name in ("groups", "_flashes")}
        return reply.status_code, reply.location, reply.json, kept


def stored(app):
    """Every row that a form could change."""
    with app.app_context():
        tables = (table for table in db.metadata.sorted_tables if table.name != "receipts")
        return [db.session.execute(select(table)).all() for table in tables]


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


def test_every_form_of_every_template_is_marked(app):
    for name in app.jinja_env.list_templates():
        source = app.jinja_loader.get_source(app.jinja_env, name)[0]
        assert source.count('method="post"') <= source.count("csrf("), name


@pytest.mark.parametrize("endpoint", FORMS)
def test_a_form_sent_again_gets_its_first_outcome_and_undoes_nothing(app, group, member, endpoint):
    path, fields = FORMS[endpoint]
    fields = {
        name: value.format(key=group.key) if isinstance(value, str) else value
        for name, value in fields.items()
    }
    form = Sending(app, member, path, fields)
    first = form.send()
    assert first[0] in (200, 303)
    after_the_first = stored(app)
    assert (form.send(), stored(app)) == (first, after_the_first)

    other = Visitor(app, group.key)
    for step, typed in (
        ("/matches/m/restore", {}),
        ("/matches/m/resume", {}),
        ("/matches/m/hands/a/restore", {}),
        ("/matches/m/hands/gone/delete", {}),
        ("/matches/m/hands/a/edit", {"a-score": "9", "b-score": "9"}),
        ("/matches/m/trump", {"card": "KS"}),
        ("/matches/m/dealer", {"seat": "0"}),
        ("/matches/m/players", {"seat-0": "Efe"}),
        ("/matches/won/delete", {}),
        ("/group/rules", {"target": "400"}),
        ("/group/name", {"name": "Pazar"}),
        ("/group/players/1", {"name": "Aliye"}),
    ):
        other.post(step, typed)
    after_the_others = stored(app)
    assert (form.send(), stored(app)) == (first, after_the_others)


@pytest.mark.parametrize("marked", [True, False])
def test_replacing_the_link_twice_keeps_this_phone_in_and_the_others_out(app, api, member, marked):
    other = Visitor(app, api.key)
    form = Sending(app, member, "/group/links/full?group=1", {}, marked)
    form.send()
    form.send()
    assert "Both links are replaced." in form.phone.get("/group/links").text
    assert other.get("/group/links").path == "/new"


def test_a_late_replacement_does_not_bring_back_a_link_that_was_replaced_since(member):
    first = member.get("/group/links")
    first.press("Yes, replace it").press("Yes, replace it")
    assert first.press("Yes, replace it").path == "/group/links"


def test_a_reply_that_did_arrive_is_not_announced_twice(app, member):
    data = {"csrf_token": member.token(), "once": "a", "name": "Salı"}
    for _ in range(2):
        member.client.post("/group/name", data=data)
    assert member.get("/group").texts("[role=status]") == ["The name is saved."]


def test_another_browser_gets_nothing_by_copying_a_form(app, api, member):
    other = Visitor(app, api.key)
    Sending(app, member, "/group/links/full", {}).send()
    assert Sending(app, other, "/group/links/full", {}).send()[0] == 404


@pytest.mark.parametrize("accept", ["text/html", "application/json"])
def test_a_new_visitor_whose_reply_is_lost_starts_one_group(app, accept):
    visitor = Visitor(app)
    data = SEATS | {"match_id": "m", "csrf_token": visitor.token()}
    cookie, replies = visitor.client.get_cookie("kanasta").value, []
    for _ in range(2):
        visitor.client.set_cookie("kanasta", cookie)
        reply = visitor.client.post("/new", data=data, headers={"Accept": accept})
        replies.append((reply.location, reply.json))
    assert (replies[0], group_count(app)) == (replies[1], 1)
    assert visitor.get("/matches/m").status == 200


def test_a_second_tap_waits_for_the_first(make_app, database_url, monkeypatch):
    app = make_app(DATABASE_URL=database_url)
    form = Sending(app, Visitor(app), "/new", SEATS)
    waiting, look_up, settle = threading.Event(), receipts.look_up, receipts.settle
    monkeypatch.setattr(receipts, "look_up", lambda key: waiting.set() or look_up(key))
    monkeypatch.setattr(receipts, "settle", lambda *done: waiting.wait(20) and settle(*done))
    with ThreadPoolExecutor() as pool:
        first, second = [tap.result() for tap in [pool.submit(form.send) for _ in range(2)]]
    assert (first, first[0], group_count(app)) == (second, 303, 1)


def test_a_form_that_a_stopped_server_left_unfinished_can_be_sent_again(app, member, monkeypatch):
    typed = {"name": "Salı", "once": "a"}
    with monkeypatch.context() as stopped:
        stopped.setattr(receipts, "settle", lambda *_: None)
        stopped.setattr(groups, "change_group_name", lambda *_: None)
        member.post("/group/name", typed)
    monkeypatch.setattr(once, "PATIENCE_SECONDS", 0)
    waiting = member.post("/group/name", typed)
    assert (waiting.status, waiting.value("once")) == (503, "a")
    with app.app_context():
        db.session.execute(update(Receipt).values(at=utc_now() - timedelta(minutes=2)))
        db.session.commit()
    assert waiting.press("Send it again").group["name"] == "Salı"


def test_a_refused_form_can_be_sent_again(app, group, member):
    typed = {"card": "3D", "once": "a"}
    member.post("/matches/m/delete")
    assert member.post("/matches/m/trump", typed).status == 409
    member.post("/matches/m/restore")
    assert member.post("/matches/m/trump", typed).path == "/matches/m"


def test_a_programs_unmarked_forms_are_each_carried_out(app):
    api = Api(app.test_client())
    program = Visitor(app, api.key)
    api.start(id="m")
    for _ in range(2):
        program.post("/matches/m/hands/new", HAND)
        program.post("/new?group=1", SEATS)
    assert (api.totals("m"), len(api.export()["matches"])) == ([14, 16], 3)
    keys = {program.post("/group/links/full").texts("#full-link")[0] for _ in range(2)}
    assert len(keys) == 2
