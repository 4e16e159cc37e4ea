"""Whatever the server accepts can be exported, imported and synced."""

from copy import deepcopy
from dataclasses import replace
from decimal import Decimal
from random import Random

import pytest
from sqlalchemy import select

from scorekeeper import rules
from scorekeeper.ledger.copy import edited
from scorekeeper.ledger.enrolling import Enrolment
from scorekeeper.ledger.wire import write_copy
from scorekeeper.ledger.wire_reader import read_copy
from scorekeeper.store.matches import put, put_group
from scorekeeper.store.tables import Group, db
from scorekeeper.store.transaction import writing
from tests.formats import stories
from tests.ledger.test_merge_properties import played
from tests.support.clients import Api, scores
from tests.support.copies import SyncClient, corrected, hand, match
from tests.support.phone_edits import loaded

EDGES = (
    *(0, -1, 1, 3, 99_999, 2**31 - 1, 2**31, -(2**31), 2**32, 2**53, 9998.75, 0.5, True, None),
    *("", " x ", "h", "Ali", "ali", "\x01", "\u3164", "deleted", "displaced", "2H", "QS"),
    *("1899-12-31T23:59:59", "1900-01-01T00:00:00", "9000-12-31T23:59:59.999999"),
    *("1900-01-01T00:00:00+14:00", "9000-12-31T23:59:59-12:00", [], ["h", "h"], [0, 2**31]),
)


def old_correction(at):
    dated = corrected("h", 0, 1)
    dated["corrections"][0]["at"] = at
    return dated


ONCE_ACCEPTED = {
    "an edit count": match(edits={"note": 2**31}),
    "a hand's edit count": match(hand("h", 0, 1, 2, edits={"sides": 2**31})),
    "a place": match(hand("h", 2**31, 1, 2)),
    "repeated twins": match(hand("h", 0, 1, 2, twins=["t", "t", "h"])),
    "a correction of 1899": match(old_correction("1899-06-01T12:00:00")),
}
once_accepted = pytest.mark.parametrize("document", ONCE_ACCEPTED.values(), ids=ONCE_ACCEPTED)


def slots(value):
    """Each list or object in a document, with each of its keys."""
    for key, inner in enumerate(value) if isinstance(value, list) else value.items():
        yield value, key
        if isinstance(inner, list | dict):
            yield from slots(inner)


def tampered(random, document):
    """With one value from the edge of what is allowed, of the same type if that can be had."""
    document = deepcopy(document)
    # Most slots are figures and house rules, which other tests cover.
    wanted = random.choice(["edits", "hands", "corrections", "stints", None, None])
    parts = [document] + [inner[key] for inner, key in slots(document) if key == wanted]
    holder, key = random.choice([*slots(random.choice([part for part in parts[::-1] if part]))])
    if key != "id" or holder is not document:
        alike = [edge for edge in EDGES if type(edge) is type(holder[key])]
        holder[key] = deepcopy(random.choice(alike or EDGES))
    return document


def passes_on(app, node, api):
    """The group's export opens on a server and on a phone, and its matches sync to and fro."""
    export, phone = api.export(), SyncClient(app, api.key)
    other = Api(app.test_client())
    imported = other.call("POST", "/import", export)
    assert imported.status_code == 200, imported.json
    ids = [filed["id"] for filed in export["matches"] + export["deleted_matches"]]
    assert len(imported.json["added"]) == len(ids)
    for deleted, name in enumerate(("matches", "deleted_matches")):
        for filed in export[name]:
            node.call(
                "formats/history-reader", "readFiled", without_players_ids(filed), bool(deleted)
            )
    for client in (phone, SyncClient(app, other.key)):
        for match_id in ids:
            held = client.fetch(match_id)
            noted = node.call("ledger/copy", "edited", held, {"note": "Seen"})
            assert client.save(noted) == noted


def without_players_ids(filed):
    history = {name: part for name, part in filed.get("history", {}).items() if name != "seated_as"}
    return filed | {"history": history}


def test_whatever_is_accepted_can_be_exported_imported_and_synced(app, api, node):
    phone, accepted = SyncClient(app, api.key), 0
    for seed in range(12):
        random = Random(seed)
        for _, copy, _ in played(seed)[1][8::2]:
            reply = phone.send(tampered(random, write_copy(replace(copy, id=f"m{seed}"))))
            assert reply.status_code in (200, 409, 422), reply.json
            accepted += reply.status_code == 200
        api.add(f"m{seed}", scores(1, 2, phone.fetch(f"m{seed}")["seated"]))
    assert 40 < accepted < 150
    passes_on(app, node, api)


@once_accepted
def test_what_could_not_be_passed_on_is_refused_on_arrival(app, api, document):
    assert SyncClient(app, api.key).send(document).status_code == 422
    assert api.export()["matches"] == []


def store_as_the_release_did(app, copy):
    """And as the migration left it, with each twin once."""
    hands = (replace(one, twins=tuple(sorted({*one.twins} - {one.id}))) for one in copy.hands)
    with app.app_context(), writing(group := db.session.scalar(select(Group))):
        enrolment = Enrolment(group.value)
        seated = enrolment.seat(replace(copy, hands=tuple(hands)))
        put_group(group, enrolment.group)
        put(group, seated)


@once_accepted
def test_what_the_release_let_in_still_passes_on(app, api, node, document):
    store_as_the_release_did(app, read_copy(document | {"seated": ["Ali", "Can"]}))
    assert api.add("m", scores(3, 4, ["Ali", "Can"])).status_code == 201
    assert SyncClient(app, api.key).send(document | {"seated": ["Ali", "Can"]}).status_code == 200
    passes_on(app, node, api)


def test_a_start_and_a_target_that_the_release_merged_are_mended_wherever_they_are_found(
    app, api, node
):
    carried = edited(loaded(match()), start=(Decimal(200), Decimal(0)))
    misfit = edited(carried, rules=rules.HouseRules(target=Decimal(150)))
    released_export = stories.export(misfit)
    mended = SyncClient(app, api.key).save(write_copy(misfit))
    assert (mended["start"][0], mended["rules"]["target"]) == (200, 260)

    other = Api(app.test_client())
    assert other.call("POST", "/import", released_export).status_code == 200
    assert SyncClient(app, other.key).fetch("m") == mended
    filed = without_players_ids(released_export["matches"][0])
    assert node.call("formats/history-reader", "readFiled", filed, False) == mended
    passes_on(app, node, api)


@pytest.mark.parametrize("total", ["10000", "1e100000", "-1e100000"])
def test_a_start_out_of_range_is_refused_before_a_target_is_fitted_to_it(total):
    sent = match(names="ab", start=[Decimal(total), 300], edits={"start": 1, "rules": 1})
    with pytest.raises(rules.Refused) as refusal:
        read_copy(sent)
    assert refusal.value.problems[0].place.field == "start.a"


def test_a_hand_outlives_a_deletion_that_did_not_see_it(app, api):
    page = SyncClient(app, api.key)
    page.save(match(hand("a", 0, 1, 2)))
    api.change("DELETE", "m")
    deleted = page.fetch("m")
    assert page.save(deleted) == deleted
    assert api.export()["deleted_matches"][0]["history"]["deletion_saw"] == ["a"]
    played_on = deleted | {"hands": [*deleted["hands"], hand("b", 1, 3, 4)]}
    back = page.save(played_on)
    assert not back["deleted"]
    assert api.totals("m") == [4, 6]


@pytest.mark.parametrize(
    "absent",
    [
        {"sitting_out": ["Oya", "Çiğdem"]},
        {"departed": ["Nur"]},
        {"sitting_out": ["Oya"], "departed": ["Nur"]},
    ],
)
def test_who_is_absent_is_stored_and_filed(app, api, node, absent):
    page, plain = SyncClient(app, api.key), match(hand("a", 0, 1, 2))
    sent = page.save(plain | absent)
    assert sent == plain | absent
    assert page.save(sent) == sent
    assert api.export()["matches"][0]["history"].items() >= absent.items()
    passes_on(app, node, api)

    wired = sent | absent
    document = stories.export(loaded(wired))
    assert write_copy(stories.read(document)[0]) == wired
    assert node.call("formats/history-writer", "writeFiled", wired) == document["matches"][0]
    assert node.call("formats/history-reader", "readFiled", document["matches"][0], False) == wired


@pytest.mark.parametrize("out", [[f"P{n}" for n in range(13)], ["x" * 200], [""], [7], "Oya"])
def test_who_sits_out_is_at_most_a_dozen_names(node, out):
    document = stories.export(loaded(match()))
    document["matches"][0]["history"] = {"sitting_out": out}
    with pytest.raises(rules.Refused):
        read_copy(match(names=["a", "b"]) | {"sitting_out": out})
    with pytest.raises(rules.Refused) as here:
        stories.read(document)
    with pytest.raises(rules.Refused) as there:
        node.call("formats/history-reader", "readFiled", document["matches"][0], False)
    assert here.value.problems[0].code == there.value.problems[0].code
