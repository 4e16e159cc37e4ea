"""Random changes on three phones, with cuts, lost replies, repeats and a restored backup."""

import pytest

from scorekeeper.settings import load_settings
from scorekeeper.storage import backups
from scorekeeper.storage.database import new_engine
from tests.support.clients import Visitor

PHONES = "../../tests/js/support/three-phones"


def ever_said(hand):
    return [[side["score"] for side in said["sides"]] for said in (hand, *hand["corrections"])]


@pytest.mark.parametrize("seeds", [range(1, 5), range(5, 9)])
def test_all_end_alike_and_no_saved_hand_is_lost(start_server, make_app, node, tmp_path, seeds):
    server = start_server()
    engine = new_engine(load_settings({"DATA": server.data})["DATABASE_URL"])
    for seed in seeds:
        key, backup = server.api().key, tmp_path / f"{seed}.sqlite3"
        node.call(PHONES, "begin", server.url, key, seed)
        node.call(PHONES, "play", 30)
        backups.back_up(engine, backup)
        node.call(PHONES, "play", 30)
        backups.restore(engine, backup, tmp_path / "kept")
        node.call(PHONES, "play", 5 * (seed % 5))
        ending = node.call(PHONES, "settle")

        visitor = Visitor(make_app(), key).client
        group = visitor.get("/offline/group").json["group"]
        asked = {"group": group["id"], "uid": group["uid"]}
        asked["id"] = [held["copy"]["id"] for held in ending["held"][0]]
        stored = visitor.get("/sync/matches", query_string=asked).json["matches"]
        truth = {copy["id"]: copy for copy in stored}
        for shelf in ending["held"]:
            assert {held["copy"]["id"]: held["copy"] for held in shelf} == truth, seed
            assert not any(held["unsent"] for held in shelf), seed
        assert len(ending["shown"]) > 10
        for saved in ending["shown"]:
            hands = truth[saved["match"]]["hands"]
            (hand,) = (hand for hand in hands if saved["id"] in (hand["id"], *hand["twins"]))
            assert saved["scores"] in ever_said(hand), seed
    engine.dispose()
