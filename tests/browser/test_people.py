"""A player is a person, not a spelling: on one phone, between two, and across a restored backup."""

import json
from datetime import UTC, datetime
from urllib.parse import quote

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from scorekeeper.cli import main
from tests.browser import pockets
from tests.browser.pockets import open_copy, saved_copy, take
from tests.browser.table import arrives, as_released, offline, stored
from tests.support.chromium import TABLE_HOST
from tests.support.clients import scores
from tests.support.servers import ROOT
from tests.support.steps import seat, start_match, substitute, wrong_name

folder, host, site = pockets.folder, pockets.host, pockets.site


@pytest.fixture
def served(new_phone, any_server):
    def make(key, match=""):
        phone = new_phone()
        phone.site = f"http://{TABLE_HOST}:{any_server.port}"
        return phone.join(key, match)

    return make


def visit(phone, path):
    phone.open(f"/#{path}" if "/oyun/" in phone.site else path)


def rename(phone, name, new, short=""):
    visit(phone, f"/group/player?name={quote(name)}")
    phone.find("[name=name]").fill(new)
    phone.find("[name=short]").fill(short)
    phone.press("Save")
    expect(phone.find(f"#players b:text-is('{new}')")).to_be_visible()


def answer(phone, label):
    phone.tap(f"#ask button:text-is('{label}')")


def begin(phone, players, *answers):
    visit(phone, "/new")
    seat(phone, players)
    phone.press("Start the match")
    for label in answers:
        answer(phone, label)
    expect(phone.find("#sheet")).to_be_visible()


def tables(export):
    return sorted(match["players"] for match in export["matches"])


def upgraded(phone, *results):
    """With past results that release 1.1 stored, each won by its first player."""
    left = json.loads((ROOT / "tests/storage/releases/1.1.0/pocket.json").read_bytes())
    blank = left["indexedDB"]["matches"][0]["copy"] | {"stints": [], "edits": {}, "hands": []}
    blank |= {"start": [0, 0], "result": [300, 200], "first_dealer": 0, "next_dealer": None}
    blank |= {"rematch": None, "abandoned": False, "deleted": False, "turned": False}
    records = []
    for match_id, *players in results:
        started = datetime(2026, 3, int(match_id), 20, tzinfo=UTC)
        held = blank | {"id": match_id, "players": players, "started": started.isoformat()}
        time = started.timestamp() * 1000
        records.append({"group": "pocket", "id": match_id, "time": time, "copy": held})
    as_released(phone, {"indexedDB": {"matches": records}})
    return phone.go("/?again#/matches").loaded()


def test_an_old_name_is_asked_about_and_a_mended_typo_is_no_longer_offered(api, served):
    api.start(["Ali", "Can"], [scores(300, 200, ["Ali", "Can"])], id="old")
    phone = served(api.key, "old")
    with offline(phone):
        rename(phone, "Ali", "Ali K.")
        visit(phone, "/results/new")
        seat(phone, ["Ali", "Can"])
        phone.find("[name=date]").fill("2020-05-05")
        for side, total in enumerate(("280", "100")):
            phone.find(f"[name=total-{side}]").fill(total)
        phone.tap("#past-result .primary")
        expect(phone.find("#ask button")).to_have_text(["Ali K.", "A new player", "Cancel"])
        answer(phone, "Ali K.")
        phone.sees("Ali K. 280")
        begin(phone, ["Ali", "Sarpp"], "Ali K.")
        wrong_name(phone, "Ali K.", "Ali")
        answer(phone, "A new player")
        expect(phone.find("#sheet")).to_be_visible()
        wrong_name(phone, "Sarpp", "Sarp")
        expect(phone.find("#sheet")).to_be_visible()
        visit(phone, "/new")
        expect(phone.find(".chip:text-is('Sarp')")).to_be_visible()
        expect(phone.find(".chip:text-is('Sarpp')")).to_have_count(0)
    expected = [["Ali", "Sarp"], ["Ali K.", "Can"], ["Ali K.", "Can"]]
    arrives(phone, lambda: tables(api.export()) == expected)


def test_phones_that_were_upgraded_apart_come_to_one_table(new_phone):
    shared = [("1", "Mehmet", "Işık"), ("2", "Mehmet", "Işık")]
    a = upgraded(new_phone(), *shared, ("3", "Gulsen", "Hasan abi"))
    b = upgraded(new_phone(), *shared, ("4", "Gülşen", "Hasan"))
    older = saved_copy(a.go("/?again#/group"))
    rename(a, "Işık", "Işıl", "Iş")
    rename(a, "Mehmet", "Mehmet Amca")
    begin(a, ["Mehmet", "Işıl"], "A new player")
    visit(a, "/group/rules")
    a.find("[name$=target]").fill("300")
    a.press("Save")
    open_copy(b, saved_copy(a.go("/?again#/group")))
    for name, known in (("Gulsen", "Gülşen"), ("Hasan abi", "Hasan")):
        b.page.get_by_label(f"Who is “{name}”?").select_option(label=known)
    for line in ("Işık is renamed Işıl", "Mehmet is renamed Mehmet Amca", "– → Iş", "260 → 300"):
        b.sees(line)
    take(b)
    open_copy(b, older)
    b.sees("You already have all of this.")
    expect(b.find("#review select")).to_have_count(0)
    take(b)
    on_b = saved_copy(b.go("/?again#/group"))
    open_copy(a, on_b)
    take(a)
    on_a = saved_copy(a.go("/?again#/group"))
    assert (on_a["rules"], on_a["short_names"]) == (on_b["rules"], {"Işıl": "Iş"})
    assert (
        tables(on_a)
        == tables(on_b)
        == [*[["Gülşen", "Hasan"]] * 2, ["Mehmet", "Işıl"], *[["Mehmet Amca", "Işıl"]] * 2]
    )


def test_the_spelling_that_was_chosen_holds_on_both_phones(new_phone):
    first, second = new_phone(), new_phone()
    start_match(first.go("/"), ["Gülşen", "Can"])
    start_match(second.go("/"), ["Gulsen", "Can"])
    open_copy(first, saved_copy(second.go("/#/group")))
    first.page.get_by_label("Who is “Gulsen”?").select_option(label="Gülşen")
    take(first)
    open_copy(second, saved_copy(first.go("/#/group")))
    second.sees("Gulsen is renamed Gülşen")
    take(second)
    open_copy(first, saved_copy(second.go("/#/group")))
    first.sees("You already have all of this.")

    # A later rename that is listed and taken is no loss.
    rename(first, "Can", "Can K.")
    open_copy(second, saved_copy(first.go("/#/group")))
    take(second)
    rename(second, "Can K.", "Can Kaya")
    open_copy(first, saved_copy(second.go("/#/group")))
    take(first)
    first.sees("Can Kaya")
    expect(first.find("[data-overruled]")).to_have_count(0)


def test_mending_a_name_into_another_players_offers_to_merge_them(api, served):
    for name in ("Hsan", "Hasan"):
        api.start([name, "Can"], result={name: 270, "Can": 9})
    phone = served(api.key).open("/group/player?name=Hsan")
    phone.find("[name=name]").fill("hasan")
    phone.find("[name=short]").fill("Hs")
    phone.press("Save")
    answer(phone, "Yes, merge them")
    arrives(phone, lambda: api.export().get("short_names") == {"Hasan": "Hs"})
    assert tables(api.export()) == [["Hasan", "Can"]] * 2


def test_a_merge_elsewhere_is_not_taken_for_a_lost_rename(api, served):
    for name in ("Hsn", "Hasan"):
        api.start([name, "Can"], result={name: 270, "Can": 9})
    first, second = served(api.key), served(api.key)
    rename(first, "Hsn", "Hasan abi")
    visit(second, "/group/players")
    second.press("Hasan abi")
    second.press("Hasan")
    second.press("Merge")
    answer(second, "Yes, merge them")
    expect(first.find("#players a")).to_have_text(["Can", "Hasan"])
    expect(first.find("[data-overruled]")).to_have_count(0)


def test_a_stored_name_that_shows_as_nothing_gets_a_placeholder_and_can_be_renamed(new_phone):
    phone = upgraded(new_phone(), ("1", "\u3164", "Can"), ("2", "\u2800", "Can"))
    expect(phone.find(".match")).to_contain_text(["(?)", "(?)"])
    rename(phone, "(?)\u3164", "Ali")
    friend = new_phone()
    open_copy(friend, saved_copy(phone.go("/?again#/group")))
    take(friend)
    assert tables(saved_copy(friend.go("/#/group"))) == [["(?)\u2800", "Can"], ["Ali", "Can"]]


def test_a_restored_backup_gets_a_rename_back_from_a_phone(api, server, served, tmp_path):
    def run(command):
        arguments = [command, str(tmp_path / "earlier.sqlite3"), "--data", str(server.data)]
        assert CliRunner().invoke(main, arguments).exit_code == 0

    api.start(["Işık", "Can"], [scores(300, 200, ["Işık", "Can"])], id="old")
    run("backup")
    phone = served(api.key, "old")
    rename(phone, "Işık", "Işıl")
    begin(phone, ["Işıl", "Can"])
    arrives(phone, lambda: len(api.export()["matches"]) == 2)
    with offline(phone):
        run("restore")
        assert tables(api.export()) == [["Işık", "Can"]]
    arrives(phone, lambda: tables(api.export()) == [["Işıl", "Can"]] * 2)
    assert api.export()["players"] == ["Işıl", "Can"]


def test_undoing_a_substitute_after_a_rename_elsewhere_keeps_the_new_name(api, served):
    match = api.start(hands=[scores(50, 20)])
    first, second = served(api.key, match), served(api.key, match)
    substitute(first, "Ali", "Kaan")
    first.sees("Undo")
    rename(second, "Ayşe", "Ayşe Abla")
    expect(first.find(".tile").last).to_contain_text("Abla")
    first.press("Undo")
    arrives(first, lambda: tables(api.export()) == [["Ali", "Ayşe Abla"]])


def test_a_name_page_left_open_stays_with_its_player(api, served):
    api.start(result={"Ali": 270, "Ayşe": 9})
    first, second = served(api.key), served(api.key)
    visit(second, "/group/player?name=Ali")
    second.find("[name=short]").fill("Al")
    rename(first, "Ali", "Ali K.")
    visit(first, "/new")
    seat(first, ["Ali", "Can"])
    first.press("Start the match")
    answer(first, "A new player")
    arrives(second, lambda: len(stored(second)["matches"]) == 2)
    second.press("Save")
    assert arrives(second, lambda: api.export().get("short_names")) == {"Ali K.": "Al"}


def merge(phone, spare, kept):
    visit(phone, f"/group/player?name={quote(spare)}")
    phone.press(kept)
    phone.press("Merge")
    answer(phone, "Yes, merge them")
    expect(phone.find("#players a")).to_have_text(["Can", kept])


@pytest.fixture
def spellings(api):
    for name in ("Hsan", "Hasan"):
        api.start([name, "Can"], result={name: 270, "Can": 9})


def test_a_merge_that_another_phone_has_made_is_no_longer_offered(api, served, spellings):
    first, second = served(api.key), served(api.key)
    visit(second, "/group/player?name=Hsan")
    second.press("Hasan")
    expect(second.find(".dock button")).to_have_text("Merge")
    merge(first, "Hsan", "Hasan")
    expect(second.find("[name=name]")).to_have_value("Hasan")
    expect(second.find(".dock button")).to_have_text("Save")


@pytest.mark.parametrize(("spare", "kept"), [("Hsan", "Hasan"), ("Hasan", "Hsan")])
def test_a_suspended_merge_is_told_and_a_match_begun_meanwhile_keeps_its_name(
    api, served, spellings, spare, kept
):
    first, second = served(api.key), served(api.key)
    second.context.set_offline(True)
    begin(second, ["Hsan", "Hasan"])
    merge(first, spare, kept)
    begin(first, ["Can", kept])
    arrives(first, lambda: ["Can", kept] in tables(api.export()))
    second.context.set_offline(False)
    expect(first.find("[data-overruled]")).to_contain_text("so they stay two players")
    expect(first.find("[data-overruled] button")).to_have_text(["Leave it so"])
    assert ["Can", kept] in tables(api.export())
    first.press("Leave it so")
    expect(first.find("[data-overruled]")).to_have_count(0)


def test_of_two_merges_in_opposite_directions_the_lost_one_is_told(api, served, spellings):
    first, second = served(api.key), served(api.key)
    for phone, names in ((first, ("Hsan", "Hasan")), (second, ("Hasan", "Hsan"))):
        phone.context.set_offline(True)
        merge(phone, *names)
    for phone in (first, second):
        phone.context.set_offline(False)
    # Which of the two loses goes by the players' random ids.
    told = {"Hasan": first, "Hsan": second}
    (lost,) = arrives(
        first, lambda: [it for it in told if told[it].find("[data-overruled]").count()]
    )
    told[lost].press("Change it back")
    told[lost].press("Save")
    arrives(first, lambda: tables(api.export()) == [[lost, "Can"]] * 2)
