import pytest

from scorekeeper import limits
from tests.cases import load_cases
from tests.support.clients import Api, scores


@pytest.fixture
def app(either_app):
    return either_app


def outcome(reply):
    return reply.status_code, reply.json.get("code")


def test_every_worked_case_comes_back_from_storage_with_its_answer(api):
    for case in load_cases("matches"):
        match = api.call("POST", "/matches", case["match"]).json["id"]
        assert api.read(match)["standing"] == case["standing"], case["name"]
    for case in load_cases("refused"):
        reply = api.call("POST", "/matches", case["match"])
        assert outcome(reply) == (422, case["code"])
        assert (reply.mimetype, reply.json["place"]["hand"]) == ("application/problem+json", 1)


def test_a_known_match_id_changes_nothing_even_once_deleted(api):
    api.start(id="m")
    again = {"id": "m", "players": ["X"]}
    assert api.call("POST", "/matches", again).json["match"]["players"] == ["Ali", "Ayşe"]
    assert api.change("DELETE", "m").status_code == 204
    assert api.call("POST", "/matches", again).status_code == 200
    assert outcome(api.call("GET", "/matches/m")) == (404, "not_found")


def test_a_retry_never_repeats_undoes_or_revives_a_hand(api):
    match, hand = api.start(), scores(1, 2, id="h", after=None)
    assert [api.add(match, hand).status_code for _ in range(2)] == [201, 200]
    api.change("PUT", match, "/hands/h", scores(3, 4))
    assert (api.add(match, hand).status_code, api.totals(match)) == (200, [3, 4])
    api.change("DELETE", match, "/hands/h")
    assert (api.add(match, hand).status_code, api.hands(match)) == (200, [])


def test_the_same_hand_from_a_second_phone_is_one_hand_and_its_queue_goes_on(api):
    match = api.start(hands=[scores(1, 2, id="a")])
    twin = scores(1, 2, id="b", after=None, dealer="Ali")
    twin["sides"].reverse()
    twin["sides"][0]["clean"] = 0
    assert api.add(match, twin).status_code == 200
    assert outcome(api.add(match, scores(1, 3, after=None))) == (409, "hand_taken")
    assert api.add(match, scores(5, 5, id="c", after="b")).status_code == 201
    api.change("DELETE", match, "/hands/a")
    api.change("DELETE", match, "/hands/c")
    assert (api.add(match, twin).status_code, api.hands(match)) == (200, [])
    for gone in ("c", "unknown"):
        assert outcome(api.add(match, scores(1, 1, after=gone))) == (409, "hand_taken")


def test_a_finished_match_takes_no_hand_but_knows_the_winning_ones_twin(api):
    match = api.start(hands=[scores(260, 0, id="a")])
    assert api.add(match, scores(260, 0, after=None)).status_code == 200
    assert outcome(api.add(match, scores(1, 1, after="a"))) == (409, "finished")


def test_changes_need_the_current_revision_which_never_comes_back(api, syncing):
    match = api.start(hands=[scores(1, 2, id="h")])
    path = f"/matches/{match}"
    seen = [api.call("GET", path).headers["ETag"]]
    assert api.call("GET", path, If_None_Match=f"W/{seen[0]}").status_code == 304
    for method, target in (("PUT", "/hands/h"), ("DELETE", "/hands/h"), ("DELETE", "")):
        assert api.call(method, path + target, scores(3, 4)).status_code == 428
        assert api.call(method, path + target, scores(3, 4), If_Match='"1"').status_code == 412
    for hand in (scores(3, 4), scores(1, 2)):
        reply = api.call("PUT", f"{path}/hands/h", hand, If_Match=f"W/{seen[-1]}")
        seen.append(reply.headers["ETag"])
    syncing.rename("Ali", "Veli")
    seen.append(api.call("GET", path).headers["ETag"])
    assert len(set(seen)) == 4


def test_the_list_pages_newest_first(api):
    for number in range(53):
        api.start(id=f"m{number}", started=f"2026-03-01T20:{number // 2:02}:00+03:00")
    first = api.call("GET", "/matches").json
    second = api.call("GET", first["next"].partition("/api/v1")[2]).json
    ids = [match["id"] for match in first["matches"] + second["matches"]]
    assert (ids, second["next"]) == ([f"m{number}" for number in range(52, -1, -1)], None)


def test_past_a_limit_the_refusal_is_clear(app, api):
    players = {"players": ["Ali", "Ayşe"]}
    for body in (
        b" " * (limits.REQUEST_BYTES + 1),
        b"[" * 5000,
        players | {"note": "x" * (limits.NOTE_LENGTH + 1)},
        players | {"hands": [scores(0, 0)] * (limits.HANDS_PER_MATCH + 1)},
    ):
        assert outcome(api.call("POST", "/matches", body)) == (413, "too_large")
    assert outcome(api.call("POST", "/matches", {"players": ["x" * 41, "y"]}))[1] == "bad_players"
    full = api.start(hands=[scores(0, 0)] * limits.HANDS_PER_MATCH)
    assert outcome(api.add(full, scores(0, 0))) == (413, "too_large")
    assert outcome(Api(app.test_client(), "").call("GET", "/matches")) == (401, "unknown_key")


def test_text_that_a_database_cannot_hold_is_cleaned(api):
    match = api.start(["A\x00li", "\ud800Ayşe"], note="a\x00\r\nb\udfff")
    stored = api.read(match)["match"]
    assert (stored["players"], stored["note"]) == (["Ali", "Ayşe"], "a\nb")


def test_a_forgotten_hand_goes_before_another_even_in_a_finished_match(api):
    api.start(id="m", hands=[scores(200, 100, id="a"), scores(70, 20, id="c")])
    forgotten = scores(-20, 165, id="b", before="c")
    reply = api.add("m", forgotten)
    assert (reply.status_code, reply.json["standing"]["winners"]) == (201, ["Ayşe"])
    assert api.totals("m") == [180, 265]
    assert api.add("m", forgotten | {"before": "nowhere"}).status_code == 200
    for hand_id, before in (("first", "a"), ("b1", "c"), ("b0", "b1")):
        api.add("m", scores(0, 0, id=hand_id, before=before))
    assert [hand["id"] for hand in api.hands("m")] == ["first", "a", "b", "b0", "b1", "c"]
    api.change("DELETE", "m", "/hands/b0")
    for before in ("nowhere", "b0"):
        assert outcome(api.add("m", scores(1, 1, before=before))) == (409, "hand_taken")
    assert outcome(api.add("m", scores(1, 1, before="a", after=None))) == (422, "unknown_field")


def test_who_played_a_hand_is_kept_until_a_call_says_otherwise(api):
    def played_by():
        return [hand.get("played_by") for hand in api.hands("m")]

    can, ece = {"Ali": "Can"}, {"Ayşe": "Ece"}
    api.start(id="m", hands=[scores(1, 1, id="a", played_by=can), scores(2, 2, id="b")])
    api.add("m", scores(3, 3, id="c", played_by=ece))
    api.add("m", scores(4, 4, id="d"))
    api.add("m", scores(0, 0, before="a"))
    api.change("PUT", "m", "/hands/c", scores(5, 5))
    assert played_by() == [can, can, None, ece, None]
    api.change("PUT", "m", "/hands/a", scores(1, 1, played_by={}))
    assert played_by() == [can, None, None, ece, None]
    assert outcome(api.add("m", scores(1, 1, played_by={"Ali": "ayşe"}))) == (422, "bad_players")


def test_a_past_result_is_finished_and_takes_no_hand(api):
    api.start(id="m", result={"Ali": 271, "Ayşe": 180.5})
    stored = api.read("m")
    assert stored["match"]["result"] == stored["standing"]["totals"] == {"Ali": 271, "Ayşe": 180.5}
    assert (stored["standing"]["hands"], stored["standing"]["winners"]) == ([], ["Ali"])
    assert outcome(api.add("m", scores(1, 1))) == (409, "finished")


def test_a_later_copy_differs_and_is_taken_only_when_asked_for(api):
    api.start(id="m", hands=[scores(1, 1, id="a")])
    older, other = api.export(), Api(api.client)
    other.call("POST", "/import", older)
    other.add("m", scores(2, 2, id="b"))
    skipped = {"added": [], "skipped": ["m"]}
    assert api.call("POST", "/import", other.export()).json == skipped | {"differs": ["m"]}
    assert api.totals("m") == [1, 1]
    assert api.call("POST", "/import?update=true", other.export()).json["updated"] == ["m"]
    assert api.call("POST", "/import?update=true", older).json["updated"] == []
    assert api.totals("m") == [3, 3]
