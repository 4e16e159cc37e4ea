import json

import pytest

from tests.support.clients import FOUR, THREE, Visitor, scores


def seats(*names):
    return {f"player-{seat}": name for seat, name in enumerate(names)}


def test_a_visitor_with_no_link_starts_a_group_named_after_its_players(app):
    visitor = Visitor(app)
    sheet = visitor.get("/").press("Start the match", seats("Işık", "", " İpek") | {"dealer": 2})
    assert visitor.get("/group").texts("h1") == ["Işık, İpek"]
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
    assert visitor.get("/group/rules").value("target") == "300"


def test_an_empty_seat_as_first_dealer_is_a_question_but_no_script_is_held_up(api, member):
    typed = seats("Ali", "Ayşe") | {"dealer": "3"}
    asked = member.get("/new").press("Start the match", typed)
    assert ("Who deals first?" in asked.text, api.export()["matches"]) == (True, [])
    assert "Ayşe deals" in asked.press("Start the match", {"dealer": "1"}).text
    waiting = member.post("/new?group=1", typed, headers={"Accept": "application/json"})
    assert waiting.response.json["state"]["players"] == ["Ali", "Ayşe"]


@pytest.mark.parametrize("first_of_the_group", [True, False])
def test_going_back_and_adding_a_player_starts_a_new_match(app, member, first_of_the_group):
    visitor = Visitor(app) if first_of_the_group else member
    form = visitor.get("/new")
    two = form.press("Start the match", seats("Ali", "Veli"))
    three = form.press("Start the match", seats("Ali", "Veli", "Ayşe"))
    assert ("Ayşe" in three.text, three.path != two.path) == (True, True)
    assert form.press("Start the match", seats("ALI", "veli")).path == two.path
    assert len(visitor.get("/matches").texts(".match")) == 2


def test_a_group_is_invited_to_take_a_name_and_then_keeps_it(app):
    visitor = Visitor(app)
    visitor.get("/").press("Start the match", seats("Ali", "Veli"))
    page = visitor.get("/group")
    assert ("Give the group a name" in page.text, page.value("name")) == (True, "")
    assert "Give the group" not in page.press("Save", {"name": "Ali, Veli"}).text
    visitor.get("/new").press("Start the match", seats("Can", "Ece"))
    assert visitor.get("/group").texts("h1") == ["Ali, Veli"]
    assert visitor.get("/group").press("Save", {"name": " "}).texts("h1") == ["Can, Ece"]


def test_renaming_points_to_a_takeover_which_leaves_the_leaver_their_hands(api, member):
    api.start(id="m", hands=[scores(10, 2)])
    page = member.get("/group/players")
    assert "whole history" in page.text
    form = member.get(page.html.select_one("a[href='/matches/m/players']")["href"])
    api.add("m", scores(30, 4))
    form.press("Takes over from hand 2", {"seat-0": " Ece "})
    assert api.read("m")["match"]["players"] == ["Ece", "Ayşe"]
    played = [hand.get("played_by") for hand in api.hands("m")]
    assert (played, api.totals("m")) == ([{"Ece": "Ali"}, None], [40, 6])


def test_a_seat_is_not_taken_over_twice_nor_once_the_match_is_won(api, member):
    api.start(id="m", hands=[scores(10, 2)])
    refused = member.get("/matches/m/players").press("Takes over from hand 2", {"seat-0": "AYŞE"})
    assert ("already a “Ayşe”" in refused.text, refused.value("seat-0")) == (True, "AYŞE")
    api.add("m", scores(260, 0))
    assert "Takes over" not in member.get("/matches/m/players").text
    assert member.post("/matches/m/players", {"seat-0": "Ece"}).status == 409


def test_two_names_that_were_tapped_in_the_wrong_order_change_places(api, member):
    api.start(FOUR, id="m")
    form = member.get("/matches/m/players")
    form.press("The name was wrong from the start", {"seat-1": "can", "seat-2": "Ayşe"})
    assert api.read("m")["match"]["players"] == ["Ali", "Can", "Ayşe", "Elif"]


def test_the_story_counts_a_seats_hands_whoever_played_them(api, member):
    api.start(id="m")
    member.post("/matches/m/hands/new", {"a-clean": 1, "a-table": 9, "b-score": 0, "anyway": "y"})
    member.post("/matches/m/players", {"seat-0": "Ece"})
    story = member.get("/matches/m/story").text
    assert ("Clean canasta 1 –" in story, "Best hand 29 Hand 1" in story) == (True, True)


def test_a_past_result_is_listed_and_shared_with_no_hands_or_hour(api, member):
    api.start(id="m", result={"Ali": 271, "Ayşe": 180}, started="2019-03-01T12:00+03:00")
    listed = member.get("/matches").texts(".match")[0]
    assert ("Result only" in listed, "271" in listed, "12:00" in listed) == (True, True, False)
    shared = member.get("/matches/m/share").texts("#result-text")[0]
    assert ("Ali won!" in shared, "Hands" in shared) == (True, False)
    assert member.get("/matches/m/story").path == "/matches/m"


def test_a_browser_belongs_to_several_groups_and_sees_which(api, member):
    first = api.start()
    second = member.get("/new?group=new").press("Start the match", seats("X", "Y"))
    assert second.texts(".brand") == ["X, Y"]
    assert member.get(f"/matches/{first}").texts(".brand") == ["Cuma"]
    assert member.get("/matches").texts(".brand") == ["Cuma"]
    member.get("/group").press("Yes, forget it")
    assert member.get("/group").texts("h1") == ["X, Y"]


def test_two_phones_that_ask_for_a_rematch_get_one(app, api, member):
    path = f"/matches/{api.start(hands=[scores(260, 0)])}"
    sheets = [visitor.get(path) for visitor in (member, Visitor(app, api.key))]
    assert len({sheet.press("Rematch").path for sheet in sheets}) == 1


def test_a_renamed_player_is_renamed_everywhere_and_stays_text(api, member):
    match = api.start(hands=[scores(260, 0)])
    assert "already a" in member.get("/group/players").press("Save", {"name-1": "AYŞE"}).text
    name = "<b id=x>'\"&%(a)s"
    member.get("/group/players").press("Save", {"name-1": name})
    for path in (
        "/matches",
        "/stats",
        "/new",
        *(f"/matches/{match}{end}" for end in ("", "/share")),
    ):
        page = member.get(path)
        assert (name in page.text, page.html.select("#x")) == (True, [])


def test_the_dealer_and_trump_go_with_the_next_hand(api, member):
    api.start(THREE, id="m")
    member.get("/matches/m/deal").press("Can")
    sheet = member.get("/matches/m/deal").press("3 of diamonds")
    assert sheet.texts(".deal dd") == ["Ayşe", "Can", "Ayşe", "Ali"]
    assert "18 for the first fiy" in sheet.text
    assert "3♦" in member.get("/matches/m/table").texts(".felt-line")[0]
    api.add("m", scores(1, 2, THREE))
    assert (api.hands("m")[0]["dealer"], api.hands("m")[0]["trump"]) == ("Can", "3D")
    assert "Ali deals Note the trump" in member.get("/matches/m").text
    assert member.post("/matches/m/trump", {"card": "2D"}).status == 422
    assert member.post("/matches/m/dealer", {"seat": "3"}).status == 422


def test_a_match_keeps_the_house_rules_that_it_began_with(api, member):
    old = api.start()
    member.get("/group/rules").press("Save", {"target": "300", "raised_opening": "12,5"})
    new = member.get("/new").press("Start the match", seats("Ali", "Ayşe") | {"start-0": "270"})
    assert "30 to win opens with 12½" in new.text
    assert "Total that wins: 300 standard: 260" in new.text
    assert "300 wins." in member.get("/rules").text
    assert "260 to win" in member.get(f"/matches/{old}").text
    assert member.get("/group/rules").press("Back to standard").value("target") == "260"
    assert "30 to win" in member.get(new.path).text


@pytest.mark.parametrize(
    "fields", [{"target": "100"}, {"fiy": "-1"}, {"clean": "x"}, {"trump_factor": "1,5"}]
)
def test_house_rules_out_of_bounds_are_marked_and_kept(member, fields):
    page = member.get("/group/rules").press("Save", fields)
    assert (page.status, len(page.texts(".field-error"))) == (422, 1)
    assert {name: page.value(name) for name in fields} == fields


def test_a_match_takes_a_note_and_a_date_and_is_abandoned_deleted_and_restored(api, member):
    api.start(id="m", started="2026-03-01T20:00:30+03:00")
    assert member.get("/matches/m/edit").value("started") == "2026-03-01T20:00"
    member.get("/matches/m/edit").press("Save", {"note": "Çay\r\nbitti"})
    assert api.read("m")["match"]["started"] == "2026-03-01T20:00:30+03:00"
    assert member.get("/matches/m/edit").press("Save", {"started": "dün"}).status == 422
    member.get("/matches/m/edit").press("Save", {"started": "2.3.2026 00:30"})
    stored = api.read("m")["match"]
    assert (stored["started"], stored["note"]) == ("2026-03-02T00:30:00+03:00", "Çay\nbitti")
    assert "was abandoned" in member.get("/matches/m/edit").press("Abandon the match").text
    assert "was abandoned" not in member.get("/matches/m").press("Play on").text
    deleted = member.get("/matches/m/edit").press("Delete the match")
    assert "No matches yet" in member.get("/matches").text
    assert len(member.get("/matches?result=deleted").texts(".match")) == 1
    assert "Enter hand 1" in deleted.press("Restore").text


def test_the_checker_works_with_no_match_and_no_script(app):
    page = Visitor(app).get("/check?raised=1")
    for card in ("ace of spades", "king of spades", "queen of spades", "Next meld"):
        page = page.press(card)
    for card in ("ace of hearts", "ace of clubs", "Joker", "9 of clubs", "Undo"):
        page = page.press(card)
    assert page.texts(".verdict") == [
        "You cannot open ✓ You have a clean run ✗ 7½ points, 9 needed"
    ]
    page = page.press("Add to this meld").press("jack of spades")
    assert page.texts(".laid p b") == ["Set · 4 points", "Clean run · 4½ points"]


@pytest.mark.parametrize("query", [{"cards": "|" * 200 + "3S"}, {"tap": ["next"] * 201}])
def test_the_checker_refuses_too_much_rather_than_ignoring_the_rest(app, query):
    assert Visitor(app).get("/check", query_string=query).status == 413


def test_assets_are_cached_by_content_and_an_old_address_is_not(member):
    address = member.get("/rules").html.select_one("script")["src"]
    assert "immutable" in member.client.get(address).headers["Cache-Control"]
    assert member.client.get("/assets/old/app/app.js").headers["Cache-Control"] == "no-store"
    for name in ("../pyproject.toml", "css/base+none.css", "app/none.js", "css/.css", "css"):
        assert member.client.get(f"/assets/old/{name}").status_code == 404


def test_phones_that_share_a_drawn_sheet_keep_their_own_token_role_and_language(app, api, member):
    path = f"/matches/{api.start(hands=[scores(1, 2)])}"
    member.get(path)
    assert not Visitor(app, api.watch_key).get(path).html.select("form")
    assert "2. eli yaz" in Visitor(app, api.key, "tr").get(path).text
    assert "The hand is deleted." in Visitor(app, api.key).get(path).press("Delete").text
