"""Against the real server."""

import http.client
import itertools
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from urllib.parse import urlencode

import psutil
import pytest

from tests.support.clients import Api, Remote, Visitor, scores
from tests.support.skips import missing

ENDLESS = {"target": 9999}
SECRET = "shared by both processes " * 2


def test_after_20_kills_in_mid_write_every_acknowledged_hand_is_there_whole(
    start_server, database_url
):
    server, random, numbers = start_server(DATABASE_URL=database_url), Random(20), itertools.count()
    api, acknowledged = server.api(), {}

    def write_until_killed(match):
        for _ in range(240):
            hand_id = f"h{next(numbers)}"
            try:
                status = api.add(match, scores(1, 2, id=hand_id)).status_code
            except (OSError, http.client.HTTPException):
                return
            assert status == 201
            acknowledged[match].add(hand_id)

    for _ in range(20):
        match = api.start(rules=ENDLESS)
        acknowledged[match] = set()
        with ThreadPoolExecutor(2) as pool:
            writers = [pool.submit(write_until_killed, match) for _ in range(2)]
            while not acknowledged[match] and not writers[0].done():
                time.sleep(0.005)
            time.sleep(random.uniform(0, 0.08))
            server.kill()
        for writer in writers:
            writer.result()
        server.start()

    for summary in api.call("GET", "/matches").json["matches"]:
        stored = {hand["id"] for hand in api.hands(summary["id"])}
        assert acknowledged.pop(summary["id"]) <= stored
        totals = [len(stored), 2 * len(stored)]
        assert list(summary["totals"].values()) == api.totals(summary["id"]) == totals
    assert acknowledged == {}


@pytest.fixture
def racers(start_server, database_url, tmp_path):
    """Eight clients of one group, spread over two server processes."""
    servers = [
        start_server(
            tmp_path / (name if database_url else "data"), DATABASE_URL=database_url, SECRET=SECRET
        )
        for name in ("one", "two")
    ]
    key = servers[0].api().key
    return [server.api(key) for server in servers * 4]


def race(racers, act):
    with ThreadPoolExecutor(len(racers)) as pool:
        return list(pool.map(act, range(len(racers)), racers))


def test_8_racing_clients_lose_and_double_nothing(racers):
    api = racers[0]
    api.start(id="m", rules=ENDLESS)

    def add_own_and_shared(number, client):
        ids = [hand_id for turn in range(10) for hand_id in (f"{number}-{turn}", f"all-{turn}")]
        return [client.add("m", scores(1, 2, id=hand_id)).status_code for hand_id in ids]

    statuses = [status for found in race(racers, add_own_and_shared) for status in found]
    assert (statuses.count(201), statuses.count(200), api.totals("m")) == (90, 70, [90, 180])
    assert api.call("GET", "/matches").json["matches"][0]["totals"] == {"Ali": 90, "Ayşe": 180}

    last = api.hands("m")[-1]["id"]
    rivals = race(racers, lambda n, client: client.add("m", scores(n % 2, 0, after=last)))
    assert sorted(reply.status_code for reply in rivals) == [200] * 3 + [201] + [409] * 4

    etag = api.call("GET", "/matches/m").headers["ETag"]
    path = f"/matches/m/hands/{last}"
    edits = race(racers, lambda n, client: client.call("PUT", path, scores(n, 9), If_Match=etag))
    assert sorted(reply.status_code for reply in edits) == [200] + [412] * 7

    same = {"id": "new", "players": ["Işık", "İpek"]}
    starts = race(racers, lambda _, client: client.call("POST", "/matches", same))
    assert sorted(reply.status_code for reply in starts) == [200] * 7 + [201]
    assert api.export()["players"] == ["Ali", "Ayşe", "Işık", "İpek"]


def test_a_browser_joined_on_one_process_saves_on_the_other(racers):
    one, two = (racer.client for racer in racers[:2])
    racers[0].start(id="m")

    def cookie(reply):
        return {"Cookie": reply.headers["Set-Cookie"].partition(";")[0]}

    joined = one.open(f"/join/{racers[0].key}", "GET", {}, None)
    token = one.open("/offline/token", "GET", cookie(joined), None)
    form = urlencode({"csrf_token": token.json["token"], "a-score": 1, "b-score": 2})
    headers = cookie(token) | {"Content-Type": "application/x-www-form-urlencoded"}
    assert two.open("/matches/m/hands/new", "POST", headers, form).status_code == 303


def test_a_full_disk_is_a_clear_error_and_the_server_recovers_by_itself(start_server):
    server = start_server()
    api = Api(Remote(server.url))
    match = api.start()
    process = psutil.Process(server.process.pid)
    if not hasattr(process, "rlimit"):
        missing("Linux, to limit a process's file size")
    roomy = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (1, roomy[1]))
    reply = api.add(match, scores(1, 2, id="h"))
    assert (reply.status_code, reply.json["code"]) == (503, "storage_unavailable")
    assert api.hands(match) == []
    process.rlimit(psutil.RLIMIT_FSIZE, roomy)
    assert api.add(match, scores(1, 2, id="h")).status_code == 201


def test_an_unreachable_database_keeps_the_entry_for_one_more_tap(make_app, postgres, postgres_url):
    app = make_app(DATABASE_URL=postgres_url)
    api = Api(app.test_client())
    member = Visitor(app, api.key)
    form = member.get(f"/matches/{api.start(id='m')}/hands/new")
    postgres.stop()
    try:
        failed = form.press("Save", {"a-score": "12,5", "b-score": "3"})
        assert (failed.status, member.get("/health").status) == (503, 503)
        assert "cannot use its database" in failed.text
    finally:
        postgres.start()
    assert failed.press("Send it again").texts(".tile-total") == ["12½", "3"]
