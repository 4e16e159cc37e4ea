"""Phones and servers that have had the same links and files hold the same, in whatever order."""

import json
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

from scorekeeper.formats.group_file import read_group_file
from scorekeeper.ledger import sheet_of
from tests.support.clients import THREE, TWO, Api, scores
from tests.support.phone_edits import GROUPS

POCKETS = "../../tests/js/support/pocket-phones"
CASES = Path(__file__).parents[1] / "cases" / "copies"


def cases(*names):
    return [(CASES / f"{name}.json").read_text(encoding="utf-8") for name in names]


def export(*matches):
    return json.dumps({"format": "kanasta-group/1", "matches": matches})


def imported(api, files, update=True):
    """As `opened` in the script, but by a server."""
    listed = []
    for file in files:
        reply = api.call("POST", f"/import?update={update}", file.encode())
        assert reply.status_code == 200, reply.json
        listed.append(len(reply.json["added"]) + len(reply.json["differs"]))
    lines = api.call("GET", "/league").json["league"]
    league = {line["player"]: [line["won"], line["played"]] for line in lines}
    return {"file": json.dumps(api.export()), "league": league, "listed": listed}


@pytest.fixture(params=["phone", "server"])
def opened(request, node):
    """Opens files in turn on a new phone, or in a new group of a server."""
    if request.param == "phone":
        return lambda files, update=True: node.call(POCKETS, "opened", files, not update)
    client = request.getfixturevalue("app").test_client()
    return lambda files, update=True: imported(Api(client), files, update)


def record(file):
    """All that an export holds, but for the group's name and the order in which players joined."""
    document = json.loads(file)
    history = document["history"]
    people = sorted(history.get("people", []), key=lambda person: person["id"])
    return {
        "matches": document["matches"] + document["deleted_matches"],
        "deleted": len(document["deleted_matches"]),
        "players": [history["ids"], history.get("aliases"), people, document.get("short_names")],
    }


def in_every_order(opened, *names):
    first, *others = (opened([*files, *files]) for files in permutations(cases(*names)))
    for ending in (first, *others):
        assert record(ending["file"]) == record(first["file"])
        assert ending["listed"][len(names) :] == [0] * len(names)
    return first


def test_a_restored_match_is_not_deleted_again_by_the_older_message(opened):
    ending = in_every_order(opened, "put-back-1", "put-back-2", "put-back-3")
    assert ending["league"] == {"Ali": [1, 2], "Can": [1, 2]}


def test_names_that_were_swapped_and_swapped_back_leave_the_win_where_it_was(opened):
    def message(players, edits):
        match = {"id": "m", "players": players, "started": "2026-03-01T20:00+03:00"}
        match |= {"hands": [scores(270, 100, players, id="h")], "history": {"edits": edits}}
        ids = {"Ali": "a", "Ayşe": "b"}
        return json.dumps({"players": TWO, "history": {"ids": ids}, "matches": [match]})

    messages = message(TWO, {}), message(TWO[::-1], {"players": 1}), message(TWO, {"players": 2})
    for files in permutations(messages):
        assert opened([*files])["league"] == {"Ali": [1, 1], "Ayşe": [0, 1]}


def test_a_file_that_lists_the_players_from_another_seat_moves_no_deal(opened):
    match = {"id": "m", "players": THREE, "hands": [scores(9, 4, THREE, id="a")]}
    later = {"id": "m", "players": [*THREE[1:], THREE[0]]}
    later["hands"] = [*match["hands"], scores(1, 2, THREE, id="b")]
    ending = opened([export(match | {"first_dealer": "Can"}), export(later)])
    (kept,) = record(ending["file"])["matches"]
    assert (kept["players"], kept["first_dealer"], len(kept["hands"])) == (THREE, "Can", 2)


def test_a_correction_of_a_hand_that_two_phones_entered_makes_no_clash(opened):
    ending = in_every_order(opened, "same-hands-1", "same-hands-2", "same-hands-3")
    assert ending["league"] == {"Ali": [1, 2], "Can": [1, 2]}
    sheets = [sheet_of(one.copy) for one in read_group_file(ending["file"].encode()).matches]
    assert [(sheet.clashes, sheet.deleted) for sheet in sheets] == [((), ())] * 2


def test_two_phones_that_each_changed_one_name_agree(opened):
    (match,) = record(in_every_order(opened, "seats-a", "seats-b")["file"])["matches"]
    assert match["players"] == ["Ece", "Can"]


@pytest.mark.parametrize("files", [*permutations(cases("merged-1", "merged-2"))], ids=["12", "21"])
def test_a_merge_made_by_an_earlier_release_is_taken(opened, files):
    ending = opened([*files, *files])
    assert ending["league"] == {"Ali": [1, 2], "Gül": [1, 1], "Mehmet": [1, 3]}
    assert ending["listed"][2:] == [0, 0]


def test_where_that_merge_is_declined_the_new_win_is_still_the_right_players(opened):
    league = opened(cases("merged-1", "merged-2"), update=False)["league"]
    assert (league["Mehmet"], league["Memo"]) == ([1, 2], [0, 1])


def test_matches_of_one_moment_have_one_order_everywhere(either_app, node):
    ids = ["b", "B", "_", "aa", "-z", "Z9", "a"]
    match = {"players": TWO, "started": "2026-03-01T20:00+03:00"}
    files = [export(match | {"id": match_id}) for match_id in ids]
    api = Api(either_app.test_client())
    in_order = ["B", "_", "a", "b", "-z", "Z9", "aa"]
    for ending in (imported(api, files), node.call(POCKETS, "opened", files)):
        assert [match["id"] for match in record(ending["file"])["matches"]] == in_order
    older = api.call("GET", "/matches?before=b").json["matches"]
    assert [match["id"] for match in older] == ["a", "_", "B"]


def test_a_released_export_that_seats_one_player_twice_opens_whole(opened):
    ending = opened(cases("one-player-twice"))
    kept, deleted = record(ending["file"])["matches"]
    assert kept["result"] == {"SILA (2)": 0, "SILA": 100}
    assert kept["history"] == {"same_player": {"SILA (2)": "SILA"}}
    assert deleted["result"] == {"SILA": 270, "Ali": 100}
    assert (json.loads(ending["file"])["players"], ending["league"]) == (["SILA", "Ali"], {})
    assert record(opened([ending["file"]])["file"]) == record(ending["file"])


def test_the_match_file_of_such_a_match_has_both_totals_and_one_player(opened, node):
    result = {"Ali (2)": 270, "Ali": 100}
    history = {"same_player": {"Ali (2)": "Ali"}}
    match = {"id": "m", "players": [*result], "result": result, "history": history}
    replica = node.call(GROUPS, "read", export(match).encode().hex())
    (copy,) = replica["matches"]
    ending = opened([node.call("formats/group-file", "writeMatchFile", replica["group"], copy)])
    (kept,) = record(ending["file"])["matches"]
    assert kept["result"] == result
    assert (json.loads(ending["file"])["players"], ending["league"]) == (["Ali"], {})


def test_the_hands_of_such_a_match_stay_with_their_seats(opened):
    (match,) = json.loads(*cases("one-player-twice"))["matches"]
    del match["result"]
    file = export(match | {"hands": [scores(270, 100, match["players"])]})
    (kept,) = record(opened([file])["file"])["matches"]
    assert kept["hands"][0]["sides"] == scores(270, 100, ["SILA (2)", "SILA"])["sides"]


@pytest.mark.parametrize("restore", [False, True])
def test_a_deleted_match_does_not_part_merged_players_nor_count_if_restored(opened, node, restore):
    (before,) = cases("seats-a")
    after = node.call(POCKETS, "mergedAfterDeleting", before, "0mm7yu6o5e04fefc46bb6", restore)
    for files in permutations([before, after]):
        ending = opened([*files, *files])
        assert json.loads(ending["file"])["players"] == ["Can"]
        assert (record(ending["file"])["deleted"], ending["league"]) == (int(not restore), {})


def test_a_seat_that_was_corrected_does_not_part_merged_players_in_any_order(opened, node):
    history = {"ids": {"Mehmet": "a", "Memo": "b"}}
    match = {"id": "m", "players": ["Mehmet", "Memo"], "result": {"Mehmet": 270, "Memo": 100}}
    match["started"] = "2026-03-01T20:00+03:00"
    mistaken = json.dumps({"players": match["players"], "history": history, "matches": [match]})
    for files in permutations(
        [mistaken, *node.call(POCKETS, "mergedAfterReseating", mistaken, "m")]
    ):
        ending = opened([*files])
        assert sorted(json.loads(ending["file"])["players"]) == ["Ece", "Mehmet"]
        assert ending["league"] == {"Mehmet": [1, 1], "Ece": [0, 1]}


PLAIN = {"players": TWO, "hands": [scores(270, 100)]}


def notes(ending):
    return sorted(match.get("note", "") for match in record(ending["file"])["matches"])


def test_a_match_without_an_id_is_recognised_after_a_note_is_added(opened):
    for files in permutations([json.dumps(PLAIN), json.dumps(PLAIN | {"note": "Çay"})]):
        assert notes(opened([*files, *files])) == ["Çay"]


def test_a_match_that_an_earlier_release_knew_by_its_note_too_is_still_recognised(opened):
    noted = PLAIN | {"note": "Çay"}
    (filed,) = read_group_file(json.dumps(noted).encode()).matches
    as_stored = export(noted | {"id": filed.copy.id})
    assert opened([as_stored, json.dumps(noted)])["listed"] == [1, 0]


def test_matches_of_one_file_that_differ_only_by_their_notes_are_all_kept(opened):
    for written in (["a", "b", "a"], ["a", ""], ["", "a"]):
        file = export(*(PLAIN | {"note": note} for note in written))
        assert notes(opened([file, file])) == sorted({*written})


@pytest.mark.parametrize("seed", range(1, 13))
def test_phones_and_a_server_that_have_had_the_same_messages_agree_exactly(node, api, seed):
    messages = node.call(POCKETS, "play", seed, 60)
    on_phones = node.call(POCKETS, "openAll", messages)
    on_server = imported(api, Random(seed).sample(messages, len(messages)))["file"]
    assert [record(file) for file in on_phones] == [record(on_server)] * 3
    assert node.call(POCKETS, "openAll", [on_server, *messages[::4]]) == on_phones


@pytest.mark.parametrize("seed", [1, 2, 43, 52])
def test_where_players_are_merged_too_they_agree_once_a_suspension_has_gone_round(node, api, seed):
    messages = node.call(POCKETS, "play", seed, 60, True)
    on_phones = node.call(POCKETS, "openAll", messages)
    on_server = imported(api, Random(seed).sample(messages, len(messages)))["file"]
    for _ in range(2):
        on_phones = node.call(POCKETS, "openAll", [*on_phones, on_server])
        on_server = imported(api, on_phones)["file"]
    assert [record(file) for file in on_phones] == [record(on_server)] * 3
    assert node.call(POCKETS, "openAll", [on_server, *messages[::4]]) == on_phones
