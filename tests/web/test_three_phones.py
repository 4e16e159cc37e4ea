"""Random changes to matches, players and the group on three phones.

There are cuts, lost replies, repeats and a restored backup.
"""

from scorekeeper.settings import load_settings
from scorekeeper.storage import backups
from scorekeeper.storage.database import new_engine
from scorekeeper.web.pages.sync import PROTOCOL
from tests.support.clients import Visitor

PHONES = "../../tests/js/support/three-phones"


def ever_said(hand):
    return [[side["score"] for side in said["sides"]] for said in (hand, *hand["corrections"])]


def details(group):
    people = sorted(group["people"], key=lambda person: person["id"])
    return [group["named"] and group["name"], group["rules"], people, group["aliases"]]


def test_all_end_alike_and_nothing_saved_is_lost_in_silence(server, own_app, node, tmp_path):
    engine = new_engine(load_settings({"DATA": server.data})["DATABASE_URL"])
    for seed in range(1, 7):
        key, backup = server.api().key, tmp_path / f"{seed}.sqlite3"
        node.call(PHONES, "begin", server.url, key, seed)
        node.call(PHONES, "play", 30)
        backups.back_up(engine, backup)
        node.call(PHONES, "play", 30)
        backups.restore(engine, backup, tmp_path / "kept")
        node.call(PHONES, "play", 5 * (seed % 5))
        ending = node.call(PHONES, "settle")

        visitor = Visitor(own_app, key).client
        group = visitor.get(f"/offline/group?v={PROTOCOL}").json["group"]
        asked = {"group": group["id"], "uid": group["uid"], "v": PROTOCOL}
        asked["id"] = [held["copy"]["id"] for held in ending["phones"][0]["matches"]]
        stored = visitor.get("/sync/matches", query_string=asked).json
        truth = {match["copy"]["id"]: match["copy"] for match in stored["matches"]}
        for phone in ending["phones"]:
            assert {held["copy"]["id"]: held["copy"] for held in phone["matches"]} == truth, seed
            assert details(phone["group"]) == details(stored["group"]), seed
            assert not any(held.get("unsent") for held in (phone["group"], *phone["matches"])), seed
            assert phone["lostInSilence"] == [], seed
        assert any(person["edits"] for person in stored["group"]["people"]), seed
        assert len(ending["shown"]) > 10
        for saved in ending["shown"]:
            hands = truth[saved["match"]]["hands"]
            (hand,) = (hand for hand in hands if saved["id"] in (hand["id"], *hand["twins"]))
            assert saved["scores"] in ever_said(hand), seed
    engine.dispose()
