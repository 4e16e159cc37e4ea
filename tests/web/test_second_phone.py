"""Released forms that lay open while another phone made a change."""

import pytest

from scorekeeper import limits
from tests.support.clients import TWO, Api, Visitor, scores
from tests.support.released_forms import ReleasedForm, players_form

RULES = {"target": "260", "rubik_line": "130", "fiy": "10", "pair_rounding": "exact"}


@pytest.fixture
def other(app, api):
    return Visitor(app, api.key)


def players(api):
    return sorted(api.export()["players"])


def rules(api, *names):
    return [api.export()["rules"][name] for name in names]


def test_a_note_and_a_date_from_two_phones_are_both_kept(api, member, other):
    api.start(id="m", started="2020-03-01T20:00+03:00", note="Bir\niki")
    shown = {"note": "Bir\niki", "started": "2020-03-01T20:00"}
    mine, theirs = (ReleasedForm(phone, "/matches/m/edit", shown) for phone in (member, other))
    theirs.send({"note": "Çay"})
    mine.send({"started": "2020-03-02T21:00", "note": "Bir\r\niki"})
    stored = api.read("m")["match"]
    assert (stored["note"], stored["started"]) == ("Çay", "2020-03-02T21:00:00+03:00")


def test_two_house_rules_from_two_phones_are_both_kept(api, member, other):
    mine, theirs = (ReleasedForm(phone, "/group/rules", RULES) for phone in (member, other))
    theirs.send({"target": "300"})
    mine.send({"fiy": "x"}).press("Save", {"fiy": "15"})
    assert rules(api, "target", "fiy") == [300, 15]


def test_rules_that_contradict_only_together_are_refused(member, other):
    mine, theirs = (ReleasedForm(phone, "/group/rules", RULES) for phone in (member, other))
    theirs.send({"target": "150"})
    assert "the total that wins, 150" in mine.send({"rubik_line": "200"}).text


@pytest.mark.parametrize(
    ("path", "field", "shown", "first", "second"),
    [
        ("/matches/m/edit", "note", "", "Çay", "Kahve"),
        ("/group/rules", "target", "260", "300", "400"),
        ("/group/name", "name", "Cuma", "Salı", "Pazar"),
        ("/group/players", "name-1", "Ali", "Alican", "Aliye"),
        ("/matches/m/players", "seat-0", "Ali", "Ece", "Efe"),
    ],
)
def test_the_same_field_from_two_phones_is_asked_about(
    api, member, other, path, field, shown, first, second
):
    def holds(text):
        export = api.export()
        (match,) = export["matches"]
        return text in (
            export["name"],
            str(export["rules"]["target"]),
            match.get("note"),
            *match["players"],
        )

    api.start(id="m")
    mine, theirs = (ReleasedForm(phone, path, {field: shown}) for phone in (member, other))
    theirs.send({field: first})
    asked = mine.send({field: second})
    assert (asked.status, asked.value(field), holds(first)) == (409, second, True)
    assert f"changed this to “{first}”" in asked.text
    asked.press("Save")
    assert holds(second)


def test_back_to_standard_can_be_undone_and_spares_a_change_that_it_did_not_see(api, member, other):
    ours = {"target": "300", "pair_rounding": "half"}
    member.post("/group/rules", ours)
    other.post("/group/rules", {"fiy": "15"})
    ReleasedForm(member, "/group/rules", RULES | ours).send({"reset": "1"})
    assert rules(api, "target", "fiy") == [260, 15]
    undo = ReleasedForm(member, "/group/rules?target=300&pair_rounding=half", RULES | {"fiy": "15"})
    undo.send({"undo": "1"})
    assert rules(api, "target", "fiy", "pair_rounding") == [300, 15, "half"]


@pytest.mark.parametrize("meanwhile", ["a hand", "a trump"])
def test_a_trump_noted_on_an_old_page_is_asked_about(api, member, other, meanwhile):
    api.start(id="m")
    if meanwhile == "a hand":
        api.add("m", scores(1, 2))
    else:
        other.post("/matches/m/trump", {"card": "KS"})
    asked = ReleasedForm(member, "/matches/m/trump", {"card": ""}).send(
        {"card": "3D", "place": "0"}
    )
    assert asked.status == 409
    asked.press("Save anyway")
    api.add("m", scores(3, 4))
    assert api.hands("m")[-1]["trump"] == "3D"


def test_a_merged_name_is_gone_and_a_newcomer_is_never_taken_for_it(api, member, other):
    api.start(["Ali", "Zeynep"])
    api.start(["Ali", "Zeynap"])
    choice = {"spare": "3", "kept": "2"}
    other.post("/group/players/merge", choice)
    api.start(["Ali", "Ece"])
    assert "That name is gone." in member.post("/group/players/merge", choice).text
    assert players(api) == ["Ali", "Ece", "Zeynep"]


@pytest.mark.parametrize("deleted", [False, True])
def test_two_who_shared_a_match_are_merged_only_once_it_is_mended(api, member, deleted):
    api.start(["Zeynep", "Zeynap"], id="m")
    if deleted:
        api.change("DELETE", "m")
    choice = {"spare": "2", "kept": "1"}
    assert member.post("/group/players/merge", choice).status == 422
    member.post("/matches/m/players", {"seat-1": "Ece", "from_the_start": "y"})
    member.post("/group/players/merge", choice)
    assert players(api) == ["Ece", "Zeynep"]


@pytest.mark.parametrize("how", ["rename", "merge"])
def test_an_older_export_brings_no_old_name_back(api, member, how):
    api.start(["Ali", "Zeynep"])
    api.start(["Ali", "Zeynap"])
    older = api.export()
    if how == "rename":
        member.post("/group/players", {"name-3": "Zeyno"})
    else:
        member.post("/group/players/merge", {"spare": "3", "kept": "2"})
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
        assert refused.html.select("a[href='/matches/m']"), step
    member.post("/matches/m/restore")
    assert (api.read("m"), len(api.export()["matches"])) == (before, 1)
    assert "Trump" not in member.get("/matches/m").text


def test_one_save_keeps_every_edited_name_and_spares_the_rest(api, member, other):
    api.start(names := ["Ali", "Ayşe", "Can"])
    players_form(other, names).send({"name-3": "Cem"})
    players_form(member, names).send({"name-1": "Ayşe", "name-2": "Ali", "short-3": " C. "})
    export = api.export()
    assert (export["players"], export["short_names"]) == (["Ayşe", "Ali", "Cem"], {"Cem": "C."})


def test_the_players_form_holds_a_group_at_its_limit(api, member):
    names = [f"Oyuncu Ğüşiöç {number}" for number in range(limits.PLAYERS_PER_GROUP)]
    api.call("POST", "/import", api.export() | {"players": names})
    players_form(member, names).send({"name-1000": "Son"})
    assert "Son" in players(api)


def test_one_bad_name_saves_none_and_keeps_all_that_was_typed(api, member):
    api.start(names := ["Ali", "Ayşe", "Can"])
    typed = {"name-1": "Veli", "name-2": "CAN", "short-1": "V"}
    refused = players_form(member, names).send(typed)
    assert (refused.status, players(api)) == (422, names)
    assert {name: refused.value(name) for name in typed} == typed
    assert [box["name"] for box in refused.html.select("[aria-invalid]")] == ["name-2"]


def test_editing_a_name_that_was_merged_meanwhile_is_not_passed_over(api, member, other):
    api.start(["Ali", "Zeynep"])
    api.start(["Ali", "Zeynap"])
    other.post("/group/players/merge", {"spare": "3", "kept": "2"})
    form = players_form(member, ["Ali", "Zeynep", "Zeynap"])
    refused = form.send({"name-1": "Veli", "name-3": "Zeyno"})
    assert ("That name is gone." in refused.text, refused.value("name-1")) == (True, "Veli")
    refused.press("Save")
    assert players(api) == ["Veli", "Zeynep"]


def test_merge_saves_the_names_that_were_typed_and_leads_to_its_question(api, member):
    api.start(["Ali", "Zeynep"])
    api.start(["Ali", "Zeynap"])
    typed = {"name-1": "Veli", "spare": "3", "kept": "2", "then": "merge"}
    asked = member.post("/group/players", typed).response.request
    assert (players(api), asked.path) == (["Veli", "Zeynap", "Zeynep"], "/group/player")
    assert (asked.args["name"], asked.args["same"]) == ("Zeynap", "Zeynep")


@pytest.mark.parametrize(
    ("button", "said"), [("abandon", "was abandoned"), ("delete", "is deleted")]
)
def test_abandoning_or_deleting_keeps_the_note(api, member, button, said):
    api.start(TWO, [scores(1, 2)], id="m")
    sheet = member.post("/matches/m/edit", {"note": "Elektrik gitti", "then": button})
    assert (said in sheet.text, "Elektrik gitti" in sheet.text) == (True, True)


def test_a_date_in_the_future_is_queried_once(api, member):
    api.start(id="m", started="2020-03-01T20:00+03:00")
    ahead = {"started": "2202-03-01T20:00"}
    asked = member.post("/matches/m/edit", ahead | {"then": "abandon"})
    assert "in the future" in asked.text
    assert api.read("m")["match"]["started"].startswith("2020")
    assert "was abandoned" in asked.press("Save anyway").text
    assert member.post("/matches/m/edit", ahead | {"note": "x"}).path == "/matches/m"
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
    assert len(links) > 3
    assert [link for link in links if "group=1" not in link] == []
    form = member.get("/matches/m/hands/a/edit?group=1")
    member.get("/matches?group=2")
    assert form.press("Save", {"a-score": "5"}).group["name"] == "Cuma"
