"""A match seats people, not names."""

from datetime import timedelta

import pytest
from sqlalchemy import event, insert, select

from scorekeeper.store.tables import MatchRow, db
from tests.support.clients import Api, scores
from tests.support.copies import SyncClient

START = "Start the match"


def wins(api):
    return {line["player"]: line["won"] for line in api.call("GET", "/league").json["league"]}


@pytest.mark.parametrize("refused_first", [False, True])
def test_a_form_left_open_keeps_its_player_when_his_name_goes_to_a_newcomer(
    api, member, syncing, refused_first
):
    api.start(["Ali", "Can"])
    form = member.get("/new")
    syncing.rename("Ali", "Ali Amca")
    api.start(["Ali Amca", "Ali"])
    if refused_first:
        form = form.press(START, {"player-0": "Ali"})
        assert form.status == 422
    match_id = form.press(START, {"player-0": "Ali", "player-1": "Can"}).path.rpartition("/")[2]
    api.add(match_id, scores(260, 200, ["Ali Amca", "Can"]))
    assert wins(api) == {"Ali Amca": 1, "Can": 0}
    fresh = member.get("/new").press(START, {"player-0": "Ali", "player-1": "Can"})
    assert api.read(fresh.path.rpartition("/")[2])["match"]["players"] == ["Ali", "Can"]


def test_no_form_or_call_seats_one_person_twice(api, member):
    api.change("DELETE", api.start(["SILA", "Can"]))
    api.start(["Ece", "Oya"], [scores(1, 2, ["Ece", "Oya"], id="a")], id="m")
    before, twice = api.export(), ["Sıla", "Sila"]
    form = member.get("/new").press(START, {"player-0": "Sıla", "player-1": "Sila"})
    assert (form.status, form.value("player-1")) == (422, "Sila")
    stood_in = scores(1, 2, ["Ece", "Oya"], played_by={"Ece": "Sıla", "Oya": "Sila"})
    beside = scores(1, 2, ["Sıla", "Can"], played_by={"Can": "Sila"})
    for reply in (
        api.call("POST", "/matches", {"players": twice}),
        api.call("POST", "/matches", {"players": ["Ece", "Oya"], "hands": [stood_in]}),
        api.call("POST", "/matches", {"players": ["Sıla", "Can"], "hands": [beside]}),
        api.add("m", stood_in),
        api.change("PUT", "m", "/hands/a", stood_in),
    ):
        assert (reply.status_code, reply.json["code"]) == (422, "bad_players")
    assert api.export() == before


def test_a_rename_changes_the_etag_of_a_match_that_shows_the_name(api, syncing):
    api.start(["Ali", "Can"], id="his")
    api.start(["Ece", "Can"], id="other")
    seen = {name: api.call("GET", f"/matches/{name}").headers["ETag"] for name in ("his", "other")}
    syncing.rename("Ali", "Alican")
    again = [api.call("GET", f"/matches/{name}", If_None_Match=tag) for name, tag in seen.items()]
    assert [reply.status_code for reply in again] == [200, 304]


def group_of_size(app, count):
    """A group that nobody named, whose one match is stored again for each earlier hour."""
    api = Api(app.test_client())
    phone = SyncClient(app, api.key)
    phone.name_group("")
    api.start(["Ali", "Can"], [scores(260, 0, ["Ali", "Can"])], id=f"of-{count}")
    with app.app_context():
        found = select(MatchRow.__table__).where(MatchRow.public_id == f"of-{count}")
        row = {**db.session.execute(found).mappings().one()}
        del row["id"]
        rows = [
            row | {"public_id": f"m{age}", "started_utc": row["started_utc"] - timedelta(hours=age)}
            for age in range(1, count)
        ]
        db.session.execute(insert(MatchRow.__table__), rows)
        db.session.commit()
    return api, phone


def work_of(app, act):
    """The statements that it runs, and how many instructions SQLite carries out for them."""
    statements, instructions = [], []

    def count(connection, _cursor, statement, *_):
        statements.append(statement)
        connection.connection.set_progress_handler(lambda: instructions.append(1), 1)

    with app.app_context():
        engine = db.engine
    event.listen(engine, "before_cursor_execute", count)
    act()
    event.remove(engine, "before_cursor_execute", count)
    engine.dispose()
    return statements, len(instructions)


def test_renaming_costs_the_same_in_a_group_of_200_matches_and_of_20000(app):
    costs = []
    for api, phone in [group_of_size(app, count) for count in (200, 20_000)]:
        statements, instructions = work_of(app, lambda phone=phone: phone.rename("Ali", "Alican"))
        assert not [one for one in statements if one.startswith("UPDATE matches")]
        assert [*wins(api)] == ["Alican", "Can"]
        costs.append((statements, instructions))
    (few, work_for_few), (many, work_for_many) = costs
    assert few == many
    assert work_for_many < 1.1 * work_for_few


def test_a_merge_of_two_players_touches_no_match(api, syncing):
    for names in (["Ali", "Can"], ["Aliş", "Can"]):
        api.start(names, [scores(260, 200, names)])
    before = syncing.get().json["matches"]
    syncing.merge("Aliş", "Ali")
    assert syncing.get().json["matches"] == before
    assert wins(api) == {"Ali": 2, "Can": 0}
