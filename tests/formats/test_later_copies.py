"""Importing a match that the group knows, by the API and by the page."""

import io
import json
from dataclasses import replace

import pytest

from scorekeeper.store.groups import group_with_key
from scorekeeper.store.tables import db
from tests.support.clients import THREE, TWO, Api, scores
from tests.support.copies import SyncClient


@pytest.fixture
def elsewhere(app, api):
    """Another group that was given the same match after its first hand."""
    api.start(id="m", hands=[scores(10, 20, id="a")])
    other = Api(app.test_client())
    other.call("POST", "/import", api.export())
    return other


def upload(visitor, document, **fields):
    file = io.BytesIO(json.dumps(document).encode()), "kanasta.json"
    return visitor.get("/group/import").press("Import", {"file": file, **fields})


def update(api, document):
    return api.call("POST", "/import?update=true", document).json


def test_a_later_copy_is_reported_and_taken_only_when_asked(api, elsewhere):
    older = elsewhere.export()
    elsewhere.add("m", scores(1, 2))
    elsewhere.change("PUT", "m", "/hands/a", scores(30, 20))
    report = {"added": [], "skipped": ["m"], "differs": ["m"]}
    assert api.call("POST", "/import", elsewhere.export()).json == report
    assert api.totals("m") == [10, 20]
    seen = api.call("GET", "/matches/m").headers["ETag"]
    assert update(api, elsewhere.export()) == report | {"updated": ["m"], "renamed": []}
    assert api.call("GET", "/matches/m", If_None_Match=seen).status_code == 200
    for document in (elsewhere.export(), older, older["matches"][0]):
        assert update(api, document) == report | {"differs": [], "updated": [], "renamed": []}
        assert api.export() == elsewhere.export()
    assert api.call("POST", "/import?update=maybe", older).json["place"] == {"field": "update"}


def test_where_both_have_moved_on_each_gets_both_hands(api, elsewhere):
    api.add("m", scores(1, 2, id="b"))
    elsewhere.add("m", scores(3, 4, id="c"))
    update(api, elsewhere.export())
    update(elsewhere, api.export())
    assert api.export() == elsewhere.export()
    history = api.export()["matches"][0]["history"]
    assert history["deleted_hands"][0]["hand"]["id"] == "c"
    assert history["hands"]["c"] == {"place": [1], "state": "live"}


def test_a_typed_file_is_known_by_its_figures_however_it_lists_the_players(api):
    api.start(id="m", hands=[scores(10, 20), scores(10, 20)], note="Çay")
    hands = [scores(10, 20), scores(10, 20), scores(10, 20), scores(1, 5)]
    update(api, {"id": "m", "players": TWO[::-1], "hands": hands, "note": "Kahve"})
    assert (api.totals("m"), api.read("m")["match"]["note"]) == ([31, 65], "Çay")


def test_scores_swapped_in_a_match_file_are_a_correction_and_not_another_seating(api):
    api.start(id="m", hands=[scores(10, 20, id="a")])
    update(api, {"id": "m", "players": TWO, "hands": [scores(20, 10, id="a")]})
    update(api, {"id": "m", "players": TWO, "hands": [scores(10, 20, id="a")]})
    assert api.totals("m") == [20, 10]


def test_a_match_file_brings_a_substitute(api):
    api.start(id="m", hands=[scores(1, 2, id="a")])
    players = ["Ali", "Ece"]
    hands = [
        scores(1, 2, players, id="a", played_by={"Ece": "Ayşe"}),
        scores(3, 4, players, id="b"),
    ]
    update(api, {"id": "m", "players": players, "hands": hands})
    assert (api.hands("m"), api.export()["players"]) == (hands, ["Ali", "Ayşe", "Ece"])


@pytest.mark.parametrize("remembered", [True, False], ids=["now", "by the first release"])
def test_an_older_export_adds_nothing_after_a_rename_and_a_merge(app, api, remembered):
    api.start(["Aly", "Zeynap"], [scores(1, 2, ["Aly", "Zeynap"])])
    api.start(["Can", "Zeynep"])
    older = api.export()
    phone = SyncClient(app, api.key)
    phone.merge("Zeynap", "Zeynep")
    if not remembered:
        with app.app_context():
            group = group_with_key(api.key)
            people = (replace(person, former=()) for person in group.value.people)
            group.value = replace(group.value, people=tuple(people))
            db.session.commit()
    phone.rename("Aly", "Ali")
    before = api.export()
    assert update(api, older)["differs"] == []
    assert api.export() == before


@pytest.mark.parametrize(
    "other", [{"players": THREE}, {"players": TWO, "result": {"Ali": 270, "Ayşe": 1}}]
)
def test_another_kind_of_match_under_a_known_id_differs_but_is_not_taken(api, member, other):
    api.start(id="m")
    before, report = api.export(), update(api, other | {"id": "m"})
    assert (report["differs"], report["mismatched"], report["updated"]) == (["m"], ["m"], [])
    page = upload(member, other | {"id": "m"})
    assert "cannot be brought up to date" in page.text
    assert api.export() == before


def test_an_update_past_a_limit_is_refused_whole(api):
    api.start(id="m", hands=[scores(0, 0, id=f"a{number}") for number in range(300)])
    match = {"id": "m", "players": TWO, "hands": [scores(0, 1, id=f"b{n}") for n in range(300)]}
    reply = update(api, {"matches": [{"players": THREE}, match]})
    assert (reply["code"], reply["place"]) == ("too_large", {"match": "m"})
    assert api.export()["players"] == TWO


def test_the_page_updates_only_with_its_box_ticked(api, member, elsewhere):
    elsewhere.add("m", scores(1, 2))
    elsewhere.start(THREE)
    told = upload(member, elsewhere.export())
    assert "Matches added: 1." in told.text
    assert "Matches for which the file has news: 1." in told.text
    assert api.totals("m") == [10, 20]
    assert "brought up to date: 1." in upload(member, elsewhere.export(), update="y").text
    assert api.totals("m") == [11, 22]
