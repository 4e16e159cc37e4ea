"""Renames, merges and house rules pass between servers in exports."""

import io
import json
from decimal import Decimal

import pytest

from scorekeeper.rules import Refused
from tests.ledger.replicas import without_ids
from tests.support.clients import Api, Visitor, scores
from tests.support.copies import SyncClient
from tests.support.phone_edits import GROUPS


class Home(Api):
    def __init__(self, app):
        super().__init__(app.test_client())
        self.app = app

    def play(self, match_id, *players):
        hands = [scores(300, 200, players)]
        self.start(players, hands, id=match_id, started=f"2026-03-0{match_id}T20:00+03:00")

    def phone(self):
        return SyncClient(self.app, self.key)

    def rename(self, name, new, short=""):
        self.phone().rename(name, new, short)

    def merge(self, spare, kept):
        self.phone().merge(spare, kept)

    def take(self, export, update=True):
        reply = self.call("POST", f"/import?update={update}", export)
        assert reply.status_code == 200, reply.json
        return reply.json

    def upload(self, export, **fields):
        file = (io.BytesIO(json.dumps(export).encode()), "kanasta.txt")
        return Visitor(self.app, self.key).post("/group/import", {"file": file, **fields})

    def wins(self):
        return {line["player"]: line["won"] for line in self.call("GET", "/league").json["league"]}

    def tables(self):
        return {match["id"]: match["players"] for match in self.export()["matches"]}


def two_homes(app, apart):
    a, b = Home(app), Home(app)
    a.play("1", "Mehmet", "Işık")
    a.play("2", "Mehmet", "Can")
    b.take(without_ids(a.export()) if apart else a.export())
    return a, b


@pytest.fixture(params=[False, True], ids=["together", "upgraded apart"])
def homes(request, app):
    return two_homes(app, request.param)


def test_a_rename_is_taken_only_on_update_and_an_older_export_does_not_turn_it_back(homes):
    a, b = homes
    older = a.export()
    a.rename("Işık", "Işıl")
    assert b.take(a.export(), update=False)["differs"] == []
    assert b.tables()["1"] == ["Mehmet", "Işık"]
    report = b.take(a.export())
    assert (report["renamed"], report["updated"]) == ([{"from": "Işık", "to": "Işıl"}], [])
    assert b.take(older)["renamed"] == []
    assert b.tables()["1"] == ["Mehmet", "Işıl"]
    assert all("edits" not in match.get("history", {}) for match in b.export()["matches"])


def test_wins_stay_with_a_renamed_player_whose_name_goes_to_a_newcomer(homes):
    a, b = homes
    a.rename("Mehmet", "Mehmet Amca")
    a.play("3", "Can", "Mehmet", "Mehmet Amca")
    b.play("4", "Mehmet", "Can")
    b.take(a.export())
    a.take(b.export())
    assert a.wins() == b.wins() == {"Mehmet Amca": 3, "Can": 1, "Mehmet": 0, "Işık": 0}


@pytest.mark.parametrize("apart", [False, True])
def test_a_merge_travels_and_a_shared_match_gives_each_their_own_back(either_app, node, apart):
    a, b = two_homes(either_app, apart)
    a.play("3", "Memet", "Can")
    b.take(a.export())
    a.merge("Memet", "Mehmet")
    merged, third = a.export(), Home(either_app)
    third.take(merged)
    assert third.export() == merged
    assert third.wins()["Mehmet"] == 3
    on_phone = node.call(GROUPS, "read", json.dumps(merged).encode().hex())
    assert json.loads(node.call(GROUPS, "written", on_phone)) == merged
    b.play("4", "Işık", "Mehmet", "Memet")
    assert "played in one match, so they stay two players" in a.upload(b.export()).text
    for home in (b, third):
        home.take(a.export())
        assert home.wins() == a.wins() == {"Mehmet": 2, "Memet": 1, "Işık": 1, "Can": 0}


def test_the_page_takes_what_is_newer_only_with_its_box_ticked(homes):
    a, b = homes
    a.phone().set_rules(target=Decimal(300))
    b.phone().name_group("Salı")
    a.rename("Işık", "Işıl", "Iş")
    b.upload(a.export())
    assert b.export()["rules"]["target"] == 260
    assert "Işık is renamed Işıl" in b.upload(a.export(), update="y").text
    now = b.export()
    assert (now["name"], now["rules"]["target"], now["short_names"]) == (
        "Salı",
        300,
        {"Işıl": "Iş"},
    )


@pytest.mark.parametrize(
    ("history", "code"),
    [
        ({"ids": {"Ali": "a", "Can": "a"}}, "bad_id"),
        ({"ids": {"Nur": "a"}}, "unknown_field"),
        ({"people": [{"id": "a", "name": " "}]}, "bad_players"),
        ({"people": [{"id": "a", "name": "Ali", "edits": {"name": -1}}]}, "bad_number"),
        ({"aliases": [{"ids": ["a"], "edits": 1}]}, "bad_players"),
        ({"edits": {"players": 1}}, "unknown_field"),
        (
            {"ids": {"Ali": "a", "Can": "b"}, "aliases": [{"ids": ["a", "b"], "edits": 1}]},
            "bad_players",
        ),
    ],
)
def test_the_server_and_a_phone_refuse_unsound_players(api, node, history, code):
    players = ["Ali", "Can"]
    export = {"players": players, "history": history, "matches": [{"players": players}]}
    assert api.call("POST", "/import", export).json["code"] == code
    with pytest.raises(Refused) as refusal:
        node.call(GROUPS, "read", json.dumps(export).encode().hex())
    assert refusal.value.problems[0].code == code
    assert api.export()["players"] == []
