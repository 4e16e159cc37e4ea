"""Forms that lay open while another phone made a change, and forms with several buttons."""

import pytest

from scorekeeper import limits
from tests.support.clients import Api, Visitor, scores


@pytest.fixture
def other(app, api):
    return Visitor(app, api.key)


def players(api):
    return sorted(api.export()["players"])


def test_a_note_and_a_date_from_two_phones_are_both_kept(api, member, other):
    api.start(id="m", started="2020-03-01T20:00+03:00", note="Bir\niki")
    mine, theirs = (phone.get("/matches/m/edit") for phone in (member, other))
    theirs.press("Save", {"note": "Çay"})
    mine.press("Save", {"started": "2020-03-02T21:00", "note": "Bir\r\niki"})
    stored = api.read("m")["match"]
    assert (stored["note"], stored["started"]) == ("Çay", "2020-03-02T21:00:00+03:00")


def test_two_house_rules_from_two_phones_are_both_kept(member, other):
    mine, theirs = (phone.get("/group/rules") for phone in (member, other))
    theirs.press("Save", {"target": "300"})
    refused = mine.press("Save", {"fiy": "x"})
    saved = refused.press("Save", {"fiy": "15"})
    assert (saved.value("target"), saved.value("fiy")) == ("300", "15")


def test_rules_that_contradict_only_together_are_refused(member, other):
    mine, theirs = (phone.get("/group/rules") for phone in (member, other))
    theirs.press("Save", {"target": "150"})
    assert "the total that wins, 150" in mine.press("Save", {"rubik_line": "200"}).text


@pytest.mark.parametrize(
    ("path", "button", "field", "first", "second"),
    [
        ("/matches/m/edit", "Save", "note", "Çay", "Kahve"),
        ("/group/rules", "Save", "target", "300", "400"),
        ("/group", "Save", "name", "Salı", "Pazar"),
        ("/group/players", "Save", "name-1", "Alican", "Aliye"),
        ("/matches/m/players", "The name was wrong from the start", "seat-0", "Ece", "Efe"),
    ],
)
def test_the_same_field_from_two_phones_is_asked_about(
    api, member, other, path, button, field, first, second
):
    def shown(page):
        box = page.html.select_one(f'[name="{field}"]')
        return box.get("value") or box.get_text().strip()

    api.start(id="m")
    mine, theirs = (phone.get(path) for phone in (member, other))
    theirs.press(button, {field: first})
    asked = mine.press(button, {field: second})
    assert (asked.status, shown(asked), shown(other.get(path))) == (409, second, first)
    assert f"changed this to “{first}”" in asked.text
    asked.press(button)
    assert shown(other.get(path)) == second


def test_back_to_standard_can_be_undone_and_spares_a_change_that_it_did_not_see(member, other):
    mine = member.get("/group/rules").press("Save", {"target": "300", "pair_rounding": "half"})
    other.get("/group/rules").press("Save", {"fiy": "15"})
    standard = mine.press("Back to standard")
    boxes = standard.html.select(".panel [name=target], .panel [name=fiy]")
    assert [box["value"] for box in boxes] == ["260", "15"]
    undone = standard.press("Undo")
    assert (undone.value("target"), undone.value("fiy")) == ("300", "15")
    assert undone.html.select_one("[selected]")["value"] == "half"


@pytest.mark.parametrize("meanwhile", ["a hand", "a trump"])
def test_a_trump_noted_on_an_old_page_is_asked_about(api, member, other, meanwhile):
    api.start(id="m")
    page = member.get("/matches/m/deal")
    if meanwhile == "a hand":
        api.add("m", scores(1, 2))
    else:
        other.get("/matches/m/deal").press("king of spades")
    asked = page.press("3 of diamonds")
    assert asked.status == 409
    asked.press("3 of diamonds")
    api.add("m", scores(3, 4))
    assert api.hands("m")[-1]["trump"] == "3D"


def test_a_merged_name_is_gone_and_a_newcomer_is_never_taken_for_it(api, member, other):
    api.start(["Ali", "Zeynep"])
    api.start(["Ali", "Zeynap"])
    choice = {"spare": "3", "kept": "2"}
    unasked = member.get("/group/players")
    mine, theirs = (phone.get("/group/players").press("Merge", choice) for phone in (member, other))
    assert (mine.texts("h1"), len(players(api))) == (["Are Zeynap and Zeynep the same person?"], 3)
    theirs.press("Yes, merge them")
    api.start(["Ali", "Ece"])
    for late in (mine.press("Yes, merge them"), unasked.press("Merge", choice)):
        assert "That name is gone." in late.text
    assert players(api) == ["Ali", "Ece", "Zeynep"]


@pytest.mark.parametrize("deleted", [False, True])
def test_a_refused_merge_leads_to_the_match_in_its_way(api, member, deleted):
    api.start(["Zeynep", "Zeynap"], id="m", started="2020-03-01T20:00+03:00")
    if deleted:
        api.change("DELETE", "m")
    choice = {"spare": "2", "kept": "1"}
    refused = member.get("/group/players").press("Merge", choice)
    assert "2020" in refused.texts("[role=alert]")[0]
    assert ("among the deleted" in refused.text) == deleted
    seats = member.get(refused.html.find("a", string="Correct that match's players")["href"])
    seats.press("The name was wrong from the start", {"seat-1": "Ece"})
    member.get("/group/players").press("Merge", choice).press("Yes, merge them")
    assert players(api) == ["Ece", "Zeynep"]


@pytest.mark.parametrize("how", ["rename", "merge"])
def test_an_older_export_brings_no_old_name_back(api, member, how):
    api.start(["Ali", "Zeynep"])
    api.start(["Ali", "Zeynap"])
    older = api.export()
    page = member.get("/group/players")
    if how == "rename":
        page.press("Save", {"name-3": "Zeyno"})
    else:
        page.press("Merge", {"spare": "3", "kept": "2"}).press("Yes, merge them")
    before = players(api)
    assert api.call("POST", "/import", older).json["added"] == []
    assert players(api) == before
    assert "Zeynap" not in before


def test_nothing_is_changed_in_a_deleted_match(api, member):
    api.start(id="m", hands=[scores(260, 0, id="a")])
    before = api.read("m")
    api.change("DELETE", "m")
    for step, fields in (
        ("hands/a/delete", {}),
        ("hands/a/edit", {"a-score": "1", "b-score": "2"}),
        ("trump", {"card": "3D"}),
        ("dealer", {"seat": "1"}),
        ("rematch", {}),
        ("abandon", {}),
    ):
        refused = member.post(f"/matches/m/{step}", fields)
        assert (refused.status, "has been deleted" in refused.text) == (409, True), step
        assert refused.html.select("main a[href='/matches/m']"), step
    member.post("/matches/m/restore")
    assert (api.read("m"), len(api.export()["matches"])) == (before, 1)
    assert "Forget the trump" not in member.get("/matches/m/deal").text


def test_one_save_keeps_every_edited_name_and_spares_the_rest(api, member, other):
    api.start(["Ali", "Ayşe", "Can"])
    page = member.get("/group/players")
    other.get("/group/players").press("Save", {"name-3": "Cem"})
    saved = page.press("Save", {"name-1": "Ayşe", "name-2": "Ali", "short-3": " C. "})
    shown = [saved.value(box) for box in ("name-1", "name-2", "name-3", "short-3")]
    assert shown == ["Ayşe", "Ali", "Cem", "C."]


def test_the_players_form_holds_a_group_at_its_limit(api, member):
    names = [f"Oyuncu Ğüşiöç {number}" for number in range(limits.PLAYERS_PER_GROUP)]
    api.call("POST", "/import", api.export() | {"players": names})
    page = member.get("/group/players")
    assert page.press("Save", {"name-1000": "Son"}).value("name-1000") == "Son"


def test_one_bad_name_saves_none_and_keeps_all_that_was_typed(api, member):
    api.start(["Ali", "Ayşe", "Can"])
    typed = {"name-1": "Veli", "name-2": "CAN", "short-1": "V"}
    refused = member.get("/group/players").press("Save", typed)
    assert (refused.status, players(api)) == (422, ["Ali", "Ayşe", "Can"])
    assert {name: refused.value(name) for name in typed} == typed
    assert [box["name"] for box in refused.html.select("[aria-invalid]")] == ["name-2"]


def test_editing_a_name_that_was_merged_meanwhile_is_not_passed_over(api, member, other):
    api.start(["Ali", "Zeynep"])
    api.start(["Ali", "Zeynap"])
    page = member.get("/group/players")
    other.post("/group/players/merge", {"spare": "3", "kept": "2"})
    refused = page.press("Save", {"name-1": "Veli", "name-3": "Zeyno"})
    assert ("That name is gone." in refused.text, refused.value("name-1")) == (True, "Veli")
    assert refused.press("Save").value("name-1") == "Veli"


def test_merge_saves_the_names_that_were_typed(api, member):
    api.start(["Ali", "Zeynep"])
    api.start(["Ali", "Zeynap"])
    member.get("/group/players").press("Merge", {"name-1": "Veli", "spare": "3", "kept": "2"})
    assert "Veli" in players(api)


@pytest.mark.parametrize(
    ("button", "said"), [("Abandon the match", "was abandoned"), ("Delete the match", "is deleted")]
)
def test_abandoning_or_deleting_keeps_the_note_and_shows_when_shared(api, member, button, said):
    api.start(id="m", hands=[scores(1, 2)])
    sheet = member.get("/matches/m/edit").press(button, {"note": "Elektrik gitti"})
    assert (said in sheet.text, "Elektrik gitti" in sheet.text) == (True, True)
    assert said in member.get("/matches/m/share").texts("#result-text")[0]


def test_a_date_in_the_future_is_queried_once(api, member):
    api.start(id="m", started="2020-03-01T20:00+03:00")
    page = member.get("/matches/m/edit")
    asked = page.press("Abandon the match", {"started": "2202-03-01T20:00"})
    assert "in the future" in asked.text
    assert api.read("m")["match"]["started"].startswith("2020")
    assert "was abandoned" in asked.press("Save anyway").text
    assert member.get("/matches/m/edit").press("Save", {"note": "x"}).path == "/matches/m"
    assert api.read("m")["match"]["started"].startswith("2202")


def test_with_one_export_in_two_groups_every_link_opens_its_own_copy(app, api, member):
    api.start(id="m", hands=[scores(1, 2, id="a")])
    twin = Api(app.test_client())
    twin.call("POST", "/import", api.export())
    member.get(f"/join/{twin.key}")
    member.post("/group/name?group=2", {"name": "Kopya"})
    ends = ("", "/edit", "/deal", "/share", "/story", "/invite", "/players", "/hands/new")
    links = {
        link["href"]
        for path in ("/matches", "/group/players", *(f"/matches/m{end}" for end in ends))
        for link in member.get(f"{path}?group=1").html.select("a[href^='/matches/m']")
    }
    assert len(links) > 5
    assert [link for link in links if "group=1" not in link] == []
    form = member.get("/matches/m/edit?group=1")
    member.get("/matches?group=2")
    assert form.press("Save", {"note": "x"}).texts(".brand") == ["Cuma"]
