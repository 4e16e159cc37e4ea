import gzip
import io
import json

import pytest
from openpyxl import load_workbook

from tests.support.clients import FOUR, THREE, Visitor, scores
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


@pytest.mark.parametrize(
    "chosen", [{"house-target": "300"}, {"rules": json.dumps({"target": 300})}]
)
def test_the_first_matchs_house_rules_become_the_groups(app, chosen):
    visitor = Visitor(app)
    sheet = visitor.get("/").press("Start the match", seats("A", "B") | {"start-0": "270"} | chosen)
    assert "Total that wins: 300" in sheet.text
    assert sheet.group["rules"]["target"] == 300


def test_an_empty_seat_as_first_dealer_is_a_question_but_no_script_is_held_up(api, member):
    typed = seats("Ali", "Ayşe") | {"dealer": "3"}
    asked = member.get("/new").press("Start the match", typed)
    assert ("Who deals first?" in asked.text, api.export()["matches"]) == (True, [])
    assert "Ayşe deals" in asked.press("Start the match", {"dealer": "1"}).text
    waiting = member.post("/new?group=1", typed, headers={"Accept": "application/json"})
    assert waiting.response.json["state"]["players"] == ["Ali", "Ayşe"]


def test_a_former_name_is_a_question_but_a_released_form_still_posts(api, member):
    api.start(["Ali", "Can"])
    member.post("/group/players", {"name-1": "Ali K."})
    asked = member.get("/new").press("Start the match", seats("ali", "Can"))
    assert "“ali” is now called “Ali K.”" in asked.text
    asked.press("Start the match", seats("Ali", "Ali K."))
    member.post("/group/players", {"name-2": "Canan"})
    member.post("/new?group=1", seats("Can", "Ece"))
    tables = sorted(match["players"] for match in api.export()["matches"])
    assert tables == [["Ali", "Ali K."], ["Ali K.", "Canan"], ["Canan", "Ece"]]


def test_a_name_like_a_players_is_asked_about_once(api, member):
    api.start(["Ayşe", "Can"])
    asked = member.get("/new").press("Start the match", seats("Ayse", "Can"))
    assert "Is “Ayse” the same as “Ayşe”?" in asked.text
    again = asked.press("Start the match", seats("Ayşe", "Can abi"))
    assert "Is “Can abi” the same as “Can”?" in again.text
    again.press("Start the match")
    assert sorted(api.export()["players"]) == ["Ayşe", "Can", "Can abi"]


@pytest.mark.parametrize("first_of_the_group", [True, False])
def test_going_back_and_adding_a_player_starts_a_new_match(app, member, first_of_the_group):
    visitor = Visitor(app) if first_of_the_group else member
    form = visitor.get("/new")
    two = form.press("Start the match", seats("Ali", "Veli"))
    three = form.press("Start the match", seats("Ali", "Veli", "Ayşe"))
    assert ("Ayşe" in three.text, three.path != two.path) == (True, True)
    assert form.press("Start the match", seats("ALI", "veli")).path == two.path
    assert len(visitor.get("/matches").texts(".match")) == 2


def test_a_group_keeps_a_name_that_it_was_given(app):
    visitor = Visitor(app)
    assert not visitor.get("/").press("Start the match", seats("Ali", "Veli")).group["named"]
    assert visitor.post("/group/name", {"name": "Ali, Veli"}).group["named"]
    sheet = visitor.get("/new").press("Start the match", seats("Can", "Ece"))
    assert sheet.group["name"] == "Ali, Veli"
    assert visitor.post("/group/name", {"name": " "}).group["name"] == "Can, Ece"


def test_a_takeover_leaves_the_leaver_their_hands(api, member):
    api.start(id="m", hands=[scores(10, 2), scores(30, 4)])
    member.post("/matches/m/players", {"seat-0": " Ece ", "from_hand": 2})
    assert api.read("m")["match"]["players"] == ["Ece", "Ayşe"]
    played = [hand.get("played_by") for hand in api.hands("m")]
    assert (played, api.totals("m")) == ([{"Ece": "Ali"}, None], [40, 6])


def test_a_seat_is_not_taken_over_twice_nor_once_the_match_is_won(api, member):
    api.start(id="m", hands=[scores(10, 2)])
    refused = member.post("/matches/m/players", {"seat-0": "AYŞE", "from_hand": 2})
    assert ("already a “Ayşe”" in refused.text, refused.value("seat-0")) == (True, "AYŞE")
    api.add("m", scores(260, 0))
    assert member.post("/matches/m/players", {"seat-0": "Ece"}).status == 409


def test_two_names_that_were_tapped_in_the_wrong_order_change_places(api, member):
    api.start(FOUR, id="m")
    member.post("/matches/m/players", {"seat-1": "can", "seat-2": "Ayşe", "from_the_start": "y"})
    assert api.read("m")["match"]["players"] == ["Ali", "Can", "Ayşe", "Elif"]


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


def test_two_phones_that_ask_for_a_rematch_get_one(app, api, member):
    path = f"/matches/{api.start(hands=[scores(260, 0)])}"
    sheets = [visitor.get(path) for visitor in (member, Visitor(app, api.key))]
    assert len({sheet.press("Rematch").path for sheet in sheets}) == 1


def test_a_renamed_player_is_renamed_everywhere_and_stays_text(api, member):
    match = api.start(hands=[scores(260, 0)])
    assert "already a" in member.post("/group/players", {"name-1": "AYŞE"}).text
    name = "<b id=x>'\"&%(a)s"
    member.post("/group/players", {"name-1": name})
    for path in (
        "/matches",
        "/stats",
        "/new",
        f"/matches/{match}",
    ):
        page = member.get(path)
        assert (name in page.text, page.html.select("#x")) == (True, [])


def test_the_dealer_and_trump_go_with_the_next_hand(api, member):
    api.start(THREE, id="m")
    member.post("/matches/m/dealer", {"seat": "2"})
    assert "Can deals Trump: 3♦" in member.post("/matches/m/trump", {"card": "3D"}).text
    api.add("m", scores(1, 2, THREE))
    assert (api.hands("m")[0]["dealer"], api.hands("m")[0]["trump"]) == ("Can", "3D")
    assert member.get("/matches/m").texts(".felt-line") == ["Ali deals"]
    assert member.post("/matches/m/trump", {"card": "2D"}).status == 422
    assert member.post("/matches/m/dealer", {"seat": "3"}).status == 422


def test_a_match_keeps_the_house_rules_that_it_began_with(api, member):
    old = api.start()
    member.post("/group/rules", {"target": "300", "raised_opening": "12,5"})
    new = member.get("/new").press("Start the match", seats("Ali", "Ayşe") | {"start-0": "270"})
    assert "30 to win opens with 12½" in new.text
    assert "Total that wins: 300 standard: 260" in new.text
    assert "260 to win" in member.get(f"/matches/{old}").text
    assert member.post("/group/rules", {"reset": "1"}).group["rules"]["target"] == 260
    assert "30 to win" in member.get(new.path).text


@pytest.mark.parametrize(
    "fields", [{"target": "100"}, {"fiy": "-1"}, {"clean": "x"}, {"trump_factor": "1,5"}]
)
def test_house_rules_out_of_bounds_are_marked_and_kept(member, fields):
    page = member.post("/group/rules", fields)
    assert (page.status, len(page.texts(".error p"))) == (422, 1)
    assert {name: page.value(name) for name in fields} == fields


def test_a_match_takes_a_note_and_a_date_and_is_abandoned_deleted_and_restored(api, member):
    api.start(id="m", started="2026-03-01T20:00:30+03:00")
    member.post("/matches/m/edit", {"note": "Çay\r\nbitti", "started": "2026-03-01T20:00"})
    assert api.read("m")["match"]["started"] == "2026-03-01T20:00:30+03:00"
    assert member.post("/matches/m/edit", {"started": "dün"}).status == 422
    member.post("/matches/m/edit", {"started": "2.3.2026 00:30"})
    stored = api.read("m")["match"]
    assert (stored["started"], stored["note"]) == ("2026-03-02T00:30:00+03:00", "Çay\nbitti")
    assert "was abandoned" in member.post("/matches/m/edit", {"then": "abandon"}).text
    assert "was abandoned" not in member.get("/matches/m").press("Play on").text
    deleted = member.post("/matches/m/edit", {"then": "delete"})
    assert "No matches yet" in member.get("/matches").text
    assert len(member.get("/matches?result=deleted").texts(".match")) == 1
    assert "Enter hand 1" in deleted.press("Restore").text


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
    assert "The hand is deleted." in Visitor(app, api.key).get(path).press("Delete").text


def test_a_result_is_listed_under_whoever_played_the_last_counted_hand(api, member):
    api.start(id="m", hands=[scores(100, 0), scores(100, 0, id="b")])
    member.post("/matches/m/players", {"seat-0": "Nur", "from_hand": 3})
    api.change("PUT", "m", "/hands/b", scores(200, 0, ["Nur", "Ayşe"]))
    assert member.get("/matches/m").texts(".victory") == ["Ali won!"]
    assert member.get("/matches").texts(".won .marked") == ["Ali"]
    assert member.get("/stats").texts("tr")[1:] == ["1. Ali 54.5 1/1", "2. Ayşe 45.5 0/1"]
    book = load_workbook(io.BytesIO(member.client.get("/group/export.xlsx").data))
    assert [row[2] for row in book.worksheets[0].values][1:] == ["Ali", "Ayşe"]


def test_a_players_released_number_leads_to_their_name(api, member):
    api.start(id="m")
    api.start(["Can", "Ece"])
    page = member.get("/stats/players/2?since=2020-01-01")
    assert (page.path, dict(page.response.request.args)) == (
        "/stats/player",
        {"since": "2020-01-01", "name": "Ayşe"},
    )
    listed = member.get("/matches?player=2")
    assert (listed.response.request.args["player"], len(listed.texts(".match"))) == ("Ayşe", 1)
    assert member.get("/stats/players/9").status == 404
