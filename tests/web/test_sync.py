"""The calls by which phones exchange whole matches with the server."""

import copy
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from scorekeeper import limits
from scorekeeper.ledger import sheet_of
from scorekeeper.store.tables import Group, Import, db
from scorekeeper.store.transaction import resync_phones, writing
from tests.support.clients import THREE, TWO, Api, scores
from tests.support.copies import SyncClient, corrected, hand, match, named_copies
from tests.support.phone_edits import loaded


@pytest.fixture
def phone(app, api):
    return SyncClient(app, api.key)


@pytest.fixture
def watcher(app, api):
    return SyncClient(app, api.watch_key)


def test_a_match_from_two_phones_is_stored_whole_on_both_databases(either_app):
    api = Api(either_app.test_client())
    phones = [SyncClient(either_app, api.key) for _ in range(4)]
    since = phones[0].revision()
    sent = [match(hand(f"same-{n}", 0, 10, 5), hand(f"own-{n}", n + 1, 1, 0)) for n in range(4)]
    with ThreadPoolExecutor(4) as pool:
        assert {reply.status_code for reply in pool.map(SyncClient.send, phones, sent)} == {200}
    assert api.totals("m") == [14, 5]
    news = phones[0].get(since=since).json
    assert not news["full"]
    first, *_ = sheet_of(loaded(news["matches"][0]["copy"])).hands
    assert first.twins == ("same-1", "same-2", "same-3")
    assert phones[0].get(since=news["revision"]).status_code == 204


def test_every_field_comes_back_as_it_was_sent(phone):
    sent = match(
        corrected("a", 0, 2) | {"trump": "10H", "dealer": 0, "twins": ["twin"]},
        hand("b", 1, 2.5, -3, state="displaced"),
        hand("c", 1, 4, 4, state="deleted", edits={"state": 1}),
        stints=[{"seat": 0, "until": [0, -1], "person": "Ece"}],
        start=[10.5, 0],
        note=" Çay\n",
        started="2026-03-01T21:30:00+03:00",
        next_dealer=0,
        next_trump="AS",
        rematch="next",
        abandoned=True,
        turned=True,
        edits={"note": 3, "turned": 1},
    )
    assert phone.save(sent) == sent
    assert phone.fetch("m") == sent
    assert phone.save(sent) == sent


def test_a_poll_brings_only_what_changed(api, phone):
    first, second = api.start(), api.start(THREE)
    start = phone.get(since="").json
    assert start["full"]
    assert {held["copy"]["id"] for held in start["matches"]} == {first, second}
    assert [player["name"] for player in start["group"]["people"]] == THREE
    api.add(first, scores(1, 2))
    news = phone.get(since=start["revision"]).json
    assert [held["copy"]["id"] for held in news["matches"]] == [first]
    assert "group" not in news


def test_a_newcomer_in_a_seat_reaches_the_other_phones(phone):
    phone.send(match())
    since = phone.revision()
    phone.send(match(names=["Ece", "Ayşe"], edits={"players": 1}))
    assert "Ece" in [player["name"] for player in phone.get(since=since).json["group"]["people"]]


def test_a_phone_that_cannot_be_caught_up_gets_the_latest_matches(app, api, phone):
    since = phone.revision()
    played = [
        {"id": f"m{day}", "players": TWO, "started": f"2026-01-01T12:{day:02}Z"}
        for day in range(52)
    ]
    api.call("POST", "/import", {"matches": played})
    for unknown in (since, phone.revision() + 1):
        news = phone.get(since=unknown).json
        assert news["full"]
        assert [held["copy"]["id"] for held in news["matches"]] == [
            f"m{n}" for n in range(51, 41, -1)
        ]
    since = phone.revision()
    for number in range(99):
        api.add("m0", scores(number % 2, 0))
    assert not phone.get(since=since).json["full"]
    for _ in range(3):
        api.add("m0", scores(0, 0))
    assert phone.get(since=since).json["full"]


def test_an_undone_import_is_gone_for_every_phone(app, api, phone):
    api.start(id="kept")
    since = phone.revision()
    with app.app_context(), writing(group := db.session.scalar(select(Group))):
        db.session.add(Import(group_id=group.id, match_ids=["kept", "undone"], undone=True))
        resync_phones(group)
    assert phone.get(since=since).json["full"]
    reply = phone.get("/matches", id=["kept", "undone", "unknown", "\0"]).json
    assert ([held["copy"]["id"] for held in reply["matches"]], reply["gone"]) == (
        ["kept"],
        ["undone"],
    )


def test_a_watcher_follows_a_match_through_deleting_and_restoring(phone, watcher):
    phone.send(match(note="private"))
    since = watcher.revision()
    phone.send(match(note="private", deleted=True, edits={"deleted": 1}))
    for reply in (watcher.get(since=since), watcher.get("/matches", id="m")):
        assert (reply.json["matches"], reply.json["gone"]) == ([], ["m"])
    assert phone.fetch("m")["deleted"]
    phone.send(match(note="private", edits={"deleted": 2}))
    assert watcher.get(since=since).json["matches"][0]["copy"]["note"] == "private"
    assert not watcher.get().json["group"]["can_write"]
    assert watcher.send(match()).status_code == 403


def test_a_phone_of_another_database_or_without_its_token_is_refused(phone):
    phone.post(sent := phone.envelope(match()))
    phone.group["uid"] = "another"
    replies = [phone.get(), phone.get("/matches"), phone.post(sent)]
    assert {(reply.status_code, reply.json["code"]) for reply in replies} == {(404, "not_found")}
    del phone.headers["X-CSRFToken"]
    assert phone.post(sent).json["code"] == "csrf"


def test_no_hand_is_refused_for_a_finished_deleted_or_clashing_match(api, phone):
    phone.send(match(hand("a", 0, 300, 0), deleted=True, edits={"deleted": 1}))
    late = match(hand("b", 0, 280, 0), hand("c", 1, 5, 5), edits={"deleted": 2})
    assert [held["id"] for held in phone.save(late)["hands"]] == ["a", "b", "c"]
    assert [held["counted"] for held in api.read("m")["standing"]["hands"]] == [True, False]


def test_two_stored_hands_that_turn_out_alike_become_one(api, phone):
    phone.send(match(hand("b", 0, 10, 0), hand("c", 0, 20, 0)))
    phone.send(match(hand("a", 0, 30, 0, twins=["b", "c"], edits={"sides": 1})))
    (stored,) = phone.fetch("m")["hands"]
    assert [past["sides"][0]["score"] for past in stored["corrections"]] == [10, 20]
    assert api.totals("m") == [30, 0]
    assert api.add("m", scores(1, 1, after="c")).status_code == 201


def test_an_old_phone_never_brings_a_name_back(app, api, phone):
    phone.send(match())
    old = [match(hand("a", 0, 1, 2)), match(edits={"players": 5}), match(id="new")]
    unsent = [*map(phone.envelope, old)]
    SyncClient(app, api.key).rename("Ali", "Alican", "AC")
    for stale in unsent:
        assert named_copies(phone.post(stale).json)[0]["seated"] == ["Alican", "Ayşe"]
    people = phone.get().json["group"]["people"]
    assert sorted((one["name"], one["short"], one["former"]) for one in people) == [
        ("Alican", "AC", ["Ali"]),
        ("Ayşe", "", []),
    ]
    both = match(id="both", names=["Ali", "Alican"])
    assert phone.save(both)["seated"] == ["Ali", "Alican"]


def test_what_cannot_be_the_same_match_is_refused(api, phone):
    phone.send(match(hand("a", 0, 1, 2)))
    assert phone.send(match(names=THREE)).status_code == 409
    assert phone.send(match(result=[271, 0])).status_code == 422
    assert api.totals("m") == [1, 2]


def test_a_copy_seats_only_people_of_the_group_that_comes_with_it(api, phone):
    sent = phone.envelope(match())
    ali, _ = sent["match"]["seated"]
    reply = phone.post(sent | {"match": sent["match"] | {"seated": [ali, "nobody"]}})
    assert (reply.status_code, reply.json["code"]) == (422, "bad_format")
    assert api.export()["players"] == []


def test_a_match_that_seats_one_player_twice_is_kept_and_counts_for_nobody(api, phone):
    sent = phone.envelope(match(hand("a", 0, 270, 100)))
    ali, _ = sent["match"]["seated"]
    reply = phone.post(sent | {"match": sent["match"] | {"seated": [ali, ali]}})
    assert reply.status_code == 200
    assert len(api.export()["matches"]) == 1
    assert api.call("GET", "/league").json["league"] == []


def test_a_note_that_cannot_be_stored_is_mended_for_the_sender_too(phone):
    stored = phone.save(match(note="a\0b\ud800"))
    assert (stored["note"], stored["edits"]) == ("ab", {"note": 1})


def _paths(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from _paths(value[key], (*path, key))


def test_nonsense_anywhere_in_a_copy_is_refused_or_stored_readably(phone):
    sound = match(corrected("a", 0, 1), stints=[{"seat": 0, "until": [1], "person": "Ece"}])
    statuses = set()
    for number, path in enumerate([*_paths(sound)][1:]):
        for kind, nonsense in enumerate((None, -1, 1e300, 10**30, "\0", [], {"x": []})):
            parent = sent = copy.deepcopy(sound) | {"id": f"m{number}-{kind}"}
            for key in path[:-1]:
                parent = parent[key]
            parent[path[-1]] = nonsense
            statuses.add((reply := phone.send(sent)).status_code)
            if reply.status_code == 200:
                assert phone.save(stored := named_copies(reply.json)[0]) == stored
    assert statuses == {200, 422}


def test_a_match_stays_within_its_limits_and_within_one_request(phone):
    most = limits.HANDS_PER_MATCH
    fullest = match(*(corrected(f"h{place}", place, 1) for place in range(most)))
    assert most == limits.CORRECTIONS_PER_MATCH
    assert phone.send(fullest).status_code == 200
    assert len(phone.get().data) < limits.REQUEST_BYTES / 2
    for extra in (corrected("h0", 0, 2), hand("more", most, 0, 0)):
        assert phone.send(match(extra)).json["code"] == "too_large"
    fresh = match(*(corrected(f"h{place}", place, 100) for place in range(6)), id="other")
    assert phone.send(fresh).json["code"] == "too_large"


def test_a_released_match_past_the_limit_opens_whole_and_travels_short(api, phone):
    past = [{"at": "2026-01-01T12:00:00+00:00", "before": scores(n, 0)} for n in range(100)]
    ids = [f"h{number}" for number in range(8)]
    released = {
        "id": "m",
        "players": TWO,
        "hands": [scores(1, 1, id=hand_id) for hand_id in ids],
        "history": {"corrections": dict.fromkeys(ids, past)},
    }
    assert api.call("POST", "/import", released).status_code == 200
    held = phone.fetch("m")
    assert sum(len(one["corrections"]) for one in held["hands"]) <= limits.CORRECTIONS_PER_MATCH
    held["hands"].append(hand("new", 8, 1, 1))
    assert phone.save(held) == held
    assert api.export()["matches"][0]["history"]["corrections"] == dict.fromkeys(ids, past)


@pytest.mark.parametrize("order", [1, -1])
def test_deleting_an_empty_match_does_not_hide_one_that_another_phone_played(api, phone, order):
    mistake, played = match(deleted=True, edits={"deleted": 1}), match(hand("a", 0, 1, 2))
    for sent in [mistake, played][::order]:
        phone.send(sent)
    assert api.totals("m") == [1, 2]
    api.change("DELETE", "m")
    assert phone.save(mistake)["deleted"]


def test_marks_are_compared_on_both_databases(either_app):
    api = Api(either_app.test_client())
    member, watcher = SyncClient(either_app, api.key), SyncClient(either_app, api.watch_key)
    api.start(id="playing", started="2020-01-01T20:00Z")
    for name in ("deleted", "won"):
        api.start(id=name, hands=[scores(260, 0)])
    api.change("DELETE", "deleted")

    def survey(phone, marks):
        sums = [sum(m % 1_000_003 + 1 for m in marks if m % 64 == bucket) for bucket in range(64)]
        return dict(phone.get("/marks", sums=",".join(map(str, sums))).json["marks"])

    marks = survey(member, [])
    assert (list(marks), list(survey(watcher, []))) == (
        ["playing", "won", "deleted"],
        ["playing", "won"],
    )
    assert survey(member, marks.values()) == {}
    api.add("playing", scores(1, 2))
    assert survey(member, marks.values())["playing"] != marks["playing"]
    assert {member.get("/marks", sums=sums).status_code for sums in ("", "1,2", "x")} == {400}


def test_the_answer_to_a_save_is_what_a_fresh_read_gives(either_app):
    phone = SyncClient(either_app, Api(either_app.test_client()).key)
    first, second = hand("a", 0, 10, 5), hand("b", 1, 3, 4)
    for sent in (
        match(first),
        match(first, second),
        match(first, second),
        match(first, second, names=[TWO[0], "Zeynep"], edits={"players": 1}),
        match(first, second, deleted=True, edits={"deleted": 1}),
    ):
        answer = phone.send(sent)
        assert answer.status_code == 200
        assert answer.json == phone.get("/matches", id="m").json


def test_nonsense_in_an_envelope_is_refused(app, api, phone):
    sound = phone.envelope(match())
    for nonsense in (None, 1, "x", [], {"people": []}):
        assert phone.post(nonsense).status_code in (400, 422)
        for part in ("group", "match"):
            assert phone.post(sound | {part: nonsense}).status_code == 422
    assert api.call("GET", "/matches").json["matches"] == []
    assert named_copies(phone.post(sound).json) == [match()]


@pytest.mark.parametrize("version", [None, "1", "2"])
def test_every_call_of_an_earlier_releases_page_is_refused_unheard(api, phone, version):
    phone.send(match())
    before, client = api.export(), phone.visitor.client
    unsent = phone.envelope(match(hand("a", 0, 1, 2)))
    phone.group["v"] = version
    sent = {"query_string": phone.group, "headers": phone.headers}
    typed = {"a-score": "1", "b-score": "2", "player-0": "Can", "player-1": "Ece"}
    polls = ("/sync", "/sync/matches", "/sync/marks", "/sync/series/m", "/offline/group")
    forms = ("/sync/groups", "/new", "/matches/m/hands/new", "/matches/m/hands/a/withdraw")
    for reply in (
        phone.post(unsent),
        *(client.get(path, **sent) for path in (*polls, "/matches/m/live")),
        *(client.post(path, data=typed, **sent) for path in forms),
    ):
        assert (reply.status_code, reply.json["code"]) == (409, "outdated")
        assert "Reload this page" in reply.json["detail"]
        assert reply.headers["X-App-Version"]
    assert api.export() == before
