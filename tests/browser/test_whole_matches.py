import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from scorekeeper.cli import main
from tests.browser.table import arrives, still_unsent
from tests.support.clients import FOUR, THREE, TWO, scores
from tests.support.static_host import StaticHost
from tests.support.steps import start_match

BIG = {"clean_trump": 2, "fiys_played": 2, "went_out": True, "table": 30}


def test_two_matches_are_played_corrected_and_found_again_after_a_restart(server, new_phone):
    phone = new_phone(timezone_id="Asia/Tokyo", reduced_motion="no-preference").go("/")
    assert not phone.page.evaluate("isSecureContext")
    phone.loaded().sees("I have a link")
    start_match(phone, THREE)
    phone.enter(BIG, {"dirty": 1, "table": 23.5, "hand": 6}, solo=1)
    phone.shows_totals("13¾", "135", "13¾")
    phone.sees("Ayşe passed 100: opens with 9.")
    phone.enter(BIG, {"never_opened": True}, solo=1)
    phone.sees("Ayşe won!")
    expect(phone.find(".stamp")).to_have_count(2)
    expect(phone.find(".victory")).to_be_in_viewport()

    phone.tap("summary.line >> nth=1")
    phone.press("Correct")
    phone.tap("[data-part=a] [data-take=clean_trump]")
    phone.save()
    phone.shows_totals("3¾", "230", "3¾")
    phone.tap("summary.line >> nth=1")
    phone.sees("it said")
    phone.enter({"score": 30}, {"score": 0}, solo=1)
    phone.sees("Ayşe won!")

    phone.tap(".masthead .back")
    phone.press("New match")
    for name in THREE:
        phone.press(name)
    phone.page.fill("[name=player-3]", "Işık")
    phone.sees("Ayşe & Işık")
    phone.press("Start the match")
    phone.enter(BIG, {"table": 40})
    phone.enter(BIG, {"clean_trump": 2, "table": 11})
    phone.sees("Ali & Can won!")
    expect(phone.find(".stamp")).to_have_count(0)

    arrives(phone, lambda: not still_unsent(phone))
    server.kill()
    server.start()
    phone.go("/matches")
    expect(phone.find(".match-side b")).to_have_text(["270", "131", "3¾", "260", "3¾"])
    export = phone.page.evaluate("fetch('/group/export.json').then(reply => reply.json())")
    assert [match["started"][-6:] for match in export["matches"]] == ["+09:00"] * 2


def test_a_rematch_takes_one_tap_and_a_match_of_four_known_players_six(api, new_phone):
    phone = new_phone(api.key, api.start(FOUR, [scores(260, 0, FOUR)])).loaded()
    phone.press("Rematch")
    phone.shows_totals("0", "0")
    phone.sees("Ayşe deals")
    assert phone.taps == 1

    phone.open("/matches").taps = 0
    phone.press("New match")
    for name in ("Elif", "Can", "Ali", "Ayşe"):
        phone.press(name)
    phone.press("Start the match")
    expect(phone.find(".tile-names")).to_have_text(["Elif & Ali", "Can & Ayşe"])
    assert phone.taps == 6


def test_a_hand_is_entered_with_no_javascript(api, new_phone):
    phone = new_phone(api.key, api.start(THREE), java_script_enabled=False)
    phone.press("Enter hand 1")
    phone.page.check("[name=solo][value='2']")
    for name, text in {"a-fiys_played": "1", "a-table": "4+7,5+3", "b-score": "12 1/2"}.items():
        phone.page.fill(f"[name={name}]", text)
    phone.press("Save")
    phone.shows_totals("6¼", "6¼", "24½")


def play_three_matches(phone):
    """Of two, three and four, from the list of matches and back to it."""
    for players, last in ((TWO, "37½"), (THREE, "13¾"), (FOUR, "27½")):
        phone.press("New match")
        start_match(phone, players)
        for other in ({"dirty": 1, "table": 37.5}, {"never_opened": True}):
            phone.enter(BIG, other, solo=0 if players is THREE else None)
        phone.shows_totals("270", *[last] * (1 + (players is THREE)))
        phone.tap(".masthead .back")


def shows_the_evening(phone):
    phone.press("Tonight")
    expect(phone.find(".evening-table [scope=row]")).to_have_text(["Ali", "Can", "Ayşe", "Elif"])
    expect(phone.find(".evening-table b")).to_have_text(["6", "2", "0", "0"])


@pytest.mark.parametrize("signal", [True, False])
def test_matches_of_two_three_and_four_end_as_the_server_scores_them(api, new_phone, signal):
    phone = new_phone(api.key).open("/matches")
    phone.context.set_offline(not signal)
    play_three_matches(phone)
    shows_the_evening(phone)
    phone.context.set_offline(False)
    arrives(phone, lambda: not still_unsent(phone))
    won = [match for match in api.call("GET", "/matches").json["matches"] if match["finished"]]
    assert sorted([*match["totals"].values()] for match in won) == [
        [270, 13.75, 13.75],
        [270, 27.5, 270, 27.5],
        [270, 37.5],
    ]


class TestPocketEdition:
    @pytest.fixture
    def site(self, tmp_path):
        assert CliRunner().invoke(main, ["site", str(tmp_path / "www")]).exit_code == 0
        host = StaticHost(tmp_path / "www")
        yield host.url
        host.stop()

    @pytest.mark.parametrize("signal", [True, False])
    def test_matches_of_two_three_and_four_are_played_and_kept(self, new_phone, signal):
        phone = new_phone().go("/#/matches").loaded()
        phone.page.wait_for_function("() => navigator.serviceWorker.controller")
        phone.context.set_offline(not signal)
        play_three_matches(phone)
        phone.page.reload()
        shows_the_evening(phone)
