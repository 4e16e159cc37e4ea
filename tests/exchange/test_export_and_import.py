import io
import json
from datetime import datetime

import pytest
from openpyxl import load_workbook

from scorekeeper.exchange.match_file import read_match
from tests.cases import load_cases
from tests.support.clients import THREE, Api, Visitor, scores


@pytest.fixture
def lived_in(api, member):
    for case in load_cases("matches"):
        api.call("POST", "/matches", case["match"])
    hands = [scores(1, 2, THREE, id=name, trump="3D") for name in "abc"]
    api.start(THREE, hands, id="m", note="Çay\nşeker", started="2026-03-02T00:30:00+03:00")
    for name in "ab":
        api.change("PUT", "m", f"/hands/{name}", scores(5, 6.5, THREE, dealer="Can"))
    api.change("DELETE", "m", "/hands/b")
    member.post("/matches/m/dealer", {"seat": 0})
    member.post("/matches/m/trump", {"card": "KS"})
    member.post("/matches/m/abandon")
    api.change("DELETE", api.start(["Işık", "İpek"], first_dealer="İpek"))
    member.get("/group/rules").press("Save", {"target": "300", "pair_rounding": "half"})
    member.post("/group/name", {"name": "Şişli"})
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
    assert all(
        text in sheet.text for text in ("it said", "Deleted hands (1)", "abandoned", "Şişli")
    )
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


def test_a_match_downloads_as_a_match_file_with_turkish_letters_in_its_name(api, member):
    api.start(["Işık", 'İpek"\r\n/'], id="m", started="2026-03-02T00:30:00+03:00")
    reply = member.client.get("/matches/m/export")
    assert read_match(reply.json).players == ("Işık", 'İpek" /')
    assert reply.headers["Content-Disposition"] == (
        "attachment; filename=kanasta-2026-03-02-Isik-Ipek.json;"
        " filename*=UTF-8''kanasta-2026-03-02-I%C5%9F%C4%B1k-%C4%B0pek.json"
    )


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
