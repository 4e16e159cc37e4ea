import gzip
import io
from decimal import Decimal

import pytest
from openpyxl import load_workbook

from scorekeeper.rules import Card
from tests.support import phone_edits
from tests.support.clients import FOUR, THREE, Api, Visitor, scores
from tests.support.copies import SyncClient
from tests.support.phone_edits import take_over
from tests.support.servers import ROOT


def seats(*names):
    return {f"player-{seat}": name for seat, name in enumerate(names)}


def test_a_visitor_with_no_link_starts_a_group_named_after_its_players(app):
    visitor = Visitor(app)
    sheet = visitor.get("/").press("Start the match", seats("Işık", "", " İpek") | {"dealer": 2})
    assert visitor.get("/group").group["name"] == "Işık, İpek"
    assert "İpek deals" in sheet.text


def test_known_names_are_recognised_and_totals_carried_over_once(api, member):
    api.start(FOUR)
    form = member.get("/new")
    for _ in range(2):
        sheet = form.press(
            "Start the match", seats("ayşe", "ALI", "ELİF ", "can") | {"start-2": "98,5"}
        )
    assert sheet.texts(".tile-names, .tile-total") == ["Ayşe & Elif", "98½", "Ali & Can", "0"]
    assert (len(api.export()["matches"]), api.export()["players"]) == (2, FOUR)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        (seats("Ali"), "two, three or four players"),
        (seats("Ayşe", "AYŞE "), "already a “AYŞE”"),
        (seats("A", "B") | {"start-1": "260"}, "B's total must be below 260."),
        (seats("A", "B") | {"start-1": "x"}, "B's total, “x”, is not a number"),
        (seats("A", "B") | {"start-1": "1,1"}, "B's total must be from"),
        (seats("A", "B") | {"house-fiy": "x"}, "fiy played: “x” is not a number"),
        (seats("A", "B") | {"house-target": "100"}, "Must be below the total that wins"),
        (seats("A", "B") | {"start-3": "5"}, "empty seat"),
        (seats(*FOUR) | {"start-0": "5", "start-2": "6"}, "Partners share one total"),
    ],
)
def test_a_refused_new_match_keeps_what_was_typed_and_starts_no_group(app, fields, message):
    visitor = Visitor(app)
    page = visitor.get("/").press("Start the match", fields)
    assert message in page.text
    assert {name: page.value(name) for name in fields} == fields
    assert visitor.get("/matches").path == "/new"


def test_the_first_matchs_house_rules_become_the_groups(app):
    chosen = {"house-target": "300"}
    visitor = Visitor(app)
    sheet = visitor.get("/").press("Start the match", seats("A", "B") | {"start-0": "270"} | chosen)
    assert "Total that wins: 300" in sheet.text
    assert sheet.group["rules"]["target"] == 300


def test_an_empty_seat_as_first_dealer_is_a_question(api, member):
    typed = seats("Ali", "Ayşe") | {"dealer": "3"}
    asked = member.get("/new").press("Start the match", typed)
    assert ("Who deals first?" in asked.text, api.export()["matches"]) == (True, [])
    assert "Ayşe deals" in asked.press("Start the match", {"dealer": "1"}).text


@pytest.mark.parametrize("first_of_the_group", [True, False])
def test_going_back_and_adding_a_player_starts_a_new_match(app, member, first_of_the_group):
    visitor = Visitor(app) if first_of_the_group else member
    form = visitor.get("/new")
    two = form.press("Start the match", seats("Ali", "Veli"))
    three = form.press("Start the match", seats("Ali", "Veli", "Ayşe"))
    assert ("Ayşe" in three.text, three.path != two.path) == (True, True)
    assert form.press("Start the match", seats("ALI", "veli")).path == two.path
    assert len(visitor.get("/matches").texts(".match")) == 2


def test_a_group_keeps_a_name_that_it_was_given(member, syncing):
    syncing.name_group("Ali, Veli")
    sheet = member.get("/new").press("Start the match", seats("Can", "Ece"))
    assert sheet.group["name"] == "Ali, Veli"
    syncing.name_group("")
    assert member.get("/group").group["name"] == "Can, Ece"


def test_a_past_result_is_listed_with_no_hands_or_hour(api, member):
    api.start(id="m", result={"Ali": 271, "Ayşe": 180}, started="2019-03-01T12:00+03:00")
    listed = member.get("/matches").texts(".match")[0]
    assert ("Result only" in listed, "271" in listed, "12:00" in listed) == (True, True, False)


def test_a_browser_belongs_to_several_groups_and_sees_which(api, member):
    first = api.start()
    second = member.get("/new?group=new").press("Start the match", seats("X", "Y"))
    assert second.group["name"] == "X, Y"
    assert member.get(f"/matches/{first}").group["name"] == "Cuma"
    assert member.get("/matches").group["name"] == "Cuma"
    member.get("/group/links").press("Yes, forget it")
    assert member.get("/group").group["name"] == "X, Y"


def test_a_renamed_player_is_renamed_everywhere_and_stays_text(api, member, syncing):
    match = api.start(hands=[scores(260, 0)])
    name = "<b id=x>'\"&%(a)s"
    syncing.rename("Ali", name)
    for path in (
        "/matches",
        "/stats",
        "/new",
        f"/matches/{match}",
    ):
        page = member.get(path)
        assert (name in page.text, page.html.select("#x")) == (True, [])


def test_the_dealer_and_trump_go_with_the_next_hand(api, member, syncing):
    api.start(THREE, id="m")
    syncing.edit("m", phone_edits.note_deal, dealer=2, trump=Card("3", "D"))
    assert "Can deals Trump: 3♦" in member.get("/matches/m").text
    api.add("m", scores(1, 2, THREE))
    assert (api.hands("m")[0]["dealer"], api.hands("m")[0]["trump"]) == ("Can", "3D")
    assert member.get("/matches/m").texts(".felt-line") == ["Ali deals"]


def test_a_match_keeps_the_house_rules_that_it_began_with(api, member, syncing):
    old = api.start()
    syncing.set_rules(target=Decimal(300), raised_opening=Decimal("12.5"))
    new = member.get("/new").press("Start the match", seats("Ali", "Ayşe") | {"start-0": "270"})
    assert "30 to win opens with 12½" in new.text
    assert "Total that wins: 300 standard: 260" in new.text
    assert "260 to win" in member.get(f"/matches/{old}").text
    syncing.set_rules(target=Decimal(260))
    assert "30 to win" in member.get(new.path).text


def test_assets_are_cached_by_content_and_an_old_address_is_not(member):
    address = member.get("/rules").html.select_one("script")["src"]
    assert "immutable" in member.client.get(address).headers["Cache-Control"]
    assert member.client.get("/assets/old/app/main.js").headers["Cache-Control"] == "no-store"
    for name in ("../pyproject.toml", "css/base.css", "app/none.js", "css/.css", "css"):
        assert member.client.get(f"/assets/old/{name}").status_code == 404


@pytest.mark.parametrize("name", ["main.js", "main.css"])
def test_the_bundle_is_sent_as_the_build_compressed_it(member, name):
    address = f"/assets/old/app/{name}"
    reply = member.client.get(address, headers={"Accept-Encoding": "gzip"})
    assert reply.headers["Content-Encoding"] == "gzip"
    assert reply.data == (ROOT / f"static/app/{name}.gz").read_bytes()
    assert gzip.decompress(reply.data) == member.client.get(address).data


def test_phones_that_share_a_drawn_sheet_keep_their_own_token_role_and_language(app, api, member):
    path = f"/matches/{api.start(hands=[scores(1, 2)])}"
    member.get(path)
    assert not Visitor(app, api.watch_key).get(path).html.select("form")
    assert "2. eli yaz" in Visitor(app, api.key, "tr").get(path).text
    assert "No hands yet" in Visitor(app, api.key).get(path).press("Delete").text


def test_a_result_is_listed_under_whoever_played_the_last_counted_hand(api, member, syncing):
    api.start(id="m", hands=[scores(100, 0), scores(100, 0, id="b")])
    syncing.edit("m", take_over, 0, "Nur", (2,))
    api.change("PUT", "m", "/hands/b", scores(200, 0, ["Nur", "Ayşe"]))
    assert member.get("/matches/m").texts(".victory") == ["Ali won!"]
    assert member.get("/matches").texts(".won .marked") == ["Ali"]
    assert member.get("/stats").texts("tr")[1:] == ["1. Ali 54.5 1/1", "2. Ayşe 45.5 0/1"]
    book = load_workbook(io.BytesIO(member.client.get("/group/export.xlsx").data))
    assert [row[2] for row in book.worksheets[0].values][1:] == ["Ali", "Ayşe"]


def test_with_one_export_in_two_groups_every_link_opens_its_own_copy(app, api, member):
    api.start(id="m", hands=[scores(1, 2, id="a")])
    twin = Api(app.test_client())
    twin.call("POST", "/import", api.export())
    member.get(f"/join/{twin.key}")
    SyncClient(app, twin.key).name_group("Kopya")
    ends = ("", "/edit", "/deal", "/story", "/players", "/hands/new")
    links = {
        link["href"]
        for path in ("/matches", "/group/players", *(f"/matches/m{end}" for end in ends))
        for link in member.get(f"{path}?group=1").html.select("a[href^='/matches/m']")
    }
    assert len(links) >= 3
    assert [link for link in links if "group=1" not in link] == []
    form = member.get("/matches/m/hands/a/edit?group=1")
    member.get("/matches?group=2")
    assert form.press("Save", {"a-score": "5"}).group["name"] == "Cuma"


def test_no_form_changes_a_deleted_match(api, member, syncing):
    api.start(id="m", hands=[scores(260, 0, id="a")])
    api.change("DELETE", "m")
    before = syncing.fetch("m")
    for step in ("a/delete", "a/edit", "new"):
        refused = member.post(f"/matches/m/hands/{step}", {"a-score": "1", "b-score": "2"})
        assert (refused.status, "has been deleted" in refused.text) == (409, True), step
    assert syncing.fetch("m") == before


@pytest.mark.parametrize(
    "path", ["/matches?player=Ali", "/stats?since=2026-01-01", "/matches/m/hands/new?before=a"]
)
def test_what_only_the_app_does_is_not_answered_with_something_else(api, member, path):
    api.start(id="m", hands=[scores(260, 0, id="a")])
    assert "This screen needs JavaScript" in member.get(path).text
