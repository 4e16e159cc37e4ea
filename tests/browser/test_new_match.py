"""Starting a match, mending it with Back, and carrying totals on when the table changes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import arrives, offline, stored
from tests.support.clients import FOUR, THREE, TWO, scores
from tests.support.steps import back, more, seat, start_match, tick

RULES_AND_TOTALS = "summary:has-text('Rules and earlier totals')"


def in_play(phone):
    """The players of each match that was neither deleted nor abandoned."""
    held = stored(phone)
    names = {person["id"]: person["name"] for group in held["groups"] for person in group["people"]}
    copies = [match["copy"] for match in held["matches"]]
    playing = [copy for copy in copies if not (copy["deleted"] or copy["abandoned"])]
    return sorted([names[person] for person in copy["seated"]] for copy in playing)


def without_can(phone):
    more(phone, "Change a player")
    phone.press("Someone joins or leaves")
    phone.page.fill("[name=player-2]", "")


def test_a_new_match_loses_nothing_that_was_typed(api, new_phone):
    api.start()
    phone = new_phone(api.key).open("/new")
    seat(phone, ["Ali", "Sarpp"])
    phone.tap(RULES_AND_TOTALS)
    phone.page.fill("[name=start-1]", "4")
    phone.page.fill("[name=start-1]", "")
    phone.page.fill("[name=start-1]", "45")
    phone.page.fill("[name=player-1]", "Sarp")
    phone.tap("a:has-text('Change the group')")
    phone.page.go_back()
    phone.sees("What you typed earlier is still here.")
    expect(phone.find("[name=start-1]")).to_have_value("45")
    phone.press("Start the match")
    phone.shows_totals("0", "45")
    expect(phone.find(".tile-names")).to_have_text(["Ali", "Sarp"])
    back(phone)
    phone.press("New match")
    expect(phone.find("[name=player-0]")).to_have_value("")


def test_the_match_starts_as_the_lots_fell_and_a_tapped_seat_deals(api, new_phone):
    phone = new_phone(api.key).open("/new")
    seat(phone, FOUR)
    boxes = [phone.page.get_by_label(f"Player {number}") for number in range(1, 5)]
    near, left, far, right = (box.bounding_box() for box in boxes)
    assert (near["x"], left["y"]) == (far["x"], right["y"])
    phone.tap("[name=dealer][value='2']")
    phone.press("Draw lots")
    expect(phone.find("[name=dealer][value='0']")).to_be_checked()
    drawn = [box.input_value() for box in boxes]
    assert sorted(drawn) == sorted(FOUR)
    phone.tap("[name=dealer][value='3']")
    phone.press("Start the match")
    phone.sees(f"{drawn[3]} deals")
    assert in_play(phone) == [drawn]


def test_typed_names_carry_into_a_round_where_six_can_play_as_four_and_two(new_phone):
    phone = new_phone().go("/").loaded()
    expect(phone.find("h1")).to_have_text("Kanasta")
    seat(phone, FOUR)
    phone.press("More than four players?")
    phone.sees("Who is here? (4)")
    phone.page.go_back()
    expect(phone.find("[name=player-3]")).to_have_value("Elif")
    phone.page.go_forward()
    tick(phone, ["Oya", "Cem"])
    phone.press("Show the tables")
    phone.tap("button:has-text('4 + 2')")
    phone.page.reload()
    phone.press("Show the tables")
    phone.press("Start the matches")
    expect(phone.find("h1")).to_have_text("Tonight")
    tables = in_play(phone)
    assert sorted(map(len, tables)) == [2, 4]
    assert {name for table in tables for name in table} == {*FOUR, "Oya", "Cem"}


def test_when_a_player_joins_the_totals_go_on_in_a_new_match(api, new_phone):
    match = api.start(hands=[scores(90.5, 20)])
    phone = new_phone(api.key, match)
    with offline(phone):
        more(phone, "Change a player")
        phone.press("Someone joins or leaves")
        back(phone)
        phone.sees("Ayşe deals")
        more(phone, "Change a player")
        phone.press("Someone joins or leaves")
        phone.page.fill("[name=player-2]", "Can")
        expect(phone.find("[name=start-0]")).to_have_value("90½")
        phone.page.fill("[name=start-2]", "20")
        phone.press("Start the match")
        phone.shows_totals("90½", "20", "20")
    listed = lambda: api.call("GET", "/matches").json["matches"]  # noqa: E731
    arrives(phone, lambda: sorted(one["abandoned"] for one in listed()) == [False, True])


def test_whoever_would_lose_a_raised_opening_by_carrying_on_is_named_first(api, new_phone):
    hands = [scores(110, 120), scores(-20, 0)]
    stays, falls = api.start(hands=hands, rules={"raised_stays": True}), api.start(hands=hands)
    phone = new_phone(api.key).open(f"/new?from={stays}")
    warning = phone.page.get_by_text("Only the totals carry over.")
    expect(warning).to_have_text(re.compile("past 100 again, each of these opens with 5: Ali$"))
    phone.go(f"/new?from={falls}").sees("Change the names.")
    expect(warning).to_have_count(0)


def test_a_first_match_takes_house_rules_and_a_second_group_says_so_and_leads_back(new_phone):
    phone = new_phone().go("/").loaded()
    seat(phone, ["Ali", "Veli", "Oya"])
    phone.page.check("[name=dealer][value='2']")
    phone.page.fill("[name=player-2]", "")
    expect(phone.find("[name=dealer][value='0']")).to_be_checked()
    phone.page.check("[name=dealer][value='1']")
    phone.tap(RULES_AND_TOTALS)
    phone.page.fill("[name=target]", "300")
    phone.double_tap(".dock .primary")
    phone.sees("Veli deals")
    phone.sees("300 to win")
    export = "fetch('/group/export.json').then(reply => reply.json())"
    arrives(phone, lambda: phone.page.evaluate(export)["rules"].get("target") == 300)

    phone.go("/new?group=new")
    expect(phone.find("h1")).to_have_text("Start another group")
    back(phone)
    expect(phone.find("h1")).to_have_text("Group")
    phone.go("/new?group=new")
    seat(phone, ["Cem", "Nur"])
    phone.press("Start the match")
    phone.sees("260 to win")
    back(phone)
    expect(phone.find(".match")).to_have_count(1)


@pytest.mark.parametrize(
    ("players", "typed", "left"),
    [
        (["Ali", "Can"], "", [["Ali", "Can"]]),
        (["Ali", "Can"], "12", [TWO, ["Ali", "Can"]]),
        (["Can", "Elif"], "", [TWO, ["Can", "Elif"]]),
    ],
    ids=["a false start", "a hand was begun", "a second table"],
)
def test_after_back_only_a_false_start_is_replaced(api, new_phone, players, typed, left):
    phone = new_phone(api.key).open("/new")
    start_match(phone, TWO)
    if typed:
        phone.open_entry()
        phone.keys(typed)
        phone.page.go_back()
        phone.sees("Go on with it")
    phone.page.go_back()
    start_match(phone, players)
    assert in_play(phone) == left


def test_carried_totals_follow_their_players_through_back_and_the_rules_are_offered(api, new_phone):
    match = api.start(THREE, [scores(50, 20, THREE)], rules={"target": 400}, start={"Can": 4})
    phone = new_phone(api.key, match).loaded()
    without_can(phone)
    phone.press("Start the match")
    phone.shows_totals("50", "10")
    phone.page.go_back()
    phone.page.fill("[name=player-1]", "Can")
    api.add(match, scores(30, 11, THREE))
    expect(phone.find("[name=start-1]")).to_have_value("19½")
    phone.press("Start the match")
    phone.shows_totals("80", "19½")
    assert in_play(phone) == [["Ali", "Can"]]
    phone.sees("Total that wins: 400 → 260")
    phone.tap("#last-rules button")
    phone.sees("320 to win")


def test_other_phones_hear_that_the_table_has_changed(api, new_phone):
    match = api.start(THREE, [scores(50, 20, THREE)])
    first, second, typing = (new_phone(api.key, match).loaded() for _ in range(3))
    typing.open_entry()
    typing.fill_hand({"score": 30}, {"score": 10}, 0)
    for phone in (first, second):
        without_can(phone)
    first.press("Start the match")
    typing.sees("This match was abandoned.")
    arrives(second, lambda: in_play(second) == [TWO])
    second.press("Start the match")
    second.shows_totals("50", "10")
    assert in_play(second) == [TWO]
