"""Undoing an import of a spreadsheet."""

from scorekeeper.store.tables import Group, db
from scorekeeper.web.pages.sync import PROTOCOL
from tests.spreadsheets.books import CASES
from tests.spreadsheets.import_page import (
    BOOK,
    preview,
    results,
    undo,
    upload,
)
from tests.support import copies
from tests.support.clients import Api, Visitor, scores


def test_an_import_is_undone_as_a_whole_and_then_made_afresh(make_app, database_url):
    app = make_app(DATABASE_URL=database_url)
    api = Api(app.test_client())
    member = Visitor(app, api.key)
    api.start(["Ali", "Efe"], id="own")
    before = api.export()
    preview(member, BOOK).press("Import")
    preview(member, (CASES / "yazboz.csv").read_bytes()).press("Import")
    with app.app_context():
        group = db.session.get(Group, 1)
        sync = {"group": 1, "uid": group.uid, "since": group.revision, "v": PROTOCOL}
    ids = [match["id"] for match in api.export()["matches"][:3]]

    page = undo(member, 1)
    assert len(results(api)) == 5
    assert "changed in the app" not in page.text
    assert "Matches removed: 3." in page.press("Yes, undo the import").text
    assert api.export()["players"] == ["Ali", "Efe", "Ayşe", "Can", "Deniz"]
    assert member.client.get("/sync", query_string=sync).json["full"]
    gone = member.client.get("/sync/matches", query_string=sync | {"id": ids}).json["gone"]
    assert sorted(gone) == sorted(ids)

    undo(member).press("Yes, undo the import")
    assert api.export() == before
    assert "Matches added: 3." in preview(member, BOOK).press("Import").text
    assert member.client.get("/sync/matches", query_string=sync | {"id": ids}).json["gone"] == []


def test_undoing_says_what_was_changed_since_even_at_the_last_moment(app, api, member, syncing):
    preview(member, (CASES / "yazboz.csv").read_bytes()).press("Import")
    syncing.rename("Deniz", "Derya")
    page = undo(member)
    assert "changed in the app" not in page.text
    (match,) = api.export()["matches"]
    api.change("PUT", match["id"], "/hands/h1", scores(90, 0, match["players"]))
    page = page.press("Yes, undo the import")
    assert page.status == 409
    assert "Matches changed in the app since: 1." in page.text
    page.press("Yes, undo the import")
    assert results(api) == []


def test_another_group_cannot_undo_it(app, member):
    preview(member, BOOK).press("Import")
    stranger = Visitor(app, Api(app.test_client()).key)
    assert stranger.post(undo(member).path).status == 404


def test_a_phone_does_not_bring_back_the_players_of_an_undone_import(api, member, syncing):
    api.start(["Mehmet", "Ali"])
    book = "Tarih;Mehmt;Ali\n14.05.2021;262;140"
    preview(member, book, {"name:Mehmt": "Mehmt"}).press("Import")
    held = syncing.held_group()
    offline = syncing.envelope(copies.match(copies.hand("h", 0, 1, 2), seated=["Mehmt", "Ali"]))
    undo(member).press("Yes, undo the import")
    assert syncing.post({"group": held}).status_code == 200
    assert api.export()["players"] == ["Mehmet", "Ali"]
    assert "“Mehmt” looks like “Mehmet”" in upload(member, book).text
    # But a match that was played meanwhile is never lost.
    assert syncing.post(offline).status_code == 200
    assert api.export()["players"] == ["Mehmet", "Ali", "Mehmt"]
