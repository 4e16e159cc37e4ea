import io
import json
from datetime import datetime
from decimal import Decimal
from random import Random

import pytest
from click.testing import CliRunner
from openpyxl import load_workbook

from scorekeeper.cli import main
from scorekeeper.rules import Card
from scorekeeper.store.groups import group_with_key
from scorekeeper.store.matches import MATCHES, read
from scorekeeper.store.summaries import Summary
from tests.cases import load_cases
from tests.formats import stories
from tests.formats.stories import begin, export, go_on
from tests.ledger.replicas import without_ids
from tests.support import phone_edits
from tests.support.clients import FOUR, THREE, TWO, Api, Visitor, scores
from tests.support.copies import SyncClient


@pytest.fixture
def lived_in(api, syncing):
    for case in load_cases("matches"):
        api.call("POST", "/matches", case["match"])
    hands = [scores(1, 2, THREE, id=name, trump="3D") for name in "abc"]
    api.start(THREE, hands, id="m", note="Çay\nşeker", started="2026-03-02T00:30:00+03:00")
    for name in "ab":
        api.change("PUT", "m", f"/hands/{name}", scores(5, 6.5, THREE, dealer="Can"))
    api.change("DELETE", "m", "/hands/b")
    syncing.edit("m", phone_edits.note_deal, dealer=0, trump=Card("K", "S"))
    syncing.edit("m", abandoned=True)
    api.change("DELETE", api.start(["Işık", "İpek"], first_dealer="İpek"))
    syncing.set_rules(target=Decimal(300), pair_rounding="half")
    syncing.name_group("Şişli")
    return api.export()


def test_a_group_moves_whole_and_importing_twice_adds_nothing(
    make_app, tmp_path, database_url, api, lived_in
):
    new_home = make_app(DATA=tmp_path / "other", DATABASE_URL=database_url)
    other = Api(new_home.test_client())
    reports = [other.call("POST", "/import", lived_in).json for _ in range(2)]
    assert [(len(report["added"]), len(report["skipped"])) for report in reports] == [
        (23, 0),
        (0, 23),
    ]
    assert other.export() == lived_in
    sheet = Visitor(new_home, other.key).get("/matches/m")
    for text in ("corrected", "abandoned"):
        assert text in sheet.text
    assert sheet.group["name"] == "Şişli"
    assert api.key not in json.dumps(lived_in)
    assert api.watch_key not in json.dumps(lived_in)


def test_one_broken_match_stops_the_whole_import_and_is_named(app, lived_in):
    lived_in["matches"][0]["hands"][1]["sides"][0]["score"] = "5,3"
    other = Api(app.test_client())
    reply = other.call("POST", "/import", lived_in)
    assert reply.json["detail"].startswith("Match 1 (m), hand 2, side 1, field “score”: Must be")
    assert (reply.status_code, other.export()["players"]) == (422, [])


def test_a_refusal_while_storing_undoes_the_matches_before_it(api):
    matches = [{"players": ["ALI", "Can"]}, {"id": "x", "players": ["ali", "alı"]}]
    reply = api.call("POST", "/import", {"format": "kanasta-group/1", "matches": matches})
    assert (reply.json["place"], api.export()["matches"]) == ({"match": "x"}, [])


def test_two_matches_with_one_id_are_refused_rather_than_one_dropped(api):
    matches = [{"id": "z", "players": ["Ali", name]} for name in ("Can", "Elif")]
    reply = api.call("POST", "/import", {"format": "kanasta-group/1", "matches": matches})
    assert reply.json["detail"] == "Match 2 (z): The id “z” is used twice."


def test_a_match_file_with_no_id_from_notepad_is_imported_once_by_page(api, member):
    content = json.dumps(load_cases("matches")[0]["match"], ensure_ascii=False).encode("utf-16")
    for report in ("Matches added: 1.", "Matches added: 0."):
        upload = {"file": (io.BytesIO(content), "parti.json")}
        assert report in member.get("/group/import").press("Import", upload).text
    assert "Choose a file first." in member.get("/group/import").press("Import").text


def test_an_import_may_be_far_larger_than_a_form(api, member):
    content = b'{"players": ["A", "B"]}' + b" " * 3_000_000
    assert api.call("POST", "/import", content).status_code == 200
    upload = {"file": (io.BytesIO(content), "big.json")}
    assert "skipped: 1" in member.get("/group/import").press("Import", upload).text


def test_a_download_has_turkish_letters_in_its_name_and_nothing_unsafe(app, api, member):
    SyncClient(app, api.key).name_group('Işık İpek"/')
    named = member.client.get("/group/export.json").headers["Content-Disposition"]
    assert named.startswith("attachment; filename=kanasta-Isik-Ipek")
    assert "; filename*=UTF-8''kanasta-I%C5%9F%C4%B1k-%C4%B0pek" in named


def test_the_workbook_has_real_numbers_and_dates_and_names_stay_text(app, api):
    players = ["=1+1", "Işık", "<r>&</r>"]
    api.start(players, [scores(260, 37.5, players)], id="m", started="2026-03-02T00:30:00+03:00")
    reply = Visitor(app, api.key, "tr").client.get("/group/export.xlsx")
    book = load_workbook(io.BytesIO(reply.data))
    date = datetime.fromisoformat("2026-03-02T00:30")
    assert [row[:8] for row in book["Partiler"].values][1:] == [
        (date, "m", "=1+1", 0, 260, 1, 0, "Bitti"),
        (date, "m", "Işık", 0, 18.75, 0, 1, "Bitti"),
        (date, "m", "<r>&</r> ", 0, 18.75, 0, 1, "Bitti"),
    ]
    assert book["Partiler"]["C2"].data_type == "s"
    assert [row[-3:] for row in book["Eller"].values][2] == (37.5, 18.75, 1)


def test_the_workbook_has_results_and_names_whoever_played_each_hand(api, member):
    api.call("POST", "/matches", {"players": TWO, "result": {"Ali": 271, "Ayşe": 120.5}})
    api.start(TWO, [scores(1, 2, played_by={"Ayşe": "Can"}), scores(3, 4)])
    book = load_workbook(io.BytesIO(member.client.get("/group/export.xlsx").data))
    assert [row[2:8] for row in book["Matches"].values][1:] == [
        ("Ali", 0, 271, 1, 0, "Finished"),
        ("Ayşe", 0, 120.5, 0, 1, "Finished"),
        ("Ali", 0, 4, 0, 0, "Still playing"),
        ("Ayşe", 0, 6, 0, 0, "Still playing"),
    ]
    assert [row[3] for row in book["Hands"].values][1:] == ["Ali", "Can", "Ali", "Ayşe"]


def stored(app, key):
    """Every match by its players' names, once its summary is found to be that of its document."""
    with app.app_context():
        matches = read(group_with_key(key), MATCHES)
        assert all(match.summary == Summary.of(match.copy) for match in matches)
        return {match.id: match.named for match in matches}


def test_whole_copies_move_and_are_brought_up_to_date(either_app):
    random = Random(2)
    api = Api(either_app.test_client())
    earlier = [go_on(random, begin(random, f"m{number}"), most=15) for number in range(40)]
    later = [go_on(random, stories.save(random, copy)) for copy in earlier]
    for copies, news in ((earlier, "added"), (later, "updated")):
        assert len(api.call("POST", "/import?update=true", export(*copies)).json[news]) == 40
        assert stored(either_app, api.key) == {copy.id: copy for copy in copies}
    other = Api(either_app.test_client())
    other.call("POST", "/import", api.export())
    assert (other.export(), stored(either_app, other.key)) == (
        api.export(),
        stored(either_app, api.key),
    )


@pytest.mark.parametrize(
    ("name", "history", "afterwards"),
    [
        ("Cuma", {}, "Cuma"),
        ("Veli, Can", {}, "Ece, Can"),
        ("Veli, Can", {"named": True}, "Veli, Can"),
    ],
)
def test_an_export_keeps_the_players_order_and_names_and_whether_the_group_was_named(
    api, name, history, afterwards
):
    head = {
        "name": name,
        "players": ["Veli", "Hiç Oynamadı", "Can", "Ali"],
        "short_names": {"Hiç Oynamadı": "Hiç"},
        "history": history | {"former_names": {"Veli": ["Ali", "Aly"]}},
    }
    match = {"players": ["Aly", "Can"], "started": "2020-01-01T12:00+03:00"}
    api.call("POST", "/import", head | {"matches": [match]})
    document = without_ids(api.export())
    assert {field: document[field] for field in head} == head
    assert document["matches"][0]["players"] == ["Veli", "Can"]
    api.start(["Ece", "Can"])
    assert api.export()["name"] == afterwards


@pytest.mark.parametrize(
    ("fields", "detail"),
    [
        ({"result": {"Ali": 271}}, "The final total of Ayşe is missing."),
        ({"result": {"Ali": 271, "Ayşe": "x"}}, "Field “result.Ayşe”"),
        ({"result": {"Ali": 271, "Ayşe": 271}}, "Field “result”"),
        ({"result": {"Ali": 271, "Ayşe": 1}, "hands": [scores(1, 2)]}, "Field “result”"),
        ({"hands": [scores(1, 2, played_by={"Can": "Ece"})]}, "“Can” is not in this match."),
        ({"hands": [scores(1, 2, played_by={"Ali": "ayşe"})]}, "Hand 1, field “played_by”"),
    ],
)
def test_a_result_or_a_substitute_that_makes_no_sense_is_refused(api, fields, detail):
    reply = api.call("POST", "/import", {"players": TWO} | fields)
    assert (reply.status_code, detail in reply.json["detail"]) == (422, True)


def test_the_command_scores_results_and_names_substitutes():
    def run(document, *flags):
        return CliRunner().invoke(main, ["score", "-", *flags], json.dumps(document)).stdout

    result = {"players": FOUR, "result": {"Can": 271, "Ayşe": "120,5"}}
    standing = json.loads(run(result, "--json"))
    assert (standing["hands"], standing["totals"]["Ali"]) == ([], 271)
    assert (standing["winners"], standing["rubik"]) == (["Ali", "Can"], ["Ayşe", "Elif"])
    below = run(result | {"result": {"Can": 250, "Ayşe": 100}})
    assert ("Ali & Can won!" in below, "260" in below, "went rubik" in below) == (True, True, False)
    hands = [scores(1, 2, played_by={"Ayşe": "Can"})] * 2 + [scores(1, 2)]
    assert "Can played in the seat of Ayşe: 1, 2\n" in run({"players": TWO, "hands": hands})
